/* Sparks that seek the nearest monster, blades that circle the hero, and the blast. */
#include "game.h"

#include <stdlib.h>

#define SPARK_SPEED 520.0F
#define BLADE_LENGTH 70
#define BLADE_ORBIT 85.0F

static int damage_of(const Game *game)
{
    return 2 + game->hero->gifts[GIFT_POWER];
}

typedef struct Spark {
    Object object;
    Vec2 heading;
    Handle target; /* a pointer would dangle as soon as something else killed the monster */
    int hits_left;
} Spark;

static void spark_update(Object *self, const Tick *tick)
{
    Spark *spark = (Spark *)self;
    Engine *engine = self->game;
    const Object *target = handle_object(&engine->handles, spark->target);
    if (target != NULL) {
        Vec2 pull = vec2_scale(towards(self->position, target->position), 9 * tick->dt);
        spark->heading = vec2_normalize(vec2_add(spark->heading, pull));
    }
    move(self, spark->heading, SPARK_SPEED * tick->dt);
}

static void spark_render(const Object *self, Canvas *canvas)
{
    Vec2 tail = vec2_scale(((const Spark *)self)->heading, 14);
    engine_draw(self->game, canvas, "art/ember.png", vec2_sub(self->position, tail));
    engine_draw(self->game, canvas, "art/spark.png", self->position);
}

static void spark_on_enter(Object *self, const Touch *touch)
{
    Spark *spark = (Spark *)self;
    if (delete_is_requested(self) || delete_is_requested(touch->other)) {
        return; /* one of the two was used up earlier in this frame */
    }
    monster_hurt(touch->other, damage_of(self->game), vec2_sub(self->position, spark->heading));
    spark->target = (Handle){0};
    if (--spark->hits_left == 0) {
        engine_delete(self->game, self);
    }
}

static const ObjectType spark_type = {.name = "spark",
                                      .size = sizeof(Spark),
                                      .update = spark_update,
                                      .render = spark_render,
                                      .on_enter = spark_on_enter};

void sparks_fire(Object *owner)
{
    const Hero *hero = (const Hero *)owner;
    Engine *engine = owner->game;
    NearestDesc in_sight = {.groups = GROUP_BIT(GROUP_MONSTER), .range = 420};
    Collider *nearest = query_nearest(&engine->broad, owner->position, &in_sight);
    if (nearest == NULL) {
        return;
    }
    Vec2 aim = towards(owner->position, nearest->center);
    int extra = 2 * hero->gifts[GIFT_SPARK];
    for (int i = 0; i <= extra; i++) {
        Spark *spark = ENGINE_SPAWN_AS(Spark, engine, &spark_type, GROUP_WEAPON, owner->position,
                                       (Vec2){16, 16});
        spark->heading = vec2_rotate(aim, 7 * (float)(2 * i - extra));
        spark->target = handle_of(&engine->handles, collider_owner(nearest));
        spark->hits_left = 1 + 2 * hero->gifts[GIFT_PIERCE];
        engine_delete_after(engine, &spark->object, 1.1F);
    }
    engine_play(engine, "art/shot.wav");
}

typedef struct Blade {
    Object object;
    int number;
    Vec2 heading;
} Blade;

static void blade_update(Object *self, const Tick *tick)
{
    (void)tick;
    Blade *blade = (Blade *)self;
    const Game *game = self->game;
    const Hero *hero = game->hero;
    float spacing = 360 / (float)(1 + hero->gifts[GIFT_BLADE]);
    float angle = 360 * cycle(game, 2 * SECOND) + spacing * (float)blade->number;
    blade->heading = vec2_from_angle(angle);
    self->position = vec2_add(hero->object.position, vec2_scale(blade->heading, BLADE_ORBIT));
    collider_set_angle(collider_first(self), angle);
}

/* A blade is drawn as a row of round glows. */
static void blade_render(const Object *self, Canvas *canvas)
{
    for (int along = -BLADE_LENGTH / 2; along <= BLADE_LENGTH / 2; along += 3) {
        Vec2 offset = vec2_scale(((const Blade *)self)->heading, (float)along);
        engine_draw(self->game, canvas, "art/blade.png", vec2_add(self->position, offset));
    }
}

static void blade_on_enter(Object *self, const Touch *touch)
{
    monster_hurt(touch->other, damage_of(self->game), hero_of(self)->object.position);
}

static const ObjectType blade_type = {.name = "blade",
                                      .size = sizeof(Blade),
                                      .update = blade_update,
                                      .render = blade_render,
                                      .on_enter = blade_on_enter};

void blade_spawn(Game *game, int number)
{
    Vec2 position = game->hero->object.position;
    Blade *blade = ENGINE_SPAWN_AS(Blade, &game->engine, &blade_type, GROUP_WEAPON, position,
                                   (Vec2){BLADE_LENGTH, 12});
    blade->number = number;
}

static int compare_ids(const void *a, const void *b)
{
    uint32_t first = ((const Found *)a)->collider->id;
    uint32_t second = ((const Found *)b)->collider->id;
    return (first > second) - (first < second);
}

void blast(Game *game, Vec2 center, float radius)
{
    FoundList *found = &game->engine.found;
    query_circle(&game->engine.broad, center, radius, GROUP_BIT(GROUP_MONSTER), found);
    /* A query's results come in any order, and each death uses a random number. Sorting them makes
     * a replay give the same result every time. */
    if (found->count > 1) {
        qsort(found->items, found->count, sizeof(Found), compare_ids);
    }
    for (size_t i = 0; i < found->count; i++) {
        monster_hurt(collider_owner(found->items[i].collider), 30, center);
    }
    burst_spawn(game, "art/spark.png", center, radius);
}
