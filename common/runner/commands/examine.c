/* Runs common/examiner on a program, and makes a report of the lines that it prints. */
#include "commands/commands.h"

#include "files.h"
#include "ui.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CHAPTER = 5,
    LAST_CHAPTER = 11
};

/* The lines of one scenario, or those before the first. */
static List values_of(List lines, const char *label)
{
    List values = {0};
    for (size_t i = 0; i < lines.count; i++) {
        if (text_starts_with(lines.items[i], text_format("%s: ", label))) {
            list_add(&values, text_after(lines.items[i], ": "));
        }
    }
    return values;
}

static const char *value_of(List lines, const char *label)
{
    List values = values_of(lines, label);
    return values.count > 0 ? values.items[0] : NULL;
}

static const char *translated(const char *message)
{
    return translate_check_message("common/examiner", message);
}

static void print_paragraphs(List lines, const char *label)
{
    List values = values_of(lines, label);
    for (size_t i = 0; i < values.count; i++) {
        ui_paragraph(translated(values.items[i]));
    }
}

static const char *page(const Course *course, const char *name_and_anchor)
{
    const char *name = text_before(name_and_anchor, "#");
    bool in_korean = course->korean && path_exists(text_format("notes/ko/%s", name));
    return course_show_path(course,
                            text_format("notes/%s%s", in_korean ? "ko/" : "", name_and_anchor));
}

typedef struct {
    List lines;
    const char *chapter;
    const char *name;
    const char *result;
} Scenario;

typedef struct {
    Scenario *items;
    size_t count;
} Scenarios;

static Scenarios read_scenarios(List lines)
{
    Scenarios all = {pool_alloc((lines.count + 1) * sizeof(Scenario)), 0};
    Scenario next = {0};
    for (size_t i = 0; i < lines.count; i++) {
        list_add(&next.lines, lines.items[i]);
        if (text_starts_with(lines.items[i], "result: ")) {
            const char *heading = value_of(next.lines, "scenario");
            next.chapter = text_before(heading, " ");
            next.name = translated(text_after(heading, " "));
            next.result = value_of(next.lines, "result");
            all.items[all.count++] = next;
            next = (Scenario){0};
        }
    }
    return all;
}

static size_t count_of(Scenarios all, const char *result)
{
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        count += text_starts_with(all.items[i].result, result);
    }
    return count;
}

static void print_table(const Course *course, Scenarios all)
{
    for (size_t i = 0; i < all.count && !text_equals(all.items[i].result, "skipped"); i++) {
        const Scenario *scenario = &all.items[i];
        if (i == 0 || !text_equals(scenario->chapter, all.items[i - 1].chapter)) {
            printf("%s\n",
                   ui_styled(BOLD, course_select(course, scenario->chapter).chapter->folder));
        }
        const char *name = scenario->name;
        const char *verdict = ui_styled(GREEN, ui_padded(tr("passed"), 9));
        if (text_equals(scenario->result, "mistake")) {
            verdict = ui_styled(RED, ui_padded(tr("mistake"), 9));
        } else if (text_equals(scenario->result, "trap")) {
            verdict = ui_styled(YELLOW, ui_padded(tr("trap"), 9));
        } else if (text_starts_with(scenario->result, "lacks ")) {
            verdict = ui_styled(FAINT, ui_padded(tr("skipped"), 9));
            name = tr("%s (needs %s)", name, text_after(scenario->result, " "));
        }
        printf("  %s%s\n", verdict, name);
        const char *remark = value_of(scenario->lines, "remark");
        if (remark != NULL) {
            printf("  %9s%s\n", "", ui_styled(FAINT, translated(remark)));
        }
    }
}

static void print_failure(const Course *course, const Scenario *scenario)
{
    List lines = scenario->lines;
    printf("\n%s\n", ui_styled(BOLD, text_format("%s: %s", scenario->chapter, scenario->name)));
    print_paragraphs(lines, "situation");
    print_paragraphs(lines, "wrong");
    if (value_of(lines, "printed") != NULL) {
        ui_paragraph(tr("It printed: %s", value_of(lines, "printed")));
    }
    List trace = values_of(lines, "trace");
    for (size_t i = 0; i < trace.count; i++) {
        printf("    %s\n", ui_styled(FAINT, tr("frame %s", trace.items[i])));
    }
    if (value_of(lines, "cure") != NULL) {
        ui_paragraph(tr("The fix: %s", translated(value_of(lines, "cure"))));
    } else if (value_of(lines, "script") != NULL) {
        ui_print("  To debug it, set WORKBOOK_SCENARIO=%s\n", value_of(lines, "script"));
    }
    ui_print("  Read  %s\n", page(course, value_of(lines, "read")));
}

static void print_failures(const Course *course, Scenarios all, const char *result,
                           const char *heading)
{
    if (count_of(all, result) > 0) {
        printf("\n== %s ==\n", heading);
    }
    for (size_t i = 0; i < all.count; i++) {
        if (text_equals(all.items[i].result, result)) {
            print_failure(course, &all.items[i]);
        }
    }
}

static int report(const Course *course, const Outcome *outcome, bool chapter_was_named)
{
    List lines = text_lines(outcome->output);
    if (value_of(lines, "refused") != NULL) {
        ui_error("cannot examine this program.");
        print_paragraphs(lines, "refused");
        if (value_of(lines, "printed") != NULL) {
            ui_paragraph(tr("It printed: %s", value_of(lines, "printed")));
        }
        ui_print("  Read  %s\n", page(course, "examine.md"));
        return EXIT_FAILURE;
    }
    if (value_of(lines, "finished") == NULL) {
        return ui_error("the examiner did not finish:\n%.2000s", outcome->output);
    }

    Scenarios all = read_scenarios(lines);
    print_table(course, all);
    /* The student's own mistakes come last, where they stay on the screen. */
    print_failures(course, all, "trap",
                   ui_styled(YELLOW, tr("The lecture's traps: its own engine has these too")));
    print_failures(course, all, "mistake", ui_styled(RED, tr("Mistakes in this engine")));
    if (all.count > 0) {
        ui_print("\nPassed: %zu. Mistakes: %zu. Traps: %zu.\n", count_of(all, "passed"),
                 count_of(all, "mistake"), count_of(all, "trap"));
    }
    const char *lacks = value_of(lines, "lacks");
    if (count_of(all, "skipped") > 0) {
        ui_print("The later scenarios (%zu) are skipped until you fix the last mistake above.\n",
                 count_of(all, "skipped"));
    } else if (lacks != NULL) {
        ui_print("From chapter %s on, nothing was examined. When your engine gets that far:\n"
                 "  from scratch, raise STEP in main.c;\n"
                 "  in the lecture's C++, set engine.%s in the adapter (look for //-).\n",
                 text_before(lacks, " "), text_after(lacks, " "));
    }
    return outcome->status == 0 && !(lacks != NULL && chapter_was_named) ? EXIT_SUCCESS
                                                                         : EXIT_FAILURE;
}

static bool holds(Buffer file, const char *text)
{
    size_t length = strlen(text);
    for (size_t i = 0; i + length <= file.size; i++) {
        if (file.bytes[i] == text[0] && memcmp(file.bytes + i, text, length) == 0) {
            return true;
        }
    }
    return false;
}

/* Only a program with the adapter in it is ever started. */
static const char *objection_to(const char *program)
{
    enum {
        LARGEST = 1000 * 1000 * 1000
    };
    FileInfo info = os_file_info(program);
    const char *advice = tr("Name the .exe that you built, such as x64/Debug/Client.exe.");
    if (info.is_folder) {
        return tr("it is a folder. %s", advice);
    }
    Buffer file = {.bytes = ""};
    if (!info.exists || (info.size > 0 && info.size < LARGEST)) {
        file = file_bytes(program);
    }
    if (file.bytes == NULL) {
        return ui_errno_text();
    }
    if (!text_starts_with(file.bytes, "MZ")) {
        return tr("it is not a Windows program. %s", advice);
    }
    if (!holds(file, "WORKBOOK_TRACE_PIPE_1")) {
        return tr("the adapter is not in it. Add that with %s, add its line, and build again.",
                  ui_command("adapter FOLDER"));
    }
    return NULL;
}

int command_examine(const Course *course, const Request *request)
{
    bool chapter_was_named = request->words.count > 1;
    long last = LAST_CHAPTER;
    if (chapter_was_named) {
        last = strtol(course_select(course, request->words.items[1]).chapter->number, NULL, 10);
    }
    if (last < FIRST_CHAPTER) {
        ui_usage_error("the scenarios are for chapters 5 to 11");
    }
    const char *program = os_absolute_path(course->typed_in, request->words.items[0]);
    const char *objection = objection_to(program);
    if (objection != NULL) {
        return ui_error("cannot examine %s: %s", request->words.items[0], objection);
    }

    Build build;
    bool built = build_open(&build, course, FOR_WIN32_CHECKS) &&
                 build_targets(&build, LIST("examiner"), tr("Building the examiner"));
    if (!built) {
        ui_error("could not set up the build:\n%s", build_failure(&build));
    }
    build_close(&build);

    /* The examiner limits each run itself. This limit is what ends its programs with the runner. */
    Process process = {.time_limit = 3600};
    if (!built || !(host_has_display() || host_open_virtual_display()) ||
        !build_command(&build, "examiner", &process.arguments)) {
        return EXIT_FAILURE;
    }
    list_add_all(&process.arguments, LIST(program, text_format("%ld", last)));
    ui_status(tr("Examining"), "");
    Outcome outcome = os_run(&process);
    ui_status_end();
    return report(course, &outcome, chapter_was_named);
}
