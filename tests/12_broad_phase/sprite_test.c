/* Sprites and outlines against the canvas's own drawing. Built for Win32, that is GDI. Built
 * against the fakes, under the sanitizers, the fake canvas draws the rectangles and a plain loop
 * here draws the textures. */
#include "check.h"

#include <workbook/color_key.h>
#include <workbook/random.h>
#include <workbook/resource_index.h>
#include <workbook/sprite.h>
#include <workbook/window.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef AGAINST_GDI

/* Windows may round a blend the other way, and GDI does not promise what alpha it leaves. */
enum {
    BLEND_TOLERANCE = 1,
    CHANNELS = 3,
};

static void draw_reference(const Texture *texture, Canvas *canvas, Point center)
{
    texture_draw(texture, canvas, (Vec2){(float)center.x, (float)center.y});
}

#else

enum {
    BLEND_TOLERANCE = 0,
    CHANNELS = 4,
};

static void draw_reference(const Texture *texture, Canvas *canvas, Point center)
{
    Pixels from = canvas_pixels(texture->canvas);
    Pixels to = canvas_pixels(canvas);
    Rect whole = rect_around(center, texture->size);
    Rect seen = rect_intersect(whole, (Rect){0, 0, to.width, to.height});
    for (int y = seen.top; y < seen.bottom; y++) {
        for (int x = seen.left; x < seen.right; x++) {
            const uint8_t *over = (uint8_t *)&pixels_row(from, y - whole.top)[x - whole.left];
            uint8_t *under = (uint8_t *)&pixels_row(to, y)[x];
            for (int i = 0; i < 4; i++) {
                under[i] = (uint8_t)(over[i] + under[i] * (1 - over[3] / 255.0) + 0.5);
            }
        }
    }
}

#endif

/* Two canvases that begin with the same noise. */
typedef struct Twins {
    Canvas *ours, *reference;
    Size size;
} Twins;

static void copy_ours_to_reference(Twins twins)
{
    memcpy(canvas_pixels(twins.reference).data, canvas_pixels(twins.ours).data,
           (size_t)twins.size.width * twins.size.height * sizeof(uint32_t));
}

static Twins twins_create(Random *random)
{
    int width = random_below(random, 2) == 0 ? SCREEN_WIDTH : 1 + random_below(random, 150);
    Size size = {width, 1 + random_below(random, 40)};
    Twins twins = {canvas_create(size), canvas_create(size), size};
    Pixels pixels = canvas_pixels(twins.ours);
    for (int i = 0; i < size.width * size.height; i++) {
        pixels.data[i] = random_next(random);
    }
    copy_ours_to_reference(twins);
    return twins;
}

static void twins_destroy(Twins twins)
{
    canvas_destroy(twins.ours);
    canvas_destroy(twins.reference);
}

static void expect_alike(Twins twins, int tolerance, int seed)
{
    const uint32_t *ours = canvas_pixels(twins.ours).data;
    const uint32_t *reference = canvas_pixels(twins.reference).data;
    int count = twins.size.width * twins.size.height;
    if (memcmp(ours, reference, count * sizeof *ours) == 0) {
        return;
    }
    for (int i = 0; i < count; i++) {
        for (int shift = 0; shift < 8 * CHANNELS; shift += 8) {
            int gap = abs((int)(ours[i] >> shift & 0xFF) - (int)(reference[i] >> shift & 0xFF));
            check(gap <= tolerance, "seed %d, pixel (%d, %d): expected %08X, but got %08X", seed,
                  i % twins.size.width, i / twins.size.width, (unsigned)reference[i],
                  (unsigned)ours[i]);
        }
    }
    copy_ours_to_reference(twins);
}

/* Mostly near an edge of something `length` long, and now and then very far off. */
static int random_place(Random *random, int length)
{
    int offset = random_below(random, 121) - 60;
    switch (random_below(random, 8)) {
    case 0:
        return offset * 150000;
    case 1:
    case 2:
        return offset;
    case 3:
    case 4:
        return length + offset;
    default:
        return random_below(random, length);
    }
}

/* Stretches of every length, each magenta, opaque or, if allowed, of any alpha. */
static Texture random_texture(Random *random, bool with_alpha)
{
    Size size = {1 + random_below(random, 90), 1 + random_below(random, 20)};
    Texture texture = {canvas_create(size), size};
    uint32_t *pixels = canvas_pixels(texture.canvas).data;
    int longest = 1 + random_below(random, 70);
    int kind = 0;
    int left = 0;
    for (int i = 0; i < size.width * size.height; i++, left--) {
        if (left == 0) {
            kind = random_below(random, with_alpha ? 3 : 2);
            left = 1 + random_below(random, longest);
        }
        uint32_t noise = random_next(random);
        uint32_t choices[] = {0xFF000000 | COLOR_MAGENTA, 0xFF000000 | noise, noise};
        pixels[i] = color_key_apply(choices[kind]);
    }
    return texture;
}

static void compare_random_sprites(bool with_alpha)
{
    for (int seed = 1; seed <= 150; seed++) {
        Random random = {seed};
        Twins twins = twins_create(&random);
        Texture texture = random_texture(&random, with_alpha);
        Sprite *sprite = sprite_create(&texture);
        for (int i = 0; i < 30; i++) {
            Point center;
            center.x = random_place(&random, twins.size.width);
            center.y = random_place(&random, twins.size.height);
            sprite_draw(sprite, canvas_pixels(twins.ours), center);
            draw_reference(&texture, twins.reference, center);
            expect_alike(twins, with_alpha ? BLEND_TOLERANCE : 0, seed);
        }
        sprite_destroy(sprite);
        canvas_destroy(texture.canvas);
        twins_destroy(twins);
    }
}

TEST(a_colour_keyed_sprite_gives_its_textures_pixels_anywhere)
{
    compare_random_sprites(false);
}

TEST(a_sprite_with_alpha_gives_its_textures_pixels_within_rounding)
{
    compare_random_sprites(true);
}

TEST(every_alpha_over_every_background_is_rounded_to_the_nearest)
{
    uint32_t over[256];
    for (uint32_t alpha = 0; alpha < 256; alpha++) {
        over[alpha] = alpha << 24 | alpha << 16 | (alpha / 2) << 8;
    }
    Sprite *sprite = sprite_create_part((Pixels){over, 256, 1}, (Rect){0, 0, 256, 1});
    for (uint32_t under = 0; under < 256; under++) {
        /* A narrow target clips the sprite, and a wide one does not. */
        for (int width = 255; width <= 300; width += 45) {
            uint32_t screen[300];
            memset(screen, (int)under, sizeof screen);
            sprite_draw(sprite, (Pixels){screen, width, 1}, (Point){128, 0});
            for (int alpha = 0; alpha < 256 && alpha < width; alpha++) {
                uint32_t faded = (uint32_t)(under * (255 - alpha) / 255.0 + 0.5);
                assert_int_equal(screen[alpha], over[alpha] + faded * 0x01010101);
            }
        }
    }
    sprite_destroy(sprite);
}

TEST(a_solid_row_of_any_length_is_copied_to_any_place_and_no_further)
{
    uint32_t row[300];
    for (uint32_t x = 0; x < 300; x++) {
        row[x] = 0xFF000000 | x;
    }
    for (int length = 1; length <= 300; length++) {
        Sprite *sprite = sprite_create_part((Pixels){row, 300, 1}, (Rect){0, 0, length, 1});
        for (int left = 0; left < 8; left++) {
            uint32_t screen[310] = {0};
            uint32_t expected[310] = {0};
            memcpy(&expected[left], row, length * sizeof *row);
            sprite_draw(sprite, (Pixels){screen, 310, 1}, (Point){left + length / 2, 0});
            assert_memory_equal(screen, expected, sizeof screen);
        }
        sprite_destroy(sprite);
    }
}

TEST(rectangles_give_the_canvas_pixels_anywhere)
{
    for (int seed = 1; seed <= 100; seed++) {
        Random random = {seed};
        Twins twins = twins_create(&random);
        for (int i = 0; i < 40; i++) {
            Rect rect;
            rect.left = random_place(&random, twins.size.width);
            rect.top = random_place(&random, twins.size.height);
            rect.right = rect.left + random_below(&random, i % 3 == 0 ? 6 : 200) - 2;
            rect.bottom = rect.top + random_below(&random, i % 5 == 0 ? 6 : 80) - 2;
            Color color = 0x1F3B57 * (1 + i % 8) & 0xFFFFFF;
            pixels_outline_rect(canvas_pixels(twins.ours), rect, color);
            canvas_outline_rect(twins.reference, rect, color);
            expect_alike(twins, 0, seed);
        }
        twins_destroy(twins);
    }
}

TEST(the_cache_makes_a_sprite_once_from_the_texture_of_that_name)
{
    Resources resources = {0};
    Texture *texture = malloc(sizeof *texture);
    *texture = (Texture){canvas_create((Size){7, 3}), {7, 3}};
    resources_add(&resources, &texture_kind, "art/bee.png", texture);

    const Sprite *sprite = sprite_get(&resources, "art/bee.png");
    assert_int_equal(sprite_size(sprite).width, 7);
    assert_int_equal(sprite_size(sprite).height, 3);
    assert_ptr_equal(sprite_get(&resources, "art/bee.png"), sprite);
    assert_ptr_equal(texture_get(&resources, "art/bee.png"), texture);
    resources_free(&resources);
}

TEST(the_index_finds_what_the_cache_finds_as_it_grows)
{
    static const ResourceKind kinds[] = {{.unload = free}, {.unload = free}};
    Resources resources = {0};
    Random random = {1};
    for (int i = 0; i < 1500; i++) {
        char key[16];
        snprintf(key, sizeof key, "art/%d.png", random_below(&random, 300));
        const ResourceKind *kind = &kinds[random_below(&random, 2)];
        if (random_below(&random, 3) == 0) {
            resources_add(&resources, kind, key, malloc(1));
        } else {
            assert_ptr_equal(resource_index_find(&resources, kind, key),
                             resources_find(&resources, kind, key));
        }
    }
    resources_free(&resources);
    assert_null(resource_index_find(&resources, &kinds[0], "art/1.png"));
    resources_free(&resources);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_colour_keyed_sprite_gives_its_textures_pixels_anywhere),
        cmocka_unit_test(a_sprite_with_alpha_gives_its_textures_pixels_within_rounding),
        cmocka_unit_test(every_alpha_over_every_background_is_rounded_to_the_nearest),
        cmocka_unit_test(a_solid_row_of_any_length_is_copied_to_any_place_and_no_further),
        cmocka_unit_test(rectangles_give_the_canvas_pixels_anywhere),
        cmocka_unit_test(the_cache_makes_a_sprite_once_from_the_texture_of_that_name),
        cmocka_unit_test(the_index_finds_what_the_cache_finds_as_it_grows),
    };
    return run_checks(tests);
}
