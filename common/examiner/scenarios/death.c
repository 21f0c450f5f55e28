/* Chapter 09. */
#include "scenario.h"

#define BOX_A "add A 0 400 300 40 40; frames 2;"

static void check_freed_once(const Trace *trace, char box)
{
    int count = trace_count(trace, "destroy", box, ANY_FRAME);
    check(count > 0 || trace_count(trace, "free", box, ANY_FRAME) == 0,
          "%c was freed, but its destructor did not run. Is CObject's destructor virtual?", box);
    check(count == 1,
          "%c should be destroyed once, but the count was %d. Does the delete event put it on "
          "the dead list? Is every object on that list deleted in the next event step?",
          box, count);
}

static void check_timeline(const Trace *trace)
{
    check(trace_count(trace, "destroy", 'A', 3) == 0 && trace_count(trace, "free", 'A', 3) == 0,
          "A should be dead for one frame, so that others can clear their pointers to it, but it "
          "was freed in frame 3. Is the dead list freed before the events run, rather than after?");
    check(trace_count(trace, "update", 'A', 4) == 0,
          "A is dead in frame 4 and should not be updated, but it was. Does the delete event mark "
          "it dead? Does the scene's update skip dead objects?");
    check(trace_count(trace, "draw", 'A', 4) == 0,
          "A is dead in frame 4 and should not be drawn, but it was. Does the scene's render skip "
          "dead objects?");
    check_freed_once(trace, 'A');
    int frame = trace_find(trace, "destroy", 'A', ANY_FRAME)->frame;
    check(frame == 4,
          "A should be freed in frame 4, but it was freed in frame %d. Is the dead list freed in "
          "every event step, even when the queue is empty?",
          frame);
}

static void check_dead_flag(const Trace *trace)
{
    check(trace_count(trace, "alive", 'A', 3) == 1,
          "A should stay alive for the rest of frame 3, so that all objects see the same frame, "
          "but it was dead at once. Is it the event that marks it dead, rather than the request?");
    check(trace_count(trace, "dead", 'A', 4) == 1,
          "In frame 4, A should say that it is dead, but it did not. Does IsDead return the "
          "opposite of m_bAlive?");
}

static void check_neighbours(const Trace *trace)
{
    check_freed_once(trace, 'B');
    check_freed_once(trace, 'C');
    for (int frame = 3; frame <= 6; frame++) {
        bool draws = trace_count(trace, "draw", 'D', 2) == 1;
        check(trace_count(trace, "update", 'A', frame) == 1 &&
                  trace_count(trace, "update", 'D', frame) == 1 &&
                  (!draws || trace_count(trace, "draw", 'D', frame) == 1),
              "A and D should be updated and drawn in every frame, but one missed frame %d. After "
              "an erase, does the loop go on from what erase returns, without advancing again?",
              frame);
    }
}

static void check_exit_of(const Trace *trace, char dead, char living)
{
    check(trace_calls(trace, "exit", living, dead, ANY_FRAME) == 1 &&
              trace_calls(trace, "exit", dead, living, ANY_FRAME) == 1,
          "%c and %c should each get one Exit before the dead one is freed, but that did not "
          "happen. When two boxes still overlap, does the collision step ask whether either one is "
          "dead? The lecture adds that in episode 33.",
          living, dead);
    check(trace_count(trace, "stay", living, 5) == 0,
          "In frame 5, %c should get Exit in place of Stay, but it got both. Is there an else "
          "between the two cases?",
          living);
}

static void check_exits(const Trace *trace)
{
    check_exit_of(trace, 'A', 'B');
    check_exit_of(trace, 'D', 'C');
}

static void check_no_new_contact(const Trace *trace)
{
    check(!trace_touched(trace, 'B') && !trace_touched(trace, 'C'),
          "A dead object should start no contact, but an Enter came. Before Enter, does the "
          "collision "
          "step check that both objects are alive?");
}

static void check_never_seen(const Trace *trace)
{
    check(trace_count(trace, "update", 'B', ANY_FRAME) +
                  trace_count(trace, "draw", 'B', ANY_FRAME) ==
              0,
          "B should never be updated or drawn, but it was. Does the delete event mark it dead?");
    check_freed_once(trace, 'B');
}

static void check_last_request(const Trace *trace)
{
    check(trace_count(trace, "update", 'B', 6) == 1,
          "B should have joined by frame 6, but it had not. Is the dead list freed before the "
          "queue runs, so that clearing the queue loses nothing?");
}

static void check_a_freed_once(const Trace *trace)
{
    check_freed_once(trace, 'A');
}

const Scenario death_scenarios[] = {
    {
        .name = "a deleted object is dead for a frame, and then freed",
        .situation = "In frame 3, A's update requests its own deletion.",
        .script = BOX_A "on A update delete A; frames 4",
        .grade = check_timeline,
        .if_it_crashes = "Is the object marked dead in frame 3, erased from its group in frame 4, "
                         "and only then freed? Is the dead list freed before the events run, and "
                         "cleared afterwards? Does each case end with a break?",
        .read = "09_dead_state.md#graveyard",
        .basic = true,
    },
    {
        .name = "an object is alive until the frame ends",
        .situation = "In frame 3, A requests its own deletion. In frames 3 and 4, B's update asks "
                     "whether A is dead.",
        .script =
            "add B 1 500 300 40 40;" BOX_A "on A update delete A; on B update ask A; frames 1;"
            "on B update ask A; frames 1",
        .grade = check_dead_flag,
        .read = "09_dead_state.md#deletion",
        .needs = "is_dead",
    },
    {
        .name = "neighbours can die together",
        .situation = "A, B, C and D are in one group. In frame 3, B and C are deleted.",
        .script = "add A 0 400 300 40 40; add B 0 450 300 40 40; add C 0 500 300 40 40;"
                  "add D 0 550 300 40 40; frames 2; on A update delete B; on A update delete C;"
                  "frames 4",
        .grade = check_neighbours,
        .if_it_crashes = "After an erase, does the loop go on from what erase returns, without "
                         "advancing again?",
        .read = "09_dead_state.md#graveyard",
        .basic = true,
    },
    {
        .name = "death ends a contact with Exit",
        .situation = "A touches B, and C touches D. In frame 4, A and D are deleted: one from "
                     "each group.",
        .script = "pair 0 1; add A 0 400 300 40 40; add B 1 400 300 40 40; add C 0 700 500 40 40;"
                  "add D 1 700 500 40 40; frames 3; on A update delete A; on D update delete D;"
                  "frames 3",
        .grade = check_exits,
        .if_it_crashes =
            "Does the collision step ask whether either one is dead, and then end their contact?",
        .read = "09_dead_state.md#dead_pairs",
    },
    {
        .name = "a dead object starts no contact",
        .situation = "A and D, one from each group, are deleted in frame 3. In frame 4, B moves "
                     "onto A, and C onto D.",
        .script = "pair 0 1; add A 0 200 200 40 40; add B 1 400 300 40 40; add C 0 600 400 40 40;"
                  "add D 1 800 500 40 40; frames 2; on A update delete A; on D update delete D;"
                  "frames 1; on B update move B 200 200; on C update move C 800 500; frames 2",
        .grade = check_no_new_contact,
        .if_it_crashes = "Before Enter, does the collision step check that both objects are alive?",
        .read = "09_dead_state.md#dead_pairs",
    },
    {
        .name = "an object can be created and deleted in one frame",
        .situation = "In frame 3, the creation of B is requested, and then its deletion.",
        .script = BOX_A "on A update create B 1 500 300 40 40; on A update delete B; frames 4",
        .grade = check_never_seen,
        .if_it_crashes = "Do the events run in the order of their requests?",
        .read = "09_dead_state.md#deletion",
    },
    {
        .name = "a destructor can make a request",
        .situation = "A is deleted in frame 3. Its destructor requests the creation of B.",
        .script = BOX_A "on A update delete A; on A destroy create B 1 500 300 40 40; frames 4",
        .grade = check_last_request,
        .read = "08_event_manager.md#event_drain",
    },
    {
        .name = "deleting twice in one frame frees once",
        .situation = "In frame 3, A's deletion is requested twice, as when two missiles hit it.",
        .script = BOX_A "on A update delete A; on A update delete A; frames 4",
        .grade = check_a_freed_once,
        .cure = "Each request puts the object into m_vecDead again. Give CObject a second flag, "
                "m_bDeleteRequested. In DeleteObject, return if it is set; otherwise set it and "
                "add the event.",
        .read = "09_dead_state.md#deletion",
    },
    {
        .name = "deleting a dead object does nothing",
        .situation = "A is deleted in frame 3. In frame 4, while it is dead, B deletes it again.",
        .script = "add B 1 500 300 40 40;" BOX_A "on A update delete A; frames 1;"
                  "on B update delete A; frames 3",
        .grade = check_a_freed_once,
        .cure = "The event manager frees the object, and then runs its second event. The check "
                "must be in DeleteObject itself: add no event for an object that is dead, or "
                "whose m_bDeleteRequested is set.",
        .read = "09_dead_state.md#deletion",
    },
    {0},
};
