/* The hero runs, jumps, shoots and gets hurt, and chooses the clip that shows it. */
#include "game.h"

#include <math.h>

#define HERO_CLIPS "art/ranger.clips"
#define HERO_SIZE ((Vec2){28, 60})
#define RUN_SPEED 300.0F  /* pixels a second */
#define JUMP_SPEED 790.0F /* it rises 142 pixels: a little over four tiles */
#define COYOTE_SECONDS 0.1F
#define BUFFER_SECONDS 0.12F
#define RELOAD_SECONDS 0.2F
#define SAFE_SECONDS 1.5F

typedef struct Hero {
    Object object;
    Body body;
    float coyote, buffer; /* the seconds that are left of each */
    float facing;         /* 1 for right, and -1 for left */
    Timer reload;
    Timer safe; /* after a hit, nothing hurts while this runs */
} Hero;

static void hero_jump(Hero *hero, const Keys *keys, float dt)
{
    Body *body = &hero->body;
    hero->coyote = body->on_floor ? COYOTE_SECONDS : hero->coyote - dt;
    hero->buffer = keys_tapped(keys, KEY_Z) ? BUFFER_SECONDS : hero->buffer - dt;
    if (hero->coyote > 0 && hero->buffer > 0) {
        body->velocity.y = -JUMP_SPEED;
        hero->coyote = hero->buffer = 0;
        engine_play(hero->object.game, "art/jump.wav");
    }
    /* Letting go of the key early makes a lower jump. */
    body->gravity = body->velocity.y < 0 && !keys_held(keys, KEY_Z) ? 3 * GRAVITY : GRAVITY;
    body->drop_through = keys_held(keys, KEY_DOWN);
}

static void hero_move(Hero *hero, float way, float dt)
{
    Object *self = &hero->object;
    const Box *arena = &((Game *)self->game)->arena;
    hero->body.walk = way * RUN_SPEED;
    body_move(&hero->body, self, dt);
    self->position.x = fminf(fmaxf(self->position.x, arena->left + HERO_SIZE.x / 2),
                             arena->right - HERO_SIZE.x / 2);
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
    if (!hero->body.on_floor) {
        animator_play(self, HERO_CLIPS, hero->body.velocity.y < 0 ? "jump" : "fall");
    } else if (running) {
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

static void hero_hurt(Hero *hero)
{
    Game *game = hero->object.game;
    Engine *engine = &game->engine;
    game->hearts -= game->hearts > 0 && !game->over ? 1 : 0;
    hero->safe = timer_after(&engine->timers, &hero->object, SAFE_SECONDS, NULL);
    camera_shake(&game->camera, 8, 0.25F);
    engine_play(engine, "art/ouch.wav");
}

static void hero_leave_pit(Hero *hero)
{
    const Game *game = hero->object.game;
    hero->object.position = (Vec2){game->start.x, game->start.y - HERO_SIZE.y / 2};
    hero->body.velocity = (Vec2){0, 0};
    hero_hurt(hero);
}

static void hero_update(Object *self, const Tick *tick)
{
    Hero *hero = (Hero *)self;
    const Engine *engine = self->game;
    float way = keys_axis(tick->keys, KEY_LEFT, KEY_RIGHT);
    hero_jump(hero, tick->keys, tick->dt);
    hero_move(hero, way, tick->dt);
    if (has_fallen_out(self)) {
        hero_leave_pit(hero);
    }
    bool clicking = keys_held(tick->keys, KEY_MOUSE_LEFT); /* never true for a click on a menu */
    if (clicking) {
        hero_face_cursor(hero, tick->keys->mouse.position);
    }
    if ((clicking || keys_held(tick->keys, KEY_X)) &&
        !timer_is_running(&engine->timers, hero->reload)) {
        hero_shoot(hero);
        if (way == 0 && hero->body.on_floor) {
            animator_restart(self, HERO_CLIPS, "shoot"); /* the clip may be playing already */
        }
    }
    hero_animate(hero, way != 0);
}

/* This is on_stay too, or an enemy that stayed on top of the hero would hurt only once. */
static void hero_on_touch(Object *self, const Touch *touch)
{
    Hero *hero = (Hero *)self;
    Engine *engine = self->game;
    if (touch->other->group == GROUP_FLAG || timer_is_running(&engine->timers, hero->safe) ||
        delete_is_requested(touch->other)) {
        return;
    }
    hero_hurt(hero);
    /* A knock-back, which the body's friction soon ends. */
    hero->body.velocity.x = touch->other->position.x < self->position.x ? 350 : -350;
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
    Vec2 position = {feet.x, feet.y - HERO_SIZE.y / 2};
    Hero *hero = ENGINE_SPAWN_AS(Hero, engine, &hero_type, GROUP_HERO, position, HERO_SIZE);
    hero->facing = 1;
    hero->body = (Body){.map = ((Game *)engine)->map,
                        .platforms = GROUP_BIT(GROUP_PLATFORM),
                        .friction = 1800,
                        .max_speed = {0, 1000}};
    animator_play(&hero->object, HERO_CLIPS, "idle");
    return &hero->object;
}
