#include "tools/fuse/command.h"

#include <stdlib.h>

#include "base/short_string.h"
#include "host/file.h"
#include "tilt/fusion.h"
#include "tools/table/motion_log.h"

/* printf() would take longer than the filter. */
static void add_component(ShortString *line, float x, const char *ending)
{
    uint32_t millionths = (uint32_t)round_to_int(abs_float(x) * 1e6f);
    short_string_add(line, x < 0 && millionths > 0 ? "-" : "");
    short_string_add(line, millionths < 1000000 ? "0." : "1.");
    short_string_add_number(line, millionths < 1000000 ? millionths : 0, 6);
    short_string_add(line, ending);
}

static bool print_ups(const Table *log, float rate_hz, Problem *problem)
{
    TiltFusion fusion;
    tilt_fusion_start(&fusion, rate_hz);
    puts("ux,uy,uz");
    for (size_t row = 0; row < log->rows; row++) {
        Vec3 up = vec3_normalize(tilt_fusion_update(&fusion, motion_log_row(log, row)));
        ShortString line = {0};
        add_component(&line, up.x, ",");
        add_component(&line, up.y, ",");
        add_component(&line, up.z, "\n");
        fwrite(line.text, 1, line.length, stdout);
    }
    return file_flush(stdout, "the output", problem);
}

/* The filter weighs acceleration against gravity, so a log in g would give a wrong result. */
static bool check_unit(const Table *log, const char *path, Problem *problem)
{
    size_t near_one = 0;
    for (size_t row = 0; row < log->rows; row++)
        near_one += abs_float(vec3_length(motion_log_row(log, row).accel) - 1) < 0.25f;
    return near_one <= log->rows / 2 ||
           problem_set(problem,
                       "%s: acceleration is about 1, not 9.8 m/s2; if it is in g, name the "
                       "columns ax_g, ay_g and az_g",
                       path);
}

int command_fuse(int argc, char **argv)
{
    const char *path = NULL;
    double rate_hz = 0;
    const Option options[] = {
        {"FILE.csv", NULL, "Columns gx, gy, gz in rad/s and ax, ay, az in m/s2", .text = &path,
         .required = true},
        motion_log_rate_option(&rate_hz, true),
    };
    const Command command = {
        "camber fuse", "FILE.csv --rate HZ",
        "Runs the skateboard's filter on a sensor's log. For each row it prints ux,uy,uz: the up\n"
        "direction in the sensor's axes, from that row and earlier ones alone.",
        options, COUNT_OF(options)};
    int status;
    if (!options_parse(&command, argc, argv, &status))
        return status;
    Table log;
    Problem problem;
    bool done = motion_log_read(path, &log, &problem) && check_unit(&log, path, &problem) &&
                print_ups(&log, (float)rate_hz, &problem);
    free(log.values);
    if (!done)
        print_line(stderr, "camber fuse: %s", problem.text);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
