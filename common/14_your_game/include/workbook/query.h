/* Spatial queries. These search the broad phase, so their cost depends on how many colliders are
 * near, and hardly on how many there are.
 *
 * They see the exact shape of each collider's proxy (see broad_phase.h), turned or not, whatever
 * the matrix says. They may be called at any time, and never find a collider that is disabled or
 * dead. `groups` is a set, such as GROUP_BIT(GROUP_MONSTER) or ALL_GROUPS. */
#pragma once

#include <workbook/broad_phase.h>

/* Each empties `found`, then adds every collider that overlaps the area, in no particular order.
 * An object with several colliders there is found once for each. Keep the list from frame to
 * frame, so that nothing is allocated, and in the end release it with free(found.items).
 *
 * Sharing only an edge is no overlap, and an empty area finds nothing. An area may be infinite. */
void query_box(BroadPhase *broad, Box area, GroupSet groups, FoundList *found);
void query_circle(BroadPhase *broad, Vec2 center, float radius, GroupSet groups, FoundList *found);

typedef struct NearestDesc {
    GroupSet groups;
    float range;          /* only what is closer than this counts; 0 for any distance */
    const Object *ignore; /* an object to skip, usually the caller itself; or NULL */
} NearestDesc;

/* The collider whose box is nearest to `point`, or NULL. If two are equally near, it is the one
 * with the lower id. */
Collider *query_nearest(BroadPhase *broad, Vec2 point, const NearestDesc *desc);
