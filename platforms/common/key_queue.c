#include "platforms/common/key_queue.h"

#include <string.h>

static int find_held(const KeyQueue *queue, uint32_t code)
{
    int at = 0;
    while (at < queue->held_count && queue->held[at].code != code)
        at++;
    return at;
}

static void take_first(KeyQueue *queue)
{
    KeyChange change = queue->queue[0];
    memmove(queue->queue, queue->queue + 1, (size_t)--queue->queued * sizeof *queue->queue);
    if (change.typed)
        return;
    int at = find_held(queue, change.code);
    if (at < queue->held_count)
        queue->held[at] = queue->held[--queue->held_count];
    if (change.down && queue->held_count < KEY_QUEUE_MAX_HELD)
        queue->held[queue->held_count++] = change;
}

/* A full queue gives up its oldest change, but applies it, so that no key sticks. */
void key_queue_push(KeyQueue *queue, KeyChange change)
{
    if (queue->queued == KEY_QUEUE_SIZE)
        take_first(queue);
    queue->queue[queue->queued++] = change;
}

char key_queue_advance(KeyQueue *queue)
{
    /* A tick takes one press at most, and never two changes to the same key. */
    uint16_t released = 0;
    while (queue->queued > 0) {
        KeyChange change = queue->queue[0];
        if (change.down && (change.keys & released))
            break;
        int at = find_held(queue, change.code);
        released |= at < queue->held_count ? queue->held[at].keys : 0;
        take_first(queue);
        if (change.down)
            return change.typed;
    }
    return 0;
}

uint16_t key_queue_held(const KeyQueue *queue, uint32_t device)
{
    uint16_t keys = 0;
    for (int i = 0; i < queue->held_count; i++) {
        if (queue->held[i].device == device)
            keys |= queue->held[i].keys;
    }
    return keys;
}
