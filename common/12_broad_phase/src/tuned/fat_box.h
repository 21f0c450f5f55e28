/* A fat box is a collider's box with a margin, within which it can move without a new search. */
#pragma once

#include "simd.h"

#include <workbook/collider.h>

#include <math.h>

#define SLOW_STEP 0.6F    /* a slow collider moves less than this much of its width + height */
#define ROOM_AROUND 0.75F /* a margin on every side is this much of its shorter side */

enum {
    FRAMES_AHEAD = 14 /* how long a margin ahead holds a collider that keeps its course */
};

/* Where a moving collider's fat box has its spare room. When one way fails, the next is tried. */
typedef enum Margin {
    MARGIN_AHEAD,  /* along its course */
    MARGIN_AROUND, /* on every side, for colliders that keep changing course */
    MARGIN_NONE,   /* nothing that moves is cached */
} Margin;

static inline float speed_of(Vec2 step)
{
    return fabsf(step.x) + fabsf(step.y);
}

static inline bool is_slow(float speed, const Collider *collider)
{
    return speed < SLOW_STEP * (collider->size.x + collider->size.y);
}

static inline Box fatten(Box box, Vec2 step, Margin margin)
{
    if (margin == MARGIN_AROUND && speed_of(step) > 0) {
        float room = ROOM_AROUND * fminf(box.right - box.left, box.bottom - box.top);
        return (Box){box.left - room, box.top - room, box.right + room, box.bottom + room};
    }
    /* The box over the frames to come, with a little to spare on every side. */
    Vec2 ahead = vec2_scale(step, FRAMES_AHEAD / 2.0F);
    float spare = 0.05F * speed_of(step);
    Vec2 reach = {fabsf(ahead.x) + spare, fabsf(ahead.y) + spare};
    return (Box){box.left + (ahead.x - reach.x), box.top + (ahead.y - reach.y),
                 box.right + (ahead.x + reach.x), box.bottom + (ahead.y + reach.y)};
}

/* False for NaN too. */
static inline bool is_inside(Float4 box, const Box *fat)
{
    Float4 room = float4_mul(float4_sub(box, float4_load(fat)), float4_from(1, 1, -1, -1));
    return mask_bits(float4_less(float4_all(-FLT_TRUE_MIN), room)) == 0xF;
}
