/* A resistive touch screen behind an XPT2046, as the two buttons. */
#pragma once

#include <stdint.h>

enum { TOUCH_EXCHANGE_BYTES = 9 };

/* To be sent in one transfer, in SPI mode 0 at up to 2 MHz. */
extern const uint8_t touch_request[TOUCH_EXCHANGE_BYTES];

/* APP_KEY_LEFT or APP_KEY_RIGHT for a touch on that side, from what came back during the request.
 * The middle is both, since that is where such a screen feels two thumbs. */
uint8_t touch_keys(const uint8_t answer[TOUCH_EXCHANGE_BYTES]);
