/* Imports one model at a time on a thread of its own, since that can take seconds. A build
 * with no SDL includes this header too. */
#pragma once

#include <stdatomic.h>

#include "tools/bake/model.h"

enum { CAR_LOADER_NOTES = 4 };

/* Start from {0}. It must not be moved while it is busy. */
typedef struct {
    struct SDL_Thread *thread; /* NULL unless it is busy */
    const char *path;
    ModelOptions options;
    atomic_int percent;       /* Of the present step */
    const char *_Atomic step; /* Its name */

    /* The thread's until it is finished */
    Mesh *mesh;
    Problem problem;
    int note_count; /* The first few. Standard error gets them all. */
    Problem notes[CAR_LOADER_NOTES];
} CarLoader;

/* The path must last until it is finished. False, with loader->problem, if there is no thread. */
bool car_loader_start(CarLoader *loader, const char *path, ModelOptions options);

bool car_loader_is_done(const CarLoader *loader);

/* Such as "Loading van: simplifying, 40%". */
void car_loader_describe(CarLoader *loader, const char *name, char *text, size_t size);

/* Waits for it, and returns what model_load() did. NULL too if it was not busy. */
Mesh *car_loader_finish(CarLoader *loader);
