/* The link by which the next phone joins, read from the file that the server keeps, as a QR code.
 */
#pragma once

#include <stdint.h>

enum { INVITATION_LINK_MAX = 320, INVITATION_SIDE_MAX = 61 /* Modules that such a link takes */ };

/* The owner sets the path, which may be NULL, and zeroes the rest. */
typedef struct {
    const char *path;
    int side; /* 0 while the file is absent or holds no link */
    uint8_t modules[INVITATION_SIDE_MAX * INVITATION_SIDE_MAX]; /* By rows; odd for dark */

    int ticks;
    char link[INVITATION_LINK_MAX + 1];
} InvitationFile;

/* Call it every tick. It looks at the file five times a second. */
void invitation_file_tick(InvitationFile *file);
