/* What becomes of a rider after a crash. Thrown over an obstacle, it bounces to rest. Over an edge,
 * a parachute catches the wind. */
#pragma once

#include "slope/rider.h"

void wreck_throw(Rider *rider);

/* One tick, that many after the crash, at which the rider was `wreck`. True if it bounces. */
bool wreck_tumble(Rider *rider, const Rider *wreck, Descent *descent, uint32_t ticks);
