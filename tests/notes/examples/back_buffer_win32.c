/* The smallest window again, with a game loop and a back buffer. */
#include <stdbool.h>
#include <windows.h>

static LRESULT CALLBACK window_procedure(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (message == WM_DESTROY) {
        PostQuitMessage(0); /* otherwise the program would run on with no window */
        return 0;
    }
    return DefWindowProcW(window, message, wparam, lparam);
}

static HWND open_window(void)
{
    WNDCLASSW window_class = {0};
    window_class.lpfnWndProc = window_procedure;
    window_class.hInstance = GetModuleHandleW(NULL);
    window_class.hCursor = LoadCursor(NULL, IDC_ARROW);
    window_class.hbrBackground = GetStockObject(WHITE_BRUSH);
    window_class.lpszClassName = L"Example";
    RegisterClassW(&window_class);

    return CreateWindowW(L"Example", L"My window", WS_OVERLAPPEDWINDOW | WS_VISIBLE, 100, 100, 640,
                         480, NULL, NULL, window_class.hInstance, NULL);
}

/* Returns false when it is time to quit. */
static bool pump_messages(void)
{
    MSG message;
    while (PeekMessageW(&message, NULL, 0, 0, PM_REMOVE)) {
        if (message.message == WM_QUIT) {
            return false;
        }
        DispatchMessageW(&message);
    }
    return true;
}

static void draw(HDC dc)
{
    PatBlt(dc, 0, 0, 640, 480, WHITENESS); /* erases the last frame */
    Rectangle(dc, 270, 170, 370, 270);
}

int main(void)
{
    HWND window = open_window();
    HDC window_dc = GetDC(window);

    HDC back_dc = CreateCompatibleDC(window_dc);
    HBITMAP bitmap = CreateCompatibleBitmap(window_dc, 640, 480);
    SelectObject(back_dc, bitmap);

    while (pump_messages()) {
        draw(back_dc);
        BitBlt(window_dc, 0, 0, 640, 480, back_dc, 0, 0, SRCCOPY);
    }

    DeleteDC(back_dc);
    DeleteObject(bitmap);
    return 0;
}
