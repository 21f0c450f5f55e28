/* The time to draw one flipped, scaled, rotated or faded sprite, anywhere on the screen. */
#include "bench.h"
#include "peers.h"

#include <workbook/random.h>
#include <workbook/window.h>

#include <stdlib.h>

enum {
    ROUNDS = 101,
    SPRITES_A_TURN = 100,
    CHANNEL_TOLERANCE = 28, /* the picture's colour changes by 8 a pixel at the smallest size */
};

typedef struct Case {
    const char *name;
    const SpriteShape *shape;
    Transform transform;
    bool any_scale, any_angle, any_fade; /* a new one for each sprite */
} Case;

typedef struct Race {
    const Case *what;
    Canvas *screen;
    Sprite *sprite;
    Peers *peers;
    Random random;
    int count;
    Point centers[SPRITES_A_TURN];
    Transform transforms[SPRITES_A_TURN];
} Race;

static void scatter(void *state)
{
    Race *race = state;
    Random *random = &race->random;
    for (int i = 0; i < race->count; i++) {
        Transform transform = race->what->transform;
        if (race->what->any_scale) {
            transform.scale = (float)(8 + random_below(random, 41)) / 16;
        }
        if (race->what->any_angle) {
            transform.angle = random_between(random, 0, 360);
        }
        if (race->what->any_fade) {
            transform.fade = random_between(random, 0.1F, 0.7F);
        }
        race->transforms[i] = transform;
        race->centers[i].x = random_below(random, SCREEN_WIDTH);
        race->centers[i].y = random_below(random, SCREEN_HEIGHT);
    }
}

/* Every turn begins on a cleared screen, as a frame does. Otherwise the first contender would load
 * the screen into the cache, after SDL's long turn, for the benefit of the second. */
static void prepare(void *state)
{
    const Race *race = state;
    canvas_clear(race->screen, 0x203040);
    scatter(state);
}

static uint64_t draw_ours(void *state)
{
    const Race *race = state;
    Pixels screen = canvas_pixels(race->screen);
    for (int i = 0; i < race->count; i++) {
        sprite_draw_transformed(race->sprite, screen, race->centers[i], race->transforms[i]);
    }
    return 0;
}

static uint64_t draw_pixman(void *state)
{
    const Race *race = state;
    for (int i = 0; i < race->count; i++) {
        peers_draw_pixman(race->peers, race->centers[i], race->transforms[i]);
    }
    return 0;
}

static uint64_t draw_sdl(void *state)
{
    const Race *race = state;
    for (int i = 0; i < race->count; i++) {
        peers_draw_sdl(race->peers, race->centers[i], race->transforms[i]);
    }
    peers_finish(race->peers);
    return 0;
}

static bool alike(uint32_t a, uint32_t b)
{
    for (int shift = 0; shift < 24; shift += 8) {
        if (abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)) > CHANNEL_TOLERANCE) {
            return false;
        }
    }
    return true;
}

/* Libraries round differently at the edge. So one sprite is compared, and as many pixels may differ
 * as there are in a ring two of the sprite's pixels wide. */
static void check_agreement(Race *race, const BenchCase *bench, const Contender *peer)
{
    race->count = 1;
    scatter(race);
    race->centers[0] = (Point){SCREEN_WIDTH / 2, SCREEN_HEIGHT / 2};
    Race ours = *race;
    ours.screen = canvas_create((Size){SCREEN_WIDTH, SCREEN_HEIGHT});
    canvas_clear(race->screen, COLOR_BLACK);
    draw_ours(&ours);
    peer->turn(race);
    const uint32_t *a = canvas_pixels(ours.screen).data;
    const uint32_t *b = canvas_pixels(race->screen).data;
    size_t drawn = 0;
    size_t different = 0;
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++) {
        drawn += a[i] != 0;
        different += !alike(a[i], b[i]);
    }
    if (different > drawn * 8 / bench->size) {
        bench_fail("transforms %s %zu: %s differs in %zu of %zu pixels", bench->name, bench->size,
                   peer->name, different, drawn);
    }
    canvas_destroy(ours.screen);
    race->count = SPRITES_A_TURN;
}

static void measure(const Case *what, int size)
{
    Race race = {.what = what,
                 .screen = canvas_create((Size){SCREEN_WIDTH, SCREEN_HEIGHT}),
                 .sprite = shape_sprite(what->shape, size)};
    race.peers = peers_create(what->shape, size, canvas_pixels(race.screen));
    BenchCase bench = {.benchmark = "transforms",
                       .name = what->name,
                       .size = (size_t)size,
                       .unit = "us",
                       .rounds = ROUNDS,
                       .nanoseconds_per_unit = SPRITES_A_TURN * 1e3};
    Contender contenders[] = {{"workbook", &race, draw_ours, prepare},
                              {"pixman", &race, draw_pixman, prepare},
                              {"sdl", &race, draw_sdl, prepare}};
    check_agreement(&race, &bench, &contenders[1]);
    check_agreement(&race, &bench, &contenders[2]);
    bench_compare(&bench, contenders, 3);
    peers_destroy(race.peers);
    sprite_destroy(race.sprite);
    canvas_destroy(race.screen);
}

int main(void)
{
    static const Case cases[] = {
        {"flip", &shape_round, .transform = {.scale = 1, .flip_x = true}},
        {"scale", &shape_round, .transform = {.scale = 2}},
        {"rotate", &shape_round, .transform = {.scale = 1}, .any_angle = true},
        {"fade", &shape_round, .transform = {.scale = 1, .fade = 0.5F}},
        {"smooth_scale", &shape_smooth, .any_scale = true},
        {"smooth_fade", &shape_smooth, .transform = {.scale = 1}, .any_fade = true},
        {"smooth_all", &shape_smooth, .transform = {.flip_x = true}, .any_scale = true,
         .any_angle = true, .any_fade = true},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        for (int size = 32; size <= 128; size *= 2) {
            measure(&cases[i], size);
        }
    }
    return 0;
}
