#include "check.h"
#include "journal.h"

#include <workbook/state_machine.h>

#include <string.h>

static StateMachine machine;
static Object guard;
static const Tick tick = {.dt = 0.25F};
static const char *asking_call; /* the call that requests `asked_state` */
static const State *asked_state;

static void note(const Object *self, const char *call)
{
    check(self == &guard,
          "%s: expected `self` to be the machine's object, but it is not. Do you pass it on?",
          call);
    journal_write("%s", call);
    if (asking_call != NULL && strcmp(call, asking_call) == 0) {
        asking_call = NULL;
        machine_request(&machine, asked_state);
    }
}

static void idle_enter(Object *self)
{
    note(self, "idle.enter");
}

static void idle_update(Object *self, const Tick *unused)
{
    (void)unused;
    note(self, "idle.update");
}

static void idle_exit(Object *self)
{
    note(self, "idle.exit");
}

static void chase_enter(Object *self)
{
    note(self, "chase.enter");
}

static void chase_update(Object *self, const Tick *unused)
{
    (void)unused;
    note(self, "chase.update");
}

static void chase_exit(Object *self)
{
    note(self, "chase.exit");
}

static const State idle = {"idle", idle_enter, idle_update, idle_exit};
static const State chase = {"chase", chase_enter, chase_update, chase_exit};
static const State asleep = {.name = "asleep"};

static void expect_update(const char *expected, const char *situation, const char *question)
{
    machine_update(&machine, &guard, &tick);
    check_journal(expected, situation, question);
}

static void start_in_idle(void)
{
    machine = (StateMachine){0};
    journal_take();
    machine_request(&machine, &idle);
    check(strcmp(journal_take(), "nothing") == 0 && machine.current == NULL,
          "after a request alone: expected no change yet, but the state has changed. What if the "
          "old state's update is still running?");
    if_it_crashes("the first update crashed. Is there an old state to exit?");
    expect_update("idle.enter, idle.update", "the first update, with idle requested",
                  "Is the first state entered like any other?");
}

TEST(the_first_state_is_entered_once_and_then_updated)
{
    start_in_idle();
    check(machine.requested == NULL,
          "after the change: expected `requested` to be NULL, but it is not. Do you clear it?");
    expect_update("idle.update", "the second update", "Is there still a request?");
}

TEST(a_change_calls_exit_then_enter_then_update)
{
    start_in_idle();
    machine_request(&machine, &chase);
    expect_update("idle.exit, chase.enter, chase.update", "idle, with chase requested",
                  "Whose exit do you call, and when?");
}

TEST(seconds_counts_from_the_latest_change)
{
    start_in_idle();
    machine_request(&machine, &chase);
    for (int i = 0; i < 3; i++) {
        machine_update(&machine, &guard, &tick);
    }
    check(close_to(machine.seconds, 0.75, 1e-6),
          "three updates of 0.25 s in a new state: expected `seconds` to be 0.75, but it is %g. "
          "Does a change set it to 0, and does each update add dt?",
          machine.seconds);
}

TEST(the_last_request_wins_and_the_current_state_is_not_entered_again)
{
    start_in_idle();
    machine_request(&machine, &chase);
    machine_request(&machine, &idle);
    expect_update("idle.update", "idle, with chase and then idle requested",
                  "Does the later request replace the earlier one? Do you compare it with the "
                  "current state?");
}

TEST(a_request_from_update_waits_for_the_next_call)
{
    start_in_idle();
    asking_call = "idle.update";
    asked_state = &chase;
    expect_update("idle.update", "idle's update requests chase",
                  "Do you change state only at the start?");
    expect_update("idle.exit, chase.enter, chase.update", "the update after that",
                  "Is the new request lost? Clear the old one before you call anything.");
}

TEST(a_request_from_enter_waits_for_the_next_call)
{
    start_in_idle();
    asking_call = "chase.enter";
    asked_state = &idle;
    machine_request(&machine, &chase);
    expect_update("idle.exit, chase.enter, chase.update", "chase's enter requests idle",
                  "Do you change state only at the start?");
    expect_update("chase.exit, idle.enter, idle.update", "the update after that",
                  "Is the new request lost? Clear the old one before you call anything.");
}

TEST(a_state_may_have_no_functions_and_a_machine_no_state)
{
    start_in_idle();
    if_it_crashes("it crashed on a NULL. Do you test each function pointer, and `current`, before "
                  "you use it?");
    machine_request(&machine, &asleep);
    machine_update(&machine, &guard, &tick);
    machine_request(&machine, &idle);
    expect_update("idle.exit, idle.enter, idle.update", "to a state with no functions, and back",
                  "Does that state become current too?");
    machine = (StateMachine){0};
    machine_update(&machine, &guard, &tick);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_state_is_entered_once_and_then_updated),
        cmocka_unit_test(a_change_calls_exit_then_enter_then_update),
        cmocka_unit_test(seconds_counts_from_the_latest_change),
        cmocka_unit_test(the_last_request_wins_and_the_current_state_is_not_entered_again),
        cmocka_unit_test(a_request_from_update_waits_for_the_next_call),
        cmocka_unit_test(a_request_from_enter_waits_for_the_next_call),
        cmocka_unit_test(a_state_may_have_no_functions_and_a_machine_no_state),
    };
    return run_checks(tests);
}
