#include "link/connector.h"

#include <signal.h>
#include <stdatomic.h>

#include "link/loop.h"

enum { LOOKUP_CHECK_MS = 5 };

/* A look-up has a thread to itself, since one in libuv's pool can be neither cancelled nor left
 * behind at exit. Of that thread and the connector, the second to let go frees it. */
typedef struct {
    Address address;
    struct addrinfo *found;
    uv_thread_t thread;
    atomic_bool released;
} Lookup;

struct Connector {
    uv_timer_t timer;
    Address address;
    Lookup *lookup;
    struct addrinfo *found, *next;
    ConnectFunction *try_address;
    void *user;
};

struct addrinfo *address_resolve(const Address *address, int flags)
{
    char port[8];
    snprintf(port, sizeof port, "%u", address->port);
    struct addrinfo hints = {.ai_flags = flags, .ai_socktype = SOCK_STREAM}, *found = NULL;
    return getaddrinfo(address->host, port, &hints, &found) == 0 ? found : NULL;
}

static void free_lookup(Lookup *lookup)
{
    uv_freeaddrinfo(lookup->found);
    free(lookup);
}

static void look_up(void *argument)
{
    Lookup *lookup = argument;
    lookup->found = address_resolve(&lookup->address, 0);
    if (atomic_exchange(&lookup->released, true))
        free_lookup(lookup);
}

static void offer(uv_timer_t *timer)
{
    Connector *connector = timer->data;
    const struct addrinfo *offered = connector->next;
    connector->next = offered ? offered->ai_next : NULL;
    connector->try_address(connector->user, offered ? offered->ai_addr : NULL);
}

static void check_lookup(uv_timer_t *timer)
{
    Connector *connector = timer->data;
    if (!atomic_load(&connector->lookup->released))
        return;
    uv_timer_stop(timer);
    uv_thread_join(&connector->lookup->thread);
    connector->next = connector->found = connector->lookup->found;
    free(connector->lookup);
    connector->lookup = NULL;
    offer(timer);
}

static void start_over(uv_timer_t *timer)
{
    Connector *connector = timer->data;
    uv_freeaddrinfo(connector->found);
    connector->next = connector->found = address_resolve(&connector->address, AI_NUMERICHOST);
    if (!connector->found) {
        Lookup *lookup = allocate_zeroed(sizeof *lookup);
        lookup->address = connector->address;
        if (uv_thread_create(&lookup->thread, look_up, lookup) == 0) {
            connector->lookup = lookup;
            uv_timer_start(timer, check_lookup, 1, LOOKUP_CHECK_MS);
            return;
        }
        free(lookup);
    }
    offer(timer);
}

Connector *connector_open(uv_loop_t *loop, const Address *address, ConnectFunction *try_address,
                          void *user)
{
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN); /* A write to a peer that has gone must fail, not kill. */
#endif
    Connector *connector = allocate_zeroed(sizeof *connector);
    *connector = (Connector){.address = *address, .try_address = try_address, .user = user};
    uv_timer_init(loop, &connector->timer);
    connector->timer.data = connector;
    connector_retry(connector, 0);
    return connector;
}

void connector_retry(Connector *connector, unsigned pause_ms)
{
    if (connector->next)
        uv_timer_start(&connector->timer, offer, 0, 0);
    else
        uv_timer_start(&connector->timer, start_over, pause_ms, 0);
}

void connector_close(Connector *connector)
{
    if (connector->lookup && atomic_exchange(&connector->lookup->released, true)) {
        uv_thread_join(&connector->lookup->thread);
        free_lookup(connector->lookup);
    }
    uv_freeaddrinfo(connector->found);
    close_and_free(&connector->timer);
}
