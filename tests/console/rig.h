/* A console on the bench, wired to the models of the panel and the sensor. */
#pragma once

#include "platforms/console/console.h"
#include "sim/mpu6050.h"
#include "sim/panel_model.h"
#include "tests/device/fake_flash.h"

typedef struct {
    /* For a test to set */
    const App *app;
    FakeFlash flash;
    PanelOptions built_for;
    PanelController fitted;
    unsigned faults; /* Of the panel's wiring */
    bool after_crash, has_sensor, touch;
    float lean_deg;
    uint8_t keys;
    uint8_t (*owner)(int tick); /* If set, it works the keys, with ticks counted from power-on */
    int ticks_a_frame;
    uint32_t (*frame_us)(int frame);           /* If set, how long each frame takes */
    void (*rewire)(ConsoleHardware *hardware); /* If set, it may change the hardware at power-on */

    /* For it to look at */
    Console console;
    void *state[8000]; /* The app's */
    PanelModel panel;
    PanelWiring wiring;
    bool lit;
    int ticks, frames, two_line_transfers;
    int loudest_step; /* Between two samples that the speaker played */
    bool wrote_aloud; /* The flash was written while the speaker's buffers held sound */
    uint32_t now_us;
    char log[2000];

    PanelBus panel_bus;
    Mpu6050Model sensor;
    Tilt tilt;
    Reading reading;
    bool calibration_wanted;
    int16_t last_sample;
    int silent_blocks;
} Rig;

extern Rig rig;

/* A cmocka set-up: a sound console for the counter app, with an empty flash and no sensor,
 * switched off. */
int rig_build(void **state);

/* All but the flash is lost first. */
void rig_power_on(void);

void rig_run(int frames);

/* As the app's menu would: chooses the console's item of that name, and runs a frame. */
void rig_choose(const char *label);

/* Whether the panel is lit and shows the last frame exactly. */
bool rig_looks_right(void);

/* That, and the panel was given nothing that it would reject. */
void rig_assert_picture(void);

/* Whether the console's own page on the panel holds those words. */
bool rig_page_says(const char *text);
