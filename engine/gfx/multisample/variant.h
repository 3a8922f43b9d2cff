/* This folder is compiled once for any processor and, on x86-64, once more with AVX2. Both give the
 * same pixels. Each copy's functions end in its GFX_VARIANT. */
#pragma once

#include "gfx/smooth.h"

#ifndef GFX_VARIANT
#define GFX_VARIANT portable
#endif

#define VARIANT_JOIN(name, variant) gfx_multisample_##name##_##variant
#define VARIANT_NAME(name, variant) VARIANT_JOIN(name, variant)
#define VARIANT(name) VARIANT_NAME(name, GFX_VARIANT)

/* The most that is painted at once: with its samples, it stays in a core's own cache. */
enum { MULTISAMPLE_BAND_PIXELS = 128 << 10, MULTISAMPLE_BAND_ROWS = 64 };

typedef void MultisamplePainter(const DrawList *list, const SmoothBand *band,
                                SmoothScratch *scratch);

MultisamplePainter gfx_multisample_paint_portable, gfx_multisample_paint_avx2;
