/* The broad phase's proxies, in packed arrays.
 *
 * Most colliders rest, or move slowly. Each of those gets a fat box, which holds it for many
 * frames to come. The fat boxes are indexed once, and the pairs among them are cached. Until a
 * collider leaves its fat box, finding its pairs takes no search. Only the others are indexed and
 * searched in every frame. When too many have left, the cache is rebuilt. A pair in which both rest
 * is not even tested again. */
#pragma once

#include "fat_box.h"
#include "pair_sort.h"
#include "prefetch.h"
#include "simd.h"

/* boxes[i] is what is indexed for items[i]. */
typedef struct ProxyList {
    Proxy *items;
    Box *boxes;
    size_t count, capacity;
    BoxIndex index;
    bool indexed; /* the index is built only when somebody needs it */
} ProxyList;

void proxy_list_free(ProxyList *list);

enum {
    CACHED,     /* with fat boxes; one that has left has no collider, and an empty box */
    MOVING,     /* listed again in every frame */
    QUERY_ONLY, /* those that are disabled, or have joined since the last step */
    LIST_COUNT,
};

/* The proxies of one group, in the scene's order. Groups that are kept apart are never compared
 * unless they collide. But groups that collide with many others are better off in one partition. */
typedef struct Partition {
    ProxyList lists[LIST_COUNT];
    uint32_t groups;      /* here and below, bit n is group n */
    uint32_t partners;    /* the groups that any of those collides with */
    Proxy *next;          /* the cached proxy that the walk should meet next */
    size_t slow, resting; /* how many of the moving ones were, in this frame */
    bool fattens;         /* the next rebuild caches the slow ones too, and not just the resting */
} Partition;

enum {
    SHARED = GROUP_COUNT,
    PARTITION_COUNT
};

/* A group as it was when it was listed. Objects join a group at its end, and the rest keep their
 * order when one leaves, so these few numbers tell who has come and gone since. */
typedef struct GroupRecord {
    size_t count, living;
    uint32_t last_id;
    uint32_t last_living_id; /* 0 if there is none */
    size_t living_end;       /* the place after that object */
} GroupRecord;

static inline GroupRecord group_record(const ObjectList *objects, size_t living)
{
    size_t end = objects->count;
    uint32_t last_id = end > 0 ? objects->items[end - 1]->id : 0;
    while (end > 0 && object_is_dead(objects->items[end - 1])) {
        end--;
    }
    return (GroupRecord){objects->count, living, last_id, end > 0 ? objects->items[end - 1]->id : 0,
                         end};
}

/* Two resting colliders that are known to touch. */
typedef struct RestingPair {
    Candidate candidate;
    Pair pair; /* its colliders, to save two cache misses */
} RestingPair;

typedef struct RestingList {
    RestingPair *items;
    size_t count, capacity;
    bool stale; /* a resting proxy has left the cache since the list was checked */
} RestingList;

typedef struct Proxies {
    const Scene *scene;
    CollisionMatrix matrix;
    uint32_t partners[GROUP_COUNT]; /* the matrix again, with both of its halves filled in */
    GroupRecord groups[GROUP_COUNT];
    uint32_t present; /* the groups that have objects */
    uint32_t shared;  /* the groups in the SHARED partition */
    uint32_t still;   /* see broad_phase_set_still() */

    Partition partitions[PARTITION_COUNT];
    Partition *active[PARTITION_COUNT]; /* those with any groups, as of the final update */
    int active_count;

    CandidateList cached_pairs; /* by ascending key */
    RestingList resting_pairs;  /* the same, for those in which both rest */
    bool cached_pairs_valid;
    bool rebuild_due;
    int age; /* frames since the rebuild */
    Margin margin;
    int pause, next_pause; /* frames until MARGIN_AHEAD is tried again */
    size_t fattened;       /* movers that the rebuild cached */
    size_t escaped;        /* those of them that have left their fat boxes */
    size_t evicted;        /* proxies that have left the cache since */
    size_t avoidable;      /* searches since the rebuild that another would have saved */

    bool any_dead; /* the last final update met a dead object */
    bool in_final_update;
    struct Proxies *nested; /* serves a query from a component's final update */

    /* Room to work in. */
    OverlapList overlaps;
    PairSorter sorter;
    CandidateList moving_pairs;
} Proxies;

/* They are made on first use. */
Proxies *proxies_of(BroadPhase *broad);
void proxies_free(Proxies *proxies);

/* Gives every object its final update, and brings the proxies up to date. */
void proxies_final_update(Proxies *proxies, const Scene *scene, const CollisionMatrix *matrix);

/* Empties `pairs`, then adds every two proxies whose groups collide and whose boxes overlap, by
 * ascending key. It leaves out the pairs in which both rest. */
void proxies_propose_pairs(Proxies *proxies, PairList *pairs);

/* Merges in the pairs that rest, and touch. */
void proxies_add_resting_pairs(Proxies *proxies, PairList *pairs);

bool pair_touches(Pair pair);

/* Gives proxies to the objects that have joined `groups`, and drops any that have been freed. */
void proxies_notice_changes(Proxies *proxies, uint32_t groups);

/* Stores the lists that hold `groups`, up to date and indexed, and returns how many there are. */
int proxies_to_search(Proxies *proxies, uint32_t groups,
                      const ProxyList *lists[PARTITION_COUNT * LIST_COUNT]);

/* With no branch, as the processor could not predict one. */
static inline bool boxes_overlap(const Box *a, const Box *b)
{
    /* Each of a's edges against b's opposite one: left, top, right, bottom. */
    Float4 gaps = float4_sub(float4_load(a), float4_swap_halves(float4_load(b)));
    gaps = float4_mul(gaps, float4_from(1, 1, -1, -1));
    return mask_bits(float4_less(gaps, float4_all(0))) == 0xF;
}

static inline const BoxIndex *proxy_list_index(ProxyList *list)
{
    if (!list->indexed) {
        box_index_build(&list->index, list->boxes, list->count);
        list->indexed = true;
    }
    return &list->index;
}

/* Lists one group into its partition, between partition_begin() and partition_end(). */
typedef enum Listing {
    LIST_ONLY,
    LIST_WITH_FINAL_UPDATE,
    LIST_WITH_REBUILD, /* the final update, and a new cache */
} Listing;

void partition_begin(Partition *partition, Listing listing);
/* Returns true if another component's final update may have changed a collider. */
bool partition_list_group(Proxies *proxies, Partition *partition, int group, Listing listing);
void partition_end(Proxies *proxies, Partition *partition, Listing listing);

/* Puts its colliders on it, and lists them for queries. With `keep_centers` it then puts them back,
 * because a query in the middle of the final update must not change its outcome. */
void partition_add_newcomer(Partition *partition, const Object *object, bool keep_centers);
