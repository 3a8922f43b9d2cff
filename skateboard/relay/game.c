/* Nothing queues for a game. While its connection is congested, the relay only notes what it owes:
 * at most one frame of each type, written from the facts of the moment when there is room again. */
#include "relay/game.h"

#include "link/channel.h"
#include "link/loop.h"

/* A game is on up to three lists, each a ring whose head is its oldest member. */
typedef enum { IN_RELAY, IN_BOARD, IN_UNFLUSHED, RING_COUNT } Ring;

struct Game {
    uv_timer_t heart;
    Games *games;
    Channel *channel;
    struct {
        Game *previous, *next;
    } rings[RING_COUNT];
    bool is_admitted;
    int silent_beats;
    Board *board;
    unsigned owed; /* A bit for each WireType */
    WireSample newest;
    BoardName list_after;
};

static void ring_join(Game **head, Game *game, Ring ring)
{
    if (!*head)
        *head = game->rings[ring].previous = game;
    Game *last = (*head)->rings[ring].previous;
    game->rings[ring].previous = last;
    game->rings[ring].next = *head;
    last->rings[ring].next = (*head)->rings[ring].previous = game;
}

static Game *ring_next(const Game *head, const Game *game, Ring ring)
{
    return game->rings[ring].next == head ? NULL : game->rings[ring].next;
}

static void ring_leave(Game **head, Game *game, Ring ring)
{
    Game *previous = game->rings[ring].previous, *next = game->rings[ring].next;
    previous->rings[ring].next = next;
    next->rings[ring].previous = previous;
    if (*head == game)
        *head = next == game ? NULL : next;
    game->rings[ring].next = NULL;
}

static void compose(const Game *game, WireMessage *message)
{
    const Board *board = game->board;
    if (message->type == WIRE_SAMPLE) {
        message->sample = game->newest;
    } else if (message->type == WIRE_WATCH) {
        message->board = board ? board->name : (BoardName){0};
    } else if (message->type == WIRE_BOARDS) {
        boards_list(game->games->boards, &game->list_after, clock_ms(), &message->page);
    } else {
        message->status = game->games->status;
        message->status.time_ms = (uint32_t)clock_ms();
        message->status.board_dropped = board ? board->dropped : 0;
    }
}

static void pay(Game *game)
{
    if (channel_is_congested(game->channel))
        return;
    for (WireType type = WIRE_WATCH; game->owed; type++) {
        if (game->owed & 1u << type) {
            WireMessage message;
            message.type = type;
            compose(game, &message);
            channel_send(game->channel, &message);
            game->owed &= ~(1u << type);
        }
    }
}

static void tell(Game *game, unsigned types)
{
    game->owed |= types;
    pay(game);
    channel_flush(game->channel);
}

static void stop_watching(Game *game)
{
    if (game->board) {
        ring_leave(&game->board->watchers, game, IN_BOARD);
        boards_release(game->games->boards, game->board, clock_ms());
    }
    game->board = NULL;
    game->owed &= ~(1u << WIRE_SAMPLE);
}

static void dismiss(Game *game)
{
    Games *games = game->games;
    stop_watching(game);
    if (game->is_admitted) {
        ring_leave(&games->admitted, game, IN_RELAY);
        games->status.games--;
    } else {
        ring_leave(&games->strangers, game, IN_RELAY);
        games->stranger_count--;
    }
    channel_close(game->channel);
    close_and_free(game);
}

static void turn_away(Game *game, const char *reason)
{
    char peer[INET6_ADDRSTRLEN];
    channel_describe_peer(game->channel, peer, sizeof peer);
    log_line(&game->games->refusals, "refused %s: %s", peer, reason);
    dismiss(game);
}

static void refuse(Game *game, Refusal refusal)
{
    channel_send(game->channel, &(WireMessage){WIRE_REFUSED, .refusal = (uint8_t)refusal});
    turn_away(game, wire_refusal_text(refusal));
}

static void greet(Game *game, const WireMessage *message)
{
    Games *games = game->games;
    if (message->type != WIRE_HELLO) {
        refuse(game, REFUSED_MALFORMED);
    } else if (games->tls && !channel_is_secure(game->channel)) {
        refuse(game, REFUSED_SECRET_NEEDED);
    } else if (message->version != WIRE_VERSION) {
        refuse(game, REFUSED_VERSION);
    } else if (games->status.games >= games->limit) {
        refuse(game, REFUSED_FULL);
    } else {
        ring_leave(&games->strangers, game, IN_RELAY);
        games->stranger_count--;
        ring_join(&games->admitted, game, IN_RELAY);
        games->status.games++;
        game->is_admitted = true;
        channel_send(game->channel, &(WireMessage){WIRE_HELLO, .version = WIRE_VERSION});
        tell(game, 1u << WIRE_STATUS);
    }
}

static void watch(Game *game, const BoardName *name)
{
    Boards *boards = game->games->boards;
    stop_watching(game);
    if (name->text[0]) {
        game->board = boards_find(boards, name);
        if (!game->board)
            game->board = boards_add(boards, name);
        ring_join(&game->board->watchers, game, IN_BOARD);
    }
    tell(game, 1u << WIRE_WATCH | 1u << WIRE_STATUS);
}

static void on_message(void *user, const WireMessage *message)
{
    Game *game = user;
    game->silent_beats = 0;
    if (!game->is_admitted) {
        greet(game, message);
    } else if (message->type == WIRE_WATCH) {
        watch(game, &message->board);
    } else if (message->type == WIRE_LIST) {
        game->list_after = message->board;
        tell(game, 1u << WIRE_BOARDS);
    } else if (message->type != WIRE_PING) {
        refuse(game, REFUSED_MALFORMED);
    }
}

static void on_writable(void *user)
{
    tell(user, 0);
}

static void on_ended(void *user, ChannelEnd end)
{
    if (end == CHANNEL_MALFORMED)
        refuse(user, REFUSED_MALFORMED);
    else if (end == CHANNEL_UNEXPECTED_TLS)
        refuse(user, REFUSED_SECRET_UNUSED);
    else if (end == CHANNEL_WRONG_SECRET)
        turn_away(user, "it does not hold the secret");
    else
        dismiss(user);
}

/* Each game has its own timer, so that the heartbeats of thousands do not fall together. */
static void beat(uv_timer_t *heart)
{
    Game *game = heart->data;
    if (++game->silent_beats >= (game->is_admitted ? SILENCE_SECONDS : HANDSHAKE_SECONDS))
        refuse(game, REFUSED_TIMEOUT);
    else if (game->is_admitted)
        tell(game, 1u << WIRE_STATUS);
}

void games_accept(Games *games, uv_stream_t *listener)
{
    static const ChannelEvents events = {on_message, on_writable, on_ended};
    /* The oldest stranger makes way, so that idle connections cannot lock games out. */
    if (games->status.games + games->stranger_count >= games->limit + STRANGERS_MIN)
        refuse(games->strangers, REFUSED_FULL);
    Game *game = allocate_zeroed(sizeof *game);
    game->games = games;
    game->channel = channel_accept(listener, games->tls, &events, game);
    if (!game->channel) {
        free(game);
        return;
    }
    ring_join(&games->strangers, game, IN_RELAY);
    games->stranger_count++;
    uv_timer_init(listener->loop, &game->heart);
    game->heart.data = game;
    uv_timer_start(&game->heart, beat, WIRE_HEARTBEAT_MS, WIRE_HEARTBEAT_MS);
}

void games_offer(Games *games, const Board *board, const WireSample *sample)
{
    for (Game *game = board->watchers; game; game = ring_next(board->watchers, game, IN_BOARD)) {
        game->newest = *sample;
        game->owed |= 1u << WIRE_SAMPLE;
        pay(game);
        if (!game->rings[IN_UNFLUSHED].next)
            ring_join(&games->unflushed, game, IN_UNFLUSHED);
    }
}

void games_flush(Games *games)
{
    while (games->unflushed) {
        channel_flush(games->unflushed->channel);
        ring_leave(&games->unflushed, games->unflushed, IN_UNFLUSHED);
    }
}

void games_announce(Games *games)
{
    for (Game *game = games->admitted; game; game = ring_next(games->admitted, game, IN_RELAY))
        tell(game, 1u << WIRE_STATUS);
}

void games_close(Games *games)
{
    while (games->admitted)
        dismiss(games->admitted);
    while (games->strangers)
        dismiss(games->strangers);
}
