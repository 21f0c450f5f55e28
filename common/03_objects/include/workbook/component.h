/* A component is a part that any kind of object can have, such as a collider. Like a kind of
 * object, a kind of component is a struct that begins with a Component, and a table. */
#pragma once

#include <workbook/object.h>

/* Any of the functions may be left NULL. */
typedef struct ComponentType {
    void (*final_update)(Component *self); /* runs once every object has moved */
    void (*destroy)(Component *self);      /* runs after its owner's destructor */
    void (*release)(Component *self);      /* runs just before its memory is released */
    bool changes_no_collider;              /* optional: final_update changes no collider */
} ComponentType;

struct Component {
    const ComponentType *type;
    Object *owner;
    Component *next; /* the next in the owner's linked list, or NULL */
};

/* Puts a component that has no owner yet at the end of the object's list.
 * From now on the object owns it, and frees it. */
void object_add_component(Object *object, Component *component);

/* The first component of `type` in the list that begins at `first`, or NULL. */
static inline Component *component_find(Component *first, const ComponentType *type)
{
    while (first != NULL && first->type != type) {
        first = first->next;
    }
    return first;
}

/* Gives each of the object's components its final update, in the order of the list. */
void object_final_update(Object *object);
