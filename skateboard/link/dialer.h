/* Decides when and where to try a connection: it looks the host up without blocking the loop,
 * offers each of its addresses in turn, and paces the retries. */
#pragma once

#include <uv.h>

#include "host/options.h"

typedef struct Dialer Dialer;

/* Called from the loop. `address` is NULL if the host has none. Answer each failure, that one too,
 * with dialer_retry(). */
typedef void DialFunction(void *user, const struct sockaddr *address);

Dialer *dialer_open(uv_loop_t *loop, const Address *address, DialFunction *dial, void *user);

/* Offers the next address at once or, after the last, starts over when `pause_ms` have passed. */
void dialer_retry(Dialer *dialer, unsigned pause_ms);

/* Does not wait for a look-up that is under way. */
void dialer_close(Dialer *dialer);
