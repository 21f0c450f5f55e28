#include "compiler_advice.h"

#include "files.h"
#include "os/os.h"
#include "translate.h"

#include <string.h>

static const char undeclared_function[] =
    "implicit declaration of function|undeclared function|C4013";

/* The first row with a marker in the error's first line decides. MSVC translates its messages, so
 * it is known by its numbers. */
static const struct {
    const char *markers;
    const char *advice;
} common_errors[] = {
    {"windows.h|Windows.h",
     TRANSLATABLE("This exercise is plain C, and is also checked where there is no Windows. Only "
                  "main.c and *_win32 files include windows.h. Remove that #include, and use the "
                  "header's own types: uint32_t for DWORD, bool for BOOL.")},
    {"iostream|'class'|'nullptr'|'new'|'namespace'|'using'|'std'|vector:|'vector'|algorithm|cmath|"
     "STL1003",
     TRANSLATABLE("That is C++, and the workbook is in C. Use NULL, struct, memory_alloc(), "
                  "printf() and headers such as <math.h>.")},
    {"No such file|file not found|C1083",
     TRANSLATABLE("There is no such header here. Check its spelling. An exercise can use the "
                  "standard headers, and those of its own and earlier chapters.")},
    {"stray|C3872|C3873|C2018",
     TRANSLATABLE("There is a character here that C does not allow, such as a Hangul letter, a "
                  "curly quote or a wide space. Type the line again.")},
    {undeclared_function,
     TRANSLATABLE("This function is called before it is declared. Is it misspelt, is an #include "
                  "missing, or is it defined further down?")},
    {"undeclared|C2065",
     TRANSLATABLE("This name is not declared here. Is it misspelt, declared inside another block, "
                  "or in a header that is not included?")},
    {"unknown type name|C2061",
     TRANSLATABLE("This type is not known here. Is it misspelt, or is an #include missing?")},
    {"is a pointer|invalid type argument of '->'|is not a pointer|C2231|C2232",
     TRANSLATABLE("Use -> after a pointer to a struct, and . after a struct itself.")},
    {"no member named|C2039",
     TRANSLATABLE("The struct has no field of that name. Its header lists the fields.")},
    {"conflicting types|C2371|C4028|C4029",
     TRANSLATABLE("The function's parameters and result must be exactly as in the header.")},
    {"too few arguments|too many arguments|C2198|C2197|C4020",
     TRANSLATABLE("The call has the wrong number of arguments. The header shows what the function "
                  "takes.")},
    {"incompatible|without a cast|C2440|C4047|C4133",
     TRANSLATABLE("This value has another type than the one expected here. Is a & or a * missing, "
                  "or one too many?")},
    {"invalid operands|C2088|C2676",
     TRANSLATABLE("This operator does not work on these types. C has no operators for structs: "
                  "call a function, or work on each field.")},
    {"read-only|const-qualified|C2166",
     TRANSLATABLE("This is const, so it may be read but not changed.")},
    {"lvalue required|not assignable|C2106",
     TRANSLATABLE("Only a variable or a field can be assigned to. Did you mean == instead of =?")},
    {"at end of input|expected '}'|C1075",
     TRANSLATABLE("The file ends inside a block. Is a } missing?")},
    {"expected|C2143|C2146|C2059",
     TRANSLATABLE("The compiler cannot read this. Is a ; or a bracket missing, here or on the line "
                  "before?")},
};

static bool has_marker(const char *line, const char *markers)
{
    List each = text_split(markers, "|");
    for (size_t i = 0; i < each.count; i++) {
        if (text_contains(line, each.items[i])) {
            return true;
        }
    }
    return false;
}

/* A declaration starts its line with a type, unlike a comment or a call. */
static bool declares(const char *header, const char *function)
{
    List lines = text_lines(file_text(header));
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = text_replace(lines.items[i], "*", " ");
        if (line[0] != ' ' && line[0] != '/' &&
            text_contains(line, text_format(" %s(", function))) {
            return true;
        }
    }
    return false;
}

/* The compiler knows the standard headers, but not the workbook's. */
static const char *header_of(const char *function, const Chapter *chapter)
{
    List layers = os_list_folder("common");
    for (size_t i = 0; i < layers.count; i++) {
        if (strcmp(layers.items[i], chapter->folder) > 0) {
            continue;
        }
        List headers = folder_files(text_format("common/%s/include", layers.items[i]));
        for (size_t j = 0; j < headers.count; j++) {
            if (declares(headers.items[j], function)) {
                return text_after(headers.items[j], "/include/");
            }
        }
    }
    return NULL;
}

const char *compiler_advice(const char *error, const Exercise *exercise)
{
    const char *line = text_after(text_before(error, "\n"), "error");
    if (line == NULL) {
        return NULL;
    }
    line = text_replace(text_replace(line, "\xE2\x80\x98", "'"), "\xE2\x80\x99", "'");
    const char *quoted = text_after(line, "'");
    if (quoted != NULL && has_marker(line, undeclared_function)) {
        const char *function = text_before(quoted, "'");
        const char *header = header_of(function, exercise->chapter);
        if (header != NULL) {
            return tr("%s() is declared in a header that the file lacks. Add: #include <%s>",
                      function, header);
        }
    }
    for (size_t i = 0; i < sizeof common_errors / sizeof *common_errors; i++) {
        if (has_marker(line, common_errors[i].markers)) {
            return tr_text(common_errors[i].advice);
        }
    }
    return NULL;
}
