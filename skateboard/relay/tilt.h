/* The tilt message, as boards publish it. */
#pragma once

#include "link/wire.h"

enum { TILT_PAYLOAD_MAX = 4096, TILT_TOPIC_COUNT = 2 };

/* What to subscribe to. */
extern char *const tilt_topics[TILT_TOPIC_COUNT];

/* False if it is no tilt topic, or the name breaks the rule. */
bool tilt_board_of(const char *topic, BoardName *name);

/* Returns NULL, or what is wrong. The time is the board's own, and 0 if it gives none. */
const char *tilt_parse(const char *payload, size_t length, WireSample *sample);
