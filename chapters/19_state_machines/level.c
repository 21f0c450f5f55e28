/* What the level is made of: the scenery, the tile map, and what its markers stand for. */
#include "game.h"

#define BARREL_SIZE ((Vec2){36, 52})

/* One line for each row of the picture. */
const TileSet tile_set = {
    .picture = "art/tiles.png",
    .tile_size = TILE_SIZE,
    .kinds = "########"
             "/\\1234##"
             "----....",
};

/* The last row of the tile set. A marker is seen in the editor, and is an object in the game. */
enum {
    MARKER_HERO = 32,
    MARKER_BARREL,
    MARKER_WALKER,
    MARKER_FLYER,
    MARKER_PLATFORM_ACROSS, /* this one and the next two are for chapter 20 */
    MARKER_PLATFORM_UP,
    MARKER_BOSS,
    MARKER_FLAG,
};

enum {
    BACK_WALL = 21 /* the dark bricks inside the castle */
};

static void scenery_render(const Object *self, Canvas *canvas)
{
    Engine *engine = self->game;
    Vec2 middle = {SCREEN_WIDTH / 2.0F, SCREEN_HEIGHT / 2.0F};
    engine_draw_on_screen(engine, canvas, "art/dusk.png", middle);
    parallax_draw(engine, canvas, "art/peaks.png", 0.1F, 350);
    parallax_draw(engine, canvas, "art/ridge.png", 0.25F, 430);
    parallax_draw(engine, canvas, "art/pines.png", 0.5F, 430);
}

static const ObjectType scenery_type = {.name = "scenery", .render = scenery_render};

static void barrel_render(const Object *self, Canvas *canvas)
{
    engine_draw(self->game, canvas, "art/barrel.png", self->position);
}

static const ObjectType barrel_type = {.name = "barrel", .render = barrel_render};

static void barrel_spawn(Engine *engine, Vec2 feet)
{
    Vec2 position = {feet.x, feet.y - BARREL_SIZE.y / 2};
    engine_spawn(engine, &barrel_type, GROUP_TARGET, position, BARREL_SIZE);
}

void barrel_explode(Object *barrel)
{
    Game *game = barrel->game;
    game->score += 100;
    explosion_spawn(&game->engine, barrel->position, 2);
    camera_shake(&game->camera, 12, 0.35F);
    engine_delete(&game->engine, barrel);
}

void scenery_spawn(Engine *engine)
{
    engine_spawn(engine, &scenery_type, GROUP_SCENERY, (Vec2){0, 0}, NO_COLLIDER);
}

static void flag_render(const Object *self, Canvas *canvas)
{
    engine_draw(self->game, canvas, "art/pennant.png", vec2_add(self->position, (Vec2){0, -80}));
}

static const ObjectType flag_type = {.name = "flag", .render = flag_render};

static void replace_marker(Game *game, int column, int row)
{
    Box cell = tile_map_cell_box(game->map, column, row);
    Vec2 feet = {(cell.left + cell.right) / 2, cell.bottom};
    switch (tile_index(tile_map_get(game->map, column, row))) {
    case MARKER_HERO:
        game->start = feet;
        break;
    case MARKER_BARREL:
        barrel_spawn(&game->engine, feet);
        break;
    case MARKER_WALKER:
        sentry_spawn(&game->engine, feet);
        break;
    case MARKER_FLYER:
        drone_spawn(&game->engine, feet);
        break;
    case MARKER_FLAG:
        game->flag = feet;
        engine_spawn(&game->engine, &flag_type, GROUP_MAP, feet, NO_COLLIDER);
        break;
    default:
        break;
    }
    /* Indoors, an empty cell would be a hole in the wall. */
    bool indoors = tile_map_get(game->map, column, row - 1) == BACK_WALL;
    tile_map_set(game->map, column, row, indoors ? BACK_WALL : NO_TILE);
}

void level_spawn(Engine *engine)
{
    Game *game = (Game *)engine;
    scenery_spawn(engine);
    game->map = tile_map_spawn(engine, &tile_set, level_file(game), GROUP_MAP);

    /* Defaults, for a map that has no marker for the hero or the flag. */
    game->start = (Vec2){TILE_SIZE / 2.0F, TILE_SIZE};
    game->flag = (Vec2){tile_map_bounds(game->map).right + SCREEN_WIDTH, 0};

    for (int row = 0; row < game->map->rows; row++) {
        for (int column = 0; column < game->map->columns; column++) {
            if (tile_index(tile_map_get(game->map, column, row)) >= MARKER_HERO) {
                replace_marker(game, column, row);
            }
        }
    }
}
