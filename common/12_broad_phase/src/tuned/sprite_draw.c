#include "sprite_loops.h"

const SpriteLoops *sprite_loops(void)
{
    return has_avx2() ? sprite_loops_avx2 : &these_loops;
}

/* A game draws on one canvas, so this has work to do only once. */
static void fit_offsets(const Sprite *sprite, int width)
{
    int old = *sprite->canvas_width;
    if (old == width) {
        return;
    }
    for (int kind = 0; kind < PIXEL_KIND_COUNT; kind++) {
        BlockList blocks = sprite->blocks[kind];
        for (size_t i = 0; i < blocks.count; i++) {
            blocks.offsets[i] = blocks.offsets[i] / old * width + blocks.offsets[i] % old;
        }
    }
    *sprite->canvas_width = width;
}

void sprite_draw(const Sprite *sprite, Pixels target, Point center)
{
    Rect rect = rect_around(center, sprite->size);
    Point corner = {rect.left, rect.top};
    /* The last block of a row may reach past the sprite. */
    bool all_inside = rect.left >= 0 && rect.top >= 0 &&
                      rect.right + BLOCK_LENGTH <= target.width && rect.bottom <= target.height;
    bool all_outside = rect.right <= 0 || rect.bottom <= 0 || rect.left >= target.width ||
                       rect.top >= target.height;
    if (all_inside) {
        fit_offsets(sprite, target.width);
        sprite_loops()->lay_whole(sprite, pixels_row(target, corner.y) + corner.x, target.width);
    } else if (!all_outside) {
        sprite_loops()->lay_spans(sprite, target, corner, FULL_OPACITY);
    }
}
