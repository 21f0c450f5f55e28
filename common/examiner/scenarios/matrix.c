/* Chapter 06. These ask only whether a box touches anything, which its outline can tell too. */
#include "scenario.h"

#define OVERLAPPING "add A 0 400 300 40 40; add B 1 400 300 40 40;"

static void check_touching(const Trace *trace)
{
    check(trace_touched(trace, 'A') || trace_touched(trace, 'B'),
          "They should touch, but neither got an Enter or a red outline. Does the frame call the "
          "collision manager? Does it test the same bit that CheckGroup sets? Does the collider "
          "pass its callbacks on to its owner?");
}

static void check_either_order(const Trace *trace)
{
    check(trace_touched(trace, 'A') || trace_touched(trace, 'B'),
          "They should touch, as with the other order, but they did not. Does CheckGroup make the "
          "smaller group the row, and the larger one the bit?");
}

static void check_only_that_pair(const Trace *trace)
{
    check(!trace_touched(trace, 'B'),
          "B should touch nothing, but it touched A. Is the bit tested with &, not &&? Does the "
          "matrix start as zeros?");
}

static void check_both_pairs(const Trace *trace)
{
    check(trace_touched(trace, 'B') && trace_touched(trace, 'C'),
          "Both should touch A, but only one did. Is a bit set with |=, which keeps the rest of "
          "its row? Has each collider an id of its own?");
}

static void check_switched_off(const Trace *trace)
{
    check(!trace_touched(trace, 'B'), "B should touch nothing, but it touched A. Does a second "
                                      "CheckGroup clear the bit, with &= ~(1 << column)?");
    check(trace_touched(trace, 'C'), "C should still touch A, but it did not. Does clearing a bit "
                                     "keep the rest of its row? The mask must be inverted with ~.");
}

/* A is 200 x 100, and each of the others 40 x 20, so that a size of the wrong box or of the wrong
 * axis gives a wrong answer. */
#define WIDE_BOX "pair 0 1; add A 0 600 400 200 100;"

static void check_apart(const Trace *trace)
{
    for (const char *box = "LRTB"; *box != '\0'; box++) {
        check(!trace_touched(trace, *box),
              "None should touch A, but %c did. On each axis, is the absolute distance between "
              "the centres compared with half the sum of both sizes on that axis? Must both axes "
              "overlap?",
              *box);
    }
}

static void check_overlaps(const Trace *trace)
{
    for (const char *box = "LRTB"; *box != '\0'; box++) {
        check(trace_touched(trace, *box),
              "All should touch A, but %c did not. On each axis, is the distance compared with "
              "half the sum of both sizes on that axis? Does the loop reach every object of both "
              "groups?",
              *box);
    }
}

static void check_offset_counts(const Trace *trace)
{
    check(trace_touched(trace, 'B') && !trace_touched(trace, 'C'),
          "B should touch A, and C should not, but that did not happen. Does the overlap test "
          "use the collider's final position, rather than its owner's position?");
}

static void tell_about_edges(const Trace *trace)
{
    if (trace_touched(trace, 'B')) {
        remark("Boxes that only share an edge touch, as in the lecture from episode 72.");
    } else {
        remark("Boxes that only share an edge do not touch, as in the lecture until episode 72.");
    }
}

static void check_one_group(const Trace *trace)
{
    check(trace_touched(trace, 'A') && trace_touched(trace, 'B'),
          "A and B should touch, but they did not. Does the loop over the matrix start each row "
          "at the diagonal, with column = row?");
    check(!trace_touched(trace, 'C'), "C should touch nothing, but it touched itself. Does the "
                                      "loop skip an object against itself?");
}

static void check_skipping(const Trace *trace)
{
    check(trace_touched(trace, 'B'),
          "A and B should touch, but they did not. When an object has no collider, does the loop "
          "go on with continue, rather than break or return?");
}

const Scenario matrix_scenarios[] = {
    {
        .name = "boxes in the same place touch",
        .situation = "Boxes A and B are in the same place, and the pair of their groups is on.",
        .script = "pair 0 1;" OVERLAPPING "frames 3; look AB",
        .grade = check_touching,
        .if_it_crashes = "After a new pair is inserted into the map, is its iterator found again? "
                         "Is each group indexed with its own loop variable? If the count of "
                         "contacts went below zero, has each collider an id of its own?",
        .read = "06_collision_matrix.md#pair_walk",
        .basic = true,
    },
    {
        .name = "a pair can be named in either order",
        .situation = "A and B overlap. Their pair is switched on with the larger group first.",
        .script = "pair 1 0;" OVERLAPPING "frames 3; look AB",
        .grade = check_either_order,
        .read = "06_collision_matrix.md#matrix_bits",
    },
    {
        .name = "a pair that is off does not touch",
        .situation = "A and B overlap. A's group is switched on with a third group, but not B's.",
        .script = "pair 0 2;" OVERLAPPING "frames 3; look B",
        .grade = check_only_that_pair,
        .read = "06_collision_matrix.md#matrix_bits",
        .basic = true,
    },
    {
        .name = "switching one pair on leaves the others on",
        .situation = "B and C overlap A. A's group is switched on with B's, and then with C's.",
        .script = "pair 0 1; pair 0 2;" OVERLAPPING "add C 2 400 300 40 40; frames 3; look BC",
        .grade = check_both_pairs,
        .read = "06_collision_matrix.md#matrix_bits",
        .basic = true,
    },
    {
        .name = "one pair can be switched off again",
        .situation = "B and C overlap A. Both pairs are switched on, and then B's is switched off.",
        .script = "pair 0 1; pair 0 2; pair 0 1 off;" OVERLAPPING
                  "add C 2 400 300 40 40; frames 3; look BC",
        .grade = check_switched_off,
        .read = "06_collision_matrix.md#matrix_bits",
    },
    {
        .name = "boxes that are apart do not touch",
        .situation = "A is 200 x 100. L, R, T and B are 40 x 20, and are 4 pixels away from its "
                     "left, right, top and bottom.",
        .script = WIDE_BOX "add L 1 476 400 40 20; add R 1 724 400 40 20; add T 1 600 336 40 20;"
                           "add B 1 600 464 40 20; frames 3; look LRTB",
        .grade = check_apart,
        .read = "06_collision_matrix.md#aabb",
        .basic = true,
    },
    {
        .name = "boxes that overlap a little touch",
        .situation = "A is 200 x 100. L, R, T and B are 40 x 20, and reach 4 pixels into its "
                     "left, right, top and bottom.",
        .script = WIDE_BOX "add L 1 484 400 40 20; add R 1 716 400 40 20; add T 1 600 344 40 20;"
                           "add B 1 600 456 40 20; frames 3; look LRTB",
        .grade = check_overlaps,
        .if_it_crashes = "Is each group indexed with its own loop variable?",
        .read = "06_collision_matrix.md#aabb",
    },
    {
        .name = "the overlap test includes the offset",
        .situation = "B is far from A, but its offset puts its collider on A. C is on A, but its "
                     "offset puts its collider far away.",
        .script = WIDE_BOX "add B 1 300 200 40 20 300 200; add C 1 600 400 40 20 300 200;"
                           "frames 3; look BC",
        .grade = check_offset_counts,
        .read = "06_collision_matrix.md#aabb",
    },
    {
        .name = "a shared edge may touch or not",
        .situation = "The right edge of A is the left edge of B.",
        .script = WIDE_BOX "add B 1 720 400 40 20; frames 3; look B",
        .grade = tell_about_edges,
        .read = "06_collision_matrix.md#aabb",
    },
    {
        .name = "a group can collide with itself",
        .situation = "A, B and C are in one group, which is switched on with itself. A and B "
                     "overlap, and C is alone.",
        .script = "pair 0 0; add A 0 400 300 40 40; add B 0 400 300 40 40; add C 0 700 500 40 40;"
                  "frames 3; look ABC",
        .grade = check_one_group,
        .read = "06_collision_matrix.md#pair_walk",
    },
    {
        .name = "objects with no collider are skipped",
        .situation = "A and B overlap. Each of their groups begins with an object that has no "
                     "collider.",
        .script = "pair 0 1; add X 0 400 300; add Y 1 400 300;" OVERLAPPING "frames 3; look B",
        .grade = check_skipping,
        .if_it_crashes = "Do the outer and the inner loop both check that the object has a "
                         "collider?",
        .read = "06_collision_matrix.md#pair_walk",
    },
    {0},
};
