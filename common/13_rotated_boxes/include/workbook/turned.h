/* A collider that is turned about its own centre. Its size is still its own width and height, and
 * its centre is still its owner's position plus its offset. To swing it round the owner, turn the
 * offset too, with vec2_rotate(). */
#pragma once

#include <workbook/broad_phase.h>
#include <workbook/obb.h>

/* At 0 it is upright again, and costs no more than any other collider.
 * At an angle that is infinite or NaN it touches nothing. */
void collider_set_angle(Collider *collider, float degrees);

static inline bool collider_is_turned(const Collider *collider)
{
    return collider->shape != NULL;
}

/* Its exact shape, turned or not, as of the last final update. */
static inline Obb collider_obb(const Collider *collider)
{
    Vec2 upright = {1, 0};
    Obb obb = {collider->center, vec2_scale(collider->size, 0.5F),
               collider_is_turned(collider) ? collider->heading : upright};
    return obb;
}

/* The same two for the broad phase's record of a collider. */
static inline bool proxy_is_turned(const Proxy *proxy)
{
    return proxy->heading.x != 0 || proxy->heading.y != 0;
}

static inline Obb proxy_obb(const Proxy *proxy)
{
    if (!proxy_is_turned(proxy)) {
        return obb_from_box(proxy->box);
    }
    Obb obb = {proxy->center, vec2_scale(proxy->size, 0.5F), proxy->heading};
    return obb;
}

/* The smallest upright box that holds it. If the collider has no area, the box has none either. */
Box collider_bounds(const Collider *collider);

/* For on_enter and on_stay: moves the owner of `mover`, and all its colliders, out of `wall` by
 * the shortest way. Returns that move, which is (0, 0) if they no longer overlap.
 * It ignores every other wall. Among walls that lie edge to edge, use slide_move() instead. */
Vec2 collider_push_out(Collider *mover, const Collider *wall);

/* For drawing rotated things. */
void obb_fill(const Obb *box, Canvas *canvas, Color color);
void obb_outline(const Obb *box, Canvas *canvas, Color color);
