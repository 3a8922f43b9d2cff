/* What a phone can ask for. Every path starts with a code, and without one there is nothing:
 *
 *     GET  /CODE/, /CODE/FILE   the page and its files
 *     POST /CODE/join           trades an invitation for the phone's own code and board
 *     POST /CODE/tilt           a tilt message, which is published as that board's
 */
#pragma once

#include "link/broker.h"
#include "phone/https.h"
#include "relay/rate_limit.h"

/* The owner sets the first two and zeroes the rest. */
typedef struct {
    Phones phones;
    Broker *broker;

    RateLimit requests[PHONES_MAX];
    char reply[128];
} Site;

/* For HttpsConfig, with a Site as its user. */
HttpsReply site_answer(void *user, const HttpsRequest *request);
