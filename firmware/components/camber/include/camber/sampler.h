/* A task that steps the tilt sensor at 200 Hz, woken by a timer. It waits for nobody: each reading
 * replaces the one before. */
#pragma once

#include "board/sensor.h"

typedef struct {
    int sda_pin, scl_pin, core;
} SamplerPlace;

/* `stored` is NULL, or outlives the task. Call this before the rest. */
void sampler_start(SamplerPlace place, const Mounting *stored);

Reading sampler_newest(void);

/* For one task alone: waits until there is a reading that it has not had. */
Reading sampler_await(void);

void sampler_calibrate(void);
