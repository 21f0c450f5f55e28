/* Laying premultiplied pixels over others, a Vector at a time. For each of the four channels:
 *
 *     result = over + under * (255 - alpha of over) / 255, rounded to the nearest
 *
 * That is what AlphaBlend does. Below FULL_OPACITY, `over` is scaled down first. A channel may then
 * be off by 2, but a transparent pixel still changes nothing. */
#pragma once

#include "../../../01_window/src/tuned/vector.h"
#include "sprite_parts.h"

#if VECTOR_LENGTH > 1

/* Blue and red, then green and alpha, each in 16 bits so that there is room for a product. */
#define EVEN_CHANNELS(pixels) BITS (and)(pixels, SIMD(set1_epi16)(0xFF))
#define ODD_CHANNELS(pixels) SIMD(srli_epi16)(pixels, 8)
#define JOIN_HIGH_BYTES(even, odd)                                                                 \
    BITS(or)(SIMD(srli_epi16)(even, 8), BITS(andnot)(SIMD(set1_epi16)(0xFF), odd))
#define ALPHAS(pixels)                                                                             \
    SIMD(shufflehi_epi16)(SIMD(shufflelo_epi16)(ODD_CHANNELS(pixels), 0xF5), 0xF5)
#define TIMES(a, b) SIMD(mullo_epi16)(a, b)

/* SIMD cannot divide, but (n + 128) * 257 / 65536 is n / 255, rounded, for every n here. */
#define OVER_255(n)                                                                                \
    SIMD(mulhi_epu16)(SIMD(add_epi16)(n, SIMD(set1_epi16)(128)), SIMD(set1_epi16)(257))

ALWAYS_INLINE bool is_solid(Vector pixels)
{
    const unsigned alphas = 0x88888888U >> (32 - 4 * VECTOR_LENGTH); /* a bit for each byte */
    int full = SIMD(movemask_epi8)(SIMD(cmpeq_epi8)(pixels, SIMD(set1_epi8)(-1)));
    return ((unsigned)full & alphas) == alphas;
}

ALWAYS_INLINE Vector blend(Vector over, Vector under)
{
    Vector rest = SIMD(sub_epi16)(SIMD(set1_epi16)(255), ALPHAS(over));
    Vector even = OVER_255(TIMES(EVEN_CHANNELS(under), rest));
    Vector odd = OVER_255(TIMES(ODD_CHANNELS(under), rest));
    return SIMD(add_epi8)(over, BITS(or)(even, SIMD(slli_epi16)(odd, 8)));
}

ALWAYS_INLINE Vector blend_faded(Vector over, Vector under, int opacity)
{
    Vector share = SIMD(set1_epi16)((short)opacity);
    Vector rest = SIMD(sub_epi16)(SIMD(set1_epi16)(256), OVER_255(TIMES(ALPHAS(over), share)));
    return JOIN_HIGH_BYTES(
        SIMD(add_epi16)(TIMES(EVEN_CHANNELS(over), share), TIMES(EVEN_CHANNELS(under), rest)),
        SIMD(add_epi16)(TIMES(ODD_CHANNELS(over), share), TIMES(ODD_CHANNELS(under), rest)));
}

/* The same in fewer steps, when `over` is solid. */
ALWAYS_INLINE Vector mix(Vector over, Vector under, int opacity)
{
    Vector share = SIMD(set1_epi16)((short)opacity);
    Vector even = TIMES(SIMD(sub_epi16)(EVEN_CHANNELS(over), EVEN_CHANNELS(under)), share);
    Vector odd = TIMES(SIMD(sub_epi16)(ODD_CHANNELS(over), ODD_CHANNELS(under)), share);
    return SIMD(add_epi8)(under, JOIN_HIGH_BYTES(even, odd));
}

/* The kind only saves work: PIXELS_BLENDED gives the same result for any pixels. */
ALWAYS_INLINE Vector lay(Vector over, Vector under, PixelKind kind, int opacity)
{
    if (kind == PIXELS_SOLID) {
        return opacity == FULL_OPACITY ? over : mix(over, under, opacity);
    }
    if (kind == PIXELS_KEYED && opacity == FULL_OPACITY) {
        return BITS(or)(over, BITS(andnot)(SIMD(srai_epi32)(over, 31), under));
    }
    return opacity == FULL_OPACITY ? blend(over, under) : blend_faded(over, under, opacity);
}

#else

ALWAYS_INLINE bool is_solid(Vector pixel)
{
    return pixel >> 24 == 255;
}

ALWAYS_INLINE Vector lay(Vector over, Vector under, PixelKind kind, int opacity)
{
    if (kind == PIXELS_SOLID && opacity == FULL_OPACITY) {
        return over;
    }
    uint32_t share = (uint32_t)opacity;
    uint32_t alpha = over >> 24;
    uint32_t result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        uint32_t a = over >> shift & 0xFF;
        uint32_t b = under >> shift & 0xFF;
        uint32_t channel = opacity == FULL_OPACITY
                               ? a + (b * (255 - alpha) + 127) / 255
                               : (a * share + b * (256 - (alpha * share + 127) / 255)) / 256;
        result |= (channel & 0xFF) << shift;
    }
    return result;
}

#endif
