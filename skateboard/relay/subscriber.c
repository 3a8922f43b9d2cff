/* Nothing queues for a game. While its connection is congested, the relay only notes what is
 * pending: at most one frame of each type, written from the facts of the moment when there is room
 * again. */
#include "relay/subscriber.h"

#include "link/channel.h"
#include "link/loop.h"

/* A game is on up to three lists, each a ring whose head is its oldest member. */
typedef enum { IN_RELAY, IN_BOARD, IN_UNFLUSHED, RING_COUNT } Ring;

struct Subscriber {
    uv_timer_t heartbeat;
    Subscribers *subscribers;
    Channel *channel;
    struct {
        Subscriber *previous, *next;
    } rings[RING_COUNT];
    bool is_admitted;
    int silent_heartbeats;
    Board *board;
    unsigned pending; /* A bit for each WireType */
    WireSample newest;
    BoardName list_after;
};

static void ring_join(Subscriber **head, Subscriber *subscriber, Ring ring)
{
    if (!*head)
        *head = subscriber->rings[ring].previous = subscriber;
    Subscriber *last = (*head)->rings[ring].previous;
    subscriber->rings[ring].previous = last;
    subscriber->rings[ring].next = *head;
    last->rings[ring].next = (*head)->rings[ring].previous = subscriber;
}

static Subscriber *ring_next(const Subscriber *head, const Subscriber *subscriber, Ring ring)
{
    return subscriber->rings[ring].next == head ? NULL : subscriber->rings[ring].next;
}

static void ring_leave(Subscriber **head, Subscriber *subscriber, Ring ring)
{
    Subscriber *previous = subscriber->rings[ring].previous, *next = subscriber->rings[ring].next;
    previous->rings[ring].next = next;
    next->rings[ring].previous = previous;
    if (*head == subscriber)
        *head = next == subscriber ? NULL : next;
    subscriber->rings[ring].next = NULL;
}

static void fill_message(const Subscriber *subscriber, WireMessage *message)
{
    const Board *board = subscriber->board;
    if (message->type == WIRE_SAMPLE) {
        message->sample = subscriber->newest;
    } else if (message->type == WIRE_WATCH) {
        message->board = board ? board->name : (BoardName){0};
    } else if (message->type == WIRE_BOARDS) {
        boards_list(subscriber->subscribers->boards, &subscriber->list_after, clock_ms(),
                    &message->page);
    } else {
        message->status = subscriber->subscribers->status;
        message->status.time_ms = (uint32_t)clock_ms();
        message->status.board_dropped = board ? board->dropped : 0;
    }
}

static void send_pending(Subscriber *subscriber)
{
    if (channel_is_congested(subscriber->channel))
        return;
    for (WireType type = WIRE_WATCH; subscriber->pending; type++) {
        if (subscriber->pending & 1u << type) {
            WireMessage message;
            message.type = type;
            fill_message(subscriber, &message);
            channel_send(subscriber->channel, &message);
            subscriber->pending &= ~(1u << type);
        }
    }
}

static void notify(Subscriber *subscriber, unsigned types)
{
    subscriber->pending |= types;
    send_pending(subscriber);
    channel_flush(subscriber->channel);
}

static void stop_watching(Subscriber *subscriber)
{
    if (subscriber->board) {
        ring_leave(&subscriber->board->watchers, subscriber, IN_BOARD);
        boards_release(subscriber->subscribers->boards, subscriber->board, clock_ms());
    }
    subscriber->board = NULL;
    subscriber->pending &= ~(1u << WIRE_SAMPLE);
}

static void disconnect(Subscriber *subscriber)
{
    Subscribers *subscribers = subscriber->subscribers;
    stop_watching(subscriber);
    if (subscriber->is_admitted) {
        ring_leave(&subscribers->admitted, subscriber, IN_RELAY);
        subscribers->status.games--;
    } else {
        ring_leave(&subscribers->handshaking, subscriber, IN_RELAY);
        subscribers->handshaking_count--;
    }
    channel_close(subscriber->channel);
    close_and_free(subscriber);
}

static void log_and_disconnect(Subscriber *subscriber, const char *reason)
{
    char peer[INET6_ADDRSTRLEN];
    channel_describe_peer(subscriber->channel, peer, sizeof peer);
    log_line(&subscriber->subscribers->refusals, "refused %s: %s", peer, reason);
    disconnect(subscriber);
}

static void refuse(Subscriber *subscriber, Refusal refusal)
{
    channel_send(subscriber->channel, &(WireMessage){WIRE_REFUSED, .refusal = (uint8_t)refusal});
    log_and_disconnect(subscriber, wire_refusal_text(refusal));
}

static void handle_hello(Subscriber *subscriber, const WireMessage *message)
{
    Subscribers *subscribers = subscriber->subscribers;
    if (message->type != WIRE_HELLO) {
        refuse(subscriber, REFUSED_MALFORMED);
    } else if (subscribers->tls && !channel_is_secure(subscriber->channel)) {
        refuse(subscriber, REFUSED_SECRET_NEEDED);
    } else if (message->version != WIRE_VERSION) {
        refuse(subscriber, REFUSED_VERSION);
    } else if (subscribers->status.games >= subscribers->limit) {
        refuse(subscriber, REFUSED_FULL);
    } else {
        ring_leave(&subscribers->handshaking, subscriber, IN_RELAY);
        subscribers->handshaking_count--;
        ring_join(&subscribers->admitted, subscriber, IN_RELAY);
        subscribers->status.games++;
        subscriber->is_admitted = true;
        channel_send(subscriber->channel, &(WireMessage){WIRE_HELLO, .version = WIRE_VERSION});
        notify(subscriber, 1u << WIRE_STATUS);
    }
}

static void watch(Subscriber *subscriber, const BoardName *name)
{
    Boards *boards = subscriber->subscribers->boards;
    stop_watching(subscriber);
    if (name->text[0]) {
        subscriber->board = boards_find(boards, name);
        if (!subscriber->board)
            subscriber->board = boards_add(boards, name);
        ring_join(&subscriber->board->watchers, subscriber, IN_BOARD);
    }
    notify(subscriber, 1u << WIRE_WATCH | 1u << WIRE_STATUS);
}

static void on_message(void *user, const WireMessage *message)
{
    Subscriber *subscriber = user;
    subscriber->silent_heartbeats = 0;
    if (!subscriber->is_admitted) {
        handle_hello(subscriber, message);
    } else if (message->type == WIRE_WATCH) {
        watch(subscriber, &message->board);
    } else if (message->type == WIRE_LIST) {
        subscriber->list_after = message->board;
        notify(subscriber, 1u << WIRE_BOARDS);
    } else if (message->type != WIRE_PING) {
        refuse(subscriber, REFUSED_MALFORMED);
    }
}

static void on_writable(void *user)
{
    notify(user, 0);
}

static void on_ended(void *user, ChannelEnd end)
{
    if (end == CHANNEL_MALFORMED)
        refuse(user, REFUSED_MALFORMED);
    else if (end == CHANNEL_UNEXPECTED_TLS)
        refuse(user, REFUSED_SECRET_UNUSED);
    else if (end == CHANNEL_WRONG_SECRET)
        log_and_disconnect(user, "it does not hold the secret");
    else
        disconnect(user);
}

/* Each game has its own timer, so that the heartbeats of thousands do not fall together. */
static void on_heartbeat(uv_timer_t *heartbeat)
{
    Subscriber *subscriber = heartbeat->data;
    if (++subscriber->silent_heartbeats >=
        (subscriber->is_admitted ? SILENCE_SECONDS : HANDSHAKE_SECONDS))
        refuse(subscriber, REFUSED_TIMEOUT);
    else if (subscriber->is_admitted)
        notify(subscriber, 1u << WIRE_STATUS);
}

void subscribers_accept(Subscribers *subscribers, uv_stream_t *listener)
{
    static const ChannelEvents events = {on_message, on_writable, on_ended};
    /* The oldest handshake makes way, so that idle connections cannot lock games out. */
    if (subscribers->status.games + subscribers->handshaking_count >=
        subscribers->limit + HANDSHAKING_MIN)
        refuse(subscribers->handshaking, REFUSED_FULL);
    Subscriber *subscriber = allocate_zeroed(sizeof *subscriber);
    subscriber->subscribers = subscribers;
    subscriber->channel = channel_accept(listener, subscribers->tls, &events, subscriber);
    if (!subscriber->channel) {
        free(subscriber);
        return;
    }
    ring_join(&subscribers->handshaking, subscriber, IN_RELAY);
    subscribers->handshaking_count++;
    uv_timer_init(listener->loop, &subscriber->heartbeat);
    subscriber->heartbeat.data = subscriber;
    uv_timer_start(&subscriber->heartbeat, on_heartbeat, WIRE_HEARTBEAT_MS, WIRE_HEARTBEAT_MS);
}

void subscribers_offer(Subscribers *subscribers, const Board *board, const WireSample *sample)
{
    for (Subscriber *subscriber = board->watchers; subscriber;
         subscriber = ring_next(board->watchers, subscriber, IN_BOARD)) {
        subscriber->newest = *sample;
        subscriber->pending |= 1u << WIRE_SAMPLE;
        send_pending(subscriber);
        if (!subscriber->rings[IN_UNFLUSHED].next)
            ring_join(&subscribers->unflushed, subscriber, IN_UNFLUSHED);
    }
}

void subscribers_flush(Subscribers *subscribers)
{
    while (subscribers->unflushed) {
        channel_flush(subscribers->unflushed->channel);
        ring_leave(&subscribers->unflushed, subscribers->unflushed, IN_UNFLUSHED);
    }
}

void subscribers_send_status(Subscribers *subscribers)
{
    for (Subscriber *subscriber = subscribers->admitted; subscriber;
         subscriber = ring_next(subscribers->admitted, subscriber, IN_RELAY))
        notify(subscriber, 1u << WIRE_STATUS);
}

void subscribers_close(Subscribers *subscribers)
{
    while (subscribers->admitted)
        disconnect(subscribers->admitted);
    while (subscribers->handshaking)
        disconnect(subscribers->handshaking);
}
