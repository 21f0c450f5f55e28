#include "program.h"

#include <workbook/file.h>
#include <workbook/path.h>

#include <level_folder.h>
#include <stdlib.h>
#include <string.h>

enum {
    GRASS = 0x7FD08A,
    SOIL = 0x4A2F45,
    STONE = 0x8B8FB0,
};

TEST(the_demo_builds_a_hill_and_runs_over_it_to_a_barrel)
{
    const Run *run = run_demo("18_tile_map", 0);
    expect_lines(run, "10 scene tool\n");
    expect_lines(run, "120 scene level\n");
    assert_int_equal(count_text(run->trace, " create map#"), 1);
    assert_int_equal(count_text(run->trace, " delete barrel#"), 1);
}

TEST(the_editor_shows_the_new_hill_and_undo_brings_the_ground_back)
{
    const Rect erased = {580, 640, 840, 700};
    const Run *run = run_demo("18_tile_map", 100);
    expect_color(run, 390, 554, GRASS);
    assert_int_equal(count_color(run, erased, SOIL), 0);
    assert_true(count_color(run_demo("18_tile_map", 110), erased, SOIL) > 10000);
}

TEST(a_map_of_your_own_is_played_and_a_replay_does_not_change_it)
{
    const char *map = "32,-1,-1,-1,-1,33\r\n5,5,5,5,5,5\r\n";
    scratch_write("내 맵.csv", map, strlen(map));
    const char *keys = "1 down enter\n2 up enter\n3 down x\n4 up x\n20 down e\n22 mouse 10 10\n"
                       "23 down mouse_right\n24 up mouse_right\n26 down escape\n";
    const Run *run = run_replay("18_tile_map", keys, "--map \"내 맵.csv\"");
    assert_int_equal(count_text(run->trace, " create barrel#"), 1);
    assert_int_equal(count_text(run->trace, " delete barrel#"), 1);
    expect_color(run, 10, 42, STONE);
    char *after = scratch_read("내 맵.csv");
    assert_string_equal(after, map);
    free(after);
}

TEST(a_mistake_in_a_map_is_reported_with_its_file_and_line)
{
    scratch_write("bad.csv", "0,0\n0,x\n", 8);
    const Run *run = run_program("18_tile_map", "--map bad.csv --frames 5");
    assert_int_equal(run->status, 1);
    assert_non_null(strstr(run->output, "bad.csv:2: a tile must be a whole number"));
}

/* It only reads: to play the editor would change the level of whoever runs the tests. */
TEST(the_level_is_saved_in_the_workbooks_top_folder)
{
    char *path = path_beside_program(LEVEL_FOLDER "workbook.cmd");
    assert_true(file_exists(path));
    free(path);

    const char level[] = LEVEL_FOLDER "my_level.csv";
    size_t size = 0;
    path = path_beside_program("18_tile_map.exe");
    char *program = file_must_read(path, 100, &size);
    bool found = false;
    for (size_t i = 0; !found && i + sizeof level <= size; i++) {
        found = program[i] == level[0] && memcmp(program + i, level, sizeof level) == 0;
    }
    check(found, "%s does not name %s", path, level);
    free(program);
    free(path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_demo_builds_a_hill_and_runs_over_it_to_a_barrel),
        cmocka_unit_test(the_editor_shows_the_new_hill_and_undo_brings_the_ground_back),
        cmocka_unit_test(a_map_of_your_own_is_played_and_a_replay_does_not_change_it),
        cmocka_unit_test(a_mistake_in_a_map_is_reported_with_its_file_and_line),
        cmocka_unit_test(the_level_is_saved_in_the_workbooks_top_folder),
    };
    return run_checks(tests);
}
