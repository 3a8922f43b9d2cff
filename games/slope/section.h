/* What a section puts in the rider's way: a run-in, then beats that each end in something to pass.
 *
 * Every course can be passed because the way through comes first: each beat moves a line sideways
 * by no more than a person can manage in that time, and obstacles are then set clear of it. Gems
 * and kickers lie off that line, where it is a risk to go. */
#pragma once

#include "base/random.h"
#include "slope/slab.h"

typedef struct {
    SectionKind kind;
    uint32_t number;
    int at, length, run_in, beat; /* Slabs */
    float heading_from, heading_to;
    float side;      /* -1 or 1: the way that the line last moved */
    float line;      /* The way through the present beat */
    float last_line; /* And through the one before */
    float reach;     /* How far a person can surely move sideways in one beat */
    float clearance; /* The room either side of the line */
    bool wide_ramp;  /* The ramp before a gap cannot be missed */
} Section;

/* Fills in the surface, obstacles and gem of the slab `section->at`, to be ridden at that speed. */
void section_furnish(Section *section, Random *random, float speed, Slab *slab);

/* Sets the road's edges at the end of that slab, which is the start of `next`. */
void section_set_edges(const Section *section, Slab *next);
