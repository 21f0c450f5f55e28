#include <workbook/file.h>

#include <workbook/fatal.h>
#include <workbook/memory.h>
#include <workbook/move_win32.h>
#include <workbook/text_win32.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

FILE *file_must_open(const char *path, bool for_writing)
{
    wchar_t *wide = wide_from_utf8(path);
    FILE *file = _wfopen(wide, for_writing ? L"wb" : L"rb");
    if (file == NULL) {
        fatal("cannot %s %s: %s", for_writing ? "write" : "read", path,
              file_error_text(wide, (DWORD)_doserrno));
    }
    free(wide);
    return file;
}

const char *file_read(const char *path, size_t largest_mb, char **bytes, size_t *size)
{
    static char too_large[64];
    *bytes = NULL;
    wchar_t *wide = wide_from_utf8(path);
    FILE *file = _wfopen(wide, L"rb");
    const char *cause = file == NULL ? file_error_text(wide, (DWORD)_doserrno) : NULL;
    free(wide);
    if (file == NULL) {
        return cause;
    }
    *bytes = file_read_and_close(file, largest_mb << 20, size);
    if (*bytes == NULL && errno == EFBIG) {
        snprintf(too_large, sizeof too_large, "it is over the limit of %zu MB", largest_mb);
        return too_large;
    }
    return *bytes == NULL ? strerror(errno) : NULL;
}

/* Returns 0, or Windows' code for what went wrong. */
static DWORD write_to_disk(const wchar_t *path, const char *bytes, size_t size)
{
    HANDLE file = CreateFileW(path, GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError();
    }
    const DWORD most_at_once = 1U << 24;
    bool good = true;
    for (size_t done = 0; good && done < size;) {
        DWORD count = size - done < most_at_once ? (DWORD)(size - done) : most_at_once;
        good = WriteFile(file, bytes + done, count, &count, NULL);
        done += count;
    }
    /* Without the flush, a power cut could leave the new name on a file with nothing in it. */
    DWORD error = good && FlushFileBuffers(file) ? 0 : GetLastError();
    CloseHandle(file);
    return error;
}

const char *file_write(const char *path, const void *bytes, size_t size)
{
    /* The temporary file is in the same folder, so moving it only changes its name. */
    size_t room = strlen(path) + 32;
    char *name = memory_alloc(room);
    snprintf(name, room, "%s.%lu.tmp", path, GetCurrentProcessId());
    wchar_t *temporary = wide_from_utf8(name);
    wchar_t *wide = wide_from_utf8(path);

    DWORD error = write_to_disk(temporary, bytes, size);
    if (error == 0) {
        error = move_file_over(temporary, wide);
    }
    const char *cause = NULL;
    if (error != 0) {
        cause = file_error_text(wide, error);
        DeleteFileW(temporary);
    }
    free(wide);
    free(temporary);
    free(name);
    return cause;
}

bool file_exists(const char *path)
{
    wchar_t *wide = wide_from_utf8(path);
    bool exists = GetFileAttributesW(wide) != INVALID_FILE_ATTRIBUTES;
    free(wide);
    return exists;
}
