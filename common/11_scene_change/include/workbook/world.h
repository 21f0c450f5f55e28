/* A scene change involves every manager so far, so here they are gathered into one struct. */
#pragma once

#include <workbook/contacts.h>
#include <workbook/graveyard.h>
#include <workbook/scene_request.h>

struct World {
    Scene scene;
    CollisionMatrix matrix;
    PairList touching;
    Contacts contacts;
    Events events;
    Graveyard graveyard;
    SceneRequest request;
    const SceneScript *script; /* the current scene's; NULL between scenes */
    void *game;                /* for the scripts' hooks; the library never uses it */

    /* Both are optional. */
    bool paused; /* there is no update or collision step, so dead objects are not freed */
    void (*between_scenes)(World *world); /* runs after one is left, before the next is entered */
};

/* Sets up an empty world with no scene. Its managers point at each other, so it must not move
 * in memory until world_free(). */
void world_init(World *world, void *game);

/* The whole event step: frees dead objects, runs the queue, and last of all changes the scene, if
 * that was requested. A change that is requested while the old scene is being left is dropped.
 * One that the new scene's enter hook requests waits for the next frame. */
void world_event_step(World *world);

/* Leaves the current scene, and releases everything. */
void world_free(World *world);

/* The two halves of a scene change. A game requests a change, and never calls these itself.
 *
 * Leaving gives every contact its Exit, runs the script's exit hook, frees every object with
 * teardown_scene(), resets the matrix, and sets `script` to NULL. There may be no script. */
void world_leave_scene(World *world);

/* Entering sets `script`, runs its enter hook, and runs the queue, so that what the hook
 * requested is there for the next frame's update. */
void world_enter_scene(World *world, const SceneScript *script);
