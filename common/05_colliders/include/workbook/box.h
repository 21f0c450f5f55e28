/* An upright rectangle in the game's world, by its four edges. */
#pragma once

#include <workbook/vec2.h>

#include <float.h>
#include <stdbool.h>

typedef struct Box {
    float left, top, right, bottom;
} Box;

static inline Box box_around(Vec2 center, Vec2 size)
{
    Vec2 half = vec2_scale(size, 0.5F);
    Box box = {center.x - half.x, center.y - half.y, center.x + half.x, center.y + half.y};
    return box;
}

/* False for a box with no area, and for one with an edge that is infinite or not a number.
 * Every comparison with NaN is false, so NaN needs no test of its own. */
static inline bool box_is_solid(Box box)
{
    return -FLT_MAX <= box.left && box.left < box.right && box.right <= FLT_MAX &&
           -FLT_MAX <= box.top && box.top < box.bottom && box.bottom <= FLT_MAX;
}
