/* Colours. Art is written and mixed in eight bits a channel; pixels are RGB565. */
#pragma once

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* 0xRRGGBB, opaque unless one of the ALPHA values is added. */
typedef uint32_t Color;
typedef uint16_t Rgb565;

/* Two neighbouring pixels, the left one in the low half. */
typedef uint32_t __attribute__((may_alias)) PixelPair;

/* Opacity, in per cent. A blended pixel costs several opaque ones. */
enum { ALPHA_75 = 1 << 24, ALPHA_50 = 2 << 24, ALPHA_25 = 3 << 24 };

static inline Rgb565 color_to_rgb565(Color c)
{
    return (Rgb565)((c >> 8 & 0xF800) | (c >> 5 & 0x07E0) | (c >> 3 & 0x001F));
}

static inline Color color_from_rgb565(Rgb565 pixel)
{
    Color c = (pixel & 0xF800U) << 8 | (pixel & 0x07E0U) << 5 | (pixel & 0x001FU) << 3;
    return c | (c >> 5 & 0x070007) | (c >> 6 & 0x000300);
}

/* `from` at amount 0, `to` at 256. */
static inline Color color_mix(Color from, Color to, int amount)
{
    uint32_t a = (uint32_t)amount;
    uint32_t red_blue = (from & 0xFF00FF) * (256 - a) + (to & 0xFF00FF) * a;
    uint32_t green = (from & 0x00FF00) * (256 - a) + (to & 0x00FF00) * a;
    return ((red_blue & 0xFF00FF00) | (green & 0x00FF0000)) >> 8;
}

/* Black at level 0, unchanged at 256. */
static inline Color color_dim(Color c, int level)
{
    return color_mix(0, c, level);
}

/* The colour as it looks under a coloured light. */
static inline Color color_light(Color c, Color light)
{
    return ((c >> 16 & 255) * ((light >> 16 & 255) + 1) >> 8) << 16 |
           ((c >> 8 & 255) * ((light >> 8 & 255) + 1) >> 8) << 8 |
           (c & 255) * ((light & 255) + 1) >> 8;
}

#ifdef __cplusplus
}
#endif
