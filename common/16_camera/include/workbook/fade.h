/* Fading to black and back. Fades wait in a queue, so "out, then in" is two calls. */
#pragma once

#include <workbook/canvas.h>

enum {
    FADE_QUEUE_LENGTH = 8
};

typedef struct Fade {
    float darkness; /* at its end */
    float seconds;
} Fade;

/* All zero is a clear view, with nothing in the queue. */
typedef struct FadeQueue {
    float darkness; /* from 0, clear, to 1, black; it stays where the last fade left it */
    Fade items[FADE_QUEUE_LENGTH];
    int count;
} FadeQueue;

/* A fade of 0 seconds is over in the next step. If the queue already ends at this darkness, the
 * fade is ignored, so this can be called in every update. */
void fade_add(FadeQueue *queue, Fade fade);
void fade_step(FadeQueue *queue, float dt);

/* Darkens all that has been drawn on the canvas. */
void fade_render(const FadeQueue *queue, Canvas *canvas);
