/* A whole frame: the game or the showroom, then menus, then the state of the tilt link. */
#include "race/view.h"
#include "arcade/menu_view.h"
#include "common/hud.h"
#include "slope/view.h"

/* Bars frame the picture whenever nobody is steering. They stay put across every cut from one scene
 * to another, which leaves the console enough unchanged rows to make the cut within 36 ms. */
static void draw_bars(const Arcade *arcade, DrawList *list)
{
    float width = (float)list->width, height = (float)list->height;
    float unit = hud_unit(list) * (1 - (float)arcade->bars_open / BARS_TICKS);
    list->floor = list->height;
    gfx_rectangle(list, (Point){0, 0}, (Point){width, 11 * unit}, HUD_INK);
    gfx_rectangle(list, (Point){0, height - 24 * unit}, (Point){width, height}, HUD_INK);
}

static void draw_game(const Arcade *arcade, float blend, Scene *scene)
{
    bool frozen = arcade_is_still(arcade) || arcade->ready_ticks > 0;
    bool hud = !arcade_is_still(arcade) && arcade->screen != SCREEN_ATTRACT;
    bool slope = arcade->run.game == GAME_SLOPE;
    if (slope)
        slope_draw(&arcade->slope, frozen ? 1 : blend, scene);
    else
        race_draw(&arcade->race, &(RaceView){.car = arcade->setup.car, .blend = frozen ? 1 : blend},
                  scene);
    draw_bars(arcade, scene->list);
    if (hud && slope)
        slope_draw_hud(&arcade->slope, scene->list);
    else if (hud)
        race_draw_hud(&arcade->race, 0, scene->list);
}

static void draw_ready(DrawList *list)
{
    hud_plate(list, hud_at(list, MIDDLE_CENTRE, -64, -55), 128, 31, HUD_INK);
    hud_text(list, hud_at(list, MIDDLE_CENTRE, -2, -50), ALIGN_CENTRE, 3, HUD_GOLD, "READY");
}

/* A bar that fills while a hold is on its way to pausing. Ordinary braking does not show it. */
static void draw_pause_hold(DrawList *list, float hold)
{
    enum { WIDE = 110, HIGH = 13 };
    if (hold < 0.5f)
        return;
    Point at = hud_at(list, MIDDLE_CENTRE, -WIDE / 2.0f, -20);
    hud_plate(list, at, WIDE, HIGH, PLATE_COLOR);
    hud_plate(list, at, WIDE * (2 * hold - 1), HIGH, PLATE_CHOSEN_COLOR);
    hud_text(list, units_from(list, at, WIDE / 2.0f, 3), ALIGN_CENTRE, 1, HUD_WHITE,
             "HOLD TO PAUSE");
}

/* At the top edge: a gauge of the lean while samples arrive, or else where the chain is broken. */
static void draw_tilt(const InputMapper *mapper, DrawList *list)
{
    enum { HALF = 30, HIGH = 8 };
    static const char *const troubles[] = {
        [SOURCE_CONNECTING] = "NO RELAY",   [SOURCE_REFUSED] = "RELAY REFUSED",
        [SOURCE_NO_BROKER] = "NO BROKER",   [SOURCE_NO_BOARD] = "NO BOARD",
        [SOURCE_HOLD_STILL] = "HOLD STILL", [SOURCE_LEAN_RIGHT] = "LEAN RIGHT",
        [SOURCE_OPEN] = "NO BOARD",         [SOURCE_UNCLAIMED] = "LEAN TO RIDE",
    };
    if (mapper->source == SOURCE_NONE)
        return;
    if (!mapper->live) {
        const char *trouble = troubles[mapper->source];
        float wide = (float)gfx_capitals_width(trouble) + 10;
        bool calibrating =
            mapper->source == SOURCE_HOLD_STILL || mapper->source == SOURCE_LEAN_RIGHT;
        hud_plate(list, hud_at(list, TOP_CENTRE, -wide / 2, 0), wide, 11, HUD_INK);
        hud_text(list, hud_at(list, TOP_CENTRE, 0, 2), ALIGN_CENTRE, 1,
                 calibrating ? HUD_GOLD : HUD_RED, trouble);
        return;
    }
    float tip = mapper->lean * HALF;
    hud_plate(list, hud_at(list, TOP_CENTRE, -HALF - 4, 0), 2 * HALF + 8, HIGH, HUD_INK);
    hud_plate(list, hud_at(list, TOP_CENTRE, -HALF, 3), 2 * HALF, 2, 0x50588C);
    hud_plate(list, hud_at(list, TOP_CENTRE, min_float(tip, 0), 2), abs_float(tip), 4, HUD_GREEN);
    hud_plate(list, hud_at(list, TOP_CENTRE, tip - 1, 1), 2, 6, HUD_WHITE);
}

static void draw_notice(DrawList *list, const char *text)
{
    enum { TOP = 52, HIGH = 13 }; /* Below the games' clocks and scores */
    float wide = (float)gfx_capitals_width(text) + 12;
    hud_plate(list, hud_at(list, TOP_CENTRE, -wide / 2, TOP), wide, HIGH, HUD_GOLD);
    hud_label(list, hud_at(list, TOP_CENTRE, 0, TOP + 3), ALIGN_CENTRE, 1, HUD_INK, text);
}

static bool is_driving(const Arcade *arcade)
{
    return arcade_is_busy(arcade) && arcade->run.game == GAME_RACE && !arcade->run.autopilot;
}

static void draw_muted(DrawList *list)
{
    hud_plate(list, hud_at(list, BOTTOM_LEFT, 0, -12), 37, 11, HUD_INK);
    hud_label(list, hud_at(list, BOTTOM_LEFT, 4, -10), ALIGN_LEFT, 1, HUD_PALE, "MUTED");
}

void arcade_draw(const Arcade *arcade, float blend, DrawList *list)
{
    Scene scene = scene_new(list);
    if (arcade->in_run) {
        draw_game(arcade, blend, &scene);
    } else {
        race_draw_showroom(arcade->setup.car, (CarChoice){0},
                           ((float)arcade->clock + blend) * TICK_S, &scene);
        draw_bars(arcade, list);
    }
    menu_draw(arcade, list);
    if (arcade->ready_ticks > 0)
        draw_ready(list);
    else if (arcade->screen == SCREEN_PLAYING)
        draw_pause_hold(list, arcade->mapper.pause_hold);
    draw_tilt(&arcade->mapper, list);
    if (arcade->notice_ticks > 0)
        draw_notice(list, arcade->notice);
    else if (arcade->mapper.coasting && is_driving(arcade))
        draw_notice(list, "MANUAL THROTTLE: HOLD IT TO DRIVE");
    if (arcade->settings.mute)
        draw_muted(list);
}
