/* What the full model shows at the pixels that each face of a skin covers. */
#pragma once

#include "tools/bake/skin/survey.h"

enum { SKIN_COLORS = 40 /* Each takes 34 bytes of the console's draw list, and time */ };

typedef struct {
    Point shares; /* Of its face's second and third corners */
    float weight; /* Its view's */
    uint16_t face;
    uint8_t color; /* An index of the palette */
} SkinSample;

/* Sums over a face's samples, by their weights. */
typedef struct {
    float weight, lamp_weight;
    Vec3 normal;
} FaceSums;

typedef struct {
    SkinSample *all;
    size_t count;
    FaceSums *faces;
    Color palette[SKIN_COLORS];
    int color_count;
} Samples;

Samples samples_gather(const Survey *survey, const ModelShape *skin);
void samples_free(Samples *samples);
