/* Taking objects along into the next scene. */
#pragma once

#include <workbook/scene.h>

/* Lets `object` live through the next scene change, and only that one. Its contacts get their
 * Exit; its id, group, fields, handle and timers stay as they are. It can still be deleted. */
void carry_along(Object *object);

/* For the engine: a Scene's `survives` test, and what takes the marks off after a change. */
bool carry_is_marked(const Object *object);
void carry_unmark_all(const Scene *scene);
