/* "Do this in two seconds", on game time. A timer ends when the object that owns it dies. */
#pragma once

#include <workbook/alarm_heap.h>
#include <workbook/handles.h>

/* It may do whatever an update may, such as starting and cancelling timers. */
typedef void TimerAction(Object *owner);

/* Safe to keep, like any handle. All zero is a timer that is not running. */
typedef struct Timer {
    Handle handle;
} Timer;

/* To begin: Timers timers = {.owners = &the_objects_handle_table}; */
typedef struct Timers {
    HandleTable *owners;
    HandleTable running;
    AlarmHeap alarms;
    Nanoseconds now;
    uint64_t alarms_set;
    size_t sweep_at; /* how many alarms there may be before the useless ones are thrown out */
} Timers;

/* Calls `action` once, `seconds` from now, unless `owner` is dead by then. With a NULL action it
 * is a plain countdown, for timer_is_running(). A wait is at least a millisecond, and at most
 * 30 years. */
Timer timer_after(Timers *timers, Object *owner, float seconds, TimerAction *action);

/* Calls `action` every `seconds`. It does not drift: a long frame may call it several times. */
Timer timer_every(Timers *timers, Object *owner, float seconds, TimerAction *action);

/* These three may be given a timer that has finished, or whose owner is gone. */
void timer_cancel(Timers *timers, Timer timer);
bool timer_is_running(const Timers *timers, Timer timer);
float timer_seconds_left(const Timers *timers, Timer timer); /* 0 if it is not running */

/* Moves the time on to `now`, and calls every action that is due by then, earliest first. */
void timers_run(Timers *timers, Nanoseconds now);

void timers_free(Timers *timers);
