/* SIMD for pixels: a Vector holds several, and one instruction works on them all.
 *
 * Every x64 processor has SSE2, with 4 pixels in a Vector. Most also have AVX2, with 8. So a loop
 * is written once, in a header, and compiled twice: once by a file that defines USE_AVX2 first.
 * has_avx2() says which of the two to call. On other processors a Vector is one pixel.
 *
 * Include this before anything else, since it changes how the rest of the file is compiled. */
#pragma once

/* Students play debug builds, in which these loops would be over ten times slower. */
#if defined(_MSC_VER) && !defined(__clang__) && defined(_DEBUG)
#pragma runtime_checks("", off)
#pragma optimize("gt", on)
#elif defined(__GNUC__) && !defined(__clang__) && !defined(__OPTIMIZE__)
#pragma GCC optimize("O2")
#endif

#if (defined(__SSE2__) || defined(_M_X64) || _M_IX86_FP >= 2) && !defined(WORKBOOK_PLAIN_C)
#define SSE2_COMPILES
#if !defined(__clang__) && !defined(_M_ARM64EC) && !defined(WORKBOOK_NO_AVX2)
#define AVX2_COMPILES
#endif
#endif

#if defined(AVX2_COMPILES) && defined(USE_AVX2) && defined(__GNUC__)
#pragma GCC target("avx2")
#endif

#include <stdbool.h>
#include <stdint.h>

/* Every function that takes or returns a Vector needs this. In a real call, GCC for 64-bit Windows
 * may put an AVX2 vector at a misaligned place on the stack, and crash (GCC bug 54412). */
#ifdef _MSC_VER
#define ALWAYS_INLINE static __forceinline
#else
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#endif

/* SIMD(add_epi8) is an instruction for the lanes of a Vector, and BITS(or) one for all its bits. */
#if defined(AVX2_COMPILES) && defined(USE_AVX2)
#include <immintrin.h>
typedef __m256i Vector;
#define VECTOR_LENGTH 8
#define SIMD(name) _mm256_##name
#define BITS(name) _mm256_##name##_si256
#elif defined(SSE2_COMPILES)
#include <emmintrin.h>
typedef __m128i Vector;
#define VECTOR_LENGTH 4
#define SIMD(name) _mm_##name
#define BITS(name) _mm_##name##_si128
#else
typedef uint32_t Vector;
#define VECTOR_LENGTH 1
#endif

/* Macros, because Visual Studio's debug builds inline nothing. */
#if VECTOR_LENGTH > 1
#define LOAD(pixels) BITS(loadu)((const Vector *)(pixels))
#define STORE(pixels, vector) BITS(storeu)((Vector *)(pixels), vector)
#else
#define LOAD(pixels) (*(pixels))
#define STORE(pixels, vector) (*(pixels) = (vector))
#endif

#if defined(AVX2_COMPILES) && defined(_MSC_VER)
#include <intrin.h>
#endif

static inline bool has_avx2(void)
{
#if !defined(AVX2_COMPILES)
    return false;
#elif defined(_MSC_VER)
    static int answer = -1; /* asking the processor is slow */
    if (answer < 0) {
        int basic[4], extended[4];
        __cpuid(basic, 1);
        __cpuidex(extended, 7, 0);
        /* OSXSAVE and AVX; the system saves the wide registers; AVX2. */
        answer = (basic[2] >> 27 & 3) == 3 && (_xgetbv(0) & 6) == 6 && (extended[1] >> 5 & 1) != 0;
    }
    return answer != 0;
#else
    return __builtin_cpu_supports("avx2") != 0;
#endif
}

/* The pixels row[columns[0]], row[columns[1]] and so on. */
ALWAYS_INLINE Vector gather(const uint32_t *row, const uint32_t *columns)
{
#if VECTOR_LENGTH == 1
    return row[columns[0]];
#else
#define AT(lane) (int)row[columns[lane]]
#if VECTOR_LENGTH == 4
    return _mm_setr_epi32(AT(0), AT(1), AT(2), AT(3));
#else
    return _mm256_setr_epi32(AT(0), AT(1), AT(2), AT(3), AT(4), AT(5), AT(6), AT(7));
#endif
#undef AT
#endif
}
