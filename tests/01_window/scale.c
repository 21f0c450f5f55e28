/* The scaling behind canvas_copy() and window_present(). It is built with AVX2, with SSE2 and in
 * plain C. */
#include "../../common/01_window/src/scale.h"
#include "check.h"

#include <workbook/memory.h>
#include <workbook/random.h>

#include <stdlib.h>

static Pixels picture(int width, int height, uint32_t color)
{
    Pixels pixels = {memory_alloc((size_t)width * height * sizeof(uint32_t)), width, height};
    for (int i = 0; i < width * height; i++) {
        pixels.data[i] = color;
    }
    return pixels;
}

static Pixels scaled(Pixels source, int width, int height)
{
    Pixels target = picture(width, height, 0);
    pixels_scale(target, (Rect){0, 0, width, height}, source);
    return target;
}

/* The brightest pixel, after scaling a white line at `place` among 60 black ones to `length`. */
static uint32_t line_after_scaling(int place, int length, bool upright)
{
    Pixels source = upright ? picture(60, 1, 0) : picture(1, 60, 0);
    source.data[place] = 0xFF;
    Pixels target = upright ? scaled(source, length, 1) : scaled(source, 1, length);
    uint32_t brightest = 0;
    for (int i = 0; i < length; i++) {
        bool is_near = abs((2 * i + 1) * 60 - (2 * place + 1) * length) <= 3 * (60 + length);
        assert_true(is_near || target.data[i] == 0);
        brightest = target.data[i] > brightest ? target.data[i] : brightest;
    }
    free(source.data);
    free(target.data);
    return brightest;
}

TEST(a_line_of_one_pixel_survives_at_every_size_and_place)
{
    for (int length = 15; length <= 130; length++) {
        uint32_t least = length >= 60 ? 0x7F : 0x3F >> (length < 30);
        for (int place = 0; place < 60; place++) {
            check(line_after_scaling(place, length, true) >= least &&
                      line_after_scaling(place, length, false) >= least,
                  "line %d of 60 is too faint at a size of %d", place, length);
        }
    }
}

TEST(a_whole_multiple_repeats_each_pixel_exactly)
{
    Random random = {1};
    Pixels source = picture(13, 7, 0);
    for (int i = 0; i < 13 * 7; i++) {
        source.data[i] = random_next(&random);
    }
    for (int times = 1; times <= 5; times++) {
        Pixels target = scaled(source, 13 * times, 7 * times);
        for (int i = 0; i < target.width * target.height; i++) {
            int x = i % target.width / times;
            int y = i / target.width / times;
            assert_int_equal(target.data[i], source.data[y * 13 + x]);
        }
        free(target.data);
    }
    free(source.data);
}

TEST(a_flat_colour_stays_exact_and_clipping_changes_no_pixel)
{
    for (int seed = 1; seed <= 400; seed++) {
        Random random = {seed};
        Pixels source =
            picture(1 + random_below(&random, 70), 1 + random_below(&random, 70), 0xFE0381);
        Size size = {1 + random_below(&random, 90), 1 + random_below(&random, 90)};
        Pixels whole = scaled(source, size.width, size.height);
        for (int i = 0; i < size.width * size.height; i++) {
            assert_int_equal(whole.data[i], 0xFE0381);
        }
        for (int i = 0; i < source.width * source.height; i++) {
            source.data[i] = random_next(&random);
        }
        pixels_scale(whole, (Rect){0, 0, size.width, size.height}, source);

        Point at = {random_below(&random, 80) - 50, random_below(&random, 80) - 50};
        Rect where = {at.x, at.y, at.x + size.width, at.y + size.height};
        Pixels part = picture(30, 30, 7);
        pixels_scale(part, where, source);
        for (int i = 0; i < 30 * 30; i++) {
            Point p = {i % 30, i / 30};
            uint32_t wanted =
                rect_contains(where, p) ? whole.data[(p.y - at.y) * whole.width + p.x - at.x] : 7;
            check(part.data[i] == wanted, "seed %d: (%d, %d) differs", seed, p.x, p.y);
        }
        free(source.data);
        free(whole.data);
        free(part.data);
    }
}

TEST(every_processor_gives_the_same_pixels)
{
    uint32_t hash = 0;
    for (int seed = 1; seed <= 200; seed++) {
        Random random = {seed};
        Pixels source = picture(1 + seed % 97, 1 + seed % 13, 0);
        for (int i = 0; i < source.width * source.height; i++) {
            source.data[i] = random_next(&random);
        }
        Pixels target = scaled(source, 1 + seed * 7 % 83, 1 + seed % 17);
        for (int i = 0; i < target.width * target.height; i++) {
            hash = hash * 31 + target.data[i];
        }
        free(source.data);
        free(target.data);
    }
    assert_int_equal(hash, 0x11692B87); /* what the plain C gives */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_of_one_pixel_survives_at_every_size_and_place),
        cmocka_unit_test(a_whole_multiple_repeats_each_pixel_exactly),
        cmocka_unit_test(a_flat_colour_stays_exact_and_clipping_changes_no_pixel),
        cmocka_unit_test(every_processor_gives_the_same_pixels),
    };
    return run_checks(tests);
}
