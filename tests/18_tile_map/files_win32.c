/* Real files, in a folder with a Hangul name. */
#include "check.h"

#include <workbook/file.h>
#include <workbook/path.h>
#include <workbook/save.h>
#include <workbook/text_win32.h>

#include <stdlib.h>

#define FOLDER "내 게임"
#define NAME FOLDER "/최고 점수.txt"

static char *path;
static wchar_t *wide_path;

TEST(a_number_is_saved_and_replaced_in_a_hangul_folder)
{
    assert_true(save_number(NAME, 100));
    assert_true(save_number(NAME, 250));
    assert_int_equal(load_number(NAME, 0), 250);
    assert_int_equal(load_number(path, 0), 250);
}

TEST(fopen_takes_the_path_that_path_beside_program_gives)
{
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs("300", file);
    fclose(file);
    assert_int_equal(load_number(NAME, 0), 300);
}

TEST(a_file_that_another_program_holds_open_stays_as_it_was)
{
    assert_null(file_write(path, "400", 3));
    HANDLE held =
        CreateFileW(wide_path, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    assert_non_null(file_write(path, "500", 3));
    CloseHandle(held);
    assert_int_equal(load_number(NAME, 0), 400);
}

static DWORD WINAPI close_soon(void *file)
{
    Sleep(100);
    CloseHandle(file);
    return 0;
}

TEST(saving_waits_for_a_program_that_only_looks_at_the_file)
{
    assert_null(file_write(path, "600", 3));
    HANDLE held =
        CreateFileW(wide_path, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    CloseHandle(CreateThread(NULL, 0, close_soon, held, 0, NULL));
    assert_null(file_write(path, "700", 3));
    assert_int_equal(load_number(NAME, 0), 700);
}

TEST(a_folder_is_neither_read_nor_replaced)
{
    char *folder = path_beside_program(FOLDER);
    char *bytes = NULL;
    size_t size = 0;
    assert_string_equal(file_read(folder, 1, &bytes, &size), "it is a folder");
    assert_string_equal(file_write(folder, "1", 1), "it is a folder");
    free(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_is_saved_and_replaced_in_a_hangul_folder),
        cmocka_unit_test(fopen_takes_the_path_that_path_beside_program_gives),
        cmocka_unit_test(a_file_that_another_program_holds_open_stays_as_it_was),
        cmocka_unit_test(saving_waits_for_a_program_that_only_looks_at_the_file),
        cmocka_unit_test(a_folder_is_neither_read_nor_replaced),
    };
    char *folder = path_beside_program(FOLDER);
    wchar_t *wide_folder = wide_from_utf8(folder);
    path = path_beside_program(NAME);
    wide_path = wide_from_utf8(path);
    CreateDirectoryW(wide_folder, NULL);
    int status = run_checks(tests);
    DeleteFileW(wide_path);
    RemoveDirectoryW(wide_folder);
    free(wide_path);
    free(path);
    free(wide_folder);
    free(folder);
    return status;
}
