/* Each game reports its own rows, from BALANCE_SEEDS seeds that it makes from the one given. */
#pragma once

#include <stdint.h>

enum { BALANCE_SEEDS = 100 };

void balance_race(uint32_t seed);
void balance_slope(uint32_t seed);
