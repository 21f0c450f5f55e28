/* What this chapter writes on the screen. The game does not depend on any of it. */
#include "stage.h"

#include <game/debug_view.h>

#include <stdio.h>
#include <string.h>

/* Stays would flood the log. If this pair's line for the last frame says Stay, it is redated. */
static bool extend_stay(Log *log, const char *text)
{
    for (int i = 0; i < log->count; i++) {
        LogLine *line = &log->lines[i];
        if (line->frame == log->frame - 1 && strcmp(line->text, text) == 0) {
            line->frame = log->frame;
            return true;
        }
    }
    return false;
}

static void log_contacts(Log *log, const ContactList *changes)
{
    static const char *const names[] = {"Enter", "Stay", "Exit"};
    static const Color colors[] = {INK_GREEN, INK, INK_AMBER};
    log->frame++;
    for (size_t i = 0; i < changes->count; i++) {
        const Contact *contact = &changes->items[i];
        char text[sizeof log->lines[0].text];
        snprintf(text, sizeof text, "%s  %.80s", names[contact->state],
                 pair_label(contact->lower, contact->higher).text);
        if (contact->state != CONTACT_STAY || !extend_stay(log, text)) {
            log_add(log, colors[contact->state], "%s", text);
        }
    }
}

void panels_render(Stage *stage, Canvas *canvas)
{
    log_contacts(&stage->log, &stage->contacts.changes);
    log_render(&stage->log, canvas, HUD_LEFT, "Contacts");
    if (stage->scene.groups[GROUP_DEFAULT].count > 0) {
        canvas_print(canvas, (Point){SCREEN_WIDTH - 40, 620},
                     (TextStyle){INK, FONT_HEADING, ALIGN_RIGHT}, "score: %d", stage->score);
    }
}

void help_render(const Stage *stage, Canvas *canvas)
{
    hud_bar(
        canvas,
        matrix_is_on(&stage->matrix, GROUP_PLAYER, GROUP_MONSTER)
            ? "A missile overlaps a monster for many frames, but gets only one Enter, so it does "
              "damage once."
            : "The pair of player and monster is off. Any contact between them ended with an Exit.",
        (const KeyHelp[]){{"W A S D", "move"},
                          {"Space", "fire"},
                          {"1", "player with monster, on or off"},
                          {"G", "coins"},
                          {0}});
}
