/* The inner loops of drawing a sprite. sprite_draw.c compiles them for any processor, and
 * sprite_avx2.c for one with AVX2. */
#pragma once

#include "blend.h"

#include <string.h>

/* `count` is at least VECTOR_LENGTH. */
ALWAYS_INLINE void copy_row(uint32_t *to, const uint32_t *from, int count)
{
    const int longest = 256; /* beyond this, a call of memcpy costs nothing in comparison */
    if (count > longest) {
        memcpy(to, from, (size_t)count * sizeof *to);
        return;
    }
    /* A store that crosses a cache line is slow. So all are aligned but the first and the last,
     * which overlap their neighbours. */
    int last = count - VECTOR_LENGTH;
    int aligned = VECTOR_LENGTH - (int)((uintptr_t)to / sizeof *to % VECTOR_LENGTH);
    STORE(to, LOAD(from));
    for (int x = aligned; x < last; x += VECTOR_LENGTH) {
        STORE(&to[x], LOAD(&from[x]));
    }
    STORE(&to[last], LOAD(&from[last]));
}

ALWAYS_INLINE void lay_list(const Sprite *sprite, PixelKind kind, uint32_t *corner)
{
    BlockList blocks = sprite->blocks[kind];
    for (size_t i = 0; i < blocks.count; i++) {
        const uint32_t *from = blocks.items[i].pixels;
        uint32_t *to = &corner[blocks.offsets[i]];
        for (int x = 0; x < BLOCK_LENGTH; x += VECTOR_LENGTH) {
            STORE(&to[x], lay(LOAD(&from[x]), LOAD(&to[x]), kind, FULL_OPACITY));
        }
    }
}

/* The common case: all of the sprite is on the screen, so nothing needs to be checked. */
static void lay_whole(const Sprite *sprite, uint32_t *corner, int width)
{
    Pixels pixels = sprite->pixels;
    SpanList runs = sprite->long_runs;
    for (size_t i = 0; i < runs.count; i++) {
        Span run = runs.items[i];
        copy_row(&corner[run.y * width + run.x], &pixels.data[run.y * pixels.width + run.x],
                 run.length);
    }
    lay_list(sprite, PIXELS_SOLID, corner);
    lay_list(sprite, PIXELS_KEYED, corner);
    lay_list(sprite, PIXELS_BLENDED, corner);
}

ALWAYS_INLINE void lay_vectors(uint32_t *to, const uint32_t *from, int count, PixelKind kind,
                               int opacity)
{
    for (int x = 0; x < count; x += VECTOR_LENGTH) {
        Vector over = LOAD(&from[x]);
        if (kind == PIXELS_BLENDED && is_solid(over)) {
            STORE(&to[x], lay(over, LOAD(&to[x]), PIXELS_SOLID, opacity));
        } else {
            STORE(&to[x], lay(over, LOAD(&to[x]), kind, opacity));
        }
    }
}

/* Less than a Vector, at the target's right edge. */
static void lay_few(uint32_t *to, const uint32_t *from, int count, int opacity)
{
    uint32_t few[VECTOR_LENGTH] = {0};
    memcpy(few, to, (size_t)count * sizeof *to);
    STORE(few, lay(LOAD(from), LOAD(few), PIXELS_BLENDED, opacity));
    memcpy(to, few, (size_t)count * sizeof *to);
}

/* Draws `count` pixels where there is `room` for at least as many. If there is room, it draws
 * whole vectors, so the pixels that fill up the last one must be transparent. */
ALWAYS_INLINE void lay_row(uint32_t *to, int room, const uint32_t *from, int count, PixelKind kind,
                           int opacity)
{
    if (kind == PIXELS_SOLID && opacity == FULL_OPACITY && count >= VECTOR_LENGTH) {
        copy_row(to, from, count);
        return;
    }
    int whole =
        (count + VECTOR_LENGTH - 1 < room ? count + VECTOR_LENGTH - 1 : room) & -VECTOR_LENGTH;
    /* Each branch gets its own copy of the loop, with the constants worked into it. */
    if (opacity != FULL_OPACITY) {
        lay_vectors(to, from, whole, PIXELS_BLENDED, opacity);
    } else if (kind == PIXELS_BLENDED) {
        lay_vectors(to, from, whole, PIXELS_BLENDED, FULL_OPACITY);
    } else {
        lay_vectors(to, from, whole, PIXELS_KEYED, FULL_OPACITY);
    }
    if (whole < count) {
        lay_few(&to[whole], &from[whole], count - whole, opacity);
    }
}

/* Draws `from` on each row of `where`, which is inside the target. */
static void lay_rows(Pixels target, Rect where, const uint32_t *from, PixelKind kind, int opacity)
{
    for (int y = where.top; y < where.bottom; y++) {
        lay_row(&target.data[y * target.width + where.left], target.width - where.left, from,
                where.right - where.left, kind, opacity);
    }
}

/* Draws a sprite whose top left corner is at `corner`, clipped to the target. */
static void lay_spans(const Sprite *sprite, Pixels target, Point corner, int opacity)
{
    Pixels pixels = sprite->pixels;
    SpanList spans = sprite->spans;
    for (size_t i = 0; i < spans.count; i++) {
        Span span = spans.items[i];
        int x = corner.x + span.x;
        int y = corner.y + span.y;
        int left = x > 0 ? x : 0;
        int count = (x + span.length < target.width ? x + span.length : target.width) - left;
        if (y < 0 || y >= target.height || count <= 0) {
            continue;
        }
        uint32_t *to = &target.data[y * target.width + left];
        const uint32_t *from = &pixels.data[span.y * pixels.width + left - corner.x];
        lay_row(to, target.width - left, from, count, span.kind, opacity);
    }
}

/* to[i] = row[columns[i]], and transparent pixels fill up the last vector. The columns never
 * decrease, and there is a block more of them than `count`. */
static void stretch_row(uint32_t *to, const uint32_t *row, const uint32_t *columns, int count)
{
    for (int x = 0; x < count; x += VECTOR_LENGTH) {
#if VECTOR_LENGTH == 8
        /* When a sprite is enlarged, one load and one shuffle do the work of eight loads. */
        if (columns[x + 7] - columns[x] < 8) {
            Vector lanes = _mm256_sub_epi32(LOAD(&columns[x]), _mm256_set1_epi32((int)columns[x]));
            STORE(&to[x], _mm256_permutevar8x32_epi32(LOAD(&row[columns[x]]), lanes));
            continue;
        }
#endif
        STORE(&to[x], gather(row, &columns[x]));
    }
#if VECTOR_LENGTH > 1
    /* Not memset: loading a vector that two recent stores have written makes the processor wait. */
    static const int32_t keep[2 * BLOCK_LENGTH] = {-1, -1, -1, -1, -1, -1, -1, -1};
    int last = (count - 1) & -VECTOR_LENGTH;
    STORE(&to[last], BITS(and)(LOAD(&to[last]), LOAD(&keep[BLOCK_LENGTH - (count - last)])));
#endif
}

/* The sprite's pixels at `count` places along a line, with `count` rounded up to whole vectors.
 * A place outside the sprite gives a transparent pixel. */
static void sample_row(uint32_t *to, const Sprite *sprite, Fixed2 start, Fixed2 step, int count)
{
    Pixels pixels = sprite->pixels;
    Size size = sprite->size;
#if VECTOR_LENGTH > 1
    uint32_t xs[VECTOR_LENGTH], ys[VECTOR_LENGTH];
    for (uint32_t lane = 0; lane < VECTOR_LENGTH; lane++) {
        xs[lane] = start.x + lane * step.x;
        ys[lane] = start.y + lane * step.y;
    }
    Vector x = LOAD(xs);
    Vector y = LOAD(ys);
    for (int i = 0; i < count; i += VECTOR_LENGTH) {
        /* Each lane has a column in its low 16 bits, and a row in its high ones. */
        Vector places =
            BITS(or)(SIMD(srli_epi32)(x, 16), BITS(andnot)(SIMD(set1_epi32)(0xFFFF), y));
        Vector last = SIMD(set1_epi32)((size.height - 1) << 16 | (size.width - 1));
        Vector inside = SIMD(cmpeq_epi32)(SIMD(subs_epu16)(places, last), BITS(setzero)());
        Vector index = SIMD(madd_epi16)(places, SIMD(set1_epi32)(pixels.width << 16 | 1));
        uint32_t indexes[VECTOR_LENGTH];
        STORE(indexes, BITS(and)(index, inside));
        STORE(&to[i], BITS(and)(gather(pixels.data, indexes), inside));
        x = SIMD(add_epi32)(x, SIMD(set1_epi32)((int)(VECTOR_LENGTH * step.x)));
        y = SIMD(add_epi32)(y, SIMD(set1_epi32)((int)(VECTOR_LENGTH * step.y)));
    }
#else
    for (int i = 0; i < count; i++, start.x += step.x, start.y += step.y) {
        int column = (int)(start.x >> 16);
        int row = (int)(start.y >> 16);
        to[i] = column < size.width && row < size.height ? pixels_row(pixels, row)[column] : 0;
    }
#endif
}

static const SpriteLoops these_loops = {lay_whole, lay_spans, lay_rows, stretch_row, sample_row};
