/* Which group is in which partition, and when each is listed. */
#include "proxies.h"

#include "exponent.h"

#include <workbook/memory.h>

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    TRIAL_FRAMES = 3, /* after a rebuild, before its margin is judged */
    POOR_ONE_IN = 10, /* the margin is poor if one mover in so many has left its fat box by then */
    USELESS_ONE_IN = 3,     /* and useless if one in so many has */
    EVICTED_PER_SEARCH = 8, /* skipping so many evicted proxies costs as much as a search */
    FUTURE_WEIGHT = 40,     /* a search that is avoidable now will be so in the frames to come */
    SHORTEST_PAUSE = 60,
    LONGEST_PAUSE = 960,
};

Proxies *proxies_of(BroadPhase *broad)
{
    if (broad->proxies == NULL) {
        broad->proxies = memory_alloc(sizeof(Proxies));
    }
    return broad->proxies;
}

static void read_matrix(Proxies *proxies, const CollisionMatrix *matrix)
{
    if (memcmp(&proxies->matrix, matrix, sizeof *matrix) == 0) {
        return;
    }
    proxies->matrix = *matrix;
    proxies->cached_pairs_valid = false;
    for (int a = 0; a < GROUP_COUNT; a++) {
        proxies->partners[a] = 0;
        for (int b = 0; b < GROUP_COUNT; b++) {
            proxies->partners[a] |= (uint32_t)matrix_is_on(matrix, a, b) << b;
        }
    }
}

static uint32_t groups_present(const Scene *scene)
{
    uint32_t present = 0;
    for (int group = 0; group < GROUP_COUNT; group++) {
        present |= (uint32_t)(scene->groups[group].count > 0) << group;
    }
    return present;
}

/* Each two partitions that collide cost a search for every collider of the smaller one. A group
 * shares if that would mean several searches for each of its members. */
static bool should_share(const Proxies *proxies, int group)
{
    const ObjectList *groups = proxies->scene->groups;
    size_t own = groups[group].count;
    size_t limit = (proxies->shared >> group & 1 ? 2 : 3) * own; /* so that it seldom changes */
    size_t searches = 0;
    for (uint32_t rest = proxies->partners[group] & proxies->present; rest != 0; rest &= rest - 1) {
        size_t other = groups[lowest_bit_of(rest)].count;
        searches += other < own ? other : own;
        if (searches > limit) {
            return true;
        }
    }
    return false;
}

static Partition *partition_of(Proxies *proxies, int group)
{
    return &proxies->partitions[proxies->shared >> group & 1 ? SHARED : group];
}

static uint32_t groups_with(const Proxies *proxies, int group)
{
    return proxies->shared >> group & 1 ? proxies->shared : (uint32_t)1 << group;
}

static void activate(Proxies *proxies, int group)
{
    Partition *partition = partition_of(proxies, group);
    if (partition->groups == 0) {
        proxies->active[proxies->active_count++] = partition;
    }
    partition->groups |= (uint32_t)1 << group;
    partition->partners |= proxies->partners[group];
}

/* Returns true if another component's final update may have changed a collider. */
static bool list_everyone(Proxies *proxies, Listing listing)
{
    uint32_t groups = proxies->present;
    while (proxies->active_count > 0) {
        Partition *partition = proxies->active[--proxies->active_count];
        partition->groups = partition->partners = 0;
    }
    for (uint32_t rest = groups; rest != 0; rest &= rest - 1) {
        activate(proxies, lowest_bit_of(rest));
    }

    for (int i = 0; i < proxies->active_count; i++) {
        partition_begin(proxies->active[i], listing);
    }
    bool other_components = false;
    for (uint32_t rest = groups; rest != 0; rest &= rest - 1) {
        int group = lowest_bit_of(rest);
        other_components |=
            partition_list_group(proxies, partition_of(proxies, group), group, listing);
        proxies->present &= ~((uint32_t)(proxies->groups[group].count == 0) << group);
    }
    for (int i = 0; i < proxies->active_count; i++) {
        partition_end(proxies, proxies->active[i], listing);
    }
    return other_components;
}

/* A few frames after a rebuild, tells whether its fat boxes were worth making. */
static void judge_margin(Proxies *proxies)
{
    if (proxies->pause > 0 && --proxies->pause == 0) {
        proxies->margin = MARGIN_AHEAD;
    }
    if (proxies->age != TRIAL_FRAMES || proxies->fattened == 0) {
        return;
    }
    /* A margin on every side doubles the cached pairs, which a dense crowd cannot afford. */
    Margin old = proxies->margin;
    bool sparse = proxies->cached_pairs.count < 2 * proxies->fattened;
    if (old == MARGIN_AHEAD && sparse && POOR_ONE_IN * proxies->escaped > proxies->fattened) {
        proxies->margin = MARGIN_AROUND;
    } else if (USELESS_ONE_IN * proxies->escaped > proxies->fattened) {
        proxies->margin = MARGIN_NONE;
    }
    bool failed = proxies->margin != old;
    proxies->avoidable += failed ? FUTURE_WEIGHT * proxies->fattened : 0;
    if (old == MARGIN_AHEAD) {
        int longer = proxies->next_pause < LONGEST_PAUSE ? 2 * proxies->next_pause : LONGEST_PAUSE;
        proxies->pause = proxies->next_pause = failed ? SHORTEST_PAUSE + longer : 0;
    }
}

/* A rebuild is due once the work that it would have saved, and will save, adds up to its cost. */
static void weigh_rebuild(Proxies *proxies)
{
    proxies->age += proxies->age < INT_MAX;
    judge_margin(proxies);
    size_t cost = proxies->cached_pairs.count + proxies->resting_pairs.count;
    /* In the next frame, all that have kept their course will leave their fat boxes together. */
    bool expiring = proxies->margin == MARGIN_AHEAD && proxies->age == FRAMES_AHEAD + 1;
    size_t avoidable_now = expiring ? proxies->fattened - proxies->escaped : 0;
    for (int i = 0; i < proxies->active_count; i++) {
        Partition *partition = proxies->active[i];
        size_t moving = partition->lists[MOVING].count;
        size_t all = moving + partition->lists[CACHED].count;
        /* While many are too fast for fat boxes, caching the rest only adds searches. */
        partition->fattens =
            proxies->margin != MARGIN_NONE && 4 * moving < all + 4 * partition->slow;
        avoidable_now += partition->fattens ? partition->slow : partition->resting;
        partition->slow = partition->resting = 0;
        cost += all;
    }
    proxies->avoidable += avoidable_now + proxies->evicted / EVICTED_PER_SEARCH;
    proxies->rebuild_due =
        proxies->age >= TRIAL_FRAMES && proxies->avoidable + FUTURE_WEIGHT * avoidable_now > cost;
}

/* Chooses the partitions, and empties them all if it is time for a rebuild. */
static Listing plan_listing(Proxies *proxies, uint32_t populated)
{
    uint32_t shared = proxies->shared & ~populated; /* an empty group stays where it was */
    for (uint32_t rest = populated; rest != 0; rest &= rest - 1) {
        int group = lowest_bit_of(rest);
        shared |= (uint32_t)should_share(proxies, group) << group;
    }
    if (!proxies->rebuild_due && shared == proxies->shared) {
        return LIST_WITH_FINAL_UPDATE;
    }
    for (int i = 0; i < PARTITION_COUNT; i++) {
        partition_begin(&proxies->partitions[i], LIST_WITH_REBUILD);
    }
    proxies->shared = shared;
    proxies->cached_pairs_valid = false;
    proxies->age = 0;
    proxies->fattened = proxies->escaped = proxies->evicted = proxies->avoidable = 0;
    return LIST_WITH_REBUILD;
}

/* Empties a group's partition, and returns all the groups that were in it. */
static uint32_t forget(Proxies *proxies, int group)
{
    partition_begin(partition_of(proxies, group), LIST_ONLY);
    partition_end(proxies, partition_of(proxies, group), LIST_ONLY);
    uint32_t members = groups_with(proxies, group);
    for (uint32_t rest = members; rest != 0; rest &= rest - 1) {
        proxies->groups[lowest_bit_of(rest)] = (GroupRecord){0};
    }
    return members;
}

void proxies_final_update(Proxies *proxies, const Scene *scene, const CollisionMatrix *matrix)
{
    proxies->scene = scene;
    uint32_t populated = groups_present(scene);
    proxies->present |= populated; /* one that has just emptied is listed once more */
    read_matrix(proxies, matrix);
    proxies->in_final_update = true;
    proxies->any_dead = false;
    for (int group = 0; proxies->nested != NULL && group < GROUP_COUNT; group++) {
        forget(proxies->nested, group);
    }
    if (list_everyone(proxies, plan_listing(proxies, populated))) {
        /* That component may have changed a collider that was already listed, or the matrix. */
        read_matrix(proxies, matrix);
        proxies->present |= groups_present(scene);
        list_everyone(proxies, LIST_ONLY);
    }
    proxies->in_final_update = false;
    weigh_rebuild(proxies);
}

/* Returns false if an object that was alive at its listing has gone, as in a change of scene. Its
 * proxy then points at freed memory. If the last such object is still in its place, none has. */
static bool add_newcomers(Proxies *proxies, int group)
{
    const ObjectList *objects = &proxies->scene->groups[group];
    GroupRecord old = proxies->groups[group];
    size_t first = objects->count;
    while (first > 0 && objects->items[first - 1]->id != old.last_living_id) {
        first--;
    }
    if (first != old.living_end && first != old.living) { /* with the dead, or without them */
        return false;
    }
    GroupRecord now = group_record(objects, old.living);
    now.last_living_id =
        old.last_living_id; /* even if it has died since: its proxy does not know */
    now.living_end = first;
    for (size_t i = first; i < objects->count; i++) {
        const Object *object = objects->items[i];
        if (!object_is_dead(object)) {
            partition_add_newcomer(partition_of(proxies, group), object, proxies->in_final_update);
            now.living++;
            now.last_living_id = object->id;
            now.living_end = i + 1;
        }
    }
    proxies->groups[group] = now;
    proxies->present |= (uint32_t)1 << group;
    return true;
}

void proxies_notice_changes(Proxies *proxies, uint32_t groups)
{
    groups &= groups == UINT32_MAX ? proxies->present | groups_present(proxies->scene) : groups;
    while (groups != 0) {
        int group = lowest_bit_of(groups);
        groups &= groups - 1;
        const ObjectList *objects = &proxies->scene->groups[group];
        const GroupRecord *old = &proxies->groups[group];
        bool same = objects->count == old->count &&
                    (old->count == 0 || objects->items[old->count - 1]->id == old->last_id);
        if (!same && !add_newcomers(proxies, group)) {
            groups |= forget(proxies, group); /* and then everyone is a newcomer */
        }
    }
}

int proxies_to_search(Proxies *proxies, uint32_t groups,
                      const ProxyList *lists[PARTITION_COUNT * LIST_COUNT])
{
    if (proxies->scene == NULL) {
        return 0;
    }
    if (proxies->in_final_update) {
        if (proxies->nested == NULL) {
            proxies->nested = memory_alloc(sizeof(Proxies));
        }
        proxies->nested->scene = proxies->scene;
        proxies->nested->in_final_update = true;
        proxies = proxies->nested;
    }
    proxies_notice_changes(proxies, groups);

    int count = 0;
    for (uint32_t rest = groups & proxies->present; rest != 0;) {
        int group = lowest_bit_of(rest);
        Partition *partition = partition_of(proxies, group);
        for (int i = 0; i < LIST_COUNT; i++) {
            if (partition->lists[i].count > 0) {
                proxy_list_index(&partition->lists[i]);
                lists[count++] = &partition->lists[i];
            }
        }
        rest &= ~groups_with(proxies, group);
    }
    return count;
}

void proxies_free(Proxies *proxies)
{
    while (proxies != NULL) {
        for (int i = 0; i < PARTITION_COUNT * LIST_COUNT; i++) {
            proxy_list_free(&proxies->partitions[i / LIST_COUNT].lists[i % LIST_COUNT]);
        }
        free(proxies->cached_pairs.items);
        free(proxies->resting_pairs.items);
        free(proxies->moving_pairs.items);
        free(proxies->overlaps.items);
        free(proxies->sorter.unsorted.items);
        free(proxies->sorter.scratch);
        Proxies *nested = proxies->nested;
        free(proxies);
        proxies = nested;
    }
}
