/* The two calculations behind a camera's movement. */
#pragma once

#include <workbook/box.h>

/* Starts at `from`, goes `distance` straight towards `to` and returns the point. It stops at `to`:
 * if that is `distance` away or nearer, the result is exactly `to`. `distance` is 0 or more. */
Vec2 glide_step(Vec2 from, Vec2 to, float distance);

/* The point nearest to `center` at which a view of `size` shows nothing outside `bounds`.
 * If the bounds are narrower than the view, its x is the middle of the bounds. If they are
 * shorter than the view, its y is the middle of the bounds. */
Vec2 view_clamp(Vec2 center, Vec2 size, Box bounds);
