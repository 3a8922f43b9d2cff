#include "race/ghost.h"

#include "base/maths.h"

/* Past the last sample the car carries on as it was going. */
static GhostPlace sample(const Ghost *ghost, int index)
{
    int last = ghost->sample_count - 1, at = clamp_int(index, 0, last);
    int neighbour = clamp_int(index < 0 ? 1 : last - 1, 0, last);
    int step = ghost->samples[at].along - ghost->samples[neighbour].along;
    int along = ghost->samples[at].along + step * (index < 0 ? -index : index - at);
    return (GhostPlace){(float)along / 8, (float)ghost->samples[at].side_cm / 100};
}

/* A Catmull-Rom curve between b and c. */
static float curve(float a, float b, float c, float d, float t)
{
    return b +
           t / 2 * (c - a + t * (2 * (a - b) + 3 * (c - b) + c - d + t * (3 * (b - c) + d - a)));
}

GhostPlace ghost_place(const Ghost *ghost, float ticks)
{
    float place = ticks / GHOST_TICKS_PER_SAMPLE;
    int index = floor_to_int(place);
    float t = place - (float)index;
    GhostPlace a = sample(ghost, index - 1), b = sample(ghost, index);
    GhostPlace c = sample(ghost, index + 1), d = sample(ghost, index + 2);
    return (GhostPlace){curve(a.along_m, b.along_m, c.along_m, d.along_m, t),
                        curve(a.side_m, b.side_m, c.side_m, d.side_m, t)};
}

float ghost_ticks_at(const Ghost *ghost, float along_m)
{
    int before = 0, after = ghost->sample_count;
    while (after - before > 1) {
        int middle = (before + after) / 2;
        if (sample(ghost, middle).along_m <= along_m)
            before = middle;
        else
            after = middle;
    }
    float from_m = sample(ghost, before).along_m, to_m = sample(ghost, after).along_m;
    float share = clamp_float((along_m - from_m) / max_float(to_m - from_m, 0.01f), 0, 1);
    return ((float)before + share) * GHOST_TICKS_PER_SAMPLE;
}
