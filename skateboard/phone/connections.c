#include "phone/connections.h"

#include <netinet/in.h>

static const Rate new_connections = {.period_ms = 20, .burst = 100};

static size_t group_of(const struct sockaddr *peer)
{
    bool is_ipv6 = peer->sa_family == AF_INET6;
    const uint8_t *bytes = is_ipv6 ? ((const struct sockaddr_in6 *)peer)->sin6_addr.s6_addr
                                   : (const uint8_t *)&((const struct sockaddr_in *)peer)->sin_addr;
    size_t group = 0;
    for (size_t i = 0; i < (is_ipv6 ? sizeof(struct in6_addr) : sizeof(struct in_addr)); i++)
        group = (group * 256 + bytes[i]) % ADDRESS_GROUPS;
    return group;
}

bool connections_allow(Connections *connections, const struct sockaddr *peer, uint64_t now_ms)
{
    return rate_limit_allows(&connections->by_address[group_of(peer)], new_connections, now_ms);
}

static void limit_owner(Connections *connections, const Phone *owner)
{
    Connection *oldest = NULL;
    int count = 0;
    for (Connection *each = connections->all; each < connections->all + CONNECTIONS_MAX; each++) {
        if (!each->number || each->is_closing || each->owner != owner)
            continue;
        count++;
        if (!oldest || each->number < oldest->number)
            oldest = each;
    }
    if (count > (owner ? CONNECTIONS_PER_PHONE : UNIDENTIFIED_MAX)) {
        oldest->is_closing = true;
        shutdown(oldest->socket, SHUT_RDWR);
    }
}

Connection *connections_add(Connections *connections, int socket)
{
    Connection *connection = connections->all;
    while (connection->number)
        connection++;
    *connection = (Connection){.number = ++connections->arrivals, .socket = socket};
    limit_owner(connections, NULL);
    return connection;
}

void connections_assign(Connections *connections, Connection *connection, const Phone *owner)
{
    if (connection->owner == owner)
        return;
    connection->owner = owner;
    limit_owner(connections, owner);
}

void connections_remove(Connection *connection)
{
    *connection = (Connection){0};
}
