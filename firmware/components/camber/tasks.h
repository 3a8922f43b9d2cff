/* What the drivers share. A failure here restarts the chip. */
#pragma once

#include "freertos/FreeRTOS.h"
#include "freertos/task.h"

/* Zeroed, and where DMA can read it. `what` names it in the log if there is no room. */
void *camber_allocate(size_t size, const char *what);

TaskHandle_t camber_start_task(TaskFunction_t run, const char *name, uint32_t stack_bytes,
                               UBaseType_t priority, int core);

/* For at least that long. */
void camber_sleep_us(uint32_t microseconds);

/* Notifies the task at that period, for ever. */
void camber_wake_every(TaskHandle_t task, uint32_t period_us);
