/* What nearer things hide: for each of a few strips of columns, the row from which all is
 * covered. It only saves work, so it errs towards showing. */
#pragma once

#include <stdalign.h>

#include "gfx/list.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { OCCLUSION_STRIPS = 80, OCCLUSION_OPEN = 255 };

typedef struct {
    /* In 255ths of the picture's height; copied as words */
    alignas(4) uint8_t tops[OCCLUSION_STRIPS];
} Occlusion;

void occlusion_clear(Occlusion *occlusion);

/* Covers all that lies below a line, from its left end to its right. */
void occlusion_add(Occlusion *occlusion, const DrawList *list, Point left, Point right);

/* The row from which everything between two columns is covered. */
int occlusion_floor(const Occlusion *occlusion, const DrawList *list, float left, float right);

/* Narrows two columns to those in which something shows from the row `top` down. */
void occlusion_trim(const Occlusion *occlusion, const DrawList *list, float top, float *left,
                    float *right);

#ifdef __cplusplus
}
#endif
