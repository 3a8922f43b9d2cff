#include "link/dialer.h"

#include <signal.h>
#include <stdatomic.h>

#include "link/loop.h"

enum { LOOKUP_CHECK_MS = 5 };

/* A look-up has a thread to itself, since one in libuv's pool can be neither cancelled nor left
 * behind at exit. Of that thread and the dialer, the second to let go frees it. */
typedef struct {
    Address address;
    struct addrinfo *found;
    uv_thread_t thread;
    atomic_bool let_go;
} Lookup;

struct Dialer {
    uv_timer_t timer;
    Address address;
    Lookup *lookup;
    struct addrinfo *found, *next;
    DialFunction *dial;
    void *user;
};

static struct addrinfo *resolve(const Address *address, int flags)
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
    lookup->found = resolve(&lookup->address, 0);
    if (atomic_exchange(&lookup->let_go, true))
        free_lookup(lookup);
}

static void offer(uv_timer_t *timer)
{
    Dialer *dialer = timer->data;
    const struct addrinfo *offered = dialer->next;
    dialer->next = offered ? offered->ai_next : NULL;
    dialer->dial(dialer->user, offered ? offered->ai_addr : NULL);
}

static void check_lookup(uv_timer_t *timer)
{
    Dialer *dialer = timer->data;
    if (!atomic_load(&dialer->lookup->let_go))
        return;
    uv_timer_stop(timer);
    uv_thread_join(&dialer->lookup->thread);
    dialer->next = dialer->found = dialer->lookup->found;
    free(dialer->lookup);
    dialer->lookup = NULL;
    offer(timer);
}

static void start_over(uv_timer_t *timer)
{
    Dialer *dialer = timer->data;
    uv_freeaddrinfo(dialer->found);
    dialer->next = dialer->found = resolve(&dialer->address, AI_NUMERICHOST);
    if (!dialer->found) {
        Lookup *lookup = allocate_zeroed(sizeof *lookup);
        lookup->address = dialer->address;
        if (uv_thread_create(&lookup->thread, look_up, lookup) == 0) {
            dialer->lookup = lookup;
            uv_timer_start(timer, check_lookup, 1, LOOKUP_CHECK_MS);
            return;
        }
        free(lookup);
    }
    offer(timer);
}

Dialer *dialer_open(uv_loop_t *loop, const Address *address, DialFunction *dial, void *user)
{
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN); /* A write to a peer that has gone must fail, not kill. */
#endif
    Dialer *dialer = allocate_zeroed(sizeof *dialer);
    *dialer = (Dialer){.address = *address, .dial = dial, .user = user};
    uv_timer_init(loop, &dialer->timer);
    dialer->timer.data = dialer;
    dialer_retry(dialer, 0);
    return dialer;
}

void dialer_retry(Dialer *dialer, unsigned pause_ms)
{
    if (dialer->next)
        uv_timer_start(&dialer->timer, offer, 0, 0);
    else
        uv_timer_start(&dialer->timer, start_over, pause_ms, 0);
}

void dialer_close(Dialer *dialer)
{
    if (dialer->lookup && atomic_exchange(&dialer->lookup->let_go, true)) {
        uv_thread_join(&dialer->lookup->thread);
        free_lookup(dialer->lookup);
    }
    uv_freeaddrinfo(dialer->found);
    close_and_free(&dialer->timer);
}
