/* Where the camera stands behind the car, and its lens. */
#pragma once

#include "race/draw/road_projection.h"
#include "race/race.h"

/* Sets the scene's lens and the road's camera, to suit the picture's shape and the car's speed as a
 * share of its top speed. Returns the row of the horizon, before any shaking. */
float camera_follow(RoadProjection *road, const Car *car, const Pose *pose, float speed_share);
