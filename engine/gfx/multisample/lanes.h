/* Eight whole numbers at once, in GCC's and Clang's vector extensions: a pixel's samples, or eight
 * pixels of a row. The compiler makes of them what the target has: AVX2, SSE2, NEON or
 * WebAssembly's SIMD. A mask has all of a lane's bits set, or none. */
#pragma once

#include <string.h>

#include "gfx/record.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

/* No vector crosses from one variant to another, so it does not matter how one is passed. */
#pragma GCC diagnostic ignored "-Wpsabi"

enum { LANES = 8 };

typedef uint32_t Lanes __attribute__((vector_size(4 * LANES)));
typedef int32_t SignedLanes __attribute__((vector_size(4 * LANES)));
typedef uint16_t ShortLanes __attribute__((vector_size(4 * LANES)));
typedef uint32_t HalfLanes __attribute__((vector_size(2 * LANES)));

#define LANE_NUMBERS ((SignedLanes){0, 1, 2, 3, 4, 5, 6, 7})

GFX_INLINE Lanes lanes_of(uint32_t value)
{
    return (Lanes){0} + value;
}

GFX_INLINE SignedLanes signed_lanes_of(int value)
{
    return (SignedLanes){0} + value;
}

GFX_INLINE Lanes lanes_load(const uint32_t *from)
{
    Lanes lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

GFX_INLINE void lanes_store(uint32_t *to, Lanes lanes)
{
    memcpy(to, &lanes, sizeof lanes);
}

/* GCC compares a vector that is wider than the target's one lane at a time, but subtracts and
 * shifts it in halves. The difference must not overflow. */
GFX_INLINE Lanes lanes_less(SignedLanes a, SignedLanes b)
{
#ifdef __AVX2__
    return (Lanes)(a < b);
#else
    return (Lanes)((a - b) >> 31);
#endif
}

GFX_INLINE Lanes lanes_equal(Lanes a, Lanes b)
{
#ifdef __AVX2__
    return (Lanes)(a == b);
#else
    return (Lanes)((SignedLanes)(((a ^ b) - 1) & ~(a ^ b)) >> 31);
#endif
}

/* `yes` in the lanes where the highest bit of `signs` is set. */
GFX_INLINE Lanes lanes_select(Lanes signs, Lanes yes, Lanes no)
{
#ifdef __AVX2__
    return (Lanes)_mm256_blendv_ps((__m256)no, (__m256)yes, (__m256)signs);
#else
    return no ^ ((yes ^ no) & (Lanes)((SignedLanes)signs >> 31));
#endif
}

GFX_INLINE HalfLanes lanes_half(Lanes lanes, int which)
{
    return (HalfLanes){lanes[4 * which], lanes[4 * which + 1], lanes[4 * which + 2],
                       lanes[4 * which + 3]};
}

/* Whether the highest bit is set in every lane. */
GFX_INLINE bool lanes_all(Lanes signs)
{
#ifdef __AVX2__
    return _mm256_movemask_ps((__m256)signs) == 0xFF;
#else
    HalfLanes half = lanes_half(signs, 0) & lanes_half(signs, 1);
    half &= (HalfLanes){half[2], half[3], half[0], half[1]};
    return (half[0] & half[1]) >> 31;
#endif
}

GFX_INLINE uint32_t lanes_sum(Lanes lanes)
{
    HalfLanes half = lanes_half(lanes, 0) + lanes_half(lanes, 1);
    half += (HalfLanes){half[2], half[3], half[0], half[1]};
    return half[0] + half[1];
}

GFX_INLINE SignedLanes lanes_min(SignedLanes a, SignedLanes b)
{
#ifdef __AVX2__
    return (SignedLanes)_mm256_min_epi32((__m256i)a, (__m256i)b);
#else
    return b + ((a - b) & ((a - b) >> 31));
#endif
}

/* The least lane of each of four vectors, in lanes 0 to 3. Each step halves the vectors' number. */
GFX_INLINE SignedLanes lanes_least_of_four(SignedLanes a, SignedLanes b, SignedLanes c,
                                           SignedLanes d)
{
    SignedLanes ab = lanes_min(__builtin_shufflevector(a, b, 0, 8, 1, 9, 4, 12, 5, 13),
                               __builtin_shufflevector(a, b, 2, 10, 3, 11, 6, 14, 7, 15));
    SignedLanes cd = lanes_min(__builtin_shufflevector(c, d, 0, 8, 1, 9, 4, 12, 5, 13),
                               __builtin_shufflevector(c, d, 2, 10, 3, 11, 6, 14, 7, 15));
    SignedLanes all = lanes_min(__builtin_shufflevector(ab, cd, 0, 1, 8, 9, 4, 5, 12, 13),
                                __builtin_shufflevector(ab, cd, 2, 3, 10, 11, 6, 7, 14, 15));
    return lanes_min(all, __builtin_shufflevector(all, all, 4, 5, 6, 7, 0, 1, 2, 3));
}
