/* A finite state machine: an object is in one state at a time, and each state has its own code.
 *
 *     typedef struct Guard { Object object; StateMachine machine; } Guard;
 *     static const State patrol = {.name = "patrol", .update = patrol_update};
 *
 *     machine_request(&guard->machine, &patrol);     after spawning it, or at any other time
 *     machine_update(&guard->machine, self, tick);   in its update */
#pragma once

#include <workbook/object.h>

/* Many objects can share one state, so make it static. Any of the functions may be NULL. */
typedef struct State {
    const char *name;
    void (*enter)(Object *self);
    void (*update)(Object *self, const Tick *tick);
    void (*exit)(Object *self);
} State;

/* All zero is a machine that has no state yet. */
typedef struct StateMachine {
    const State *current;   /* NULL until the first change */
    const State *requested; /* NULL if no change is waiting */
    float seconds;          /* how long it has been in the current state */
} StateMachine;

/* Asks for a change of state, and calls nothing. A later request replaces an earlier one. */
void machine_request(StateMachine *machine, const State *state);

/* First it reads the waiting request, if any, and clears it. If that is for a different state, it
 * calls the old state's exit, makes the new state current with `seconds` at 0, and calls its enter.
 * Then it adds the tick's dt to `seconds`, and calls the current state's update.
 *
 * A request from any of those three functions waits for the next call. So every state that is
 * entered is also updated and drawn at least once. With no state at all, nothing happens. */
void machine_update(StateMachine *machine, Object *self, const Tick *tick);
