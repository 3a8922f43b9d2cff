#include "tools/play/choices.h"

#include <SDL3/SDL_stdinc.h>
#include <stdlib.h>

#include "arcade/run.h"
#include "host/text.h"
#include "platforms/desktop/files/settings_file.h"

enum { GAMES = ENTRY_RACE | ENTRY_SLOPE, RACER = ENTRY_TITLE | ENTRY_RACE, ALL = GAMES | RACER };

/* Values that options_parse leaves as text. */
typedef struct {
    const char *mode, *difficulty, *landscape, *size, *bus;
} Words;

static bool parse_table(Choices *c, Words *w, int argc, char **argv, const char *about, int *status)
{
    const struct {
        int entries;
        Option option;
    } rows[] = {
        {ALL,
         {"--seed", "N", "Repeat a run; otherwise each start has a new seed", .whole = &c->seed,
          .max = UINT32_MAX, .given = &c->seed_given}},
        {GAMES, {"--autopilot", NULL, "Let the game play itself", .flag = &c->autopilot}},
        {ENTRY_RACE, {"--mode", "NAME", "circuit, arcade, time-trial or cruise", .text = &w->mode}},
        {ENTRY_RACE, {"--difficulty", "NAME", "easy, normal or hard", .text = &w->difficulty}},
        {ENTRY_RACE,
         {"--landscape", "NAME",
          "Of a generated track: city, coast, desert, mountain, farmland or arctic",
          .text = &w->landscape}},
        {RACER, {"--car", "MODEL", "Drive a model of your own", .text = &c->car}},
        {RACER,
         {"--car-turn", "DEGREES", "Turn a model that faces another way", .number = &c->car_turn,
          .min = -360, .max = 360}},
        {RACER, {"--car-z-up", NULL, "The model's z points up, not its y", .flag = &c->car_z_up}},
        {RACER,
         {"--car-texture", "FILE", "A picture in place of those that it names",
          .text = &c->car_texture}},
        {RACER, {"--track", "FILE", "Race on a track of your own", .text = &c->track}},
        {RACER, {"--ghost", "FILE", "A time trial against this lap", .text = &c->ghost}},
        {RACER,
         {"--handling", "FILE", "Tune the car while driving; see camber handling",
          .text = &c->handling}},
        {ALL,
         {"--relay", "HOST:PORT", "Steer with a skateboard; remembered", .address = &c->relay}},
        {ALL, {"--board", "NAME", "Which skateboard; remembered", .text = &c->board}},
        {ALL, {"--secret-file", "FILE", "The relay's secret; remembered", .text = &c->secret_file}},
        {ALL, {"--no-relay", NULL, "Forget those three", .flag = &c->no_relay}},
        {ALL, {"--size", "WxH", "Of the window, or of a headless picture", .text = &w->size}},
        {ALL, {"--fullscreen", NULL, "Fill the screen", .flag = &c->fullscreen}},
        {ALL,
         {"--panel", NULL, "Show the console's panel; Tab marks the pixels sent",
          .flag = &c->panel}},
        {ALL, {"--bus", "NAME", "To that panel: two-line or classic", .text = &w->bus}},
        {ALL,
         {"--headless", NULL, "No window, sound, countdown or stored data; needs --frames",
          .flag = &c->headless}},
        {ALL,
         {"--frames", "N", "Stop after N ticks, 60 a second, and print totals as JSON",
          .whole = &c->frames, .min = 1, .max = UINT32_MAX}},
        {ALL, {"--screenshot", "FILE", "Write the last frame as PNG", .text = &c->screenshot}},
        {ALL,
         {"--dump-frames", "FILE", "Write every frame as raw rgb565le", .text = &c->dump_frames}},
        {ALL,
         {"--dump-every", "N", "Write only every Nth of those frames", .whole = &c->dump_every,
          .min = 1, .max = UINT32_MAX}},
        {ALL,
         {"--dump-bus", "FILE", "Write what the console hands to its SPI driver",
          .text = &c->dump_bus}},
        {ALL,
         {"--dump-sound", "FILE", "Write the sound as WAV; needs --frames",
          .text = &c->dump_sound}},
    };
    Option options[COUNT_OF(rows)];
    Command command = {c->command, "[OPTIONS]", about, options, 0};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].entries & c->entry)
            options[command.option_count++] = rows[i].option;
    }
    if (c->entry == ENTRY_TITLE)
        command.usage = "[COMMAND] [OPTIONS]";
    return options_parse(&command, argc, argv, status);
}

/* Leaves *index alone if the word is NULL. */
static bool find_word(const char *option, const char *word, const char *const *names, int count,
                      int *index, Problem *problem)
{
    return !word || text_choose(option, word, names, count, index, problem);
}

/* Moves *text past the number. 0 if there is none in range. */
static int read_pixels(const char **text)
{
    char *end = NULL;
    long pixels = SDL_isdigit(**text) ? strtol(*text, &end, 10) : 0;
    *text = end ? end : *text;
    return pixels <= SIZE_MAX_PIXELS ? (int)pixels : 0;
}

static bool read_size(Choices *c, const char *word, Problem *problem)
{
    const char *at = word;
    c->size_given = true;
    c->width = read_pixels(&at);
    c->height = 0;
    if (*at == 'x' || *at == 'X') {
        at++;
        c->height = read_pixels(&at);
    }
    return (c->width && c->height && !*at) ||
           problem_set(problem, "--size takes WxH, each from 1 to %d, as in 1280x720, not '%s'",
                       SIZE_MAX_PIXELS, word);
}

static bool read_words(Choices *c, const Words *w, Problem *problem)
{
    static const char *const modes[RACE_MODE_COUNT] = {"circuit", "arcade", "time-trial", "cruise"};
    static const char *const buses[PANEL_PATH_COUNT] = {"two-line", "classic"};
    const char *lands[LAND_COUNT];
    for (int i = 0; i < LAND_COUNT; i++)
        lands[i] = landscape_name((Landscape)i);

    int mode = c->ghost ? RACE_TIME_TRIAL : RACE_CIRCUIT, difficulty = DIFFICULTY_COUNT;
    int land = LAND_COUNT, bus = PANEL_TWO_LINES;
    bool ok = find_word("--mode", w->mode, modes, COUNT_OF(modes), &mode, problem) &&
              find_word("--difficulty", w->difficulty, difficulty_words, DIFFICULTY_COUNT,
                        &difficulty, problem) &&
              find_word("--landscape", w->landscape, lands, COUNT_OF(lands), &land, problem) &&
              find_word("--bus", w->bus, buses, COUNT_OF(buses), &bus, problem) &&
              (!w->size || read_size(c, w->size, problem));
    c->mode = (RaceMode)mode;
    c->difficulty = (Difficulty)difficulty;
    c->landscape = (Landscape)land;
    c->bus = (PanelPath)bus;
    return ok;
}

static const char *contradiction(const Choices *c)
{
    if (c->headless && !c->frames)
        return "--headless needs --frames N";
    if (c->dump_sound && !c->frames)
        return "--dump-sound needs --frames N";
    if (c->dump_every && !c->dump_frames)
        return "--dump-every needs --dump-frames FILE";
    if (!c->car && (c->car_texture || c->car_turn != 0 || c->car_z_up))
        return "--car-turn, --car-z-up and --car-texture need --car MODEL";
    if (c->ghost && c->mode != RACE_TIME_TRIAL)
        return "--ghost is for --mode time-trial";
    if (c->track && !mode_has_laps(c->mode))
        return "--track is for --mode circuit or time-trial";
    if (c->landscape != LAND_COUNT && (c->track || c->ghost))
        return "--landscape is for a generated track; a track's file names its own";
    if (c->no_relay && (c->relay.host[0] || c->board || c->secret_file))
        return "--no-relay contradicts --relay, --board and --secret-file";
    return NULL;
}

bool choices_parse(Choices *choices, Entry entry, int argc, char **argv, const char *about,
                   int *status)
{
    *choices = (Choices){.entry = entry, .width = PANEL_WIDTH, .height = PANEL_HEIGHT};
    choices->command = "camber";
    if (entry == ENTRY_RACE) {
        choices->command = "camber race";
        about = "Starts the racer. Arrows or WASD drive, and Esc pauses.";
    } else if (entry == ENTRY_SLOPE) {
        choices->command = "camber slope";
        about = "Starts the downhill skateboard game. Left and right steer, and Esc pauses.";
    }
    Words words = {0};
    if (!parse_table(choices, &words, argc, argv, about, status))
        return false;
    Problem problem;
    bool read = read_words(choices, &words, &problem);
    const char *fault = read ? contradiction(choices) : problem.text;
    if (fault) {
        print_line(stderr, "%s: %s", choices->command, fault);
        *status = EXIT_USAGE;
    }
    return !fault;
}
