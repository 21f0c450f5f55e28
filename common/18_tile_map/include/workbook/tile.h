/* One tile: which picture it shows, how it is flipped, and its shape for collisions. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The number in one cell of a map, as the Tiled editor writes it. The low bits are an index into
 * the tile set, and the top three are flips, so a flipped tile is often a negative number. */
typedef int32_t Tile;

#define NO_TILE (-1) /* an empty cell */

#define TILE_FLIP_X 0x80000000U        /* left and right change places */
#define TILE_FLIP_Y 0x40000000U        /* top and bottom change places */
#define TILE_FLIP_DIAGONAL 0x20000000U /* x and y change places, before the other two flips */
#define TILE_INDEX_BITS 0x0FFFFFFFU    /* Tiled keeps the fourth bit for maps of hexagons */

/* The tile's index in its tile set, or NO_TILE for NO_TILE. */
int tile_index(Tile tile);

/* True if the tile has `flip`, which is one TILE_FLIP_ bit. NO_TILE has none. */
bool tile_has_flip(Tile tile, uint32_t flip);

/* The same tile with the TILE_FLIP_ bits in `flips` toggled. NO_TILE stays NO_TILE. */
Tile tile_flip(Tile tile, uint32_t flips);

/* A picture that is cut into square tiles. Their indices count from 0 at the top left, row by row.
 *
 * `kinds` has one character for each index. Tiles that have no character are empty. If `kinds` is
 * NULL, every tile is solid.
 *
 *     #     solid                  /     a 45 degree slope that rises to the right
 *     -     a one-way platform     \     one that falls to the right (type "\\" in C)
 *     .     empty: decoration      1 2   the low and high halves of a 27 degree slope that rises
 *                                  3 4   the high and low halves of one that falls */
typedef struct TileSet {
    const char *picture; /* a file beside the program, such as "art/tiles.png" */
    int tile_size;       /* in pixels */
    const char *kinds;
    int gap, margin; /* the pixels between two tiles, and before the first; usually 0 */
} TileSet;

typedef enum TileKind {
    TILE_EMPTY,
    TILE_SOLID,
    TILE_ONE_WAY, /* only the top edge stops anything, and only what comes from above */
    TILE_SLOPE,   /* solid below a straight line */
} TileKind;

/* `left` and `right` are the height of the floor at the tile's two sides: 0 is the tile's bottom
 * and 1 is its top. Both are 1 for a solid or one-way tile, and 0 for an empty one. */
typedef struct TileShape {
    TileKind kind;
    float left, right;
} TileShape;

/* The shape of a tile after its flips. A slope that they turn into a ceiling, or make steeper
 * than 45 degrees, is solid. */
TileShape tile_shape(const TileSet *set, Tile tile);
