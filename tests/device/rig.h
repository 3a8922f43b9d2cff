/* A console on the bench: the cabinet wired to the models of the panel and the sensor. */
#pragma once

#include "platforms/console/cabinet.h"
#include "sim/ili9341_bus.h"
#include "sim/mpu6050.h"
#include "tests/device/fake_flash.h"

typedef struct {
    /* For a test to set */
    FakeFlash flash;
    unsigned faults; /* Of the panel's wiring */
    bool after_crash, has_sensor;
    float lean_deg;
    uint8_t keys;
    uint8_t (*owner)(int tick); /* If set, it works the keys, with ticks counted from power-on */
    int ticks_a_frame;
    uint32_t (*frame_us)(int frame); /* If set, how long each frame takes */

    /* For it to look at */
    Cabinet cabinet;
    Ili9341Bus panel;
    Wiring wiring;
    bool lit;
    int ticks, frames, two_line_transfers;
    uint32_t now_us;
    char log[2000];

    Bus panel_bus;
    Mpu6050Model sensor;
    Tilt tilt;
    Reading reading;
    bool calibration_wanted;
} Rig;

extern Rig rig;

/* A cmocka set-up: a sound console with an empty flash and no sensor, switched off. */
int rig_build(void **state);

/* All but the flash is lost first. */
void rig_power_on(void);

void rig_run(int frames);

/* Works the two buttons until the item is under the cursor, and chooses it. */
void rig_choose(int item);

/* The panel is lit, shows the last frame exactly, and was given nothing that it would reject. */
void rig_assert_picture(void);
