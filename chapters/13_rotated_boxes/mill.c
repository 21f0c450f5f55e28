#include "props.h"

#include <workbook/deletion.h>
#include <workbook/pixel.h>

#define GRAVITY 520.0F      /* px/s each second */
#define DROP_PERIOD 0.7F    /* seconds */
#define SPIN_SPEED (-75.0F) /* degrees a second */

enum {
    BLADE_COUNT = 3
};

typedef struct Crate {
    Object object;
    Vec2 velocity;
} Crate;

typedef struct Hopper {
    Object object;
    float until_drop;
} Hopper;

typedef struct Rotor {
    Object object;
    float degrees;
} Rotor;

static void update_crate(Object *self, const Tick *tick)
{
    Crate *crate = (Crate *)self;
    Stage *stage = self->game;
    crate->velocity.y += GRAVITY * tick->dt;
    self->position = vec2_add(self->position, vec2_scale(crate->velocity, tick->dt));
    if (self->position.y > (float)MILL_PANEL.bottom - 20) {
        request_delete(&stage->world.events, self);
    }
}

/* The push moves the crate out of the slope. We also remove its speed into the slope, or it
 * would sink deeper with every frame. What is left is the speed along the slope. */
static void slide(Crate *crate, const Touch *touch)
{
    Vec2 out = vec2_normalize(collider_push_out(touch->mine, touch->theirs));
    float speed_out = vec2_dot(crate->velocity, out);
    if (speed_out < 0) {
        crate->velocity = vec2_sub(crate->velocity, vec2_scale(out, speed_out));
        collider_set_angle(touch->mine, vec2_angle(out) + 90);
    }
}

static void touch_crate(Object *self, const Touch *touch)
{
    Stage *stage = self->game;
    if (touch->other->group != GROUP_MONSTER) {
        slide((Crate *)self, touch);
    } else if (!delete_is_requested(self)) {
        stage->crates_cut++;
        request_delete(&stage->world.events, self);
    }
}

static void render_crate(const Object *self, Canvas *canvas)
{
    Obb panel = collider_obb(collider_first(self));
    panel.half = vec2_scale(panel.half, 0.6F);
    prop_paint(self, canvas, INK_AMBER);
    obb_fill(&panel, canvas, PAINT_AMBER);
}

static const ObjectType crate_type = {
    .name = "crate",
    .size = sizeof(Crate),
    .update = update_crate,
    .render = render_crate,
    .on_enter = touch_crate,
    .on_stay = touch_crate,
};

static void update_hopper(Object *self, const Tick *tick)
{
    Hopper *hopper = (Hopper *)self;
    hopper->until_drop -= tick->dt;
    if (hopper->until_drop <= 0) {
        hopper->until_drop += DROP_PERIOD;
        ObjectDesc crate = {.type = &crate_type, .position = self->position, .scale = {22, 22}};
        prop_add_box(self->game, GROUP_PLAYER, crate, 0);
    }
}

static void render_hopper(const Object *self, Canvas *canvas)
{
    Point at = pixel_at(self->position);
    Point corners[] = {{at.x - 30, at.y - 16},
                       {at.x + 30, at.y - 16},
                       {at.x + 16, at.y + 14},
                       {at.x - 16, at.y + 14}};
    canvas_fill_polygon(canvas, corners, 4, INK);
}

static const ObjectType hopper_type = {
    .name = "hopper", .size = sizeof(Hopper), .update = update_hopper, .render = render_hopper};

/* A collider turns about its own centre. To swing it round the hub, its offset turns too. */
static void update_rotor(Object *self, const Tick *tick)
{
    Rotor *rotor = (Rotor *)self;
    rotor->degrees += SPIN_SPEED * tick->dt;
    if (rotor->degrees < -360) {
        rotor->degrees += 360; /* a float that only grew would slowly lose precision */
    }
    float degrees = rotor->degrees;
    for (Collider *blade = collider_first(self); blade != NULL; blade = collider_next(blade)) {
        collider_set_angle(blade, degrees);
        collider_set_offset(blade, vec2_rotate((Vec2){49, 0}, degrees));
        degrees += 360.0F / BLADE_COUNT;
    }
}

static void render_rotor(const Object *self, Canvas *canvas)
{
    prop_paint(self, canvas, 0x8B5CF6);
    canvas_fill_ellipse(canvas, pixel_rect(self->position, (Vec2){32, 32}), INK);
    canvas_fill_ellipse(canvas, pixel_rect(self->position, (Vec2){10, 10}), PAPER);
}

static const ObjectType rotor_type = {
    .name = "rotor", .size = sizeof(Rotor), .update = update_rotor, .render = render_rotor};

void mill_populate(Stage *stage)
{
    prop_add_wall(stage, (Vec2){1135, 140}, (Vec2){210, 14}, -15);
    prop_add_wall(stage, (Vec2){925, 238}, (Vec2){240, 14}, 22);
    prop_add(stage, GROUP_MONSTER, (ObjectDesc){.type = &hopper_type, .position = {1195, 78}});
    ObjectDesc desc = {.type = &rotor_type, .position = {1140, 284}};
    Object *rotor = prop_add(stage, GROUP_MONSTER, desc);
    for (int i = 0; i < BLADE_COUNT; i++) {
        collider_attach(rotor, &(ColliderDesc){.size = {64, 12}});
    }
}

void mill_render(const Stage *stage, Canvas *canvas)
{
    Point at = hud_panel(canvas, MILL_PANEL, "Rotated colliders");
    canvas_print(canvas, at, (TextStyle){.color = INK_FAINT}, "crates cut: %d", stage->crates_cut);
}
