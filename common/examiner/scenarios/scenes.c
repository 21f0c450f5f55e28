/* Chapter 11. Each scenario changes scene once before it begins, because the game's first scene
 * may be one that is never meant to be left. */
#include "scenario.h"

#define ENTER "scene; frames 1;"
#define BOX_A "add A 0 400 300 40 40; frames 2;"

static void check_freed_with_scene(const Trace *trace, char box)
{
    int count = trace_count(trace, "destroy", box, ANY_FRAME);
    check(count == 1,
          "%c should be destroyed once, with the old scene, but the count was %d. Does the "
          "change call the old scene's Exit, and does that delete every group?",
          box, count);
}

static void check_change(const Trace *trace)
{
    check(trace_count(trace, "update", 'B', 4) == 1,
          "The old scene should finish frame 4, but B missed its update. Does ChangeScene only "
          "add an event to the queue?");
    check_freed_with_scene(trace, 'A');
    check_freed_with_scene(trace, 'B');
    check(trace_count(trace, "update", ANY_BOX, 5) == 0,
          "The old scene should be gone by frame 5, but a box was still updated. Is the change "
          "made in the event step of the frame that requested it?");
}

static void check_reset(const Trace *trace)
{
    check(!trace_touched(trace, 'A'),
          "The new scene has not switched their pair on, so they should not touch, but they did. "
          "Does leaving a scene reset all 32 rows of the matrix?");
}

static void check_none_lost(const Trace *trace)
{
    int count =
        trace_count(trace, "update", '*', 6) + trace_count(trace, "destroy", '*', ANY_FRAME);
    check(count == 300,
          "Each of the 300 should join a scene or be freed, but only %d did. Does the loop over "
          "the queue use an index, and read the size again in each iteration?",
          count);
}

static void check_exits_first(const Trace *trace)
{
    int exits = trace_count(trace, "exit", ANY_BOX, ANY_FRAME);
    const Event *destroy = trace_find(trace, "destroy", ANY_BOX, ANY_FRAME);
    check(exits == 2 && trace_find(trace, "exit", 'A', ANY_FRAME) < destroy &&
              trace_find(trace, "exit", 'B', ANY_FRAME) < destroy,
          "Each should get one Exit before either is freed, but the Exits were %d in all.", exits);
}

static void check_a(const Trace *trace)
{
    check_freed_with_scene(trace, 'A');
}

static void check_stays_behind(const Trace *trace)
{
    check(trace_count(trace, "update", 'B', ANY_FRAME) == 0,
          "B belongs to the old scene, but it appeared in the new one.");
    check_freed_with_scene(trace, 'B');
}

const Scenario scene_scenarios[] = {
    {
        .name = "a scene change frees the old scene at the end of the frame",
        .situation = "In frame 4, A's update requests a change of scene. B is in a later group.",
        .script = ENTER "add B 1 500 300 40 40;" BOX_A "on A update scene; frames 3",
        .grade = check_change,
        .if_it_crashes = "Does ChangeScene only add an event? Is each group cleared after its "
                         "objects are deleted? Does the event's case end with a break? Does the "
                         "game keep a pointer to an object of the old scene?",
        .read = "11_scene_change.md#scene_switch",
        .basic = true,
    },
    {
        .name = "a scene change switches every pair off",
        .situation = "A pair is switched on, and the scene changes. Then A and B are added to "
                     "those two groups, in the same place.",
        .script = ENTER "pair 0 1; scene; frames 1; add A 0 400 300 40 40; add B 1 400 300 40 40;"
                        "frames 3",
        .grade = check_reset,
        .read = "11_scene_change.md#scene_switch",
    },
    {
        .name = "the queue can grow while it runs",
        .situation = "In frame 4, a scene change and one more event are queued. While the old "
                     "scene is freed, A's destructor requests 300 boxes.",
        /* The first 20 make the queue grow once, which moves it into guarded memory. */
        .script = ENTER "create C 2 200 200 0 0 0 0 20;" BOX_A "on A update scene;"
                        "on A update create B 1 500 300 40 40;"
                        "on A destroy create * 2 200 200 0 0 0 0 300; frames 3",
        .grade = check_none_lost,
        .if_it_crashes =
            "A vector moves when it grows. Does the loop over the queue use an "
            "index, rather than an iterator or a range-based for? Does a handler read its "
            "event, through a reference, after the queue has grown?",
        .read = "08_event_manager.md#event_drain",
    },
    {
        .name = "the old scene can hold a dead object",
        .situation = "A is deleted in frame 4, and the scene change is requested in frame 5.",
        .script = ENTER BOX_A "on A update delete A; frames 1; scene; frames 3",
        .grade = check_a,
        .if_it_crashes = "Is a dead object freed by both the dead list and the scene?",
        .read = "11_scene_change.md#scene_switch",
    },
    {
        .name = "a scene change ends every contact",
        .situation = "A and B are touching when the scene changes.",
        .script = ENTER "pair 0 1; add B 1 400 300 40 40;" BOX_A "on A update scene; frames 2",
        .grade = check_exits_first,
        .cure = "Keep both colliders of each contact in m_mapColInfo. In CCollisionMgr::Reset, "
                "call Exit for each entry and clear the map. In the scene's Exit, call Reset "
                "before DeleteAll.",
        .read = "11_scene_change.md#scene_switch",
    },
    {
        .name = "a deletion can come before a scene change",
        .situation = "In frame 4, A's deletion is requested, and then a change of scene.",
        .script = ENTER BOX_A "on A update delete A; on A update scene; frames 3",
        .grade = check_a,
        .cure = "The object is both in the scene and in m_vecDead, and each frees it. When the "
                "scene changes, clear m_vecDead without deleting its objects: DeleteAll does that.",
        .read = "11_scene_change.md#scene_request",
    },
    {
        .name = "a deletion can come after a scene change",
        .situation = "In frame 4, a change of scene is requested, and then A's deletion.",
        .script = ENTER BOX_A "on A update scene; on A update delete A; frames 3",
        .grade = check_a,
        .cure = "The change frees the object before its event runs. Let the SCENE_CHANGE case "
                "only note the next scene, and change to it after the loop, once m_vecEvent is "
                "cleared.",
        .read = "11_scene_change.md#scene_request",
    },
    {
        .name = "an object in the queue does not join the new scene",
        .situation = "In frame 4, a change of scene is requested, and then the creation of B.",
        .script = ENTER BOX_A "on A update scene; on A update create B 1 500 300 40 40; frames 3",
        .grade = check_stays_behind,
        .cure = "Change scene after the loop over m_vecEvent, not inside it. The object then "
                "joins the old scene, and is freed with it.",
        .read = "11_scene_change.md#scene_request",
    },
    {
        .name = "what the old scene's destructors create does not reach the new scene",
        .situation = "While the old scene is freed, A's destructor requests the creation of B.",
        .script = ENTER BOX_A "on A update scene; on A destroy create B 1 500 300 40 40; frames 3",
        .grade = check_stays_behind,
        .cure = "Change scene after the loop over m_vecEvent. Between the old scene's Exit and "
                "the new one's Enter, delete the object of each CREATE_OBJECT event that is in "
                "the queue, and clear the queue.",
        .read = "11_scene_change.md#scene_switch",
    },
    {0},
};
