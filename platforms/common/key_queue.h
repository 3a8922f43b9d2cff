/* Keys and buttons, read once a tick with no press lost, however short. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { KEY_QUEUE_SIZE = 64, KEY_QUEUE_MAX_HELD = 32 };

typedef struct {
    uint32_t code;   /* Tells it from every other key and button */
    uint32_t device; /* A release needs neither this nor the keys. */
    uint16_t keys;   /* The APP_KEY_ bits that it stands for */
    bool down;
    char typed; /* If not 0, a letter in place of the rest */
} KeyChange;

/* Start from {0}. */
typedef struct {
    KeyChange queue[KEY_QUEUE_SIZE], held[KEY_QUEUE_MAX_HELD];
    int queued, held_count;
} KeyQueue;

void key_queue_push(KeyQueue *queue, KeyChange change);

/* Call once a tick. Presses that came within one tick are handed out one a tick, in their order.
 * Returns the letter that was typed, or 0. */
char key_queue_advance(KeyQueue *queue);

uint16_t key_queue_held(const KeyQueue *queue, uint32_t device);
