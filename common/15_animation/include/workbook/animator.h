/* An animator is the component that plays clips for an object of an Engine:
 *
 *     animator_play(self, "art/ranger.clips", "run");        in its update
 *     .render = animator_render                              in its type
 *
 * It runs on the game's time, so it follows the pause and slow motion. */
#pragma once

#include <workbook/clip_file.h>
#include <workbook/component.h>
#include <workbook/draw.h>
#include <workbook/playhead.h>

typedef struct Animator {
    Component component;
    Playhead playhead;
    Transform transform; /* the game changes this whenever it likes */
} Animator;

/* The object's animator. It gets one when this is first called. */
Animator *animator_of(Object *object);

/* Plays the clip called `name` in the clip file `file_name`. If that is the object's clip already,
 * animator_play() lets it go on, and animator_restart() begins it again. */
Animator *animator_play(Object *object, const char *file_name, const char *name);
Animator *animator_restart(Object *object, const char *file_name, const char *name);

/* As playhead_finished() and playhead_loops(). */
bool animator_finished(const Object *object);
int64_t animator_loops(const Object *object);

/* The index of the frame that is shown now, or -1 if no clip has been played. */
int animator_frame(const Object *object);

/* Draws that frame at the object's position. */
void animator_render(const Object *object, Canvas *canvas);
