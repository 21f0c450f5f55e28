#include "build.h"

#include "build_log.h"
#include "files.h"
#include "ui.h"

#include <errno.h>
#include <string.h>

static const char *current_activity;
static double activity_start;

static const char *inside(const Build *build, const char *name)
{
    return text_format("%s/%s", build->tree.folder, name);
}

/* Ninja begins a line with [3/40], and make with [ 7%]. Quick steps pass in silence. */
static void show_progress(const char *output)
{
    if (os_seconds() - activity_start > 0.5) {
        const char *count = text_before(output, "]");
        bool is_count = count[0] == '[' && strlen(count) < 12;
        if (is_count || !os_is_terminal(stderr) || text_starts_with(output, "--")) {
            ui_status(current_activity, is_count ? count + 1 : "");
        } else if (output[0] == ' ' && text_contains(output, " -> ")) {
            ui_status(current_activity, ""); /* MSBuild has finished a target */
        }
    }
}

/* A tool may not notice that what it wrote was cut short, or may blame the student's file. */
static bool ran_out_of_space(const Outcome *outcome)
{
    const uint64_t megabyte = 1 << 20;
    return os_free_bytes() < (outcome->status == 0 ? megabyte / 16 : 8 * megabyte) ||
           text_contains(outcome->output, "No space left on device");
}

/* Half-written files would look up to date to the next build. */
static bool give_up_for_space(Build *build)
{
    folder_remove(build->tree.folder);
    build->log = tr("The disk is full. Free some space, and try again. Your files are safe.");
    return false;
}

static bool run_step(Build *build, List command, const char *activity)
{
    current_activity = activity;
    activity_start = os_seconds();
    Outcome outcome = os_run(&(Process){.arguments = command, .on_output = show_progress});
    ui_status_end();
    build->log = outcome.output;
    if (ran_out_of_space(&outcome)) {
        return give_up_for_space(build);
    }
    return outcome.status == 0;
}

Lock *build_wait_for(const char *path)
{
    const char *lock_path = text_format("%s.lock", path);
    folder_make_for(lock_path);
    Lock *lock = os_try_lock(lock_path);
    for (int tries = 1; lock == NULL; tries++) {
        if (tries == 10) {
            ui_status(tr("Waiting for another workbook command to finish"), "");
        }
        os_sleep(50);
        lock = os_try_lock(lock_path);
    }
    ui_status_end();
    return lock;
}

/* Every file that configuring can depend on: the sources by name, and the rest by date too. */
static uint64_t hash_build_files(uint64_t hash)
{
    List files = course_files();
    for (size_t i = 0; i < files.count; i++) {
        const char *path = files.items[i];
        if (!is_students_file(path)) {
            bool is_source = text_ends_with(path, ".c") || text_ends_with(path, ".h");
            hash = hash_text(hash, path) + (is_source ? 0 : os_file_info(path).modified);
        }
    }
    return hash;
}

/* All that CMake cannot notice for itself once it has configured. */
static const char *describe_layout(const Course *course, bool of_every_file)
{
    uint64_t hash = hash_file(hash_text(0, course->root), "CMakePresets.json");
    if (of_every_file) {
        hash = hash_build_files(hash);
    }
    for (size_t i = 0; i < course->chapter_count; i++) {
        const char *folder = course->chapters[i].folder;
        bool has_program = path_exists(text_format("chapters/%s/CMakeLists.txt", folder));
        hash = hash_text(hash, folder) + has_program;
    }
    for (size_t i = 0; i < course->exercise_count; i++) {
        hash = hash_text(hash, course->exercises[i].name) + path_exists(course->exercises[i].file);
    }
    return hash_as_text(hash);
}

/* CMake refuses a build folder that was made somewhere else. */
static bool was_made_here(const Build *build, const Course *course)
{
    const char *cache = file_text(inside(build, "CMakeCache.txt"));
    const char *home = text_after(cache, "CMAKE_HOME_DIRECTORY:INTERNAL=");
    /* The first letter may be a drive's, which CMake can spell in the other case. */
    return home != NULL && *home != '\0' &&
           text_equals(text_trim(text_before(home + 1, "\n")), course->root + 1);
}

static bool make_marker(Build *build, const char *path)
{
    if (!file_write_text(path, "")) {
        if (errno == ENOSPC) {
            return give_up_for_space(build);
        }
        build->log = tr("cannot write to %s: %s", build->tree.folder, ui_errno_text());
        return false;
    }
    return true;
}

static bool configure(Build *build, const Course *course)
{
    /* A first configuration that was cut short may have recorded a working compiler as broken. */
    const char *unfinished = inside(build, "workbook-unfinished");
    if (path_exists(unfinished) || !was_made_here(build, course)) {
        folder_remove(build->tree.folder);
        if (!make_marker(build, unfinished)) {
            return false;
        }
        /* The build would find its own files out of date, and configure again, over and over. */
        if (os_file_info("CMakeLists.txt").modified > os_file_info(unfinished).modified) {
            build->log = tr("the workbook's files are dated in the future.\n"
                            "Set this computer's clock right, or see notes/setup.md.");
            return false;
        }
    }
    List command = LIST("cmake", "--preset", build->tree.preset);
    if (build->tree.tests != NULL) {
        list_add_all(&command,
                     LIST("-B", build->tree.folder,
                          text_format("-DWORKBOOK_TESTS=%s", build->tree.tests),
                          text_format("-DCMAKE_BUILD_TYPE=%s", build->tree.configuration)));
    }
    if (build->tree.no_regeneration) {
        list_add(&command, "-DCMAKE_SUPPRESS_REGENERATION=ON");
    }
    if (!run_step(build, command, tr("Setting up %s", build->tree.folder))) {
        if (text_contains(build->log, "OUTPUT containing a \"#\"")) {
            build->log = tr("this CMake cannot build in a folder with # in its path. Rename it.");
        }
        return false;
    }
    os_remove(unfinished);
    return true;
}

bool build_open(Build *build, const Course *course, Purpose purpose)
{
    *build = (Build){.tree = host_tree(purpose), .log = ""};
    build->lock = build_wait_for(build->tree.folder);
    if (!host_provide(build->tree.needs)) {
        build->log = tr("some tools are missing");
        return false;
    }
    /* In a folder that cannot be changed, an old program could pass for the new one. */
    const char *probe = inside(build, "workbook-writable");
    if (!make_marker(build, probe)) {
        return false;
    }
    os_remove(probe);

    /* The suite and the benchmarks find more folders by pattern, so any new file counts. */
    bool for_student = purpose == FOR_CHECKS || purpose == FOR_WIN32_CHECKS || purpose == FOR_GAMES;
    const char *record = inside(build, "workbook-layout");
    const char *layout = describe_layout(course, !for_student || build->tree.no_regeneration);
    if (text_equals(file_text(record), layout) && path_exists(inside(build, "CMakeCache.txt"))) {
        return true;
    }
    os_remove(record);
    if (!configure(build, course)) {
        return false;
    }
    file_write_text(record, layout);
    return true;
}

void build_close(Build *build)
{
    os_unlock(build->lock);
}

bool build_targets(Build *build, List targets, const char *activity)
{
    List command = LIST("cmake", "--build", build->tree.folder, "--parallel",
                        text_format("%d", os_processor_count()));
    if (build->tree.configuration != NULL) {
        list_add_all(&command, LIST("--config", build->tree.configuration));
    }
    if (targets.count > 0) {
        list_add(&command, "--target");
        list_add_all(&command, targets);
    }
    return run_step(build, command, activity);
}

bool build_has_target(const Build *build, const char *target)
{
    return text_contains(file_text(inside(build, "CMakeFiles/TargetDirectories.txt")),
                         text_format("/%s.dir", target));
}

void build_invalidate(const Build *build, const Exercise *exercise)
{
    os_remove(inside(build, text_format("answers/check_%s.c", exercise->name)));
    const char *layer = inside(build, text_format("common/%s", exercise->chapter->folder));
    /* Ninja and make keep objects in the first of these, and Visual Studio in the second. */
    List files = folder_files(text_format("%s/CMakeFiles/mine_%s.dir", layer, exercise->name));
    list_add_all(&files, folder_files(text_format("%s/mine_%s.dir", layer, exercise->name)));
    for (size_t i = 0; i < files.count; i++) {
        if (text_ends_with(files.items[i], ".o") || text_ends_with(files.items[i], ".obj")) {
            os_remove(files.items[i]);
        }
    }
}

void build_invalidate_if_changed(const Build *build, const Exercise *exercise)
{
    const char *record = inside(build, text_format("workbook-mine/%s", exercise->name));
    const char *content = hash_as_text(hash_file(0, exercise->file));
    if (!text_equals(file_text(record), content)) {
        build_invalidate(build, exercise);
        file_write_text(record, content);
    }
}

const char *build_program(const Build *build, const char *target)
{
    const char *name = text_format("bin/%s%s", target, build->tree.for_windows ? ".exe" : "");
    return text_format("%s/%s", os_current_folder(), inside(build, name));
}

bool build_command(const Build *build, const char *target, List *command)
{
    *command = (List){0};
    if (build->tree.for_windows && !host_windows_command(command)) {
        return false;
    }
    list_add(command, build_program(build, target));
    return true;
}

const char *build_failure(const Build *build)
{
    const char *summary = build_log_summary(build->log, os_current_folder());
    const char *path = text_format("%s.log", build->tree.folder);
    if (text_lines(build->log).count <= text_lines(summary).count ||
        !file_write_text(path, build->log)) {
        return summary;
    }
    return tr("%s\nThe whole log is in %s. Deleting the build folder is always safe.", summary,
              path);
}
