/* What this chapter writes on the screen. The game does not depend on any of it. */
#include "stage.h"

void panels_render(Stage *stage, Canvas *canvas)
{
    Point at = hud_panel(canvas, HUD_LEFT, "The scene's groups, in drawing order");
    for (Group group = 0; group < GROUPS_IN_USE; group++) {
        canvas_print(canvas, at, (TextStyle){.color = INK}, "%d   %s", (int)group,
                     group_name(group));
        canvas_print(canvas, (Point){at.x + 240, at.y},
                     (TextStyle){INK_BLUE, FONT_BOLD, ALIGN_RIGHT}, "%zu",
                     stage->scene.groups[group].count);
        at.y += HUD_LINE + 6;
    }
}

void help_render(const Stage *stage, Canvas *canvas)
{
    (void)stage;
    hud_bar(canvas,
            "One loop updates every object. Nothing collides yet, and no missile is ever removed.",
            (const KeyHelp[]){{"W A S D", "move"}, {"Space", "fire"}, {0}});
}
