/* How long the last frame took, and how many frames fit in a second. */
#pragma once

#include <workbook/clock.h>

#include <stdbool.h>

typedef struct FrameTimer {
    float dt;  /* delta time: the seconds between the last two ticks */
    float fps; /* frames a second, as last counted */

    Nanoseconds last_tick;
    Nanoseconds count_began;
    int frames_counted;
} FrameTimer;

/* A timer whose first frame and first count begin at `now`. Its dt and fps are 0. */
FrameTimer frame_timer_start(Nanoseconds now);

/* Call once a frame. Sets dt and counts the frame. Once the count has run for a second or more,
 * sets fps to the number of frames divided by the time that they really took, begins a new count
 * at `now`, and returns true. */
bool frame_timer_tick(FrameTimer *timer, Nanoseconds now);
