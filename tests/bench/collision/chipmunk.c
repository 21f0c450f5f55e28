/* Chipmunk, with sensors on kinematic bodies, so that its solver has nothing to do. */
#include "engines.h"
#include "new_space.h"

#include <workbook/memory.h>

#include <chipmunk/chipmunk.h>

#include <math.h>
#include <stdlib.h>

typedef struct Space {
    cpSpace *space;
    const Scenario *scenario;
    cpBody **bodies;
    cpShape **shapes;
    bool looks_ahead, sleeps;
    Tally *tally;
    uint64_t touching;
} Space;

/* The settings: its tree, its tree with velocities to look ahead by, and three spatial hashes. */
static const float cell_factors[] = {0, 0, 1.5F, 3, 6};
static const double step = 1.0 / 64;

static cpBool pre_solve(cpArbiter *arbiter, cpSpace *space, void *context)
{
    (void)space;
    Tally *tally = context;
    *(cpArbiterIsFirstContact(arbiter) ? &tally->enters : &tally->stays) += 2;
    return cpFalse;
}

static void separate(cpArbiter *arbiter, cpSpace *space, void *tally)
{
    (void)arbiter, (void)space;
    ((Tally *)tally)->exits += 2;
}

static Space *make_space(const Scenario *scenario, int setting, Tally *tally, bool sleeps)
{
    Space *self = memory_alloc(sizeof *self);
    *self = (Space){new_space(),
                    scenario,
                    memory_alloc(scenario->count * sizeof(cpBody *)),
                    memory_alloc(scenario->count * sizeof(cpShape *)),
                    setting == 1,
                    sleeps,
                    tally,
                    0};
    if (sleeps) {
        cpSpaceSetSleepTimeThreshold(self->space, 0.1);
        cpSpaceSetIdleSpeedThreshold(self->space, 0.01);
    }
    cpSpaceSetIterations(self->space, 1);
    cpSpaceSetCollisionPersistence(self->space, 1);
    if (cell_factors[setting] > 0) {
        cpSpaceUseSpatialHash(self->space, hash_cell_size(scenario, cell_factors[setting]),
                              4 * (int)scenario->count);
    }
    cpCollisionHandler *handler = cpSpaceAddCollisionHandler(self->space, 0, 0);
    handler->preSolveFunc = pre_solve;
    handler->separateFunc = separate;
    handler->userData = tally;

    for (size_t i = 0; i < scenario->count; i++) {
        const Actor *actor = &scenario->actors[i];
        bool moves = i < scenario->dynamic_count;
        cpBody *body = moves ? cpSpaceAddBody(self->space, sleeps ? cpBodyNew(1, INFINITY)
                                                                  : cpBodyNewKinematic())
                             : cpBodyNewStatic();
        cpBodySetPosition(body, cpv(center_of(actor->box).x, center_of(actor->box).y));
        cpShape *shape = cpBoxShapeNew(body, actor->size.x, actor->size.y, 0);
        cpShapeSetSensor(shape, cpTrue);
        cpShapeSetFilter(shape, cpShapeFilterNew(CP_NO_GROUP, 1U << actor->group,
                                                 scenario->partners[actor->group]));
        self->bodies[i] = body;
        self->shapes[i] = cpSpaceAddShape(self->space, shape);
    }
    return self;
}

static void *open_space(const Scenario *scenario, int setting, Tally *tally)
{
    return make_space(scenario, setting, tally, false);
}

/* Dynamic bodies can sleep. A sleeping pair gets no Stay, so this does less than the others. */
static void *open_sleeping(const Scenario *scenario, int setting, Tally *tally)
{
    bool some_rest = scenario->mover_count < scenario->dynamic_count;
    return some_rest ? make_space(scenario, setting, tally, true) : NULL;
}

static void frame(void *context, const Moves *moves)
{
    Space *self = context;
    for (size_t i = 0; i < self->scenario->mover_count; i++) {
        cpVect to = cpv(moves->centers[i].x, moves->centers[i].y);
        if (self->looks_ahead) {
            cpVect from = cpBodyGetPosition(self->bodies[i]);
            cpBodySetVelocity(self->bodies[i], cpvmult(cpvsub(to, from), 1 / step));
        } else {
            cpBodySetPosition(self->bodies[i], to);
        }
    }
    Tally before = *self->tally;
    cpSpaceStep(self->space, step);
    if (self->sleeps) {
        self->touching -= self->tally->exits - before.exits;
        self->tally->stays = before.stays + self->touching;
        self->touching += self->tally->enters - before.enters;
    }
}

static void close_space(void *context)
{
    Space *self = context;
    cpSpaceFree(self->space);
    for (size_t i = 0; i < self->scenario->count; i++) {
        cpShapeFree(self->shapes[i]);
        cpBodyFree(self->bodies[i]);
    }
    free(self->bodies);
    free(self->shapes);
    free(self);
}

const Driver chipmunk_engine = {"chipmunk", 5, 0, open_space, frame, close_space};
const Driver chipmunk_sleeping = {"chipmunk_sleeping", 5, 0, open_sleeping, frame, close_space};
