/* A tile is a convex shape: the space that is behind all of its sides. A moving box is inside it
 * from the time when it has crossed the last side, until it crosses back over any one of them. */
#include <workbook/tile_cast.h>

#include <workbook/floor_normal.h>

#include <math.h>

/* Floats are rounded, so a box that rests on a surface may be slightly inside it. An overlap of up
 * to this many pixels counts as touching. That is why a box does not catch on a seam. */
#define SKIN 0.0625F

enum {
    MOST_PIECES = 2 * TILE_MAP_LONGEST_SIDE
};

typedef struct Side {
    Vec2 normal;
    float gap; /* from the side to the nearest corner of the box; negative once that is behind it */
} Side;

typedef struct Sides {
    Side items[5];
    int count;
} Sides;

/* The left and right sides come last, which is_crossed_later() relies on. */
static void find_sides(Sides *sides, TileShape shape, Box cell, Box box)
{
    sides->count = 0;
    float size = cell.right - cell.left;
    if (shape.kind == TILE_SLOPE) {
        Vec2 normal = vec2_normalize((Vec2){shape.left - shape.right, -1});
        Vec2 corner = {normal.x < 0 ? box.right : box.left, box.bottom};
        Vec2 left_end = {cell.left, cell.bottom - size * shape.left};
        sides->items[sides->count++] = (Side){normal, vec2_dot(vec2_sub(corner, left_end), normal)};
    }
    float top = cell.bottom - size * (shape.left > shape.right ? shape.left : shape.right);
    sides->items[sides->count++] = (Side){{0, -1}, top - box.bottom};
    sides->items[sides->count++] = (Side){{0, 1}, box.top - cell.bottom};
    sides->items[sides->count++] = (Side){{-1, 0}, cell.left - box.right};
    sides->items[sides->count++] = (Side){{1, 0}, box.left - cell.right};
}

/* `gap` is how far the box still is from `side` at the time when it crosses `other`. */
static bool is_crossed_later(const Side *side, float gap, const Side *other)
{
    if (other == NULL) {
        return gap > -2 * SKIN;
    }
    /* A wall must be clearly later, or the foot of a slope could count as a very low wall.
     * But if the box is already below the slope, it is a wall: there may be no room to step up. */
    if (side->normal.y == 0) {
        return gap > (other->gap > -SKIN ? 3 * SKIN : -SKIN);
    }
    return gap > 0 || gap > other->gap;
}

/* The side through which the box enters the tile, or NULL. It sets `*fraction` to when. */
static const Side *entry_side(const Sides *sides, Vec2 move, float *fraction)
{
    const Side *entry = NULL;
    float enter = 0;
    float leave = 1;
    float rounding = 1e-6F * (fabsf(move.x) + fabsf(move.y));
    for (int i = 0; i < sides->count; i++) {
        const Side *side = &sides->items[i];
        float approach = -vec2_dot(move, side->normal);
        if (approach > rounding) {
            if (is_crossed_later(side, side->gap - approach * enter, entry)) {
                entry = side;
                enter = side->gap > 0 ? side->gap / approach : 0;
            }
        } else if (side->gap > -SKIN) {
            return NULL; /* it is outside this side, and stays outside */
        } else if (approach < -rounding) {
            leave = fminf(leave, (side->gap + SKIN) / approach);
        }
    }
    *fraction = enter;
    return enter < leave ? entry : NULL;
}

/* Where the box stops. This also takes out any rounding error, which could otherwise add up. */
static Vec2 position_on(const Side *side, Vec2 center, Vec2 move)
{
    Vec2 position = vec2_add(center, move);
    float gap = side->gap + vec2_dot(move, side->normal);
    if (side->normal.y != 0) {
        position.y -= gap / side->normal.y;
    } else {
        position.x -= gap / side->normal.x;
    }
    return position;
}

/* The box that holds everything between the fractions `from` and `to` of a move. */
static Box swept_box(Box box, Vec2 move, float from, float to)
{
    return (Box){box.left + move.x * (move.x < 0 ? to : from),
                 box.top + move.y * (move.y < 0 ? to : from),
                 box.right + move.x * (move.x < 0 ? from : to),
                 box.bottom + move.y * (move.y < 0 ? from : to)};
}

typedef struct TileCast {
    Vec2 center, move;
    Box box;
    bool one_way;
    Hit hit; /* the first so far */
} TileCast;

static void try_cell(TileCast *cast, const TileMap *map, int column, int row)
{
    TileShape shape = tile_map_shape(map, column, row);
    if (shape.kind == TILE_EMPTY || (shape.kind == TILE_ONE_WAY && !cast->one_way)) {
        return;
    }
    Sides sides;
    find_sides(&sides, shape, tile_map_cell_box(map, column, row), cast->box);
    float fraction = 1;
    const Side *side = entry_side(&sides, cast->move, &fraction);
    if (side != NULL && fraction < cast->hit.fraction &&
        (shape.kind != TILE_ONE_WAY || normal_is_floor(side->normal))) {
        Vec2 position = position_on(side, cast->center, vec2_scale(cast->move, fraction));
        cast->hit = (Hit){NULL, fraction, position, side->normal};
    }
}

Hit tile_cast(const TileMap *map, Vec2 center, Vec2 size, Vec2 move, bool one_way)
{
    TileCast cast = {center, move, box_around(center, size), one_way,
                     .hit = {.fraction = 1, .position = vec2_add(center, move)}};

    /* A long move is searched piece by piece, so that only the cells near its path are tried. */
    float tiles = (fabsf(move.x) + fabsf(move.y)) / (float)map->set->tile_size;
    int pieces = tiles < MOST_PIECES ? (int)tiles + 1 : MOST_PIECES;
    float piece = 1 / (float)pieces;
    for (int i = 0; i < pieces && (float)i * piece <= cast.hit.fraction; i++) {
        Box area = swept_box(cast.box, move, (float)i * piece, (float)(i + 1) * piece);
        TileRange range = tile_range(map, area);
        for (int row = range.top; row < range.bottom; row++) {
            for (int column = range.left; column < range.right; column++) {
                if (map->tiles[row * map->columns + column] != NO_TILE) { /* most are empty */
                    try_cell(&cast, map, column, row);
                }
            }
        }
    }
    return cast.hit;
}

static bool is_behind_all(const Sides *sides)
{
    for (int i = 0; i < sides->count; i++) {
        if (sides->items[i].gap > -2 * SKIN) {
            return false;
        }
    }
    return true;
}

bool tile_overlaps(const TileMap *map, Vec2 center, Vec2 size)
{
    Box box = box_around(center, size);
    TileRange range = tile_range(map, box);
    for (int row = range.top; row < range.bottom; row++) {
        for (int column = range.left; column < range.right; column++) {
            TileShape shape = tile_map_shape(map, column, row);
            if (shape.kind != TILE_SOLID && shape.kind != TILE_SLOPE) {
                continue;
            }
            Sides sides;
            find_sides(&sides, shape, tile_map_cell_box(map, column, row), box);
            if (is_behind_all(&sides)) {
                return true;
            }
        }
    }
    return false;
}
