/* Every other vehicle: traffic, which is kept near the player, and rivals, which race. */
#pragma once

#include "base/random.h"
#include "race/car.h"

enum { TRAFFIC_MOST = 14, VEHICLE_PAINTS = 8 };

typedef enum {
    VEHICLE_SALOON,
    VEHICLE_HATCHBACK,
    VEHICLE_PICKUP,
    VEHICLE_VAN,
    VEHICLE_RIVAL,
    VEHICLE_KINDS,
} VehicleKind;

typedef struct {
    Place place, before; /* Their sides are from the middle of the vehicle's own way. */
    float speed, pace;   /* m/s now, and on a clear straight */
    int16_t patience;    /* Ticks until it next thinks of another lane */
    int8_t lane;         /* That it is in or heading for: -1, 0 or 1 */
    int8_t branch;       /* Its way through a fork, else 0 */
    uint8_t kind, paint;
    bool braking;
} Vehicle;

/* What a driver sees of another: the strip of road that it takes up or is moving into. */
typedef struct {
    Along along;
    float left_m, right_m;
    float half_length_m, speed;
} Body;

typedef struct {
    Random random;
    int count, rival_count; /* The rivals come first. */
    float daring;           /* The share of full lock that rivals use in a bend */
    Vehicle vehicles[TRAFFIC_MOST];
} Traffic;

/* Rivals line up between the player and the start line. */
void traffic_start(Traffic *traffic, uint32_t seed, int rivals, int others, Difficulty difficulty,
                   const Car *player, const Handling *handling);

void traffic_advance(Traffic *traffic, const Course *course, const Car *player,
                     const Handling *handling);

float vehicle_half_length(const Vehicle *vehicle);

/* A place of the vehicle's, with its side measured as the player's is. */
Place vehicle_place(const Vehicle *vehicle, Place own, const Course *course);

Body body_of_car(const Car *car);

/* Fills in one body for each vehicle. */
void traffic_bodies(const Traffic *traffic, const Course *course, Body *bodies);

/* The fastest that `self` may go in the strip from left_m to right_m and still stop short of those
 * ahead in it, braking at `braking` m/s2. */
float bodies_safe_speed(const Body *bodies, int count, const Body *self, float left_m,
                        float right_m, float braking);

/* Whether `self` can move into the strip without touching anyone or cutting in front of them. */
bool bodies_leave_room(const Body *bodies, int count, const Body *self, float left_m, float right_m,
                       float warning_s);
