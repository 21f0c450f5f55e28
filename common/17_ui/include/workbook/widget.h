/* A widget is one part of a user interface: a panel, a button or a label. Widgets form a tree. */
#pragma once

#include <workbook/engine.h>

typedef struct Widget Widget;
typedef void WidgetCallback(Engine *engine, Widget *widget);

typedef enum WidgetKind {
    WIDGET_ROOT, /* the top of the tree: as large as the screen, and never drawn */
    WIDGET_PANEL,
    WIDGET_BUTTON,
    WIDGET_LABEL,
} WidgetKind;

struct Widget {
    /* The game may change these at any time. */
    Rect rect;      /* measured from its parent's top left corner, so it moves with its parent */
    bool hidden;    /* it and its children are not drawn, and the mouse passes through them */
    bool disabled;  /* it cannot be clicked, but it still covers what is behind it */
    bool selected;  /* it is drawn as switched on, like the current tool of an editor */
    bool draggable; /* the mouse can move it around inside its parent */
    int value;      /* for the game: it tells apart buttons that share one callback */
    WidgetCallback *on_click;
    /* Optional: draws something more on it, such as an icon. `rect` is on the screen. */
    void (*on_draw)(Engine *engine, const Widget *widget, Canvas *canvas, Rect rect);

    /* Only the library uses these. */
    WidgetKind kind;
    char *text;
    Widget *parent;
    Widget **children; /* in drawing order: all are on top of the parent, and the last is topmost */
    size_t child_count, child_capacity;
    Handle handle;
    struct LookCache *cache; /* a button as it was last drawn, or NULL */
};

/* Where the widget is on the screen: its `rect`, moved by the corners of all its ancestors. */
Rect widget_screen_rect(const Widget *widget);

/* The hit test: which of `widget` and its descendants is seen at `point`? NULL if none is.
 * Like the widget's own `rect`, `point` is measured from its parent's top left corner.
 * A child may stick out of its parent. A hidden widget hides all its descendants too. */
Widget *widget_pick(Widget *widget, Point point);

/* False for NULL, and if the widget or any of its ancestors is hidden or disabled. */
bool widget_is_usable(const Widget *widget);

/* Makes it the last of its parent's children, so that it is drawn on top of the others. */
void widget_raise(Widget *widget);

/* Moves its top left corner to `corner`, or as near as it can go without leaving its parent. */
void widget_move_to(Widget *widget, Point corner);

/* The widget keeps a copy of the text, of at most 255 bytes. */
PRINTF_LIKE(2) void widget_set_text(Widget *widget, const char *format, ...);
