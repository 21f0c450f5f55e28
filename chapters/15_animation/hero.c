/* The hero runs and shoots, and chooses the clip that shows it. */
#include "game.h"

#include <math.h>

#define HERO_CLIPS "art/ranger.clips"
#define HERO_SIZE ((Vec2){28, 60})
#define RUN_SPEED 300.0F /* pixels a second */
#define RELOAD_SECONDS 0.2F

typedef struct Hero {
    Object object;
    float facing; /* 1 for right, and -1 for left */
    Timer reload;
} Hero;

static void hero_move(Hero *hero, float way, float dt)
{
    Vec2 *position = &hero->object.position;
    position->x += way * RUN_SPEED * dt;
    position->x = fminf(fmaxf(position->x, HERO_SIZE.x), LEVEL_WIDTH - HERO_SIZE.x);
    if (way != 0) {
        hero->facing = way;
    }
}

static void hero_shoot(Hero *hero)
{
    Object *self = &hero->object;
    Engine *engine = self->game;
    Vec2 muzzle = vec2_add(self->position, (Vec2){40 * hero->facing, -4});
    shot_spawn(engine, muzzle, hero->facing);
    casing_spawn(engine, self->position, hero->facing);
    hero->reload = timer_after(&engine->timers, self, RELOAD_SECONDS, NULL);
}

static void hero_animate(Hero *hero, bool running)
{
    Object *self = &hero->object;
    const Engine *engine = self->game;
    if (running) {
        animator_play(self, HERO_CLIPS, "run");
    } else if (timer_is_running(&engine->timers, hero->reload)) {
        animator_play(self, HERO_CLIPS, "shoot");
    } else {
        animator_play(self, HERO_CLIPS, "idle");
    }
    animator_of(self)->transform.flip_x = hero->facing < 0;
}

static void hero_update(Object *self, const Tick *tick)
{
    Hero *hero = (Hero *)self;
    const Engine *engine = self->game;
    float way = keys_axis(tick->keys, KEY_LEFT, KEY_RIGHT);
    hero_move(hero, way, tick->dt);
    if (keys_held(tick->keys, KEY_X) && !timer_is_running(&engine->timers, hero->reload)) {
        hero_shoot(hero);
        if (way == 0) {
            animator_restart(self, HERO_CLIPS, "shoot"); /* the clip may be playing already */
        }
    }
    hero_animate(hero, way != 0);
}

static const ObjectType hero_type = {
    .name = "hero", .size = sizeof(Hero), .update = hero_update, .render = animator_render};

Object *hero_spawn(Engine *engine, Vec2 position)
{
    Hero *hero = ENGINE_SPAWN_AS(Hero, engine, &hero_type, GROUP_HERO, position, HERO_SIZE);
    hero->facing = 1;
    animator_play(&hero->object, HERO_CLIPS, "idle");
    return &hero->object;
}
