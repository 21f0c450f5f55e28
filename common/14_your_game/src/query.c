#include <workbook/query.h>

#include <workbook/cells.h>
#include <workbook/separation.h>
#include <workbook/turned.h>

#include <math.h>
#include <string.h>

/* How far `point` is outside `box` along x and along y. */
static inline Vec2 gap_to(Box box, Vec2 point)
{
    Vec2 nearest = {keep_between(point.x, box.left, box.right),
                    keep_between(point.y, box.top, box.bottom)};
    return vec2_sub(point, nearest);
}

static inline float distance_squared(const Found *found, Vec2 point)
{
    if (proxy_is_turned(found->proxy)) {
        Obb box = proxy_obb(found->proxy);
        return obb_distance_squared(&box, point);
    }
    Vec2 gap = gap_to(found->box, point);
    return vec2_dot(gap, gap);
}

static bool turned_one_reaches(const Proxy *proxy, Box area)
{
    /* Only the part of the area that is near the box matters, and that part is finite. */
    Obb box = proxy_obb(proxy);
    float far_off = 2 * (box.half.x + box.half.y);
    Obb near_part = obb_from_box((Box){
        fmaxf(area.left, box.center.x - far_off), fmaxf(area.top, box.center.y - far_off),
        fminf(area.right, box.center.x + far_off), fminf(area.bottom, box.center.y + far_off)});
    return obb_overlap(&near_part, &box);
}

/* An area with no inside would find what it lies in. */
static void query_area(BroadPhase *broad, Box area, GroupSet groups, FoundList *found)
{
    broad_phase_query(broad, area, groups, found);
    found->count = area.left < area.right && area.top < area.bottom ? found->count : 0;
}

void query_box(BroadPhase *broad, Box area, GroupSet groups, FoundList *found)
{
    query_area(broad, area, groups, found);
    size_t kept = 0;
    for (size_t i = 0; i < found->count; i++) {
        const Proxy *proxy = found->items[i].proxy;
        if (!proxy_is_turned(proxy) || turned_one_reaches(proxy, area)) {
            found->items[kept++] = found->items[i];
        }
    }
    found->count = kept;
}

void query_circle(BroadPhase *broad, Vec2 center, float radius, GroupSet groups, FoundList *found)
{
    query_area(broad, box_around(center, (Vec2){2 * radius, 2 * radius}), groups, found);
    size_t kept = 0;
    for (size_t i = 0; i < found->count; i++) {
        bool inside = distance_squared(&found->items[i], center) < radius * radius;
        found->items[kept] = found->items[i];
        kept += inside;
    }
    found->count = kept;
}

/* A box around as much of a circle as lies within the extent, which is `gap` from its centre.
 * Seen from far outside, that is a small cap of the circle. */
static Box search_area(Vec2 center, float radius, Vec2 gap)
{
    radius += 4 * FLT_EPSILON * (fabsf(center.x) + fabsf(center.y) + radius); /* for rounding */
    Vec2 half = {radius, radius};
    if (gap.x != 0 || gap.y != 0) {
        half =
            (Vec2){sqrtf(radius * radius - gap.y * gap.y), sqrtf(radius * radius - gap.x * gap.x)};
    }
    return box_around(center, vec2_scale(half, 2));
}

/* If they were spread evenly, the nearest would usually be this close. One stray collider far away
 * makes a crowd look sparse, so the guess is never more than a cell of the grid. */
static float first_look(Vec2 size, const Extent *extent)
{
    float even = 0.6F * sqrtf(size.x * size.y / (float)extent->count);
    return keep_between(even < extent->spacing ? even : extent->spacing, 1, 256);
}

/* One number that sorts by distance and then by id, so that keeping the best takes no `if` for
 * the processor to predict. The bits of positive floats are in the same order as their values. */
static uint64_t rank_of(float squared, uint32_t id)
{
    uint32_t bits = 0;
    memcpy(&bits, &squared, sizeof bits);
    return (uint64_t)bits << 32 | id;
}

Collider *query_nearest(BroadPhase *broad, Vec2 point, const NearestDesc *desc)
{
    Extent extent = broad_phase_extent(broad, desc->groups);
    if (extent.count == 0 || !isfinite(point.x) || !isfinite(point.y) || !(desc->range >= 0)) {
        return NULL;
    }
    Box bounds = extent.bounds;
    Vec2 size = {bounds.right - bounds.left, bounds.bottom - bounds.top};
    Vec2 gap = gap_to(bounds, point);
    float outside = sqrtf(vec2_dot(gap, gap));
    float limit = desc->range > 0 ? desc->range : INFINITY;

    /* Look in wider and wider circles, until one has held all that could beat the best so far. */
    Found nearest = {0};
    uint64_t best = rank_of(limit * limit, 0);
    float depth = first_look(size, &extent);
    for (;;) {
        float radius = outside + depth < limit ? outside + depth : limit;
        broad_phase_query(broad, search_area(point, radius, gap), desc->groups, &broad->nearby);
        const Found *better = &nearest;
        for (size_t i = 0; i < broad->nearby.count; i++) {
            const Found *found = &broad->nearby.items[i];
            if (collider_owner(found->collider) != desc->ignore) {
                uint64_t rank = rank_of(distance_squared(found, point), found->proxy->id);
                better = rank < best ? found : better;
                best = rank < best ? rank : best;
            }
        }
        nearest = *better;
        if (nearest.collider != NULL) {
            limit = sqrtf(distance_squared(&nearest, point));
        }
        if (radius >= limit || depth > size.x + size.y) {
            return nearest.collider;
        }
        depth *= 2;
    }
}
