#include "tests/console/counter_app.h"

#include "base/random.h"
#include "gfx/texture.h"

static const Setting level_setting = {
    .name = "level", .kind = SETTING_WHOLE, .offset = offsetof(Counter, level), .max = 99};
static const SettingTable table = {&level_setting, 1, sizeof(Counter)};

static void start(void *state, const Platform *platform)
{
    Counter *counter = state;
    counter->platform = platform;
    storage_load_settings(&platform->storage, &table, counter);
}

void counter_save_level(Counter *counter, uint8_t level)
{
    counter->level = level;
    storage_save_settings(&counter->platform->storage, &table, counter);
}

static AppStatus tick(void *state, const Controls players[APP_MAX_PLAYERS])
{
    Counter *counter = state;
    counter->controls = players[0];
    counter->ticks++;
    if (counter->platform->sound)
        *(int16_t *)counter->platform->sound = COUNTER_SAMPLE;
    return counter->status;
}

static void draw(const void *state, float blend, DrawList *list)
{
    (void)blend;
    static const uint8_t texels[TEXTURE_SIZE * TEXTURE_SIZE];
    const Counter *counter = state;
    Random random = {counter->ticks};
    gfx_rectangle(list, (Point){0, 0}, (Point){(float)list->width, (float)list->height}, 0x204060);
    for (int i = 0; i < counter->figures; i++) {
        float x = (float)random_int(&random, 0, 60), y = (float)random_int(&random, 0, 60);
        gfx_rectangle(list, (Point){x, y}, (Point){x + 2, y + 1}, random_next(&random) >> 8);
    }
    /* So that both ends of the list are in use */
    Rgb565 *palette = gfx_borrow(list, sizeof *palette);
    if (!palette)
        return;
    *palette = (Rgb565)random_next(&random);
    const TexturedPoint corners[] = {{{70, 5}, 0, 0}, {{99, 5}, 9, 0}, {{70, 40}, 0, 9}};
    gfx_textured_triangle(list, corners, texels, palette);
}

static void mix(void *sound, int16_t *samples, int frames)
{
    for (int i = 0; i < frames * APP_SOUND_CHANNELS; i++)
        samples[i] = *(const int16_t *)sound;
}

static const AppBenchmark benchmarks[] = {{"first", NULL}, {"second", NULL}};

const App counter_app = {.name = "Counter",
                         .state_size = sizeof(Counter),
                         .sound_size = sizeof(int16_t),
                         .start = start,
                         .tick = tick,
                         .draw = draw,
                         .mix = mix,
                         .benchmarks = benchmarks,
                         .benchmark_count = COUNT_OF(benchmarks)};
