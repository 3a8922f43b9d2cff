/* The drawings of all that stands beside the road. */
#pragma once

#include "common/flat_prop.h"
#include "race/draw/palette.h"
#include "race/segment.h"

typedef struct {
    FlatProp drawing;
    bool faces_road; /* It is drawn for the left verge, and mirrored on the right. */
    float shadow_m;  /* The radius of its shadow */
} PropArt;

extern const PropArt prop_art[PROP_COUNT];
extern const FlatProp mark_art[MARK_FORK + 1];
