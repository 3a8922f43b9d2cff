/* The filter against optical ground truth, on the trials of the BROAD data set. */
#include <glob.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bench/report.h"
#include "bench/tilt/parts.h"
#include "tilt/fusion.h"
#include "tools/table/motion_log.h"

#define RATE_HZ 95.238f
#define TARGET_DEG 0.75

enum { QW, QX, QY, QZ, MOVING, TRUTH_COLUMNS };

typedef struct {
    Table log, truth;
} Trial;

/* A harder way to feed the same trial. */
typedef struct {
    const char *name;
    float offset_dps;
    int rows_a_sample;
    bool in_motion; /* Start ten seconds into the movement, and score from ten seconds later. */
} Variation;

static const Variation variations[] = {
    {"Inclination error, mean of the trials", 0, 1, false},
    {"... with a gyro offset of 20 deg/s on each axis", 20, 1, false},
    {"... with that offset, switched on in mid-motion", 20, 1, true},
    {"... at half the sample rate", 0, 2, false},
};

static void read_trial(const char *path, Trial *trial)
{
    static const Column columns[TRUTH_COLUMNS] = {
        {"qw", {"qw"}, .unit = "", .limit = 2},         {"qx", {"qx"}, .unit = "", .limit = 2},
        {"qy", {"qy"}, .unit = "", .limit = 2},         {"qz", {"qz"}, .unit = "", .limit = 2},
        {"moving", {"moving"}, .unit = "", .limit = 1},
    };
    Problem problem;
    if (!table_read(path, motion_log_columns, MOTION_COLUMNS, &trial->log, &problem) ||
        !table_read(path, columns, TRUTH_COLUMNS, &trial->truth, &problem)) {
        print_line(stderr, "%s", problem.text);
        exit(EXIT_FAILURE);
    }
}

static double degrees_from_truth(Vec3 up, const double *q)
{
    float w = (float)q[QW], x = (float)q[QX], y = (float)q[QY], z = (float)q[QZ];
    Vec3 truth = {2 * (x * z - w * y), 2 * (y * z + w * x), w * w - x * x - y * y + z * z};
    return atan2f(vec3_length(vec3_cross(up, truth)), vec3_dot(up, truth)) / DEGREE;
}

static double rms_error_deg(const Trial *trial, Variation variation)
{
    size_t first = 0;
    size_t settling = variation.in_motion ? (size_t)(10 * RATE_HZ) : 0;
    while (variation.in_motion && first < trial->log.count &&
           trial->truth.rows[first].values[MOVING] == 0)
        first++;
    first += settling;

    TiltFusion fusion;
    size_t stride = variation.rows_a_sample;
    tilt_fusion_start(&fusion, RATE_HZ / (float)stride);
    double sum = 0;
    double count = 0;
    for (size_t row = first + stride - 1; row < trial->log.count; row += stride) {
        Motion motion = motion_lerp(motion_log_row(&trial->log, row + 1 - stride),
                                    motion_log_row(&trial->log, row), 0.5f);
        motion.gyro =
            vec3_add(motion.gyro, vec3_scale(vec3(1, -1, 1), variation.offset_dps * DEGREE));
        Vec3 up = tilt_fusion_update(&fusion, motion);
        const double *truth = trial->truth.rows[row].values;
        if (truth[MOVING] == 1 && !isnan(truth[QW]) && row >= first + settling) {
            sum += pow(degrees_from_truth(up, truth), 2);
            count++;
        }
    }
    return sqrt(sum / count);
}

void bench_accuracy(const char *data)
{
    report_heading("Fusion on BROAD: RMS angle from the true up direction");
    char pattern[4096];
    snprintf(pattern, sizeof pattern, "%s/imu/broad/*.csv", data ? data : "");
    glob_t found;
    if (!data || glob(pattern, 0, NULL, &found) != 0) {
        for (int i = 0; i < COUNT_OF(variations); i++)
            report_skipped(variations[i].name, "no imu/broad/*.csv in CAMBER_DATA");
        return;
    }
    double sums[COUNT_OF(variations)] = {0};
    for (size_t t = 0; t < found.gl_pathc; t++) {
        Trial trial;
        read_trial(found.gl_pathv[t], &trial);
        for (int i = 0; i < COUNT_OF(variations); i++) {
            double error = rms_error_deg(&trial, variations[i]);
            sums[i] += error;
            if (i == 0)
                report_figure(strrchr(found.gl_pathv[t], '/') + 1, error, "deg");
        }
        free(trial.log.rows);
        free(trial.truth.rows);
    }
    for (int i = 0; i < COUNT_OF(variations); i++)
        report_at_most(variations[i].name, sums[i] / (double)found.gl_pathc, TARGET_DEG, "deg");
    globfree(&found);
}
