/* The smallest Win32 program that has a window. */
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

int main(void)
{
    open_window();
    MSG message;
    while (GetMessageW(&message, NULL, 0, 0) > 0) {
        DispatchMessageW(&message);
    }
    return 0;
}
