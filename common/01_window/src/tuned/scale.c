/* Scaling by area. On each axis, a new pixel mixes the two old ones on either side of the
 * nearest pixel edge, each by how much of the new pixel lies on its side. So an enlarged picture
 * stays sharp, and a picture that shrinks to no less than half loses no pixel. A smaller one is
 * first halved as often as needed. It all happens row by row, so the work stays in the cache. */
#include "scale_rows.h"

#include "../scale.h"

#include <workbook/memory.h>

#include <stdlib.h>

enum {
    MOST_HALVINGS = 31
};

typedef struct Axis {
    int halvings;
    int length;  /* in old pixels, after the halvings */
    double step; /* how many of those a new pixel covers: at most 2 */
} Axis;

typedef struct Sample {
    int first;    /* an old pixel */
    int quarters; /* of the next one: from 0 to 3 */
} Sample;

typedef struct Scaler {
    const ScaleLoops *loops;
    Pixels source;
    Axis across, down;
    Columns columns;
    uint32_t *spare_rows; /* each as long as the source's: one, and two for each halving down */
    int held[2 * MOST_HALVINGS + 1]; /* which row each of them holds, plus 1 */
} Scaler;

static Axis axis_for(int old_length, double new_length)
{
    Axis axis = {.length = old_length, .step = old_length / new_length};
    while (axis.step > 2) {
        axis = (Axis){axis.halvings + 1, (axis.length + 1) / 2, axis.step / 2};
    }
    return axis;
}

static Sample sample_at(Axis axis, double new_pixel)
{
    double center = (new_pixel + 0.5) * axis.step;
    int edge = (int)(center + 0.5);
    double after = 0.5 + (center - edge) / axis.step; /* the share that is past the edge */
    int quarters = after <= 0 ? 0 : (int)(after * 4 + 0.5 < 4 ? after * 4 + 0.5 : 4);
    if (edge >= axis.length) {
        return (Sample){axis.length - 1, 0};
    }
    return edge == 0 || quarters == 4 ? (Sample){edge, 0} : (Sample){edge - 1, quarters};
}

static uint32_t *spare_row(const Scaler *scaler, int number)
{
    return scaler->spare_rows + (size_t)number * (size_t)scaler->source.width;
}

/* Row `y` of the source, after its height has been halved so many times. */
// NOLINTNEXTLINE(misc-no-recursion): at most MOST_HALVINGS deep
static const uint32_t *halved_row(Scaler *scaler, int y, int halvings)
{
    Pixels source = scaler->source;
    if (halvings == 0) {
        return pixels_row(source, y < source.height ? y : source.height - 1);
    }
    int number = 2 * halvings - y % 2;
    uint32_t *row = spare_row(scaler, number);
    if (scaler->held[number] != y + 1) {
        scaler->held[number] = y + 1;
        Rows rows = {halved_row(scaler, 2 * y, halvings - 1), NULL, 2};
        rows.b = halved_row(scaler, 2 * y + 1, halvings - 1);
        scaler->loops->mix_rows(row, rows, source.width);
    }
    return row;
}

/* The new row `y`. */
static void scale_row(Scaler *scaler, uint32_t *to, double y)
{
    Sample sample = sample_at(scaler->down, y);
    Rows rows = {halved_row(scaler, sample.first, scaler->down.halvings), NULL, sample.quarters};
    if (sample.quarters > 0) {
        rows.b = halved_row(scaler, sample.first + 1, scaler->down.halvings);
    }
    uint32_t *spare = spare_row(scaler, 0);
    int count = scaler->source.width;
    for (int i = 0; i < scaler->across.halvings; i++) {
        if (rows.quarters > 0) {
            scaler->loops->mix_rows(spare, rows, count);
            rows.a = spare;
        }
        count = scaler->loops->halve_row(spare, rows.a, count);
        rows = (Rows){.a = spare};
    }
    scaler->loops->mix_both(to, rows, scaler->columns, spare);
}

static void add_to_groups(Columns *columns, int column, Sample sample)
{
    int count = columns->group_count;
    Group *group = &columns->groups[count > 0 ? count - 1 : 0];
    int furthest = sample.quarters > 0 ? sample.first + 1 : sample.first;
    if (count == 0 || column - group->new_column == GROUP_LENGTH ||
        furthest - group->old_column >= GROUP_LENGTH) {
        int last_eight = columns->old_count - GROUP_LENGTH;
        group = &columns->groups[columns->group_count++];
        group->new_column = column;
        group->old_column = sample.first < last_eight ? sample.first : last_eight;
    }
    group->lanes[column - group->new_column] =
        (uint32_t)(sample.first - group->old_column) | (uint32_t)sample.quarters << QUARTERS_SHIFT;
}

static Columns columns_for(Axis across, Rect where, Rect seen)
{
    Columns columns = {.old_count = across.length, .count = seen.right - seen.left};
    /* A new column covers at most two old ones, so every group but the last has three or more. */
    columns.groups = memory_alloc((size_t)(columns.count / 3 + 1) * sizeof(Group));
    columns.first = memory_alloc(3 * (size_t)columns.count * sizeof(uint32_t));
    columns.x_is_b = columns.first + columns.count;
    columns.y_is_b = columns.x_is_b + columns.count;
    for (int i = 0; i < columns.count; i++) {
        Sample sample = sample_at(across, (double)seen.left + i - where.left);
        columns.first[i] = (uint32_t)sample.first;
        columns.x_is_b[i] = (sample.quarters & 1) != 0 ? UINT32_MAX : 0;
        columns.y_is_b[i] = (sample.quarters & 2) != 0 ? UINT32_MAX : 0;
        if (sample.first + 1 < across.length) {
            columns.with_next = i + 1;
        }
        add_to_groups(&columns, i, sample);
    }
    return columns;
}

void pixels_scale(Pixels target, Rect where, Pixels source)
{
    Rect seen = rect_intersect(where, (Rect){0, 0, target.width, target.height});
    if (rect_is_empty(seen)) {
        return;
    }
    Scaler scaler = {
        .loops = &these_loops,
        .source = source,
        .across = axis_for(source.width, (double)where.right - where.left),
        .down = axis_for(source.height, (double)where.bottom - where.top),
    };
    if (has_avx2() && scaler.across.length >= GROUP_LENGTH) {
        scaler.loops = scale_loops_avx2;
    }
    scaler.columns = columns_for(scaler.across, where, seen);
    size_t spare_count = 1 + 2 * (size_t)scaler.down.halvings;
    scaler.spare_rows = memory_alloc(spare_count * (size_t)source.width * sizeof(uint32_t));
    for (int y = seen.top; y < seen.bottom; y++) {
        scale_row(&scaler, pixels_row(target, y) + seen.left, (double)y - where.top);
    }
    free(scaler.spare_rows);
    free(scaler.columns.first);
    free(scaler.columns.groups);
}
