/* What every benchmark shares: a clock, fair turns, a median, and the rows that it prints. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* A row is `benchmark case size contender value unit`, with tabs between. */
typedef struct BenchCase {
    const char *benchmark;
    const char *name;
    size_t size;
    const char *unit;
    /* For bench_compare(). */
    int rounds;
    double nanoseconds_per_unit; /* a turn of 50 frames, shown in ms a frame, has 50 * 1e6 */
} BenchCase;

typedef struct Contender {
    const char *name; /* ours is "workbook" */
    void *state;
    uint64_t (*turn)(void *state); /* timed; returns a count or checksum of what it found */
    void (*prepare)(void *state);  /* not timed; runs before each turn, and may be NULL */
} Contender;

/* The contenders take turns, for one round to warm up and then `rounds` more, and each gets a row
 * with its median. If their results differ in any round, the program fails instead.
 * A slow one that takes a hundred times as long as the first gets only one timed round. */
void bench_compare(const BenchCase *bench, const Contender *contenders, size_t count);

/* The parts, for a benchmark that measures in its own way. */
int64_t bench_now(void);                           /* in nanoseconds */
double bench_median(double *values, size_t count); /* sorts the values */
void bench_row(const BenchCase *bench, const char *contender, double value);
_Noreturn void bench_fail(const char *format, ...); /* to stderr, and exits with status 1 */
