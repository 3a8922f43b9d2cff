/* An app at work, as the desktop and the browser both run it: its memory, its players' devices,
 * the platform's notices over its picture, and its totals. */
#pragma once

#include "platforms/common/devices.h"

enum { NOTICE_LENGTH = 160, TOTALS_JSON_SIZE = 160, APP_RUN_SOUND_RATE_HZ = 48000 };

/* Start from {0}, and fill in `app` and `platform`. It must not be moved once started. */
typedef struct {
    const App *app;
    Platform platform;
    void *state;
    AppStatus status; /* Of the last tick */
    uint32_t ticks;
    Seats seats;
    uint32_t notice_ticks; /* Left to show it for */
    char notice[NOTICE_LENGTH + 1];
} AppRun;

/* False if there is no memory. Close it either way. */
bool app_run_start(AppRun *run, bool has_sound);

void app_run_tick(AppRun *run, const Devices *devices);

void app_run_draw(const AppRun *run, float blend, DrawList *list);

/* As App.mix; silence from an app that has none. */
void app_run_mix(const AppRun *run, int16_t *samples, int frames);

/* Shows a sentence over the picture for a few seconds, in place of any earlier one. */
void app_run_notify(AppRun *run, const char *text);

/* Before a tick: shows it for that tick alone, unless a notice is showing. */
void app_run_show_progress(AppRun *run, const char *text);

/* One line of JSON, with no line end. */
void app_run_totals(const AppRun *run, char json[TOTALS_JSON_SIZE]);

void app_run_close(AppRun *run);
