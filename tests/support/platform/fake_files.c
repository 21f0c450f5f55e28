/* What is written stays in memory, so no test leaves a file behind. Other files are read from the
 * disk. */
#include "fakes.h"

#include <workbook/file.h>
#include <workbook/memory.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct FakeFile {
    char *path, *bytes;
    size_t size;
} FakeFile;

static FakeFile files[16];
static size_t file_count;
static const char *unwritable;

void fake_files_reset(void)
{
    for (; file_count > 0; file_count--) {
        free(files[file_count - 1].path);
        free(files[file_count - 1].bytes);
    }
    unwritable = NULL;
}

void fake_files_refuse(const char *path)
{
    unwritable = path;
}

static FakeFile *find(const char *path)
{
    for (size_t i = 0; i < file_count; i++) {
        if (strcmp(files[i].path, path) == 0) {
            return &files[i];
        }
    }
    return NULL;
}

static char *copy_bytes(const void *bytes, size_t size)
{
    return memcpy(memory_alloc(size + 1), bytes, size);
}

const char *file_write(const char *path, const void *bytes, size_t size)
{
    if (unwritable != NULL && strcmp(path, unwritable) == 0) {
        return "the disk is full";
    }
    FakeFile *file = find(path);
    if (file == NULL) {
        if (file_count == sizeof files / sizeof *files) {
            return "there are too many fake files";
        }
        file = &files[file_count++];
        *file = (FakeFile){.path = memory_copy_text(path)};
    }
    free(file->bytes);
    file->bytes = copy_bytes(bytes, size);
    file->size = size;
    return NULL;
}

const char *file_read(const char *path, size_t largest_mb, char **bytes, size_t *size)
{
    const FakeFile *fake = find(path);
    if (fake != NULL) {
        *bytes = copy_bytes(fake->bytes, fake->size);
        *size = fake->size;
        return NULL;
    }
    FILE *file = fopen(path, "rb");
    *bytes = file != NULL ? file_read_and_close(file, largest_mb << 20, size) : NULL;
    return *bytes == NULL ? strerror(errno) : NULL;
}

bool file_exists(const char *path)
{
    char *bytes = NULL;
    size_t size = 0;
    bool exists = file_read(path, 256, &bytes, &size) == NULL;
    free(bytes);
    return exists;
}
