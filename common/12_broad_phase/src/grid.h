/* A uniform grid of boxes that are alike in size, kept as a spatial hash.
 *
 * The plane has no end, so the cells share a table of slots. Each row begins at a slot that a hash
 * picks, and runs on from there. The boxes are sorted by slot, so the boxes of neighbouring cells
 * in a row lie side by side in memory. */
#pragma once

#include <workbook/box_index.h>
#include <workbook/cells.h>

enum {
    FEW_BOXES = 24 /* so few that testing them all is quicker than a search */
};

typedef struct Grid {
    GridShape shape;
    uint32_t count;
    uint32_t slot_count; /* a power of two */
    int slot_shift;      /* 64 minus that power */
    uint32_t *starts;    /* where each slot's boxes begin in the arrays below */

    /* An array for each edge, so that one load fetches that edge of four boxes. */
    float *left, *top, *right, *bottom;
    uint32_t *index; /* the box's place in the caller's array */

    uint32_t *memory; /* all the arrays are parts of this one */
    size_t capacity;
} Grid;

/* Fibonacci hashing: each row starts 0.618 of the table's length after the row before it. That
 * spreads the rows evenly. Among n neighbouring rows, any two starts are more than
 * slot_count / (3 * n) slots apart. */
static inline uint32_t grid_slot(const Grid *grid, int32_t column, int32_t row)
{
    uint32_t row_start = (uint32_t)((uint64_t)row * 0x9E3779B97F4A7C15U >> grid->slot_shift);
    return (row_start + (uint32_t)column) & (grid->slot_count - 1);
}

/* Sorts at least one solid box into cells of `shape`. No box is over two cells wide. */
void grid_build(Grid *grid, const GridShape *shape, const Box *boxes, uint32_t count);

/* As the box_index_ functions. */
void grid_query(const Grid *grid, Box box, OverlapList *found);
void grid_pairs_between(const Grid *first, const Grid *second, OverlapList *found);
void grid_pairs(const Grid *grid, OverlapList *found);
void grid_path_query(const Grid *grid, PathQuery *query);
