/* A real window of a game's own size, resized, with mouse messages in its real queue. */
#include "check.h"

#include <workbook/canvas_win32.h>
#include <workbook/ui.h>
#include <workbook/viewport.h>

static Engine engine;
static Platform platform;
static HWND handle;
static Widget *left, *right;

static void count_click(Engine *owner, Widget *button)
{
    (void)owner;
    button->value++;
}

static void enter(World *world)
{
    left = ui_button(world->game, NULL, (Rect){10, 10, 20, 20}, NULL, count_click);
    right = ui_button(world->game, NULL, (Rect){300, 160, 310, 170}, NULL, count_click);
}

static void play(int frames)
{
    for (int i = 0; i < frames; i++) {
        assert_true(window_pump_messages(platform.window));
        engine_frame(&engine, platform);
    }
}

static Size inside(void)
{
    RECT client;
    GetClientRect(handle, &client);
    return (Size){client.right, client.bottom};
}

static int set_up(void **state)
{
    (void)state;
    static const SceneScript scene = {.name = "buttons", .enter = enter};
    EngineDesc desc = {.first_scene = &scene, .screen = {320, 180}};
    Window *window = engine_open_window(&desc, "test");
    platform = (Platform){window, window_keyboard(window), system_clock_open()};
    handle = WindowFromDC(window_surface(window)->dc);
    engine_start(&engine, &desc);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    engine_stop(&engine);
    system_clock_close(platform.clock);
    window_close(platform.window);
    return 0;
}

static void post(UINT message, int x, int y)
{
    assert_true(PostMessageW(handle, message, 0, MAKELPARAM(x, y)));
}

TEST(clicks_within_one_frame_each_reach_their_button_in_a_scaled_window)
{
    /* Twice the size, with a black margin of 80 px on each side. */
    RECT outer = {0, 0, 800, 360};
    AdjustWindowRect(&outer, WS_OVERLAPPEDWINDOW, FALSE);
    MoveWindow(handle, 0, 0, outer.right - outer.left, outer.bottom - outer.top, TRUE);
    const Point clicks[] = {{100, 20}, {699, 339}, {100, 20}, {99, 20}, {700, 339}};
    for (int i = 0; i < 5; i++) {
        post(WM_LBUTTONDOWN, clicks[i].x, clicks[i].y);
        post(WM_LBUTTONUP, clicks[i].x, clicks[i].y);
        post(WM_MOUSEMOVE, 400, 200);
    }
    play(11);
    assert_int_equal(left->value, 2);
    assert_int_equal(right->value, 1);
}

TEST(losing_the_focus_or_the_capture_during_a_press_is_no_click)
{
    const UINT losses[] = {WM_KILLFOCUS, WM_CANCELMODE};
    for (int i = 0; i < 2; i++) {
        post(WM_LBUTTONDOWN, 15, 15);
        play(1);
        SendMessageW(handle, losses[i], 0, 0);
        post(WM_LBUTTONUP, 15, 15);
        play(2);
    }
    assert_int_equal(left->value, 0);
}

TEST(full_screen_covers_the_monitor_and_gives_the_old_size_back)
{
    engine.full_screen = true;
    play(1);
    assert_int_equal(inside().width, GetSystemMetrics(SM_CXSCREEN));
    assert_int_equal(inside().height, GetSystemMetrics(SM_CYSCREEN));
    engine.full_screen = false;
    play(1);
    assert_int_equal(inside().width, 320);
    assert_int_equal(inside().height, 180);
}

TEST(a_maximised_window_is_not_maximised_in_full_screen_and_is_again_afterwards)
{
    ShowWindow(handle, SW_MAXIMIZE);
    engine.full_screen = true;
    play(1);
    assert_false(IsZoomed(handle));
    assert_int_equal(inside().height, GetSystemMetrics(SM_CYSCREEN));
    engine.full_screen = false;
    play(1);
    assert_true(IsZoomed(handle));
    ShowWindow(handle, SW_RESTORE);
    assert_int_equal(inside().width, 320);
}

TEST(the_whole_picture_reaches_a_large_window)
{
    engine.background = COLOR_BLUE;
    engine.full_screen = true;
    play(2);
    Rect view = viewport_fit(engine.screen, inside());
    HDC dc = GetDC(handle);
    for (int y = view.top; y < view.bottom; y++) {
        assert_int_equal(GetPixel(dc, view.right - 1, y), gdi_color(COLOR_BLUE));
    }
    int x = view.left + rect_size(view).width * 305 / 320;
    int y = view.top + rect_size(view).height * 165 / 180;
    assert_int_equal(GetPixel(dc, x, y), gdi_color(ui_theme(&engine)->button));
    ReleaseDC(handle, dc);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FRESH(clicks_within_one_frame_each_reach_their_button_in_a_scaled_window),
        FRESH(losing_the_focus_or_the_capture_during_a_press_is_no_click),
        FRESH(full_screen_covers_the_monitor_and_gives_the_old_size_back),
        FRESH(a_maximised_window_is_not_maximised_in_full_screen_and_is_again_afterwards),
        FRESH(the_whole_picture_reaches_a_large_window),
    };
    return run_checks(tests);
}
