/* What a page runs. A game that defines camber_app needs none of this. One that has options or
 * files of its own defines web_program() in its place. */
#pragma once

#include "app.h"
#include "host/options.h"
#include "host/problem.h"

typedef struct {
    const App *app;
    const void *app_options;

    /* The rest may be left out. */

    /* Read from the address: "--circuit" is "?circuit=". */
    const Option *options;
    int option_count;
    bool (*check)(Problem *problem); /* Once they are read */

    /* Where an imported file belongs, if the app may not have asked for it yet. `file` is in small
     * letters and has no folder. False if it is none of the app's. */
    bool (*name_import)(const char *file, const uint8_t *bytes, size_t size, BlobName *name);
} WebProgram;

/* Called each time that the app starts. */
WebProgram web_program(void);
