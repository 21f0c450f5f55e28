/* Flipped, scaled, rotated and faded sprites.
 *
 * A flip draws a mirrored copy, which is made once. Scaling and fading keep the sprite's spans, so
 * they skip its transparent pixels. Rotating cannot, and uses inverse mapping: for each pixel of
 * the target, it finds the pixel of the sprite that lands there. */
#include "../../../01_window/src/tuned/vector.h"
#include "prefetch.h"
#include "sprite_parts.h"

#include <workbook/fatal.h>

#include <math.h>

enum {
    STRIP_WIDTH = 2048, /* the most columns that are drawn in one pass */
    EDGE_SHIFT = 24,
    ROWS_A_PASS = 64,
    PREFETCH_REACH = 48,
    PIXELS_A_CACHE_LINE = 16,
    LONGEST_ROTATED_SIDE = 32000, /* sample_row() keeps a column or a row in 15 bits */
};

/* Outside these a sprite is under a pixel wide, or one of its pixels fills any screen. At a smaller
 * scale, a block of steps could also wrap a Fixed2 around and back into the sprite. */
#define SMALLEST_SCALE (1.0 / 4096)
#define LARGEST_SCALE 1e6

typedef struct Drawing {
    const Sprite *sprite;
    Pixels target;
    double x, y; /* of the sprite's centre, on the target */
    double scale;
    int opacity;
} Drawing;

static inline int clamp(int64_t value, int low, int high)
{
    return value < low ? low : value > high ? high : (int)value;
}

/* Where the sprite's columns, or its rows, begin on the target. */
typedef struct Edges {
    int64_t first, step; /* fixed point, with EDGE_SHIFT bits of fraction */
    int low, high;       /* the part of the target that is being drawn */
} Edges;

static Edges edges_of(double center, int length, double scale, int low, int high)
{
    const double one = 1 << EDGE_SHIFT;
    /* A pixel of the target belongs to the column in which its centre lies. */
    return (Edges){(int64_t)((center - length * scale / 2 + 0.499) * one), (int64_t)(scale * one),
                   low, high};
}

static inline int edge(Edges edges, int index)
{
    return clamp((edges.first + index * edges.step) >> EDGE_SHIFT, edges.low, edges.high);
}

static void scale_spans(const Drawing *drawing, Edges across, const uint32_t *columns)
{
    const SpriteLoops *loops = sprite_loops();
    const Sprite *sprite = drawing->sprite;
    Pixels target = drawing->target;
    Edges down = edges_of(drawing->y, sprite->size.height, drawing->scale, 0, target.height);
    uint32_t scaled[STRIP_WIDTH];
    for (size_t i = 0; i < sprite->spans.count; i++) {
        Span span = sprite->spans.items[i];
        Rect where = {edge(across, span.x), edge(down, span.y), edge(across, span.x + span.length),
                      edge(down, span.y + 1)};
        if (where.left < where.right && where.top < where.bottom) {
            loops->stretch_row(scaled, pixels_row(sprite->pixels, span.y),
                               &columns[where.left - across.low], where.right - where.left);
            loops->lay_rows(target, where, scaled, span.kind, drawing->opacity);
        }
    }
}

static void draw_scaled(const Drawing *drawing)
{
    const Sprite *sprite = drawing->sprite;
    Edges across =
        edges_of(drawing->x, sprite->size.width, drawing->scale, 0, drawing->target.width);
    int right = edge(across, sprite->size.width);
    for (across.low = edge(across, 0); across.low < right; across.low += STRIP_WIDTH) {
        across.high = clamp(right, 0, across.low + STRIP_WIDTH);
        uint32_t columns[STRIP_WIDTH + BLOCK_LENGTH]; /* of the sprite, for each of the strip */
        int count = 0;
        for (int column = 0; across.low + count < across.high; column++) {
            for (int end = edge(across, column + 1) - across.low; count < end; count++) {
                columns[count] = (uint32_t)column;
            }
        }
        for (int i = count; i < count + BLOCK_LENGTH; i++) {
            columns[i] = (uint32_t)sprite->size.width;
        }
        scale_spans(drawing, across, columns);
    }
}

static inline uint32_t fixed(double pixels)
{
    return (uint32_t)(int64_t)(pixels * 65536);
}

/* The pixels of one row of the target that a rotated sprite may cover. */
typedef struct RowSpan {
    int y, left, right;
    Fixed2 start; /* the place in the sprite of the first of them */
} RowSpan;

static void draw_row_span(const Drawing *drawing, RowSpan span, Fixed2 step)
{
    const SpriteLoops *loops = sprite_loops();
    uint32_t sampled[STRIP_WIDTH];
    for (int x = span.left; x < span.right; x += STRIP_WIDTH) {
        Rect where = {x, span.y, clamp(span.right, x, x + STRIP_WIDTH), span.y + 1};
        loops->sample_row(sampled, drawing->sprite, span.start, step, where.right - x);
        loops->lay_rows(drawing->target, where, sampled, PIXELS_BLENDED, drawing->opacity);
        span.start.x += STRIP_WIDTH * step.x;
        span.start.y += STRIP_WIDTH * step.y;
    }
}

/* Narrows [*left, *right] to the x for which `start + x * step` is from `low` to `high`. */
static inline void narrow(double *left, double *right, double start, double one_over_step, int low,
                          int high)
{
    double from = ((one_over_step > 0 ? low : high) - start) * one_over_step;
    double to = ((one_over_step > 0 ? high : low) - start) * one_over_step;
    *left = from > *left ? from : *left;
    *right = to < *right ? to : *right;
}

static void draw_rotated(const Drawing *drawing, float degrees)
{
    Size size = drawing->sprite->size;
    if (size.width > LONGEST_ROTATED_SIDE || size.height > LONGEST_ROTATED_SIDE) {
        fatal("a sprite of %d x %d cannot be rotated: each side must be at most %d", size.width,
              size.height, LONGEST_ROTATED_SIDE);
    }
    Rect visible = drawing->sprite->visible;
    double radians = fmod(degrees, 360) * (3.14159265358979323846 / 180);
    /* One pixel to the right on the target is (c, -s) on the sprite, and one down is (s, c).
     * Neither is ever exactly 0, since the angle is not, and no double is exactly pi / 2. */
    double c = cos(radians) / drawing->scale;
    double s = sin(radians) / drawing->scale;
    double reach =
        (size.width * fabs(s) + size.height * fabs(c)) / 2 * drawing->scale * drawing->scale;
    double over_c = 1 / c;
    double over_s = 1 / s;
    int bottom = clamp((int64_t)(drawing->y + reach + 1), 0, drawing->target.height);
    Fixed2 step = {fixed(c), fixed(-s)};
    /* Finding a row's span is a long chain of arithmetic. The processor can overlap the chains of
     * many rows, so they are found first, and drawn afterwards. */
    for (int y = clamp((int64_t)(drawing->y - reach), 0, bottom); y < bottom;) {
        RowSpan spans[ROWS_A_PASS];
        int count = 0;
        for (; y < bottom && count < ROWS_A_PASS; y++) {
            /* The place in the sprite of this row's first pixel. A tie goes to the later pixel. */
            double down = y + 0.5 - drawing->y;
            double u = size.width / 2.0 + (0.5 - drawing->x) * c + down * s + 0.001;
            double v = size.height / 2.0 - (0.5 - drawing->x) * s + down * c + 0.001;
            double from = 0;
            double to = drawing->target.width - 1;
            narrow(&from, &to, u, over_c, visible.left, visible.right);
            narrow(&from, &to, v, -over_s, visible.top, visible.bottom);
            if (from <= to) {
                int left = (int)from;
                spans[count++] =
                    (RowSpan){y, left, (int)to + 1, {fixed(u + left * c), fixed(v - left * s)}};
                const uint32_t *row = pixels_row(drawing->target, y);
                PREFETCH(&row[left]);
                PREFETCH(&row[(left + (int)to) / 2]);
                PREFETCH(&row[(int)to]);
            }
        }
        for (int i = 0; i < count; i++) {
            draw_row_span(drawing, spans[i], step);
        }
    }
}

void sprite_draw_transformed(const Sprite *sprite, Pixels target, Point center, Transform transform)
{
    double scale = transform.scale == 0 ? 1 : transform.scale;
    if (!(scale >= SMALLEST_SCALE && transform.fade < 1 && isfinite(transform.angle))) {
        return;
    }
    /* No corner is further from the centre than this, at any angle. */
    Size size = sprite->size;
    double reach = (size.width + size.height) * scale / 2 + 1;
    if (center.x < -reach || center.y < -reach || center.x > target.width + reach ||
        center.y > target.height + reach) {
        return;
    }
    Drawing drawing = {
        .sprite = sprite_flipped(sprite, transform.flip_x, transform.flip_y),
        .target = target,
        .x = center.x + (size.width % 2) / 2.0, /* as in rect_around() */
        .y = center.y + (size.height % 2) / 2.0,
        .scale = scale < LARGEST_SCALE ? scale : LARGEST_SCALE,
        .opacity = FULL_OPACITY - (transform.fade > 0 ? (int)(transform.fade * 256 + 0.5F) : 0),
    };
    bool rotated = transform.angle != 0 && fmodf(transform.angle, 360) != 0;

    /* Each row of the target would wait for memory in turn. Prefetching asks for
     * them all at once. For a larger sprite, that costs more than it saves. */
    if (!rotated && (scale != 1 || drawing.opacity < FULL_OPACITY) && reach < PREFETCH_REACH) {
        Size scaled = {(int)(size.width * scale), (int)(size.height * scale)};
        Rect seen =
            rect_intersect(rect_around(center, scaled), (Rect){0, 0, target.width, target.height});
        for (int y = seen.top; y < seen.bottom && seen.left < seen.right; y++) {
            for (int x = seen.left; x < seen.right; x += PIXELS_A_CACHE_LINE) {
                PREFETCH(pixels_row(target, y) + x);
            }
            PREFETCH(pixels_row(target, y) + seen.right - 1);
        }
    }

    if (rotated) {
        draw_rotated(&drawing, transform.angle);
    } else if (scale != 1) {
        draw_scaled(&drawing);
    } else if (drawing.opacity < FULL_OPACITY) {
        Rect rect = rect_around(center, size);
        sprite_loops()->lay_spans(drawing.sprite, target, (Point){rect.left, rect.top},
                                  drawing.opacity);
    } else {
        sprite_draw(drawing.sprite, target, center);
    }
}
