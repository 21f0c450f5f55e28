/* Panels, buttons and labels. A scene makes them in its enter hook, and the engine does the rest:
 *
 *     static void play(Engine *engine, Widget *button) { engine_change_scene(engine, &level); }
 *     ...
 *     ui_button(engine, NULL, (Rect){540, 400, 740, 450}, "Play", play);
 *
 * They work in a pause too, and are freed when the scene ends. The input that they use is taken out
 * of `engine->keys` before the game's update, so a click on a panel never reaches the world. */
#pragma once

#include <workbook/widget.h>

/* Each adds a widget on top of its parent's other children. With a NULL parent, `rect` is on the
 * screen. The text is copied, and may be NULL. */
Widget *ui_panel(Engine *engine, Widget *parent, Rect rect, const char *title);
Widget *ui_label(Engine *engine, Widget *parent, Rect rect, const char *text);
Widget *ui_button(Engine *engine, Widget *parent, Rect rect, const char *text,
                  WidgetCallback *on_click);

/* Removes a widget and its descendants. They are freed in the next frame, so a button may remove
 * its own panel. To bring a panel back later, set its `hidden` instead. */
void ui_remove(Engine *engine, Widget *widget);

/* Gives a button the keyboard focus; NULL gives the keyboard back to the game. While the button is
 * usable, Enter clicks it, and Up, Down and Tab move the focus among its parent's buttons. */
void ui_focus(Engine *engine, Widget *button);
Widget *ui_focused(const Engine *engine);

/* The widget that has captured the mouse, or else the one under the cursor. It is NULL while the
 * game gets the mouse: when the cursor is outside every widget, or in a drag that began there. */
Widget *ui_mouse_owner(const Engine *engine);

typedef struct UiTheme {
    Color panel, edge, text, disabled_text;
    Color button, hovered, pressed;
    Color accent; /* for the focus, and for a selected button */
    Font font, title_font;
} UiTheme;

/* This scene's colours and fonts, to read or change. */
UiTheme *ui_theme(Engine *engine);
