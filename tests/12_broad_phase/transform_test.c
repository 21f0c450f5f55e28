/* Transformed sprites against the definition, worked out one pixel at a time in doubles. */
#include "check.h"
#include "fakes.h"

#include <workbook/color_key.h>
#include <workbook/memory.h>
#include <workbook/random.h>
#include <workbook/sprite.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

static Pixels noise(Random *random, int width, int height)
{
    Pixels pixels = {memory_alloc((size_t)width * height * sizeof(uint32_t)), width, height};
    for (int i = 0; i < width * height; i++) {
        pixels.data[i] = random_next(random);
    }
    return pixels;
}

/* Stretches that are transparent, solid or blended. */
static Pixels random_picture(Random *random)
{
    int width = 1 + random_below(random, 40);
    Pixels picture = noise(random, width, 1 + random_below(random, 12));
    int kind = 1;
    for (int i = 0; i < picture.width * picture.height; i++) {
        kind = random_below(random, 7) == 0 ? random_below(random, 3) : kind;
        uint32_t choices[] = {0, 0xFF000000 | picture.data[i], picture.data[i]};
        picture.data[i] = color_key_apply(choices[kind]);
    }
    return picture;
}

static uint32_t pixel_of(Pixels picture, double u, double v)
{
    bool inside = u >= 0 && v >= 0 && u < picture.width && v < picture.height;
    return inside ? pixels_row(picture, (int)v)[(int)u] : 0;
}

static bool is_blend_of(uint32_t got, uint32_t over, uint32_t under, double opacity)
{
    bool exact = over == 0 || (over >> 24 == 255 && opacity == 1);
    for (int shift = 0; shift < 32; shift += 8) {
        double expected = (over >> shift & 255) * opacity +
                          (under >> shift & 255) * (1 - (over >> 24) * opacity / 255);
        if (fabs((got >> shift & 255) - expected) > (exact ? 0 : 2)) {
            return false;
        }
    }
    return true;
}

static void compare(Random *random, Pixels picture, Size size, Point center, Transform transform)
{
    Sprite *sprite = sprite_create_part(picture, (Rect){0, 0, picture.width, picture.height});
    Random same = *random;
    Pixels before = noise(&same, size.width, size.height);
    Pixels after = noise(random, size.width, size.height);
    sprite_draw_transformed(sprite, after, center, transform);

    double scale = transform.scale == 0 ? 1 : transform.scale;
    double c = cos(transform.angle * acos(-1) / 180) / scale;
    double s = sin(transform.angle * acos(-1) / 180) / scale;
    for (int i = 0; i < size.width * size.height; i++) {
        int x = i % size.width;
        int y = i / size.width;
        double dx = x - center.x + (picture.width % 2 == 0 ? 0.5 : 0);
        double dy = y - center.y + (picture.height % 2 == 0 ? 0.5 : 0);
        double u = picture.width / 2.0 + (dx * c + dy * s) * (transform.flip_x ? -1 : 1);
        double v = picture.height / 2.0 + (dy * c - dx * s) * (transform.flip_y ? -1 : 1);
        /* On the border between pixels of the picture, either is right. */
        bool right = false;
        for (int side = 0; side < 4 && !right; side++) {
            uint32_t over =
                pixel_of(picture, u + (side & 1 ? 0.01 : -0.01), v + (side & 2 ? 0.01 : -0.01));
            right = is_blend_of(after.data[i], over, before.data[i], 1 - transform.fade);
        }
        check(right, "scale %g, angle %g, fade %g: (%d, %d) went from %08X to %08X", scale,
              transform.angle, transform.fade, x, y, (unsigned)before.data[i],
              (unsigned)after.data[i]);
    }
    sprite_destroy(sprite);
    free(before.data);
    free(after.data);
}

TEST(every_mix_of_flip_scale_angle_and_fade_gives_the_nearest_pixel)
{
    for (int seed = 1; seed <= 1200; seed++) {
        Random random = {seed};
        Pixels picture = random_picture(&random);
        float scales[] = {0, 1, 2, 3, random_between(&random, 0.1F, 5)};
        float angles[] = {0, 0, 90.0F * (float)(seed % 11 - 5), random_between(&random, -720, 720)};
        Transform transform = {.flip_x = seed & 1, .flip_y = seed & 2};
        transform.scale = scales[random_below(&random, 5)];
        transform.angle = angles[random_below(&random, 4)];
        transform.fade = seed & 4 ? random_between(&random, 0, 1) : 0;
        Size size = {1 + seed % 67, 1 + seed % 23};
        Point center = {random_below(&random, size.width + 20) - 10, seed % 29 - 5};
        compare(&random, picture, size, center, transform);
        free(picture.data);
    }
}

TEST(a_sprite_may_be_scaled_far_past_the_size_of_any_screen)
{
    Random random = {7};
    Pixels picture = random_picture(&random);
    for (int angle = 0; angle <= 30; angle += 30) {
        compare(&random, picture, (Size){5000, 2}, (Point){2400, 9},
                (Transform){.scale = 300, .angle = (float)angle});
    }
    free(picture.data);
}

TEST(a_tiny_rotated_sprite_covers_at_most_one_pixel)
{
    uint32_t white[9];
    memset(white, 255, sizeof white);
    Sprite *sprite = sprite_create_part((Pixels){white, 3, 3}, (Rect){0, 0, 3, 3});
    for (int shift = 2; shift <= 20; shift++) {
        uint32_t screen[20] = {0};
        Transform transform = {.scale = 1.0F / (float)(1 << shift), .angle = 1e-9F};
        sprite_draw_transformed(sprite, (Pixels){screen, 20, 1}, (Point){0, 0}, transform);
        assert_memory_equal(&screen[1], (uint32_t[19]){0}, 19 * sizeof *screen);
    }
    sprite_destroy(sprite);
}

TEST(a_transform_that_makes_no_sense_draws_nothing_and_no_extreme_one_crashes)
{
    uint32_t white[4] = {~0U, ~0U, ~0U, ~0U};
    Sprite *sprite = sprite_create_part((Pixels){white, 2, 2}, (Rect){0, 0, 2, 2});
    uint32_t screen[25] = {0};
    Pixels target = {screen, 5, 5};
    const Transform invisible[] = {{.scale = -1},  {.scale = NAN}, {.scale = 1e-30F},
                                   {.angle = NAN}, {.fade = NAN},  {.angle = INFINITY},
                                   {.fade = 1},    {.fade = 7}};
    for (size_t i = 0; i < sizeof invisible / sizeof *invisible; i++) {
        sprite_draw_transformed(sprite, target, (Point){2, 2}, invisible[i]);
        assert_memory_equal(screen, (uint32_t[25]){0}, sizeof screen);
    }
    const float extremes[] = {0, 1e-42F, 1e-4F, 1, 1e9F, 3e38F};
    for (int i = 0; i < 72; i++) {
        Transform transform = {.scale = extremes[i % 6], .angle = extremes[i / 6 % 6], .fade = -3};
        sprite_draw_transformed(sprite, target, (Point){i < 36 ? 2 : -10000000, 2}, transform);
    }
    assert_int_equal(screen[0], ~0U);
    sprite_destroy(sprite);
}

static void draw_rotated(void *sprite)
{
    uint32_t screen[1] = {0};
    sprite_draw_transformed(sprite, (Pixels){screen, 1, 1}, (Point){0, 0}, (Transform){.angle = 9});
}

TEST(a_sprite_is_rotated_up_to_the_longest_side_and_refused_beyond_it)
{
    Random random = {3};
    for (int upright = 0; upright < 2; upright++) {
        Pixels picture = noise(&random, upright ? 1 : 32001, upright ? 32001 : 1);
        for (int i = 0; i < 32001; i++) {
            picture.data[i] |= 0xFF000000;
        }
        Sprite *sprite = sprite_create_part(picture, (Rect){0, 0, picture.width, picture.height});
        const char *message = catch_fatal(draw_rotated, sprite);
        assert_true(message != NULL && strstr(message, "at most 32000") != NULL);
        sprite_destroy(sprite);

        /* The far end of the longest one that is allowed. */
        Pixels longest = {picture.data, upright ? 1 : 32000, upright ? 32000 : 1};
        Point center = upright ? (Point){10, -15990} : (Point){-15990, 10};
        compare(&random, longest, (Size){20, 20}, center, (Transform){.angle = 0.001F});
        free(picture.data);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mix_of_flip_scale_angle_and_fade_gives_the_nearest_pixel),
        cmocka_unit_test(a_sprite_may_be_scaled_far_past_the_size_of_any_screen),
        cmocka_unit_test(a_tiny_rotated_sprite_covers_at_most_one_pixel),
        cmocka_unit_test(a_transform_that_makes_no_sense_draws_nothing_and_no_extreme_one_crashes),
        cmocka_unit_test(a_sprite_is_rotated_up_to_the_longest_side_and_refused_beyond_it),
    };
    return run_checks(tests);
}
