#include "race/draw/wreckage.h"

#include "base/random.h"
#include "base/shorthand.h"
#include "race/draw/particles.h"

/* Times are shares of the crash, and speeds metres in the whole of it. */
static const struct {
    int balls, scraps;
    float fire_until, smoke_until, ball_m, scrap_m, fall_m;
    Vec3 slowest, fastest;
    Color hot[2], cooled;
} WRECK = {.balls = 7,
           .scraps = 15,
           .fire_until = 0.17f,
           .smoke_until = 0.3f,
           .ball_m = 1.45f,
           .scrap_m = 0.16f,
           .fall_m = 17,
           .slowest = {-9, 4, -2},
           .fastest = {9, 13, 9},
           .hot = {0xFFB030, 0xFFF8A0},
           .cooled = 0xFF5820};

static Vec3 any_flight(Random *random)
{
    Vec3 flight = {random_float(random, WRECK.slowest.x, WRECK.fastest.x), 0, 0};
    flight.y = random_float(random, WRECK.slowest.y, WRECK.fastest.y);
    flight.z = random_float(random, WRECK.slowest.z, WRECK.fastest.z);
    return flight;
}

void draw_wreckage(const RoadProjection *road, const PlacedVehicle *placed, Vec3 origin)
{
    const Color *inks = road->palette.inks;
    float time = placed->crash;
    Random random = {1};
    for (int i = 0; i < WRECK.balls; i++) {
        Vec3 flight = any_flight(&random);
        Vec3 at =
            vec3_add(origin, vec3(flight.x * (0.16f + time * 0.9f), 0.5f + flight.y * time, 2));
        Color color =
            time < WRECK.fire_until && !road->reduced_motion
                ? color_mix(WRECK.hot[i % 2], WRECK.cooled, (int)(190 * time / WRECK.fire_until))
                : inks[i % 2 ? INK_STEEL_LIGHT : INK_STEEL];
        if (time < WRECK.smoke_until)
            draw_ball(road->scene, at, WRECK.ball_m * sine(time / WRECK.smoke_until * (TURN / 2)),
                      0.85f, color);
    }
    Transform place = transform_place(origin, 0, 0, 0);
    for (int i = 0; i < WRECK.scraps; i++) {
        Vec3 at = vec3_scale(any_flight(&random), time);
        at.y += 0.6f - WRECK.fall_m * time * time;
        float spin = time * 40 + (float)i;
        Vec3 arm = {WRECK.scrap_m * cosine(spin), WRECK.scrap_m * sine(spin), 0};
        if (at.y > 0)
            draw_streak(road->scene, &place, vec3_sub(at, arm), vec3_add(at, arm),
                        WRECK.scrap_m / 2, i % 3 ? placed->paint : inks[INK_WHITE]);
    }
}
