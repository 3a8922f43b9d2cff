/* Standing a model on the road: which way up, which way round, and how large. */
#pragma once

#include "tools/bake/options.h"
#include "tools/bake/source.h"

/* Turns, moves and scales the source as the options ask, and drops its empty faces. */
void fit_source(Source *source, const ModelOptions *options, const Report *report);
