#include "tools/play/play_options.h"

#include <string.h>

#include "host/text.h"
#include "race/circuits.h"

enum { ON_TITLE = 1, ON_RACE = 2, ON_SLOPE = 4, ON_GAMES = ON_RACE | ON_SLOPE };

static int command_of(const PlayOptions *play)
{
    const char *game = play->arcade.game;
    return !game ? ON_TITLE : strcmp(game, "race") == 0 ? ON_RACE : ON_SLOPE;
}

bool play_offers_racer(const PlayOptions *play)
{
    return command_of(play) != ON_SLOPE;
}

/* Leaves *index alone if the word is NULL. */
static bool find_word(const char *option, const char *word, const char *const *names, int count,
                      int *index, Problem *problem)
{
    return !word || text_choose(option, word, names, count, index, problem);
}

static bool read_words(PlayOptions *play, Problem *problem)
{
    const char *lands[LAND_COUNT], *circuit_names[CIRCUIT_COUNT];
    for (int i = 0; i < LAND_COUNT; i++)
        lands[i] = landscape_name((Landscape)i);
    for (int i = 0; i < CIRCUIT_COUNT; i++)
        circuit_names[i] = circuits[i].plan->name;
    int format = FORMAT_CIRCUIT, difficulty = 0, land = 0, circuit = 0;
    if (!find_word("--mode", play->mode, race_format_words, FORMAT_COUNT, &format, problem) ||
        !find_word("--difficulty", play->difficulty, difficulty_words, DIFFICULTY_COUNT,
                   &difficulty, problem) ||
        !find_word("--landscape", play->landscape, lands, LAND_COUNT, &land, problem) ||
        !find_word("--circuit", play->circuit, circuit_names, CIRCUIT_COUNT, &circuit, problem))
        return false;
    ArcadeOptions *arcade = &play->arcade;
    arcade->two_players = play->players == 2;
    arcade->has_difficulty = play->difficulty;
    arcade->difficulty = (Difficulty)difficulty;
    arcade->race.format = (RaceFormat)format;
    arcade->race.has_landscape = play->landscape;
    arcade->race.landscape = (Landscape)land;
    arcade->race.plan = play->circuit ? circuits[circuit].plan : NULL;
    return true;
}

bool play_options_check(PlayOptions *play, Problem *problem)
{
    ArcadeOptions *arcade = &play->arcade;
    if (!read_words(play, problem))
        return false;
    if (arcade->kiosk && !arcade->game)
        arcade->game = "slope";
    RaceFormat format = arcade->race.format;
    const char *for_laps = play->circuit       ? "--circuit"
                           : arcade->daily     ? "--daily"
                           : play->start_given ? "--start-at"
                                               : NULL;
    if (for_laps && format != FORMAT_CIRCUIT && format != FORMAT_TIME_TRIAL)
        return problem_set(problem, "%s is for --mode circuit or time-trial", for_laps);
    if (!!play->circuit + !!play->landscape + arcade->daily > 1)
        return problem_set(problem, "give only one of --circuit, --landscape and --daily");
    return !(play->landscape && format == FORMAT_CHAMPIONSHIP) ||
           problem_set(problem, "--landscape is for a generated track; a cup has its own circuits");
}

int play_options_list(PlayOptions *play)
{
    ArcadeOptions *arcade = &play->arcade;
    const struct {
        int commands;
        Option option;
    } rows[] = {
        {ON_GAMES, {"--autopilot", NULL, "Let the game play itself", .flag = &arcade->autopilot}},
        {ON_GAMES,
         {"--players", "N", "1, or 2 on a split screen", .whole = &play->players, .min = 1,
          .max = 2}},
        {ON_GAMES | ON_TITLE,
         {"--kiosk", NULL, "Lock one game, for a queue of strangers", .flag = &arcade->kiosk}},
        {ON_GAMES, {"--difficulty", "NAME", "easy, normal or hard", .text = &play->difficulty}},
        {ON_GAMES, {"--daily", NULL, "Take the course of the day", .flag = &arcade->daily}},
        {ON_RACE,
         {"--mode", "NAME", "circuit, championship, arcade, time-trial or cruise",
          .text = &play->mode}},
        {ON_RACE,
         {"--circuit", "NAME", "One of the twelve, such as 'Palm Bay'", .text = &play->circuit}},
        {ON_RACE,
         {"--landscape", "NAME", "Of a generated track, such as coast", .text = &play->landscape}},
        {ON_RACE,
         {"--start-at", "METRES", "Start this far into the lap", .whole = &arcade->race.start_m,
          .max = LAP_MAX_M, .given = &play->start_given}},
    };
    _Static_assert(COUNT_OF(rows) <= PLAY_OPTIONS, "There is room for them");
    int count = 0;
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].commands & command_of(play))
            play->options[count++] = rows[i].option;
    }
    return count;
}
