#include "camber/console.h"

void app_main(void)
{
    const ConsoleBoard board = {
        .panel_pins =
            {.sck = 12, .mosi = 11, .miso = 13, .cs = 10, .dc = 9, .reset = 8, .backlight = 39},
        .panel = {.controller = PANEL_ILI9341},
        .buttons = {.fitted = true, .left = 17, .right = 16},
        .sensor = {.fitted = true, .sda = 4, .scl = 5},
        .speaker = {SPEAKER_I2S, .data = 15, .bit_clock = 6, .word_clock = 7},
    };
    console_run(&camber_app, &board);
}
