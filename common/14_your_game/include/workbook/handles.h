/* Handles to objects: the safe way to remember one for longer than a frame. */
#pragma once

#include <workbook/handle_table.h>
#include <workbook/object.h>

/* The handle of `object`, the same however often you ask. For NULL, a handle of all zeros.
 * An object belongs to one table, which must not move in memory until the object is freed. */
Handle handle_of(HandleTable *table, Object *object);

/* The object, or NULL from the moment that it is dead. Use the pointer now, and do not keep it. */
Object *handle_object(const HandleTable *table, Handle handle);
