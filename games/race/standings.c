#include "race/standings.h"

/* A gap in metres is turned into time at the mean speed of the race so far, which is steadier than
 * the speed of the moment. */
static float mean_speed(const Race *race, const Driver *driver)
{
    float speed = along_gap(driver->car.place.along, 0) / ((float)(race->ticks + 1) * TICK_S);
    return max_float(speed, 0.6f * race->handling.top_speed);
}

int race_driver_at(const Race *race, int position)
{
    int driver = race->driver_count - 1;
    while (driver > 0 && race_driver(race, driver)->position != position)
        driver--;
    return driver;
}

void race_standings(const Race *race, Standing rows[RACE_GRID])
{
    Along finish_line = (Along)(race->laps * race->first.course.length) * ALONG_SEGMENT;
    for (int i = 0; i < race->driver_count; i++) {
        int index = race_driver_at(race, i + 1);
        const Driver *driver = race_driver(race, index);
        rows[i] = (Standing){(uint8_t)index, driver->finish_ticks > 0, driver->finish_ticks};
        if (rows[i].finished)
            continue;
        float left_m = max_float(along_gap(finish_line, driver->car.place.along), 0);
        rows[i].ticks =
            race->ticks + (uint32_t)(left_m / mean_speed(race, driver) * TICKS_PER_SECOND);
        if (i > 0 && rows[i].ticks < rows[i - 1].ticks)
            rows[i].ticks = rows[i - 1].ticks;
    }
}

float race_lead_s(const Race *race, int driver, int other)
{
    const Driver *one = race_driver(race, driver), *two = race_driver(race, other);
    return along_gap(one->car.place.along, two->car.place.along) / mean_speed(race, one);
}

float player_split_s(const RacePlayer *player, const Ghost *ghost)
{
    float along_m = along_gap(player->driver.car.place.along, player->lap_start);
    return ((float)player->lap_ticks - ghost_ticks_at(ghost, along_m)) * TICK_S;
}
