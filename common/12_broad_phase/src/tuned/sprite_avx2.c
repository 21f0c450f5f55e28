#define USE_AVX2
#include "sprite_loops.h"

const SpriteLoops *const sprite_loops_avx2 = &these_loops;
