#include "gfx/smooth.h"

#if GFX_SMOOTH
#include "gfx/multisample/variant.h"

void gfx_begin_smooth(DrawList *list, void *memory, size_t size, int width, int height)
{
    gfx_begin(list, memory, size, width, height);
    list->smooth = true;
}

int gfx_smooth_band_rows(const DrawList *list)
{
    return min_int(MULTISAMPLE_BAND_PIXELS / list->width, MULTISAMPLE_BAND_ROWS);
}

static MultisamplePainter *fastest_painter(void)
{
#ifdef GFX_HAS_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        return gfx_multisample_paint_avx2;
#endif
    return gfx_multisample_paint_portable;
}

void gfx_paint_smooth(const DrawList *list, const SmoothBand *band, SmoothScratch *scratch)
{
    int most = gfx_smooth_band_rows(list);
    for (int done = 0; list->smooth && done < band->rows; done += most) {
        SmoothBand part = {band->pixels + (ptrdiff_t)done * band->stride, band->stride,
                           band->top + done, min_int(most, band->rows - done), band->rgba};
        fastest_painter()(list, &part, scratch);
    }
}
#endif
