/* The arcade, on the board that `idf.py menuconfig` or a file of boards/ describes. */
#include "sdkconfig.h"

#include "arcade/arcade_app.h"
#include "arcade/options.h"
#include "camber/console.h"

extern const ArcadeOptions own_files; /* Written by own_files.cmake */

void app_main(void)
{
    const ConsoleBoard board = {
        .panel_pins = {CONFIG_CAMBER_PIN_SCK, CONFIG_CAMBER_PIN_MOSI, CONFIG_CAMBER_PIN_MISO,
                       CONFIG_CAMBER_PIN_CS, CONFIG_CAMBER_PIN_DC, CONFIG_CAMBER_PIN_RESET,
                       CONFIG_CAMBER_PIN_BACKLIGHT, CONFIG_CAMBER_SPI_MHZ},
        .panel = {.controller = CONFIG_CAMBER_CONTROLLER_NUMBER,
                  .area = {CONFIG_CAMBER_WIDTH, CONFIG_CAMBER_HEIGHT, CONFIG_CAMBER_LEFT,
                           CONFIG_CAMBER_TOP},
                  .upside_down = CONFIG_CAMBER_IS_UPSIDE_DOWN,
                  .mirrored = CONFIG_CAMBER_IS_MIRRORED,
                  .rgb_order = CONFIG_CAMBER_IS_RGB_ORDER,
                  .inverted = CONFIG_CAMBER_IS_INVERTED},
        .buttons = {CONFIG_CAMBER_PIN_LEFT >= 0 && CONFIG_CAMBER_PIN_RIGHT >= 0,
                    CONFIG_CAMBER_PIN_LEFT, CONFIG_CAMBER_PIN_RIGHT},
        .touch = {CONFIG_CAMBER_PIN_TOUCH_CS >= 0, CONFIG_CAMBER_PIN_TOUCH_SCK,
                  CONFIG_CAMBER_PIN_TOUCH_MOSI, CONFIG_CAMBER_PIN_TOUCH_MISO,
                  CONFIG_CAMBER_PIN_TOUCH_CS},
        .sensor = {CONFIG_CAMBER_PIN_SDA >= 0 && CONFIG_CAMBER_PIN_SCL >= 0, CONFIG_CAMBER_PIN_SDA,
                   CONFIG_CAMBER_PIN_SCL},
        .speaker = {CONFIG_CAMBER_SPEAKER_NUMBER, CONFIG_CAMBER_PIN_SOUND, CONFIG_CAMBER_PIN_BCLK,
                    CONFIG_CAMBER_PIN_LRC},
        .app_options = &own_files,
    };
    console_run(&arcade_app, &board);
}
