/* Settings as an INI file that people may edit. */
#pragma once

#include "arcade/settings.h"
#include "common/play.h"
#include "host/options.h"
#include "host/problem.h"
#include "tilt/name.h"

enum { USER_PATH_SIZE = 4096, WINDOW_MAX_POINTS = 16384 };

typedef struct {
    Settings game;
    bool fullscreen;
    struct {
        uint16_t width, height; /* In points; 0 for the usual */
        bool maximized;
    } window;
    Address relay;                    /* Its host is empty if there is none */
    BoardName board;                  /* Empty if there is none */
    char secret_file[USER_PATH_SIZE]; /* The relay's; empty if there is none */
} DesktopSettings;

/* As they are typed, here and on the command line. */
extern const char *const difficulty_words[DIFFICULTY_COUNT];

/* What the file leaves out, or gets wrong, has its default. The problem is its first mistake. */
bool settings_file_read(const char *path, DesktopSettings *settings, Problem *problem);

/* Rewrites the lines of the settings that differ between `before` and `after`, or makes the file.
 * A line with a mistake stays as it is. A file from a newer release is refused. */
bool settings_file_update(const char *path, const DesktopSettings *before,
                          const DesktopSettings *after, Problem *problem);

bool settings_differ(const DesktopSettings *a, const DesktopSettings *b);
