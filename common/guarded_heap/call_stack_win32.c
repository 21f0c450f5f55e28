#include "call_stack.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

#include <dbghelp.h>

CallStack call_stack_now(void *fault)
{
    void *calls[3 * CALL_STACK_DEPTH];
    int count = RtlCaptureStackBackTrace(1, 3 * CALL_STACK_DEPTH, calls, NULL);
    CallStack stack = {{fault}};
    int depth = 0;
    int next = 0;
    if (fault != NULL) {
        /* The calls before it are Windows' way to the exception handler. */
        while (next < count && calls[next] != fault) {
            next++;
        }
        next++;
        depth++;
    }
    while (next < count && depth < CALL_STACK_DEPTH) {
        /* A return address is just after its call, which may already be on the next line. */
        stack.calls[depth++] = (char *)calls[next++] - 1;
    }
    return stack;
}

typedef DWORD(WINAPI *SetOptions)(DWORD options);
typedef BOOL(WINAPI *Initialize)(HANDLE process, PCWSTR search_path, BOOL load_modules);
typedef BOOL(WINAPI *FindLine)(HANDLE process, DWORD64 address, PDWORD offset,
                               PIMAGEHLP_LINEW64 line);

/* dbghelp.dll is loaded only now, so that a program without a mistake never pays for it. */
static void (*from_dbghelp(const char *function))(void)
{
    return (void (*)(void))GetProcAddress(LoadLibraryW(L"dbghelp.dll"), function);
}

static bool is_in_this_program(const void *address)
{
    MEMORY_BASIC_INFORMATION region = {0};
    VirtualQuery(address, &region, sizeof region);
    return region.AllocationBase == GetModuleHandleW(NULL);
}

/* MSVC's .pdb file is beside the program. Given no folder, dbghelp would search the working folder
 * and every folder below it. */
static FindLine load_symbols(void)
{
    SetOptions set_options = (SetOptions)from_dbghelp("SymSetOptions");
    Initialize initialize = (Initialize)from_dbghelp("SymInitializeW");
    wchar_t folder[MAX_PATH + 1] = L"";
    GetModuleFileNameW(NULL, folder, MAX_PATH);
    wchar_t *name = wcsrchr(folder, L'\\');
    if (set_options == NULL || initialize == NULL || name == NULL) {
        return NULL;
    }
    *name = L'\0';
    set_options(SYMOPT_LOAD_LINES | SYMOPT_DEFERRED_LOADS);
    initialize(GetCurrentProcess(), folder, TRUE);
    return (FindLine)from_dbghelp("SymGetLineFromAddrW64");
}

void call_stack_describe(const CallStack *stack, char *text, size_t size)
{
    static FindLine find_line; /* dbghelp may be initialised only once */
    if (find_line == NULL) {
        find_line = load_symbols();
    }
    text[0] = '\0';
    if (find_line == NULL) {
        return;
    }
    for (int i = 0; i < CALL_STACK_DEPTH && stack->calls[i] != NULL; i++) {
        IMAGEHLP_LINEW64 line = {.SizeOfStruct = sizeof line};
        DWORD offset = 0;
        char file[3 * MAX_PATH];
        if (!is_in_this_program(stack->calls[i]) ||
            !find_line(GetCurrentProcess(), (uintptr_t)stack->calls[i], &offset, &line) ||
            !WideCharToMultiByte(CP_UTF8, 0, line.FileName, -1, file, sizeof file, NULL, NULL)) {
            continue;
        }
        for (char *slash = strchr(file, '\\'); slash != NULL; slash = strchr(slash, '\\')) {
            *slash = '/';
        }
        if (strstr(file, "/guarded_heap/") == NULL) {
            size_t used = strlen(text);
            snprintf(text + used, size - used, "    at %s:%u\n", file, (unsigned)line.LineNumber);
        }
    }
}
