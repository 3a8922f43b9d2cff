/* The board's real driver and filter, wired to the model of its sensor. */
#pragma once

#include "link/publisher.h"
#include "sim/mpu6050.h"
#include "tilt/tilt.h"

enum { DECK_TICKS_PER_STEP = TILT_PERIOD_US / MPU6050_MODEL_TICK_US };

/* It points into itself, so it must not be moved. */
typedef struct {
    Mpu6050Model sensor;
    Tilt tilt;
    uint32_t sequence;
} Deck;

/* Switches it on and calibrates it as a rider would, in no real time. It ends level and ready. */
void deck_start(Deck *deck, uint32_t seed);

/* Once the sensor has run for TILT_PERIOD_US: reads it, and publishes if there is a lean to tell.
 */
void deck_publish(Deck *deck, Publisher *publisher, uint32_t time_ms);
