/* The player's own cars. Those of the data folder are loaded only once they are chosen. */
#pragma once

#include "arcade/options.h"
#include "platforms/desktop/desktop.h"
#include "tools/bake/model.h"

enum { OWN_CARS_MAX = 200 };

/* Start from {0}, with `desktop` set. */
typedef struct {
    Desktop *desktop;
    int count;
    OwnCar cars[OWN_CARS_MAX];
    char *paths[OWN_CARS_MAX];
    bool failed[OWN_CARS_MAX];
} OwnCars;

/* Loads it now, in place of any earlier copy. NULL on failure. */
const OwnCar *own_cars_add(OwnCars *cars, const char *path, ModelOptions options, Problem *problem);

/* Lists those of the data folder. */
void own_cars_find(OwnCars *cars);

/* A RaceOptions' load_car. It reports a failure, once. */
void own_cars_load(void *context, int index);

void own_cars_close(OwnCars *cars);
