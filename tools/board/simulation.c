#include "tools/board/simulation.h"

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

static Waypoint waypoint(const Simulation *simulation, size_t row)
{
    const double *values = simulation->table.rows[row].values;
    return (Waypoint){(float)values[0], (float)values[1]};
}

bool simulation_read_script(Simulation *simulation, const char *path, Problem *problem)
{
    static const Unit times[] = {{"s", 1}, {"sec", 1}, {"seconds", 1}, {"ms", 0.001}, {0}};
    static const Unit angles[] = {{"deg", 1}, {"degrees", 1}, {0}};
    static const Column columns[] = {
        {"seconds", {"seconds", "time", "t"}, times, "seconds", .limit = 86400},
        {"degrees", {"degrees", "rotation", "lean", "angle"}, angles, "degrees", .limit = 180},
    };
    simulation->source = MOVED_BY_SCRIPT;
    if (!read_table(&simulation->table, path, columns, COUNT_OF(columns), problem))
        return false;
    for (size_t row = 0; row < simulation->table.count; row++) {
        if (waypoint(simulation, row).seconds <
            (row > 0 ? waypoint(simulation, row - 1).seconds : 0))
            return problem_set(problem, "%s, line %d: seconds must start from 0 and never fall",
                               path, simulation->table.rows[row].line);
    }
    return true;
}

bool simulation_read_log(Simulation *simulation, const char *path, Problem *problem)
{
    simulation->source = MOVED_BY_LOG;
    return read_table(&simulation->table, path, motion_log_columns, MOTION_TIME, problem);
}

static void lean_towards(Simulation *simulation, float degrees)
{
    Mpu6050Model *sensor = &simulation->deck.sensor;
    mpu6050_model_lean(sensor, approach(sensor->lean_deg, degrees, FASTEST_DEG_PER_TICK),
                       MPU6050_MODEL_TICK_US);
}

/* These two run the sensor for a tick, and return false at the end of the table. */
static bool follow_script(Simulation *simulation, double seconds)
{
    while (simulation->row < simulation->table.count &&
           waypoint(simulation, simulation->row).seconds <= seconds)
        simulation->row++;
    Waypoint from = simulation->row > 0 ? waypoint(simulation, simulation->row - 1) : (Waypoint){0};
    if (simulation->row == simulation->table.count) {
        lean_towards(simulation, from.degrees);
        return false;
    }
    Waypoint to = waypoint(simulation, simulation->row);
    double share = (seconds - from.seconds) / (to.seconds - from.seconds);
    lean_towards(simulation, lerp(from.degrees, to.degrees, (float)share));
    return true;
}

static bool follow_log(Simulation *simulation, double seconds)
{
    size_t row = (size_t)(seconds * simulation->rate_hz);
    bool more = row < simulation->table.count;
    Motion motion = motion_log_row(&simulation->table, more ? row : simulation->table.count - 1);
    mpu6050_model_run(&simulation->deck.sensor, motion, MPU6050_MODEL_TICK_US);
    return more;
}

static void rewind_table(Simulation *simulation)
{
    simulation->ticks = simulation->row = 0;
    if (simulation->source != MOVED_BY_LOG)
        return;
    /* A log need not begin as the board now lies: the sensor settles there, and the filter too. */
    mpu6050_model_run(&simulation->deck.sensor, motion_log_row(&simulation->table, 0),
                      10 * TILT_PERIOD_US);
    tilt_fusion_resume(&simulation->deck.tilt.fusion);
}

static bool run_tick(Simulation *simulation, float hand_deg)
{
    if (simulation->source == MOVED_BY_HAND) {
        lean_towards(simulation, lerp(simulation->deck.sensor.lean_deg, hand_deg,
                                      (float)MODEL_TICK_S / HAND_S));
        return true;
    }
    double seconds = (double)simulation->ticks++ * MODEL_TICK_S;
    if (simulation->source == MOVED_BY_SCRIPT ? follow_script(simulation, seconds)
                                              : follow_log(simulation, seconds))
        return true;
    if (simulation->loop)
        rewind_table(simulation);
    return simulation->loop;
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

int simulation_run(void *user)
{
    Simulation *simulation = user;
    Deck *deck = &simulation->deck;
    SimulationOutput output = {.problem = ""};
    SimulationInput input = {0};
    bool begun = simulation->source == MOVED_BY_HAND;
    rewind_table(simulation);
    for (uint64_t due_ns = SDL_GetTicksNS();; due_ns += SDL_US_TO_NS(TILT_PERIOD_US)) {
        wait_until(&due_ns);
        SDL_LockMutex(simulation->lock);
        if (simulation->input.calibrations != input.calibrations)
            tilt_calibrate(&deck->tilt);
        input = simulation->input;
        simulation->output = output;
        SDL_UnlockMutex(simulation->lock);
        if (input.stop || output.over)
            return 0;

        const char *problem = publisher_poll(simulation->publisher);
        report(problem, output.problem);
        output.problem = problem;
        begun = begun || !problem;
        if (!begun)
            continue;
        deck->sensor.unplugged = input.unplugged;
        for (int i = 0; i < DECK_TICKS_PER_STEP; i++)
            output.over = !run_tick(simulation, input.lean_deg);
        deck_publish(deck, simulation->publisher, (uint32_t)SDL_GetTicks());
        output.lean_deg = deck->sensor.lean_deg;
        output.measured_deg = deck->tilt.degrees;
        output.status = deck->tilt.status;
    }
}

SimulationOutput simulation_exchange(Simulation *simulation, SimulationInput input)
{
    SDL_LockMutex(simulation->lock);
    simulation->input = input;
    SimulationOutput output = simulation->output;
    SDL_UnlockMutex(simulation->lock);
    return output;
}
