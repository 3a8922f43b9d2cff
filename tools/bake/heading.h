/* Telling how a car stands in its file. */
#pragma once

#include "tools/bake/source.h"

/* Whether it looks like a car on its end or its side, as one with z up does. */
bool heading_has_z_up(const ModelShape *shape);

/* The degrees to the right, from -90 to 90, that bring its length along z. */
int heading_lengthways(const Source *source);

typedef struct {
    bool backwards;
    const char *evidence; /* What told, in words; NULL if nothing did */
} NoseGuess;

/* For a car that lies along z. If it is `trusted`, its shape must speak clearly against it. */
NoseGuess heading_nose(const Source *source, bool trusted);
