/* The desktop platform: runs any app, in a window or without one.
 *
 *     desktop_parse, desktop_open, desktop_start
 *     until desktop_is_done:  desktop_tick, desktop_record
 *     desktop_stop, desktop_finish, desktop_close
 *
 * run.h does all that. Only window/, input/, screen/ and files/ need SDL. */
#pragma once

#include "host/outputs.h"
#include "platforms/common/app_run.h"
#include "platforms/desktop/capture.h"

typedef struct Desktop Desktop;

/* What a program adds to the platform, and links only if it wants to: a relay's client, say, or a
 * game's own files. Each function may be NULL, and one that fails sets the desktop's problem. */
typedef struct {
    void *context;
    const Option *options;
    int option_count;
    bool (*check)(void *context, Desktop *desktop); /* Its options, once they are parsed */
    /* Before the app starts. It reads, tells `outputs` of each file, and writes nothing. */
    bool (*open)(void *context, Desktop *desktop);
    void (*start)(void *context, Desktop *desktop); /* Once nothing else can fail */
    void (*tick)(void *context, Desktop *desktop, Devices *devices);
    void (*drop)(void *context, Desktop *desktop, const char *path); /* On the window */
    void (*stop)(void *context); /* As the window closes, while SDL still runs */
    void (*close)(void *context);
} Addon;

enum { DESKTOP_MAX_ADDONS = 4 };

typedef struct {
    const App *app;
    const void *app_options;
    const char *command, *usage, *about; /* For --help. The command also starts each message. */
    Addon addons[DESKTOP_MAX_ADDONS];
} DesktopProgram;

/* It must not be moved. */
struct Desktop {
    DesktopProgram program;
    Launch launch;
    AppRun run;
    const char *data_folder; /* Ends in a separator; NULL if nothing is stored */
    Outputs outputs;
    Capture capture;
    Canvas *canvas;
    Emulator *emulator; /* NULL unless the panel or its bus is wanted */
    Problem problem;    /* Why a call failed */
};

/* As options_parse. */
bool desktop_parse(Desktop *desktop, const DesktopProgram *program, int argc, char **argv,
                   int *status);

/* Reads, and writes nothing. Close it whatever this returns. */
bool desktop_open(Desktop *desktop);

/* Opens the files to write, and starts the app. */
bool desktop_start(Desktop *desktop);

/* The addons may add to the devices. */
void desktop_tick(Desktop *desktop, Devices *devices);

/* After each tick: sends its frame to the panel, and writes the files that were asked for. */
bool desktop_record(Desktop *desktop);

/* Tells of something that the run goes on without: on standard error, and in the window. */
void desktop_report(Desktop *desktop, const Problem *problem);

/* The same in the window alone. */
void desktop_show(Desktop *desktop, const Problem *problem);

/* The player has quit, or --frames have passed. */
bool desktop_is_done(const Desktop *desktop);

/* Before a window closes, with its storage still open. It need not have started. */
void desktop_stop(Desktop *desktop);

/* Completes those files, and prints the totals after --frames. */
bool desktop_finish(Desktop *desktop);

void desktop_close(Desktop *desktop);
