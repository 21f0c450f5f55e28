/* What this chapter writes on the screen. The game does not depend on any of it. */
#include "stage.h"

#include <game/debug_view.h>

void panels_render(Stage *stage, Canvas *canvas)
{
    log_render(&stage->log, canvas, HUD_LEFT, "Scene changes");
    matrix_render_panel(&stage->world.matrix, canvas, HUD_RIGHT);
}

void help_render(const Stage *stage, Canvas *canvas)
{
    const char *order = stage->exercise_frame ? "use our order" : "use your order";
    if (stage->world.script == &tool_scene) {
        hud_bar(canvas,
                "The Tool scene has its own objects and collision pairs. Nothing of the Start "
                "scene is left.",
                (const KeyHelp[]){{"W A S D", "move the brush"},
                                  {"Enter", "go to the Start scene"},
                                  {"G", "door"},
                                  {"O", order},
                                  {0}});
    } else {
        hud_bar(canvas,
                "The Start scene. Leave it in the middle of a fight: every contact ends, and every "
                "object is freed.",
                (const KeyHelp[]){{"W A S D", "move"},
                                  {"Space", "fire"},
                                  {"H", "seeker"},
                                  {"Enter", "go to the Tool scene"},
                                  {"G", "door"},
                                  {"O", order},
                                  {0}});
    }
}
