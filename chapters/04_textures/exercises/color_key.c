/* Exercise: make magenta transparent, and prepare the other pixels for blending.
 *
 * The contract is in common/04_textures/include/workbook/color_key.h,
 * and the idea is in notes/04_textures.md#color_key. */
#include <workbook/color_key.h>

#include <workbook/color.h>

uint32_t color_key_apply(uint32_t pixel)
{
    /* TODO: this leaves every pixel as it came from the file, magenta included. */
    return pixel;
}
