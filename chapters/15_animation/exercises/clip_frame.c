/* Exercise: from a time to a frame.
 *
 * The contract is in common/15_animation/include/workbook/clip.h,
 * and the idea is in notes/15_animation.md#clip_frame. */
#include <workbook/clip.h>

Nanoseconds clip_length(const Clip *clip)
{
    /* TODO: each frame has a duration of its own. */
    (void)clip;
    return SECOND;
}

int clip_frame_at(const Clip *clip, Nanoseconds elapsed)
{
    /* TODO: find the frame to show. For now, every clip stays on its first. */
    (void)clip, (void)elapsed;
    return 0;
}
