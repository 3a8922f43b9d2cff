/* A skateboard at the far end of a relay, as one of the controls. */
#pragma once

#include "controls.h"
#include "link/client.h"
#include "platforms/desktop/files/settings_file.h"
#include "tools/play/choices.h"

typedef struct {
    LinkClient *client; /* NULL if there is no relay */
    bool chosen;        /* A board is being followed */
    int boards_listed;
    LinkState state;
    const char *problem; /* As in LinkView */
} Remote;

/* Brings the command line into `remembered`, and connects to the relay named there, if any. */
bool remote_open(Remote *remote, const Choices *choices, DesktopSettings *remembered,
                 Problem *problem);

/* Fills in the tilt. It never waits. Where no board was named, it follows the only one there is. */
void remote_read(Remote *remote, Controls *controls);

/* For a headless run, which could be over before the link is up. Waits half a second at most for
 * the first sample, and names the missing link if none comes. */
void remote_await(Remote *remote);

void remote_close(Remote *remote);
