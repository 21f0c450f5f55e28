/* Which groups collide with which: one bit for each pair of groups. */
#pragma once

#include <workbook/scene.h>

/* The smaller group of a pair picks the row, and the larger picks the bit in it. A pair has no
 * other bit, so half of the matrix is always zero. All zero is every pair switched off. */
typedef struct CollisionMatrix {
    uint32_t rows[GROUP_COUNT];
} CollisionMatrix;

/* In all of these, `a` and `b` are groups from 0 to 31, in either order, and may be the same. */
bool matrix_is_on(const CollisionMatrix *matrix, int a, int b);

/* Sets a pair to `on`, whatever its state was before. Other pairs stay as they are. */
void matrix_set(CollisionMatrix *matrix, int a, int b, bool on);

/* Switches a pair on if it was off, and off if it was on. To set up a scene, use matrix_set(). */
void matrix_toggle(CollisionMatrix *matrix, int a, int b);

/* Switches every pair off. */
void matrix_reset(CollisionMatrix *matrix);
