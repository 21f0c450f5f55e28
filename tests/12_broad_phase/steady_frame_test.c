/* The linker sends every call of malloc, calloc and realloc through the counters below. */
#include "check.h"

#include <workbook/broad_phase.h>
#include <workbook/random.h>

#include <stdlib.h>

static int allocations;

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size)
{
    allocations++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    allocations++;
    return __real_realloc(memory, size);
}

static void scatter(Object *object, void *random)
{
    object->position.x = random_between(random, 0, 3000);
    object->position.y = random_between(random, 0, 3000);
}

static void drift(Object *object, void *unused)
{
    (void)unused;
    object->position.x += 1;
}

static void check_steady_frames(ObjectVisitor *move)
{
    static const ObjectType type = {.name = "thing"};
    World world;
    world_init(&world, NULL);
    matrix_set(&world.matrix, 0, 0, true);
    matrix_set(&world.matrix, 0, 1, true);
    for (int i = 0; i < 5000; i++) {
        Object *object = object_create(&(ObjectDesc){.type = &type});
        collider_attach(object, &(ColliderDesc){.size = {i % 300 == 0 ? 400 : 20, 20}});
        scene_add(&world.scene, object, i % 2);
    }

    BroadPhase broad = {0};
    FoundList found = {0};
    Random random = {1};
    scene_for_each(&world.scene, scatter, &random);
    for (int frame = 1; frame <= 60; frame++) {
        if (frame == 20) {
            check(allocations > 0, "the counters saw nothing, so they prove nothing");
            allocations = 0;
        }
        scene_for_each(&world.scene, move, &random);
        broad_phase_step(&broad, &world);
        broad_phase_query(&broad, (Box){0, 0, 1000, 1000}, ALL_GROUPS, &found);
        world_event_step(&world);
    }
    check(allocations == 0, "frames 20 to 60 allocated %d times", allocations);
    check(world.contacts.live.count > 300, "too little touched for this to mean anything");

    world_free(&world);
    broad_phase_free(&broad);
    free(found.items);
}

TEST(a_steady_frame_allocates_nothing)
{
    check_steady_frames(scatter);
}

TEST(a_steady_frame_that_rebuilds_the_cache_allocates_nothing)
{
    check_steady_frames(drift);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(a_steady_frame_that_rebuilds_the_cache_allocates_nothing),
    };
    return run_checks(tests);
}
