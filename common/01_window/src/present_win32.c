/* Double buffering: the frame is drawn in the back buffer, then copied to the window at once. */
#include "window_win32.h"

#include <workbook/viewport.h>

static bool is_same_size(Size a, Size b)
{
    return a.width == b.width && a.height == b.height;
}

Canvas *window_canvas(Window *window)
{
    return window->back_buffer;
}

void window_show_instead(Window *window, const Canvas *picture)
{
    Size before = canvas_size(window->shown);
    window->shown = picture != NULL ? picture : window->back_buffer;
    Size after = canvas_size(window->shown);
    if (!is_same_size(before, after) && !window->full_screen && !IsZoomed(window->handle)) {
        window_place(window, after);
    }
}

void window_skip_presenting(Window *window, bool skip)
{
    window->skips_presenting = skip;
}

Rect window_viewport(const Window *window)
{
    RECT client;
    GetClientRect(window->handle, &client);
    return viewport_fit(canvas_size(window->shown), (Size){client.right, client.bottom});
}

/* Blacks out the part of the window that the picture leaves bare, and returns the rest. */
static Rect frame_the_picture(Window *window)
{
    RECT client;
    GetClientRect(window->handle, &client);
    Rect view = window_viewport(window);

    Canvas *surface = &window->surface;
    SetMapMode(surface->dc, MM_TEXT); /* one unit is one pixel */
    SetViewportOrgEx(surface->dc, 0, 0, NULL);
    canvas_fill_rect(surface, (Rect){0, 0, client.right, view.top}, COLOR_BLACK);
    canvas_fill_rect(surface, (Rect){0, view.bottom, client.right, client.bottom}, COLOR_BLACK);
    canvas_fill_rect(surface, (Rect){0, 0, view.left, client.bottom}, COLOR_BLACK);
    canvas_fill_rect(surface, (Rect){view.right, 0, client.right, client.bottom}, COLOR_BLACK);
    return view;
}

/* Scaling in memory and then copying is many times faster than letting GDI scale. A large picture
 * goes strip by strip, so that each strip is still in the processor's cache when it is copied. */
static void present_scaled(Window *window, Rect view)
{
    const int strip_pixels = 512 * 1024;
    RECT client;
    GetClientRect(window->handle, &client);
    Rect seen = rect_intersect(view, (Rect){0, 0, client.right, client.bottom});
    if (rect_is_empty(seen)) {
        return;
    }
    Size size = rect_size(seen);
    int strips = 1 + size.width * size.height / strip_pixels;
    size.height = (size.height + strips - 1) / strips;
    if (!is_same_size(size, canvas_size(window->strip))) {
        canvas_destroy(window->strip);
        window->strip = canvas_create(size);
    }
    for (int y = seen.top; y < seen.bottom; y += size.height) {
        /* The last strip may overlap the one before it. */
        int top = y + size.height <= seen.bottom ? y : seen.bottom - size.height;
        canvas_set_camera(window->strip, (Point){seen.left, top});
        canvas_copy(window->strip, view, window->shown);
        canvas_copy(&window->surface, canvas_view(window->strip), window->strip);
    }
}

void window_present(Window *window)
{
    if (window->skips_presenting) {
        return;
    }
    Rect view = frame_the_picture(window);
    if (is_same_size(rect_size(view), canvas_size(window->shown))) {
        canvas_copy(&window->surface, view, window->shown);
    } else {
        present_scaled(window, view);
    }
}

Canvas *window_surface(Window *window)
{
    /* Have GDI scale all drawing from the game's coordinates to the window's. */
    Rect view = frame_the_picture(window);
    HDC dc = window->surface.dc;
    SetMapMode(dc, MM_ANISOTROPIC);
    SetWindowExtEx(dc, window->surface.pixels.width, window->surface.pixels.height, NULL);
    SetViewportExtEx(dc, view.right - view.left, view.bottom - view.top, NULL);
    SetViewportOrgEx(dc, view.left, view.top, NULL);
    return &window->surface;
}
