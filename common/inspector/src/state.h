/* What the inspector's own files share. */
#pragma once

#include "files.h"

#include <game/hud.h>
#include <inspector/game_clock.h>
#include <inspector/inspector.h>
#include <inspector/replay.h>
#include <workbook/matrix.h>
#include <workbook/pixel.h>

enum {
    PANEL_LINES = 8,
    MOST_MARKERS = 256,
};

/* A few lines of text under a heading. Of the lines that do not fit, only the number is kept. */
typedef struct Panel {
    const char *heading; /* NULL if the game has no use for this panel */
    struct {
        Color color;
        char text[112];
    } lines[PANEL_LINES];
    long count;
} Panel;

/* The steps of a frame, in order. Each but the last has a panel of what happened in it. */
typedef enum Step {
    STEP_INPUT,
    STEP_UPDATE,
    STEP_FINAL_UPDATE,
    STEP_COLLISION,
    STEP_RENDER,
    STEP_EVENTS,
    STEP_END,
} Step;

/* The panels at the side. */
enum {
    PANEL_CONTACTS,
    PANEL_QUEUE,
    PANEL_DEAD,
    PANEL_COUNT,
};

/* What the game can be told to run to, and pause at. */
typedef enum Breakpoint {
    BREAK_NEVER,
    BREAK_ON_ENTER,
    BREAK_ON_EXIT,
    BREAK_ON_DELETE,
} Breakpoint;

/* A box and a word, drawn over the game's picture. */
typedef struct Marker {
    Rect rect;
    Color color;
    char label[24];
    bool ghost; /* shows faintly what was there a frame ago */
} Marker;

struct Inspector {
    InspectorDesc game;
    char **arguments;
    Options options;
    Replay replay;
    Output record, trace, digest;

    Window *window;
    Keyboard keyboard; /* the game's */
    GameClock clock;
    long frame;    /* the number that goes on a trace line */
    long finished; /* how many frames have ended */
    long last_frame;

    /* The controls. */
    bool open;
    bool paused;
    bool stepping; /* paused, but for one frame */
    bool slow;
    bool interactive; /* somebody is watching, so a replay should not race */
    Breakpoint breakpoint;
    uint32_t selected_id; /* of the object whose fields are shown, or 0 */

    /* What watch.c saw of the latest frame. */
    Step step;
    Panel steps[STEP_END];
    Panel panels[PANEL_COUNT];
    Marker markers[MOST_MARKERS];
    int marker_count;
    CollisionMatrix matrix;
    size_t events_seen;

    Canvas *overlay;
    Canvas *last_picture;
};

static inline bool escape_quits(const Inspector *inspector)
{
    return inspector->game.chapter != 0;
}

static inline Point camera_of(const Inspector *inspector)
{
    return inspector->game.camera != NULL ? pixel_at(*inspector->game.camera) : (Point){0, 0};
}

/* watch.c */
void watch_start(Inspector *inspector, const InspectorDesc *desc);
void watch_trace(Inspector *inspector, bool on);
void watch_step(Inspector *inspector, Step beginning);

/* input.c. The first acts on the inspector's keys, and returns false if the user quit during a
 * pause. The second gives the game its keys, from the replay or the window, and records them. */
bool input_wait_while_paused(Inspector *inspector);
void input_deliver(Inspector *inspector);

/* selection.c. The second lists the selected object's fields, and returns its box on the screen. */
void selection_click(Inspector *inspector, Point on_screen);
Rect selection_describe(const Inspector *inspector, Panel *panel);

/* overlay.c */
PRINTF_LIKE(3) void panel_add(Panel *panel, Color color, const char *format, ...);
void overlay_begin_frame(Inspector *inspector);
void overlay_show(Inspector *inspector);
void overlay_free(Inspector *inspector);

/* From a point of what the window shows, which may be the overlay, to the game's own picture. */
Point overlay_to_game(const Inspector *inspector, Point point);

/* process_win32.c. The words of the command line after the program's name, followed by NULL. The
 * caller frees each of them, and the array. */
char **process_arguments(int *count);

/* Makes the program fail as it exits, if it has not deleted every GDI object that it made. */
void process_check_gdi_at_exit(void);
