/* An oriented bounding box: a rectangle that may be turned to any angle. */
#pragma once

#include <workbook/angle.h>
#include <workbook/box.h>

#include <math.h>

typedef struct Obb {
    Vec2 center;
    Vec2 half;    /* half of its width and half of its height, whichever way it is turned */
    Vec2 heading; /* of length 1, along its width: (1, 0) when it is upright */
} Obb;

/* A box of `size`, turned about its centre. */
Obb obb_around(Vec2 center, Vec2 size, float degrees);

/* The same rectangle as `box`. */
static inline Obb obb_from_box(Box box)
{
    /* Halving first keeps the sums within a float's range. */
    Vec2 low = {box.left * 0.5F, box.top * 0.5F};
    Vec2 high = {box.right * 0.5F, box.bottom * 0.5F};
    Obb obb = {vec2_add(low, high), vec2_sub(high, low), {1, 0}};
    return obb;
}

/* The direction of length 1 along its height: (0, 1) when it is upright. */
static inline Vec2 obb_side(const Obb *box)
{
    return vec2_perpendicular(box->heading);
}

/* False for a box with no area, and for one with a number that is infinite or NaN. */
bool obb_is_solid(const Obb *box);

/* Clockwise on the screen, from the corner that is top left when the box is upright. */
void obb_corners(const Obb *box, Vec2 corners[4]);

/* The square of the distance from `point` to the nearest part of the box; 0 from inside it. */
static inline float obb_distance_squared(const Obb *box, Vec2 point)
{
    /* Measured along its own two axes, it is an upright box. */
    Vec2 offset = vec2_sub(point, box->center);
    float x = fabsf(vec2_dot(offset, box->heading)) - box->half.x;
    float y = fabsf(vec2_dot(offset, obb_side(box))) - box->half.y;
    Vec2 gap = {(x + fabsf(x)) / 2, (y + fabsf(y)) / 2}; /* 0 if negative, without a branch */
    return vec2_dot(gap, gap);
}

/* The projection radius: half the length of the box's projection on `axis`, which has length 1.
 * That is how far the box reaches from its centre, either way along `axis`. It does not depend on
 * where the box is. */
float obb_reach(const Obb *box, Vec2 axis);

/* The smallest upright box that holds all of `box`. */
Box obb_bounds(const Obb *box);
