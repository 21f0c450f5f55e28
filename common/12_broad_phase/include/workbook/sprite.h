/* Drawing crowds. A call to GDI costs more than the pixels of a small picture do, so a sprite is
 * written straight into a canvas's memory:
 *
 *     Pixels screen = canvas_pixels(canvas);        once, after the last canvas_ call
 *     sprite_draw(sprite, screen, pixel_at(position));        as often as you like */
#pragma once

#include <workbook/texture.h>

typedef struct Sprite Sprite;

/* A sprite with its own copy of the texture's pixels. Whoever creates it destroys it. */
Sprite *sprite_create(const Texture *texture);
void sprite_destroy(Sprite *sprite);

/* The same for a part of some premultiplied pixels, such as one frame of a sprite sheet.
 * A part that is empty, or that reaches outside the picture, is fatal. */
Sprite *sprite_create_part(Pixels picture, Rect part);

/* The sprite made from texture_get(resources, name). The cache owns it. */
const Sprite *sprite_get(Resources *resources, const char *name);

Size sprite_size(const Sprite *sprite);

/* Gives the pixels that texture_draw() gives. Whatever falls outside `target` is clipped. */
void sprite_draw(const Sprite *sprite, Pixels target, Point center);

/* How to draw a picture. All zero draws it as it is. It is flipped first, then scaled, and then
 * rotated, each about its centre. */
typedef struct Transform {
    bool flip_x; /* swaps left and right */
    bool flip_y; /* swaps top and bottom */
    float scale; /* 2 is twice as wide and twice as tall; 0 is the same as 1 */
    float angle; /* clockwise, in degrees */
    float fade;  /* from 0, which changes nothing, to 1, which is invisible */
} Transform;

/* Each pixel of the target takes the nearest pixel of the sprite, so edges stay sharp.
 * A scale below 0 draws nothing, and so does any field that is not a number.
 * Rotating a sprite that has a side of over 32,000 pixels is fatal. */
void sprite_draw_transformed(const Sprite *sprite, Pixels target, Point center,
                             Transform transform);

/* Gives the pixels that canvas_outline_rect() gives, and clips as it does. */
void pixels_outline_rect(Pixels target, Rect rect, Color color);
