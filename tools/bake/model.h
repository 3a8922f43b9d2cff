/* Reads what modellers export, and makes of it a mesh that looks right without a Z-buffer.
 * The library is camber_bake. */
#pragma once

#include "host/outputs.h"
#include "scene/mesh.h"

enum {
    MODEL_CONSOLE_BUDGET = 600, /* Triangles that the console has time and room for */
    MODEL_FULL_DETAIL = 40000,  /* More are simplified, which leaves a Mesh room for the cuts */
};

typedef enum {
    FIT_CAR,    /* As race/view.h wants it: 4.4 m long, standing on y = 0 over the origin */
    FIT_SPHERE, /* Centred on its bounding box, with a radius of 1 */
} ModelFit;

/* All zeros is a car, as it stands in its file, in full detail. */
typedef struct {
    ModelFit fit;
    double turn;         /* Degrees to the right, for a model that faces another way */
    uint32_t budget;     /* The most triangles; 0 for full detail */
    const char *texture; /* A picture to use in place of those that the model names, or NULL */
    bool z_up;           /* The model's z points up, not its y */
    bool strict;         /* A missing texture or material file is an error, not a warning */
    bool keep_faces;     /* Cuts, adds and flattens no face, and leaves the engine to sort them */
    Outputs *outputs;    /* Told of each file that is read, or NULL */
} ModelOptions;

/* Returns the mesh and all that it points to as one block, for free(). Warnings go to standard
 * error, and so does the cause when it returns NULL. */
Mesh *model_load(const char *path, const ModelOptions *options);
