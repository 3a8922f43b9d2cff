/* A car built as modellers build them: a smooth shell of thousands of faces, with glass, a stripe
 * and lamps, spoked wheels and a wing that pass into it, and seats that nobody sees. */
#pragma once

#include "base/vector.h"

typedef struct {
    uint32_t seed;    /* Chooses its proportions */
    Transform place;  /* From y up and its nose along +z */
    bool named_parts; /* Its wheels' names say which are in front */
    bool tail_lamps;
    bool symmetric; /* Its cabin is in the middle, and it has no wing */
} DetailedCar;

#define AS_IT_IS ((Transform){.x = {1, 0, 0}, .y = {0, 1, 0}, .z = {0, 0, 1}})

enum { CAR_PAINT = 0x2060E0, CAR_HEAD_LAMP = 0xFFFF00, CAR_TAIL_LAMP = 0xFF0000 };

/* Writes detailed.obj and detailed.mtl. */
void write_detailed_car(DetailedCar car);
