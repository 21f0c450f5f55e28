/* A scene owns the objects that are in play, sorted into groups. */
#pragma once

#include <workbook/object_list.h>

/* A group is a number from 0 to 31. The game decides what each one means. */
enum {
    GROUP_COUNT = 32
};

/* All zero is an empty scene. Every loop takes the groups in order, and each group in the
 * order that its objects joined, so a later group is drawn on top of an earlier one. */
typedef struct Scene {
    ObjectList groups[GROUP_COUNT];
    bool (*survives)(const Object *object); /* from chapter 11: true if it outlives the scene */
} Scene;

typedef void ObjectVisitor(Object *object, void *context);

/* Stops the program with a message unless `group` is from 0 to 31. */
void group_check(int group);

/* Adds the object at once. From now on the scene owns it. */
void scene_add(Scene *scene, Object *object, int group);

/* Visits every object, dead ones included. */
void scene_for_each(const Scene *scene, ObjectVisitor *visit, void *context);

/* Removes every object for which `test` is true. The caller must then free them. */
void scene_remove_if(Scene *scene, ObjectTest *test, void *context);

/* Three phases of a frame. Dead objects get only the final update. */
void scene_update(Scene *scene, const Tick *tick);
void scene_final_update(Scene *scene);
void scene_render(const Scene *scene, Canvas *canvas);

/* Frees every object and the lists, and leaves the scene empty. */
void scene_free(Scene *scene);
