#include "check.h"
#include "course.h"
#include "fakes.h"

#include <workbook/file.h>
#include <workbook/map_object.h>

#include <math.h>
#include <string.h>

static Object *hero;
static Body *body;

/* The ground is at y = 320, and a hero of 20 x 40 stands on it at (100, 300). */
static int set_up(void **state)
{
    (void)state;
    course_start(20, 11);
    course_row(10, "####################");
    Runner *runner = course_runner((Vec2){100, 300}, (Vec2){20, 40});
    hero = &runner->object;
    body = &runner->body;
    course_play(1, 60);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    course_stop();
    return 0;
}

static void expect_at(float x, float y)
{
    check(close_to(hero->position.x, x, 0.02) && close_to(hero->position.y, y, 0.02),
          "expected (%g, %g), but it is at (%g, %g)", x, y, hero->position.x, hero->position.y);
}

static void jump(float speed, int frames)
{
    body->velocity.y = -speed;
    course_play(frames, 60);
}

TEST(the_lectures_jump_is_56_pixels_high_at_any_frame_rate_and_with_friction)
{
    body->gravity = 800;
    body->friction = 100;
    for (int fps = 40; fps <= 1000; fps *= 5) {
        body->velocity.y = -300;
        course_play(fps * 3 / 8, fps);
        expect_at(100, 300 - 56.25F);
        course_play(fps, fps);
    }
}

TEST(a_jump_leaves_the_floor_at_once_even_in_a_frame_too_short_for_a_step)
{
    course_play(1, 1000);
    body->velocity.y = -50;
    course_play(1, 1000);
    assert_false(body->on_floor);
    course_play(20, 1000);
    assert_true(hero->position.y < 300 && !body->on_floor);
}

TEST(a_force_lasts_for_one_move_and_a_heavy_body_feels_it_less)
{
    body->mass = 4;
    body->force.x = 2400;
    course_play(5, 60);
    assert_true(close_to(body->velocity.x, 10, 0.001));
}

TEST(a_wall_and_a_ceiling_are_not_floors)
{
    course_row(6, "########");
    course_block(SOLID, (Vec2){150, 270}, (Vec2){20, 100}, (Vec2){0, 0});
    body->velocity.x = 600;
    body->walk = 1;
    jump(900, 5);
    assert_true(body->hit_wall == 1 && body->hit_ceiling && !body->on_floor);
    assert_true(body->velocity.x == 0 && body->velocity.y >= 0);
    course_play(30, 60);
    expect_at(130, 300);
}

TEST(walking_off_a_ledge_or_losing_the_floor_ends_on_floor)
{
    Object *crate = course_block(SOLID, (Vec2){100, 200}, (Vec2){40, 40}, (Vec2){0, 0});
    hero->position.y = 150;
    course_play(20, 60);
    assert_ptr_equal(handle_object(&engine.handles, body->floor), crate);
    engine_delete(&engine, crate);
    course_play(3, 60);
    assert_false(body->on_floor);
    course_play(30, 60);
    body->walk = -600;
    course_play(12, 60);
    assert_false(body->on_floor);
}

static void jump_up_and_drop_through(void)
{
    jump(700, 60);
    expect_at(100, 204);
    body->drop_through = true;
    course_play(40, 60);
    expect_at(100, 300);
}

TEST(a_one_way_tile_stops_only_what_comes_down_on_it)
{
    course_row(7, "..---");
    course_row(9, ".....-");
    jump_up_and_drop_through();
    body->drop_through = false;
    body->walk = 200;
    course_play(60, 60);
    expect_at(300, 300);
}

TEST(a_one_way_collider_stops_only_what_comes_down_on_it)
{
    course_block(PLATFORM, (Vec2){100, 232}, (Vec2){96, 16}, (Vec2){0, 0});
    jump_up_and_drop_through();
}

TEST(a_body_stands_still_on_a_slope)
{
    course_row(9, "..12");
    hero->position = (Vec2){90, 200};
    course_play(600, 60);
    expect_at(90, 300 - 18);
}

TEST(a_tiny_step_onto_a_slope_does_not_lift_a_body_into_a_ceiling)
{
    course_row(7, "########");
    course_row(9, ".3");
    collider_set_size(collider_first(hero), (Vec2){20, 48.135F});
    hero->position = (Vec2){74, 256 + 48.135F / 2};
    body->gravity = 0;
    body->walk = -60;
    course_play(20, 60);
    assert_false(tile_overlaps(&map, hero->position, collider_first(hero)->size));
}

TEST(a_turned_collider_is_a_slope_unless_it_is_too_steep)
{
    Object *plank = course_block(SOLID, (Vec2){100, 150}, (Vec2){200, 4}, (Vec2){0, 0});
    collider_set_angle(collider_first(plank), 30);
    hero->position.y = 50;
    course_play(60, 60);
    assert_true(body->on_floor && close_to(hero->position.x, 100, 0.01) && hero->position.y < 150);
    collider_set_angle(collider_first(plank), 60);
    course_play(90, 60);
    assert_true(body->on_floor && hero->position.x > 150 && close_to(hero->position.y, 300, 0.01));
}

TEST(a_rider_keeps_its_place_on_a_platform_in_every_frame)
{
    static const Vec2 velocities[] = {{90, -150}, {-90, 400}, {0, -400}};
    static const int rates[] = {30, 60, 144};
    body->map = NULL;
    for (int i = 0; i < 27; i++) {
        static const int groups[] = {PLATFORM, SOLID, LATE_PLATFORM};
        Vec2 velocity = velocities[i / 9];
        int fps = rates[i % 3];
        Object *lift = course_block(groups[i / 3 % 3], (Vec2){0, 0}, (Vec2){300, 16}, velocity);
        hero->position = (Vec2){0, -60};
        body->velocity = (Vec2){0, 0};
        course_play(fps, fps);
        float x = hero->position.x - lift->position.x;
        float lag = lift->group == LATE_PLATFORM ? velocity.y / (float)fps : 0;
        for (int frame = 0; frame < 50; frame++) {
            course_play(1, fps);
            assert_true(body->on_floor);
            expect_at(lift->position.x + x, lift->position.y - 28 - lag);
        }
        engine_delete(&engine, lift);
    }
}

TEST(a_jump_on_a_moving_platform_ends_within_a_pixel_at_any_frame_rate)
{
    static const int rates[] = {30, 60, 144};
    float places[3];
    for (int i = 0; i < 3; i++) {
        Object *lift = course_block(PLATFORM, (Vec2){100, 200}, (Vec2){300, 16}, (Vec2){100, 0});
        hero->position = (Vec2){100, 150};
        course_play(rates[i] / 2, rates[i]);
        body->velocity.y = -510;
        course_play(rates[i], rates[i]);
        places[i] = hero->position.x;
        engine_delete(&engine, lift);
    }
    assert_true(close_to(places[0], places[1], 1) && close_to(places[2], places[1], 1));
}

TEST(a_moving_solid_pushes_a_body_but_not_into_a_wall)
{
    course_row(9, "......#");
    course_block(SOLID, (Vec2){40, 200}, (Vec2){60, 240}, (Vec2){100, 0});
    course_play(60, 60);
    assert_true(hero->position.x > 175);
    for (int frame = 0; frame < 60; frame++) {
        course_play(1, 60);
        assert_false(tile_overlaps(&map, hero->position, hero->scale));
    }
}

TEST(a_platform_does_not_carry_a_body_through_a_ceiling)
{
    course_row(3, "########");
    course_block(PLATFORM, (Vec2){100, 340}, (Vec2){96, 16}, (Vec2){0, -200});
    for (int frame = 0; frame < 120; frame++) {
        course_play(1, 60);
        assert_true(hero->position.y > 147.9F);
    }
    expect_at(100, 300);
}

TEST(a_body_that_is_put_a_little_into_the_ground_is_lifted_out)
{
    hero->position = (Vec2){200, 325.5F};
    course_play(10, 60);
    expect_at(200, 300);
}

TEST(a_body_that_grows_taller_stays_on_the_ground)
{
    collider_set_size(collider_first(hero), (Vec2){20, 70});
    course_play(10, 60);
    expect_at(100, 285);
}

TEST(keeping_x_on_the_screen_does_not_change_a_jump)
{
    body->walk = -200;
    body->velocity.y = -600;
    for (int frame = 0; frame < 24; frame++) {
        course_play(1, 144);
        hero->position.x = 100;
    }
    expect_at(100, 300 - 100 + 1000.0F / 36);
}

TEST(at_144_fps_every_frame_shows_the_same_distance_and_an_offset_collider_is_honoured)
{
    collider_set_offset(collider_first(hero), (Vec2){5, 10});
    hero->position.y = 280;
    course_play(30, 60);
    body->walk = 288;
    for (int frame = 1; frame <= 30; frame++) {
        course_play(1, 144);
        expect_at(100 + 2 * (float)frame, 290);
    }
}

static const char *next_map;
static TileMap *spawned;

/* A column of 16 px tiles, and a second map in the same group. */
static void enter_room(World *world)
{
    static const TileSet set = {.picture = "tiles.png", .tile_size = 16};
    if (next_map != NULL) {
        file_write("room.csv", next_map, strlen(next_map));
        spawned = tile_map_spawn(world->game, &set, "room.csv", SOLID);
        file_write("sky.csv", "-1", 2);
        tile_map_spawn(world->game, &set, "sky.csv", SOLID);
    }
}

static void carry_into(const char *csv)
{
    static const SceneScript room = {.name = "room", .enter = enter_room};
    next_map = csv;
    carry_along(hero);
    engine_change_scene(&engine, &room);
    course_play(1, 60);
    fake_files_reset();
    hero->position = (Vec2){8, -30};
}

TEST(a_body_that_is_carried_along_meets_the_new_scenes_map_or_none)
{
    carry_into("0");
    body->map = spawned;
    course_play(30, 60);
    expect_at(8, -20);
    size_t cached = engine.resources.count;

    carry_into("-1\n-1\n0");
    course_play(30, 60);
    expect_at(8, 12);
    assert_int_equal(engine.resources.count, cached);

    carry_into(NULL);
    course_play(30, 60);
    assert_true(hero->position.y > 100 && !body->on_floor);
}

static void move_once(void *object)
{
    body_move(body, object, 0.1F);
}

TEST(no_collider_and_a_speed_that_is_not_a_number_are_explained)
{
    Object *bare = course_block(SOLID, (Vec2){0, 0}, (Vec2){0, 0}, (Vec2){0, 0});
    assert_non_null(strstr(catch_fatal(move_once, bare), "block has no collider"));
    body->walk = NAN;
    assert_non_null(strstr(catch_fatal(move_once, hero), "divided by zero"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FRESH(the_lectures_jump_is_56_pixels_high_at_any_frame_rate_and_with_friction),
        FRESH(a_jump_leaves_the_floor_at_once_even_in_a_frame_too_short_for_a_step),
        FRESH(a_force_lasts_for_one_move_and_a_heavy_body_feels_it_less),
        FRESH(a_wall_and_a_ceiling_are_not_floors),
        FRESH(walking_off_a_ledge_or_losing_the_floor_ends_on_floor),
        FRESH(a_one_way_tile_stops_only_what_comes_down_on_it),
        FRESH(a_one_way_collider_stops_only_what_comes_down_on_it),
        FRESH(a_body_stands_still_on_a_slope),
        FRESH(a_tiny_step_onto_a_slope_does_not_lift_a_body_into_a_ceiling),
        FRESH(a_turned_collider_is_a_slope_unless_it_is_too_steep),
        FRESH(a_rider_keeps_its_place_on_a_platform_in_every_frame),
        FRESH(a_jump_on_a_moving_platform_ends_within_a_pixel_at_any_frame_rate),
        FRESH(a_moving_solid_pushes_a_body_but_not_into_a_wall),
        FRESH(a_platform_does_not_carry_a_body_through_a_ceiling),
        FRESH(a_body_that_is_put_a_little_into_the_ground_is_lifted_out),
        FRESH(a_body_that_grows_taller_stays_on_the_ground),
        FRESH(keeping_x_on_the_screen_does_not_change_a_jump),
        FRESH(at_144_fps_every_frame_shows_the_same_distance_and_an_offset_collider_is_honoured),
        FRESH(a_body_that_is_carried_along_meets_the_new_scenes_map_or_none),
        FRESH(no_collider_and_a_speed_that_is_not_a_number_are_explained),
    };
    return run_checks(tests);
}
