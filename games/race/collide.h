/* Keeps the player's car out of everything solid. */
#pragma once

#include "race/traffic.h"

/* In order of harm. */
typedef enum { HIT_NONE, HIT_SCRAPE, HIT_BUMP, HIT_CRASH } Hit;

/* For a car that has just moved from `before`. It moves less than its own length in a tick, so
 * testing where it is now misses nothing. Returns the worst that happened. */
Hit collide(Car *car, Place before, Traffic *traffic, const Course *course,
            const Handling *handling);
