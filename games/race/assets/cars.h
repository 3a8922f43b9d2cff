/* The other stock cars, baked from assets/cars into cars/: see docs/cars.md. */
#pragma once

#include "scene/mesh.h"

extern const Mesh wasp_mesh, bison_mesh, kite_mesh, arrow_mesh;
extern const Mesh saloon_mesh, hatchback_mesh, pickup_mesh, van_mesh;
