#include <workbook/camera.h>

#include <workbook/component.h>
#include <workbook/memory.h>

#include <math.h>

static Vec2 view_size(const Engine *engine)
{
    return (Vec2){(float)engine->screen.width, (float)engine->screen.height};
}

static Vec2 within_bounds(const Camera *camera, Vec2 center)
{
    Box bounds = camera->bounds;
    bool has_bounds = bounds.left < bounds.right && bounds.top < bounds.bottom;
    return has_bounds ? view_clamp(center, view_size(camera->engine), bounds) : center;
}

static float shake_strength(const Camera *camera)
{
    if (camera->shake_left <= 0) {
        return 0;
    }
    return camera->shake_pixels * camera->shake_left / camera->shake_seconds;
}

static void set_view(const Camera *camera)
{
    /* Two waves look random enough, and leave the game's random numbers as they were. */
    Vec2 wave = {sinf(camera->shake_left * 71), cosf(camera->shake_left * 53)};
    Vec2 shaken = vec2_add(camera->center, vec2_scale(wave, shake_strength(camera)));
    Vec2 half = vec2_scale(view_size(camera->engine), 0.5F);
    camera->engine->camera = vec2_sub(within_bounds(camera, shaken), half);
}

static void follow(Camera *camera, const Object *target, float dt)
{
    Vec2 goal = within_bounds(camera, vec2_add(target->position, camera->offset));
    /* `left` is the fraction of the distance that remains. With expf(), it is the same after two
     * short frames as after one long one. In a new scene it is 0: the camera starts at `goal`. */
    float left = camera->lag > 0 && camera->has_moved ? expf(-dt / camera->lag) : 0;
    camera->center = vec2_add(goal, vec2_scale(vec2_sub(camera->center, goal), left));
}

static void glide(Camera *camera, float dt)
{
    Vec2 goal = within_bounds(camera, camera->glide_goal);
    camera->center = glide_step(camera->center, goal, camera->glide_speed * dt);
    if (camera->center.x == goal.x && camera->center.y == goal.y) {
        camera->glide_speed = 0;
    }
}

static void camera_step(Camera *camera, float dt)
{
    const Object *target = handle_object(&camera->engine->handles, camera->target);
    if (target != NULL) {
        follow(camera, target, dt);
    } else if (camera_is_gliding(camera)) {
        glide(camera, dt);
    }
    camera->center = within_bounds(camera, camera->center);
    camera->has_moved = true;
    camera->shake_left = fmaxf(camera->shake_left - dt, 0);
    fade_step(&camera->fades, dt);
    set_view(camera);
}

/* The camera's object. Its component moves the camera in the final update, when every object has
 * moved. Its group is the last, so the fade is drawn over all the others. */
typedef struct CameraObject {
    Object object;
    Camera *camera;
    float dt;
} CameraObject;

static void keep_dt(Object *self, const Tick *tick)
{
    ((CameraObject *)self)->dt = tick->dt;
}

static void move_camera(Component *self)
{
    const CameraObject *owner = (CameraObject *)self->owner;
    if (owner->camera->object_id == owner->object.id) { /* else it was started again */
        camera_step(owner->camera, owner->dt);
    }
}

static void draw_fade(const Object *self, Canvas *canvas)
{
    const Camera *camera = ((const CameraObject *)self)->camera;
    if (camera->object_id == self->id) {
        fade_render(&camera->fades, canvas);
    }
}

static const ComponentType mover_type = {.final_update = move_camera, .changes_no_collider = true};
static const ObjectType camera_type = {
    .name = "camera", .size = sizeof(CameraObject), .update = keep_dt, .render = draw_fade};

void camera_start(Camera *camera, Engine *engine)
{
    *camera = (Camera){.engine = engine, .center = vec2_scale(view_size(engine), 0.5F)};
    Vec2 zero = {0, 0};
    CameraObject *owner =
        ENGINE_SPAWN_AS(CameraObject, engine, &camera_type, GROUP_COUNT - 1, zero, zero);
    owner->camera = camera;
    camera->object_id = owner->object.id;
    Component *mover = memory_alloc(sizeof *mover);
    mover->type = &mover_type;
    object_add_component(&owner->object, mover);
}

void camera_follow(Camera *camera, Object *target)
{
    if (camera->engine == NULL) {
        fatal("this Camera has not been started: call camera_start() in the scene's `enter`");
    }
    camera->target = handle_of(&camera->engine->handles, target);
    camera->glide_speed = 0;
    if (target != NULL &&
        !camera->has_moved) { /* for a scene that begins with a pause or a glide */
        follow(camera, target, 0);
        set_view(camera);
    }
}

void camera_look_at(Camera *camera, Vec2 point)
{
    camera_follow(camera, NULL);
    camera->center = within_bounds(camera, point);
    camera->has_moved = true;
    set_view(camera);
}

void camera_glide(Camera *camera, Vec2 point, float seconds)
{
    if (seconds > 0) {
        camera_follow(camera, NULL);
        Vec2 way = vec2_sub(within_bounds(camera, point), camera->center);
        camera->glide_goal = point;
        camera->glide_speed = vec2_length(way) / seconds;
    } else {
        camera_look_at(camera, point);
    }
}

bool camera_is_gliding(const Camera *camera)
{
    return camera->glide_speed > 0;
}

void camera_shake(Camera *camera, float pixels, float seconds)
{
    if (seconds > 0 && pixels >= shake_strength(camera)) {
        camera->shake_pixels = pixels;
        camera->shake_seconds = seconds;
        camera->shake_left = seconds;
    }
}

void camera_fade_out(Camera *camera, float seconds)
{
    fade_add(&camera->fades, (Fade){.darkness = 1, .seconds = seconds});
}

void camera_fade_in(Camera *camera, float seconds)
{
    if (!camera_is_fading(camera) && camera->fades.darkness == 0) {
        camera->fades.darkness = 1;
    }
    fade_add(&camera->fades, (Fade){.darkness = 0, .seconds = seconds});
}

bool camera_is_fading(const Camera *camera)
{
    return camera->fades.count > 0;
}

bool camera_is_black(const Camera *camera)
{
    return camera->fades.darkness >= 1 && !camera_is_fading(camera);
}

/* Drawing rounds the camera to whole pixels, so these do too. */
static Vec2 view_corner(const Engine *engine)
{
    Point corner = pixel_at(engine->camera);
    return (Vec2){(float)corner.x, (float)corner.y};
}

Vec2 world_to_screen(const Engine *engine, Vec2 point)
{
    return vec2_sub(point, view_corner(engine));
}

Vec2 screen_to_world(const Engine *engine, Vec2 point)
{
    return vec2_add(point, view_corner(engine));
}
