#include "relay/boards.h"

#include <string.h>

#include "link/loop.h"

/* The index of the first board whose name comes after this one. */
static size_t place_after(const Boards *boards, const BoardName *name)
{
    size_t low = 0, high = boards->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (strcmp(boards->sorted[middle]->name.text, name->text) <= 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Board *boards_find(const Boards *boards, const BoardName *name)
{
    size_t place = place_after(boards, name);
    Board *board = place > 0 ? boards->sorted[place - 1] : NULL;
    return board && strcmp(board->name.text, name->text) == 0 ? board : NULL;
}

Board *boards_add(Boards *boards, const BoardName *name)
{
    if (boards->count == boards->capacity) {
        boards->capacity = 2 * boards->capacity + 16;
        boards->sorted = must_have(realloc(boards->sorted, boards->capacity * sizeof(Board *)));
    }
    size_t place = place_after(boards, name);
    Board **slot = boards->sorted + place;
    memmove(slot + 1, slot, (boards->count++ - place) * sizeof(Board *));
    *slot = allocate_zeroed(sizeof(Board));
    (*slot)->name = *name;
    return *slot;
}

static bool is_needed(const Board *board, uint64_t now_ms)
{
    return board->watchers || now_ms < board->listed_until_ms;
}

void boards_release(Boards *boards, Board *board, uint64_t now_ms)
{
    if (is_needed(board, now_ms))
        return;
    size_t after = place_after(boards, &board->name);
    Board **slot = boards->sorted + after;
    memmove(slot - 1, slot, (boards->count-- - after) * sizeof(Board *));
    free(board);
}

void boards_sweep(Boards *boards, uint64_t now_ms)
{
    size_t kept = 0;
    for (size_t i = 0; i < boards->count; i++) {
        Board *board = boards->sorted[i];
        if (is_needed(board, now_ms))
            boards->sorted[kept++] = board;
        else
            free(board);
    }
    boards->count = kept;
}

void boards_list(const Boards *boards, const BoardName *after, uint64_t now_ms, WirePage *page)
{
    page->count = 0;
    page->more = false;
    for (size_t i = place_after(boards, after); i < boards->count && !page->more; i++) {
        if (now_ms >= boards->sorted[i]->listed_until_ms)
            continue;
        if (page->count < WIRE_PAGE_MAX)
            page->names[page->count++] = boards->sorted[i]->name;
        else
            page->more = true;
    }
}

void boards_free(Boards *boards)
{
    for (size_t i = 0; i < boards->count; i++)
        free(boards->sorted[i]);
    free(boards->sorted);
}
