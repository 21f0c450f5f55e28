/* The inspector's own keys, and the game's. Live keys and replayed keys both become KeyChanges,
 * and reach the game the same way. That is why a recording repeats the game exactly. */
#include "state.h"

static void run_to(Inspector *inspector, Breakpoint breakpoint)
{
    inspector->open = true;
    inspector->paused = false;
    inspector->breakpoint = breakpoint;
}

/* Pausing plays one more frame first, because nothing was looking at the last one. */
static void step(Inspector *inspector)
{
    run_to(inspector, BREAK_NEVER);
    inspector->paused = true;
    inspector->stepping = true;
}

static void act_on(Inspector *inspector, Key key)
{
    if (key == KEY_F1) {
        bool was_open = inspector->open;
        run_to(inspector, BREAK_NEVER);
        inspector->open = !was_open;
        inspector->slow = false;
    } else if (key == KEY_F2 && inspector->paused) {
        run_to(inspector, BREAK_NEVER);
    } else if (key == KEY_F2 || key == KEY_F3) {
        step(inspector);
    } else if (key == KEY_F4) {
        inspector->open = true;
        inspector->slow = !inspector->slow;
    } else if ((key == KEY_F5 || key == KEY_F6) && inspector->game.contacts != NULL) {
        run_to(inspector, key == KEY_F5 ? BREAK_ON_ENTER : BREAK_ON_EXIT);
    } else if (key == KEY_F7 && inspector->game.graveyard != NULL) {
        run_to(inspector, BREAK_ON_DELETE);
    }
}

/* In a pause or a replay, a real click only selects. Otherwise input_deliver() gets it. */
static bool read_click(Inspector *inspector)
{
    Keyboard *real = window_keyboard(inspector->window);
    bool is_ours = inspector->paused || inspector->options.replay != NULL;
    if (!is_ours || !keyboard_take_press(real, KEY_MOUSE_LEFT) || !inspector->open) {
        return false;
    }
    selection_click(inspector, overlay_to_game(inspector, real->mouse.position));
    return true;
}

/* Returns true if any of the inspector's keys was pressed. */
static bool read_keys(Inspector *inspector)
{
    bool any = false;
    for (Key key = KEY_F1; key < KEY_COUNT; key++) {
        if (keyboard_take_press(window_keyboard(inspector->window), key)) {
            act_on(inspector, key);
            inspector->interactive = any = true;
        }
    }
    return read_click(inspector) || any;
}

bool input_wait_while_paused(Inspector *inspector)
{
    inspector->stepping = false;
    bool changed = read_keys(inspector);
    while (inspector->paused && !inspector->stepping) {
        game_clock_stop(&inspector->clock);
        if (changed) {
            overlay_show(inspector);
        }
        window_wait_for_message(inspector->window);
        if (!window_pump_messages(inspector->window) ||
            keyboard_take_press(window_keyboard(inspector->window), KEY_ESCAPE)) {
            return false;
        }
        changed = read_keys(inspector);
    }
    return true;
}

static KeyChange change_since_last_frame(Keyboard *real, const Keyboard *game, Key key)
{
    bool pressed = keyboard_take_press(real, key);
    if (game->down[key]) {
        return (KeyChange){.down = pressed, .up = pressed || !real->down[key]};
    }
    return (KeyChange){.down = pressed || real->down[key], .up = pressed && !real->down[key]};
}

static void move_key(Inspector *inspector, Key key, bool down)
{
    if (down) {
        keyboard_press(&inspector->keyboard, key);
    } else {
        keyboard_release(&inspector->keyboard, key);
    }
    const char *direction = down ? "down" : "up";
    output_print(&inspector->record, "%ld %s %s\n", inspector->frame, direction, key_name(key));
    panel_add(&inspector->steps[STEP_INPUT], INK, "%s %s", direction, key_name(key));
}

static Mouse take_real_mouse(Inspector *inspector)
{
    Mouse mouse = keyboard_take_mouse(window_keyboard(inspector->window));
    mouse.position = overlay_to_game(inspector, mouse.position);
    return mouse;
}

static void move_mouse(Inspector *inspector, Mouse mouse)
{
    Point before = inspector->keyboard.mouse.position;
    Point at = mouse.position;
    inspector->keyboard.mouse = mouse;
    if (at.x != before.x || at.y != before.y) {
        output_print(&inspector->record, "%ld mouse %d %d\n", inspector->frame, at.x, at.y);
        panel_add(&inspector->steps[STEP_INPUT], INK, "mouse %d %d", at.x, at.y);
    }
    if (mouse.wheel != 0) {
        output_print(&inspector->record, "%ld wheel %d\n", inspector->frame, mouse.wheel);
        panel_add(&inspector->steps[STEP_INPUT], INK, "wheel %d", mouse.wheel);
    }
    if (mouse.cancelled) {
        output_print(&inspector->record, "%ld cancel\n", inspector->frame);
        panel_add(&inspector->steps[STEP_INPUT], INK, "cancel");
    }
}

void input_deliver(Inspector *inspector)
{
    Keyboard *real = window_keyboard(inspector->window);
    bool replaying = inspector->options.replay != NULL;
    KeyChange changes[KEY_COUNT] = {0};
    replay_play(&inspector->replay, inspector->frame, changes);
    move_mouse(inspector, replaying ? inspector->replay.mouse : take_real_mouse(inspector));

    for (Key key = 0; key <= KEY_F1; key++) {
        if (!replaying && key != KEY_F1) {
            changes[key] = change_since_last_frame(real, &inspector->keyboard, key);
        }
        /* When a key both goes down and comes up, it ends where it began. */
        bool was_down = inspector->keyboard.down[key];
        if (was_down ? changes[key].up : changes[key].down) {
            move_key(inspector, key, !was_down);
        }
        if (changes[key].up && changes[key].down) {
            move_key(inspector, key, was_down);
        }
    }
    if (inspector->open && changes[KEY_MOUSE_LEFT].down) {
        selection_click(inspector, inspector->keyboard.mouse.position);
    }
    if (keyboard_take_press(&inspector->keyboard, KEY_F1)) {
        inspector->open = !inspector->open;
    }
    if ((changes[KEY_ESCAPE].down && escape_quits(inspector)) ||
        keyboard_take_press(real, KEY_ESCAPE)) {
        inspector->last_frame = inspector->frame;
    }
}
