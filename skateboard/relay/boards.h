/* The boards that publish or that a game waits for, in order of name. */
#pragma once

#include "link/wire.h"
#include "relay/backlog.h"

enum {
    BOARDS_LISTED_MAX = 8192, /* Past this, only a board that a game names gets a place. */
    BOARD_LISTED_MS = 3000,   /* How long a board stays on the list after a valid message */
};

typedef struct Subscriber Subscriber;

typedef struct {
    BoardName name;
    uint64_t listed_until_ms;
    uint32_t dropped;
    Backlog backlog;
    Subscriber *watchers;
} Board;

/* Starts as all zeroes. A board stays where it is in memory until it is forgotten. */
typedef struct {
    Board **sorted;
    size_t count, capacity;
} Boards;

/* NULL if there is none. */
Board *boards_find(const Boards *boards, const BoardName *name);

/* The name must be new. */
Board *boards_add(Boards *boards, const BoardName *name);

/* These forget one board, or each, if it is neither listed nor watched. */
void boards_release(Boards *boards, Board *board, uint64_t now_ms);
void boards_sweep(Boards *boards, uint64_t now_ms);

void boards_list(const Boards *boards, const BoardName *after, uint64_t now_ms, WirePage *page);

void boards_free(Boards *boards);
