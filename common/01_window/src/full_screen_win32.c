/* Full screen is a window with no frame that covers its monitor. The display mode stays as it is,
 * so Alt+Tab is instant, and a crash leaves the desktop as it was. */
#include "window_win32.h"

void window_set_full_screen(Window *window, bool on)
{
    if (on == window->full_screen) {
        return;
    }
    window->full_screen = on;
    HWND handle = window->handle;
    const UINT redraw_frame = SWP_FRAMECHANGED | SWP_NOZORDER;
    LONG style = GetWindowLongW(handle, GWL_STYLE);
    if (on) {
        window->placement.length = sizeof window->placement;
        GetWindowPlacement(handle, &window->placement);
        MONITORINFO monitor = {.cbSize = sizeof monitor};
        GetMonitorInfoW(MonitorFromWindow(handle, MONITOR_DEFAULTTONEAREST), &monitor);
        RECT all = monitor.rcMonitor;
        /* A window that is still maximised may leave the taskbar showing. */
        SetWindowLongW(handle, GWL_STYLE, style & ~(WS_OVERLAPPEDWINDOW | WS_MAXIMIZE));
        SetWindowPos(handle, NULL, all.left, all.top, all.right - all.left, all.bottom - all.top,
                     redraw_frame);
    } else {
        SetWindowLongW(handle, GWL_STYLE, style | WS_OVERLAPPEDWINDOW);
        SetWindowPlacement(handle, &window->placement);
        SetWindowPos(handle, NULL, 0, 0, 0, 0, redraw_frame | SWP_NOMOVE | SWP_NOSIZE);
    }
}
