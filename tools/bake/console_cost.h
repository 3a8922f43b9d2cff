/* What drawing a car asks of the console. Its triangles alone do not tell. */
#pragma once

#include "scene/mesh.h"

enum {
    CAR_LIST_BYTES = 17000,     /* A car's share of the console's draw list */
    CAR_PAINTED_PIXELS = 30000, /* And of its time, counting each layer */
};

/* The most from any side, at the largest that the panel shows a car. */
typedef struct {
    size_t list_bytes; /* With what is borrowed while it is drawn */
    size_t painted_pixels;
} ConsoleCost;

ConsoleCost console_cost(const Mesh *car);

/* Whether the car is within its shares, and the budget of triangles. */
bool console_takes(const Mesh *car);
