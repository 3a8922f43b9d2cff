#include "base/maths.h"

static float sine_of_turns(float turns)
{
    float t = turns - (float)round_to_int(turns);
    if (abs_float(t) > 0.25f)
        t = (t > 0 ? 0.5f : -0.5f) - t;
    float x = t * TURN;
    float xx = x * x;
    float tail = 1.0f / 5040 - xx * (1.0f / 362880 - xx * (1 / 39916800.0f));
    return x * (1 - xx * (1.0f / 6 - xx * (1.0f / 120 - xx * tail)));
}

float camber_sin(float radians)
{
    return sine_of_turns(radians * (1 / TURN));
}

float camber_cos(float radians)
{
    return sine_of_turns(radians * (1 / TURN) + 0.25f);
}

float camber_atan2(float y, float x)
{
    float longer = max_float(abs_float(x), abs_float(y));
    if (longer == 0)
        return 0;
    float t = min_float(abs_float(x), abs_float(y)) / longer;
    float tt = t * t;
    /* Abramowitz and Stegun, 4.4.47. */
    float tail = 0.1801410f + tt * (-0.0851330f + tt * 0.0208351f);
    float angle = t * (0.9998660f + tt * (-0.3302995f + tt * tail));
    if (abs_float(y) > abs_float(x))
        angle = TURN / 4 - angle;
    if (x < 0)
        angle = TURN / 2 - angle;
    return y < 0 ? -angle : angle;
}

float camber_decay(float x)
{
    /* The series for a sixteenth of x, squared four times. */
    float s = min_float(x, 16) * (1.0f / 16);
    float e = 1 - s * (1 - s * (0.5f - s * (1.0f / 6 - s * (1.0f / 24))));
    e *= e;
    e *= e;
    e *= e;
    return e * e;
}
