/* Which screen follows which, tick by tick. */
#include "arcade/arcade.h"

#include "race/tune.h"
#include "slope/tune.h"
#include <string.h>

#include "arcade/menu.h"
#include "arcade/run.h"

enum {
    TITLE_IDLE_TICKS = 15 * TICKS_PER_SECOND, /* Then a demonstration starts */
    MENU_IDLE_TICKS = 45 * TICKS_PER_SECOND,  /* Then any other menu gives way to the title */
    DEMO_TICKS = 30 * TICKS_PER_SECOND,
    NOTICE_TICKS = 4 * TICKS_PER_SECOND,
    RACE_RESULTS_TICKS = 90,   /* Time to stop steering, before the results take any choice */
    SELF_RESTART_TICKS = 60,   /* From the end of a run to the next, when nobody is playing */
    TURNTABLE_TICKS = 1 << 20, /* About five hours: then it starts again, so floats stay exact */
};

void arcade_init(Arcade *arcade, const ArcadeSetup *setup)
{
    memset(arcade, 0, sizeof *arcade); /* A compound literal might be built on the stack first. */
    arcade->setup = *setup;
    arcade->settings = settings_default;
    arcade->next_seed = setup->seed;
    arcade->mapper.hands = setup->console ? HANDS_BUTTONS : HANDS_KEYS;
    arcade->chosen_circuit = setup->own_track ? menu_circuit_count(arcade) - 1 : 0;
    menu_open(arcade, SCREEN_TITLE);
}

void arcade_play(Arcade *arcade, const Run *run)
{
    run_stop(arcade);
    arcade->run = *run;
    arcade->next_seed = run->seed;
    arcade->chosen_mode = run->mode;
    arcade->earlier_runs = (Tally){0};
    run_start(arcade, false);
    menu_open(arcade, SCREEN_PLAYING);
    if (arcade->setup.unattended)
        arcade->bars_open = BARS_TICKS;
}

void arcade_pause(Arcade *arcade)
{
    if (arcade->screen == SCREEN_PLAYING && !arcade->setup.unattended && !run_ticks_over(arcade)) {
        run_pause(arcade);
        menu_open(arcade, SCREEN_PAUSED);
    }
}

void arcade_notify(Arcade *arcade, const char *text)
{
    int length = 0;
    for (; length < NOTICE_LENGTH && text[length]; length++)
        arcade->notice[length] = text[length];
    arcade->notice[length] = '\0';
    arcade->notice_ticks = NOTICE_TICKS;
}

void arcade_close(Arcade *arcade)
{
    run_stop(arcade);
    menu_open(arcade, SCREEN_TITLE);
}

static void start_demo(Arcade *arcade)
{
    arcade->run = (Run){
        .game = arcade->next_demo,
        .seed = run_new_seed(arcade),
        .autopilot = true,
        .difficulty = DIFFICULTY_NORMAL,
        .landscape = LAND_COUNT,
    };
    arcade->next_demo = arcade->next_demo == GAME_RACE ? GAME_SLOPE : GAME_RACE;
    run_start(arcade, true);
    menu_open(arcade, SCREEN_ATTRACT);
}

static void tick_demo(Arcade *arcade)
{
    run_tick(arcade, (Input){0});
    arcade->cues = (Cues){0};
    if (arcade->mapper.gesture || arcade->screen_ticks >= DEMO_TICKS ||
        run_ticks_over(arcade) > SELF_RESTART_TICKS)
        arcade_close(arcade);
}

static void open_results(Arcade *arcade)
{
    menu_open(arcade, SCREEN_RESULTS);
    if (arcade->run.game == GAME_SLOPE)
        arcade->cursor = ITEM_AGAIN; /* One press goes again, even after a record. */
}

static void tick_game(Arcade *arcade)
{
    const InputMapper *mapper = &arcade->mapper;
    if (mapper->gesture == GESTURE_BACK || mapper->gesture == GESTURE_PAUSE ||
        mapper->pause_hold >= 1 || mapper->just_lost) {
        arcade_pause(arcade);
        if (arcade->screen == SCREEN_PAUSED) {
            arcade->lost_board = mapper->just_lost;
            return;
        }
    }
    if (arcade->ready_ticks > 0) {
        arcade->ready_ticks--;
        return;
    }
    run_tick(arcade, mapper->input);
    uint32_t over = run_ticks_over(arcade);
    if (arcade->setup.unattended || arcade->run.autopilot) {
        if (over > SELF_RESTART_TICKS)
            run_again(arcade);
    } else if (over > (arcade->run.game == GAME_SLOPE ? SLOPE_RETRY_TICKS : RACE_RESULTS_TICKS)) {
        open_results(arcade);
    }
}

static void tick_menu(Arcade *arcade, char typed)
{
    if (arcade->screen == SCREEN_RESULTS)
        run_tick(arcade, (Input){0});
    arcade->idle_ticks = arcade->mapper.gesture || typed ? 0 : arcade->idle_ticks + 1;
    menu_tick(arcade, typed);
    if (arcade->screen == SCREEN_TITLE && arcade->idle_ticks >= TITLE_IDLE_TICKS)
        start_demo(arcade);
    else if (!arcade_is_still(arcade) && arcade->idle_ticks >= MENU_IDLE_TICKS)
        arcade_close(arcade);
}

void arcade_tick(Arcade *arcade, const Controls *controls)
{
    input_mapper_tick(&arcade->mapper, controls, &arcade->settings);
    arcade->cues = (Cues){0};
    arcade->clock = (arcade->clock + 1) % TURNTABLE_TICKS;
    arcade->screen_ticks++;
    if (arcade->notice_ticks > 0)
        arcade->notice_ticks--;
    if (arcade->screen == SCREEN_PLAYING)
        tick_game(arcade);
    else if (arcade->screen == SCREEN_ATTRACT)
        tick_demo(arcade);
    else
        tick_menu(arcade, controls->typed);
    int bars = arcade->bars_open + (arcade_is_busy(arcade) ? 1 : -1);
    arcade->bars_open = (uint8_t)(arcade_is_still(arcade) ? 0 : clamp_int(bars, 0, BARS_TICKS));
}

bool arcade_is_busy(const Arcade *arcade)
{
    return arcade->screen == SCREEN_PLAYING && run_is_on(arcade);
}

bool arcade_is_still(const Arcade *arcade)
{
    return arcade->screen == SCREEN_PAUSED || (arcade->screen == SCREEN_SETTINGS && arcade->in_run);
}

bool arcade_wants_letters(const Arcade *arcade)
{
    return arcade->screen == SCREEN_RESULTS && arcade->cursor >= ITEM_LETTER;
}

SoundMix arcade_sound_mix(const Arcade *arcade)
{
    bool slope = arcade->in_run && arcade->run.game == GAME_SLOPE;
    const Tune *tune = slope ? &slope_tune : &race_tune;
    return (SoundMix){
        .tune = arcade_is_still(arcade) ? NULL : tune,
        .volume = (float)arcade->settings.volume / VOLUME_MAX,
        .muted = arcade->settings.mute,
    };
}

Tally arcade_total(const Arcade *arcade)
{
    Tally total = arcade->earlier_runs;
    Tally now = arcade->in_run ? run_tally(arcade) : (Tally){0};
    return (Tally){total.distance_m + now.distance_m, total.score + now.score,
                   total.crashes + now.crashes};
}

uint32_t arcade_hash(const Arcade *arcade)
{
    if (!arcade->in_run)
        return 0;
    return arcade->run.game == GAME_SLOPE ? slope_hash(&arcade->slope) : race_hash(&arcade->race);
}
