#define USE_AVX2
#include "scale_rows.h"

const ScaleLoops *const scale_loops_avx2 = &these_loops;
