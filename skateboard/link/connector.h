/* Decides when and where to try a connection: it looks the host up without blocking the loop,
 * offers each of its addresses in turn, and paces the retries. */
#pragma once

#include <uv.h>

#include "host/options.h"

/* getaddrinfo() for TCP, which may wait. NULL if the host has no address. */
struct addrinfo *address_resolve(const Address *address, int flags);

typedef struct Connector Connector;

/* Called from the loop. `address` is NULL if the host has none. Answer each failure, that one too,
 * with connector_retry(). */
typedef void ConnectFunction(void *user, const struct sockaddr *address);

Connector *connector_open(uv_loop_t *loop, const Address *address, ConnectFunction *try_address,
                          void *user);

/* Offers the next address at once or, after the last, starts over when `pause_ms` have passed. */
void connector_retry(Connector *connector, unsigned pause_ms);

/* Does not wait for a look-up that is under way. */
void connector_close(Connector *connector);
