/* Who gets the mouse and the keys in this frame: a widget, or the game? */
#include "ui_state.h"

#include <workbook/mouse_capture.h>

static void click(Engine *engine, Widget *widget)
{
    if (widget_is_usable(widget) && widget->on_click != NULL) {
        widget->on_click(engine, widget);
    }
}

/* The widget under the cursor, or NULL over the world. */
static Widget *pick(Ui *ui, Point cursor)
{
    Widget *found = widget_pick(&ui->root, cursor);
    while (found != NULL && found->kind == WIDGET_LABEL) {
        found = found->parent; /* a label is only words on its parent */
    }
    return found != &ui->root ? found : NULL;
}

static void press(Engine *engine, Ui *ui, Widget *widget)
{
    Rect rect = widget_screen_rect(widget);
    Point cursor = engine->keys.mouse.position;
    ui->grip = (Point){cursor.x - rect.left, cursor.y - rect.top};

    /* A click does not take the keyboard from the game. It only moves the focus within a menu. */
    Widget *focused = ui_focused(engine);
    if (focused != NULL && focused->parent == widget->parent && widget->kind == WIDGET_BUTTON &&
        widget_is_usable(widget)) {
        ui->focused = widget->handle;
    }
    while (widget->parent != &ui->root) {
        widget = widget->parent;
    }
    /* A disabled panel could cover the question that the player must answer first. */
    if (widget->kind == WIDGET_PANEL && !widget->disabled) {
        widget_raise(widget);
    }
}

static void drag(const Ui *ui, Widget *widget, Point cursor)
{
    Rect parent = widget_screen_rect(widget->parent);
    widget_move_to(
        widget, (Point){cursor.x - ui->grip.x - parent.left, cursor.y - ui->grip.y - parent.top});
}

static ButtonEvent left_button_event(const Keys *keys)
{
    if (keys->mouse.cancelled) {
        return BUTTON_CANCELLED;
    }
    if (keys_tapped(keys, KEY_MOUSE_LEFT)) {
        return BUTTON_PRESSED;
    }
    return keys_held(keys, KEY_MOUSE_LEFT) ? BUTTON_NOTHING : BUTTON_RELEASED;
}

static void apply(Engine *engine, Ui *ui, ButtonEvent event)
{
    Capture capture = mouse_capture(ui_find(ui, ui->holder), ui_find(ui, ui->hovered), event);
    ui->holder = ui_handle_of(capture.holder);
    if (event == BUTTON_PRESSED && capture.holder != NULL) {
        press(engine, ui, capture.holder);
    }
    click(engine, capture.clicked);
}

/* True while a button that went down over the world is still down, and as it comes up. */
static bool game_is_dragging(const Ui *ui, const Keys *keys)
{
    for (Key key = KEY_MOUSE_LEFT; key <= KEY_MOUSE_MIDDLE; key++) {
        if (keys->states[key] != KEY_STATE_NONE && !keys_tapped(keys, key) && !ui->owns[key]) {
            return true;
        }
    }
    return false;
}

static void take_mouse(Engine *engine, Ui *ui)
{
    Keys *keys = &engine->keys;
    ButtonEvent event = left_button_event(keys);
    if (event == BUTTON_PRESSED && ui_find(ui, ui->holder) != NULL) {
        apply(engine, ui, BUTTON_RELEASED); /* two taps in a row: the first ended in between */
    }
    Widget *holder = ui_find(ui, ui->holder);
    if (widget_is_usable(holder) && holder->draggable && event != BUTTON_CANCELLED) {
        drag(ui, holder, keys->mouse.position);
    }
    bool is_games = holder == NULL && game_is_dragging(ui, keys);
    ui->hovered = ui_handle_of(is_games ? NULL : pick(ui, keys->mouse.position));

    bool is_ours = ui_mouse_owner(engine) != NULL;
    for (Key key = KEY_MOUSE_LEFT; key <= KEY_MOUSE_MIDDLE; key++) {
        if (keys_tapped(keys, key)) {
            ui->owns[key] = is_ours;
        }
    }
    if (is_ours) {
        keys->mouse.wheel = 0;
    }
    if (event != BUTTON_RELEASED || holder != NULL) {
        apply(engine, ui, event);
    }
}

/* The next usable button of the same parent, in a circle. `step` is 1 or -1. */
static Widget *next_button(const Widget *from, int step)
{
    Widget **siblings = from->parent->children;
    int count = (int)from->parent->child_count;
    int i = 0;
    while (siblings[i] != from) {
        i++;
    }
    do {
        i = (i + step + count) % count;
    } while (siblings[i] != from &&
             (siblings[i]->kind != WIDGET_BUTTON || !widget_is_usable(siblings[i])));
    return siblings[i];
}

static void take_key(Engine *engine, Ui *ui, Key key)
{
    if (!keys_tapped(&engine->keys, key)) {
        return;
    }
    Widget *focused = ui_focused(engine);
    ui->owns[key] = focused != NULL;
    if (focused != NULL && key == KEY_ENTER) {
        click(engine, focused);
    } else if (focused != NULL) {
        bool back = key == KEY_UP || (key == KEY_TAB && keys_held(&engine->keys, KEY_SHIFT));
        ui->focused = next_button(focused, back ? -1 : 1)->handle;
    }
}

/* If the UI took a press, the game sees none of it: not the tap, the hold or the release. */
static void consume(Ui *ui, Keys *keys)
{
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (ui->owns[key]) {
            ui->owns[key] = keys_held(keys, key);
            keys->states[key] = KEY_STATE_NONE;
        }
    }
}

void ui_take_input(Engine *engine)
{
    Ui *ui = (Ui *)engine->ui;
    take_mouse(engine, ui);
    take_key(engine, ui, KEY_UP);
    take_key(engine, ui, KEY_DOWN);
    take_key(engine, ui, KEY_TAB);
    take_key(engine, ui, KEY_ENTER);
    consume(ui, &engine->keys);
}
