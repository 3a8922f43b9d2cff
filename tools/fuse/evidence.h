/* The stretches of a log that fit worst, and the search for a reading of the gyro that fits them.
 */
#pragma once

#include "tools/fuse/drift.h"

enum { MOST_STRETCHES = 16 };

typedef struct {
    Stretch stretches[MOST_STRETCHES];
    float travels_m[MOST_STRETCHES];
    int count;
    float seconds;      /* Of all stretches, kept or not */
    Vec3 offset;        /* The likeliest */
    float offset_doubt; /* How far from that it may be, on each axis */
} Evidence;

/* Sets the offset and its doubt, from the longest rest if there is one. */
void evidence_find_offset(const Recording *recording, Evidence *evidence);

/* Sets the rest. The functions below need at least one stretch. */
void evidence_gather(const Recording *recording, GyroModel model, float longest_s,
                     Evidence *evidence);

/* The mean square of the travel, and the sum of the heave. */
float evidence_misfit(const Evidence *evidence, GyroModel model);
float evidence_heave(const Evidence *evidence, GyroModel model);

/* The best model near this one. */
GyroModel evidence_fit(const Evidence *evidence, GyroModel model, bool with_scale);

/* The best among the scales that a wrong unit, rate or order of rows would give. */
GyroModel evidence_best_scale(const Evidence *evidence, GyroModel given);
