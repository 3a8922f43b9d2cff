#include "tests/support/flashing.h"

#include <math.h>
#include <stdlib.h>

#include "tests/support/test.h"

#define LEAST_LUMINANCE_STEP 0.1f /* Of white */
#define BRIGHTEST_DARK_SIDE 0.8f
#define SATURATED_RED_SHARE 0.8f
#define LEAST_RED_STEP (20.0f / 320)

static struct {
    float luminance, red;
} levels[UINT16_MAX + 1];

static float linear(Color color, int shift)
{
    return powf((float)(color >> shift & 0xFF) / 255, 2.2f);
}

FlashMeter flash_meter_new(int pixels)
{
    for (int i = 0; i <= UINT16_MAX && levels[UINT16_MAX].luminance == 0; i++) {
        Color color = color_from_rgb565((Rgb565)i);
        float red = linear(color, 16), green = linear(color, 8), blue = linear(color, 0);
        levels[i].luminance = 0.2126f * red + 0.7152f * green + 0.0722f * blue;
        levels[i].red = red >= SATURATED_RED_SHARE * (red + green + blue) ? red - green - blue : 0;
    }
    FlashMeter meter = {pixels, .tracks = calloc(2 * (size_t)pixels, sizeof(FlashTrack))};
    assert_non_null(meter.tracks);
    return meter;
}

/* Returns the direction of a transition that it makes now, or 0. */
static int follow(FlashTrack *track, float level, float least_step, float brightest_dark_side)
{
    float change = level - track->turn;
    int direction = change > 0 ? 1 : -1;
    if (direction == track->direction) {
        track->turn = level;
    } else if (fabsf(change) >= least_step && fminf(level, track->turn) < brightest_dark_side) {
        *track = (FlashTrack){level, direction};
        return direction;
    }
    return 0;
}

/* The largest count that more than the permitted number of frames reach. */
static int too_often(const int counts[FLASHING_FRAMES_A_SECOND])
{
    int largest = 0;
    for (int i = 0; i < FLASHING_FRAMES_A_SECOND; i++) {
        int reached = 0;
        for (int other = 0; other < FLASHING_FRAMES_A_SECOND; other++)
            reached += counts[other] >= counts[i];
        if (reached > FLASHING_MOST_A_SECOND && counts[i] > largest)
            largest = counts[i];
    }
    return largest;
}

void flash_meter_add(FlashMeter *meter, const Rgb565 *frame)
{
    int down = 0, up = 0;
    for (int i = 0; i < meter->pixels; i++) {
        FlashTrack *tracks = &meter->tracks[2 * i];
        float luminance = levels[frame[i]].luminance, red = levels[frame[i]].red;
        if (meter->frames == 0) {
            tracks[0].turn = luminance;
            tracks[1].turn = red;
        }
        int by_light = follow(&tracks[0], luminance, LEAST_LUMINANCE_STEP, BRIGHTEST_DARK_SIDE);
        int by_red = follow(&tracks[1], red, LEAST_RED_STEP, INFINITY);
        down += by_light < 0 || by_red < 0;
        up += by_light > 0 || by_red > 0;
    }
    meter->counts[0][meter->frames % FLASHING_FRAMES_A_SECOND] = down;
    meter->counts[1][meter->frames++ % FLASHING_FRAMES_A_SECOND] = up;
    float flashing = fminf((float)too_often(meter->counts[0]), (float)too_often(meter->counts[1]));
    meter->worst_share = fmaxf(meter->worst_share, flashing / (float)meter->pixels);
}

void flash_meter_free(FlashMeter *meter)
{
    free(meter->tracks);
}
