/* A tile map in a scene. It is one object, however many cells it has:
 *
 *     static const TileSet tiles = {.picture = "art/tiles.png", .tile_size = 32};
 *     game->map = tile_map_spawn(engine, &tiles, "art/level.csv", GROUP_MAP); */
#pragma once

#include <workbook/draw.h>
#include <workbook/tile_map.h>

/* Spawns an object that draws a copy of the map in the file `name`, and returns that copy. The game
 * may change it. The pointer is valid until the engine stops: when the object is freed, the map
 * becomes empty, and the next one that is spawned in `group` takes its place. */
TileMap *tile_map_spawn(Engine *engine, const TileSet *set, const char *name, int group);

/* The map in the file `name`, beside the program. The cache owns it. A mistake in the file is
 * fatal. From then on, tile_map_spawn() copies this map, and does not read the file again. */
TileMap *tile_map_cached(Engine *engine, const TileSet *set, const char *name);

/* Draws the cells that the canvas's camera sees, and visits no others. */
void tile_map_draw(Engine *engine, Canvas *canvas, const TileMap *map);

/* Draws one tile with its flips, `size` pixels wide. */
void tile_draw(Engine *engine, Canvas *canvas, const TileSet *set, Tile tile, Vec2 center,
               int size);

/* How many tiles the tile set's picture holds. */
int tile_set_count(Engine *engine, const TileSet *set);
