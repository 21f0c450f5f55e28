#include "sanitizer_log.h"

#include "files.h"
#include "ui.h"

#include <stdlib.h>
#include <string.h>

static const char past_the_end[] =
    TRANSLATABLE("An index is past the end of an array or an allocation. Does a loop go one too "
                 "far, or is a size too small?");
static const char invalid_pointer[] =
    TRANSLATABLE("An index is past the end of a list, or a pointer was never set: an invalid "
                 "address was dereferenced. The last item is at count - 1.");

/* The first marker that a report contains decides. */
static const struct {
    const char *marker;
    State state;
    const char *message;
} causes[] = {
    {"detected memory leaks", WRONG,
     TRANSLATABLE(
         "Every answer was right, but some memory was never freed. Who should free it, and when?")},
    {"heap-use-after-free", CRASHED, TRANSLATABLE("Memory was used after it had been freed.")},
    {"double-free", CRASHED, TRANSLATABLE("The same memory was freed twice.")},
    {"not malloc()-ed", CRASHED,
     TRANSLATABLE("free() was given an address that did not come from malloc().")},
    {"stack-use-after", CRASHED,
     TRANSLATABLE("A local variable was used after its function or block ended.")},
    {"past its end", CRASHED, past_the_end}, /* the guarded heap, on Windows */
    {"to the right of", CRASHED, past_the_end},
    {"bytes after", CRASHED, past_the_end},
    {"overflows this variable", CRASHED, past_the_end},
    {"high value address", CRASHED, invalid_pointer},
    {"-buffer-", CRASHED,
     TRANSLATABLE(
         "Memory outside an array or an allocation was used. Is an index or a size wrong?")},
    {"stack-overflow", CRASHED,
     TRANSLATABLE("The stack overflowed. Does a function call itself without end?")},
    {"points to the zero page", CRASHED, TRANSLATABLE("A NULL pointer was dereferenced.")},
    {"Sanitizer: SEGV", CRASHED, TRANSLATABLE("An invalid pointer was dereferenced.")},
    {"Sanitizer: FPE", CRASHED, TRANSLATABLE("An integer was divided by zero.")},
    {"Sanitizer: ABRT", CRASHED,
     TRANSLATABLE("The program was stopped by abort() or a failed assert().")},
    {"-param-overlap", CRASHED,
     TRANSLATABLE("A copy's source and destination overlap. memmove() allows that.")},
    {"rss limit", TIMED_OUT,
     TRANSLATABLE("Your code kept allocating memory, and was stopped. Does a loop never end?")},
    {"allocation-size-too-big", CRASHED,
     TRANSLATABLE("An impossible amount of memory was asked for.")},
    {"ERROR: AddressSanitizer", CRASHED,
     TRANSLATABLE("Memory was used in a way that C does not allow.")},
};

/* The same for UndefinedBehaviorSanitizer, whose own words follow where they help. */
static const struct {
    const char *marker;
    const char *message;
    bool with_detail;
} undefined_causes[] = {
    {"misaligned address", invalid_pointer, false},
    {"out of bounds", TRANSLATABLE("An index is past the end of an array, or before its start."),
     true},
    {"insufficient space", past_the_end, false},
    {"null pointer", TRANSLATABLE("A NULL pointer was dereferenced."), false},
    {"division by zero", TRANSLATABLE("An integer was divided by zero."), false},
    {"shift",
     TRANSLATABLE("A shift does not fit in its type. Is the left side unsigned, and wide enough?"),
     true},
    {"integer overflow", TRANSLATABLE("A result does not fit in its signed integer type."), true},
    {"outside the range",
     TRANSLATABLE("A float was converted to an integer type that cannot hold it."), true},
};

static const char *without_addresses(const char *text)
{
    List words = text_split(text, " ");
    const char *result = "";
    for (size_t i = 0; i < words.count; i++) {
        bool is_address = text_starts_with(words.items[i], "0x");
        result = text_format("%s %s", result, is_address ? "..." : words.items[i]);
    }
    return text_trim(result);
}

static const char *explain_undefined(const char *report)
{
    const char *detail = without_addresses(report);
    for (size_t i = 0; i < sizeof undefined_causes / sizeof *undefined_causes; i++) {
        if (text_contains(report, undefined_causes[i].marker)) {
            const char *message = tr_text(undefined_causes[i].message);
            return undefined_causes[i].with_detail ? text_format("%s (%s)", message, detail)
                                                   : message;
        }
    }
    return tr("This is undefined behaviour in C: %s.", detail);
}

static const char *show_line(const char *label, const Exercise *exercise, unsigned long number)
{
    List source = text_lines(file_text(exercise->file));
    const char *code = number >= 1 && number <= source.count ? source.items[number - 1] : "";
    return text_format("%s %s:%lu\n%5lu | %s\n", label, exercise->file, number, number, code);
}

/* A report has up to three stacks. From each, this takes the innermost line of the student's. */
static const char *student_lines(const char *report, const Exercise *exercise)
{
    const char *file = text_format("exercises/%s.c:", exercise->name);
    const char *label = tr("At");
    const char *listing = "";
    List lines = text_lines(text_replace(text_before(report, "SUMMARY: "), "\\", "/"));
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        const char *number = text_after(line, file);
        if (text_contains(line, "freed by thread")) {
            label = tr("Freed at");
        } else if (text_contains(line, "allocated by thread") ||
                   (text_contains(line, "irect leak of") && *listing == '\0')) {
            label = tr("Allocated at");
        } else if (number != NULL && label != NULL) {
            listing =
                text_format("%s%s", listing, show_line(label, exercise, strtoul(number, NULL, 10)));
            label = NULL;
        }
    }
    return *listing != '\0' ? listing : NULL;
}

bool sanitizer_log_explain(const char *output, const Exercise *exercise, Verdict *verdict)
{
    const char *undefined = text_after(output, ": runtime error: ");
    if (undefined != NULL) {
        *verdict = (Verdict){CRASHED, .message = explain_undefined(text_before(undefined, "\n")),
                             .listing = student_lines(output, exercise)};
        return true;
    }
    if (!text_contains(output, "Sanitizer: ")) {
        return false;
    }
    for (size_t i = 0; i < sizeof causes / sizeof *causes; i++) {
        if (text_contains(output, causes[i].marker)) {
            *verdict = (Verdict){causes[i].state, .message = tr_text(causes[i].message),
                                 .listing = student_lines(output, exercise)};
            return true;
        }
    }
    return false;
}
