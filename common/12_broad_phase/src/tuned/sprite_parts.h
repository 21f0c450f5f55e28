/* What a sprite is made of: sprite.c works it out once, and the drawing code follows it. */
#pragma once

#include <workbook/sprite.h>

enum {
    BLOCK_LENGTH = 8,       /* the pixels in the widest Vector */
    LONGEST_BLOCK_RUN = 40, /* a longer solid run is faster to copy as a whole */
    FULL_OPACITY = 256,     /* so that dividing by it is a shift */
};

/* What some pixels are like, and so the least work that draws them. */
typedef enum PixelKind {
    PIXELS_SOLID,
    PIXELS_KEYED, /* each is solid or transparent */
    PIXELS_BLENDED,
    PIXEL_KIND_COUNT,
} PixelKind;

/* Runs of one row that are less than a block apart, joined into one. At least a block of
 * transparent pixels follows it, so it may be drawn in whole blocks. */
typedef struct Span {
    int x, y, length;
    PixelKind kind;
} Span;

typedef struct SpanList {
    Span *items;
    size_t count, capacity;
} SpanList;

typedef struct Block {
    uint32_t pixels[BLOCK_LENGTH];
} Block;

/* Blocks of one kind, so drawing each takes a few instructions and no decision. */
typedef struct BlockList {
    int *offsets; /* where each goes: how many pixels after the sprite's corner, on the canvas */
    size_t count, capacity;
    Block *items; /* inside `memory`, aligned so that none crosses a cache line */
    void *memory;
} BlockList;

struct Sprite {
    Size size;
    Pixels pixels;    /* with a block of transparent pixels added to each row */
    Rect visible;     /* the smallest rectangle that holds all its runs */
    Sprite **flipped; /* three mirrored copies, each NULL until it is first drawn */
    SpanList spans;

    /* The spans once more, for a sprite that is wholly on the screen and not faded. */
    BlockList blocks[PIXEL_KIND_COUNT];
    int *canvas_width;  /* that the offsets are for; drawing may change it, so it is a pointer */
    SpanList long_runs; /* solid, and in no block */
};

/* The sprite itself, or a mirrored copy that it owns. */
const Sprite *sprite_flipped(const Sprite *sprite, bool flip_x, bool flip_y);

/* A place in a picture, or a step across it, in 65,536ths of a pixel. It wraps around. */
typedef struct Fixed2 {
    uint32_t x, y;
} Fixed2;

/* The inner loops, which sprite_loops.h describes. */
typedef struct SpriteLoops {
    void (*lay_whole)(const Sprite *sprite, uint32_t *corner, int width);
    void (*lay_spans)(const Sprite *sprite, Pixels target, Point corner, int opacity);
    void (*lay_rows)(Pixels target, Rect where, const uint32_t *from, PixelKind kind, int opacity);
    void (*stretch_row)(uint32_t *to, const uint32_t *row, const uint32_t *columns, int count);
    void (*sample_row)(uint32_t *to, const Sprite *sprite, Fixed2 start, Fixed2 step, int count);
} SpriteLoops;

extern const SpriteLoops *const sprite_loops_avx2;

/* The fastest that this processor can run. */
const SpriteLoops *sprite_loops(void);
