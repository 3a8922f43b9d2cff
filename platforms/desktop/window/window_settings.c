#include "platforms/desktop/window/window_settings.h"

#include "platforms/common/emulator.h"

enum { MAX_POINTS = 16384, USUAL_WIDTH = 1280, USUAL_HEIGHT = 720, PANEL_WINDOW_WIDTH = 960 };

static const char *const buses[] = {"auto", "two-line", "classic"};

#define AT(member) offsetof(WindowSettings, member)
static const Setting rows[] = {
    {"fullscreen", "yes or no", AT(fullscreen), .kind = SETTING_YES_NO},
    {"window_width", "In points; 0 for the usual", AT(width), SETTING_WHOLE, .max = MAX_POINTS},
    {"window_height", "In points; 0 for the usual", AT(height), SETTING_WHOLE, .max = MAX_POINTS},
    {"window_maximized", "yes or no", AT(maximized), .kind = SETTING_YES_NO},
    {"bus", "The path to the panel of --panel: auto, two-line or classic", AT(bus), SETTING_WORD,
     .max = COUNT_OF(buses) - 1, .words = buses},
};
const SettingTable window_settings_table = {rows, COUNT_OF(rows), sizeof(WindowSettings)};

WindowShape window_first_shape(const WindowSettings *settings, const Launch *launch)
{
    WindowShape shape = {.fullscreen =
                             launch->fullscreen || (settings->fullscreen && !launch->size)};
    if (launch->size) {
        shape.size = (SDL_Point){launch->width, launch->height};
        shape.exact = true;
    } else if (launch->panel) {
        int zoom = PANEL_WINDOW_WIDTH / launch->width;
        shape.size =
            (SDL_Point){zoom * launch->width, zoom * (launch->height + EMULATOR_READOUT_ROWS)};
    } else {
        shape.size.x = settings->width ? settings->width : USUAL_WIDTH;
        shape.size.y = settings->height ? settings->height : USUAL_HEIGHT;
        shape.maximized = settings->maximized;
    }
    return shape;
}

void window_remember_shape(WindowSettings *settings, const Launch *launch, WindowShape shape)
{
    if (launch->size || launch->panel || shape.fullscreen)
        return;
    settings->maximized = shape.maximized;
    if (!shape.maximized) {
        settings->width = (uint16_t)min_int(shape.size.x, MAX_POINTS);
        settings->height = (uint16_t)min_int(shape.size.y, MAX_POINTS);
    }
}
