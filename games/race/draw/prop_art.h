/* Roadside things are flat shapes that face the camera, so they stay sharp at any size. */
#pragma once

#include "race/draw/palette.h"
#include "race/segment.h"

typedef enum {
    SHOWN_ALWAYS,
    SHOWN_LARGE, /* Detail */
    SHOWN_SMALL, /* What stands in for it in the distance */
    SHOWN_LIT,   /* A translucent glow, after dark */
} Shown;

/* A convex polygon, or with two corners a rectangle. y is up from the ground. */
typedef struct {
    uint8_t ink, shown, count;
    int8_t corners[8][2];
} Piece;

typedef struct {
    const Piece *pieces;
    uint8_t count;
    uint8_t half_width, height; /* In the corners' units */
    bool faces_road;            /* It is drawn for the left verge, and mirrored on the right. */
    float unit_m;
    float shadow_m; /* The radius of its shadow */
} Cutout;

extern const Cutout prop_cutouts[PROP_COUNT];
extern const Cutout mark_cutouts[MARK_FORK + 1];
