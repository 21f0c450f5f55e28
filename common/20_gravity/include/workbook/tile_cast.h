/* Moving a box through a tile map. The box is at least a pixel wide and high. */
#pragma once

#include <workbook/cast.h>
#include <workbook/tile_map.h>

/* The first tile that a box of `size` hits, on its way from `center` to `center + move`.
 * The hit's `fraction` is 1 if the way is clear, and its `collider` is always NULL.
 *
 * Sliding along a surface is no hit, and a tile that the box begins inside is ignored.
 * If `one_way` is false, one-way tiles are ignored too. */
Hit tile_cast(const TileMap *map, Vec2 center, Vec2 size, Vec2 move, bool one_way);

/* True if the box is inside a solid tile or a slope. Touching one does not count. */
bool tile_overlaps(const TileMap *map, Vec2 center, Vec2 size);
