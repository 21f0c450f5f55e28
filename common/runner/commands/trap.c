/* `run --trap`. A chapter's traps are the "## name" sections of tests/NN_name/traps.md. */
#include "commands/commands.h"

#include "files.h"
#include "ui.h"

#include <stdlib.h>

typedef struct {
    const char *name;
    const char *title; /* the section's first paragraph */
    const char *text;  /* the rest */
} Trap;

static List sections(const Course *course, const Chapter *chapter)
{
    const char *file =
        text_format("tests/%s/traps%s.md", chapter->folder, course->korean ? ".ko" : "");
    List found = {0};
    const char *rest = text_after(text_replace(file_text(file), "\r", ""), "## ");
    for (; rest != NULL; rest = text_after(rest, "\n## ")) {
        list_add(&found, text_before(rest, "\n## "));
    }
    return found;
}

static Trap trap_from(const char *section)
{
    const char *body = text_after(section, "\n\n");
    const char *text = body != NULL ? text_after(body, "\n\n") : NULL;
    if (text == NULL) {
        ui_usage_error("a trap's section needs a title and a paragraph: %s", section);
    }
    return (Trap){text_before(section, "\n"), text_before(body, "\n\n"), text_trim(text)};
}

static void print_changes(const char *path)
{
    const char *heading = "";
    List lines = text_lines(file_text(path));
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (*line == '-' || *line == '+' || *line == ' ') {
            puts(ui_styled(*line == '-' ? RED : *line == '+' ? GREEN : PLAIN, line));
        } else if (!text_equals(line, heading)) {
            heading = line;
            const char *file = text_after(line, ": ");
            printf("\n%s\n", ui_styled(BOLD, text_starts_with(line, "The mistake")
                                                 ? tr("The mistake, in %s:", file)
                                                 : tr("The change that reveals it, in %s:", file)));
        }
    }
    printf("\n");
}

static int play(const Course *course, Trap trap, List options)
{
    Game game = {.target = text_format("trap_%s", trap.name)};
    Build build;
    bool built = game_build_alone(&build, course, game);

    Process process = {.folder = course->typed_in, .interactive = true};
    bool seen = host_has_display();
    if (!built || !(seen || host_open_virtual_display()) ||
        !build_command(&build, game.target, &process.arguments)) {
        return EXIT_FAILURE;
    }
    printf("%s\n", ui_styled(BOLD, trap.title));
    print_changes(text_format("%s/traps/%s/changes.txt", build.tree.folder, trap.name));
    ui_markdown(trap.text);
    fflush(stdout);

    list_add_all(&process.arguments, options);
    bool limited = false;
    for (size_t i = 0; i < options.count; i++) {
        limited = limited || text_starts_with(options.items[i], "--frames");
    }
    if (!seen && !limited) {
        list_add_all(&process.arguments, LIST("--frames", "3600")); /* or it would wait for Esc */
    }
    Outcome outcome = os_run(&process);
    return outcome.ending == NEVER_STARTED ? ui_error("%s", outcome.output) : outcome.status;
}

int command_trap(const Course *course, const Request *request)
{
    List words = request->words;
    const char *wanted = words.count > 0 ? words.items[words.count - 1] : "";
    wanted = text_replace(text_lower(wanted), "-", "_");
    const Chapter *named = words.count == 2 ? course_select(course, words.items[0]).chapter : NULL;
    List names = {0};
    for (const Chapter *c = course->chapters; c < course->chapters + course->chapter_count; c++) {
        List found = sections(course, c);
        for (size_t i = 0; i < found.count; i++) {
            Trap trap = trap_from(found.items[i]);
            if (text_equals(trap.name, wanted) && named != NULL && named != c) {
                ui_usage_error("that trap is in another chapter: %s",
                               ui_command("run %s --trap %s", c->number, trap.name));
            } else if (text_equals(trap.name, wanted)) {
                return play(course, trap, request->passed_on);
            }
            list_add(&names, trap.name);
        }
    }
    if (named != NULL) {
        ui_usage_error("there is no trap \"%s\".%s\nTo see them all: %s", words.items[1],
                       ui_suggestion(wanted, names), ui_command("run --trap"));
    }

    named = words.count == 1 ? course_select(course, words.items[0]).chapter : NULL;
    if (named != NULL && sections(course, named).count == 0) {
        ui_print("Chapter %s has no trap. The other chapters have these:\n", named->number);
        named = NULL;
    }
    for (const Chapter *c = course->chapters; c < course->chapters + course->chapter_count; c++) {
        List found = named == NULL || named == c ? sections(course, c) : (List){0};
        for (size_t i = 0; i < found.count; i++) {
            Trap trap = trap_from(found.items[i]);
            printf("%s  %s %s\n", c->number, ui_styled(BOLD, ui_padded(trap.name, 21)), trap.title);
        }
    }
    ui_print("\nTo play one: %s\n", ui_command("run CHAPTER --trap NAME"));
    return EXIT_SUCCESS;
}
