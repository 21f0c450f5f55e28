#include <workbook/broad_phase.h>

#include "tuned/proxies.h"

#include <workbook/dead_pairs.h>
#include <workbook/trace.h>

#include <stdlib.h>

void broad_phase_step(BroadPhase *broad, World *world)
{
    broad_phase_final_update(broad, &world->scene, &world->matrix);
    broad_phase_find_pairs(broad, &world->touching);
    if (broad->proxies->any_dead) {
        pairs_drop_dead(&world->touching);
    }
    contacts_step(&world->contacts, &world->touching);
}

void broad_phase_final_update(BroadPhase *broad, const Scene *scene, const CollisionMatrix *matrix)
{
    trace_phase(PHASE_FINAL_UPDATE);
    proxies_final_update(proxies_of(broad), scene, matrix);
}

bool pair_touches(Pair pair)
{
    return collider_owner(pair.a) != collider_owner(pair.b) && colliders_touch(pair.a, pair.b);
}

void broad_phase_find_pairs(BroadPhase *broad, PairList *touching)
{
    proxies_propose_pairs(proxies_of(broad), touching);

    /* A proposal says only that two boxes overlap. Chapter 06 decides whether the two touch. */
    size_t kept = 0;
    for (size_t i = 0; i < touching->count; i++) {
        prefetch_pairs(touching, i);
        if (pair_touches(touching->items[i])) {
            touching->items[kept++] = touching->items[i];
        }
    }
    touching->count = kept;

    /* A pair in which neither collider moves was tested once, and is not tested again. */
    proxies_add_resting_pairs(broad->proxies, touching);
}

void broad_phase_add_new(BroadPhase *broad, const Scene *scene)
{
    Proxies *proxies = proxies_of(broad);
    proxies->scene = scene;
    proxies_notice_changes(proxies, UINT32_MAX);
}

void broad_phase_set_still(BroadPhase *broad, int group, bool still)
{
    group_check(group);
    Proxies *proxies = proxies_of(broad);
    uint32_t bit = (uint32_t)1 << group;
    proxies->still = still ? proxies->still | bit : proxies->still & ~bit;
    proxies->rebuild_due = proxies->rebuild_due || still;
}

void broad_phase_free(BroadPhase *broad)
{
    proxies_free(broad->proxies);
    free(broad->nearby.items);
    *broad = (BroadPhase){0};
}
