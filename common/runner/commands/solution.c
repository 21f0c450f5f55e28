#include "commands/commands.h"

#include "files.h"
#include "progress.h"
#include "ui.h"

#include <stdlib.h>
#include <string.h>

enum {
    GAP = 3,
    NARROWEST_FOR_COLUMNS = 110
};

/* The file's lines, without the starter's opening comment. */
static List code_lines(const char *path)
{
    const char *code = text_replace(file_text(path), "\t", "    ");
    const char *after_comment = text_after(code, "*/");
    if (after_comment != NULL && text_contains(text_before(code, "\n"), "/* Exercise")) {
        code = after_comment;
    }
    return text_lines(text_trim(code));
}

static size_t widest(List lines)
{
    size_t width = 0;
    for (size_t i = 0; i < lines.count; i++) {
        size_t columns = ui_columns(lines.items[i]);
        width = columns > width ? columns : width;
    }
    return width;
}

/* Breaks long lines at a space, and indents what is carried over. */
static List wrapped(List lines, size_t width)
{
    List result = {0};
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        size_t indent = strspn(line, " ") + 4;
        while (ui_columns(line) > width) {
            size_t end = width;
            while (end > indent && line[end] != ' ') {
                end--;
            }
            if (end <= indent) {
                break;
            }
            list_add(&result, text_slice(line, end));
            line = text_format("%*s%s", (int)indent, "", line + end + 1);
        }
        list_add(&result, line);
    }
    return result;
}

static void print_columns(List left, List right, size_t screen)
{
    size_t half = (screen - GAP) / 2;
    left = wrapped(left, half);
    size_t width = widest(left) < half ? widest(left) : half;
    right = wrapped(right, screen - GAP - width);
    for (size_t i = 0; i < left.count || i < right.count; i++) {
        Style style = i == 0 ? BOLD : PLAIN;
        printf("%s %s %s\n",
               ui_styled(style, ui_padded(i < left.count ? left.items[i] : "", width)),
               ui_styled(FAINT, "|"), ui_styled(style, i < right.count ? right.items[i] : ""));
    }
    printf("\n");
}

static void print_alone(List lines)
{
    for (size_t i = 0; i < lines.count; i++) {
        printf("%s\n", ui_styled(i == 0 ? BOLD : PLAIN, lines.items[i]));
    }
    printf("\n");
}

int command_solution(const Course *course, const Request *request)
{
    const Exercise *exercise = course_exercise(course, request->words.items[0]);
    const char *reference =
        text_format("common/%s/src/%s.c", exercise->chapter->folder, exercise->name);
    if (file_bytes(reference).bytes == NULL) {
        return ui_error("cannot read %s: %s", reference, ui_errno_text());
    }
    if (!list_has(request->flags, "--yes") && progress_state(course, exercise) != DONE &&
        !ui_confirm(tr("You have not finished %s yet. Show our answer anyway?", exercise->name))) {
        return ui_error("nothing was shown. For a hint instead: %s",
                        ui_command("hint %s", exercise->name));
    }

    List mine = LIST(tr("Yours"), "");
    list_add_all(&mine, code_lines(exercise->file));
    List ours = LIST(tr("Ours"), "");
    list_add_all(&ours, code_lines(reference));
    size_t screen = os_is_terminal(stdout) ? os_terminal_width() : SIZE_MAX;
    if (screen >= NARROWEST_FOR_COLUMNS) {
        print_columns(mine, ours, screen - 1);
    } else {
        print_alone(mine);
        print_alone(ours);
    }
    printf("%s\n\n", ui_styled(BOLD, tr("Why we wrote it this way")));
    ui_markdown(text_trim(file_text(course_prose(course, exercise, "solution"))));
    ui_print("Any answer that passes the checks is right. Ours is in %s\n",
             course_show_path(course, reference));
    return EXIT_SUCCESS;
}
