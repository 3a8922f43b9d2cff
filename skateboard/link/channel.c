#include "link/channel.h"

#include <openssl/err.h>
#include <string.h>

#include "link/loop.h"

enum {
    TLS_ALERT = 21, /* The first byte of a TLS record, and the type of no frame */
    TLS_HANDSHAKE = 22,
    READ_SIZE = 16384,
    KERNEL_BUFFER_SIZE = 32768, /* Bounds how much a stalled peer is behind, and what it costs. */
    UNSENT_MAX = 16384,
};

struct Channel {
    uv_tcp_t tcp;
    uv_connect_t connecting;
    SSL *ssl;
    bool has_received;
    const ChannelEvents *events;
    void *user;
    size_t out_length;
    uint8_t out[2 * WIRE_FRAME_MAX];
    WireReader reader;
};

typedef struct {
    uv_write_t request;
    char bytes[];
} Unsent;

static bool is_open(const Channel *channel)
{
    return !uv_is_closing((const uv_handle_t *)&channel->tcp);
}

static void end(Channel *channel, ChannelEnd how)
{
    if (is_open(channel))
        channel->events->ended(channel->user, how);
}

static void unsent_written(uv_write_t *request, int status)
{
    Channel *channel = request->handle->data;
    free(request);
    if (status < 0)
        end(channel, CHANNEL_LOST);
    else if (is_open(channel) && !channel_is_congested(channel))
        channel->events->writable(channel->user);
}

/* A connection that has failed is left for the reading side to report. */
static void transmit(Channel *channel, char *bytes, size_t length)
{
    uv_stream_t *stream = (uv_stream_t *)&channel->tcp;
    uv_buf_t buffer = uv_buf_init(bytes, (unsigned)length);
    int written = uv_try_write(stream, &buffer, 1);
    if (written == UV_EAGAIN)
        written = 0;
    if (written < 0 || (size_t)written == length)
        return;
    length -= (size_t)written;
    Unsent *unsent = allocate_zeroed(sizeof *unsent + length);
    buffer = uv_buf_init(memcpy(unsent->bytes, bytes + written, length), (unsigned)length);
    if (uv_write(&unsent->request, stream, &buffer, 1, unsent_written) < 0)
        free(unsent);
}

void channel_flush(Channel *channel)
{
    if (!channel->ssl) {
        if (channel->out_length > 0)
            transmit(channel, (char *)channel->out, channel->out_length);
        channel->out_length = 0;
        return;
    }
    /* During the handshake this advances it and fails, and the messages wait. */
    if (channel->out_length > 0 &&
        SSL_write(channel->ssl, channel->out, (int)channel->out_length) > 0)
        channel->out_length = 0;
    char *bytes = NULL;
    long length = BIO_get_mem_data(SSL_get_wbio(channel->ssl), &bytes);
    if (length > 0) {
        transmit(channel, bytes, (size_t)length);
        BIO_reset(SSL_get_wbio(channel->ssl));
    }
}

void channel_send(Channel *channel, const WireMessage *message)
{
    if (channel->out_length > WIRE_FRAME_MAX)
        channel_flush(channel);
    if (channel->out_length <= WIRE_FRAME_MAX)
        channel->out_length += wire_encode(message, channel->out + channel->out_length);
}

static void deliver(Channel *channel, const uint8_t *bytes, size_t length)
{
    for (const uint8_t *last = bytes + length; bytes < last && is_open(channel);) {
        WireMessage message;
        WireResult result = wire_read(&channel->reader, &bytes, last, &message);
        if (result == WIRE_COMPLETE)
            channel->events->message(channel->user, &message);
        else if (result == WIRE_MALFORMED)
            end(channel, CHANNEL_MALFORMED);
    }
}

/* Reuses `bytes`, of READ_SIZE, for the clear text. */
static void decrypt(Channel *channel, uint8_t *bytes, size_t length)
{
    BIO_write(SSL_get_rbio(channel->ssl), bytes, (int)length);
    while (is_open(channel)) {
        bool is_handshaking = !SSL_is_init_finished(channel->ssl);
        ERR_clear_error();
        int count = SSL_read(channel->ssl, bytes, READ_SIZE);
        if (count > 0)
            deliver(channel, bytes, (size_t)count);
        else if (SSL_get_error(channel->ssl, count) == SSL_ERROR_WANT_READ)
            break;
        else
            end(channel, is_handshaking ? CHANNEL_WRONG_SECRET : CHANNEL_LOST);
    }
    channel_flush(channel);
}

static void drop_tls(Channel *channel)
{
    SSL_free(channel->ssl);
    ERR_clear_error(); /* The list is the thread's, and would be blamed on the next connection. */
    channel->ssl = NULL;
    channel->out_length = 0;
}

static void provide_buffer(uv_handle_t *handle, size_t wanted, uv_buf_t *buffer)
{
    (void)handle, (void)wanted;
    static _Thread_local char bytes[READ_SIZE];
    *buffer = uv_buf_init(bytes, sizeof bytes);
}

static void received(uv_stream_t *stream, ssize_t length, const uv_buf_t *buffer)
{
    Channel *channel = stream->data;
    uint8_t *bytes = (uint8_t *)buffer->base;
    if (length < 0 || uv_stream_get_write_queue_size(stream) > UNSENT_MAX)
        end(channel, CHANNEL_LOST);
    if (length <= 0 || !is_open(channel))
        return;
    if (!channel->has_received) {
        channel->has_received = true;
        if (bytes[0] != TLS_HANDSHAKE && bytes[0] != TLS_ALERT)
            drop_tls(channel);
        else if (!channel->ssl)
            end(channel, CHANNEL_UNEXPECTED_TLS);
    }
    if (channel->ssl)
        decrypt(channel, bytes, (size_t)length);
    else
        deliver(channel, bytes, (size_t)length);
}

static void start(Channel *channel)
{
    int size = KERNEL_BUFFER_SIZE;
    uv_send_buffer_size((uv_handle_t *)&channel->tcp, &size);
    uv_tcp_nodelay(&channel->tcp, 1);
    uv_read_start((uv_stream_t *)&channel->tcp, provide_buffer, received);
}

static Channel *create(uv_loop_t *loop, SSL_CTX *tls, void (*set_role)(SSL *ssl),
                       const ChannelEvents *events, void *user)
{
    Channel *channel = allocate_zeroed(sizeof *channel);
    uv_tcp_init(loop, &channel->tcp);
    channel->tcp.data = channel;
    channel->events = events;
    channel->user = user;
    if (tls) {
        channel->ssl = must_have(SSL_new(tls));
        SSL_set_bio(channel->ssl, must_have(BIO_new(BIO_s_mem())), must_have(BIO_new(BIO_s_mem())));
        set_role(channel->ssl);
    }
    return channel;
}

static void connected(uv_connect_t *request, int status)
{
    Channel *channel = request->handle->data;
    if (status < 0)
        end(channel, CHANNEL_LOST);
    if (!is_open(channel))
        return;
    start(channel);
    channel->events->writable(channel->user);
}

Channel *channel_connect(uv_loop_t *loop, const struct sockaddr *address, SSL_CTX *tls,
                         const ChannelEvents *events, void *user)
{
    Channel *channel = create(loop, tls, SSL_set_connect_state, events, user);
    if (uv_tcp_connect(&channel->connecting, &channel->tcp, address, connected) == 0)
        return channel;
    channel_close(channel);
    return NULL;
}

Channel *channel_accept(uv_stream_t *listener, SSL_CTX *tls, const ChannelEvents *events,
                        void *user)
{
    Channel *channel = create(listener->loop, tls, SSL_set_accept_state, events, user);
    if (uv_accept(listener, (uv_stream_t *)&channel->tcp) < 0) {
        channel_close(channel);
        return NULL;
    }
    start(channel);
    return channel;
}

bool channel_is_secure(const Channel *channel)
{
    return channel->ssl != NULL;
}

bool channel_is_congested(const Channel *channel)
{
    return uv_stream_get_write_queue_size((const uv_stream_t *)&channel->tcp) > 0;
}

void channel_close(Channel *channel)
{
    /* A peer that has said nothing yet is told why it is turned away in the clear. */
    if (channel->has_received || !channel->ssl)
        channel_flush(channel);
    else if (SSL_is_server(channel->ssl) && channel->out_length > 0)
        transmit(channel, (char *)channel->out, channel->out_length);
    drop_tls(channel);
    close_and_free(channel);
}

void channel_describe_peer(const Channel *channel, char *text, size_t size)
{
    struct sockaddr_storage peer;
    int length = sizeof peer;
    char host[INET6_ADDRSTRLEN] = "a lost peer";
    if (uv_tcp_getpeername(&channel->tcp, (struct sockaddr *)&peer, &length) == 0)
        uv_ip_name((struct sockaddr *)&peer, host, sizeof host);
    snprintf(text, size, "%s", host);
}
