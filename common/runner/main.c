/* The runner: reads the command line, and calls one of commands/. */
#include "commands/commands.h"
#include "files.h"
#include "originals.h"
#include "ui.h"

#include <stdlib.h>

typedef struct {
    const char *name;
    int (*run)(const Course *course, const Request *request);
    size_t fewest_words;
    size_t most_words;
    const char *flags; /* "--" among them if it passes options on */
    const char *usage;
    const char *purpose;
} Command;

static const Command commands[] = {
    {"run", command_run, 1, 1, "--mine --all-mine --trap --",
     "CHAPTER|EXERCISE [--mine|--all-mine] [-- OPTIONS]",
     TRANSLATABLE(
         "Plays a chapter. --mine uses your files of that chapter, or of that one exercise;\n"
         "--all-mine, those of the earlier chapters too. For the OPTIONS: run 1 -- --help")},
    {"run", command_trap, 0, 2, "--trap --", "[CHAPTER] --trap [NAME] [-- OPTIONS]",
     TRANSLATABLE("Plays a chapter with one mistake built in, and stops where it goes wrong.\n"
                  "With no NAME, lists the traps.")},
    {"list", command_list, 0, 0, "", "", TRANSLATABLE("Shows every exercise and its state.")},
    {"check", command_check, 0, 1, "", "[CHAPTER|EXERCISE]",
     TRANSLATABLE("Grades your work; by default, the next unfinished exercise.")},
    {"watch", command_watch, 0, 1, "", "[CHAPTER|EXERCISE]",
     TRANSLATABLE("Checks each time you save, and moves on when an exercise is done.")},
    {"hint", command_hint, 0, 1, "", "[EXERCISE]", TRANSLATABLE("Gives the next of three hints.")},
    {"solution", command_solution, 1, 1, "--yes", "EXERCISE [--yes]",
     TRANSLATABLE("Shows our answer beside yours, and explains it.")},
    {"reset", command_reset, 1, 1, "--yes", "EXERCISE [--yes]",
     TRANSLATABLE("Brings the starter back, and keeps your version as a backup.")},
    {"compare", command_compare, 1, 2, "--all-mine", "CHAPTER|EXERCISE [REPLAY] [--all-mine]",
     TRANSLATABLE(
         "Plays the same keys to your game and the reference, and shows where they differ.")},
    {"new", command_new, 1, 1, "--scratch", "[--scratch] FOLDER",
     TRANSLATABLE("Starts a game of your own on the library; with --scratch, from an empty file.")},
    {"adapter", command_adapter, 1, 1, "", "FOLDER",
     TRANSLATABLE("Writes the two files that let your own C++ engine be examined.")},
    {"examine", command_examine, 1, 2, "", "PROGRAM [CHAPTER]",
     TRANSLATABLE("Grades an engine of your own, up to CHAPTER or as far as you have written.")},
    {"restore", command_restore, 0, 1, "--yes", "[FILE] [--yes]",
     TRANSLATABLE("Undoes changes to the workbook's own files, and keeps backups.")},
    {"update", command_update, 0, 1, "", "[FOLDER]",
     TRANSLATABLE("Brings a git clone up to date, and keeps your answers.")},
    {"import", command_import, 1, 1, "", "FOLDER",
     TRANSLATABLE("Copies your answers and backups from an older download.")},
    {"test", command_test, 0, 0, "--", "[-- CTEST_OPTIONS]",
     TRANSLATABLE("Runs the project's own test suite, which never looks at your files.")},
    {"bench", command_bench, 0, 1, "--tsv", "[--tsv] [FILTER]",
     TRANSLATABLE("Runs the benchmarks whose names contain FILTER.")},
};

enum {
    COMMAND_COUNT = sizeof commands / sizeof *commands
};

static void describe(const Command *command)
{
    printf("%s\n    %s\n",
           ui_styled(BOLD, text_trim(ui_command("%s %s", command->name, command->usage))),
           text_replace(tr_text(command->purpose), "\n", "\n    "));
}

static void print_help(void)
{
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        describe(&commands[i]);
    }
    ui_print(
        "\nA CHAPTER is a number or a name: 9, 09, dead_state. An EXERCISE is its file's name: "
        "aabb.\n"
        "--lang ko gives messages, hints and notes in Korean, and --lang en in English.\n"
        "There is more in notes/commands.md.\n");
}

static const Command *find_command(const char *name)
{
    List names = {0};
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (text_equals(text_lower(name), commands[i].name)) {
            return &commands[i];
        }
        list_add(&names, commands[i].name);
    }
    ui_usage_error("there is no command \"%s\".%s\nTo see them all: %s", name,
                   ui_suggestion(name, names), ui_command("--help"));
}

static bool is_korean(const char *language)
{
    if (language == NULL || !list_has(LIST("ko", "en"), text_lower(language))) {
        ui_usage_error("--lang takes ko or en");
    }
    return text_equals(text_lower(language), "ko");
}

static Request read_arguments(List arguments, Course *course)
{
    Request request = {0};
    for (size_t i = 0; i < arguments.count; i++) {
        const char *argument = arguments.items[i];
        if (list_has(request.flags, "--")) {
            list_add(&request.passed_on, argument);
        } else if (text_equals(argument, "--lang")) {
            course->korean = is_korean(arguments.items[++i]);
        } else if (text_starts_with(argument, "--lang=")) {
            course->korean = is_korean(text_after(argument, "="));
        } else {
            list_add(argument[0] == '-' ? &request.flags : &request.words, argument);
        }
    }
    return request;
}

static void validate_request(const Command *command, const Request *request)
{
    const char *usage = text_trim(ui_command("%s %s", command->name, command->usage));
    List known = text_split(command->flags, " ");
    for (size_t i = 0; i < request->flags.count; i++) {
        const char *flag = request->flags.items[i];
        if (!list_has(known, flag)) {
            const char *advice = ui_suggestion(flag, known);
            if (*advice == '\0' && list_has(known, "--")) {
                advice = tr(" To pass options on, write -- and then the options.");
            }
            ui_usage_error("%s has no option %s.%s\nUsage: %s", command->name, flag, advice, usage);
        }
    }
    if (request->words.count < command->fewest_words) {
        ui_usage_error("%s needs a name after it.\nUsage: %s", command->name, usage);
    }
    if (request->words.count > command->most_words) {
        ui_usage_error("%s does not know what to do with \"%s\".\nUsage: %s", command->name,
                       request->words.items[command->most_words], usage);
    }
}

static void enter_workbook(Course *course)
{
    course->typed_in = os_current_folder();
    const char *root = os_get_variable("WORKBOOK_ROOT");
    if (root == NULL || !os_change_folder(root) || !path_exists("CMakePresets.json")) {
        ui_usage_error("start the runner with ./workbook or workbook.cmd");
    }
    course->root = os_current_folder();
    if (course->korean) {
        translate_to_korean();
    }
    /* The commands that we suggest keep the language that was asked for. */
    if (course->korean != os_user_speaks_korean()) {
        os_set_variable("WORKBOOK_COMMAND", ui_command("--lang %s", course->korean ? "ko" : "en"));
    }
    host_prepare();
    course_load(course);
    originals_keep();
}

int main(int argc, char **argv)
{
    List arguments = os_start(argc, argv);
    Course course = {.korean = os_user_speaks_korean()};
    Request request = read_arguments(arguments, &course);
    bool wants_help = list_has(request.flags, "--help") || list_has(request.flags, "-h");
    enter_workbook(&course);

    if (request.words.count == 0 && !wants_help) {
        if (request.flags.count > 0) {
            ui_usage_error("there is no option %s. To see what there is: %s",
                           request.flags.items[0], ui_command("--help"));
        }
        return command_welcome(&course);
    }
    if (request.words.count == 0 || text_equals(request.words.items[0], "help")) {
        print_help();
        return EXIT_SUCCESS;
    }
    const Command *command = find_command(request.words.items[0]);
    if (command->run == command_run && list_has(request.flags, "--trap")) {
        command++; /* the table's next row */
    }
    if (wants_help) {
        describe(command);
        return EXIT_SUCCESS;
    }
    request.words = list_from(request.words.items + 1);
    validate_request(command, &request);
    return command->run(&course, &request);
}
