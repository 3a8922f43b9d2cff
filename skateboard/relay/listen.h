/* The sockets on which the relay waits for games. */
#pragma once

#include <uv.h>

#include "host/options.h"

enum { LISTENERS_MAX = 4 };

typedef struct {
    uv_tcp_t sockets[LISTENERS_MAX];
    int count;
} Listeners;

/* Listens on each address of the host, and on none beyond loopback unless `has_secret`. Returns an
 * exit status, and logs the cause of a failure. Either way, the caller closes the loop's handles.
 */
int listen_open(Listeners *listeners, uv_loop_t *loop, const Address *address, bool has_secret,
                uv_connection_cb on_connection);
