/* Asking for another scene. */
#pragma once

#include <workbook/events.h>
#include <workbook/object.h>

typedef struct World World;

/* A scene's name and hooks. The world keeps a pointer to it, so make it static or global. Any hook
 * may be NULL. */
typedef struct SceneScript {
    const char *name;
    void (*enter)(World *world); /* requests the scene's objects, and switches its pairs on */
    void (*exit)(World *world);  /* runs after the last Exit, while the objects are still there */

    /* For what belongs to the scene and not to an object, such as a menu. The frame calls them. */
    void (*update)(World *world, const Keys *keys); /* before the objects update; in a pause too */
    void (*overlay)(World *world, Canvas *canvas);  /* after the objects are drawn; no camera */
} SceneScript;

/* All zero is no request. */
typedef struct SceneRequest {
    const SceneScript *wanted;
} SceneRequest;

/* Queues an EVENT_CHANGE_SCENE that carries `script`. */
void request_scene_change(Events *events, const SceneScript *script);

/* Sets the listener for EVENT_CHANGE_SCENE. It changes no scene, because events about the old one
 * may still be in the queue. It only stores the script in `request`, and the last one wins. */
void scene_request_listen(Events *events, SceneRequest *request);

/* Returns the script that is wanted, or NULL, and clears the request. */
const SceneScript *scene_request_take(SceneRequest *request);
