/* Listing a partition's colliders. Fetching an object from memory costs more than anything that
 * is done with it, so its final update and its listing share one visit. */
#include "proxies.h"

#include <workbook/memory.h>
#include <workbook/shape.h>

#include <stdlib.h>
#include <string.h>

static const Box nowhere = {FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX};

/* Ends a walk through the cached proxies: it has not left, and no collider has the id 0. */
static Collider no_collider;
static Proxy end_marker = {.collider = &no_collider};

static void make_room_for_one(ProxyList *list)
{
    size_t capacity = list->capacity;
    list->boxes = memory_grow(list->boxes, &capacity, list->count + 1, sizeof(Box));
    list->items = memory_grow(list->items, &list->capacity, list->count + 1, sizeof(Proxy));
}

void proxy_list_free(ProxyList *list)
{
    free(list->items);
    free(list->boxes);
    box_index_free(&list->index);
    *list = (ProxyList){0};
}

/* collider_box(), four edges at a time. */
static inline Float4 upright_box(const Collider *collider)
{
    Vec2 center = collider->center;
    Vec2 size = collider->size;
    return float4_add(float4_from(center.x, center.y, center.x, center.y),
                      float4_mul(float4_from(size.x, size.y, size.x, size.y),
                                 float4_from(-0.5F, -0.5F, 0.5F, 0.5F)));
}

static inline Vec2 heading_of(const Collider *collider)
{
    return collider->shape != NULL ? collider->heading : (Vec2){0, 0};
}

static inline Float4 record_shape(Proxy *proxy, const Collider *collider)
{
    Float4 box = upright_box(collider);
    if (collider->shape != NULL) {
        Box bounds = collider->shape->bounds(collider);
        box = float4_load(&bounds);
    }
    proxy->heading = heading_of(collider);
    float4_store(&proxy->box, box);
    proxy->center = collider->center;
    proxy->size = collider->size;
    return box;
}

static inline Proxy *push(ProxyList *list, Collider *collider, int group)
{
    if (list->count == list->capacity) {
        make_room_for_one(list);
    }
    size_t place = list->count++;
    Proxy *proxy = &list->items[place];
    Box *indexed = &list->boxes[place];
    proxy->collider = collider;
    proxy->id = collider->id;
    proxy->group = (uint8_t)group;
    proxy->dead = object_is_dead(collider_owner(collider));
    float4_store(indexed, record_shape(proxy, collider));
    return proxy;
}

static void evict(Proxies *proxies, Proxy *proxy)
{
    proxies->evicted += proxy->collider != NULL;
    proxies->resting_pairs.stale |= proxy->rests;
    proxy->rests = false;
    proxy->collider = NULL;
    proxy->owner_id = 0;
    proxy->box = nowhere;
}

static inline const Box *fat_box_of(const Partition *partition, const Proxy *cached)
{
    const ProxyList *list = &partition->lists[CACHED];
    return cached == &end_marker ? &nowhere : &list->boxes[cached - list->items];
}

static inline bool same_bits(const Vec2 *a, const Vec2 *b)
{
    uint64_t bits[2];
    memcpy(&bits[0], a, sizeof *a);
    memcpy(&bits[1], b, sizeof *b);
    return bits[0] == bits[1];
}

static bool add_to_cache(Proxies *proxies, ProxyList *list, Collider *collider, Vec2 step)
{
    Proxy *proxy = push(list, collider, collider_owner(collider)->group);
    Box fat = list->boxes[list->count - 1] = fatten(proxy->box, step, proxies->margin);
    if (!box_is_solid(proxy->box) || !box_is_solid(fat)) {
        list->count--;
        return false;
    }
    const Object *owner = collider_owner(collider);
    bool moves = step.x != 0 || step.y != 0;
    bool is_first = owner->components == &collider->component;
    proxy->owner_id = is_first && collider->shape == NULL ? owner->id : 0;
    proxy->rests = !moves;
    proxies->fattened += moves;
    return true;
}

/* Nearly every object is alive, and has one upright collider that is enabled, and no other
 * component with a final update. The next two loops serve only those, and return the first object
 * from `i` on that they cannot. */
static inline bool is_plain(const Object *object, const Collider *first)
{
    if (first->shape != NULL || !first->enabled || object_is_dead(object)) {
        return false;
    }
    for (const Component *part = first->component.next; part != NULL; part = part->next) {
        if (part->type->final_update != NULL) {
            return false;
        }
    }
    return true;
}

/* For colliders that have not moved, or have stayed in their fat boxes. An object's first
 * component never changes, so its id is enough to tell that the proxy's collider is still there. */
static size_t list_cached(const ObjectList objects, size_t i, Partition *partition)
{
    Proxy *proxy = partition->next;
    const Box *fat = fat_box_of(partition, proxy);
    for (; i < objects.count; i++, proxy++, fat++) {
        const Object *object = objects.items[i];
        Collider *collider = proxy->collider;
        if (object->id != proxy->owner_id || !is_plain(object, collider) ||
            !same_bits(&collider->size, &proxy->size)) {
            break;
        }
        collider_follow(collider);
        if (same_bits(&collider->center, &proxy->center)) {
            continue;
        }
        Float4 box = upright_box(collider);
        if (proxy->rests || !is_inside(box, fat)) {
            break;
        }
        float4_store(&proxy->box, box);
        proxy->center = collider->center;
    }
    partition->next = proxy;
    return i;
}

/* For colliders that are not cached, up to the one with the id `next_cached`. */
static size_t list_moving(const ObjectList objects, size_t i, Partition *partition, int group,
                          uint32_t next_cached)
{
    ProxyList *list = &partition->lists[MOVING];
    if (list->count == list->capacity) {
        make_room_for_one(list);
    }
    size_t end = i + (list->capacity - list->count);
    end = end < objects.count ? end : objects.count;
    Proxy *proxy = &list->items[list->count];
    Box *indexed = &list->boxes[list->count];
    size_t first = i;
    size_t resting = 0;
    size_t slow = 0;
    for (size_t last = prefetch_end(objects.count); i < end; i++, proxy++, indexed++) {
        if (i < last) {
            prefetch_objects(&objects.items[i]);
        }
        Collider *collider = (Collider *)objects.items[i]->components;
        if (collider == NULL || collider->component.type != &collider_type ||
            collider->id == next_cached || !is_plain(objects.items[i], collider)) {
            break;
        }
        Vec2 before = collider->center;
        collider_follow(collider);
        float speed = speed_of(vec2_sub(collider->center, before));
        resting += speed <= 0;
        slow += is_slow(speed, collider);
        Float4 box = upright_box(collider);
        proxy->collider = collider;
        proxy->id = collider->id;
        proxy->group = (uint8_t)group;
        proxy->dead = false;
        proxy->heading = (Vec2){0, 0};
        float4_store(&proxy->box, box);
        float4_store(indexed, box);
    }
    list->count += i - first;
    partition->resting += resting;
    partition->slow += slow;
    return i;
}

static inline Proxy *skip_evicted(Proxy *proxy)
{
    while (proxy->collider == NULL) {
        proxy++;
    }
    return proxy;
}

/* Records a cached collider's shape, and returns false if its proxy can no longer stand for it. */
static inline bool still_fits(Proxy *proxy, const Box *fat, const Collider *collider)
{
    if (collider->shape != NULL) {
        proxy->owner_id = 0;
    }
    if (proxy->rests) {
        Vec2 heading = heading_of(collider);
        return same_bits(&heading, &proxy->heading) &&
               same_bits(&collider->center, &proxy->center) &&
               same_bits(&collider->size, &proxy->size);
    }
    return is_inside(record_shape(proxy, collider), fat) && box_is_solid(proxy->box);
}

/* Returns true if the collider is the next cached one, and may stay so. */
static inline bool stays_cached(Proxies *proxies, Partition *partition, const Collider *collider)
{
    partition->next = skip_evicted(partition->next);
    if (partition->next->id != collider->id) {
        return false;
    }
    Proxy *proxy = partition->next++;
    /* The dead leave now, so that the next walk does not wait for them in vain. */
    bool fits = still_fits(proxy, fat_box_of(partition, proxy), collider);
    if (fits && collider->enabled && !object_is_dead(collider_owner(collider))) {
        return true;
    }
    proxies->escaped += !fits && !proxy->rests;
    evict(proxies, proxy);
    return false;
}

static void list_collider(Proxies *proxies, Partition *partition, Collider *collider,
                          Listing listing)
{
    const Object *owner = collider_owner(collider);
    Vec2 before = collider->center;
    if (listing != LIST_ONLY) {
        collider_follow(collider);
    }
    if (stays_cached(proxies, partition, collider)) {
        return;
    }
    if (!collider->enabled) {
        push(&partition->lists[QUERY_ONLY], collider, owner->group);
        return;
    }
    Vec2 step =
        proxies->still >> owner->group & 1 ? (Vec2){0, 0} : vec2_sub(collider->center, before);
    bool rests = speed_of(step) <= 0;
    bool slow = is_slow(speed_of(step), collider);
    if (listing == LIST_WITH_REBUILD && !object_is_dead(owner) &&
        (rests || (slow && partition->fattens)) &&
        add_to_cache(proxies, &partition->lists[CACHED], collider, step)) {
        return;
    }
    push(&partition->lists[MOVING], collider, owner->group);
    partition->resting += rests && listing != LIST_ONLY;
    partition->slow += slow && listing != LIST_ONLY;
}

bool partition_list_group(Proxies *proxies, Partition *partition, int group, Listing listing)
{
    const ObjectList *objects = &proxies->scene->groups[group];
    size_t dead = 0;
    bool other_components = false;
    for (size_t i = 0; i < objects->count; i++) {
        if (listing == LIST_WITH_FINAL_UPDATE) {
            size_t start = 0;
            do {
                start = i;
                i = list_cached(*objects, i, partition);
                partition->next = skip_evicted(partition->next);
                i = list_moving(*objects, i, partition, group, partition->next->id);
            } while (i != start && i < objects->count);
            if (i == objects->count) {
                break;
            }
        }
        const Object *object = objects->items[i];
        dead += object_is_dead(object);
        for (Component *part = object->components; part != NULL; part = part->next) {
            if (part->type == &collider_type) {
                list_collider(proxies, partition, (Collider *)part, listing);
            } else if (listing != LIST_ONLY && part->type->final_update != NULL) {
                part->type->final_update(part);
                other_components |= !part->type->changes_no_collider;
            }
        }
    }
    proxies->any_dead |= dead > 0;
    proxies->groups[group] = group_record(objects, objects->count - dead);
    return other_components;
}

void partition_add_newcomer(Partition *partition, const Object *object, bool keep_centers)
{
    for (Collider *c = collider_first(object); c != NULL; c = collider_next(c)) {
        Vec2 before = c->center;
        collider_follow(c);
        push(&partition->lists[QUERY_ONLY], c, object->group);
        c->center = keep_centers ? before : c->center;
    }
    partition->lists[QUERY_ONLY].indexed = false;
}

/* A new scene's crowd passes through each list in turn, and need not keep room in them all. This
 * is true for a big list that has room for most of the crowd, and is nearly empty. */
static bool is_oversized(const ProxyList *list, size_t crowd)
{
    return crowd > FITS_IN_CACHE && list->capacity > crowd / 2 && list->count < list->capacity / 8;
}

void partition_begin(Partition *partition, Listing listing)
{
    size_t all = partition->lists[CACHED].count + partition->lists[MOVING].count;
    for (int i = listing == LIST_WITH_REBUILD ? CACHED : MOVING; i < LIST_COUNT; i++) {
        ProxyList *list = &partition->lists[i];
        if (is_oversized(list, all)) {
            proxy_list_free(list);
        }
        list->count = 0;
        list->indexed = false;
    }
    ProxyList *cached = &partition->lists[CACHED];
    partition->next = cached->count > 0 ? cached->items : &end_marker;
}

void partition_end(Proxies *proxies, Partition *partition, Listing listing)
{
    /* The walk never met these, so they or one before them has gone. */
    for (Proxy *proxy = partition->next; proxy->id != 0; proxy++) {
        evict(proxies, proxy);
    }
    ProxyList *cached = &partition->lists[CACHED];
    if (listing == LIST_WITH_REBUILD && cached->count > 0) {
        make_room_for_one(cached);
        cached->items[cached->count] = end_marker;
    }
}
