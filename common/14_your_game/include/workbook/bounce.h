/* Moves that bounce off whatever is in their way, or slide along it, however fast they are. They
 * are made of casts, and so they ignore the matrix and never catch on a seam. */
#pragma once

#include <workbook/cast.h>

enum {
    MOST_BOUNCES = 16 /* in one move; whatever time is left after them is lost */
};

typedef struct BounceDesc {
    float dt;
    GroupSet groups; /* what is in the way, such as GROUP_BIT(GROUP_WALL) */
    /* Called after each hit, or NULL. It may change the velocity, and delete either object. */
    void (*on_hit)(Object *self, const Hit *hit);
} BounceDesc;

/* For an update: moves `self`, in the shape of its first collider, at `*velocity` for `dt` seconds.
 * Each hit reflects `*velocity`. It passes through objects whose deletion is requested.
 * If it already overlaps something, it bounces only when it is moving further in, so it never gets
 * stuck. */
void bounce_move(BroadPhase *broad, Object *self, Vec2 *velocity, const BounceDesc *desc);

/* The same, but each hit takes away the part of `*velocity` that goes into the surface, and
 * it is pushed out of anything that it overlaps. Returns true if it has hit a floor. */
bool slide_move(BroadPhase *broad, Object *self, Vec2 *velocity, const BounceDesc *desc);
