/* The drawings that the skyline and the clouds are made of. */
#pragma once

#include "common/flat_prop.h"

typedef enum {
    TONE_LIT,
    TONE_MIDDLE,
    TONE_SHADE,
    TONE_PALE, /* Lit, and paler still */
    TONE_SNOW,
    TONE_SNOW_SHADE,
    TONE_COUNT,
} BackdropTone;

enum { BACKDROP_VARIANTS = 2 };

/* By whether the picture is large, and by variant. */
typedef FlatProp BackdropArt[2][BACKDROP_VARIANTS];

/* In hundredths of a cell's width and height. They reach 110 to each side. */
extern const BackdropArt peak_art, snow_cap_art, mesa_art, hill_art;

/* In quarters of the panel's pixels. What lies below y = 0 is to be cut off. */
extern const BackdropArt cloud_art;
