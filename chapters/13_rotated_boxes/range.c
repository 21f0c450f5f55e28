#include "range.h"

#include "props.h"

#include <workbook/deletion.h>
#include <workbook/pixel.h>

#define SHOT_SIZE ((Vec2){14, 14})
#define MUZZLE_X 830.0F
#define WALL_X 1040.0F
#define END_X 1240.0F
#define SPEED_STEP 600.0F /* 10 px a frame */

typedef struct Shot {
    Object object;
    Method method;
} Shot;

static float lane_y(int method)
{
    return 482 + 78 * (float)method;
}

static Lane *lane_of(const Object *shot)
{
    Stage *stage = shot->game;
    return &stage->range.lanes[((const Shot *)shot)->method];
}

static void finish(Object *shot, bool stopped, const char *verdict)
{
    Stage *stage = shot->game;
    Lane *lane = lane_of(shot);
    lane->in_flight = false;
    lane->stopped = stopped;
    lane->verdict = verdict;
    request_delete(&stage->world.events, shot);
}

/* How far the shot gets in this frame. */
static Hit look_ahead(const Object *self, Vec2 step)
{
    Stage *stage = self->game;
    CastDesc desc = {.move = step, .groups = GROUP_BIT(GROUP_DEFAULT)};
    switch (((const Shot *)self)->method) {
    case METHOD_RAY:
        return cast_ray(&stage->broad, self->position, &desc);
    case METHOD_SWEEP:
        return cast_box(&stage->broad, obb_around(self->position, SHOT_SIZE, 0), &desc);
    default:
        return (Hit){.position = vec2_add(self->position, step)}; /* no cast */
    }
}

static void update_shot(Object *self, const Tick *tick)
{
    const Stage *stage = self->game;
    Hit hit = look_ahead(self, (Vec2){stage->range.speed * tick->dt, 0});
    if (hit.position.x > END_X) {
        finish(self, false, "went through");
        return;
    }
    self->position = hit.position;

    Lane *lane = lane_of(self);
    if (lane->footprint_count < MOST_FOOTPRINTS) {
        lane->footprints[lane->footprint_count++] = self->position;
    }
    if (hit.collider != NULL) {
        lane->normal = hit.normal;
        finish(self, true, "stopped");
    }
}

static void land_on_wall(Object *self, const Touch *touch)
{
    (void)touch;
    finish(self, true, "overlapped");
}

static const ObjectType shot_type = {
    .name = "shot", .size = sizeof(Shot), .update = update_shot, .on_enter = land_on_wall};

static void fire(Stage *stage, Method method)
{
    ObjectDesc desc = {.type = &shot_type, .position = {MUZZLE_X, lane_y((int)method)}};
    Object *shot = prop_add(stage, GROUP_PLAYER_SHOT, desc);
    ((Shot *)shot)->method = method;
    if (method == METHOD_OVERLAP) {
        collider_attach(shot, &(ColliderDesc){.size = SHOT_SIZE});
    }
    *lane_of(shot) = (Lane){.in_flight = true};
}

static void update_gun(Object *self, const Tick *tick)
{
    Stage *stage = self->game;
    Range *range = &stage->range;
    if (keys_tapped(tick->keys, KEY_UP) && range->speed < 15 * SPEED_STEP) {
        range->speed += SPEED_STEP;
    }
    if (keys_tapped(tick->keys, KEY_DOWN) && range->speed > SPEED_STEP) {
        range->speed -= SPEED_STEP;
    }
    for (int method = 0; method < METHOD_COUNT; method++) {
        if (keys_tapped(tick->keys, KEY_SPACE) && !range->lanes[method].in_flight) {
            fire(stage, (Method)method);
        }
    }
}

static const ObjectType gun_type = {.name = "gun", .update = update_gun};

void range_populate(Stage *stage)
{
    stage->range.speed = 6 * SPEED_STEP;
    prop_add(stage, GROUP_DEFAULT, (ObjectDesc){.type = &gun_type});
    for (int method = 0; method < METHOD_COUNT; method++) {
        prop_add_wall(stage, (Vec2){WALL_X, lane_y(method)}, (Vec2){5, 52}, 20);
    }
}

static void render_lane(const Lane *lane, int method, Canvas *canvas)
{
    static const char *const names[] = {"Overlap in each frame", "cast_ray", "cast_box"};
    Vec2 muzzle = {MUZZLE_X, lane_y(method)};
    int top = (int)muzzle.y - 40;
    canvas_print(canvas, (Point){RANGE_PANEL.left + 14, top}, (TextStyle){.color = INK}, "%s",
                 names[method]);
    canvas_line(canvas, pixel_at(muzzle), pixel_at((Vec2){END_X, muzzle.y}), PAPER_EDGE);
    draw_bar(canvas, (Vec2){MUZZLE_X - 35, muzzle.y}, muzzle, 16, INK);

    for (int i = 0; i < lane->footprint_count; i++) {
        Color color = i == lane->footprint_count - 1 ? INK_BLUE : 0xA9C7F9;
        if (method == METHOD_RAY) {
            canvas_fill_ellipse(canvas, pixel_rect(lane->footprints[i], (Vec2){9, 9}), color);
        } else {
            canvas_fill_rect(canvas, pixel_rect(lane->footprints[i], SHOT_SIZE), color);
        }
    }
    if (vec2_length(lane->normal) > 0) {
        draw_arrow(canvas, lane->footprints[lane->footprint_count - 1],
                   vec2_scale(lane->normal, 46), INK);
    }
    if (lane->verdict != NULL) {
        TextStyle style = {lane->stopped ? INK_GREEN : INK_RED, FONT_BOLD, ALIGN_RIGHT};
        canvas_print(canvas, (Point){RANGE_PANEL.right - 14, top}, style, "%s", lane->verdict);
    }
}

void range_render(const Range *range, Canvas *canvas)
{
    hud_panel(canvas, RANGE_PANEL, "A fast shot and a thin wall");
    canvas_print(canvas, (Point){RANGE_PANEL.right - 14, RANGE_PANEL.top + 10},
                 (TextStyle){INK_FAINT, FONT_BODY, ALIGN_RIGHT}, "%.0f px a frame",
                 range->speed / DEFAULT_FPS);
    for (int method = 0; method < METHOD_COUNT; method++) {
        render_lane(&range->lanes[method], method, canvas);
    }
}
