#include "arcade/slope_game.h"

#include "arcade/blob_names.h"
#include "slope/tune.h"
#include "slope/view.h"

enum { PAGE_BEST, PAGE_TODAY, PAGE_OLD, PAGE_COUNT };

static SlopeSession *session_of(const GameHost *host)
{
    return host->state;
}

static void describe_menu(GameHost *host, Menu *menu)
{
    bool *daily = &host->settings.slope_daily;
    if (game_today(host))
        menu_switch(menu, "COURSE", *daily ? "THE SAME FOR EVERYONE TODAY" : "A NEW ONE EVERY TIME",
                    daily, "NEW HILL", "TODAY'S", BY_LEAN);
    game_describe_difficulty(host, menu);
}

static void start(GameHost *host)
{
    SlopeSession *session = session_of(host);
    const Run *run = &host->run;
    if (run->first)
        session->daily = run->by_options ? host->options->daily : host->settings.slope_daily;
    uint32_t day = session->daily && !run->demonstration ? game_today(host) : 0;
    BlobName blob = day ? day_blob(day) : scores_blob;
    session->score_prize = prizes_compete_in(
        &host->prizes, &blob, score_table(table_name("slope", run->difficulty).text));
    slope_start(&session->slope, &(SlopeSetup){.seed = day ? day_seed(day) : run->seed,
                                               .countdown = run->countdown});
}

static void tick(GameHost *host, const Input inputs[APP_MAX_PLAYERS])
{
    Slope *slope = &session_of(host)->slope;
    slope_tick(slope, host->run.autopilot ? slope_autopilot(slope) : inputs[0]);
}

/* A run counts wherever the player leaves it. */
static void offer(GameHost *host)
{
    const SlopeSession *session = session_of(host);
    prizes_offer(&host->prizes, session->score_prize, session->slope.tally.score, 0);
}

static PlayerState player_state(const GameHost *host, int player)
{
    (void)player;
    const Slope *slope = &session_of(host)->slope;
    return (PlayerState){slope->tally, slope->cues,
                         slope->phase == SLOPE_CRASHED ? slope->phase_ticks + 1 : 0};
}

static uint32_t hash(const GameHost *host)
{
    return slope_hash(&session_of(host)->slope);
}

static const Tune *tune(const GameHost *host)
{
    (void)host;
    return &slope_tune;
}

static void draw(const GameHost *host, int player, float blend, Scene *scene)
{
    (void)player;
    slope_draw(&session_of(host)->slope, blend, scene);
}

static void draw_hud(const GameHost *host, int player, DrawList *list)
{
    (void)player;
    slope_draw_hud(&session_of(host)->slope, list);
}

static int record_pages(const GameHost *host)
{
    (void)host;
    return PAGE_COUNT;
}

static void load_records(const GameHost *host, int index, RecordPage *page)
{
    uint32_t day = game_today(host);
    if (index == PAGE_OLD) {
        record_page_load_old(page, host, "old/slope", "SLOPE, OLD RULES", NULL);
    } else if (index == PAGE_BEST || day) {
        BlobName blob = index == PAGE_BEST ? scores_blob : day_blob(day);
        RecordTable table = score_table(table_name("slope", page->difficulty).text);
        record_table_load(&table, &host->platform->storage, &blob);
        page->title = index == PAGE_BEST ? "SLOPE" : "TODAY'S SLOPE";
        page->by_difficulty = true;
        record_page_add_scores(page, &table, NULL);
    }
}

const Game slope_game = {
    .name = "slope",
    .label = "SLOPE",
    .help = "DOWNHILL ON A SKATEBOARD, WITHOUT END",
    .window_title = "Camber - Slope",
    .max_players = 1,
    .retries_quickly = true,
    .results_ticks = SLOPE_RETRY_TICKS,
    .menu = describe_menu,
    .start = start,
    .tick = tick,
    .offer = offer,
    .player = player_state,
    .hash = hash,
    .tune = tune,
    .draw = draw,
    .draw_hud = draw_hud,
    .record_pages = record_pages,
    .load_records = load_records,
};
