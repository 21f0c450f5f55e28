#pragma once

#include <workbook/canvas_win32.h>
#include <workbook/window.h>

struct Window {
    HWND handle;
    char *title;
    bool closed;
    bool status_hidden;
    bool full_screen;
    bool skips_presenting;
    WINDOWPLACEMENT placement; /* where it goes back to after full screen */
    Keyboard keyboard;
    bool held[KEY_COUNT][2]; /* a Key may be two real keys: left and right Ctrl, say */
    bool button_changed;     /* a mouse button went down or up in this frame */
    int wheel_part;          /* of a notch */
    Canvas *back_buffer;
    const Canvas *shown; /* what window_present() copies */
    Canvas *strip;       /* a part of it, scaled to fit the window */
    Canvas surface;      /* the window's own device context */
};

/* Applies a WM_KEYDOWN or WM_KEYUP message to the window's keyboard. */
void window_take_key(Window *window, bool down, WPARAM virtual_key, LPARAM details);

/* The same for the mouse's messages. It ignores all others. */
void window_take_mouse(Window *window, UINT message, WPARAM wparam, LPARAM lparam);

/* The part of the window's inside that the picture fills. */
Rect window_viewport(const Window *window);

/* Sizes and centres the window so that its inside is `inside`, or as near as the desktop allows. */
void window_place(Window *window, Size inside);
