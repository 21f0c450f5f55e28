#include "stage.h"

#include <math.h>

#define SPEED 200.0F /* pixels a second */

void stage_start(Stage *stage, Platform platform)
{
    stage->platform = platform;
    stage->timer = frame_timer_start(clock_now(platform.clock));
    stage->x = SCREEN_WIDTH * 0.5F;
    stage->y = SCREEN_HEIGHT * 0.5F;
}

static void update(Stage *stage, float dt)
{
    if (keys_tapped(&stage->keys, KEY_T)) {
        stage->ignoring_dt = !stage->ignoring_dt;
    }
    float step = stage->ignoring_dt ? 1 : SPEED * dt;
    stage->x += step * keys_axis(&stage->keys, KEY_A, KEY_D);
    stage->y += step * keys_axis(&stage->keys, KEY_W, KEY_S);
    stage->x = fminf(fmaxf(stage->x, 0), SCREEN_WIDTH);
    stage->y = fminf(fmaxf(stage->y, 0), HUD_BAR_TOP);
}

static void log_key_changes(Stage *stage, const Keys *before)
{
    static const char *const names[] = {"none", "tap", "hold", "away"};
    static const Color colors[] = {INK_FAINT, INK_GREEN, INK_BLUE, INK_AMBER};
    stage->log.frame++;
    for (Key key = KEY_A; key <= KEY_Z; key++) {
        KeyState state = stage->keys.states[key];
        if (state != before->states[key] && state <= KEY_STATE_AWAY) {
            log_add(&stage->log, colors[state], "%c: %s", 'A' + (int)key, names[state]);
        }
    }
}

static void render(const Stage *stage, Canvas *canvas)
{
    canvas_clear(canvas, COLOR_WHITE);
    for (int x = 40; x < SCREEN_WIDTH; x += (int)SPEED) {
        canvas_line(canvas, (Point){x, 0}, (Point){x, HUD_BAR_TOP}, PAPER_EDGE);
    }
    log_render(&stage->log, canvas, HUD_LEFT, "Key states");
    canvas_print(canvas, (Point){SCREEN_WIDTH / 2 + 14, 20},
                 (TextStyle){INK, FONT_BOLD, ALIGN_LEFT}, "FPS %.1f", stage->timer.fps);
    canvas_print(canvas, (Point){SCREEN_WIDTH / 2 + 14, 44},
                 (TextStyle){INK, FONT_BOLD, ALIGN_LEFT}, "DT %.1f ms", stage->timer.dt * 1000);

    Rect box =
        rect_around((Point){(int)lroundf(stage->x), (int)lroundf(stage->y)}, (Size){100, 100});
    canvas_fill_rect(canvas, box, 0x3B82F6);
    canvas_outline_rect(canvas, box, INK);
    hud_bar(
        canvas,
        stage->ignoring_dt
            ? "Without delta time the box moves 1 px a frame, so its speed depends on your machine."
            : "At any frame rate, the box takes one second to move the 200 px between two lines.",
        (const KeyHelp[]){{"W A S D", "move"}, {"T", "delta time on or off"}, {0}});
}

void stage_frame(Stage *stage)
{
    Keys before = stage->keys;

    float dt = time_step(&stage->timer, stage->platform);
    keys_update(&stage->keys, stage->platform.keyboard);
    update(stage, dt);
    log_key_changes(stage, &before);
    render(stage, window_canvas(stage->platform.window));
    window_present(stage->platform.window);
}
