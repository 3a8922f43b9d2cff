#include "tilt/steer.h"

#include "base/maths.h"

float tilt_steer(TiltFeel feel, float degrees)
{
    float range = max_float(feel.range_deg, 1);
    float dead_zone = clamp_float(feel.dead_zone_deg, 0, range / 2);
    float lock = clamp_float((abs_float(degrees) - dead_zone) / (range - dead_zone), 0, 1);
    return lock > 0 && (degrees < 0) != feel.inverted ? -lock : lock;
}
