#include "commands/commands.h"

#include "build_log.h"
#include "compiler_advice.h"
#include "files.h"
#include "originals.h"
#include "ui.h"

#include <stdlib.h>

Game game_reference(Selection selection)
{
    return (Game){.target = selection.chapter->folder};
}

Game game_mine(const Course *course, Selection selection, bool all)
{
    const Chapter *chapter = selection.chapter;
    if (all) {
        size_t count = (size_t)(chapter->exercises - course->exercises) + chapter->exercise_count;
        return (Game){text_format("%s_all_mine", chapter->number), course->exercises, count};
    }
    const char *target = selection.is_exercise ? text_format("play_%s", selection.exercises->name)
                                               : text_format("%s_mine", chapter->number);
    return (Game){target, selection.exercises, selection.count};
}

/* LNK1104 is "cannot open file", which may also be a library that is missing. */
static bool program_is_in_use(const char *log)
{
    const char *unopened = text_after(log, "LNK1104");
    return text_contains(log, "LNK1168") || text_contains(log, ".exe: Permission denied") ||
           (unopened != NULL && text_contains(text_before(unopened, "\n"), ".exe'"));
}

static void explain_failure(const Build *build, const Course *course, Game game)
{
    if (program_is_in_use(build->log)) {
        ui_error("cannot replace %s. If it is running, close the game first.",
                 build_program(build, game.target));
        return;
    }
    for (size_t i = 0; i < game.mine_count; i++) {
        const Exercise *exercise = &game.mine[i];
        const char *error = build_log_student_error(build->log, course->root, exercise);
        if (error != NULL && text_starts_with(text_replace(error, "\\", "/"), "chapters/")) {
            ui_error("your code does not compile:\n%s", error);
            const char *advice = compiler_advice(error, exercise);
            if (advice != NULL) {
                fprintf(stderr, "%s\n", advice);
            }
            return;
        }
    }
    ui_error("could not build %s:\n%s", game.target, build_failure(build));
}

bool game_build(Build *build, const Course *course, Game game)
{
    const char *not_started = "";
    for (size_t i = 0; i < game.mine_count; i++) {
        const Exercise *exercise = &game.mine[i];
        if (!path_exists(exercise->file)) {
            ui_error("%s is missing. To bring it back: %s", exercise->file,
                     ui_command("reset %s", exercise->name));
            return false;
        }
        if (!exercise_is_started(exercise)) {
            not_started = text_format("%s %s", not_started, exercise->name);
        }
        build_invalidate_if_changed(build, exercise);
    }
    if (*not_started != '\0') {
        fputs(tr("You have not started these, so their part of the game will not work:%s\n",
                 not_started),
              stderr);
    }
    if (!build_targets(build, LIST(game.target), tr("Building %s", game.target))) {
        explain_failure(build, course, game);
        return false;
    }
    return true;
}

bool game_build_alone(Build *build, const Course *course, Game game)
{
    bool built = build_open(build, course, FOR_GAMES);
    if (!built) {
        ui_error("could not set up the build:\n%s", build_failure(build));
    }
    built = built && game_build(build, course, game);
    build_close(build);
    return built;
}

static bool ends_by_itself(List options)
{
    for (size_t i = 0; i < options.count; i++) {
        const char *name = text_before(options.items[i], "=");
        if (list_has(LIST("--frames", "--replay", "--help", "-h"), name)) {
            return true;
        }
    }
    return false;
}

int command_run(const Course *course, const Request *request)
{
    Selection selection = course_select(course, request->words.items[0]);
    bool all = list_has(request->flags, "--all-mine");
    bool mine = all || list_has(request->flags, "--mine");
    Game game = mine ? game_mine(course, selection, all) : game_reference(selection);
    if (!host_has_display() && !ends_by_itself(request->passed_on)) {
        return ui_error(
            "there is no display to open the game on (DISPLAY is not set).\n"
            "To run it without one: %s",
            ui_command("run %s -- --frames 60 --screenshot game.png", selection.chapter->number));
    }

    Build build;
    bool built = game_build_alone(&build, course, game);
    if (!built) {
        originals_warn_for_all(course);
    }

    Process process = {.folder = course->typed_in, .interactive = true};
    if (!built || !(host_has_display() || host_open_virtual_display()) ||
        !build_command(&build, game.target, &process.arguments)) {
        return EXIT_FAILURE;
    }
    list_add_all(&process.arguments, request->passed_on);
    Outcome outcome = os_run(&process);
    if (outcome.ending == NEVER_STARTED) {
        ui_error("%s", outcome.output);
    } else if (mine && outcome.status != 0 && outcome.status != EXIT_FAILURE) {
        ui_error("the game crashed. To find out why: %s",
                 ui_command("check %s", selection.chapter->number));
    }
    return outcome.status;
}
