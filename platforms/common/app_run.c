#include "platforms/common/app_run.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gfx/text.h"

enum { NOTICE_TICKS = 4 * APP_TICKS_PER_SECOND, NOTICE_PAPER = 0xFFD23C, NOTICE_INK = 0x10122C };
enum { NOTICE_LINE_LENGTH = 50 }; /* Letters that fit across 320 pixels */

bool app_run_start(AppRun *run, bool has_sound)
{
    const App *app = run->app;
    Platform *platform = &run->platform;
    platform->max_players = APP_MAX_PLAYERS;
    platform->sound_rate_hz = APP_RUN_SOUND_RATE_HZ;
    run->state = calloc(1, app->state_size + (APP_MAX_PLAYERS - 1) * app->player_size + 1);
    bool sounds = has_sound && app->mix;
    platform->sound = sounds ? calloc(1, app->sound_size + 1) : NULL;
    platform->sound_extra = sounds ? calloc(1, app->sound_extra_size + 1) : NULL;
    if (!run->state || (sounds && (!platform->sound || !platform->sound_extra)))
        return false;
    app->start(run->state, platform);
    return true;
}

void app_run_tick(AppRun *run, const Devices *devices)
{
    Controls players[APP_MAX_PLAYERS];
    seats_assign(&run->seats, devices, &run->status, players);
    run->status = run->app->tick(run->state, players);
    run->ticks++;
    if (run->notice_ticks > 0) {
        run->notice_ticks--;
        run->status.unchanged = false;
    }
}

/* Up to the last space that fits, or else as many letters as do. */
static int line_length(const char *text)
{
    int length = (int)strlen(text), end = NOTICE_LINE_LENGTH;
    if (length <= NOTICE_LINE_LENGTH)
        return length;
    while (end > 0 && text[end] != ' ')
        end--;
    return end ? end : NOTICE_LINE_LENGTH;
}

/* From a fifth of the way down, which is below a game's clock and score. */
static void draw_notice(DrawList *list, const char *text)
{
    enum { MARGIN_DOTS = 4, PICTURE_DOTS = 320 };
    int dot = max_int(min_int(list->width, list->height) / PICTURE_DOTS, 1);
    int margin = MARGIN_DOTS * dot, high = TEXT_DOTS_HIGH * dot;
    list->floor = list->height;
    for (int top = list->height / 5; *text; top += high + 2 * margin) {
        char line[NOTICE_LINE_LENGTH + 1] = "";
        int length = line_length(text);
        memcpy(line, text, (size_t)length);
        text += length + (text[length] == ' ');
        int width = gfx_text_width(line) * dot, left = (list->width - width) / 2;
        gfx_rectangle(list, (Point){(float)(left - margin), (float)(top - margin)},
                      (Point){(float)(left + width + margin), (float)(top + high + margin)},
                      NOTICE_PAPER);
        gfx_text(list, left, top, line, (TextStyle){.dot = dot, .color = NOTICE_INK});
    }
}

void app_run_draw(const AppRun *run, float blend, DrawList *list)
{
    run->app->draw(run->state, blend, list);
    if (run->notice_ticks > 0)
        draw_notice(list, run->notice);
}

void app_run_mix(const AppRun *run, int16_t *samples, int frames)
{
    if (run->platform.sound)
        run->app->mix(run->platform.sound, samples, frames);
    else
        memset(samples, 0, (size_t)frames * APP_SOUND_CHANNELS * sizeof *samples);
}

void app_run_notify(AppRun *run, const char *text)
{
    snprintf(run->notice, sizeof run->notice, "%s", text);
    run->notice_ticks = NOTICE_TICKS;
}

void app_run_show_progress(AppRun *run, const char *text)
{
    enum { ONE_PICTURE = 2 }; /* The tick takes one before it is drawn. */
    if (run->notice_ticks >= ONE_PICTURE)
        return;
    app_run_notify(run, text);
    run->notice_ticks = ONE_PICTURE;
}

void app_run_totals(const AppRun *run, char json[TOTALS_JSON_SIZE])
{
    AppTotals totals = run->app->totals ? run->app->totals(run->state) : (AppTotals){0};
    snprintf(json, TOTALS_JSON_SIZE,
             "{\"ticks\":%" PRIu32 ",\"distance\":%" PRIu32 ",\"score\":%" PRIu32
             ",\"crashes\":%" PRIu32 ",\"state_hash\":\"%08" PRIx32 "\",\"seed\":%" PRIu32 "}",
             run->ticks, totals.distance_m, totals.score, totals.crashes, totals.state_hash,
             run->platform.seed);
}

void app_run_close(AppRun *run)
{
    free(run->state);
    free(run->platform.sound);
    free(run->platform.sound_extra);
    run->state = run->platform.sound = run->platform.sound_extra = NULL;
}
