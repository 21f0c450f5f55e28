#include "state.h"

#include <workbook/fatal.h>
#include <workbook/file.h>
#include <workbook/memory.h>

#include <inttypes.h>
#include <stdlib.h>

Inspector *inspector_open(const InspectorDesc *desc)
{
    Inspector *inspector = memory_alloc(sizeof *inspector);
    int count = 0;
    inspector->arguments = process_arguments(&count);
    Options options = options_parse(desc->chapter, count, inspector->arguments);
    if (options.help) {
        tell_user(options_help);
        exit(EXIT_SUCCESS);
    }
    inspector->options = options;
    inspector->last_frame = LAST_FRAME;
    if (options.replay != NULL) {
        size_t size = 0;
        char *text = file_must_read(options.replay, REPLAY_LARGEST_MB, &size);
        replay_parse(&inspector->replay, options.replay, text, size);
        free(text);
        inspector->last_frame = replay_last_frame(&inspector->replay);
    }
    if (options.frames > 0) {
        inspector->last_frame = options.frames;
    }
    files_check(&options);
    inspector->record.path = options.record;
    inspector->trace.path = options.trace;
    inspector->digest.path = options.digest;
    inspector->clock = game_clock_start(desc->clock != NULL ? desc->clock : system_clock_open());
    watch_start(inspector, desc);
    return inspector;
}

Platform inspector_attach(Inspector *inspector, Window *window)
{
    inspector->window = window;
    return (Platform){window, &inspector->keyboard, &inspector->clock.clock};
}

const char *inspector_sprite(const Inspector *inspector)
{
    return inspector->options.sprite;
}

/* A replay runs as fast as it can, until somebody presses one of the inspector's keys. */
static bool is_unattended_replay(const Inspector *inspector)
{
    return inspector->options.replay != NULL && !inspector->interactive;
}

static void begin_time(Inspector *inspector)
{
    const int slow_motion = 10;
    GameClock *clock = &inspector->clock;
    Nanoseconds before = clock->frame_began;
    bool replaying = inspector->options.replay != NULL;
    if (inspector->paused || is_unattended_replay(inspector)) {
        game_clock_stepped_frame(clock, 0);
    } else if (inspector->slow) {
        game_clock_stepped_frame(clock, slow_motion);
    } else if (replaying || inspector->options.record != NULL) {
        game_clock_stepped_frame(clock, 1);
    } else {
        game_clock_live_frame(clock);
    }
    if (inspector->open) {
        panel_add(&inspector->steps[STEP_INPUT], INK_FAINT, "%.1f ms have passed",
                  (double)(clock->frame_began - before) / (double)MILLISECOND);
    }
}

static void forget_last_frame(Inspector *inspector)
{
    for (int i = 0; i < STEP_END; i++) {
        inspector->steps[i].count = 0;
    }
    for (int i = 0; i < PANEL_COUNT; i++) {
        inspector->panels[i].count = 0;
    }
    inspector->marker_count = 0;
    inspector->events_seen = 0;
    inspector->step = STEP_INPUT;
}

bool inspector_begin_frame(Inspector *inspector)
{
    if (inspector->finished >= inspector->last_frame || !input_wait_while_paused(inspector)) {
        return false;
    }
    inspector->frame = inspector->finished + 1;
    forget_last_frame(inspector);
    if (inspector->frame == inspector->options.pause) {
        inspector->open = true;
        inspector->paused = true;
        inspector->interactive = true;
    }
    begin_time(inspector);
    input_deliver(inspector);
    const int shown_one_in = 16; /* no screen could show them all */
    window_skip_presenting(inspector->window,
                           is_unattended_replay(inspector) && inspector->frame % shown_one_in != 1);
    overlay_begin_frame(inspector);
    watch_trace(inspector, inspector->open || inspector->trace.path != NULL);
    return true;
}

/* A step of FNV-1a. */
static uint64_t mix(uint64_t sum, uint64_t value)
{
    return (sum ^ value) * 0x100000001B3U;
}

/* Each step must wait for the one before it, so four sums are interleaved, one to a quarter. */
static uint64_t checksum(Pixels pixels)
{
    const uint32_t color = 0xFFFFFF; /* GDI does as it likes with the fourth byte */
    const uint64_t start = 0xCBF29CE484222325U;
    uint64_t a = start, b = start, c = start, d = start;
    int quarter = pixels.width * pixels.height / 4;
    for (int i = 0; i < quarter; i++) {
        a = mix(a, pixels.data[i] & color);
        b = mix(b, pixels.data[i + quarter] & color);
        c = mix(c, pixels.data[i + 2 * quarter] & color);
        d = mix(d, pixels.data[i + 3 * quarter] & color);
    }
    return mix(mix(mix(mix(start, a), b), c), d);
}

static void take_screenshot(Inspector *inspector)
{
    if (inspector->options.screenshot != NULL) {
        bool overlaid = inspector->open && inspector->overlay != NULL;
        screenshot_save(overlaid ? inspector->overlay : window_canvas(inspector->window),
                        inspector->options.screenshot);
        inspector->options.screenshot = NULL;
    }
}

void inspector_end_frame(Inspector *inspector)
{
    watch_step(inspector, STEP_END);
    inspector->finished = inspector->frame++;
    if (inspector->digest.path != NULL) {
        output_print(&inspector->digest, "%ld %016" PRIx64 "\n", inspector->finished,
                     checksum(canvas_pixels(window_canvas(inspector->window))));
    }
    /* If the next frame crashes, the files still lead up to it. */
    output_flush(&inspector->trace);
    output_flush(&inspector->digest);
    output_flush(&inspector->record);
    window_skip_presenting(inspector->window, false);
    if (inspector->open) {
        overlay_show(inspector);
    }
    /* Now if possible, and not on closing: a faulty game may crash as it shuts down. */
    if (inspector->finished >= inspector->last_frame) {
        take_screenshot(inspector);
    }
}

void inspector_close(Inspector *inspector)
{
    watch_trace(inspector, false);
    /* However the game ended, its replay plays at least as far. */
    if (inspector->finished > 0 && !inspector->keyboard.down[KEY_ESCAPE]) {
        output_print(&inspector->record, "%ld %s escape\n", inspector->finished,
                     escape_quits(inspector) ? "down" : "up");
    }
    output_close(&inspector->record);
    output_close(&inspector->trace);
    output_close(&inspector->digest);
    take_screenshot(inspector);
    overlay_free(inspector);
    if (inspector->game.clock == NULL) {
        system_clock_close(inspector->clock.real);
    }
    replay_free(&inspector->replay);
    for (char **word = inspector->arguments; *word != NULL; word++) {
        free(*word);
    }
    free(inspector->arguments);
    free(inspector);
    process_check_gdi_at_exit();
}
