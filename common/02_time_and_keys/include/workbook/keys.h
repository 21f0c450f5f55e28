/* The keys as the game sees them: read once a frame, so that every object gets the same answer. */
#pragma once

#include <workbook/keyboard.h>

#include <stdbool.h>

typedef enum KeyState {
    KEY_STATE_NONE, /* up, and was up */
    KEY_STATE_TAP,  /* went down since the last frame */
    KEY_STATE_HOLD, /* still down */
    KEY_STATE_AWAY, /* came up since the last frame */
} KeyState;

/* All zero is every key up. */
typedef struct Keys {
    KeyState states[KEY_COUNT];
    Mouse mouse;
} Keys;

/* A key's state in this frame, given its state in the last one. `pressed` says that it went down
 * in between, which always makes a tap, even if it is up again already or was down before.
 * `down` says where it is now. */
KeyState key_state_next(KeyState before, bool pressed, bool down);

/* Call once a frame. */
void keys_update(Keys *keys, Keyboard *keyboard);

/* True for one frame each time that the key is pressed. */
bool keys_tapped(const Keys *keys, Key key);

/* True from the tap until the key comes up. */
bool keys_held(const Keys *keys, Key key);

/* -1 while only `less` is held, 1 while only `more` is, and otherwise 0. */
float keys_axis(const Keys *keys, Key less, Key more);
