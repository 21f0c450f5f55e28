/* Renaming a file, on a machine where other programs look at every new file. */
#pragma once

#include <windows.h>

/* Gives `from` the name `to`, in place of any file of that name. If either is in use, it waits for
 * up to a second. Returns 0, or Windows' code for what went wrong. */
DWORD move_file_over(const wchar_t *from, const wchar_t *to);
