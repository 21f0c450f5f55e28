/* A clip is one animation, such as a run: a list of frames, each shown for some time.
 * It never changes, so any number of objects can share it. */
#pragma once

#include <workbook/clock.h>
#include <workbook/sprite.h>

#include <stdbool.h>

typedef struct ClipFrame {
    Rect part;            /* of the sheet */
    Vec2 offset;          /* from the object's position to the centre of the frame */
    Nanoseconds duration; /* more than 0 */
    Sprite *sprite;       /* the pixels of `part` */
    int line;             /* in the clip file, for messages */
} ClipFrame;

typedef struct Clip {
    char *name;
    char *file_name; /* as clip_get() was given it */
    bool loops;
    ClipFrame *frames;
    int frame_count; /* at least 1 */
} Clip;

/* The time that it takes to play every frame once. */
Nanoseconds clip_length(const Clip *clip);

/* The index of the frame to show, when the clip began `elapsed` ago. `elapsed` is 0 or more,
 * and may be days. At the moment when one frame's duration is over, the next frame is shown.
 * After its last frame, a clip that loops begins again, and any other stays on that frame. */
int clip_frame_at(const Clip *clip, Nanoseconds elapsed);
