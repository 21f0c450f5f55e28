/* What this chapter writes on the screen. The game does not depend on any of it. */
#include "stage.h"

#include <game/debug_view.h>
#include <workbook/pixel.h>

static void explain(Canvas *canvas, const char *cause, const char *effect)
{
    Point at = hud_panel(canvas, (Rect){470, 530, SCREEN_WIDTH - 20, HUD_BAR_TOP - 20},
                         "Paused where it went wrong");
    canvas_print(canvas, at, (TextStyle){.color = INK_RED}, "%s", cause);
    canvas_print(canvas, (Point){at.x, at.y + HUD_LINE}, (TextStyle){.color = INK_RED}, "%s",
                 effect);
    hud_key(canvas, (Point){at.x, at.y + 2 * HUD_LINE + 16}, (KeyHelp){"Enter", "go on"});
}

void panels_render(Stage *stage, Canvas *canvas)
{
    for (size_t i = 0; i < stage->events.count; i++) {
        log_add(&stage->log, INK_BLUE, "%s", event_label(&stage->events.queue[i]).text);
    }
    log_render(&stage->log, canvas, HUD_LEFT, "The queue, while rendering");
}

void help_render(const Stage *stage, Canvas *canvas)
{
    hud_bar(canvas,
            "With Space, a new missile waits in the queue until the frame ends, so both lookouts "
            "count the same.",
            (const KeyHelp[]){{"W A S D", "move"},
                              {"Space", "fire"},
                              {"1", "wrong: create at once"},
                              {"2", "wrong: create before rendering"},
                              {"G", "splitter"},
                              {0}});

    if (stage->mistake == MISTAKE_CREATE_AT_ONCE) {
        explain(canvas, "The missile joined the scene in the middle of the update.",
                "One lookout has seen it and the other has not, in the same frame.");
    } else if (stage->mistake == MISTAKE_CREATE_BEFORE_RENDERING) {
        const ObjectList *shots = &stage->scene.groups[GROUP_PLAYER_SHOT];
        if (shots->count > 0) {
            Point newest = pixel_at(shots->items[shots->count - 1]->position);
            canvas_line(canvas, (Point){10, 10}, newest, INK_RED);
        }
        explain(
            canvas, "The missile joined the scene after the final update, but before rendering.",
            "It is drawn with its collider still at (0, 0): follow the red line to the corner.");
    }
}
