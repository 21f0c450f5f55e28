#include "check.h"

#include <workbook/body.h>

/* One step of half a second. */
static void expect(Body body, Vec2 velocity, Vec2 move, const char *situation, const char *question)
{
    Vec2 got = body_integrate(&body, 0.5F);
    check(close_to(body.velocity.x, velocity.x, 1e-3) &&
              close_to(body.velocity.y, velocity.y, 1e-3),
          "0.5 s %s: expected the velocity (%g, %g), but got (%g, %g). %s", situation, velocity.x,
          velocity.y, body.velocity.x, body.velocity.y, question);
    check(close_to(got.x, move.x, 1e-3) && close_to(got.y, move.y, 1e-3),
          "0.5 s %s: expected the move (%g, %g), but got (%g, %g). Is it dt times the average of "
          "the old and new velocities? `walk` is a speed, so it is multiplied by dt too.",
          situation, move.x, move.y, got.x, got.y);
}

TEST(with_no_force_the_velocity_stays_the_same)
{
    expect((Body){.velocity = {10, -20}, .walk = 100}, (Vec2){10, -20}, (Vec2){55, -10},
           "at (10, -20), with walk 100",
           "Do you keep `walk` out of the velocity? Do zeros mean a mass of 1 and no limit?");
}

TEST(gravity_accelerates_every_mass_alike)
{
    expect((Body){.gravity = 800, .mass = 4}, (Vec2){0, 400}, (Vec2){0, 100},
           "from rest, with gravity 800 and mass 4", "Is gravity an acceleration already?");
}

TEST(a_force_is_divided_by_the_mass)
{
    expect((Body){.force = {100, -50}, .mass = 2.5F}, (Vec2){20, -10}, (Vec2){5, -2.5F},
           "from rest, with force (100, -50) and mass 2.5",
           "Is the acceleration the force divided by the mass?");
    expect((Body){.force = {100, 0}}, (Vec2){50, 0}, (Vec2){12.5F, 0},
           "from rest, with force (100, 0) and mass 0", "Does a mass of 0 count as 1?");
}

TEST(friction_slows_only_x_and_stops_at_zero)
{
    expect((Body){.velocity = {-100, -300}, .friction = 41}, (Vec2){-79.5F, -300},
           (Vec2){-44.875F, -150}, "at (-100, -300), with friction 41",
           "Does friction work against velocity.x, and leave a jump alone?");
    expect((Body){.velocity = {8, 0}, .friction = 100}, (Vec2){0, 0}, (Vec2){2, 0},
           "at (8, 0), with friction 100", "Can friction make a body go backwards?");
}

TEST(each_axis_has_its_own_speed_limit)
{
    expect((Body){.velocity = {-300, 500}, .gravity = 800, .max_speed = {200, 600}},
           (Vec2){-200, 600}, (Vec2){-125, 275},
           "at (-300, 500), with gravity 800 and max_speed (200, 600)",
           "Do you apply the limit last, and in both directions?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_force_the_velocity_stays_the_same),
        cmocka_unit_test(gravity_accelerates_every_mass_alike),
        cmocka_unit_test(a_force_is_divided_by_the_mass),
        cmocka_unit_test(friction_slows_only_x_and_stops_at_zero),
        cmocka_unit_test(each_axis_has_its_own_speed_limit),
    };
    return run_checks(tests);
}
