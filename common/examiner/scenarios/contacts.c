/* Chapter 07. Engines call the two sides in different orders, so only the counts are compared. */
#include "scenario.h"

/* The boxes have joined by frame 2, even in an engine that can only request their creation. */
#define APART "pair 0 1; add A 0 400 300 40 40; add B 1 700 500 40 40; frames 2;"
#define MEET "on B update move B 400 300;"
#define PART "on B update move B 700 500;"

/* Whether each of the two got that callback about the other, once, in that frame. */
static bool both_got(const Trace *trace, const char *name, char a, char b, int frame)
{
    return trace_calls(trace, name, a, b, frame) == 1 && trace_calls(trace, name, b, a, frame) == 1;
}

static void check_enter_then_stay(const Trace *trace)
{
    check(
        trace_count(trace, "exit", ANY_BOX, ANY_FRAME) == 0,
        "They never separate, so neither should get an Exit, but one came. Has each collider an id "
        "of its own? Does the key hold both ids? Does each callback of the collider call the "
        "owner's callback of the same name?");
    check(trace_count(trace, "enter", ANY_BOX, 3) > 0,
          "Both should get Enter in frame 3, but neither did. Is a new pair recorded as not "
          "touching? Does the collider's Enter call its owner's Enter? Does the collision step "
          "come after the final update?");
    check(both_got(trace, "enter", 'A', 'B', 3),
          "In frame 3, A should get one Enter with B, and B one with A, but that did not happen. "
          "Is each side called once, and given the other side's collider?");
    check(trace_count(trace, "enter", ANY_BOX, ANY_FRAME) == 2,
          "Enter should come only in frame 3, but it came again. After Enter, is the pair "
          "recorded as touching? Is it the map's own entry that is changed, and not a copy?");
    check(trace_count(trace, "stay", ANY_BOX, 3) == 0,
          "In frame 3 only Enter should come, but Stay came too. Is there an else between "
          "the two cases?");
    check(both_got(trace, "stay", 'A', 'B', 4) && both_got(trace, "stay", 'B', 'A', 5),
          "In frames 4 and 5, each should get one Stay with the other, but that did not happen. "
          "Does the collider's OnCollision call its owner's? Is each side given the other?");
}

static void check_exit(const Trace *trace)
{
    check(both_got(trace, "exit", 'A', 'B', 5),
          "In frame 5, each should get one Exit with the other, but that did not happen. When "
          "boxes do not overlap, is last frame's record looked at? Does the collider's Exit call "
          "its owner's Exit?");
    check(trace_count(trace, "exit", ANY_BOX, ANY_FRAME) == 2,
          "Exit should come only in frame 5, but it came again. After Exit, is the pair recorded "
          "as not touching?");
    check(both_got(trace, "enter", 'A', 'B', 7),
          "In frame 7, each should get a new Enter, but that did not happen. After Exit, is the "
          "pair recorded as not touching?");
}

static void check_own_records(const Trace *trace)
{
    check(both_got(trace, "enter", 'A', 'C', 3) && both_got(trace, "enter", 'D', 'B', 3) &&
              trace_count(trace, "enter", ANY_BOX, ANY_FRAME) == 4 &&
              trace_count(trace, "exit", ANY_BOX, ANY_FRAME) == 0,
          "Each box should get one Enter, in frame 3, and no Exit, but that did not happen. "
          "Does the key hold the left id and the right id, each in its own 32 bits? Does every "
          "new collider take the next id?");
}

static void check_one_enter(const Trace *trace)
{
    int enters = trace_count(trace, "enter", 'A', ANY_FRAME);
    check(enters <= 1, "A should get one Enter, but it got %d.", enters);
}

static void check_exit_comes(const Trace *trace)
{
    int exits = trace_count(trace, "exit", ANY_BOX, ANY_FRAME);
    int enters = trace_count(trace, "enter", ANY_BOX, ANY_FRAME);
    /* If the pair did not go off at all, chapter 06 has said so. */
    check(exits == enters || trace_count(trace, "stay", ANY_BOX, 6) > 0,
          "Every Enter should get its Exit, but %d Enters got %d Exits.", enters, exits);
}

static void check_memory(const Trace *trace)
{
    enum {
        PAIRS = 100 * 100,
        SMALLEST_RECORD = 12 /* bytes */
    };
    double kilobytes = trace_find(trace, "heap", ANY_BOX, 4)->x;
    kilobytes -= trace_find(trace, "heap", ANY_BOX, 2)->x;
    check(kilobytes * 1024 < PAIRS * SMALLEST_RECORD,
          "There is no contact to remember, but the heap grew by %.0f KB.", kilobytes);
}

static void check_copy(const Trace *trace)
{
    check(both_got(trace, "enter", 'C', 'B', ANY_FRAME),
          "C and B should each get one Enter with the other, but that did not happen. Does the "
          "object's copy constructor make a new collider, and become its owner? Does that "
          "collider keep the size and the offset, and take a new id?");
    check(trace_count(trace, "exit", ANY_BOX, ANY_FRAME) == 0 && !trace_touched(trace, 'A'),
          "A should touch nothing, and no Exit should come, but that is not so. Does a copied "
          "collider take a new id and a new owner?");
}

static void check_as_with_zeros(const Trace *trace)
{
    check(both_got(trace, "enter", 'A', 'B', ANY_FRAME) &&
              trace_count(trace, "update", 'A', 4) == 1,
          "They should be updated, and get one Enter each, as they do when new memory is zero. "
          "They did not. Which member does a constructor leave uninitialised?");
}

static void check_copy_is_updated(const Trace *trace)
{
    check(trace_count(trace, "update", 'C', 5) == 1, "C should be updated, but it was not.");
}

const Scenario contact_scenarios[] = {
    {
        .name = "a contact gives one Enter, and then Stay",
        .situation = "B moves onto A in frame 3, and stays there.",
        .script = APART MEET "frames 3",
        .grade = check_enter_then_stay,
        .if_it_crashes = "Does Enter add one to the count of contacts, and Exit take one off?",
        .read = "07_contacts.md#contact_diff",
        .basic = true,
    },
    {
        .name = "separating gives one Exit, and touching again a new Enter",
        .situation = "B moves onto A in frame 3, away in frame 5, and back in frame 7.",
        .script = APART MEET "frames 2;" PART "frames 2;" MEET "frames 1",
        .grade = check_exit,
        .if_it_crashes = "Does Enter add one to the count of contacts? After Exit, is the pair "
                         "recorded as not touching?",
        .read = "07_contacts.md#contact_diff",
        .basic = true,
    },
    {
        .name = "each pair has its own record",
        .situation = "A and B are in one group, C and D in another. In frame 3, C moves onto A, "
                     "and D onto B.",
        .script = "pair 0 1; add A 0 200 200 40 40; add B 0 400 300 40 40; add D 1 600 400 40 40;"
                  "add C 1 800 500 40 40; frames 2; on C update move C 200 200;"
                  "on D update move D 400 300; frames 3",
        .grade = check_own_records,
        .if_it_crashes = "Does the key hold both ids?",
        .read = "07_contacts.md#pair_key",
        .basic = true,
    },
    {
        .name = "constructors initialise every member",
        .situation = "New memory is full of 0xCD, as in Visual Studio's debug builds. Then boxes "
                     "A and B are made, in the same place.",
        .script = "fill 205; pair 0 1; add A 0 400 300 40 40; add B 1 400 300 40 40; fill 0;"
                  "frames 4",
        .grade = check_as_with_zeros,
        .if_it_crashes = "With zeros in new memory this works. Does the constructor of the object "
                         "or of the collider leave out a member, such as m_iCol or a pointer?",
        .read = "05_colliders.md#collider_setup",
    },
    {
        .name = "a copy has a collider of its own",
        .situation = "C is a copy of A, whose collider has an offset. C moves to where its "
                     "collider overlaps B.",
        .script = "pair 0 1; add A 0 200 200 40 40 100 0; add B 1 730 500 40 40; frames 2;"
                  "copy A C 0; move C 600 500; frames 4",
        .grade = check_copy,
        .if_it_crashes = "Does the object's copy constructor become the owner of the new "
                         "collider? Does the new collider take a new id?",
        .read = "05_colliders.md#collider_copy",
        .needs = "copy",
    },
    {
        .name = "a copy starts with no contacts",
        .situation = "New memory is full of 0xCD. Then C is made as a copy of A.",
        .script = "add A 0 400 300 40 40; frames 2; fill 205; copy A C 0; fill 0; frames 3",
        .grade = check_copy_is_updated,
        .cure = "Add m_iCol(0) to the initialiser list of CCollider's copy constructor. Check that "
                "CObject's copy constructor sets m_bAlive and every pointer too.",
        .read = "05_colliders.md#collider_copy",
        .needs = "copy",
    },
    {
        .name = "a pair within one group is one contact",
        .situation = "A and B overlap, in one group that is switched on with itself.",
        .script = "pair 0 0; add A 0 400 300 40 40; add B 0 400 300 40 40; frames 4",
        .grade = check_one_enter,
        .cure = "In CollisionGroupUpdate, start the inner loop at i + 1 when both groups are the "
                "same.",
        .read = "06_collision_matrix.md#pair_walk",
    },
    {
        .name = "switching a pair off ends its contacts",
        .situation = "A and B are touching when the pair of their groups is switched off.",
        .script = APART MEET "frames 2; pair 0 1 off; frames 2",
        .grade = check_exit_comes,
        .cure = "In m_mapColInfo, keep both colliders and the last frame in which they touched, "
                "in place of the bool. At the end of CCollisionMgr::update, call Exit for each "
                "entry that did not touch in this frame, and erase it. Before a scene deletes its "
                "objects, do that for every entry.",
        .read = "07_contacts.md#contact_diff",
    },
    {
        .name = "only live contacts are stored",
        .situation = "Two groups of 100 boxes are switched on as a pair. No two of them touch.",
        .script = "plain_memory; add * 0 200 200 10 10 0 0 100; add * 1 800 500 10 10 0 0 100;"
                  "frames 2; heap; pair 0 1; frames 2; heap",
        .grade = check_memory,
        .cure = "m_mapColInfo keeps every pair that was ever tested. Insert a pair only at its "
                "Enter, and erase it at its Exit. A pair that is not found was not touching.",
        .read = "07_contacts.md#contact_diff",
    },
    {0},
};
