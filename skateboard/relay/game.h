/* The connected games: admitting them, answering them and passing samples on. */
#pragma once

#include <openssl/ssl.h>
#include <uv.h>

#include "relay/boards.h"
#include "relay/log.h"

enum {
    HANDSHAKE_SECONDS = 5,
    SILENCE_SECONDS = 15,
    STRANGERS_MIN = 256, /* Room for connections yet to say hello, even when the relay is full */
};

/* The owner sets the first four and zeroes the rest. */
typedef struct {
    SSL_CTX *tls; /* If there is one, every game must use it. */
    uint32_t limit;
    Boards *boards;
    WireStatus status; /* The owner keeps has_broker, accepted and dropped current. */

    Game *admitted, *strangers, *unflushed;
    uint32_t stranger_count;
    LogRation refusals;
} Games;

void games_accept(Games *games, uv_stream_t *listener);

/* Passes a sample to the board's watchers. It leaves with games_flush(), which must
 * follow before the loop runs again. */
void games_offer(Games *games, const Board *board, const WireSample *sample);
void games_flush(Games *games);

/* Sends everyone the status now, ahead of the heartbeat. */
void games_announce(Games *games);

void games_close(Games *games);
