#include "stage.h"

#include <game/hud.h>

void stage_start(Stage *stage, Platform platform)
{
    stage->platform = platform;
    stage->double_buffered = true;
}

/* A picture is made in strokes, and the first of them wipes out the last picture. */
static void render(const Stage *stage, Canvas *canvas)
{
    canvas_clear(canvas, COLOR_WHITE);

    const int tile = 32;
    for (int y = 4 * tile; y < 20 * tile; y += tile) {
        for (int x = 8 * tile; x < 32 * tile; x += tile) {
            canvas_outline_rect(canvas, (Rect){x + 2, y + 2, x + tile - 2, y + tile - 2},
                                PAPER_EDGE);
        }
    }
    Rect box = rect_around((Point){SCREEN_WIDTH / 2, SCREEN_HEIGHT / 2}, (Size){100, 100});
    canvas_fill_rect(canvas, box, 0x3B82F6);
    canvas_outline_rect(canvas, box, INK);

    hud_bar(canvas,
            stage->double_buffered ? "Double buffering is on. The picture is redrawn every frame, "
                                     "but you see only finished ones."
                                   : "Double buffering is off. Each shape goes straight to the "
                                     "window, so you see it being drawn.",
            (const KeyHelp[]){{"B", "double buffering on or off"}, {0}});
}

void stage_frame(Stage *stage)
{
    Window *window = stage->platform.window;
    if (keyboard_take_press(stage->platform.keyboard, KEY_B)) {
        stage->double_buffered = !stage->double_buffered;
    }
    render(stage, window_canvas(window)); /* always, as screenshots read the back buffer */
    if (stage->double_buffered) {
        window_present(window);
    } else {
        render(stage, window_surface(window));
    }
}
