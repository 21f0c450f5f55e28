#include <workbook/broad_phase.h>

#include "tuned/proxies.h"

#include <workbook/fatal.h>
#include <workbook/memory.h>

#include <math.h>

/* The lists that a query must search. */
typedef struct Search {
    uint32_t groups; /* bit n is group n */
    const ProxyList *lists[PARTITION_COUNT * LIST_COUNT];
    int list_count;
} Search;

static void begin_search(Search *search, BroadPhase *broad, GroupSet set)
{
    if (set < GROUP_COUNT) {
        fatal("a query or a cast needs a set of groups, and was given %d. Write each group as "
              "GROUP_BIT(group), or write ALL_GROUPS; and do not leave .groups out",
              (int)set);
    }
    uint32_t bits = (uint32_t)set;
    search->groups = bits >> 5 | bits << 27;
    search->list_count = proxies_to_search(proxies_of(broad), search->groups, search->lists);
}

static inline bool may_be_found(const Proxy *proxy, uint32_t groups)
{
    /* The proxy's own fields come first: if they say no, the collider may have been freed. */
    return (groups >> proxy->group & 1) && !proxy->dead && proxy->collider != NULL &&
           proxy->collider->enabled && !object_is_dead(collider_owner(proxy->collider));
}

void broad_phase_query(BroadPhase *broad, Box box, GroupSet groups, FoundList *found)
{
    Search search;
    begin_search(&search, broad, groups);
    OverlapList *overlaps = &broad->proxies->overlaps;
    size_t count = 0;
    for (int n = 0; n < search.list_count; n++) {
        const ProxyList *list = search.lists[n];
        overlaps->count = 0;
        box_index_query(&list->index, box, overlaps);
        found->items =
            memory_grow(found->items, &found->capacity, count + overlaps->count, sizeof(Found));
        for (size_t i = 0; i < overlaps->count; i++) {
            /* What the index holds may be bigger than the proxy's own box. */
            const Proxy *proxy = &list->items[overlaps->items[i].b];
            if (boxes_overlap(&box, &proxy->box) && may_be_found(proxy, search.groups)) {
                found->items[count++] = (Found){proxy->box, proxy->collider, proxy};
            }
        }
    }
    found->count = count;
}

typedef struct ListQuery {
    PathQuery query;
    const Proxy *proxies;
    uint32_t groups;
    PathVisitor *visit;
    void *context;
} ListQuery;

static void visit_proxy(PathQuery *query, uint32_t box)
{
    const ListQuery *self = (ListQuery *)query;
    if (may_be_found(&self->proxies[box], self->groups)) {
        query->end = self->visit(&self->proxies[box], self->context);
    }
}

void broad_phase_path_query(BroadPhase *broad, const Path *path, GroupSet groups,
                            PathVisitor *visit, void *context)
{
    Search search;
    begin_search(&search, broad, groups);
    ListQuery self = {{*path, 1, visit_proxy}, NULL, search.groups, visit, context};
    for (int n = 0; n < search.list_count; n++) {
        self.proxies = search.lists[n]->items;
        box_index_path_query(&search.lists[n]->index, &self.query);
    }
}

Extent broad_phase_extent(BroadPhase *broad, GroupSet groups)
{
    Search search;
    begin_search(&search, broad, groups);
    Extent extent = {.bounds = {INFINITY, INFINITY, -INFINITY, -INFINITY}, .spacing = INFINITY};
    for (int n = 0; n < search.list_count; n++) {
        box_index_widen(&search.lists[n]->index, &extent.bounds);
        float spacing = box_index_spacing(&search.lists[n]->index);
        extent.spacing = spacing < extent.spacing ? spacing : extent.spacing;
        extent.count += search.lists[n]->count;
    }
    return extent;
}
