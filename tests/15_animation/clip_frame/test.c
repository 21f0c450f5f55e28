#include "check.h"

#include <workbook/clip.h>

static ClipFrame frames[] = {{.duration = 100 * MILLISECOND},
                             {.duration = 50 * MILLISECOND},
                             {.duration = 200 * MILLISECOND},
                             {.duration = 100 * MILLISECOND}};
static const Clip once = {.frames = frames, .frame_count = 4};
static const Clip loop = {.frames = frames, .frame_count = 4, .loops = true};

static void expect(const Clip *clip, int64_t ms, int want, const char *question)
{
    int got = clip_frame_at(clip, ms * MILLISECOND);
    check(got == want,
          "frames of 100, 50, 200 and 100 ms, %s, after %.0f ms: expected frame %d, but got %d. %s",
          clip->loops ? "in a loop" : "played once", (double)ms, want, got, question);
}

TEST(the_length_is_the_sum_of_the_durations)
{
    Nanoseconds got = clip_length(&once);
    check(got == 450 * MILLISECOND,
          "frames of 100, 50, 200 and 100 ms: expected a length of 450000000 ns, but got %.0f. Do "
          "you add up every frame's own duration?",
          (double)got);
}

TEST(each_frame_is_shown_for_its_own_duration)
{
    expect(&once, 0, 0, "Do you count from 0?");
    const char *question = "How much time do the frames before it take?";
    expect(&once, 99, 0, question);
    expect(&once, 120, 1, question);
    expect(&once, 160, 2, question);
    expect(&once, 349, 2, question);
    expect(&once, 400, 3, question);
}

TEST(the_next_frame_begins_at_the_moment_when_one_ends)
{
    expect(&once, 100, 1, "Should the comparison be < or <=?");
}

TEST(a_clip_that_plays_once_holds_its_last_frame)
{
    const char *question = "What should be drawn when the clip is over?";
    expect(&once, 450, 3, question);
    expect(&once, 9000, 3, question);
}

TEST(a_loop_keeps_the_time_that_is_left_over)
{
    const char *question = "How much time is left after all the whole loops?";
    expect(&loop, 400, 3, question);
    expect(&loop, 450, 0, question);
    expect(&loop, 570, 1, question);
    expect(&loop, 3 * 450 + 200, 2, question);
}

TEST(a_loop_is_still_right_after_a_day)
{
    const char *question = "Does every variable that holds a time have the type Nanoseconds?";
    expect(&loop, 86400000 + 149, 1, question);
    expect(&loop, 86400000 + 150, 2, question);
}

TEST(a_clip_may_last_for_many_seconds)
{
    ClipFrame slow[] = {{.duration = 3 * SECOND}, {.duration = 4 * SECOND}};
    Nanoseconds got = clip_length(&(Clip){.frames = slow, .frame_count = 2});
    check(got == 7 * SECOND,
          "frames of 3 and 4 s: expected a length of 7000000000 ns, but got %.0f. Is the sum a "
          "Nanoseconds?",
          (double)got);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_length_is_the_sum_of_the_durations),
        cmocka_unit_test(each_frame_is_shown_for_its_own_duration),
        cmocka_unit_test(the_next_frame_begins_at_the_moment_when_one_ends),
        cmocka_unit_test(a_clip_that_plays_once_holds_its_last_frame),
        cmocka_unit_test(a_loop_keeps_the_time_that_is_left_over),
        cmocka_unit_test(a_loop_is_still_right_after_a_day),
        cmocka_unit_test(a_clip_may_last_for_many_seconds),
    };
    return run_checks(tests);
}
