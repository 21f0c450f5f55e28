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

/* Looks down the column at `x`, from `top` to `bottom`, for the first floor. */
static bool find_floor(const TileMap *map, float x, float top, float bottom, float *floor_y)
{
    int column = (int)floorf(x / TILE_SIZE);
    float across = x / TILE_SIZE - (float)column; /* 0 at the tile's left, and 1 at its right */
    TileRange range = tile_range(map, (Box){x, top, x, bottom});
    for (int row = range.top; row < range.bottom; row++) {
        TileShape shape = tile_map_shape(map, column, row);
        float height = shape.left + across * (shape.right - shape.left);
        *floor_y = tile_map_cell_box(map, column, row).bottom - height * TILE_SIZE;
        bool is_overhead = shape.kind == TILE_ONE_WAY && *floor_y <= top;
        if (shape.kind != TILE_EMPTY && !is_overhead) {
            return true;
        }
    }
    return false;
}

/* The hero cannot jump or fall yet. He follows the floor, and stops at a wall or a drop. */
static void hero_move(Hero *hero, float way, float dt)
{
    Object *self = &hero->object;
    const Game *game = self->game;
    float x = self->position.x + way * RUN_SPEED * dt;
    float feet = self->position.y + HERO_SIZE.y / 2;
    float floor_y = 0;
    if (find_floor(game->map, x, feet - HERO_SIZE.y, feet + TILE_SIZE + 1, &floor_y) &&
        fabsf(floor_y - feet) <= TILE_SIZE) {
        self->position = (Vec2){x, floor_y - HERO_SIZE.y / 2};
    }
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
    animator_of(self)->transform.flip_x = hero->facing < 0;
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

static const ObjectType hero_type = {
    .name = "hero", .size = sizeof(Hero), .update = hero_update, .render = animator_render};

Object *hero_spawn(Engine *engine, Vec2 feet)
{
    const TileMap *map = ((Game *)engine)->map;
    float floor_y = 0;
    if (find_floor(map, feet.x, feet.y - TILE_SIZE, tile_map_bounds(map).bottom, &floor_y)) {
        feet.y = floor_y;
    }
    Vec2 position = {feet.x, feet.y - HERO_SIZE.y / 2};
    Hero *hero = ENGINE_SPAWN_AS(Hero, engine, &hero_type, GROUP_HERO, position, HERO_SIZE);
    hero->facing = 1;
    animator_play(&hero->object, HERO_CLIPS, "idle");
    return &hero->object;
}
