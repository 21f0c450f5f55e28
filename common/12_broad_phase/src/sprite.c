#include "tuned/sprite_parts.h"

#include <workbook/fatal.h>
#include <workbook/memory.h>
#include <workbook/pixel_runs.h>
#include <workbook/resource_index.h>

#include <stdlib.h>
#include <string.h>

enum {
    FLIP_COUNT = 3 /* across, down, and both */
};

static void add_span(SpanList *list, Span span)
{
    list->items = memory_grow(list->items, &list->capacity, list->count + 1, sizeof span);
    list->items[list->count++] = span;
}

/* Copies a run from `row`, which is row `y` of the sprite. Pixels in no run stay transparent. */
static void add_run(Sprite *sprite, const uint32_t *row, int y, PixelRun run)
{
    /* A wrong answer to the exercise should spoil the picture, but not the heap. */
    int width = sprite->size.width;
    if (run.start < 0 || run.start >= width || run.length <= 0) {
        return;
    }
    int end = run.length < width - run.start ? run.start + run.length : width;
    uint32_t *copy = pixels_row(sprite->pixels, y);
    for (int x = run.start; x < end; x++) {
        copy[x] = run.solid ? row[x] | 0xFF000000 : row[x];
    }
    SpanList *spans = &sprite->spans;
    Span *last = spans->count > 0 ? &spans->items[spans->count - 1] : NULL;
    if (last != NULL && last->y == y && run.start < last->x + last->length + BLOCK_LENGTH) {
        bool keyed = run.solid && last->kind != PIXELS_BLENDED;
        *last = (Span){last->x, y, end - last->x, keyed ? PIXELS_KEYED : PIXELS_BLENDED};
    } else {
        add_span(spans,
                 (Span){run.start, y, end - run.start, run.solid ? PIXELS_SOLID : PIXELS_BLENDED});
    }
}

static void add_to_visible(Rect *visible, Span span)
{
    if (rect_is_empty(*visible)) {
        *visible = (Rect){span.x, span.y, span.x, span.y};
    }
    visible->left = span.x < visible->left ? span.x : visible->left;
    visible->right = span.x + span.length > visible->right ? span.x + span.length : visible->right;
    visible->bottom = span.y + 1;
}

static PixelKind kind_of_block(const uint32_t *pixels)
{
    PixelKind kind = PIXELS_SOLID;
    for (int i = 0; i < BLOCK_LENGTH; i++) {
        if (pixels[i] == 0) {
            kind = PIXELS_KEYED;
        } else if (pixels[i] >> 24 != 255) {
            return PIXELS_BLENDED;
        }
    }
    return kind;
}

/* Until the sprite is first drawn, its offsets are those of the blocks in its own pixels. */
static void add_block(Sprite *sprite, int x, int y)
{
    int offset = y * sprite->pixels.width + x;
    BlockList *list = &sprite->blocks[kind_of_block(&sprite->pixels.data[offset])];
    list->offsets = memory_grow(list->offsets, &list->capacity, list->count + 1, sizeof offset);
    list->offsets[list->count++] = offset;
}

static void copy_blocks(BlockList *list, const uint32_t *pixels)
{
    list->memory = memory_alloc((list->count + 1) * sizeof(Block));
    size_t skipped = sizeof(Block) - (uintptr_t)list->memory % sizeof(Block);
    list->items = (Block *)((char *)list->memory + skipped);
    for (size_t i = 0; i < list->count; i++) {
        memcpy(&list->items[i], &pixels[list->offsets[i]], sizeof(Block));
    }
}

static void cut_into_blocks(Sprite *sprite, Span span)
{
    const uint32_t *row = pixels_row(sprite->pixels, span.y);
    int end = span.x + span.length;
    int last = end - BLOCK_LENGTH;
    for (int x = span.x; x < end;) {
        int solid = 0;
        while (row[x + solid] >> 24 == 255) {
            solid++;
        }
        if (solid > LONGEST_BLOCK_RUN) {
            add_span(&sprite->long_runs, (Span){x, span.y, solid, PIXELS_SOLID});
            x += solid;
        } else if (row[x] == 0) {
            x++;
        } else {
            /* Copying a pixel twice does no harm, so a solid span's last block stays inside it. */
            bool overlaps = span.kind == PIXELS_SOLID && x > last && last >= span.x;
            add_block(sprite, overlaps ? last : x, span.y);
            x += BLOCK_LENGTH;
        }
    }
}

static Sprite *copy_part(Pixels picture, Rect part, bool flip_x, bool flip_y)
{
    Size size = rect_size(part);
    int padded = size.width + BLOCK_LENGTH;
    Sprite *sprite = memory_alloc(sizeof *sprite);
    sprite->size = size;
    sprite->flipped = memory_alloc(FLIP_COUNT * sizeof(Sprite *));
    sprite->pixels = (Pixels){memory_alloc((size_t)padded * (size_t)size.height * sizeof(uint32_t)),
                              padded, size.height};
    sprite->canvas_width = memory_alloc(sizeof(int));
    *sprite->canvas_width = padded;

    uint32_t *row = memory_alloc((size_t)size.width * sizeof *row);
    PixelRun *runs = memory_alloc((size_t)size.width * sizeof *runs);
    for (int y = 0; y < size.height; y++) {
        const uint32_t *from = pixels_row(picture, flip_y ? part.bottom - 1 - y : part.top + y);
        for (int x = 0; x < size.width; x++) {
            row[x] = from[flip_x ? part.right - 1 - x : part.left + x];
        }
        int count = pixel_runs_find(row, size.width, runs);
        for (int i = 0; i < count && i < size.width; i++) {
            add_run(sprite, row, y, runs[i]);
        }
    }
    free(runs);
    free(row);

    for (size_t i = 0; i < sprite->spans.count; i++) {
        add_to_visible(&sprite->visible, sprite->spans.items[i]);
        cut_into_blocks(sprite, sprite->spans.items[i]);
    }
    for (int kind = 0; kind < PIXEL_KIND_COUNT; kind++) {
        copy_blocks(&sprite->blocks[kind], sprite->pixels.data);
    }
    return sprite;
}

const Sprite *sprite_flipped(const Sprite *sprite, bool flip_x, bool flip_y)
{
    if (!flip_x && !flip_y) {
        return sprite;
    }
    Sprite **copy = &sprite->flipped[flip_x + 2 * flip_y - 1];
    if (*copy == NULL) {
        Rect whole = {0, 0, sprite->size.width, sprite->size.height};
        *copy = copy_part(sprite->pixels, whole, flip_x, flip_y);
    }
    return *copy;
}

Sprite *sprite_create_part(Pixels picture, Rect part)
{
    if (rect_is_empty(part) || part.left < 0 || part.top < 0 || part.right > picture.width ||
        part.bottom > picture.height) {
        fatal("sprite_create_part: (%d, %d) to (%d, %d) is not a part of a picture of %d x %d",
              part.left, part.top, part.right, part.bottom, picture.width, picture.height);
    }
    return copy_part(picture, part, false, false);
}

Sprite *sprite_create(const Texture *texture)
{
    Rect whole = {0, 0, texture->size.width, texture->size.height};
    return sprite_create_part(canvas_pixels(texture->canvas), whole);
}

static void free_sprite(Sprite *sprite)
{
    free(sprite->pixels.data);
    free(sprite->flipped);
    free(sprite->spans.items);
    free(sprite->long_runs.items);
    for (int kind = 0; kind < PIXEL_KIND_COUNT; kind++) {
        free(sprite->blocks[kind].memory);
        free(sprite->blocks[kind].offsets);
    }
    free(sprite->canvas_width);
    free(sprite);
}

void sprite_destroy(Sprite *sprite)
{
    for (int i = 0; i < FLIP_COUNT; i++) {
        if (sprite->flipped[i] != NULL) {
            free_sprite(sprite->flipped[i]);
        }
    }
    free_sprite(sprite);
}

static void unload(void *sprite)
{
    sprite_destroy(sprite);
}

const Sprite *sprite_get(Resources *resources, const char *name)
{
    static const ResourceKind sprite_kind = {.unload = unload};
    Sprite *sprite = resource_index_find(resources, &sprite_kind, name);
    if (sprite == NULL) {
        sprite = sprite_create(texture_get(resources, name));
        resources_add(resources, &sprite_kind, name, sprite);
    }
    return sprite;
}

Size sprite_size(const Sprite *sprite)
{
    return sprite->size;
}

static void fill_row(uint32_t *row, Rect seen, Color color)
{
    for (int x = seen.left; x < seen.right; x++) {
        row[x] = color;
    }
}

void pixels_outline_rect(Pixels target, Rect rect, Color color)
{
    Rect seen = rect_intersect(rect, (Rect){0, 0, target.width, target.height});
    if (rect_is_empty(seen)) {
        return;
    }
    /* A side that has been cut off is left out, not drawn along the cut. */
    for (int y = seen.top; y < seen.bottom; y++) {
        uint32_t *row = pixels_row(target, y);
        if (y == rect.top || y == rect.bottom - 1) {
            fill_row(row, seen, color);
        }
        if (seen.left == rect.left) {
            row[seen.left] = color;
        }
        if (seen.right == rect.right) {
            row[seen.right - 1] = color;
        }
    }
}
