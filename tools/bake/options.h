/* What is asked of the importer, and the limits of what it takes. */
#pragma once

#include "host/outputs.h"
#include "tools/bake/listener.h"

enum {
    MODEL_CONSOLE_BUDGET = 600, /* Triangles that the console has time and room for */
    MODEL_FULL_DETAIL = 40000,  /* More are simplified, which leaves a Mesh room for the cuts */
    MODEL_MAX_TRIANGLES = 1000000,
    MODEL_MAX_FILE_SIZE = 128 << 20,
};

typedef enum {
    FIT_CAR,    /* As race/view.h wants it: 4.4 m long, standing on y = 0 over the origin */
    FIT_SPHERE, /* Centred on its bounding box, with a radius of 1 */
} ModelFit;

/* All zeros is a car in full detail, turned to stand lengthways and nose first. */
typedef struct {
    ModelFit fit;
    double turn;         /* Degrees to the right of how it stands in its file */
    bool turn_given;     /* Even a turn of 0 replaces the importer's choice */
    uint32_t budget;     /* The most triangles; 0 for full detail */
    const char *texture; /* A picture to use in place of those that the model names, or NULL */
    bool z_up;           /* The model's z points up, not its y */
    bool strict;         /* A missing picture or material file is a problem, not a note */
    bool keep_faces;     /* Cuts, adds and flattens no face, and leaves the engine to sort them */
    Outputs *outputs;    /* Told of each file that is read, or NULL */
    ModelListener listener;
} ModelOptions;
