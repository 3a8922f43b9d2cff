/* Single-precision maths that gives the same bits on every target, which libm does not promise. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define TURN 6.2831853f /* One turn, in radians */
#define DEGREE (TURN / 360)

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int x, int low, int high)
{
    return min_int(max_int(x, low), high);
}

static inline float min_float(float a, float b)
{
    return a < b ? a : b;
}

static inline float max_float(float a, float b)
{
    return a > b ? a : b;
}

/* NaN gives `low`. */
static inline float clamp_float(float x, float low, float high)
{
    return min_float(max_float(x, low), high);
}

static inline float abs_float(float x)
{
    return __builtin_fabsf(x);
}

/* IEEE 754 fixes its result, but it takes tens of cycles on the console, as division does. */
static inline float camber_sqrt(float x)
{
    return __builtin_sqrtf(x);
}

static inline int floor_to_int(float x)
{
    int whole = (int)x;
    return whole - (x < (float)whole);
}

static inline int round_to_int(float x)
{
    return floor_to_int(x + 0.5f);
}

static inline float camber_lerp(float from, float to, float t)
{
    return from + (to - from) * t;
}

/* Moves towards the target by at most `step`. */
static inline float camber_approach(float from, float target, float step)
{
    return from + clamp_float(target - from, -step, step);
}

/* 0 up to t = 0, 1 from t = 1, and level at both ends. */
static inline float camber_ease(float t)
{
    t = clamp_float(t, 0, 1);
    return t * t * (3 - 2 * t);
}

/* Within 2e-6 for a few turns either way. */
float camber_sin(float radians);
float camber_cos(float radians);

/* The angle of (x, y) from the x axis, within 2e-5. */
float camber_atan2(float y, float x);

/* e to the power -x, for x from 0 up, within 1e-4. */
float camber_decay(float x);

#ifdef __cplusplus
}
#endif
