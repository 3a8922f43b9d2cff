#include "tilt/kalman.h"

void tilt_kalman_forget(TiltKalman *kalman, int first, int count, float deviation)
{
    for (int i = first; i < first + count; i++) {
        for (int j = 0; j < STATE_COUNT; j++) {
            kalman->covariance[i][j] = kalman->covariance[j][i] = 0;
            if (i < STATE_MOVING)
                kalman->transition[i][j] = i == j ? 1 : 0;
        }
        kalman->state[i] = 0;
        kalman->covariance[i][i] = deviation * deviation;
    }
}

void tilt_kalman_predict(TiltKalman *kalman)
{
    float rows[STATE_MOVING][STATE_COUNT] = {{0}};
    for (int i = 0; i < STATE_MOVING; i++)
        for (int k = 0; k < STATE_COUNT; k++)
            for (int j = 0; j < STATE_COUNT; j++)
                rows[i][j] += kalman->transition[i][k] * kalman->covariance[k][j];

    for (int i = 0; i < STATE_MOVING; i++) {
        for (int j = 0; j <= i; j++) {
            float sum = 0;
            for (int k = 0; k < STATE_COUNT; k++)
                sum += rows[i][k] * kalman->transition[j][k];
            kalman->covariance[i][j] = kalman->covariance[j][i] = sum;
        }
        for (int j = STATE_MOVING; j < STATE_COUNT; j++)
            kalman->covariance[i][j] = kalman->covariance[j][i] = rows[i][j];
    }

    for (int i = 0; i < STATE_MOVING; i++)
        for (int j = 0; j < STATE_COUNT; j++)
            kalman->transition[i][j] = i == j ? 1 : 0;
}

void tilt_kalman_add_noise(TiltKalman *kalman, int first, int count, float variance)
{
    for (int i = first; i < first + count; i++)
        kalman->covariance[i][i] += variance;
}

void tilt_kalman_observe(TiltKalman *kalman, int index, float value, float variance)
{
    float column[STATE_COUNT];
    for (int i = 0; i < STATE_COUNT; i++)
        column[i] = kalman->covariance[index][i];
    float weight = 1 / (column[index] + variance);
    float surprise = (value - kalman->state[index]) * weight;
    for (int i = 0; i < STATE_COUNT; i++) {
        kalman->state[i] += column[i] * surprise;
        /* In this order, both halves of the matrix round alike and it stays symmetric. */
        for (int j = 0; j < STATE_COUNT; j++)
            kalman->covariance[i][j] -= column[i] * column[j] * weight;
    }
}

bool tilt_kalman_is_sound(const TiltKalman *kalman)
{
    for (int i = 0; i < STATE_COUNT; i++)
        if (!(kalman->covariance[i][i] > 0 && kalman->covariance[i][i] < 1e12f))
            return false;
    return true;
}
