/* Keeps one client from using up the connections, or the time that their handshakes take. */
#pragma once

#include <sys/socket.h>

#include "phone/phones.h"
#include "relay/rate_limit.h"

enum {
    UNIDENTIFIED_MAX = 128, /* Connections that have not shown a phone's code */
    CONNECTIONS_PER_PHONE = 6,
    CONNECTIONS_MAX = 512, /* Those, and room for the ones that are closing */
    ADDRESS_GROUPS = 251,  /* Addresses share this many rate limits, by their hash. */
};

typedef struct {
    uint64_t number; /* In order of arrival; 0 for a free entry */
    int socket;
    bool is_closing;
    const Phone *owner; /* Or NULL */
} Connection;

/* Starts as all zeroes. */
typedef struct {
    uint64_t arrivals;
    RateLimit by_address[ADDRESS_GROUPS];
    Connection all[CONNECTIONS_MAX];
} Connections;

/* False if that address opens them too quickly. */
bool connections_allow(Connections *connections, const struct sockaddr *peer, uint64_t now_ms);

/* Where an owner then has too many, these two shut down its oldest, so that idle connections cannot
 * keep anyone out. The caller keeps to CONNECTIONS_MAX. */
Connection *connections_add(Connections *connections, int socket);
void connections_assign(Connections *connections, Connection *connection, const Phone *owner);

void connections_remove(Connection *connection);
