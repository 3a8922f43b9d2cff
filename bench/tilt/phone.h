/* A party's server, and a phone in Chromium that keeps tilting to each side as phone-1. */
#pragma once

#include "link/client.h"
#include "tests/chain/server.h"

typedef struct {
    Server server;
    Process browser;
} TiltingPhone;

/* `phone` starts as all zeroes. Returns a game's link to it. With `floods`, other clients keep the
 * server as busy as it lets them. */
LinkClient *tilting_phone_start(TiltingPhone *phone, const char *programs, bool floods);

/* On the wall's clock, which is the one that the page shares */
double wall_now_ms(void);

/* When the page had the first event of its latest tilt, rounded down; 0 before any. */
double tilting_phone_moved_ms(TiltingPhone *phone);

void tilting_phone_stop(TiltingPhone *phone);
