/* Reading and writing a whole file. Paths are UTF-8. */
#pragma once

#include <workbook/fatal.h>

#include <stdbool.h>
#include <stdio.h>

/* Reads to the end of `file`, and closes it. Returns `*size` bytes and then a '\0', which the
 * caller frees. On failure it returns NULL and sets errno: to EFBIG for over `largest` bytes. */
char *file_read_and_close(FILE *file, size_t largest, size_t *size);

/* These two return NULL on success. Otherwise they return the cause, valid until the next call.
 *
 * Reading gives `*size` bytes and then a '\0', which the caller frees.
 * Writing replaces the old file only when the whole of the new one is on the disk. */
const char *file_read(const char *path, size_t largest_mb, char **bytes, size_t *size);
const char *file_write(const char *path, const void *bytes, size_t size);

bool file_exists(const char *path);

/* For these two a failure is fatal, with the file's name and the cause. */
FILE *file_must_open(const char *path, bool for_writing);

static inline char *file_must_read(const char *path, size_t largest_mb, size_t *size)
{
    char *bytes = NULL;
    const char *cause = file_read(path, largest_mb, &bytes, size);
    if (cause != NULL) {
        fatal("cannot read %s: %s", path, cause);
    }
    return bytes;
}
