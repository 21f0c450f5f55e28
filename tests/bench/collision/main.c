/* A whole frame of collisions: move, final update, find the overlaps, and tell the owners. */
#include "engines.h"
#include "game.h"

static void *open_game(const Scenario *scenario, int setting, Tally *tally)
{
    (void)setting;
    return game_open(scenario, tally);
}

/* The same, for a game that has still things and says so. */
static void *open_told(const Scenario *scenario, int setting, Tally *tally)
{
    if (scenario->dynamic_count == scenario->count) {
        return NULL;
    }
    Game *game = open_game(scenario, setting, tally);
    broad_phase_set_still(&game->engine.broad, STILL_GROUP, true);
    return game;
}

int main(int argc, char **argv)
{
    const Driver ours = {"workbook", 1, 0, open_game, game_frame, game_close};
    const Driver told = {"workbook_told", 1, 0, open_told, game_frame, game_close};
    const Driver *engines[] = {
        &ours, &told, &chipmunk_engine, &chipmunk_sleeping, &box2d_engine, &lecture_engine, NULL};
    return race("collision", engines, argc, argv);
}
