#include "race/traffic.h"

/* Traffic lives between these distances from the player, and joins out of sight. */
#define DROPPED_BEHIND_M 70.0f
#define JOINS_FROM_M 325.0f
#define DROPPED_AHEAD_M 440.0f

#define GONE_AT_SPREAD_M 190.0f

#define CLEARANCE_M 0.35f
#define NO_LIMIT 1000.0f

typedef struct {
    float slowest, fastest; /* The rivals' pace, as shares of the player's top speed */
    float daring;
} Field;

static const Field FIELDS[DIFFICULTY_COUNT] = {
    {0.68f, 0.85f, 0.62f}, {0.79f, 0.915f, 0.83f}, {0.87f, 0.952f, 0.915f}};

float vehicle_half_length(const Vehicle *vehicle)
{
    static const float halves[VEHICLE_KINDS] = {2.25f, 1.9f, 2.45f, 2.6f, 2.2f};
    return halves[vehicle->kind];
}

Place vehicle_place(const Vehicle *vehicle, Place own, const Course *course)
{
    if (vehicle->branch)
        own.side_m += course_way(course, vehicle->branch, course_spread(course, own.along));
    return own;
}

static Body body_of(const Vehicle *vehicle, const Course *course)
{
    /* Where a fork's ways bend apart, drivers on each still follow one another. */
    float side_m = vehicle->place.side_m;
    if (vehicle->branch)
        side_m += course_way(course, vehicle->branch,
                             min_float(course_spread(course, vehicle->place.along), FORK_SPREAD_M));
    float goal_m = side_m + (float)vehicle->lane * LANE_M - vehicle->place.side_m;
    return (Body){vehicle->place.along, min_float(side_m, goal_m) - CAR_HALF_WIDTH_M,
                  max_float(side_m, goal_m) + CAR_HALF_WIDTH_M, vehicle_half_length(vehicle),
                  vehicle->speed};
}

Body body_of_car(const Car *car)
{
    return (Body){car->place.along, car->place.side_m - CAR_HALF_WIDTH_M,
                  car->place.side_m + CAR_HALF_WIDTH_M, CAR_HALF_LENGTH_M, car->speed};
}

void traffic_bodies(const Traffic *traffic, const Course *course, Body *bodies)
{
    for (int i = 0; i < traffic->count; i++)
        bodies[i] = body_of(&traffic->vehicles[i], course);
}

static bool shares_strip(const Body *body, float left_m, float right_m)
{
    return body->left_m < right_m + CLEARANCE_M && body->right_m > left_m - CLEARANCE_M;
}

float bodies_safe_speed(const Body *bodies, int count, const Body *self, float left_m,
                        float right_m, float braking)
{
    float safe = NO_LIMIT;
    for (const Body *body = bodies; body != bodies + count; body++) {
        if ((int32_t)(body->along - self->along) <= 0 || !shares_strip(body, left_m, right_m))
            continue;
        float room_m =
            along_gap(body->along, self->along) - body->half_length_m - self->half_length_m - 6;
        float extra = room_m > 0 ? square_root(2 * braking * room_m) : room_m;
        safe = min_float(safe, body->speed + min_float(extra, 2 * room_m));
    }
    return max_float(safe, 0);
}

bool bodies_leave_room(const Body *bodies, int count, const Body *self, float left_m, float right_m,
                       float warning_s)
{
    for (const Body *body = bodies; body != bodies + count; body++) {
        if (body == self || !shares_strip(body, left_m, right_m))
            continue;
        float gap_m = along_gap(body->along, self->along);
        float closing = gap_m > 0 ? self->speed - body->speed : body->speed - self->speed;
        float need_m = body->half_length_m + self->half_length_m + 2;
        if (abs_float(gap_m) < need_m + max_float(closing, 0) * warning_s)
            return false;
    }
    return true;
}

static Vehicle any_traffic(Random *random, Along along)
{
    Vehicle vehicle = {.lane = (int8_t)random_int(random, -1, 1)};
    vehicle.kind = (uint8_t)random_int(random, VEHICLE_SALOON, VEHICLE_VAN);
    vehicle.paint = (uint8_t)random_int(random, 0, VEHICLE_PAINTS - 1);
    vehicle.patience = (int16_t)random_int(random, 60, 600);
    vehicle.pace = random_float(random, 31, 43) - (vehicle.kind >= VEHICLE_PICKUP ? 4.0f : 0.0f);
    vehicle.speed = vehicle.pace;
    vehicle.place = vehicle.before = (Place){along, (float)vehicle.lane * LANE_M};
    return vehicle;
}

void traffic_start(Traffic *traffic, uint32_t seed, int rivals, int others, Difficulty difficulty,
                   const Car *player, const Handling *handling)
{
    const Field *field = &FIELDS[difficulty];
    *traffic =
        (Traffic){{hash_scatter(seed)}, rivals + others, rivals, field->daring, {{.speed = 0}}};
    for (int i = 0; i < rivals; i++) {
        Vehicle *rival = &traffic->vehicles[i];
        *rival = (Vehicle){.lane = i % 2 ? 1 : -1, .kind = VEHICLE_RIVAL, .paint = (uint8_t)i};
        rival->patience = (int16_t)(150 + 10 * i);
        rival->pace = handling->top_speed *
                      lerp(field->slowest, field->fastest, (float)i / (float)(rivals - 1));
        rival->place = rival->before = (Place){along_plus(player->place.along, 7 * (float)(i + 1)),
                                               (float)rival->lane * LANE_M};
    }
    for (int i = 0; i < others; i++) {
        float ahead_m = lerp(130, DROPPED_AHEAD_M - 80, (float)i / (float)others);
        Vehicle *vehicle = &traffic->vehicles[rivals + i];
        *vehicle = any_traffic(&traffic->random, along_plus(player->place.along, ahead_m));
    }
}

/* A rival may be anywhere on the lap, so it reads the plan and not the road that is laid. */
static float curvature_ahead(const Course *course, const Vehicle *rival)
{
    int segment = (int32_t)along_plus(rival->place.along, 25) / ALONG_SEGMENT;
    return plan_spot(&course->plan, (segment + course->length) % course->length).curvature;
}

/* Picks the neighbouring lane that lets it go fastest; `liking` leans towards one side. */
static void consider_lanes(Vehicle *vehicle, const Body *bodies, int count, const Body *self,
                           float limit, float liking)
{
    bool rival = vehicle->kind == VEHICLE_RIVAL;
    float best = min_float(limit, vehicle->pace + 30);
    int8_t from = vehicle->lane;
    for (int step = -1; step <= 1; step += 2) {
        float left_m = self->left_m + (float)step * LANE_M;
        float right_m = self->right_m + (float)step * LANE_M;
        if (from == step ||
            !bodies_leave_room(bodies, count, self, left_m, right_m, rival ? 0.8f : 3.0f))
            continue;
        float speed = bodies_safe_speed(bodies, count, self, left_m, right_m, 10);
        float worth = min_float(speed, vehicle->pace + 30) + liking * (float)step - 1;
        if (worth > best) {
            best = worth;
            vehicle->lane = (int8_t)(from + step);
        }
    }
}

/* m/s to add to its pace. Traffic draws away from its neighbours, so that it forms no wall. */
static float hurry(const Traffic *traffic, const Vehicle *self)
{
    float hurry = 0;
    for (int i = traffic->rival_count; i < traffic->count; i++) {
        float lead_m = along_gap(self->place.along, traffic->vehicles[i].place.along);
        if (&traffic->vehicles[i] != self && abs_float(lead_m) < 35)
            hurry += lead_m > 0 ? 6.0f : -2.0f;
    }
    return hurry;
}

static void drive(Traffic *traffic, int index, Body *bodies, const Course *course,
                  const Handling *handling)
{
    Vehicle *vehicle = &traffic->vehicles[index];
    Body *self = &bodies[index];
    int count = traffic->count + 1;
    bool rival = vehicle->kind == VEHICLE_RIVAL;
    float curvature = rival ? curvature_ahead(course, vehicle) : 0;
    float limit = bodies_safe_speed(bodies, count, self, self->left_m, self->right_m, 10);

    bool settled = vehicle->place.side_m == (float)vehicle->lane * LANE_M && !vehicle->branch;
    if (--vehicle->patience <= 0) {
        float whim = random_float(&traffic->random, -2.5f, 2.5f);
        if (settled)
            consider_lanes(vehicle, bodies, count, self, limit, rival ? curvature * 900 : whim);
        vehicle->patience = (int16_t)(rival ? 6 : random_int(&traffic->random, 90, 420));
        *self = body_of(vehicle, course);
    }

    float corner = car_corner_speed(handling, curvature, traffic->daring);
    float pace = vehicle->pace + (rival ? 0 : hurry(traffic, vehicle));
    float goal = min_float(min_float(pace, corner), limit);
    float share = vehicle->speed / handling->top_speed;
    float gain = handling->acceleration * max_float(0.95f - share * share, 0.08f);
    vehicle->braking = goal < vehicle->speed - 0.5f;
    vehicle->speed += clamp_float(goal - vehicle->speed, -40 * TICK_S, gain * TICK_S);
    vehicle->place.along = along_plus(vehicle->place.along, vehicle->speed * TICK_S);
    vehicle->place.side_m = approach(vehicle->place.side_m, (float)vehicle->lane * LANE_M,
                                     (rival ? 7.0f : 2.4f) * TICK_S);
}

/* Returns false once the vehicle has gone out of sight by the way that the player did not take. */
static bool follow_fork(Vehicle *vehicle, const Course *course)
{
    float spread_m = course_segment(course, vehicle->place.along)->spread_m;
    if (spread_m == 0)
        vehicle->branch = 0;
    else if (!vehicle->branch)
        vehicle->branch = vehicle->lane + (vehicle->lane ? 0 : vehicle->paint % 2) > 0 ? 1 : -1;
    return spread_m < GONE_AT_SPREAD_M || vehicle->branch != -course->branch;
}

/* Brings a vehicle back on the far side of the player, as another, once there is room. */
static void keep_near(Traffic *traffic, int index, Body *bodies, const Course *course)
{
    Vehicle *vehicle = &traffic->vehicles[index];
    const Body *player = &bodies[traffic->count];
    float gap_m = along_gap(vehicle->place.along, player->along);
    if (!follow_fork(vehicle, course))
        vehicle->place = vehicle->before;
    else if (gap_m > -DROPPED_BEHIND_M && gap_m < DROPPED_AHEAD_M)
        return;
    float join_m = random_float(&traffic->random, JOINS_FROM_M, DROPPED_AHEAD_M - 30);
    if (gap_m >= DROPPED_AHEAD_M)
        join_m = 10 - DROPPED_BEHIND_M;
    Vehicle fresh = any_traffic(&traffic->random, along_plus(player->along, join_m));
    follow_fork(&fresh, course);
    Body body = body_of(&fresh, course);
    body.half_length_m += 12;
    if (bodies_leave_room(bodies, traffic->count + 1, &body, body.left_m, body.right_m, 2)) {
        *vehicle = fresh;
        bodies[index] = body_of(vehicle, course);
    }
}

void traffic_advance(Traffic *traffic, const Course *course, const Car *player,
                     const Handling *handling)
{
    Body bodies[TRAFFIC_MOST + 1];
    traffic_bodies(traffic, course, bodies);
    bodies[traffic->count] = body_of_car(player);
    for (int i = 0; i < traffic->count; i++) {
        traffic->vehicles[i].before = traffic->vehicles[i].place;
        drive(traffic, i, bodies, course, handling);
        if (i >= traffic->rival_count)
            keep_near(traffic, i, bodies, course);
    }
}
