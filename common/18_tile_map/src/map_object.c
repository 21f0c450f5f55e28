#include <workbook/map_object.h>

#include <workbook/map_file.h>
#include <workbook/memory.h>
#include <workbook/path.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void unload_map(void *data)
{
    tile_map_free(data);
    free(data);
}

static const ResourceKind map_kind = {.unload = unload_map};

static TileMap must_load(Engine *engine, const TileSet *set, const char *name)
{
    TileMap map = {.set = set};
    int tile_count = tile_set_count(engine, set);
    char *path = path_beside_program(name); /* so that a message says which folder */
    const char *error = tile_map_load(&map, tile_count, path);
    free(path);
    if (error != NULL) {
        fatal("%s", error);
    }
    return map;
}

TileMap *tile_map_cached(Engine *engine, const TileSet *set, const char *name)
{
    TileMap *map = resources_find(&engine->resources, &map_kind, name);
    if (map == NULL) {
        TileMap loaded = must_load(engine, set, name);
        map = memory_alloc(sizeof *map);
        *map = loaded;
        resources_add(&engine->resources, &map_kind, name, map);
    }
    return map;
}

typedef struct MapObject {
    Object object;
    TileMap *map;
} MapObject;

static void map_render(const Object *self, Canvas *canvas)
{
    tile_map_draw(self->game, canvas, ((const MapObject *)self)->map);
}

static void map_destroy(Object *self)
{
    tile_map_free(((MapObject *)self)->map);
}

static const ObjectType map_type = {
    .name = "map", .size = sizeof(MapObject), .render = map_render, .destroy = map_destroy};

static TileMap copy_of(const TileMap *original, const TileSet *set)
{
    TileMap map = tile_map_create(set, original->columns, original->rows);
    memcpy(map.tiles, original->tiles, (size_t)map.columns * (size_t)map.rows * sizeof(Tile));
    return map;
}

/* The tiles go with the object, but the TileMap itself stays in the cache, for the group's next
 * map. So a pointer to it, in a body that is carried into another scene for example, never dangles.
 */
static TileMap *vacant_map(Resources *resources, int group)
{
    for (int number = 1;; number++) {
        char key[48];
        snprintf(key, sizeof key, "<map %d of group %d>", number, group); /* no file's name */
        TileMap *map = resources_find(resources, &map_kind, key);
        if (map == NULL) {
            map = memory_alloc(sizeof *map);
            resources_add(resources, &map_kind, key, map);
        }
        if (map->tiles == NULL) {
            return map;
        }
    }
}

TileMap *tile_map_spawn(Engine *engine, const TileSet *set, const char *name, int group)
{
    /* It does not cache the file, because the game may save the file and spawn it again. */
    const TileMap *cached = resources_find(&engine->resources, &map_kind, name);
    TileMap map = cached != NULL ? copy_of(cached, set) : must_load(engine, set, name);
    Vec2 zero = {0, 0};
    MapObject *object = ENGINE_SPAWN_AS(MapObject, engine, &map_type, group, zero, zero);
    object->map = vacant_map(&engine->resources, group);
    *object->map = map;
    return object->map;
}
