#include <workbook/move_win32.h>

#include <stdbool.h>

DWORD move_file_over(const wchar_t *from, const wchar_t *to)
{
    /* A virus scanner, the search indexer or OneDrive opens a file for a moment after it has been
     * written. Meanwhile Windows will neither rename nor replace it. */
    const ULONGLONG deadline = GetTickCount64() + 1000;
    while (!MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING)) {
        DWORD error = GetLastError();
        DWORD attributes = GetFileAttributesW(to);
        bool refuses_always =
            attributes != INVALID_FILE_ATTRIBUTES &&
            (attributes & (FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_DIRECTORY)) != 0;
        bool may_be_in_use =
            error == ERROR_SHARING_VIOLATION || (error == ERROR_ACCESS_DENIED && !refuses_always);
        if (!may_be_in_use || GetTickCount64() >= deadline) {
            return error;
        }
        Sleep(10);
    }
    return 0;
}
