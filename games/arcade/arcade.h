/* All that the two games share: title, menus, pause, records and the attract mode.
 *
 *     arcade_init(&arcade, &setup);    then fill in the stored settings
 *     every tick:
 *         arcade_tick(&arcade, &controls);
 *         act on arcade.requests, and clear those that are dealt with
 *         gfx_begin(&list, ...);  arcade_draw(&arcade, 1, &list);
 */
#pragma once

#include "arcade/input_mapper.h"
#include "arcade/prizes.h"
#include "common/sound/sound.h"
#include "race/race.h"
#include "scene/mesh.h"
#include "slope/slope.h"

typedef enum { GAME_RACE, GAME_SLOPE } Game;

/* What to play. The slope takes only the first three. */
typedef struct {
    Game game;
    uint32_t seed; /* Of the first run; each later one gets a new seed from it */
    bool autopilot;
    RaceMode mode;
    Difficulty difficulty;
    Landscape landscape;   /* Of a generated track; LAND_COUNT leaves it to the seed */
    const TrackPlan *plan; /* NULL generates one */
} Run;

/* What it points to must outlive the arcade. */
typedef struct {
    uint32_t seed; /* Different at each start */
    const Mesh *car;
    bool console;    /* Offers the bus path, calibration and benchmark, and no sound or quitting */
    bool unattended; /* No countdown, pause, prompts or records: a run that ends starts again */

    /* Each of these may be NULL. */
    const Handling *handling;   /* The player's own; runs with it set no records */
    const TrackPlan *own_track; /* Offered beside the named circuits */
    const Ghost *rival_ghost;   /* Raced in a time trial on its track */

    Storage storage;
    uint32_t nonce; /* Different at each start, even with the same seed */
} ArcadeSetup;

enum { BARS_TICKS = 12 };
enum { NOTICE_LENGTH = 50 }; /* As many letters as fit across the picture */

/* What the arcade asks of the machine that it runs on. */
enum {
    REQUEST_SAVE_SETTINGS = 1 << 0,
    REQUEST_CALIBRATE = 1 << 3,
    REQUEST_BENCHMARK = 1 << 4,
    REQUEST_QUIT = 1 << 5,
};

typedef enum {
    SCREEN_TITLE,
    SCREEN_RACE_MENU,
    SCREEN_RECORDS,
    SCREEN_SETTINGS,
    SCREEN_ATTRACT,
    SCREEN_PLAYING,
    SCREEN_PAUSED,
    SCREEN_RESULTS,
} Screen;

typedef struct {
    ArcadeSetup setup;
    Settings settings;
    Ghost ghost;
    uint8_t requests; /* They stay set until the caller clears them */
    Cues cues;        /* Of the last tick */
    Screen screen;
    RaceMode chosen_mode; /* In the race menu */

    /* The rest is the arcade's own. */
    InputMapper mapper;
    uint32_t clock; /* Ticks of the showroom's turntable */
    uint32_t screen_ticks, idle_ticks;
    uint32_t ready_ticks; /* Left before a resumed game moves */
    uint8_t bars_open;    /* From 0, in menus, to BARS_TICKS, in play */
    uint8_t cursor;       /* An Item of menu.h */
    uint8_t records_page;
    uint16_t notice_ticks; /* Left to show it for */
    char notice[NOTICE_LENGTH + 1];
    int chosen_circuit; /* As menu_circuit() takes it */
    bool in_run;        /* The union holds a game, which is drawn behind any menu */
    bool lost_board;    /* Why the game is paused */
    Game next_demo;
    uint32_t next_seed;
    Run run;
    Prizes prizes;
    uint32_t run_count;
    RecordTable shown_records;
    char leaned_initials[INITIALS_LENGTH + 1]; /* Empty unless a rider signed last. Never stored. */
    Tally earlier_runs;
    TrackPlan generated;
    union {
        Race race;
        Slope slope;
    };
} Arcade;

/* What a record is signed with now. */
static inline const char *arcade_initials(const Arcade *arcade)
{
    return arcade->leaned_initials[0] ? arcade->leaned_initials : arcade->settings.initials;
}

/* Opens the title screen, with default settings. An arcade points into itself, so
 * it must not be moved. */
void arcade_init(Arcade *arcade, const ArcadeSetup *setup);

/* Goes straight to a game. */
void arcade_play(Arcade *arcade, const Run *run);

void arcade_tick(Arcade *arcade, const Controls *controls);

/* As when the window loses focus. It does nothing unless a game is being played. */
void arcade_pause(Arcade *arcade);

/* Shows one line over any screen for a few seconds, in place of any earlier one. It copies the
 * first NOTICE_LENGTH characters. */
void arcade_notify(Arcade *arcade, const char *text);

/* Ends any run, for the title screen. */
void arcade_close(Arcade *arcade);

/* Covers every pixel. `blend` runs from 0, the tick before, to 1, the latest tick. */
void arcade_draw(const Arcade *arcade, float blend, DrawList *list);

/* True while the player is steering: a bad moment for anything slow, such as writing to flash. */
bool arcade_is_busy(const Arcade *arcade);

/* True while only the controls, or a notice, can change the picture. */
bool arcade_is_still(const Arcade *arcade);

/* True while letter keys should go to Controls.typed, and do nothing else. */
bool arcade_wants_letters(const Arcade *arcade);

SoundMix arcade_sound_mix(const Arcade *arcade);

/* Summed over every run since arcade_play. */
Tally arcade_total(const Arcade *arcade);

/* Of the game that is being played. */
uint32_t arcade_hash(const Arcade *arcade);
