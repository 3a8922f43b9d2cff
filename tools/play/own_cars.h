/* The player's own cars. Those of the data folder are loaded only once they are chosen. They, and
 * dropped ones, load while the game goes on. */
#pragma once

#include "arcade/options.h"
#include "platforms/desktop/desktop.h"
#include "tools/play/car_loader.h"

enum { OWN_CARS_MAX = 200 };

/* Start from {0}, with `desktop` set. */
typedef struct {
    Desktop *desktop;
    int count;
    OwnCar cars[OWN_CARS_MAX];
    char *paths[OWN_CARS_MAX];
    bool failed[OWN_CARS_MAX];

    /* Waiting for the loader */
    const OwnCar *chosen; /* The last that the menu asked for, or NULL */
    int drop_count;
    char *drops[OWN_CARS_MAX];

    CarLoader loader;
    const OwnCar *loading; /* NULL for drops[0] */
    int notes_shown;
} OwnCars;

/* Loads it now, in place of any earlier copy. NULL on failure. */
const OwnCar *own_cars_add(OwnCars *cars, const char *path, ModelOptions options, Problem *problem);

/* Lists those of the data folder. */
void own_cars_find(OwnCars *cars);

/* A RaceOptions' load_car. A failure is reported, once. */
void own_cars_choose(void *context, int index);

void own_cars_drop(OwnCars *cars, const char *path);

/* On every tick: keeps the loader at work, and shows what it has to say. Returns a dropped car that
 * has just joined the list, or NULL. */
const OwnCar *own_cars_tick(OwnCars *cars);

/* Waits for the loader. */
void own_cars_stop(OwnCars *cars);

void own_cars_close(OwnCars *cars);
