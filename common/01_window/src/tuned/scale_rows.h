/* The inner loops of scaling. Their only arithmetic is the average of two pixels, which is one
 * instruction for a whole Vector of pairs. Two averages mix pixels a and b in quarters:
 *
 *     average(average(a, x), y), where x and y are each a or b
 *
 * x counts for one quarter and y for two. Plain C and every length of Vector give the same result.
 * scale.c compiles the loops for any processor, and scale_avx2.c for one with AVX2. */
#pragma once

#include "vector.h"

/* Some instructions exist only for floats, but they just move bits, so pixels can use them. */
#if VECTOR_LENGTH == 8
#define AS_FLOATS _mm256_castsi256_ps
#else
#define AS_FLOATS _mm_castsi128_ps
#endif
#define SHUFFLE(low, high, order)                                                                  \
    BITS(castps)(SIMD(shuffle_ps)(AS_FLOATS(low), AS_FLOATS(high), order))
#define EVEN_PIXELS(low, high) SHUFFLE(low, high, 0x88)
#define ODD_PIXELS(low, high) SHUFFLE(low, high, 0xDD)

enum {
    GROUP_LENGTH = 8,
    QUARTERS_SHIFT = 30,
};

/* Up to 8 new columns that are made from the same 8 old ones, which AVX2 can hold at once. */
typedef struct Group {
    int new_column, old_column;   /* the first of each */
    uint32_t lanes[GROUP_LENGTH]; /* which of the 8 is `a`, with the quarters in the top two bits */
} Group;

/* For each new column: the old column `a`, and how much of the next one, `b`, is mixed in. */
typedef struct Columns {
    int old_count, count;
    uint32_t *first;
    uint32_t *x_is_b, *y_is_b; /* all ones or all zeros */
    int with_next;             /* the rest are the last old column, which has no next one to read */
    Group *groups;             /* the same again */
    int group_count;
} Columns;

/* Two old rows, and how many quarters of `b` to mix in. With none, `b` may be NULL. */
typedef struct Rows {
    const uint32_t *a, *b;
    int quarters;
} Rows;

typedef struct ScaleLoops {
    void (*mix_rows)(uint32_t *to, Rows rows, int count);
    int (*halve_row)(uint32_t *to, const uint32_t *from, int count);
    void (*mix_both)(uint32_t *to, Rows rows, Columns columns, uint32_t *spare_row);
} ScaleLoops;

extern const ScaleLoops *const scale_loops_avx2;

/* Of each channel, rounded up. */
static inline uint32_t average(uint32_t a, uint32_t b)
{
    return (a | b) - ((a ^ b) >> 1 & 0x7F7F7F7F);
}

#define MIX(a, x, y) SIMD(avg_epu8)(SIMD(avg_epu8)(a, x), y)

static void mix_rows(uint32_t *to, Rows rows, int count)
{
    const uint32_t *a = rows.a;
    const uint32_t *x = (rows.quarters & 1) != 0 ? rows.b : a;
    const uint32_t *y = (rows.quarters & 2) != 0 ? rows.b : a;
    int i = 0;
#if VECTOR_LENGTH > 1
    for (; i + VECTOR_LENGTH <= count; i += VECTOR_LENGTH) {
        STORE(&to[i], MIX(LOAD(&a[i]), LOAD(&x[i]), LOAD(&y[i])));
    }
#endif
    for (; i < count; i++) {
        to[i] = average(average(a[i], x[i]), y[i]);
    }
}

/* Averages neighbours in pairs, and returns the new count. `to` may be `from`. */
static int halve_row(uint32_t *to, const uint32_t *from, int count)
{
    int i = 0;
#if VECTOR_LENGTH > 1
    for (; i + 2 * VECTOR_LENGTH <= count; i += 2 * VECTOR_LENGTH) {
        Vector low = LOAD(&from[i]);
        Vector high = LOAD(&from[i + VECTOR_LENGTH]);
        Vector halved = SIMD(avg_epu8)(EVEN_PIXELS(low, high), ODD_PIXELS(low, high));
#if VECTOR_LENGTH == 8
        halved = _mm256_permute4x64_epi64(halved, 0xD8); /* AVX2 shuffles each half by itself */
#endif
        STORE(&to[i / 2], halved);
    }
#endif
    for (; i < count; i += 2) {
        to[i / 2] = average(from[i], from[i + 1 < count ? i + 1 : i]);
    }
    return (count + 1) / 2;
}

#if VECTOR_LENGTH == 8

/* Each lane is that of `b` where the top bit of `choice` is set, and that of `a` elsewhere. */
#define CHOOSE(a, b, choice)                                                                       \
    _mm256_castps_si256(_mm256_blendv_ps(AS_FLOATS(a), AS_FLOATS(b), AS_FLOATS(choice)))

/* Mixes the rows and then the columns. AVX2 can pick any lanes of a vector, so one pass does. */
static void mix_both(uint32_t *to, Rows rows, Columns columns, uint32_t *spare_row)
{
    (void)spare_row;
    const uint32_t *row_x = (rows.quarters & 1) != 0 ? rows.b : rows.a;
    const uint32_t *row_y = (rows.quarters & 2) != 0 ? rows.b : rows.a;
    for (const Group *group = columns.groups; group < columns.groups + columns.group_count;
         group++) {
        int from = group->old_column;
        Vector old = MIX(LOAD(&rows.a[from]), LOAD(&row_x[from]), LOAD(&row_y[from]));
        Vector lanes = LOAD(group->lanes);
        Vector a = _mm256_permutevar8x32_epi32(old, lanes);
        Vector b = _mm256_permutevar8x32_epi32(old, _mm256_add_epi32(lanes, _mm256_set1_epi32(1)));
        Vector mixed = MIX(a, CHOOSE(a, b, _mm256_add_epi32(lanes, lanes)), CHOOSE(a, b, lanes));
        /* If the group has under 8 columns, the next one overwrites the rest. */
        int room = columns.count - group->new_column;
        if (room >= GROUP_LENGTH) {
            STORE(&to[group->new_column], mixed);
        } else {
            Vector inside = _mm256_cmpgt_epi32(_mm256_set1_epi32(room),
                                               _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
            _mm256_maskstore_epi32((int *)&to[group->new_column], inside, mixed);
        }
    }
}

#else

static void mix_both(uint32_t *to, Rows rows, Columns columns, uint32_t *spare_row)
{
    const uint32_t *from = rows.a;
    if (rows.quarters > 0) {
        mix_rows(spare_row, rows, columns.old_count);
        from = spare_row;
    }
    const uint32_t *first = columns.first;
    int i = 0;
#if VECTOR_LENGTH == 4
#define PAIR(column) _mm_loadl_epi64((const Vector *)&from[first[column]])
    for (; i + 4 <= columns.with_next; i += 4) {
        Vector low = _mm_unpacklo_epi64(PAIR(i), PAIR(i + 1));
        Vector high = _mm_unpacklo_epi64(PAIR(i + 2), PAIR(i + 3));
        Vector a = EVEN_PIXELS(low, high);
        Vector to_b = _mm_xor_si128(a, ODD_PIXELS(low, high));
        Vector x = _mm_xor_si128(a, _mm_and_si128(to_b, LOAD(&columns.x_is_b[i])));
        Vector y = _mm_xor_si128(a, _mm_and_si128(to_b, LOAD(&columns.y_is_b[i])));
        STORE(&to[i], MIX(a, x, y));
    }
#endif
    for (; i < columns.count; i++) {
        const uint32_t *pair = &from[first[i]];
        to[i] = average(average(pair[0], pair[columns.x_is_b[i] & 1]), pair[columns.y_is_b[i] & 1]);
    }
}

#endif

static const ScaleLoops these_loops = {mix_rows, halve_row, mix_both};
