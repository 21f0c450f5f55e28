/* What this chapter writes on the screen. The game does not depend on any of it. */
#include "stage.h"

#include <game/debug_view.h>

static void log_life(Object *object, void *log)
{
    if (object->life == LIFE_DOOMED) {
        log_add(log, INK_AMBER, "%s is doomed, but drawn", object_label(object).text);
    } else if (object->life == LIFE_DEAD) {
        log_add(log, INK_RED, "%s is dead, but readable", object_label(object).text);
    }
}

void panels_render(Stage *stage, Canvas *canvas)
{
    stage->log.frame++;
    scene_for_each(&stage->scene, log_life, &stage->log);
    log_render(&stage->log, canvas, HUD_LEFT, "Objects being deleted");
}

void help_render(const Stage *stage, Canvas *canvas)
{
    (void)stage;
    hud_bar(canvas,
            "Five hits kill a monster. Launch a seeker and kill its target first: the target "
            "becomes NULL.",
            (const KeyHelp[]){{"W A S D", "move"},
                              {"Space", "fire"},
                              {"H", "launch a homing seeker"},
                              {"G", "lock on"},
                              {0}});
}
