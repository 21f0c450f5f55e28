/* A fixed time step: physics always advances by the same amount, however long the frames are.
 * A long frame takes several steps, and a short one may take none. */
#pragma once

#define STEP_SECONDS (1.0 / 120)

/* Being behind by less than this is only rounding: two frames of 1.0F / 60 are four steps. */
#define STEP_TOLERANCE 0.0001

/* All zero is ready for use. */
typedef struct FixedStep {
    double ahead; /* the time of all the steps so far, minus the time of all the frames */
} FixedStep;

/* Counts a frame of `dt` seconds, and returns how many steps to take now. That is the smallest
 * number of steps that catches up with the frames. Being behind by up to STEP_TOLERANCE counts as
 * having caught up. It updates `ahead`. */
int fixed_step_count(FixedStep *clock, float dt);
