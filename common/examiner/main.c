/* examiner PROGRAM [LAST_CHAPTER [SCENARIO]]
 *
 * Grades any engine from outside, with one cmocka test for each scenario. `workbook examine`
 * builds and runs this, and makes its report from these lines:
 *
 *     refused: WHY            the program cannot be examined at all
 *     lacks: NN MEMBER        the adapter has not what chapter NN needs, so the plan ends there
 *     scenario: NN NAME       then any situation, wrong, printed, trace, cure, remark, read, script
 *     result: VERDICT         passed, mistake, trap, skipped, or "lacks MEMBER"
 *     finished: COUNT         last */
#include "ending.h"
#include "scenario.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include <cmocka.h>

#define LIFE_EVENTS "update draw create delete dead alive destroy change_scene"
#define CONTACT_EVENTS "enter stay exit move create delete destroy change_scene"

static const struct {
    int number;
    const char *needs;
    const Scenario *scenarios;
} chapters[] = {
    {5, "make", collider_scenarios},
    {6, "switch_pair", matrix_scenarios},
    {7, "has_callbacks", contact_scenarios},
    {8, "request_create", event_scenarios},
    {9, "request_delete", death_scenarios},
    {10, "request_delete", time_scenarios}, /* the lecture adds its clamp after the dead state */
    {11, "request_scene_change", scene_scenarios},
};

enum {
    MOST_SCENARIOS = 100
};

typedef struct Test {
    const Scenario *scenario;
    int chapter;
    Run *run; /* NULL if the adapter lacks what it needs */
} Test;

static Trace abilities; /* empty if nobody has asked */
static Test tests[MOST_SCENARIOS];
static size_t test_count;
static Run runs[MOST_SCENARIOS];
static size_t run_count;

static const Test *current;
static Trace current_trace;
static bool stopped;

static _Noreturn void fail_current(void)
{
    const Scenario *scenario = current->scenario;
    printf("situation: %s\n", scenario->situation);
    /* A hang is no trap of the lecture's, and each further one would cost the whole time limit. */
    bool hung = current->run->ending != RUN_ENDED;
    bool is_trap = scenario->cure != NULL && !hung;
    if (is_trap) {
        printf("cure: %s\n", scenario->cure);
    } else if (current->chapter > 6 &&
               current->chapter != 10) { /* where the order of events matters */
        bool has_contacts = strstr(scenario->script, "pair") != NULL;
        trace_print(&current_trace, has_contacts ? CONTACT_EVENTS : LIFE_EVENTS);
    }
    printf("read: %s\nresult: %s\n", scenario->read, is_trap ? "trap" : "mistake");
    stopped = scenario->basic || hung;
    fail();
    abort();
}

static void print_line(const char *label, const char *format, va_list arguments)
{
    printf("%s: ", label);
    vprintf(format, arguments);
    printf("\n");
}

_Noreturn void check_failed(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line("wrong", format, arguments);
    va_end(arguments);
    fail_current();
}

void remark(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line("remark", format, arguments);
    va_end(arguments);
}

static void play_scenario(void **state)
{
    current = *state;
    const Scenario *scenario = current->scenario;
    printf("scenario: %02d %s\n", current->chapter, scenario->name);
    if (stopped) {
        printf("result: skipped\n");
        skip();
    }
    if (current->run == NULL) {
        printf("result: lacks %s\n", scenario->needs);
        skip();
    }
    process_finish(current->run, (size_t)(runs + run_count - current->run));
    free(current_trace.events);
    current_trace = trace_parse(current->run->output);
    if (ending_explain("wrong", current->run, &current_trace)) {
        if (scenario->if_it_crashes != NULL) {
            printf("wrong: %s\n", scenario->if_it_crashes);
        }
        printf("script: %s\n", scenario->script);
        fail_current();
    }
    scenario->grade(&current_trace);
    printf("result: passed\n");
}

/* A first run, with no commands, tells what the adapter supplies. */
static bool ask_for_abilities(void)
{
    static Run first = {.script = ";"};
    process_finish(&first, 1);
    abilities = trace_parse(first.output);
    bool failed = ending_explain("refused", &first, &abilities);
    if (failed && abilities.count > 0) {
        printf("refused: %s\n",
               "No scenario had begun: only the game's own objects existed. Does a constructor "
               "leave a member uninitialised? Is the examiner called after all of the set-up?");
    }
    return !failed;
}

static bool has(const char *member)
{
    return member == NULL || abilities.count == 0 ||
           trace_find(&abilities, member, '+', ANY_FRAME) != NULL;
}

static void plan(long last, const char *only)
{
    for (size_t i = 0; i < sizeof chapters / sizeof *chapters && chapters[i].number <= last; i++) {
        if (!has(chapters[i].needs)) {
            printf("lacks: %02d %s\n", chapters[i].number, chapters[i].needs);
            return;
        }
        for (const Scenario *s = chapters[i].scenarios; s->name != NULL; s++) {
            if (only[0] != '\0' && strcmp(s->name, only) != 0) {
                continue;
            }
            Run *run = has(s->needs) ? &runs[run_count++] : NULL;
            if (run != NULL) {
                run->script = s->script;
            }
            tests[test_count++] = (Test){s, chapters[i].number, run};
        }
    }
}

/* Wide, so that the program's path may hold any letters. */
int wmain(int argc, wchar_t **argv);

int wmain(int argc, wchar_t **argv)
{
    if (argc < 2) {
        fputs("usage: examiner PROGRAM [LAST_CHAPTER [SCENARIO]]\n", stderr);
        return 2;
    }
    setvbuf(stdout, NULL, _IONBF, 0);
    const char *limit = getenv("WORKBOOK_TIME_LIMIT");
    process_prepare(argv[1], limit != NULL && strtod(limit, NULL) > 0 ? strtod(limit, NULL) : 5);

    /* Whoever names one scenario knows that the adapter can play it. */
    char only[200];
    snprintf(only, sizeof only, "%ls", argc > 3 ? argv[3] : L"");
    if (only[0] == '\0' && !ask_for_abilities()) {
        return EXIT_FAILURE;
    }
    plan(argc > 2 ? wcstol(argv[2], NULL, 10) : 11, only);

    static struct CMUnitTest group[MOST_SCENARIOS];
    for (size_t i = 0; i < test_count; i++) {
        group[i] = (struct CMUnitTest){.name = tests[i].scenario->name,
                                       .test_func = play_scenario,
                                       .initial_state = &tests[i]};
    }
    int failures = _cmocka_run_group_tests("scenarios", group, test_count, NULL, NULL);
    printf("finished: %zu\n", test_count);
    return failures == 0 && test_count > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
