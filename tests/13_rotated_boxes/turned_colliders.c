/* A turned collider in a game: the calls of the earlier chapters still mean what they did. */
#include "check.h"
#include "fakes.h"

#include <workbook/cast.h>
#include <workbook/outlines.h>
#include <workbook/turned.h>

#include <stdlib.h>

typedef struct Thing {
    Object object;
    int enters, exits;
    bool climbs_out;
} Thing;

static void count_enter(Object *self, const Touch *touch)
{
    Thing *thing = (Thing *)self;
    thing->enters++;
    if (thing->climbs_out) {
        collider_push_out(touch->mine, touch->theirs);
    }
}

static void count_exit(Object *self, const Touch *touch)
{
    (void)touch;
    ((Thing *)self)->exits++;
}

static const ObjectType thing_type = {
    .name = "thing", .size = sizeof(Thing), .on_enter = count_enter, .on_exit = count_exit};

static World world;
static BroadPhase broad;

static void begin(void)
{
    world_init(&world, NULL);
    matrix_set(&world.matrix, 0, 0, true);
    broad = (BroadPhase){0};
}

static void end(void)
{
    world_free(&world);
    broad_phase_free(&broad);
}

static Collider *add(Vec2 position, Vec2 size, float degrees)
{
    Object *object = object_create(&(ObjectDesc){.type = &thing_type, .position = position});
    Collider *collider = collider_attach(object, &(ColliderDesc){.size = size});
    collider_set_angle(collider, degrees);
    scene_add(&world.scene, object, 0);
    return collider;
}

static Thing *thing_of(const Collider *collider)
{
    return (Thing *)collider_owner(collider);
}

TEST(a_spinning_blade_enters_and_exits_twice_a_turn)
{
    begin();
    Collider *blade = add((Vec2){100, 100}, (Vec2){200, 6}, 0);
    Collider *post = add((Vec2){150, 150}, (Vec2){10, 10}, 0);
    for (int degrees = 0; degrees <= 360; degrees += 3) {
        collider_set_angle(blade, (float)degrees);
        broad_phase_step(&broad, &world);
        check(degrees != 135 || post->contact_count == 0, "being within its bounds is a contact");
    }
    check(thing_of(post)->enters == 2 && thing_of(post)->exits == 2, "%d Enters and %d Exits",
          thing_of(post)->enters, thing_of(post)->exits);
    end();
}

TEST(the_size_of_a_turned_collider_is_its_own_width_and_height)
{
    begin();
    Collider *blade = add((Vec2){100, 100}, (Vec2){50, 6}, 45);
    Collider *post = add((Vec2){150, 150}, (Vec2){10, 10}, 0);
    broad_phase_step(&broad, &world);
    check(blade->size.x == 50 && post->contact_count == 0, "turning it changed its size");
    collider_set_size(blade, (Vec2){blade->size.x * 4, blade->size.y});
    broad_phase_step(&broad, &world);
    check(post->contact_count == 1, "the longer blade does not reach");
    end();
}

TEST(a_copy_is_turned_like_its_original_and_then_on_its_own)
{
    begin();
    Collider *original = add((Vec2){0, 0}, (Vec2){50, 6}, 30);
    Collider *copy = collider_copy(original);
    collider_set_angle(original, 60);
    check(close_to(vec2_angle(collider_obb(copy).heading), 30, 0.001) && copy->size.x == 50,
          "the copy is not a 50 px box at 30 degrees");
    free(copy);
    end();
}

TEST(the_all_pairs_walk_honours_a_turned_collider_too)
{
    begin();
    Collider *blade = add((Vec2){100, 100}, (Vec2){200, 6}, 45);
    add((Vec2){150, 150}, (Vec2){10, 10}, 0);
    scene_final_update(&world.scene);
    pairs_find(&world.scene, &world.matrix, &world.touching);
    assert_int_equal(world.touching.count, 1);
    collider_set_angle(blade, 135);
    pairs_find(&world.scene, &world.matrix, &world.touching);
    assert_int_equal(world.touching.count, 0);
    end();
}

TEST(two_tiles_of_one_floor_push_only_once)
{
    begin();
    add((Vec2){0, 100}, (Vec2){64, 32}, 0);
    add((Vec2){64, 100}, (Vec2){64, 32}, 0);
    Collider *crate = add((Vec2){32, 77}, (Vec2){20, 20}, 0);
    thing_of(crate)->climbs_out = true;
    broad_phase_step(&broad, &world);
    Vec2 position = collider_owner(crate)->position;
    check(thing_of(crate)->enters == 2 && position.x == 32 && position.y == 74,
          "3 px into the floor at (32, 77), it ends at (%g, %g)", position.x, position.y);
    end();
}

TEST(two_that_have_long_rested_in_contact_part_when_one_is_turned)
{
    begin();
    Collider *box = add((Vec2){0, 0}, (Vec2){20, 20}, 0);
    Collider *other = add((Vec2){18, 18}, (Vec2){20, 20}, 0);
    const float angles[] = {0, 45, 90, 45, 0};
    for (int turn = 0; turn < 5; turn++) {
        collider_set_angle(box, angles[turn]);
        for (int frame = 0; frame < 30; frame++) {
            broad_phase_step(&broad, &world);
            assert_int_equal(other->contact_count, angles[turn] != 45);
        }
    }
    end();
}

TEST(a_cast_stops_a_shot_that_overlap_tests_never_see)
{
    begin();
    Collider *wall = add((Vec2){250, 0}, (Vec2){2, 300}, 10);
    Collider *shot = add((Vec2){0, 0}, (Vec2){8, 8}, 0);
    Object *owner = collider_owner(shot);
    CastDesc step = {.move = {100, 0}, .groups = GROUP_BIT(0), .ignore = owner};
    int hits = 0;
    for (int frame = 0; frame < 5; frame++) {
        broad_phase_step(&broad, &world);
        hits += cast_box(&broad, collider_obb(shot), &step).collider == wall;
        owner->position.x += 100;
    }
    check(thing_of(wall)->enters == 0 && hits == 1, "%d Enters, %d hits", thing_of(wall)->enters,
          hits);
    end();
}

TEST(a_cast_finds_nothing_of_a_scene_that_has_been_left)
{
    static const SceneScript empty = {.name = "empty"};
    begin();
    add((Vec2){50, 0}, (Vec2){20, 20}, 10);
    broad_phase_step(&broad, &world);
    request_scene_change(&world.events, &empty);
    world_event_step(&world);
    CastDesc desc = {.move = {100, 0}, .groups = ALL_GROUPS};
    check(cast_ray(&broad, (Vec2){0, 0}, &desc).collider == NULL, "it finds a freed collider");
    end();
}

TEST(no_upright_outline_is_drawn_for_a_turned_collider)
{
    begin();
    add((Vec2){20, 20}, (Vec2){20, 20}, 0);
    add((Vec2){60, 20}, (Vec2){20, 20}, 45);
    broad_phase_step(&broad, &world);
    Canvas *canvas = canvas_create((Size){100, 40});
    outlines_render(&world.scene, canvas);
    check(fake_canvas_color_at(canvas, (Point){10, 10}) == COLOR_GREEN, "the upright one has none");
    check(fake_canvas_color_at(canvas, (Point){50, 10}) != COLOR_GREEN, "the diamond has a square");
    canvas_destroy(canvas);
    end();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spinning_blade_enters_and_exits_twice_a_turn),
        cmocka_unit_test(the_size_of_a_turned_collider_is_its_own_width_and_height),
        cmocka_unit_test(a_copy_is_turned_like_its_original_and_then_on_its_own),
        cmocka_unit_test(the_all_pairs_walk_honours_a_turned_collider_too),
        cmocka_unit_test(two_tiles_of_one_floor_push_only_once),
        cmocka_unit_test(two_that_have_long_rested_in_contact_part_when_one_is_turned),
        cmocka_unit_test(a_cast_stops_a_shot_that_overlap_tests_never_see),
        cmocka_unit_test(a_cast_finds_nothing_of_a_scene_that_has_been_left),
        cmocka_unit_test(no_upright_outline_is_drawn_for_a_turned_collider),
    };
    return run_checks(tests);
}
