#include "tools/play/race_assets.h"

#include <string.h>

#include "host/text.h"
#include "tools/race_files/ghost_file.h"

enum { RELOAD_TICKS = APP_TICKS_PER_SECOND / 4 };

static const char *contradiction(const RaceAssets *assets)
{
    const PlayOptions *play = assets->play;
    const ModelOptions *car = &assets->car_options;
    RaceFormat format = play->arcade.race.format;
    if (!assets->car && (car->texture || car->turn != 0 || car->z_up))
        return "--car-turn, --car-z-up and --car-texture need --car MODEL";
    if (assets->ghost && format != FORMAT_TIME_TRIAL)
        return "--ghost is for --mode time-trial";
    if (assets->track && format != FORMAT_CIRCUIT && format != FORMAT_TIME_TRIAL)
        return "--track is for --mode circuit or time-trial";
    if (play->landscape && (assets->track || assets->ghost))
        return "--landscape is for a generated track; a track's file names its own";
    if ((play->circuit || play->arcade.daily) && (assets->track || assets->ghost))
        return "--track and --ghost bring their own road, so leave out --circuit and --daily";
    return NULL;
}

static bool check(void *context, Desktop *desktop)
{
    RaceAssets *assets = context;
    if (assets->ghost && !assets->play->mode)
        assets->play->arcade.race.format = FORMAT_TIME_TRIAL;
    const char *fault = contradiction(assets);
    return !fault || problem_set(&desktop->problem, "%s", fault);
}

/* `plan` is the road that the ghost must have been driven on, or NULL to bring its own. */
static bool take_ghost(RaceAssets *assets, const char *path, const TrackPlan *plan,
                       Problem *problem)
{
    RaceOptions *race = &assets->play->arcade.race;
    Ghost ghost;
    if (!ghost_file_read(path, &ghost, problem))
        return false;
    if (plan && plan_hash(plan) != plan_hash(&ghost.plan))
        return problem_set(problem, "%s was not driven on %s; leave out --track to use its own",
                           path, assets->track);
    if (!plan && !(plan = own_tracks_add_plan(&assets->tracks, &ghost.plan, problem)))
        return false;
    assets->rival_ghost = ghost;
    race->rival_ghost = &assets->rival_ghost;
    race->plan = plan;
    race->format = FORMAT_TIME_TRIAL;
    return true;
}

static bool check_start(const RaceOptions *race, Problem *problem)
{
    uint32_t lap_m = race->plan ? (uint32_t)plan_segment_count(race->plan) * SEGMENT_M : LAP_MAX_M;
    return race->start_m <= lap_m ||
           problem_set(problem, "--start-at %u is past the end of the lap, which is %u m long",
                       race->start_m, lap_m);
}

static void publish_counts(RaceAssets *assets)
{
    RaceOptions *race = &assets->play->arcade.race;
    race->track_count = assets->tracks.count;
    race->car_count = assets->cars.count;
}

static bool open_files(void *context, Desktop *desktop)
{
    RaceAssets *assets = context;
    RaceOptions *race = &assets->play->arcade.race;
    Problem *problem = &desktop->problem;
    outputs_spare(&desktop->outputs, assets->track);
    outputs_spare(&desktop->outputs, assets->ghost);
    outputs_spare(&desktop->outputs, assets->handling);
    assets->cars.desktop = desktop;
    race->tracks = assets->tracks.plans;
    race->cars = assets->cars.cars;
    race->load_car = own_cars_choose;
    race->context = &assets->cars;

    if ((assets->track &&
         !(race->plan = own_tracks_add(&assets->tracks, assets->track, problem))) ||
        (assets->ghost && !take_ghost(assets, assets->ghost, race->plan, problem)) ||
        !check_start(race, problem) ||
        (assets->handling &&
         !handling_file_open(&assets->handling_file, assets->handling, problem)) ||
        (assets->car &&
         !(race->car = own_cars_add(&assets->cars, assets->car, assets->car_options, problem))))
        return false;
    race->handling = assets->handling ? &assets->handling_file.handling : NULL;
    if (desktop->data_folder) {
        own_tracks_find(&assets->tracks, desktop);
        own_cars_find(&assets->cars);
    }
    publish_counts(assets);
    return true;
}

static void reload(RaceAssets *assets, Desktop *desktop)
{
    RaceOptions *race = &assets->play->arcade.race;
    const TrackPlan *changed = own_tracks_reload(&assets->tracks, desktop);
    if (changed) {
        race->plan = changed;
        race->plan_revision++;
    }
    Problem problem;
    HandlingChange change = assets->handling ? handling_file_poll(&assets->handling_file, &problem)
                                             : HANDLING_UNCHANGED;
    if (change == HANDLING_RELOADED)
        print_line(stderr, "camber: reloaded %s", assets->handling);
    else if (change == HANDLING_FAULTY)
        desktop_report(desktop, &problem);
}

static void announce(RaceAssets *assets, Desktop *desktop, const char *name)
{
    char news[NOTICE_LENGTH + 1];
    snprintf(news, sizeof news, "%s is now in the race menu", name);
    app_run_notify(&desktop->run, news);
    publish_counts(assets);
}

static void tick(void *context, Desktop *desktop, Devices *devices)
{
    (void)devices;
    RaceAssets *assets = context;
    RaceOptions *race = &assets->play->arcade.race;
    const OwnCar *dropped = own_cars_tick(&assets->cars);
    if (dropped) {
        race->car = dropped;
        race->car_revision++;
        announce(assets, desktop, dropped->name);
    }
    if (!desktop->launch.headless && desktop->run.ticks % RELOAD_TICKS == 0)
        reload(assets, desktop);
}

static bool has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && text_same_letters(dot, extension);
}

static void drop(void *context, Desktop *desktop, const char *path)
{
    RaceAssets *assets = context;
    RaceOptions *race = &assets->play->arcade.race;
    Problem problem;
    const char *name = NULL;
    if (has_extension(path, ".ghost")) {
        name = take_ghost(assets, path, NULL, &problem) ? "That ghost" : NULL;
        race->plan_revision += name != NULL;
    } else if (has_extension(path, ".track") || has_extension(path, ".txt")) {
        const TrackPlan *plan = own_tracks_add(&assets->tracks, path, &problem);
        race->plan = plan ? plan : race->plan;
        race->plan_revision += plan != NULL;
        name = plan ? plan->name : NULL;
    } else {
        own_cars_drop(&assets->cars, path);
        return;
    }
    if (name)
        announce(assets, desktop, name);
    else
        desktop_report(desktop, &problem);
}

static void stop(void *assets)
{
    own_cars_stop(&((RaceAssets *)assets)->cars);
}

static void close_files(void *context)
{
    RaceAssets *assets = context;
    own_cars_close(&assets->cars);
    own_tracks_close(&assets->tracks);
}

Addon race_assets_addon(RaceAssets *assets, PlayOptions *play)
{
    ModelOptions *car = &assets->car_options;
    const Option options[RACE_ASSETS_OPTIONS] = {
        {"--car", "MODEL", "Drive a model of your own", .text = &assets->car},
        {"--car-turn", "DEGREES", "Turn the model from how it stands in its file",
         .number = &car->turn, .given = &car->turn_given, .min = -360, .max = 360},
        {"--car-z-up", NULL, "The model's z points up, not its y", .flag = &car->z_up},
        {"--car-texture", "FILE", "A picture in place of those that it names",
         .text = &car->texture},
        {"--track", "FILE", "Race on a track of your own; saving it reloads it",
         .text = &assets->track},
        {"--ghost", "FILE", "A time trial against this lap", .text = &assets->ghost},
        {"--handling", "FILE", "Tune the car while driving; see camber handling",
         .text = &assets->handling},
    };
    assets->play = play;
    memcpy(assets->options, options, sizeof options);
    return (Addon){assets,         assets->options,    RACE_ASSETS_OPTIONS,
                   .check = check, .open = open_files, .tick = tick,
                   .stop = stop,   .drop = drop,       .close = close_files};
}
