/* A camera that follows, glides, shakes and fades. Keep one in your game's struct:
 *
 *     camera_start(&game->camera, engine);        in a scene's `enter`
 *     camera_follow(&game->camera, hero);
 *
 * It moves by itself after every object has moved, and sets `engine->camera`. */
#pragma once

#include <workbook/camera_math.h>
#include <workbook/engine.h>
#include <workbook/fade.h>
#include <workbook/handles.h>

typedef struct Camera {
    /* The game reads and changes these. */
    Vec2 center; /* the point of the world that is in the middle of the screen */
    Box bounds;  /* it shows nothing outside them; all zero for no bounds */
    Vec2 offset; /* from the object that it follows to the point that it looks at */
    float lag;   /* the seconds that it takes to get 63% of the way there; 0 for at once */

    /* Only the library uses these. */
    Engine *engine;
    uint32_t object_id; /* of the object that moves it */
    Handle target;
    bool has_moved;
    Vec2 glide_goal;
    float glide_speed; /* pixels a second; 0 when it is not gliding */
    float shake_pixels, shake_seconds, shake_left;
    FadeQueue fades;
} Camera;

/* Resets the camera, and makes it work until the scene ends. For that it spawns one object, called
 * "camera", in the last group. The struct must not move in memory. */
void camera_start(Camera *camera, Engine *engine);

/* Each of these three cancels whichever came before it. If the target dies, the camera stops.
 * A glide goes in a straight line at a steady speed; one of 0 seconds is camera_look_at(). */
void camera_follow(Camera *camera, Object *target);
void camera_look_at(Camera *camera, Vec2 point);
void camera_glide(Camera *camera, Vec2 point, float seconds);
bool camera_is_gliding(const Camera *camera);

/* Shakes the view by up to `pixels`, less and less. A weaker shake does not end a stronger one. */
void camera_shake(Camera *camera, float pixels, float seconds);

/* A fade covers the objects but not the overlay, and begins when the one before it ends.
 * After a fade out the view stays black. A fade in from a clear view begins at black. */
void camera_fade_out(Camera *camera, float seconds);
void camera_fade_in(Camera *camera, float seconds);
bool camera_is_fading(const Camera *camera);
bool camera_is_black(const Camera *camera); /* the last fade is over, and it was a fade out */

/* These include the screen shake, so they match what is drawn. They also work with no Camera. */
Vec2 world_to_screen(const Engine *engine, Vec2 point);
Vec2 screen_to_world(const Engine *engine, Vec2 point);
