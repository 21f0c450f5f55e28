/* The title menu and the pause panel. Each button is a rectangle, a text and a callback. */
#include "game.h"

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

static void enter_title(World *world)
{
    Engine *engine = world->game;
    scenery_spawn(engine);
    Widget *menu = ui_panel(engine, NULL, (Rect){480, 330, 800, 592}, "Menu");
    ui_focus(engine, ui_button(engine, menu, row(0), "Play", play));
    ui_button(engine, menu, row(1), engine->full_screen ? "Window" : "Full screen",
              toggle_full_screen);
    ui_button(engine, menu, row(2), "Quit", quit);
}

static void draw_title(World *world, Canvas *canvas)
{
    (void)world;
    TextStyle style = {.color = COLOR_WHITE, .font = FONT_TITLE, .align = ALIGN_CENTER};
    canvas_print(canvas, (Point){SCREEN_WIDTH / 2, 170}, style, "Dusk Ranger");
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
