/* What would this move hit first? A shot that casts before it moves cannot jump over a wall:
 *
 *     Hit hit = cast_ray(broad, self->position, &(CastDesc){.move = step, .groups = walls});
 *     self->position = hit.position;
 *     if (hit.collider != NULL) { ... }
 *
 * A cast sees each collider's proxy (see broad_phase.h), whatever the matrix says, and never one
 * that is disabled or dead. sweep.h has the rules for edges and for starting inside. Boxes that lie
 * edge to edge behave as one long box: a cast never catches on the seam. */
#pragma once

#include <workbook/broad_phase.h>
#include <workbook/obb.h>

typedef struct CastDesc {
    Vec2 move;            /* may be {INFINITY, 0}: then read the hit's position */
    GroupSet groups;      /* such as GROUP_BIT(GROUP_WALL) | GROUP_BIT(GROUP_MONSTER); required */
    const Object *ignore; /* an object to skip, usually the caller itself; or NULL */
    bool ignore_deleted;  /* also skip objects whose deletion is requested */
    bool ignore_overlaps; /* also skip colliders that the move begins inside */
} CastDesc;

typedef struct Hit {
    /* NULL if the way is clear. If two are hit at once, it is the one that the box touches along
     * the greater length. If that is equal too, it is the one with the lower id. */
    Collider *collider;
    float fraction; /* how much of the move can be made: 1 if the way is clear */
    Vec2 position;  /* where the ray's tip, or the box's centre, is by then */
    Vec2 normal;    /* out of the surface; (0, 0) if the way is clear or began inside it */
} Hit;

Hit cast_ray(BroadPhase *broad, Vec2 from, const CastDesc *desc);

/* The box moves without turning. To cast a collider's box, pass collider_obb(). */
Hit cast_box(BroadPhase *broad, Obb box, const CastDesc *desc);

/* The shortest move that frees a box from all the colliders that it is inside. The hit has one of
 * them, the box's centre afterwards, and the move's direction. `desc->move` only settles a tie.
 * It crosses no other collider: if the box is trapped, the normal is (0, 0) and it stays. */
Hit cast_way_out(BroadPhase *broad, Obb box, const CastDesc *desc);
