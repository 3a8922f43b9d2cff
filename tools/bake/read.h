/* A model file, read through Assimp into the engine's axes. */
#pragma once

#include "host/problem.h"
#include "tools/bake/model.h"
#include "tools/bake/picture.h"
#include "tools/bake/shape.h"

/* What colours a face: its picture, if it has one, times the tints of its corners. */
typedef struct {
    const Picture *picture;
    Color tints[3];
} Coat;

typedef struct {
    Shape shape;
    Coat *coats; /* One for each face */
    Picture *pictures;
    size_t picture_count;
} Source;

/* The source is to be freed after a failure too. */
bool source_read(Source *source, const char *path, const ModelOptions *options, Problem *problem);
void source_free(Source *source);
