#include "tools/play/station.h"

#include <SDL3/SDL_time.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "host/file.h"
#include "race/assets/car.h"

enum { RELOAD_TICKS = TICKS_PER_SECOND / 4 };

static uint32_t seed_from_clock(void)
{
    SDL_Time now = 0;
    SDL_GetCurrentTime(&now);
    return hash_add((uint32_t)((uint64_t)now >> 32), (uint32_t)now);
}

static void save_settings(Station *station)
{
    Arcade *arcade = &station->arcade;
    if (station->user_data && (arcade->requests & REQUEST_SAVE_SETTINGS)) {
        station->settings.game = arcade->settings;
        user_data_save_settings(station->user_data, &station->settings);
    }
    arcade->requests &= REQUEST_QUIT;
}

static bool set_up_arcade(Station *station)
{
    const Choices *choices = station->choices;
    const RaceAssets *assets = &station->assets;
    Arcade *arcade = &station->arcade;
    station->seed = choices->seed_given ? choices->seed : seed_from_clock();
    if (!choices->headless && !(station->user_data = user_data_open(NULL, &station->settings)))
        return problem_set(&station->problem, "out of memory");
    Storage storage = station->user_data ? user_data_storage(station->user_data) : (Storage){0};
    arcade_init(arcade, &(ArcadeSetup){
                            .seed = station->seed,
                            .car = assets->car ? assets->car : &car_mesh,
                            .unattended = choices->headless,
                            .handling = assets->handling,
                            .own_track = assets->plan,
                            .rival_ghost = assets->ghost,
                            .storage = storage,
                            .nonce = seed_from_clock(),
                        });
    arcade->chosen_mode = choices->mode;
    if (choices->headless)
        arcade->settings.difficulty = DIFFICULTY_NORMAL;
    else
        arcade->settings = station->settings.game;
    return true;
}

static void start_game(Station *station)
{
    const Choices *choices = station->choices;
    bool told = choices->difficulty != DIFFICULTY_COUNT;
    arcade_play(&station->arcade,
                &(Run){
                    .game = choices->entry == ENTRY_SLOPE ? GAME_SLOPE : GAME_RACE,
                    .seed = station->seed,
                    .autopilot = choices->autopilot,
                    .mode = choices->mode,
                    .difficulty = told ? choices->difficulty : station->arcade.settings.difficulty,
                    .landscape = choices->landscape,
                    .plan = station->assets.plan,
                });
}

bool station_open(Station *station, const Choices *choices)
{
    memset(station, 0, sizeof *station);
    station->choices = choices;
    Problem *problem = &station->problem;
    Outputs *outputs = &station->outputs;
    *outputs = (Outputs){.paths = {choices->screenshot, choices->dump_frames, choices->dump_bus,
                                   choices->dump_sound}};
    outputs_spare(outputs, choices->secret_file);
    if (!race_assets_open(&station->assets, choices, outputs, problem) ||
        !outputs_check(outputs, problem))
        return false;
    return set_up_arcade(station) &&
           remote_open(&station->remote, choices, &station->settings, problem);
}

bool station_start(Station *station)
{
    const Choices *choices = station->choices;
    Problem *problem = &station->problem;
    if (!capture_open(&station->capture, choices, problem))
        return false;
    station->arcade.requests |= REQUEST_SAVE_SETTINGS; /* The command line may have changed them. */

    bool emulates = choices->panel || choices->dump_bus;
    station->canvas = malloc(sizeof *station->canvas);
    station->emulator = emulates ? calloc(1, sizeof *station->emulator) : NULL;
    if (!station->canvas || (emulates && !station->emulator))
        return problem_set(problem, "out of memory");
    if (emulates)
        emulator_start(station->emulator, choices->bus, station->capture.bus);
    if (choices->headless)
        remote_await(&station->remote);
    if (choices->entry != ENTRY_TITLE)
        start_game(station);
    return true;
}

bool station_tick(Station *station, Controls controls)
{
    Arcade *arcade = &station->arcade;
    if (++station->ticks % RELOAD_TICKS == 0 && !station->choices->headless)
        race_assets_reload(&station->assets);
    remote_read(&station->remote, &controls);
    arcade_tick(arcade, &controls);
    save_settings(station);
    const char *notice = station->user_data ? user_data_take_notice(station->user_data) : NULL;
    if (notice)
        arcade_notify(arcade, notice);
    if (station->capture.bus || (station->emulator && station->choices->headless)) {
        if (!emulator_frame(station->emulator, arcade, &station->problem))
            return false;
    }
    return capture_tick(&station->capture, arcade, station->ticks, station->canvas,
                        &station->problem);
}

bool station_is_done(const Station *station)
{
    uint32_t frames = station->choices->frames;
    return (station->arcade.requests & REQUEST_QUIT) || (frames && station->ticks >= frames);
}

bool station_finish(Station *station)
{
    const Arcade *arcade = &station->arcade;
    if (!capture_finish(&station->capture, arcade, station->canvas, &station->problem))
        return false;
    if (!station->choices->frames)
        return true;
    Tally total = arcade_total(arcade);
    FILE *stream = outputs_include(&station->outputs, stdout) ? stderr : stdout;
    fprintf(stream,
            "{\"ticks\":%" PRIu32 ",\"distance\":%" PRIu32 ",\"score\":%" PRIu32
            ",\"crashes\":%" PRIu32 ",\"state_hash\":\"%08" PRIx32 "\",\"seed\":%" PRIu32 "}\n",
            station->ticks, total.distance_m, total.score, total.crashes, arcade_hash(arcade),
            station->seed);
    return file_flush(stream, "the totals", &station->problem);
}

void station_close(Station *station)
{
    if (station->user_data) {
        arcade_close(&station->arcade);
        save_settings(station);
        user_data_close(station->user_data);
    }
    remote_close(&station->remote);
    capture_close(&station->capture);
    race_assets_close(&station->assets);
    free(station->emulator);
    free(station->canvas);
}
