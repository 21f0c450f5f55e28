#include "bench.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static int compare_values(const void *a, const void *b)
{
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

double bench_median(double *values, size_t count)
{
    qsort(values, count, sizeof *values, compare_values);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

void bench_row(const BenchCase *bench, const char *contender, double value)
{
    printf("%s\t%s\t%lu\t%s\t%.6g\t%s\n", bench->benchmark, bench->name, (unsigned long)bench->size,
           contender, value, bench->unit);
    fflush(stdout);
}

_Noreturn void bench_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

static uint64_t take_turn(const Contender *contender, double *nanoseconds)
{
    if (contender->prepare != NULL) {
        contender->prepare(contender->state);
    }
    int64_t start = bench_now();
    uint64_t result = contender->turn(contender->state);
    *nanoseconds = (double)(bench_now() - start);
    return result;
}

/* By the times of the warm-up, in nanoseconds. */
static bool is_far_behind(double time, double time_of_first)
{
    return time > 2e8 && time > 100 * time_of_first;
}

void bench_compare(const BenchCase *bench, const Contender *contenders, size_t count)
{
    size_t turns = (size_t)bench->rounds + 1;
    double *times = calloc(count * turns, sizeof *times);
    if (times == NULL) {
        bench_fail("out of memory");
    }
    for (size_t round = 0; round < turns; round++) {
        uint64_t expected = take_turn(&contenders[0], &times[round]);
        for (size_t i = 1; i < count; i++) {
            if (round > 1 && is_far_behind(times[i * turns], times[0])) {
                continue;
            }
            uint64_t result = take_turn(&contenders[i], &times[i * turns + round]);
            if (result != expected) {
                bench_fail("%s %s %lu, round %lu: %s found %llu, but %s found %llu",
                           bench->benchmark, bench->name, (unsigned long)bench->size,
                           (unsigned long)round, contenders[0].name, (unsigned long long)expected,
                           contenders[i].name, (unsigned long long)result);
            }
        }
    }
    for (size_t i = 0; i < count; i++) {
        size_t rounds = is_far_behind(times[i * turns], times[0]) ? 1 : turns - 1;
        double median = bench_median(&times[i * turns + 1], rounds);
        bench_row(bench, contenders[i].name, median / bench->nanoseconds_per_unit);
    }
    free(times);
}
