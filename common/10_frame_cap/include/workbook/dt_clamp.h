/* The clamp limits how far the game moves in one frame. It does not limit the frame rate. */
#pragma once

/* The lecture's limit. Below 60 FPS it puts the game into slow motion. */
#define DT_LIMIT_LECTURE (1.0F / 60)

/* Our limit. The game runs at full speed down to 20 FPS, and a stall is still cut short. */
#define DT_LIMIT (1.0F / 20)

/* The time that the game is told has passed: `dt`, but no more than `limit`.
 * A dt that is negative or not a number gives 0. */
float dt_clamp(float dt, float limit);
