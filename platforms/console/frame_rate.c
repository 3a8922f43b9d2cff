#include "platforms/console/frame_rate.h"

#include "race/assets/car.h"

enum { SEED = 1, RUN_UP_TICKS = 10 * TICKS_PER_SECOND, IN_TIME_US = 16700 };

FrameRate frame_rate_measure(Console *console, Game game, uint32_t (*now_us)(void))
{
    const Controls hands_off = {0};
    arcade_init(&console->arcade, &(ArcadeSetup){.car = &car_mesh, .unattended = true});
    arcade_play(&console->arcade, &(Run){.game = game,
                                         .seed = SEED,
                                         .autopilot = true,
                                         .difficulty = DIFFICULTY_NORMAL,
                                         .landscape = LAND_COUNT});
    for (int i = 0; i < RUN_UP_TICKS; i++)
        arcade_tick(&console->arcade, &hands_off);
    console_frame(console, &hands_off); /* Every pixel of it is new, so it is not timed. */
    panel_finish(&console->panel);

    FrameRate rate = {0};
    uint32_t start_us = now_us();
    while (rate.frames < FRAME_RATE_FRAMES) {
        console_frame(console, &hands_off);
        if (++rate.frames == FRAME_RATE_FRAMES)
            panel_finish(&console->panel);
        uint32_t frame_us = now_us() - start_us - rate.total_us;
        rate.total_us += frame_us;
        rate.in_time += frame_us <= IN_TIME_US;
        rate.longest_us = frame_us > rate.longest_us ? frame_us : rate.longest_us;
    }
    return rate;
}

static void add_tenths(ShortString *string, uint64_t tenths, const char *then)
{
    short_string_add_number(string, (uint32_t)(tenths / 10), 1);
    short_string_add(string, ".");
    short_string_add_number(string, (uint32_t)(tenths % 10), 1);
    short_string_add(string, then);
}

/* Each figure is rounded to its worse side. */
ShortString frame_rate_describe(FrameRate rate)
{
    ShortString string = {0};
    add_tenths(&string, rate.frames * UINT64_C(10000000) / rate.total_us, " fps, ");
    add_tenths(&string, rate.in_time * 1000 / rate.frames, "% in 16.7 ms, worst ");
    add_tenths(&string, (rate.longest_us + 99) / 100, " ms");
    return string;
}
