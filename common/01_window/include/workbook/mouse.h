/* The mouse. Its buttons are keys, and are in keyboard.h. */
#pragma once

#include <workbook/rect.h>

typedef struct Mouse {
    Point position; /* in the game's picture, whatever the window's size; it can be outside it */
    int wheel;      /* notches turned since the last frame; away from the user is positive */
    bool cancelled; /* a held button was released by Alt+Tab or the like: that is not a click */
} Mouse;

enum {
    MOUSE_FARTHEST = 99999 /* no coordinate is farther from 0 */
};

/* The pixel of `picture` that is under `cursor`, when the picture is scaled to fill `viewport`. */
Point mouse_to_picture(Point cursor, Rect viewport, Size picture);
