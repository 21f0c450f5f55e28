/* Exercise: find a file that lies beside the program.
 *
 * The contract is in common/04_textures/include/workbook/path.h,
 * and the idea is in notes/04_textures.md#path_beside. */
#include <workbook/path.h>

#include <workbook/memory.h>

#include <stdio.h>
#include <string.h>

char *path_beside(const char *file, const char *name)
{
    /* TODO: for now, this makes "C:\game\go.exe/../art/a.bmp", which Windows happens to accept,
     * and it cuts a long path short. Build the real path, in memory of just the right size. */
    char stopgap[1024];
    snprintf(stopgap, sizeof stopgap, "%s/../%s", file, name);
    return memory_copy_text(stopgap);
}
