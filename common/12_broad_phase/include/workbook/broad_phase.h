/* The broad phase proposes the pairs of colliders that may touch, without testing every pair.
 * The code of chapters 06 to 09 still confirms and reports them, so a game gets the same events in
 * the same order. It needs no setting up.
 *
 *     scene_update(&world->scene, &tick);
 *     broad_phase_step(&broad, world);
 *     scene_render(&world->scene, canvas);
 *     world_event_step(world); */
#pragma once

#include <workbook/box_index.h>
#include <workbook/world.h>

/* A set of groups, as a bit mask: GROUP_BIT(GROUP_WALL) | GROUP_BIT(GROUP_MONSTER). Group n has bit
 * n + 5, so no set is a number from 0 to 31, and a bare group in place of a set can be refused.
 * Bits 32 to 36 are repeated in bits 0 to 4, which is why the low 32 bits are enough to read it. */
typedef uint64_t GroupSet;
#define GROUP_BIT(group) ((GroupSet)0x100000001 << (group) >> 27)
#define ALL_GROUPS ((GroupSet)UINT32_MAX)

/* The broad phase's record of a collider: its shape as of the last final update, or as it joined.
 * Every query and cast uses this shape, whatever has been done to the collider since. */
typedef struct Proxy {
    Box box; /* the upright box that holds it */
    Collider *collider;
    uint32_t id;
    uint32_t owner_id; /* if it is cached, upright, and its owner's first component; or else 0 */
    uint8_t group;
    bool dead;                  /* then `collider` may have been freed since */
    bool rests;                 /* it is cached, and any change takes it out of the cache */
    Vec2 center, heading, size; /* the collider's own */
} Proxy;

/* What a query finds. */
typedef struct Found {
    Box box;
    Collider *collider;
    const Proxy *proxy; /* valid until the end of this phase of the frame */
} Found;

/* All zero is an empty list. Release `items` with free(). */
typedef struct FoundList {
    Found *items;
    size_t count, capacity;
} FoundList;

/* All zero is ready for use. It serves one scene, which must not move in memory. */
typedef struct BroadPhase {
    struct Proxies *proxies;
    FoundList nearby; /* room for a query to work in */
} BroadPhase;

/* Final update and collision: the next two functions, pairs_drop_dead() and contacts_step(). */
void broad_phase_step(BroadPhase *broad, World *world);

/* In place of scene_final_update(). It also notes where every collider is. */
void broad_phase_final_update(BroadPhase *broad, const Scene *scene, const CollisionMatrix *matrix);

/* In place of pairs_find(). Call it straight after the final update. */
void broad_phase_find_pairs(BroadPhase *broad, PairList *touching);

/* Call this after the event step. It puts the colliders of objects that have just joined on their
 * owners, so that they can be found, and can be cast, in their first update. */
void broad_phase_add_new(BroadPhase *broad, const Scene *scene);

/* A hint that the colliders of a group seldom move. The broad phase notices that by itself after a
 * few frames, and this call saves it that wait. If they do move, they still collide as usual. */
void broad_phase_set_still(BroadPhase *broad, int group, bool still);

void broad_phase_free(BroadPhase *broad);

/* Queries ignore the matrix. They are safe at any time, and never find a collider that is disabled,
 * dead or freed. */

/* Empties `found`, then adds each collider in `groups` whose box overlaps `box`, once, in no
 * particular order. `box` may be infinite, or a mere line or point: that finds what it is in. */
void broad_phase_query(BroadPhase *broad, Box box, GroupSet groups, FoundList *found);

/* Calls `visit` for each collider in `groups` whose box the path may meet, roughly nearest first,
 * and for some twice. It returns the fraction of the move beyond which the caller wants no more,
 * and must not change the scene. */
typedef float PathVisitor(const Proxy *proxy, void *context);
void broad_phase_path_query(BroadPhase *broad, const Path *path, GroupSet groups,
                            PathVisitor *visit, void *context);

/* No query of these groups finds more than `count` colliders, or any outside `bounds`, whose left
 * is beyond its right if there is nothing to find. */
typedef struct Extent {
    Box bounds;
    size_t count;
    float spacing; /* see box_index_spacing() */
} Extent;

Extent broad_phase_extent(BroadPhase *broad, GroupSet groups);
