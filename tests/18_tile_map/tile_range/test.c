#include "check.h"

#include <workbook/tile_map.h>

static bool is_empty(TileRange range)
{
    return range.left >= range.right || range.top >= range.bottom;
}

static void expect(int tile_size, Box box, TileRange wanted, const char *question)
{
    TileSet set = {.tile_size = tile_size};
    TileMap map = tile_map_create(&set, 100, 30);
    TileRange got = tile_range(&map, box);
    tile_map_free(&map);
    bool same = got.left == wanted.left && got.top == wanted.top && got.right == wanted.right &&
                got.bottom == wanted.bottom;
    check(same || (is_empty(got) && is_empty(wanted)),
          "the box {%g, %g, %g, %g} on 100 x 30 cells of %d px: expected the range "
          "{%d, %d, %d, %d}, but got {%d, %d, %d, %d}. %s",
          box.left, box.top, box.right, box.bottom, tile_size, wanted.left, wanted.top,
          wanted.right, wanted.bottom, got.left, got.top, got.right, got.bottom, question);
}

TEST(a_box_inside_one_cell_gives_that_cell)
{
    expect(32, (Box){70, 40, 80, 50}, (TileRange){2, 1, 3, 2},
           "Are `right` and `bottom` the first column and row outside the range?");
    expect(10, (Box){71, 41, 79, 49}, (TileRange){7, 4, 8, 5},
           "Do you use the map's own tile size?");
}

TEST(a_cell_that_is_partly_covered_counts)
{
    expect(32, (Box){1630, 30, 2910, 570}, (TileRange){50, 0, 91, 18},
           "Do you round each edge by itself, and outwards?");
    expect(32, (Box){31.75F, 31.75F, 64.25F, 64.25F}, (TileRange){0, 0, 3, 3},
           "Is a fraction of a pixel lost before you round?");
}

TEST(a_cell_that_is_only_touched_does_not_count)
{
    expect(32, (Box){32, 64, 96, 128}, (TileRange){1, 2, 3, 4},
           "What does rounding up do to a number that is whole already?");
}

TEST(the_range_stays_inside_the_map)
{
    expect(32, (Box){-50, -70, 40, 40}, (TileRange){0, 0, 2, 2},
           "Is there a column or a row before 0?");
    expect(32, (Box){3150, 900, 3500, 1200}, (TileRange){98, 28, 100, 30},
           "Do you limit x by the columns, and y by the rows?");
}

TEST(a_box_outside_the_map_gives_no_cells)
{
    const char *question = "Any empty range will do. Does yours hold a cell outside the box?";
    expect(32, (Box){-20, 10, -5, 20}, (TileRange){0}, question);
    expect(32, (Box){3300, 10, 3400, 20}, (TileRange){0}, question);
    expect(32, (Box){10, 1000, 20, 1100}, (TileRange){0}, question);
}

TEST(a_huge_box_gives_the_whole_map)
{
    const char *question = "Do you limit the float before you turn it into an int?";
    if_it_crashes(question);
    expect(32, (Box){-1e20F, -1e20F, 1e20F, 1e20F}, (TileRange){0, 0, 100, 30}, question);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_inside_one_cell_gives_that_cell),
        cmocka_unit_test(a_cell_that_is_partly_covered_counts),
        cmocka_unit_test(a_cell_that_is_only_touched_does_not_count),
        cmocka_unit_test(the_range_stays_inside_the_map),
        cmocka_unit_test(a_box_outside_the_map_gives_no_cells),
        cmocka_unit_test(a_huge_box_gives_the_whole_map),
    };
    return run_checks(tests);
}
