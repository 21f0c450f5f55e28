/* The hero runs, shoots and gets hurt, and chooses the clip that shows it. */
#include "game.h"

#include <math.h>

#define HERO_CLIPS "art/ranger.clips"
#define HERO_SIZE ((Vec2){28, 60})
#define RUN_SPEED 300.0F /* pixels a second */
#define RELOAD_SECONDS 0.2F
#define SAFE_SECONDS 1.5F

typedef struct Hero {
    Object object;
    float facing; /* 1 for right, and -1 for left */
    Timer reload;
    Timer safe; /* after a hit, nothing hurts while this runs */
} Hero;

static void hero_move(Hero *hero, float way, float dt)
{
    floor_walk(&hero->object, way * RUN_SPEED * dt);
    if (way != 0) {
        hero->facing = way;
    }
}

static void hero_face_cursor(Hero *hero, Point cursor)
{
    Vec2 target = screen_to_world(hero->object.game, (Vec2){(float)cursor.x, (float)cursor.y});
    hero->facing = target.x < hero->object.position.x ? -1 : 1;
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
    Transform *transform = &animator_of(self)->transform;
    transform->flip_x = hero->facing < 0;
    transform->fade =
        fmodf(timer_seconds_left(&engine->timers, hero->safe), 0.2F) > 0.1F ? 0.7F : 0;
}

static void hero_update(Object *self, const Tick *tick)
{
    Hero *hero = (Hero *)self;
    const Engine *engine = self->game;
    float way = keys_axis(tick->keys, KEY_LEFT, KEY_RIGHT);
    hero_move(hero, way, tick->dt);
    bool clicking = keys_held(tick->keys, KEY_MOUSE_LEFT); /* never true for a click on a menu */
    if (clicking) {
        hero_face_cursor(hero, tick->keys->mouse.position);
    }
    if ((clicking || keys_held(tick->keys, KEY_X)) &&
        !timer_is_running(&engine->timers, hero->reload)) {
        hero_shoot(hero);
        if (way == 0) {
            animator_restart(self, HERO_CLIPS, "shoot"); /* the clip may be playing already */
        }
    }
    hero_animate(hero, way != 0);
}

static void hero_hurt(Hero *hero)
{
    Game *game = hero->object.game;
    Engine *engine = &game->engine;
    game->hearts -= game->hearts > 0 ? 1 : 0;
    hero->safe = timer_after(&engine->timers, &hero->object, SAFE_SECONDS, NULL);
    camera_shake(&game->camera, 8, 0.25F);
    engine_play(engine, "art/ouch.wav");
}

/* This is on_stay too, or an enemy that stayed on top of the hero would hurt only once. */
static void hero_on_touch(Object *self, const Touch *touch)
{
    Hero *hero = (Hero *)self;
    Engine *engine = self->game;
    if (timer_is_running(&engine->timers, hero->safe) || delete_is_requested(touch->other)) {
        return;
    }
    hero_hurt(hero);
    if (touch->other->group == GROUP_ORB) {
        engine_delete(engine, touch->other);
    }
}

static const ObjectType hero_type = {.name = "hero",
                                     .size = sizeof(Hero),
                                     .update = hero_update,
                                     .render = animator_render,
                                     .on_enter = hero_on_touch,
                                     .on_stay = hero_on_touch};

Object *hero_spawn(Engine *engine, Vec2 feet)
{
    feet = floor_below(engine, feet);
    Vec2 position = {feet.x, feet.y - HERO_SIZE.y / 2};
    Hero *hero = ENGINE_SPAWN_AS(Hero, engine, &hero_type, GROUP_HERO, position, HERO_SIZE);
    hero->facing = 1;
    animator_play(&hero->object, HERO_CLIPS, "idle");
    return &hero->object;
}
