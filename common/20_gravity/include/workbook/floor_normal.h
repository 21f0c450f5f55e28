/* A normal is a direction of length 1 that points straight out of a surface. It tells a floor from
 * a wall: y grows downwards, so a flat floor's normal is (0, -1). */
#pragma once

#include <workbook/vec2.h>

#include <stdbool.h>

/* A little under the cosine of 45 degrees, so that a slope of 45 degrees is still a floor. */
#define FLOOR_NORMAL_Y 0.7F

/* True if the upward part of the normal is more than FLOOR_NORMAL_Y. */
bool normal_is_floor(Vec2 normal);

/* True if the normal points downwards by more than FLOOR_NORMAL_Y. All else is a wall. */
bool normal_is_ceiling(Vec2 normal);

/* The move along a floor that goes exactly `dx` pixels to the right, or to the left if `dx` is
 * negative. It neither sinks into the floor nor leaves it. */
Vec2 floor_follow(Vec2 normal, float dx);
