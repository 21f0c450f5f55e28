/* The cache of resting colliders, and other components beside the colliders. */
#include "check.h"

#include <workbook/broad_phase.h>
#include <workbook/deletion.h>
#include <workbook/memory.h>

#include <stdlib.h>

enum {
    WALKERS = 0,
    WALLS = 31
};

static World world;
static BroadPhase broad;

static Object *add(int group, float x)
{
    static const ObjectType type = {.name = "thing"};
    Object *object = object_create(&(ObjectDesc){.type = &type, .position = {x, 0}});
    collider_attach(object, &(ColliderDesc){.size = {10, 10}});
    scene_add(&world.scene, object, group);
    return object;
}

static void start(void)
{
    world_init(&world, NULL);
    matrix_set(&world.matrix, WALKERS, WALLS, true);
    broad_phase_set_still(&broad, WALLS, true);
}

static void stop(void)
{
    world_free(&world);
    broad_phase_free(&broad);
}

static size_t contacts_after_a_frame(void)
{
    broad_phase_step(&broad, &world);
    size_t count = world.contacts.live.count;
    world_event_step(&world);
    return count;
}

typedef struct Counter {
    Component component;
    int final_updates;
} Counter;

static void count(Component *self)
{
    ((Counter *)self)->final_updates++;
}

static const Counter *add_counter(Object *object)
{
    static const ComponentType type = {.final_update = count};
    Counter *counter = memory_alloc(sizeof *counter);
    counter->component.type = &type;
    object_add_component(object, &counter->component);
    return counter;
}

TEST(other_components_get_one_final_update_a_frame_even_in_a_still_group)
{
    start();
    Object *wall = add(WALLS, 0);
    const Counter *counters[] = {add_counter(add(WALKERS, 0)), add_counter(wall),
                                 add_counter(wall)};
    for (int frame = 1; frame <= 3; frame++) {
        contacts_after_a_frame();
        for (int i = 0; i < 3; i++) {
            assert_int_equal(counters[i]->final_updates, frame);
        }
    }
    stop();
}

static void rest(void)
{
    for (int frame = 0; frame < 30; frame++) {
        contacts_after_a_frame();
    }
}

TEST(a_collider_that_has_rested_collides_as_soon_as_it_changes_even_in_a_still_group)
{
    start();
    add(WALKERS, 0);
    Object *wall = add(WALLS, 100);
    Collider *collider = collider_first(wall);
    rest();
    wall->position.x = 0;
    assert_int_equal(contacts_after_a_frame(), 1);
    rest();
    collider_set_enabled(collider, false);
    assert_int_equal(contacts_after_a_frame(), 0);
    collider_set_enabled(collider, true);
    wall->position.x = 100;
    rest();
    collider_set_size(collider, (Vec2){300, 10});
    assert_int_equal(contacts_after_a_frame(), 1);
    rest();
    matrix_reset(&world.matrix);
    assert_int_equal(contacts_after_a_frame(), 0);
    stop();
}

static size_t walls_found(void)
{
    FoundList found = {0};
    broad_phase_query(&broad, (Box){-50, -50, 50, 50}, GROUP_BIT(WALLS), &found);
    free(found.items);
    return found.count;
}

static void count_walls(Component *self)
{
    ((Counter *)self)->final_updates += (int)walls_found();
}

TEST(a_components_final_update_may_ask_about_any_group)
{
    static const ComponentType type = {.final_update = count_walls};
    start();
    Counter *counter = memory_alloc(sizeof *counter);
    counter->component.type = &type;
    object_add_component(add(WALKERS, 0), &counter->component);
    add(WALLS, 5);
    rest();
    assert_int_equal(counter->final_updates, 30);
    assert_int_equal(contacts_after_a_frame(), 1);
    stop();
}

TEST(a_collider_is_found_from_the_moment_that_it_is_enabled)
{
    start();
    Collider *door = collider_first(add(WALLS, 0));
    collider_set_enabled(door, false);
    rest();
    assert_int_equal(walls_found(), 0);
    collider_set_enabled(door, true);
    assert_int_equal(walls_found(), 1);
    stop();
}

TEST(a_still_group_notices_one_object_taking_the_place_of_another)
{
    start();
    add(WALKERS, 0);
    Object *old = add(WALLS, 0);
    add(WALLS, 100);
    request_delete(&world.events, old);
    assert_int_equal(contacts_after_a_frame(), 1);
    assert_int_equal(contacts_after_a_frame(), 0);
    add(WALLS, 5);
    assert_int_equal(contacts_after_a_frame(), 1);
    stop();
}

static void pull_the_walker(Component *self)
{
    (void)self;
    world.scene.groups[WALKERS].items[0]->position.x = 100;
    FoundList found = {0};
    broad_phase_query(&broad, (Box){0, 0, 1, 1}, ALL_GROUPS, &found);
    free(found.items);
}

TEST(a_query_from_a_final_update_moves_no_collider)
{
    static const ComponentType type = {.final_update = pull_the_walker};
    start();
    add(WALKERS, 0);
    Component *puller = memory_alloc(sizeof *puller);
    puller->type = &type;
    object_add_component(add(WALLS, 100), puller);
    assert_int_equal(contacts_after_a_frame(), 0); /* the walker has had its final update */
    assert_int_equal(contacts_after_a_frame(), 1);
    stop();
}

static void count_walls_on_exit(World *leaving)
{
    (void)leaving;
    assert_int_equal(walls_found(), 0);
}

TEST(a_query_finds_nothing_of_objects_that_died_just_before_a_change_of_scene)
{
    static const SceneScript script = {.name = "level", .exit = count_walls_on_exit};
    start();
    world_enter_scene(&world, &script);
    Object *walls[] = {add(WALLS, 0), add(WALLS, 20)};
    request_delete(&world.events, walls[0]);
    contacts_after_a_frame();
    request_delete(&world.events, walls[1]);
    request_scene_change(&world.events, &script);
    contacts_after_a_frame();
    assert_int_equal(walls_found(), 0);
    stop();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_components_get_one_final_update_a_frame_even_in_a_still_group),
        cmocka_unit_test(
            a_collider_that_has_rested_collides_as_soon_as_it_changes_even_in_a_still_group),
        cmocka_unit_test(a_components_final_update_may_ask_about_any_group),
        cmocka_unit_test(a_collider_is_found_from_the_moment_that_it_is_enabled),
        cmocka_unit_test(a_still_group_notices_one_object_taking_the_place_of_another),
        cmocka_unit_test(a_query_from_a_final_update_moves_no_collider),
        cmocka_unit_test(a_query_finds_nothing_of_objects_that_died_just_before_a_change_of_scene),
    };
    return run_checks(tests);
}
