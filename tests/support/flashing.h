/* Flashing as ITU-R BT.1702 counts it, for a screen whose white is 200 cd/m². A transition is a
 * change of 20 cd/m² with its darker side under 160, or one to or from a saturated red. A picture
 * is harmful if, within a second, over a quarter of it goes up together more than three times, and
 * down as often. This meter errs on the strict side: it need not be the same quarter each time. */
#pragma once

#include "gfx/color.h"

enum { FLASHING_FRAMES_A_SECOND = 60, FLASHING_MOST_A_SECOND = 3 };

typedef struct {
    float turn;    /* The level at which it last turned, or has since gone on to */
    int direction; /* Of its last transition; 0 before the first */
} FlashTrack;

typedef struct {
    int pixels, frames;
    FlashTrack *tracks; /* Two for each pixel: its luminance and its red */
    int counts[2]
              [FLASHING_FRAMES_A_SECOND]; /* Of pixels that went down, and up, in recent frames */
    float worst_share;                    /* The most of the picture that has flashed too often */
} FlashMeter;

FlashMeter flash_meter_new(int pixels);
void flash_meter_add(FlashMeter *meter, const Rgb565 *frame);
void flash_meter_free(FlashMeter *meter);
