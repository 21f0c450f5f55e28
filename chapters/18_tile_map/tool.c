/* The Tool scene, which is the level's editor, and the choice of the level's file. */
#include "game.h"

#include <workbook/file.h>
#include <workbook/map_editor.h>
#include <workbook/path.h>

#include <stdlib.h>
#include <string.h>

/* The workbook's build names its top folder here, so that deleting build/ loses no level. */
#ifdef HAS_LEVEL_FOLDER
#include <level_folder.h>
#else
#define LEVEL_FOLDER "" /* beside the program */
#endif

#define OUR_LEVEL "art/level.csv"
#define YOUR_LEVEL LEVEL_FOLDER "my_level.csv"

static bool your_level_exists(void)
{
    char *path = path_beside_program(YOUR_LEVEL);
    bool exists = file_exists(path);
    free(path);
    return exists;
}

const char *level_file(Game *game)
{
    /* It is chosen once, because the name is also the map's key in the cache. */
    if (game->map_file == NULL) {
        game->map_file = !game->repeatable && your_level_exists() ? YOUR_LEVEL : OUR_LEVEL;
    }
    return game->map_file;
}

static void enter_tool(World *world)
{
    Game *game = world->game;
    const char *name = level_file(game);
    map_editor_spawn(&game->engine, &(MapEditorDesc){
                                        .set = &tile_set,
                                        .name = name,
                                        .save_as = strcmp(name, OUR_LEVEL) == 0 ? YOUR_LEVEL : name,
                                        .never_save = game->repeatable,
                                        .play = &level_scene,
                                    });
}

const SceneScript tool_scene = {.name = "tool", .enter = enter_tool};
