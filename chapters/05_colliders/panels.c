/* What this chapter writes on the screen. The game does not depend on any of it. */
#include "stage.h"

#include <workbook/collider.h>

void panels_render(Stage *stage, Canvas *canvas)
{
    const Object *player = stage->scene.groups[GROUP_PLAYER].items[0];
    Point at = hud_panel(canvas, HUD_LEFT, "The player's colliders");
    canvas_print(canvas, at, (TextStyle){.color = INK}, "position (%.0f, %.0f)", player->position.x,
                 player->position.y);
    for (const Collider *c = collider_first(player); c != NULL; c = collider_next(c)) {
        at.y += HUD_LINE + 6;
        canvas_print(canvas, at, (TextStyle){.color = c->enabled ? INK_GREEN : INK_FAINT},
                     "id %lu: offset (%.0f, %.0f), centre (%.0f, %.0f)", (unsigned long)c->id,
                     c->offset.x, c->offset.y, c->center.x, c->center.y);
    }
}

void help_render(const Stage *stage, Canvas *canvas)
{
    hud_bar(canvas,
            keys_held(&stage->keys, KEY_F)
                ? "With no final update, the colliders stay where their owners were."
                : "Each green box is a collider. The final update makes it follow its owner.",
            (const KeyHelp[]){{"W A S D", "move"},
                              {"Space", "fire"},
                              {"F", "hold to skip the final update"},
                              {"C", "copy the player's collider"},
                              {"G", "hold for the shield"},
                              {0}});
}
