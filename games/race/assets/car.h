/* The player's car. car.c is baked from assets/car.obj: see docs/cars.md. */
#pragma once

#include "scene/mesh.h"

extern const Mesh car_mesh;
