#include "relay/health.h"

#include <string.h>

#include "link/loop.h"
#include "link/session.h"
#include "relay/log.h"

enum { TIMEOUT_MS = 3000 };

typedef struct {
    uv_loop_t loop;
    Session *session;
    bool is_answered;
    WireStatus status;
} Check;

static void on_status(void *user, const WireStatus *status)
{
    Check *check = user;
    check->is_answered = true;
    check->status = *status;
    uv_stop(&check->loop);
}

static void on_failed(void *user)
{
    Check *check = user;
    if (session_health(check->session).state == LINK_REFUSED)
        uv_stop(&check->loop);
}

static void on_timeout(uv_timer_t *timer)
{
    uv_stop(timer->loop);
}

int health_check(const Address *listen, const Secret *secret)
{
    static const SessionEvents events = {.status = on_status, .failed = on_failed};
    Address address = *listen;
    if (strcmp(address.host, "0.0.0.0") == 0 || strcmp(address.host, "::") == 0)
        snprintf(address.host, sizeof address.host, "127.0.0.1");

    Check check = {0};
    uv_timer_t timer;
    must_succeed(uv_loop_init(&check.loop));
    uv_timer_init(&check.loop, &timer);
    uv_timer_start(&timer, on_timeout, TIMEOUT_MS, 0);
    check.session = session_open(&check.loop, &address, &(BoardName){0}, secret, &events, &check);
    uv_run(&check.loop, UV_RUN_DEFAULT);
    const char *problem = session_health(check.session).problem;
    session_close(check.session);
    uv_close((uv_handle_t *)&timer, NULL);
    loop_finish(&check.loop);

    const WireStatus *status = &check.status;
    if (check.is_answered)
        printf("{\"broker\":%s,\"games\":%u,\"accepted\":%u,\"dropped\":%u}\n",
               status->has_broker ? "true" : "false", status->games - 1 /* This check is none. */,
               status->accepted, status->dropped);
    if (status->has_broker)
        return EXIT_SUCCESS;
    log_line(NULL, "%s port %u: %s", address.host, address.port, problem);
    return EXIT_FAILURE;
}
