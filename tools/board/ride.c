#include "tools/board/ride.h"

#include <SDL3/SDL_timer.h>

#include "base/shorthand.h"
#include "tools/table/motion_log.h"

#define MODEL_TICK_S (MPU6050_MODEL_TICK_US * 1e-6)
#define FASTEST_DEG_PER_TICK 1.0f /* A jump in a script must stay within the gyro's range. */
#define HAND_S 0.04f              /* A key leans the deck as a person would, not at a stroke. */

enum { LONGEST_CATCH_UP_NS = 250 * 1000 * 1000 };

typedef struct {
    float seconds, degrees;
} Waypoint;

static bool read_table(Table *table, const char *path, const Column *columns, int count,
                       Problem *problem)
{
    if (!table_read(path, columns, count, table, problem))
        return false;
    if (table->bad_count > 0)
        return problem_set(problem, "%s", table->first_bad.text);
    return table->count > 0 || problem_set(problem, "%s has no rows below its header", path);
}

static Waypoint waypoint(const Ride *ride, size_t row)
{
    const double *values = ride->table.rows[row].values;
    return (Waypoint){(float)values[0], (float)values[1]};
}

bool ride_read_script(Ride *ride, const char *path, Problem *problem)
{
    static const Unit times[] = {{"s", 1}, {"sec", 1}, {"seconds", 1}, {"ms", 0.001}, {0}};
    static const Unit angles[] = {{"deg", 1}, {"degrees", 1}, {0}};
    static const Column columns[] = {
        {"seconds", {"seconds", "time", "t"}, times, "seconds", .limit = 86400},
        {"degrees", {"degrees", "rotation", "lean", "angle"}, angles, "degrees", .limit = 180},
    };
    ride->kind = RIDE_BY_SCRIPT;
    if (!read_table(&ride->table, path, columns, COUNT_OF(columns), problem))
        return false;
    for (size_t row = 0; row < ride->table.count; row++) {
        if (waypoint(ride, row).seconds < (row > 0 ? waypoint(ride, row - 1).seconds : 0))
            return problem_set(problem, "%s, line %d: seconds must start from 0 and never fall",
                               path, ride->table.rows[row].line);
    }
    return true;
}

bool ride_read_log(Ride *ride, const char *path, Problem *problem)
{
    ride->kind = RIDE_BY_LOG;
    return read_table(&ride->table, path, motion_log_columns, MOTION_TIME, problem);
}

static void lean_towards(Ride *ride, float degrees)
{
    Mpu6050Model *sensor = &ride->deck.sensor;
    mpu6050_model_lean(sensor, approach(sensor->lean_deg, degrees, FASTEST_DEG_PER_TICK),
                       MPU6050_MODEL_TICK_US);
}

/* These two run the sensor for a tick, and return false at the end of the table. */
static bool follow_script(Ride *ride, double seconds)
{
    while (ride->row < ride->table.count && waypoint(ride, ride->row).seconds <= seconds)
        ride->row++;
    Waypoint from = ride->row > 0 ? waypoint(ride, ride->row - 1) : (Waypoint){0};
    if (ride->row == ride->table.count) {
        lean_towards(ride, from.degrees);
        return false;
    }
    Waypoint to = waypoint(ride, ride->row);
    double share = (seconds - from.seconds) / (to.seconds - from.seconds);
    lean_towards(ride, lerp(from.degrees, to.degrees, (float)share));
    return true;
}

static bool follow_log(Ride *ride, double seconds)
{
    size_t row = (size_t)(seconds * ride->rate_hz);
    bool more = row < ride->table.count;
    Motion motion = motion_log_row(&ride->table, more ? row : ride->table.count - 1);
    mpu6050_model_run(&ride->deck.sensor, motion, MPU6050_MODEL_TICK_US);
    return more;
}

static void rewind_table(Ride *ride)
{
    ride->ticks = ride->row = 0;
    if (ride->kind != RIDE_BY_LOG)
        return;
    /* A log need not begin as the board now lies: the sensor settles there, and the filter too. */
    mpu6050_model_run(&ride->deck.sensor, motion_log_row(&ride->table, 0), 10 * TILT_PERIOD_US);
    tilt_fusion_resume(&ride->deck.tilt.fusion);
}

static bool run_tick(Ride *ride, float hand_deg)
{
    if (ride->kind == RIDE_BY_HAND) {
        lean_towards(ride,
                     lerp(ride->deck.sensor.lean_deg, hand_deg, (float)MODEL_TICK_S / HAND_S));
        return true;
    }
    double seconds = (double)ride->ticks++ * MODEL_TICK_S;
    if (ride->kind == RIDE_BY_SCRIPT ? follow_script(ride, seconds) : follow_log(ride, seconds))
        return true;
    if (ride->loop)
        rewind_table(ride);
    return ride->loop;
}

static void report(const char *problem, const char *before)
{
    if (problem != before)
        fprintf(stderr, "camber board: %s\n", problem ? problem : "publishing");
}

static void wait_until(uint64_t *due_ns)
{
    uint64_t now_ns = SDL_GetTicksNS();
    if (now_ns < *due_ns)
        SDL_DelayNS(*due_ns - now_ns);
    else if (now_ns - *due_ns > LONGEST_CATCH_UP_NS)
        *due_ns = now_ns;
}

int ride_run(void *user)
{
    Ride *ride = user;
    Deck *deck = &ride->deck;
    RideNews news = {.problem = ""};
    RideOrders orders = {0};
    bool begun = ride->kind == RIDE_BY_HAND;
    rewind_table(ride);
    for (uint64_t due_ns = SDL_GetTicksNS();; due_ns += SDL_US_TO_NS(TILT_PERIOD_US)) {
        wait_until(&due_ns);
        SDL_LockMutex(ride->lock);
        if (ride->orders.calibrations != orders.calibrations)
            tilt_calibrate(&deck->tilt);
        orders = ride->orders;
        ride->news = news;
        SDL_UnlockMutex(ride->lock);
        if (orders.stop || news.over)
            return 0;

        const char *problem = publisher_poll(ride->publisher);
        report(problem, news.problem);
        news.problem = problem;
        begun = begun || !problem;
        if (!begun)
            continue;
        deck->sensor.unplugged = orders.unplugged;
        for (int i = 0; i < DECK_TICKS_PER_STEP; i++)
            news.over = !run_tick(ride, orders.lean_deg);
        deck_publish(deck, ride->publisher, (uint32_t)SDL_GetTicks());
        news.lean_deg = deck->sensor.lean_deg;
        news.measured_deg = deck->tilt.degrees;
        news.status = deck->tilt.status;
    }
}

RideNews ride_exchange(Ride *ride, RideOrders orders)
{
    SDL_LockMutex(ride->lock);
    ride->orders = orders;
    RideNews news = ride->news;
    SDL_UnlockMutex(ride->lock);
    return news;
}
