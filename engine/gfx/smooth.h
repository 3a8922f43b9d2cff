/* The same figures for a desktop or a browser: in true colour, with anti-aliased edges and filtered
 * textures. Begin the list here, record as usual, and paint it here.
 *
 * Each pixel has four samples, and the rules of gfx/list.h hold for every sample. So neighbours
 * show no seam, and an edge's place counts to a quarter of a pixel. Only where GFX_SMOOTH is 1. */
#pragma once

#include "gfx/list.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Whole rows of a picture, as in a Band. A pixel is 0xFFRRGGBB. The stride is under 250,000, and
 * what lies between two rows may be read and written back. */
typedef struct {
    uint32_t *pixels;
    int stride;
    int top, rows;
    bool rgba; /* A pixel is 0xFFBBGGRR instead, as a browser has it */
} SmoothBand;

/* Working memory for one thread. It needs no setting up, and little of it is usually touched. */
typedef struct {
    uint32_t words[13 << 17];
} SmoothScratch;

/* As gfx_begin. Each figure takes 8 bytes more, and rectangles and stripes become polygons. */
void gfx_begin_smooth(DrawList *list, void *memory, size_t size, int width, int height);

/* Paints the band's part of the frame. Pixels that no figure covers keep their value, which should
 * be opaque or 0. A band may have any number of rows, and any cut gives the same picture. Threads
 * may paint different bands of one list at once. */
void gfx_paint_smooth(const DrawList *list, const SmoothBand *band, SmoothScratch *scratch);

/* The rows that are painted at a time. Bands of a multiple of this are the fastest. */
int gfx_smooth_band_rows(const DrawList *list);

#ifdef __cplusplus
}
#endif
