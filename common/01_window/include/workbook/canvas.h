/* Something to draw on. Whatever falls outside it is clipped. */
#pragma once

#include <workbook/color.h>
#include <workbook/printf_like.h>
#include <workbook/rect.h>

#include <stddef.h>
#include <stdint.h>

typedef struct Canvas Canvas;

/* Rows of 0xAARRGGBB pixels, from the top, with no gap between rows. */
typedef struct Pixels {
    uint32_t *data;
    int width, height;
} Pixels;

static inline uint32_t *pixels_row(Pixels pixels, int y)
{
    return pixels.data + (ptrdiff_t)y * pixels.width;
}

typedef enum Font {
    FONT_BODY,    /* 18 px */
    FONT_BOLD,    /* 18 px */
    FONT_SMALL,   /* 15 px */
    FONT_HEADING, /* 28 px, bold */
    FONT_TITLE,   /* 64 px, bold */
    FONT_COUNT,
    MOST_FONTS = 1024, /* with those that a game adds */
} Font;

typedef enum Align {
    ALIGN_LEFT,
    ALIGN_CENTER,
    ALIGN_RIGHT,
} Align;

/* All zero is black text in FONT_BODY, aligned to the left. */
typedef struct TextStyle {
    Color color;
    Font font;
    Align align;
} TextStyle;

/* A black picture in memory. Whoever creates it destroys it. */
Canvas *canvas_create(Size size);
void canvas_destroy(Canvas *canvas);

/* The canvas's own memory, to read or write. Ask again after any other canvas_ call:
 * this is what makes Windows finish the drawing that it has put off. */
Pixels canvas_pixels(Canvas *canvas);

/* Scrolls all later drawing, so that the point `camera` is at the canvas's top left corner.
 * It is (0, 0) until it is set. */
void canvas_set_camera(Canvas *canvas, Point camera);

/* The rectangle that the camera sees. */
Rect canvas_view(const Canvas *canvas);

static inline Size canvas_size(const Canvas *canvas)
{
    return rect_size(canvas_view(canvas));
}

void canvas_clear(Canvas *canvas, Color color);
void canvas_fill_rect(Canvas *canvas, Rect rect, Color color);
void canvas_fill_ellipse(Canvas *canvas, Rect bounds, Color color);
void canvas_fill_polygon(Canvas *canvas, const Point *corners, int count, Color color);

/* Draws the outermost pixels of `rect`, and leaves the inside as it was. */
void canvas_outline_rect(Canvas *canvas, Rect rect, Color color);
void canvas_line(Canvas *canvas, Point from, Point to, Color color);

/* Copies the whole of `source` into `where`, scaling it to fit. */
void canvas_copy(Canvas *canvas, Rect where, const Canvas *source);

/* Writes one line of text, with its top at `at.y`. */
PRINTF_LIKE(4)
void canvas_print(Canvas *canvas, Point at, TextStyle style, const char *format, ...);
int canvas_text_width(Canvas *canvas, Font font, const char *text);
