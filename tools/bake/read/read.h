/* A model's file, read into the engine's axes. */
#pragma once

#include "tools/bake/read/reading.h"
#include "tools/bake/source.h"

/* The source is to be freed after a failure too. Some of its faces may have no area. */
bool source_read(Source *source, const ModelReading *reading);
