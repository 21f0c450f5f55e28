#include "stage.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define FRAME_MS (1000.0 / DEFAULT_FPS)

enum {
    LEFT = SKY_WIDTH + 14,
    RIGHT = SCREEN_WIDTH - 14,
    BAR_HEIGHT = 7,
    BAR_STEP = 34,
};

static const struct {
    const char *name;
    Color color;
} laps[LAP_COUNT] = {
    [LAP_UPDATE] = {"Update", 0x2563EB},     [LAP_FINAL_UPDATE] = {"Final update", 0x0891B2},
    [LAP_SEARCH] = {"Find pairs", 0xEA580C}, [LAP_CONTACTS] = {"Enter, Stay, Exit", 0xCA8A04},
    [LAP_RENDER] = {"Render", 0x7C3AED},     [LAP_PRESENT] = {"Present", 0xDB2777},
};

static void print_row(Canvas *canvas, int y, TextStyle style, const char *name, const char *value)
{
    canvas_print(canvas, (Point){LEFT, y}, style, "%s", name);
    style.align = ALIGN_RIGHT;
    canvas_print(canvas, (Point){RIGHT, y}, style, "%s", value);
}

/* With a comma between the thousands. */
static void print_count(Canvas *canvas, int y, const char *name, double count)
{
    char text[32];
    int length = snprintf(text, sizeof text, "%.0f", count);
    for (int i = length - 3; i > 0; i -= 3) {
        memmove(&text[i + 1], &text[i], strlen(&text[i]) + 1);
        text[i] = ',';
    }
    print_row(canvas, y, (TextStyle){.color = INK}, name, text);
}

static void print_time(Canvas *canvas, int y, TextStyle style, const char *name, double ms)
{
    char text[32];
    if (ms < 1000) {
        snprintf(text, sizeof text, "%.2f ms", ms);
    } else {
        snprintf(text, sizeof text, "%.1f s", ms / 1000);
    }
    print_row(canvas, y, style, name, ms > 0 ? text : "-");
}

static void fill_bar(Canvas *canvas, Rect bar, double share, Color color)
{
    canvas_fill_rect(canvas, bar, PAPER_EDGE);
    bar.right = bar.left + (int)ceil(fmin(share, 1) * (bar.right - bar.left));
    canvas_fill_rect(canvas, bar, color);
}

/* A full bar is the whole of a frame at 60 FPS. */
static void render_laps(const Stopwatch *watch, Canvas *canvas, int y)
{
    double total = 0;
    for (int lap = 0; lap < LAP_COUNT; lap++, y += BAR_STEP) {
        double ms = watch->average[lap];
        print_time(canvas, y, (TextStyle){.color = INK}, laps[lap].name, ms);
        fill_bar(canvas, (Rect){LEFT, y + 23, RIGHT, y + 23 + BAR_HEIGHT}, ms / FRAME_MS,
                 laps[lap].color);
        total += ms;
    }
    y += 4;
    if (total > 0) {
        Color color = total <= FRAME_MS ? INK_GREEN : INK_RED;
        print_time(canvas, y, (TextStyle){color, FONT_BOLD, ALIGN_LEFT}, "Total (of 16.67)", total);
        fill_bar(canvas, (Rect){LEFT, y + 23, RIGHT, y + 23 + BAR_HEIGHT}, total / FRAME_MS, color);
    } else {
        /* In a replay, and in the inspector's steps, the clock stands still during a frame. */
        print_row(canvas, y, (TextStyle){.color = INK_FAINT}, "A replay is not timed.", "");
    }
}

static void render_progress(const AllPairs *search, Canvas *canvas)
{
    Rect rect = {SKY_WIDTH / 2 - 250, 20, SKY_WIDTH / 2 + 250, 84};
    char heading[80];
    snprintf(heading, sizeof heading, "Testing every pair, for one frame: %.1f%%",
             100 * search->progress);
    Point at = hud_panel(canvas, rect, heading);
    fill_bar(canvas, (Rect){at.x, at.y, rect.right - 14, at.y + 12}, search->progress,
             laps[LAP_SEARCH].color);
}

static const char *caption(const Stage *stage)
{
    if (stage->use_all_pairs) {
        return "Ten times the fireflies need a hundred times the tests. This finds the same "
               "contacts, more slowly.";
    }
    if (stage->show_outlines) {
        return "The colliders themselves: red while they touch anything, and otherwise green.";
    }
    return "Every firefly is an object with a collider, and turns gold while it touches another.";
}

void panel_render(const Stage *stage, Canvas *canvas)
{
    bool slow = stage->use_all_pairs;
    size_t count = (size_t)crowd_sizes[stage->size].count;
    canvas_fill_rect(canvas, (Rect){SKY_WIDTH, 0, SCREEN_WIDTH, SKY_HEIGHT}, PAPER);
    canvas_print(canvas, (Point){LEFT, 12},
                 (TextStyle){slow ? INK_RED : INK_GREEN, FONT_HEADING, ALIGN_LEFT}, "%s",
                 slow ? "All pairs" : "Broad phase");
    print_count(canvas, 56, "Fireflies", (double)count);
    print_count(canvas, 56 + HUD_LINE, "Possible pairs", pairs_among(count + 1));
    print_count(canvas, 56 + 2 * HUD_LINE, "Touching", (double)stage->world.contacts.live.count);
    render_laps(&stage->watch, canvas, 156);
    if (slow && stage->all_pairs.slice < 1) {
        render_progress(&stage->all_pairs, canvas);
    }

    hud_bar(canvas, caption(stage),
            (const KeyHelp[]){{"1 to 7", "crowd of 100 to 100,000"},
                              {"M", slow ? "use the broad phase" : "use all pairs"},
                              {"O", stage->show_outlines ? "sprites" : "outlines"},
                              {"W A S D", "move the lantern"},
                              {0}});
}
