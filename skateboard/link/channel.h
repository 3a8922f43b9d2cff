/* Messages over one TCP connection, with or without TLS. Game and relay both use it. */
#pragma once

#include <openssl/ssl.h>
#include <uv.h>

#include "link/wire.h"

typedef struct Channel Channel;

typedef enum {
    CHANNEL_LOST,
    CHANNEL_MALFORMED,
    CHANNEL_WRONG_SECRET,
    CHANNEL_UNEXPECTED_TLS,
} ChannelEnd;

/* Each is called from the loop, never from inside a call below, and never after channel_close(). */
typedef struct {
    void (*message)(void *user, const WireMessage *message);
    void (*writable)(void *user);              /* Newly connected, or no longer congested */
    void (*ended)(void *user, ChannelEnd end); /* Must close the channel. */
} ChannelEvents;

/* With `tls`, a peer that answers in the clear is still heard, so that one end can tell the other
 * what is wrong. Trust no message before asking channel_is_secure(). NULL on failure. */
Channel *channel_connect(uv_loop_t *loop, const struct sockaddr *address, SSL_CTX *tls,
                         const ChannelEvents *events, void *user);
Channel *channel_accept(uv_stream_t *listener, SSL_CTX *tls, const ChannelEvents *events,
                        void *user);

bool channel_is_secure(const Channel *channel);

/* True while the system takes no more. Send nothing then, or the connection is soon ended. */
bool channel_is_congested(const Channel *channel);

/* Messages gather until channel_flush(), or until they fill the buffer. */
void channel_send(Channel *channel, const WireMessage *message);
void channel_flush(Channel *channel);

/* Flushes, without waiting. */
void channel_close(Channel *channel);

/* Its IP address */
void channel_describe_peer(const Channel *channel, char *text, size_t size);
