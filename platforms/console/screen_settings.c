#include "platforms/console/screen_settings.h"

#include "base/random.h"
#include "platforms/console/stored_settings.h"

const char *const bus_choice_names[BUS_CHOICE_COUNT] = {"auto", "two-line", "classic"};
static const char *const answers[] = {"unasked", "yes", "no"};

#define FIELD(field, type) .name = #field, .kind = (type), .offset = offsetof(ScreenSettings, field)

static const Setting fields[] = {
    {FIELD(bus, SETTING_WORD), .max = BUS_CHOICE_COUNT - 1, .words = bus_choice_names},
    {FIELD(fast_answer, SETTING_WORD), .max = FAST_DECLINED, .words = answers},
    {FIELD(controller, SETTING_WORD), .max = PANEL_CONTROLLER_COUNT - 1,
     .words = panel_controller_names},
    {FIELD(upside_down, SETTING_YES_NO), .max = 1},
    {FIELD(mirrored, SETTING_YES_NO), .max = 1},
    {FIELD(rgb_order, SETTING_YES_NO), .max = 1},
    {FIELD(inverted, SETTING_YES_NO), .max = 1},
    {FIELD(touch_swapped, SETTING_YES_NO), .max = 1},
    {FIELD(board, SETTING_WHOLE), .max = UINT8_MAX},
};
static const SettingTable table = {fields, COUNT_OF(fields), sizeof(ScreenSettings)};
static const char key[] = "screen";

/* Release 0.1 kept the choice of bus as the seventh byte of the games' settings. */
static StoreResult take_first_bus_choice(Blob *blob, const uint8_t *bytes, size_t size)
{
    enum { BUS_BYTE = 6 };
    Unpacker body;
    StoreResult result = unpack_begin(&body, (Format){"CMBS", 1}, bytes, size);
    if (result == STORE_OK && body.left > BUS_BYTE)
        blob->bytes[blob->size++] = (uint8_t)min_int(body.bytes[BUS_BYTE], BUS_CHOICE_COUNT - 1);
    return result;
}

static __attribute__((noinline)) uint8_t first_bus_choice(const Storage *storage)
{
    Blob blob;
    storage_load(storage, &(BlobName){.key = "settings", .merge = take_first_bus_choice}, &blob);
    return blob.size ? blob.bytes[0] : BUS_CHOICE_AUTO;
}

static uint8_t board_hash(PanelOptions board)
{
    uint32_t size = hash_add((uint32_t)board.area.width, (uint32_t)board.area.height);
    return (uint8_t)(size << 6 | (uint32_t)board.controller << 4 | board.upside_down << 3 |
                     board.mirrored << 2 | board.rgb_order << 1 | board.inverted);
}

bool screen_settings_load(ScreenSettings *settings, const Storage *storage, PanelOptions board)
{
    ScreenSettings built = {.controller = (uint8_t)board.controller,
                            .upside_down = board.upside_down,
                            .mirrored = board.mirrored,
                            .rgb_order = board.rgb_order,
                            .inverted = board.inverted,
                            .board = board_hash(board)};
    *settings = built;
    bool stored = stored_settings_load(storage, key, &table, settings);
    if (stored && settings->board == built.board && screen_settings_fit(settings, board))
        return false;
    built.bus = stored ? settings->bus : first_bus_choice(storage);
    *settings = built;
    return true;
}

void screen_settings_save(const ScreenSettings *settings, const Storage *storage)
{
    stored_settings_save(storage, key, &table, settings);
}

PanelOptions screen_settings_apply(const ScreenSettings *settings, PanelOptions board)
{
    return (PanelOptions){.upside_down = settings->upside_down,
                          .rgb_order = settings->rgb_order,
                          .inverted = settings->inverted,
                          .mirrored = settings->mirrored,
                          .controller = settings->controller,
                          .area = board.area};
}

bool screen_settings_fit(const ScreenSettings *settings, PanelOptions board)
{
    PanelOptions options = screen_settings_apply(settings, board);
    return panel_area(options).width > 0 && panel_size(options) <= panel_size(board);
}
