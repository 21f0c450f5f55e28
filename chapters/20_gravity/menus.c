/* The title menu, the pause panel, and the screen at the end of a game. */
#include "game.h"

#define BEST_SCORE_FILE "dusk_ranger_best.txt"

/* Where a panel's button goes, counting rows from 0. */
static Rect row(int number)
{
    int top = 64 + 60 * number;
    return (Rect){30, top, 290, top + 48};
}

static void play(Engine *engine, Widget *button)
{
    (void)button;
    engine_change_scene(engine, &level_scene);
}

static void edit(Engine *engine, Widget *button)
{
    (void)button;
    engine_change_scene(engine, &tool_scene);
}

static void go_to_title(Engine *engine, Widget *button)
{
    (void)button;
    engine_change_scene(engine, &title_scene);
}

static void quit(Engine *engine, Widget *button)
{
    (void)button;
    engine->quit = true;
}

static void toggle_full_screen(Engine *engine, Widget *button)
{
    engine->full_screen = !engine->full_screen;
    widget_set_text(button, "%s", engine->full_screen ? "Window" : "Full screen");
}

static int best_score(const Game *game)
{
    return game->repeatable ? 0 : load_number(BEST_SCORE_FILE, 0);
}

static void enter_title(World *world)
{
    Engine *engine = world->game;
    tile_map_cached(engine, &tile_set, level_file(world->game)); /* a wrong map is refused now */
    ((Game *)engine)->best = best_score(world->game);
    scenery_spawn(engine);
    Widget *menu = ui_panel(engine, NULL, (Rect){480, 290, 800, 612}, "Menu");
    ui_focus(engine, ui_button(engine, menu, row(0), "Play", play));
    ui_button(engine, menu, row(1), "Edit the level", edit);
    ui_button(engine, menu, row(2), engine->full_screen ? "Window" : "Full screen",
              toggle_full_screen);
    ui_button(engine, menu, row(3), "Quit", quit);
}

static void draw_title(World *world, Canvas *canvas)
{
    parallax_draw(world->game, canvas, "art/turf.png", 1, 640);
    TextStyle style = {.color = COLOR_WHITE, .font = FONT_TITLE, .align = ALIGN_CENTER};
    canvas_print(canvas, (Point){SCREEN_WIDTH / 2, 170}, style, "Dusk Ranger");
    style.font = FONT_HEADING;
    canvas_print(canvas, (Point){SCREEN_WIDTH / 2, 690}, style, "Best score %d",
                 ((Game *)world->game)->best);
}

const SceneScript title_scene = {.name = "title", .enter = enter_title, .overlay = draw_title};

void pause_toggle(Engine *engine, Widget *button)
{
    (void)button;
    Widget *panel = ((Game *)engine)->pause_panel;
    engine->time.paused = !engine->time.paused;
    panel->hidden = !engine->time.paused;
    ui_focus(engine, panel->children[0]); /* a hidden button takes no keys from the game */
}

void pause_menu_create(Game *game)
{
    Engine *engine = &game->engine;
    ui_button(engine, NULL, (Rect){SCREEN_WIDTH - 124, 16, SCREEN_WIDTH - 24, 56}, "Pause",
              pause_toggle);

    Widget *panel = ui_panel(engine, NULL, (Rect){480, 220, 800, 482}, "Paused");
    panel->hidden = true;
    panel->draggable = true;
    ui_button(engine, panel, row(0), "Resume", pause_toggle);
    ui_button(engine, panel, row(1), "Start again", play);
    ui_button(engine, panel, row(2), "Back to the title", go_to_title);
    game->pause_panel = panel;
}

static void continue_from_flag(Engine *engine, Widget *button)
{
    ((Game *)engine)->continuing = true;
    play(engine, button);
}

/* A win earns more for each heart that is left, and for each second under four minutes. */
static int bonus(const Game *game)
{
    int seconds = (int)((game->engine.time.now - game->began) / SECOND);
    return 500 * game->hearts + (seconds < 240 ? 20 * (240 - seconds) : 0);
}

static void enter_end(World *world)
{
    Game *game = world->game;
    Engine *engine = world->game;
    if (game->won) {
        game->score += bonus(game);
        engine_play(engine, "art/fanfare.wav");
    }
    game->best = best_score(game);
    if (game->score > game->best && !game->repeatable) {
        save_number(BEST_SCORE_FILE, game->score);
    }

    scenery_spawn(engine);
    Widget *menu = ui_panel(engine, NULL, (Rect){480, 380, 800, 582}, "What next?");
    ui_focus(engine, game->won ? ui_button(engine, menu, row(0), "Play again", play)
                               : ui_button(engine, menu, row(0), "Continue from the flag",
                                           continue_from_flag));
    ui_button(engine, menu, row(1), "Back to the title", go_to_title);
}

static void draw_end(World *world, Canvas *canvas)
{
    const Game *game = world->game;
    parallax_draw(world->game, canvas, "art/turf.png", 1, 640);
    TextStyle style = {.color = COLOR_WHITE, .font = FONT_TITLE, .align = ALIGN_CENTER};
    canvas_print(canvas, (Point){SCREEN_WIDTH / 2, 140}, style,
                 game->won ? "You win!" : "Game over");
    style.font = FONT_HEADING;
    canvas_print(canvas, (Point){SCREEN_WIDTH / 2, 250}, style, "Score %d", game->score);
    style.color = 0xFFD75E;
    if (game->score > game->best) {
        canvas_print(canvas, (Point){SCREEN_WIDTH / 2, 296}, style, "A new best score!");
    } else {
        canvas_print(canvas, (Point){SCREEN_WIDTH / 2, 296}, style, "Best score %d", game->best);
    }
}

const SceneScript end_scene = {.name = "end", .enter = enter_end, .overlay = draw_end};
