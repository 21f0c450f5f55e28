/* The game's window, and the back buffer that the game draws on. */
#pragma once

#include <workbook/canvas.h>
#include <workbook/keyboard.h>

#include <stdbool.h>

/* The usual size of the back buffer. A window of another size shows the picture scaled. */
enum {
    SCREEN_WIDTH = 1280,
    SCREEN_HEIGHT = 768,
};

typedef struct Window Window;

/* Whoever opens a window closes it. That also frees its canvases and its keyboard. */
Window *window_open(const char *title);
void window_close(Window *window);

/* The same with a back buffer of another size, from 1 to 16,384 pixels a side. */
Window *window_open_sized(const char *title, Size size);
void window_set_full_screen(Window *window, bool on);

/* Handles the waiting messages, and returns false once the user has closed the window.
 * While the window is minimised it does not return, and the game uses no processor time. */
bool window_pump_messages(Window *window);

/* Sleeps until there is a message to pump. */
void window_wait_for_message(Window *window);

Keyboard *window_keyboard(Window *window);

/* The back buffer. Nobody sees what is drawn here until window_present(). */
Canvas *window_canvas(Window *window);
void window_present(Window *window);

/* The window's own surface, where each drawing call is visible at once. It has no pixels to
 * read. Ask for it again each frame, in case the window has been resized. */
Canvas *window_surface(Window *window);

/* Makes window_present() show another canvas, of any size; NULL for the back buffer. */
void window_show_instead(Window *window, const Canvas *picture);

/* While `skip` is true, window_present() does nothing. A replay uses this to run faster. */
void window_skip_presenting(Window *window, bool skip);

/* Puts `status` after the title in the title bar, unless it has been hidden. */
void window_set_status(Window *window, const char *status);
void window_hide_status(Window *window);
