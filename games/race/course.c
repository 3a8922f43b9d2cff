#include "race/course.h"

#include "base/random.h"
#include "base/shorthand.h"

/* A fork, in segments: the road widens, runs on as two, and then they bend apart. The bend is
 * longer than the view, so nothing past it is needed before the way is chosen. */
enum { SIGN_AT = 3, WIDEN_FROM = 6, WIDEN_TO = 32, CHOOSE_AT = 37, BEND_FROM = 39 };
#define FORK_CURVATURE (1.0f / 270)

void course_start(Course *course, uint32_t seed, uint32_t stage_count, Along along)
{
    course->length = plan_segment_count(&course->plan);
    course->seed = seed;
    course->stage_count = stage_count;
    course->stage = 0;
    course->branch = 0;
    course->laid = along_segment_start(along) - COURSE_BEHIND * ALONG_SEGMENT;
    course->cursor = (int32_t)course->laid / ALONG_SEGMENT;
    course_lay(course, along);
}

Landscape course_destination(const Course *course, int branch)
{
    uint32_t onward = (course->seed % 3 + course->stage + (branch > 0)) % (LAND_COUNT - 1);
    return (Landscape)((course->plan.landscape + 1 + onward) % LAND_COUNT);
}

static Segment plan_segment(const Course *course)
{
    int number = (course->cursor + course->length) % course->length;
    PlanSpot spot = plan_spot(&course->plan, number);
    Segment segment = {.curvature = spot.curvature,
                       .slope = spot.slope,
                       .tunnel = spot.piece->tunnel,
                       .landscape = course->plan.landscape};
    roadside_furnish(segment.verges, &course->plan, &spot, number);
    if (course->cursor == 0)
        segment.mark = course->stage == 0                     ? MARK_START
                       : course->stage < course->stage_count  ? MARK_CHECKPOINT
                       : course->stage == course->stage_count ? MARK_GOAL
                                                              : MARK_NONE;
    return segment;
}

static Segment fork_segment(Course *course, int at)
{
    static const TrackPiece verges = {.left = SIDE_TREES, .right = SIDE_TREES};
    Segment segment = {.landscape = course->plan.landscape};
    roadside_furnish(segment.verges, &course->plan, &(PlanSpot){.piece = &verges}, course->cursor);
    segment.mark = at == SIGN_AT ? MARK_FORK_AHEAD : at == CHOOSE_AT ? MARK_FORK : MARK_NONE;
    if (at == 0)
        course->branch = 0;
    if (at <= BEND_FROM) {
        course->spread_m = FORK_SPREAD_M * ease((float)(at - WIDEN_FROM) / (WIDEN_TO - WIDEN_FROM));
        course->spread_rate = 0;
    }
    segment.spread_m = course->spread_m;
    if (at >= BEND_FROM) {
        float from_end = (float)min_int(at - BEND_FROM + 1, FORK_SEGMENTS - at);
        segment.curvature = FORK_CURVATURE * ease(from_end / 8);
        course->spread_m += (course->spread_rate + segment.curvature * SEGMENT_M / 2) * SEGMENT_M;
        course->spread_rate += segment.curvature * SEGMENT_M;
    }
    return segment;
}

static void begin_next_stage(Course *course)
{
    Landscape landscape = course_destination(course, course->branch);
    uint32_t seed = hash_add(course->plan.scenery_seed, course->branch > 0);
    plan_generate_stage(&course->plan, seed, landscape);
    course->length = plan_segment_count(&course->plan);
}

void course_lay(Course *course, Along along)
{
    Along until = along + (COURSE_RING - COURSE_BEHIND - 2) * ALONG_SEGMENT;
    while ((int32_t)(until - course->laid) > 0) {
        bool forks = course->stage + 1 < course->stage_count;
        if (course->cursor == course->length + (forks ? FORK_SEGMENTS : 0)) {
            if (forks && course->branch == 0)
                return;
            if (forks)
                begin_next_stage(course);
            course->stage += course->stage_count != COURSE_LAPS;
            course->cursor = 0;
        }
        course->ring[course->laid / ALONG_SEGMENT % COURSE_RING] =
            course->cursor < course->length ? plan_segment(course)
                                            : fork_segment(course, course->cursor - course->length);
        course->cursor++;
        course->laid += ALONG_SEGMENT;
    }
}

static float share_of_segment(Along along)
{
    return (float)(along % ALONG_SEGMENT) * (1.0f / ALONG_SEGMENT);
}

float course_spread(const Course *course, Along along)
{
    float here = course_segment(course, along)->spread_m;
    float next = course_segment(course, along + ALONG_SEGMENT)->spread_m;
    return lerp(here, max_float(next, here), share_of_segment(along));
}

float course_slope(const Course *course, Along along)
{
    along -= ALONG_SEGMENT / 2;
    return lerp(course_segment(course, along)->slope,
                course_segment(course, along + ALONG_SEGMENT)->slope, share_of_segment(along));
}
