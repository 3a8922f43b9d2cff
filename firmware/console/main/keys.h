/* The two buttons, sampled every millisecond by a timer. */
#pragma once

#include <stdint.h>

void keys_start(void);

/* APP_KEY_LEFT and APP_KEY_RIGHT: held now, or pressed since the last call. */
uint8_t keys_take(void);
