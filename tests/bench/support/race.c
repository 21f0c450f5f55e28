#include "race.h"

#include "bench.h"

#include <workbook/memory.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_ENGINES = 8,
    SETTLING_FRAMES = 30,
    FEWEST_FRAMES = 24,
    LARGEST_TRIAL = 10000, /* a larger race keeps the settings that won at this size */
};

typedef struct Racer {
    const Driver *engine;
    void *self;
    Scenario scenario;
    Moves *moves;
    size_t frames; /* in a turn */
    Tally tally;
} Racer;

static bool racer_open(Racer *racer, const BenchCase *bench, int setting)
{
    racer->scenario = scenario_create(bench->name, bench->size);
    racer->self = racer->engine->open(&racer->scenario, setting, &racer->tally);
    if (racer->self == NULL) {
        scenario_free(&racer->scenario);
        return false;
    }
    racer->moves = memory_alloc(racer->frames * sizeof(Moves));
    for (size_t i = 0; i < racer->frames; i++) {
        racer->moves[i] = moves_create(&racer->scenario);
    }
    return true;
}

static void racer_close(Racer *racer)
{
    racer->engine->close(racer->self);
    for (size_t i = 0; i < racer->frames; i++) {
        moves_free(&racer->moves[i]);
    }
    free(racer->moves);
    scenario_free(&racer->scenario);
}

/* One frame that is not timed brings back what the last engine pushed out of the caches. */
static void prepare(void *state)
{
    Racer *racer = state;
    scenario_advance(&racer->scenario, &racer->moves[0]);
    racer->engine->frame(racer->self, &racer->moves[0]);
    for (size_t i = 0; i < racer->frames; i++) {
        scenario_advance(&racer->scenario, &racer->moves[i]);
    }
}

static uint64_t turn(void *state)
{
    Racer *racer = state;
    racer->tally = (Tally){0};
    for (size_t i = 0; i < racer->frames; i++) {
        racer->engine->frame(racer->self, &racer->moves[i]);
    }
    return (racer->tally.stays * 1000000 + racer->tally.enters) * 1000000 + racer->tally.exits;
}

static int best_setting(const Driver *engine, const BenchCase *bench, size_t frames)
{
    int best = 0;
    int64_t best_time = INT64_MAX;
    for (int setting = 0; engine->settings > 1 && setting < engine->settings; setting++) {
        Racer racer = {.engine = engine, .frames = frames};
        if (!racer_open(&racer, bench, setting)) {
            continue;
        }
        /* A tree with wide margins looks good until its boxes begin to leave them. */
        size_t settling = (SETTLING_FRAMES + frames) / (frames + 1);
        for (size_t round = 0; round < settling + 3; round++) {
            prepare(&racer);
            int64_t start = bench_now();
            turn(&racer);
            int64_t time = bench_now() - start;
            if (round >= settling && time < best_time) {
                best = setting;
                best_time = time;
            } else if (time / 3 > best_time) {
                break;
            }
        }
        racer_close(&racer);
    }
    return best;
}

/* Enough for some tens of thousands of moves, so that no turn is over before it has settled. And at
 * least FEWEST_FRAMES, so that a median cannot hide the frames in which a cache is rebuilt. */
static size_t frames_in_a_turn(const BenchCase *bench)
{
    Scenario scenario = scenario_create(bench->name, bench->size);
    size_t frames = (bench->size > 1000 ? 100000 : 40000) / scenario.dynamic_count;
    scenario_free(&scenario);
    return frames < FEWEST_FRAMES ? FEWEST_FRAMES : frames > 400 ? 400 : frames;
}

static void run(BenchCase bench, const Driver *const *engines, const char *only)
{
    size_t frames = frames_in_a_turn(&bench);
    bench.rounds = bench.size > LARGEST_TRIAL ? 3 : 7;
    bench.nanoseconds_per_unit = 1e6 * (double)frames;
    BenchCase trial = bench;
    trial.size = bench.size < LARGEST_TRIAL ? bench.size : LARGEST_TRIAL;

    Racer racers[MOST_ENGINES];
    Contender contenders[MOST_ENGINES];
    size_t count = 0;
    for (; *engines != NULL; engines++) {
        const Driver *engine = *engines;
        if ((only != NULL && strcmp(only, engine->name) != 0) ||
            (engine->most_boxes > 0 && bench.size > engine->most_boxes)) {
            continue;
        }
        racers[count] = (Racer){.engine = engine, .frames = frames};
        if (racer_open(&racers[count], &bench, best_setting(engine, &trial, (frames + 1) / 2))) {
            contenders[count] = (Contender){engine->name, &racers[count], turn, prepare};
            count++;
        }
    }
    bench.rounds *= only != NULL && bench.size <= LARGEST_TRIAL ? 10 : 1;
    if (count > 0) {
        bench_compare(&bench, contenders, count);
    }
    for (size_t i = 0; i < count; i++) {
        racer_close(&racers[i]);
    }
}

int race(const char *benchmark, const Driver *const *engines, int argc, char **argv)
{
    const char *scenario = argc > 1 ? argv[1] : "all";
    size_t only_size = argc > 2 ? strtoul(argv[2], NULL, 10) : 0;
    int runs = 0;
    for (size_t i = 0; scenario_name(i) != NULL; i++) {
        for (size_t size = 100; size <= scenario_largest(i); size *= 10) {
            if ((strcmp(scenario, "all") == 0 || strcmp(scenario, scenario_name(i)) == 0) &&
                (only_size == 0 || only_size == size)) {
                run((BenchCase){.benchmark = benchmark,
                                .name = scenario_name(i),
                                .size = size,
                                .unit = "ms"},
                    engines, argc > 3 ? argv[3] : NULL);
                runs++;
            }
        }
    }
    if (runs == 0) {
        bench_fail("usage: bench_%s [SCENARIO or all] [100, 1000, 10000, 100000 or 0] [ENGINE]",
                   benchmark);
    }
    return EXIT_SUCCESS;
}

float hash_cell_size(const Scenario *scenario, float factor)
{
    double total = 0;
    for (size_t i = 0; i < scenario->mover_count; i++) {
        total += fmaxf(scenario->actors[i].size.x, scenario->actors[i].size.y);
    }
    return factor * (float)(total / (double)scenario->mover_count);
}
