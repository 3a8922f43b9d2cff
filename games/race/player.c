#include "race/player.h"

enum { GEARS = 5 };

#define DAYLIGHT_M 1500 /* Where the hour passes, each daylight lasts this far... */
#define DUSK_M 350.0f   /* ...and spends the end of it turning into the next. */

static void move_camera(RacePlayer *player)
{
    const Car *car = &player->driver.car;
    Pose *pose = &player->pose;
    player->pose_before = *pose;
    float curvature = course_shape(&player->course, car->place.along).curvature;
    float turned = curvature * car->speed * (TICK_S / TURN);
    pose->heading += turned - (float)floor_to_int(pose->heading + turned);
    pose->camera_side_m = lerp(pose->camera_side_m, car->place.side_m, 0.16f);
    pose->speed = lerp(pose->speed, car->speed, 0.05f);
    pose->place = car->place;
    pose->yaw = car->yaw;
}

static void make_sounds(Cues *cues, const Car *car, float top_speed)
{
    float share = car->speed / top_speed;
    int gear = min_int((int)(share * GEARS), GEARS - 1);
    float revs = share * GEARS - (float)gear;
    if (gear == GEARS - 1)
        revs *= 0.45f; /* A long top gear, with revs to spare for a slipstream or the boost */
    cues->revs = min_float(gear ? 0.5f + 0.47f * revs : 0.15f + 0.8f * revs, 1);
    if (gear == 0)
        cues->revs = max_float(cues->revs, 0.15f + 0.5f * car->pull);
    cues->load = car->pull;
    cues->skid = car->rough > 0 ? 0 : car->skid;
    cues->rough = car->rough;
    cues->scrape = car->scrape ? min_float(share + 0.3f, 1) : cues->scrape * 0.8f;
    cues->wind = min_float(share, 1) * (1 - 0.5f * car->draft);
    cues->boost = approach(cues->boost, car->boost_ticks ? 1.0f : 0.0f, 6 * TICK_S);
}

void player_follow(RacePlayer *player, uint32_t clock, float top_speed)
{
    const Car *car = &player->driver.car;
    move_camera(player);
    player->trail[clock % RACE_TRAIL] =
        (TrailSpot){car->place, (uint8_t)(car->skid * 255), (uint8_t)(car->rough * 255)};
    make_sounds(&player->cues, car, top_speed);
}

float race_hour(const Race *race, const RacePlayer *player)
{
    const TrackPlan *plan = race->setup.plan;
    if (plan && plan->hour != HOUR_PASSING)
        return (float)(plan->hour - HOUR_DAY) / 2;
    int driven_m = (int)(player->segments % (DAYLIGHT_COUNT * DAYLIGHT_M / SEGMENT_M)) * SEGMENT_M;
    float into_m = (float)(driven_m % DAYLIGHT_M) + SEGMENT_M +
                   along_gap(player->driver.car.place.along, player->reached);
    int whole = ((plan ? plan->daylight : DAYLIGHT_DAY) + driven_m / DAYLIGHT_M) % DAYLIGHT_COUNT;
    return (float)whole + clamp_float((into_m - DAYLIGHT_M) / DUSK_M + 1, 0, 1);
}
