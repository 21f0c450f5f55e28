/* Sprites that are made with wrong answers to the exercise pixel_runs. */
#include "check.h"

#include <workbook/pixel_runs.h>
#include <workbook/random.h>
#include <workbook/sprite.h>

#include <limits.h>
#include <string.h>

enum {
    WIDTH = 20,
    MARGIN = 10, /* on each side of the sprite, on the screen */
};

static PixelRun answer[WIDTH];
static int answer_count;

int pixel_runs_find(const uint32_t *row, int width, PixelRun *runs)
{
    (void)row;
    memcpy(runs, answer, (size_t)width * sizeof *runs);
    return answer_count;
}

/* Draws a white row, and returns a bit for each pixel of the screen that changed. */
static uint64_t drawn_pixels(Transform transform)
{
    uint32_t white[WIDTH];
    memset(white, 255, sizeof white);
    uint32_t screen[WIDTH + 2 * MARGIN] = {0};
    Sprite *sprite = sprite_create_part((Pixels){white, WIDTH, 1}, (Rect){0, 0, WIDTH, 1});
    sprite_draw_transformed(sprite, (Pixels){screen, WIDTH + 2 * MARGIN, 1},
                            (Point){MARGIN + WIDTH / 2, 0}, transform);
    sprite_destroy(sprite);
    uint64_t drawn = 0;
    for (int x = 0; x < WIDTH + 2 * MARGIN; x++) {
        drawn |= (uint64_t)(screen[x] != 0) << x;
    }
    return drawn;
}

TEST(a_run_that_is_too_short_leaves_out_its_pixels)
{
    answer[0] = (PixelRun){1, 4, true};
    answer_count = 1;
    assert_int_equal(drawn_pixels((Transform){0}), 0x1E << MARGIN);
}

TEST(no_answer_draws_outside_the_sprite)
{
    const uint64_t sprite = (((uint64_t)1 << WIDTH) - 1) << MARGIN;
    const int numbers[] = {INT_MIN, -1, 0, 1, 3, 9, WIDTH - 1, WIDTH, WIDTH + 1, INT_MAX};
    const Transform transforms[] = {
        {0}, {.flip_x = true}, {.scale = 0.9F}, {.angle = 180}, {.fade = 0.5F}};
    for (int seed = 1; seed <= 1000; seed++) {
        Random random = {seed};
        for (int i = 0; i < WIDTH; i++) {
            answer[i].start = numbers[random_below(&random, 10)];
            answer[i].length = numbers[random_below(&random, 10)];
            answer[i].solid = random_below(&random, 2) == 0;
        }
        answer_count = numbers[random_below(&random, 10)];
        check((drawn_pixels(transforms[seed % 5]) & ~sprite) == 0, "seed %d drew outside", seed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_that_is_too_short_leaves_out_its_pixels),
        cmocka_unit_test(no_answer_draws_outside_the_sprite),
    };
    return run_checks(tests);
}
