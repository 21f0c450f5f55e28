/* The three parts of every Win32 program: a window class, a window procedure, a message loop. */
#include "window_win32.h"

#include <workbook/fatal.h>
#include <workbook/memory.h>
#include <workbook/text_win32.h>
#include <workbook/viewport.h>

#include <imm.h>
#include <stdio.h>
#include <stdlib.h>

#define CLASS_NAME L"WorkbookWindow"

/* Windows calls this for everything that happens to the window. */
static LRESULT CALLBACK window_procedure(HWND handle, UINT message, WPARAM wparam, LPARAM lparam)
{
    Window *window = (Window *)GetWindowLongPtrW(handle, GWLP_USERDATA);
    if (window == NULL) {
        return DefWindowProcW(handle, message, wparam, lparam); /* still being created */
    }
    switch (message) {
    case WM_CLOSE:
        window->closed = true;
        return 0;
    case WM_PAINT:
        window_present(window);
        ValidateRect(handle, NULL);
        return 0;
    case WM_KEYDOWN:
    case WM_SYSKEYDOWN: /* a key pressed while Alt is held */
        window_take_key(window, true, wparam, lparam);
        break;
    case WM_KEYUP:
    case WM_SYSKEYUP:
        window_take_key(window, false, wparam, lparam);
        break;
    case WM_KILLFOCUS:
    case WM_ENTERSIZEMOVE:
    case WM_ENTERMENULOOP:
        /* The WM_KEYUP will go to another window, and the key would stay down for ever. */
        keyboard_release_all(&window->keyboard);
        break;
    case WM_SYSCOMMAND:
        if ((wparam & 0xFFF0) == SC_KEYMENU) {
            return 0; /* a tap of Alt would stop the game to wait for a menu that we lack */
        }
        break;
    default:
        window_take_mouse(window, message, wparam, lparam);
        break;
    }
    return DefWindowProcW(handle, message, wparam, lparam);
}

void window_place(Window *window, Size inside)
{
    RECT frame = {0};
    AdjustWindowRect(&frame, WS_OVERLAPPEDWINDOW, FALSE);
    Size border = {frame.right - frame.left, frame.bottom - frame.top};

    MONITORINFO monitor = {.cbSize = sizeof monitor};
    GetMonitorInfoW(MonitorFromWindow(window->handle, MONITOR_DEFAULTTOPRIMARY), &monitor);
    RECT desk = monitor.rcWork; /* the monitor that it is on, less the taskbar */
    Size room = {desk.right - desk.left - border.width, desk.bottom - desk.top - border.height};

    if (room.width < inside.width || room.height < inside.height) {
        inside = rect_size(viewport_fit(inside, room));
    }
    int left = desk.left + (room.width - inside.width) / 2;
    int top = desk.top + (room.height - inside.height) / 2;
    MoveWindow(window->handle, left, top, inside.width + border.width,
               inside.height + border.height, TRUE);
}

Window *window_open(const char *title)
{
    return window_open_sized(title, (Size){SCREEN_WIDTH, SCREEN_HEIGHT});
}

Window *window_open_sized(const char *title, Size size)
{
    /* Without this, Windows enlarges the window on a dense screen until it no longer fits. */
    SetProcessDPIAware();

    WNDCLASSW window_class = {
        .style = CS_OWNDC | CS_HREDRAW | CS_VREDRAW,
        .lpfnWndProc = window_procedure,
        .hInstance = GetModuleHandleW(NULL),
        .hIcon = LoadIconW(NULL, IDI_APPLICATION),
        .hCursor = LoadCursorW(NULL, IDC_ARROW),
        .lpszClassName = CLASS_NAME,
    };
    RegisterClassW(&window_class);

    wchar_t *wide_title = wide_from_utf8(title);
    HWND handle = CreateWindowExW(0, CLASS_NAME, wide_title, WS_OVERLAPPEDWINDOW, 0, 0, size.width,
                                  size.height, NULL, NULL, window_class.hInstance, NULL);
    if (handle == NULL) {
        fatal("cannot open a window; is there a display?");
    }
    free(wide_title);

    Window *window = memory_alloc(sizeof *window);
    window->handle = handle;
    window->title = memory_copy_text(title);
    window->back_buffer = canvas_create(size);
    window->shown = window->back_buffer;
    window->strip = canvas_create((Size){1, 1});
    window->surface.dc = GetDC(handle);
    window->surface.pixels = (Pixels){NULL, size.width, size.height};
    SetWindowLongPtrW(handle, GWLP_USERDATA, (LONG_PTR)window);

    /* In Hangul mode the input method would keep W, A, S and D for itself. */
    ImmAssociateContext(handle, NULL);
    window_place(window, size);
    ShowWindow(handle, SW_SHOW);
    return window;
}

void window_close(Window *window)
{
    SetWindowLongPtrW(window->handle, GWLP_USERDATA, 0);
    ReleaseDC(window->handle, window->surface.dc);
    DestroyWindow(window->handle);
    UnregisterClassW(CLASS_NAME, GetModuleHandleW(NULL));
    gdi_cache_clear(&window->surface.gdi_cache);
    canvas_destroy(window->back_buffer);
    canvas_destroy(window->strip);
    free(window->title);
    free(window);
}

bool window_pump_messages(Window *window)
{
    for (;;) {
        /* GetMessage would sleep until something happened. PeekMessage returns at once.
         * What follows a mouse button waits for the next frame, so the game sees every click. */
        MSG message;
        window->button_changed = false;
        while (!window->button_changed && PeekMessageW(&message, NULL, 0, 0, PM_REMOVE)) {
            window->closed = window->closed || message.message == WM_QUIT;
            DispatchMessageW(&message);
        }
        if (window->closed || !IsIconic(window->handle)) {
            return !window->closed;
        }
        window_wait_for_message(window);
    }
}

void window_wait_for_message(Window *window)
{
    if (!window->closed) {
        /* WaitMessage would not wake for what the last pump left in the queue. */
        MsgWaitForMultipleObjectsEx(0, NULL, INFINITE, QS_ALLINPUT, MWMO_INPUTAVAILABLE);
    }
}

Keyboard *window_keyboard(Window *window)
{
    return &window->keyboard;
}

void window_set_status(Window *window, const char *status)
{
    if (window->status_hidden) {
        return;
    }
    char text[256];
    snprintf(text, sizeof text, "%s - %s", window->title, status);
    wchar_t *wide = wide_from_utf8(text);
    SetWindowTextW(window->handle, wide);
    free(wide);
}

void window_hide_status(Window *window)
{
    window->status_hidden = true;
}
