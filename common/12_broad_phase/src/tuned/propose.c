/* From proxies to the pairs whose boxes overlap. */
#include "proxies.h"

#include <workbook/memory.h>

/* Not pair_key(): that is an exercise, and the sort and the merge must survive a wrong answer. */
static inline PairKey key_of(uint32_t lower_id, uint32_t higher_id)
{
    return (PairKey)lower_id << 32 | higher_id;
}

/* Adds the overlaps between two lists, or within one, to the sorter's input. */
static void search(Proxies *proxies, ProxyList *first, ProxyList *second)
{
    if (first->count == 0 || second->count == 0) {
        return;
    }
    OverlapList *overlaps = &proxies->overlaps;
    overlaps->count = 0;
    if (first == second) {
        box_index_pairs(proxy_list_index(first), overlaps);
    } else {
        box_index_pairs_between(proxy_list_index(first), proxy_list_index(second), overlaps);
    }

    CandidateList *found = &proxies->sorter.unsorted;
    size_t count = found->count;
    found->items =
        memory_grow(found->items, &found->capacity, count + overlaps->count, sizeof(Candidate));
    for (size_t i = 0, end = prefetch_end(overlaps->count); i < overlaps->count; i++) {
        if (i < end) {
            PREFETCH(&first->items[overlaps->items[i + PREFETCH_AHEAD].a].id);
            PREFETCH(&second->items[overlaps->items[i + PREFETCH_AHEAD].b].id);
        }
        const Proxy *a = &first->items[overlaps->items[i].a];
        const Proxy *b = &second->items[overlaps->items[i].b];
        const Proxy *both[] = {a, b};
        int lower = a->id < b->id ? 0 : 1;
        found->items[count] =
            (Candidate){key_of(both[lower]->id, both[1 - lower]->id), both[lower], both[1 - lower]};
        count += (proxies->partners[a->group] >> b->group & 1) & (a->collider != NULL) &
                 (b->collider != NULL);
    }
    found->count = count;
}

/* Searches every two partitions that collide, for the cached pairs or for all the others. */
static void search_partitions(Proxies *proxies, bool cached, CandidateList *sorted)
{
    for (int i = 0; i < proxies->active_count; i++) {
        for (int j = i; j < proxies->active_count; j++) {
            if ((proxies->active[i]->partners & proxies->active[j]->groups) == 0) {
                continue;
            }
            ProxyList *first = proxies->active[i]->lists;
            ProxyList *second = proxies->active[j]->lists;
            if (cached) {
                search(proxies, &first[CACHED], &second[CACHED]);
                continue;
            }
            search(proxies, &first[MOVING], &second[MOVING]);
            search(proxies, &first[MOVING], &second[CACHED]);
            if (i != j) {
                search(proxies, &first[CACHED], &second[MOVING]);
            }
        }
    }
    pair_sort(&proxies->sorter, sorted);
}

static inline Pair *add_if_overlapping(Pair *end, const Candidate *candidate)
{
    bool overlap = boxes_overlap(&candidate->a->box, &candidate->b->box);
    *end = (Pair){candidate->a->collider, candidate->b->collider};
    return end + overlap;
}

/* Nothing changes between two colliders that rest, so chapter 06 is asked about them once. */
static void set_resting_pairs_aside(CandidateList *cached, RestingList *resting)
{
    size_t kept = 0;
    resting->count = 0;
    for (size_t i = 0; i < cached->count; i++) {
        Candidate candidate = cached->items[i];
        Pair pair = {candidate.a->collider, candidate.b->collider};
        if (!(candidate.a->rests & candidate.b->rests)) {
            cached->items[kept++] = candidate;
        } else if (pair_touches(pair)) {
            resting->items = memory_grow(resting->items, &resting->capacity, resting->count + 1,
                                         sizeof(RestingPair));
            resting->items[resting->count++] = (RestingPair){candidate, pair};
        }
    }
    cached->count = kept;
}

void proxies_propose_pairs(Proxies *proxies, PairList *pairs)
{
    if (!proxies->cached_pairs_valid) {
        search_partitions(proxies, true, &proxies->cached_pairs);
        set_resting_pairs_aside(&proxies->cached_pairs, &proxies->resting_pairs);
        proxies->cached_pairs_valid = true;
    }
    search_partitions(proxies, false, &proxies->moving_pairs);

    /* Merging the two sorted lists spares the contact step its own sort. */
    const CandidateList cached = proxies->cached_pairs;
    const CandidateList moving = proxies->moving_pairs;
    pairs->items =
        memory_grow(pairs->items, &pairs->capacity, cached.count + moving.count + 1, sizeof(Pair));
    Pair *end = pairs->items;
    size_t m = 0;
    for (size_t c = 0, last = prefetch_end(cached.count); c < cached.count; c++) {
        if (c < last) {
            PREFETCH(cached.items[c + PREFETCH_AHEAD].a);
            PREFETCH(cached.items[c + PREFETCH_AHEAD].b);
        }
        while (m < moving.count && moving.items[m].key < cached.items[c].key) {
            end = add_if_overlapping(end, &moving.items[m++]);
        }
        end = add_if_overlapping(end, &cached.items[c]);
    }
    while (m < moving.count) {
        end = add_if_overlapping(end, &moving.items[m++]);
    }
    pairs->count = (size_t)(end - pairs->items);
}

static void drop_evicted(RestingList *resting)
{
    size_t kept = 0;
    for (size_t i = 0; i < resting->count; i++) {
        const Candidate *candidate = &resting->items[i].candidate;
        if (candidate->a->rests & candidate->b->rests) {
            resting->items[kept++] = resting->items[i];
        }
    }
    resting->count = kept;
    resting->stale = false;
}

void proxies_add_resting_pairs(Proxies *proxies, PairList *pairs)
{
    if (proxies->resting_pairs.stale) {
        drop_evicted(&proxies->resting_pairs);
    }
    /* A merge from the back needs no second array. */
    const RestingPair *resting = proxies->resting_pairs.items;
    size_t r = proxies->resting_pairs.count;
    size_t others = pairs->count;
    pairs->count += r;
    Pair *items = pairs->items =
        memory_grow(pairs->items, &pairs->capacity, pairs->count, sizeof(Pair));
    while (r > 0) {
        PairKey key = others > 0 ? key_of(items[others - 1].a->id, items[others - 1].b->id) : 0;
        for (; r > 0 && resting[r - 1].candidate.key > key; r--) {
            items[others + r - 1] = resting[r - 1].pair;
        }
        if (r > 0) {
            others--;
            items[others + r] = items[others];
        }
    }
}
