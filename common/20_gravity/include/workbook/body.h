/* A rigid body: it falls, stands on floors, walks along slopes and is stopped by walls.
 *
 *     typedef struct Hero { Object object; Body body; } Hero;
 *
 *     hero->body = (Body){.gravity = 2000, .map = game->map};     after spawning it
 *
 *     body->walk = 250 * keys_axis(tick->keys, KEY_LEFT, KEY_RIGHT);     in its update
 *     if (body->on_floor && keys_tapped(tick->keys, KEY_SPACE)) {
 *         body->velocity.y = -700;
 *     }
 *     body_move(body, self, tick->dt); */
#pragma once

#include <workbook/fixed_step.h>
#include <workbook/handles.h>
#include <workbook/tile_cast.h>

/* Any field may be left zero. Lengths are pixels, and times are seconds. */
typedef struct Body {
    /* What is in its way. The collision matrix plays no part. */
    const TileMap *map; /* from tile_map_spawn(), or NULL; it stays valid in later scenes */
    GroupSet solids;    /* colliders that stop it from every side, such as GROUP_BIT(GROUP_CRATE) */
    GroupSet platforms; /* one-way colliders, which stop it only when it comes down on them */
    bool drop_through;  /* while true, one-way tiles and colliders do not stop it */

    /* How it moves. Change these whenever you like. */
    float gravity;  /* a downward acceleration */
    float friction; /* a deceleration of velocity.x */
    float mass;     /* 0 counts as 1 */
    Vec2 max_speed; /* limits `velocity` along each axis; 0 is no limit */
    Vec2 force;     /* for the next body_move() only */
    Vec2 velocity;  /* a wall sets x to 0; a floor or a ceiling sets y to 0 */
    float walk;     /* a sideways speed on top of `velocity`; no hit or friction changes it */

    /* What body_move() has found. */
    bool on_floor;
    bool hit_ceiling;
    int hit_wall; /* -1 for a wall on its left, 1 for one on its right, or 0 */
    Handle floor; /* the object under it; gives NULL if it is on a tile or in the air */

    /* Only the library uses these. */
    FixedStep clock;
    Vec2 before, after;  /* the object's position before and after the latest step */
    Vec2 shown;          /* the position that body_move() gave the object, between those two */
    Vec2 floor_position; /* where `floor` was when it last carried the body */
    float to_feet;       /* from the object's position down to the bottom of its collider */
} Body;

/* For an update: moves `self` for `dt` seconds, as an upright box the size of its first collider.
 * An object that it stands on carries it along, and a solid that moves into it pushes it.
 *
 * To put it somewhere else, set the object's position. If that, or a taller collider, puts it a
 * little way into the map's ground, it is lifted out. */
void body_move(Body *body, Object *self, float dt);

/* One step of `dt` seconds with nothing in the way. It changes only `velocity`, in this order:
 *
 *   1. The force divided by the mass accelerates it, and so does gravity.
 *   2. Friction brings velocity.x nearer to 0, but never past 0.
 *   3. Each axis is limited to its max_speed, in both directions.
 *
 * Returns the move. Take the average of the old and new velocities, add `walk` to its x, and then
 * multiply by `dt`. */
Vec2 body_integrate(Body *body, float dt);
