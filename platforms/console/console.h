/* The console as a platform: all that its firmware decides, from power-on, for any app.
 *
 *     console_start(&console, &app, &hardware);
 *     for (;;)
 *         console_step(&console);
 *
 * Meanwhile the other core paints (pipeline.h), and a task of its own feeds the speaker. */
#pragma once

#include "platforms/console/saves.h"
#include "platforms/console/screen.h"

/* After a slow frame the game catches up by this many ticks at most. Beyond, it slows down. */
enum { CONSOLE_MAX_TICKS_A_FRAME = 4 };

/* An app whose sound needs more RAM than this is silent here. */
enum { CONSOLE_MAX_SOUND_BYTES = 32000 };

static inline bool console_can_play(const App *app)
{
    return app->mix && app->sound_size <= CONSOLE_MAX_SOUND_BYTES;
}

/* Start from all zeros. */
typedef struct {
    const App *app;
    ConsoleHardware hardware;
    Platform platform;
    ConsoleScreen screen;
    ConsoleSpeaker speaker;
    Saves saves;
    StoredMounting mounting;
    uint32_t last_sequence;
    uint8_t chosen;         /* A bit for each item of the menu that waits to be acted on */
    uint8_t bus_in_use;     /* The BusChoice when the path was chosen */
    const char *bus_report; /* The path, and why */
    bool shows_app;         /* The panel has the app's latest picture */
} Console;

/* On return the speaker's task may start. */
void console_start(Console *console, const App *app, const ConsoleHardware *board);

/* One frame, and then whatever the app's menu has asked of the console. */
void console_step(Console *console);

/* The parts of a step, for benchmarks. The first replaces the app's state. */
void console_start_app(Console *console, const Platform *platform);
AppStatus console_tick(Console *console, const Controls *controls);
void console_show(Console *console);
