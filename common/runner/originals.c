#include "originals.h"

#include "backup.h"
#include "build.h"
#include "files.h"
#include "git.h"
#include "ui.h"

#include <stdlib.h>
#include <string.h>

static const char copies[] = ".originals";
static const char version_record[] = ".originals/version";

/* The extensions keep the copies out of an editor's list of C files. */
static const char original_extension[] = ".original";
static const char edited_extension[] = ".edited"; /* it had been edited before the first run */

static const char *copy_of(const char *path, const char *extension)
{
    return text_format("%s/%s%s", copies, path, extension);
}

static bool is_workbook_file(const char *path)
{
    List sources = LIST("CMakeLists.txt", "CMakePresets.json", "chapters", "common", "tests");
    return list_has(sources, text_before(path, "/")) && !is_students_file(path) &&
           !text_ends_with(path, ".md");
}

static int compare_times(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a;
    uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

/* A ZIP's files all have one date, or the dates of the minutes in which it was extracted. */
uint64_t originals_latest_time(List files)
{
    const uint64_t ten_minutes = 600 * (uint64_t)1000000000;
    if (files.count == 0) {
        return UINT64_MAX;
    }
    uint64_t *times = pool_alloc(files.count * sizeof *times);
    for (size_t i = 0; i < files.count; i++) {
        times[i] = os_file_info(files.items[i]).modified;
    }
    qsort(times, files.count, sizeof *times, compare_times);
    return times[files.count / 2] + ten_minutes;
}

static bool copy_all(void)
{
    List files = course_files();
    bool is_zip = path_exists(".git_archival.txt") &&
                  !text_contains(file_text(".git_archival.txt"), "$Format");
    uint64_t latest = is_zip ? originals_latest_time(files) : UINT64_MAX;
    for (size_t i = 0; i < files.count; i++) {
        const char *path = files.items[i];
        Buffer content = is_workbook_file(path) ? file_bytes(path) : (Buffer){0};
        bool edited = os_file_info(path).modified > latest;
        if (content.bytes != NULL &&
            !file_write_bytes(copy_of(path, edited ? edited_extension : original_extension),
                              content)) {
            return false;
        }
    }
    return true;
}

static void keep_copies(void)
{
    /* git writes the commit into the first file when it makes a ZIP, and logs each pull. */
    const char *version =
        hash_as_text(hash_file(hash_file(0, ".git_archival.txt"), ".git/logs/HEAD"));
    Lock *lock = build_wait_for("build/originals");
    if (!text_equals(file_text(version_record), version)) {
        folder_remove(copies);
        if (!copy_all() || !file_write_text(version_record, version)) {
            folder_remove(copies);
        }
    }
    os_unlock(lock);
}

void originals_keep(void)
{
    if (!path_exists(".git")) {
        keep_copies();
    }
}

static bool differs_from(Buffer original, const char *path, bool code_only)
{
    Buffer now = file_bytes(path);
    if (now.bytes != NULL && original.bytes != NULL && code_only &&
        (text_ends_with(path, ".c") || text_ends_with(path, ".h"))) {
        return !buffer_equals(now, original) && !code_equals(now.bytes, original.bytes);
    }
    return !buffer_equals_as_text(now, original);
}

static List edited_by_git(const char *commit, List folders, bool code_only)
{
    List changed = git_changed_files(commit, NULL, folders);
    List edited = {0};
    for (size_t i = 0; i < changed.count; i++) {
        const char *path = changed.items[i];
        if (!is_workbook_file(path)) {
            continue;
        }
        const char *original = git_run(LIST("show", text_format("%s:%s", commit, path))).output;
        if (differs_from(buffer_from(original), path, code_only)) {
            list_add(&edited, path);
        }
    }
    return edited;
}

static List edited_by_copies(List folders, bool code_only)
{
    keep_copies();
    List edited = {0};
    folders = folders.count > 0 ? folders : LIST("");
    for (size_t i = 0; i < folders.count; i++) {
        const char *folder = folders.items[i];
        List kept = folder_files(*folder != '\0' ? copy_of(folder, "") : copies);
        for (size_t j = 0; j < kept.count; j++) {
            const char *extension = strrchr(kept.items[j], '.');
            const char *name = kept.items[j] + strlen(copy_of("", ""));
            if (extension < name) {
                continue;
            }
            const char *path = text_slice(name, (size_t)(extension - name));
            bool differs = differs_from(file_bytes(kept.items[j]), path, code_only);
            if (text_equals(extension, differs ? original_extension : edited_extension)) {
                list_add(&edited, path);
            }
        }
    }
    return edited;
}

List originals_edited(List folders, bool code_only)
{
    const char *commit = git_downloaded_commit();
    return commit != NULL ? edited_by_git(commit, folders, code_only)
                          : edited_by_copies(folders, code_only);
}

static List with_library(const Course *course, const Chapter *chapter, List folders)
{
    list_add_all(&folders, LIST("common/cmake", "common/guarded_heap"));
    for (const Chapter *layer = course->chapters; layer <= chapter; layer++) {
        list_add(&folders, text_format("common/%s", layer->folder));
    }
    return folders;
}

static bool warn(const Course *course, List folders)
{
    enum {
        MOST_FILES = 5
    };
    fflush(stdout); /* the verdict need not wait for git */
    List edited = originals_edited(folders, true);
    if (edited.count == 0) {
        return false;
    }
    printf("\n  %s\n", ui_styled(YELLOW, tr("This result may be wrong, because the workbook's own "
                                            "files have been changed:")));
    for (size_t i = 0; i < edited.count && i <= MOST_FILES; i++) {
        printf("    %s\n", i < MOST_FILES ? course_show_path(course, edited.items[i]) : "...");
    }
    ui_print("  To bring the originals back, and keep your versions as backups: %s\n",
             ui_command("restore"));
    return true;
}

bool originals_warn_for_checks(const Course *course, const Exercise *exercise)
{
    return warn(course, with_library(course, exercise->chapter,
                                     LIST(exercise->test_folder, "tests/support")));
}

bool originals_warn_for_game(const Course *course, const Chapter *chapter)
{
    const char *program = text_format("chapters/%s", chapter->folder);
    return warn(course,
                with_library(course, chapter, LIST(program, "common/game", "common/inspector")));
}

void originals_warn_for_all(const Course *course)
{
    warn(course, (List){0});
}

bool originals_restore(const Course *course, const char *path)
{
    const char *commit = git_downloaded_commit();
    Buffer original = file_bytes(copy_of(path, original_extension));
    if (commit == NULL && original.bytes == NULL) {
        ui_error("%s was changed before the runner's first run, so it has no copy of the "
                 "original.\nTake that one file from the ZIP again.",
                 course_show_path(course, path));
        return false;
    }
    if (path_exists(path)) {
        const char *backup = backup_file(path);
        if (backup == NULL) {
            return false;
        }
        ui_print("Your version is kept in %s\n", course_show_path(course, backup));
    }
    if (commit == NULL) {
        return replace_file(path, original);
    }
    Outcome outcome = git_run(LIST("checkout", commit, "--", path));
    if (outcome.status != 0) {
        ui_error("cannot write %s: %s", path, text_trim(outcome.output));
    }
    return outcome.status == 0;
}
