/* Copies answers and backups from another copy of the workbook, which is only read. */
#include "commands/commands.h"

#include "backup.h"
#include "files.h"
#include "originals.h"
#include "ui.h"

#include <stdlib.h>
#include <string.h>

/* Whether chapters/NN/exercises/X.c, in the workbook at `root`, is still its starter. */
static bool is_starter(const char *root, const char *path)
{
    List parts = text_split(path, "/");
    const char *starter = text_format("%s/tests/%s/%s/starter.c", root, parts.items[1],
                                      text_before(path_name(path), "."));
    return parts.count == 4 && text_ends_with(path, ".c") &&
           buffer_equals_as_text(file_bytes(text_format("%s/%s", root, path)), file_bytes(starter));
}

static bool import_file(const Course *course, const char *from, const char *path, size_t *copied)
{
    Buffer content = file_bytes(text_format("%s/%s", from, path));
    if (content.bytes == NULL) {
        ui_error("cannot read %s: %s", text_format("%s/%s", from, path), ui_errno_text());
        return false;
    }
    if (buffer_equals(content, file_bytes(path))) {
        return true;
    }
    if (!path_exists(path) || is_starter(".", path)) {
        bool written = replace_file(path, content);
        *copied += written;
        return written;
    }
    const char *backup = backup_make(path, content);
    if (backup != NULL) {
        ui_print(
            "%s holds a different answer, so it was not replaced. The imported version is in %s\n",
            course_show_path(course, path), course_show_path(course, backup));
    }
    return backup != NULL;
}

/* Such as a game made by `new`, or a chapter that was changed for a challenge. */
static List other_work(const char *from)
{
    uint64_t latest = originals_latest_time(folder_files(text_format("%s/tests", from)));
    List names = os_list_folder(from);
    list_sort(names);
    List work = {0};
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        const char *old = text_format("%s/%s", from, name);
        if (name[0] == '.' || list_has(LIST("build", "out"), name)) {
            continue;
        }
        if (!path_exists(name)) {
            list_add(&work, old);
            continue;
        }
        List files = os_file_info(old).is_folder ? folder_files(old) : LIST(old);
        for (size_t j = 0; j < files.count; j++) {
            const char *path = files.items[j] + strlen(from) + 1;
            if (!is_students_file(path) && os_file_info(files.items[j]).modified > latest &&
                !buffer_equals(file_bytes(files.items[j]), file_bytes(path))) {
                list_add(&work, files.items[j]);
            }
        }
    }
    return work;
}

int command_import(const Course *course, const Request *request)
{
    const char *from = os_absolute_path(course->typed_in, request->words.items[0]);
    if (!path_exists(text_format("%s/workbook.cmd", from))) {
        return ui_error("there is no workbook in %s", from);
    }
    List files = folder_files(text_format("%s/chapters", from));
    size_t copied = 0;
    int status = EXIT_SUCCESS;
    for (size_t i = 0; i < files.count; i++) {
        const char *path = files.items[i] + strlen(from) + 1;
        if (is_students_file(path) && !is_starter(from, path) &&
            !import_file(course, from, path, &copied)) {
            status = EXIT_FAILURE;
        }
    }
    ui_print("Answers and backups copied: %zu. Nothing in %s was changed.\n", copied, from);
    List left = other_work(from);
    if (left.count > 0) {
        ui_print("\nThese look like your work too, and were not copied. Keep the old folder until "
                 "you have moved them:\n");
    }
    for (size_t i = 0; i < left.count; i++) {
        printf("  %s\n", left.items[i]);
    }
    return status;
}
