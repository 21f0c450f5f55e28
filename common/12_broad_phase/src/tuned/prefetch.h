/* Prefetching asks the processor to start loading memory that a loop will reach soon. */
#pragma once

#include <workbook/pairs.h>

#if defined(__GNUC__)
#define PREFETCH(address) __builtin_prefetch(address)
#elif defined(_M_X64) || defined(_M_IX86)
#include <xmmintrin.h>
#define PREFETCH(address) _mm_prefetch((const char *)(address), _MM_HINT_T0)
#else
#define PREFETCH(address) (void)(address)
#endif

enum {
    PREFETCH_AHEAD = 16,  /* how many iterations ahead */
    FITS_IN_CACHE = 2048, /* so few items are in the cache already */
};

/* A loop over `count` items prefetches for as long as its index is below this. */
static inline size_t prefetch_end(size_t count)
{
    return count > FITS_IN_CACHE ? count - PREFETCH_AHEAD : 0;
}

/* A collider is too big for one cache line. */
static inline void prefetch_collider(const Collider *collider)
{
    PREFETCH(&collider->component.owner);
    PREFETCH(&collider->shape);
}

/* These two work in stages, because a pointer must arrive before it can be followed. */

static inline void prefetch_pairs(const PairList *list, size_t i)
{
    if (i >= prefetch_end(list->count)) {
        return;
    }
    const Pair *pairs = &list->items[i];
    prefetch_collider(pairs[PREFETCH_AHEAD].a);
    prefetch_collider(pairs[PREFETCH_AHEAD].b);
    PREFETCH(collider_owner(pairs[PREFETCH_AHEAD / 2].a));
    PREFETCH(collider_owner(pairs[PREFETCH_AHEAD / 2].b));
}

static inline void prefetch_objects(Object *const *objects)
{
    PREFETCH(&objects[PREFETCH_AHEAD]->components);
    const Component *first = objects[PREFETCH_AHEAD / 2]->components;
    if (first != NULL) {
        prefetch_collider((const Collider *)first);
    }
}
