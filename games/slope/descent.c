/* Every course can be passed because the way through comes first: each beat moves a line sideways
 * by no more than a person can manage in that time, and obstacles are then set clear of it. */
#include "slope/descent.h"

#include "base/shorthand.h"

/* Where there are two figures, a run starts with the first and tends towards the second. */
static const float BEAT_S[2] = {1.35f, 0.72f};    /* From one obstacle to the next */
static const float CLEARANCE_M[2] = {2.0f, 0.9f}; /* Half the width of an opening */
static const float HALFWAY_SLABS = 260;           /* Where half of that change is done */
static const float START_SPEED = 18;              /* m/s */
static const float SPEED_GAIN = 3400;             /* In the speed's fourth power, each slab */
static const float SETTLE_S = 0.42f;              /* Of a beat, lost to leaning in and out */
static const float RUN_IN_S = 0.55f;              /* Over the crest that starts a section */
static const float OPENING_S = 1.2f;              /* Added to the first run-in */
static const float GAP_S = 0.66f;                 /* Well under the time that a jump lasts */
static const float SLIDER_RATE = 1.5f;            /* Radians of swing a second */
static const float MAX_HEADING = 30 * DEGREE;     /* Draw order needs the course to lead away */
static const float MAX_BANK = 0.34f;
static const float GENTLE = 0.17f, STEEP = 0.34f, PLUNGE = 0.62f; /* Gradients */

float descent_speed(uint32_t index)
{
    float squared = START_SPEED * START_SPEED;
    return square_root(square_root(squared * squared + SPEED_GAIN * (float)index));
}

float obstacle_x(const Obstacle *obstacle, uint32_t index, float along)
{
    if (obstacle->kind != OBSTACLE_SLIDER)
        return obstacle->x;
    float seconds = (along - SLAB_M / 2) / descent_speed(index);
    return obstacle->x + obstacle->swing * sine(obstacle->phase + seconds * SLIDER_RATE);
}

float obstacle_half_depth(const Obstacle *obstacle)
{
    static const float half_depths[] = {0.75f, 0.3f, 0.6f, SLAB_M / 2};
    return half_depths[obstacle->kind];
}

float obstacle_height(const Obstacle *obstacle)
{
    static const float heights[] = {1.5f, 1.15f, 1.4f, RAMP_M};
    return heights[obstacle->kind];
}

static int slabs_in(const Descent *descent, float seconds)
{
    return round_to_int(seconds * descent_speed(descent->built) / SLAB_M);
}

/* Each kind comes once a round, in any order, and a run opens with the plainest. */
static SectionKind draw_kind(Descent *descent)
{
    SectionKind kind = SECTION_BLOCKS;
    if (!descent->unused_kinds)
        descent->unused_kinds = (1 << SECTION_KIND_COUNT) - 1;
    while (descent->built && (!(descent->unused_kinds >> kind & 1) ||
                              kind == descent->section.kind || random_int(&descent->random, 0, 7)))
        kind = (SectionKind)random_int(&descent->random, 0, SECTION_KIND_COUNT - 1);
    descent->unused_kinds &= (uint8_t) ~(1 << kind);
    return kind;
}

static void begin_section(Descent *descent)
{
    Section *section = &descent->section;
    float hardness = (float)descent->built / ((float)descent->built + HALFWAY_SLABS);
    float speed = descent_speed(descent->built);
    section->kind = draw_kind(descent);
    section->number += descent->built > 0;
    section->at = 0;
    section->side = random_int(&descent->random, 0, 1) ? 1 : -1;
    section->clearance = lerp(CLEARANCE_M[0], CLEARANCE_M[1], hardness);
    section->beat = slabs_in(descent, lerp(BEAT_S[0], BEAT_S[1], hardness));
    section->reach =
        0.72f * carve_speed(speed) * ((float)section->beat * SLAB_M / speed - SETTLE_S);
    section->run_in = slabs_in(descent, RUN_IN_S);
    if (!descent->built)
        section->run_in += DESCENT_BEHIND + slabs_in(descent, OPENING_S);

    int beats = 3 + (int)(hardness * 3);
    int length = beats * section->beat + 1;
    float heading = descent->next.heading;
    float turn = random_float(&descent->random, 0.4f, 1) * 14 * DEGREE;
    if (section->kind == SECTION_TURN) {
        length = max_int(slabs_in(descent, 2.8f), 16);
        turn = 2 * MAX_HEADING;
    } else if (section->kind == SECTION_JUMP) {
        length = section->beat + slabs_in(descent, 1.3f);
        turn = 0;
    } else if (section->kind == SECTION_DROP) {
        length = slabs_in(descent, 2.8f);
    }
    /* A banked turn swings across the fall line, and the others lead away from it. */
    bool leftwards = section->kind == SECTION_TURN || abs_float(heading) > 0.8f * MAX_HEADING
                         ? heading > 0
                         : random_int(&descent->random, 0, 1);
    section->length = section->run_in + length;
    section->heading_from = heading;
    section->heading_to =
        clamp_float(heading + (leftwards ? -turn : turn), -MAX_HEADING, MAX_HEADING);
}

/* Moves the line for a new beat: from side to side, and never too near an edge. */
static void move_line(Descent *descent)
{
    Section *section = &descent->section;
    float limit = ROAD_HALF_WIDTH_M - section->clearance;
    float shift = section->reach * random_float(&descent->random, 0.8f, 1);
    section->last_line = section->line;
    section->side = -section->side;
    if (section->line * section->side > 0.2f * limit)
        section->side = -section->side;
    if (section->kind == SECTION_NARROWS)
        shift *= 0.6f;
    section->line = clamp_float(section->line + section->side * shift, -limit, limit);
}

static void add_obstacle(Slab *slab, ObstacleKind kind, float from, float to)
{
    slab->obstacles[slab->obstacle_count++] = (Obstacle){.kind = kind,
                                                         .along = SLAB_M / 2,
                                                         .x = (from + to) / 2,
                                                         .half_width = abs_float(to - from) / 2};
}

/* One block stands as near to the old line as it may. */
static void add_blocks(Descent *descent, Slab *slab)
{
    const Section *section = &descent->section;
    const float width = 1.5f, edge = ROAD_HALF_WIDTH_M - 0.25f;
    /* Measured towards the side that the line has left. */
    float away = -section->side, line = section->line * away;
    float first = max_float(section->last_line * away - width / 2, line + section->clearance);
    first = min_float(first, edge - width);
    float step = width + random_float(&descent->random, 0.3f, 0.9f);
    float starts[] = {first, first + step, first + 2 * step, first - step,
                      line - section->clearance - width};
    for (int i = 0; i < COUNT_OF(starts) && slab->obstacle_count < SLAB_MAX_OBSTACLES; i++) {
        if (starts[i] < -edge || starts[i] > edge - width ||
            (i == 3 && starts[i] < line + section->clearance))
            continue;
        add_obstacle(slab, OBSTACLE_BLOCK, starts[i] * away, (starts[i] + width) * away);
        slab->obstacles[slab->obstacle_count - 1].along =
            random_float(&descent->random, 1.4f, SLAB_M - 1.4f);
    }
}

/* As the rider arrives, the slider is moving out to the side of the line that has more room. */
static void add_slider(const Section *section, Slab *slab)
{
    const float half_width = 1.5f, swing = ROAD_HALF_WIDTH_M - half_width - 0.3f;
    float away = section->line > 0 ? -1 : 1;
    float x = clamp_float((section->line * away + section->clearance + half_width) / swing, -1, 1);
    add_obstacle(slab, OBSTACLE_SLIDER, -half_width, half_width);
    slab->obstacles[0].swing = swing * away;
    slab->obstacles[0].phase = arc_tangent(x, square_root(1 - x * x));
}

static void add_wall(const Section *section, Slab *slab)
{
    float end = section->line - section->side * section->clearance;
    add_obstacle(slab, OBSTACLE_WALL, -section->side * (ROAD_HALF_WIDTH_M - 0.1f), end);
    Obstacle *wall = &slab->obstacles[0];
    if (section->kind == SECTION_DIAGONALS)
        wall->skew = section->side * min_float(2.1f / wall->half_width, 1);
}

static void furnish(Descent *descent, Slab *slab)
{
    Section *section = &descent->section;
    int at = section->at - section->run_in;
    bool winding = section->kind != SECTION_TURN && section->kind != SECTION_DROP;
    bool beating = section->kind != SECTION_JUMP && at > 0 && section->at < section->length - 1;
    if (!winding)
        section->line = 0;
    else if (section->at == 0 || (beating && at % section->beat == 0))
        move_line(descent);
    slab->line = section->line;

    if (section->kind == SECTION_DROP && at == 1)
        slab->surface = SURFACE_LEDGE;
    if (section->kind == SECTION_JUMP) {
        int gap = max_int((int)(GAP_S * descent_speed(descent->built) / SLAB_M), 2);
        if (at == section->beat - 1)
            add_obstacle(slab, OBSTACLE_RAMP, section->line - section->clearance,
                         section->line + section->clearance);
        if (at >= section->beat && at < section->beat + gap)
            slab->surface = SURFACE_GAP;
    }
    if (at < 0 || at % section->beat != section->beat - 1)
        return;
    if (section->kind == SECTION_BLOCKS)
        add_blocks(descent, slab);
    else if (section->kind == SECTION_SLIDERS)
        add_slider(section, slab);
    else if (section->kind == SECTION_SLALOM || section->kind == SECTION_DIAGONALS)
        add_wall(section, slab);
}

/* In the narrows the road closes in on the line, and follows it. */
static void set_edges(const Section *section, Slab *end)
{
    int at = section->at + 1 - section->run_in;
    float narrow = 0, middle = section->line;
    if (section->kind == SECTION_NARROWS) {
        narrow = ease((float)at / (float)section->beat) *
                 ease((float)(section->length - section->at - 1) / 2);
        if (at > section->beat && at % section->beat && section->at < section->length - 1)
            middle = lerp(section->last_line, section->line,
                          ease((float)(at % section->beat) / (0.8f * (float)section->beat)));
    }
    float half_width = section->clearance + 0.35f;
    end->left = lerp(-ROAD_HALF_WIDTH_M, middle - half_width, narrow);
    end->right = lerp(ROAD_HALF_WIDTH_M, middle + half_width, narrow);
}

/* A section tips over a crest and then levels out, which lays all of it open to view. */
static void shape(Descent *descent, Slab *slab)
{
    const Section *section = &descent->section;
    float t = (float)(section->at + 1) / (float)section->length;
    float wanted = lerp(STEEP, GENTLE, t);
    if (section->kind == SECTION_DROP)
        wanted = lerp(PLUNGE, GENTLE, ease(2 * t - 1));
    slab->gradient = approach(slab->gradient, wanted, 0.07f);

    Slab *end = &descent->next;
    end->gradient = slab->gradient;
    end->heading = lerp(section->heading_from, section->heading_to, ease(t));
    slab->turn = end->heading - slab->heading;
    end->bank = 0;
    if (section->kind == SECTION_TURN)
        end->bank = (section->heading_to > section->heading_from ? MAX_BANK : -MAX_BANK) *
                    ease(2.6f * t) * ease(2.6f * (1 - t));
    set_edges(section, end);
}

void descent_extend(Descent *descent, uint32_t index)
{
    for (; descent->built <= index + DESCENT_AHEAD; descent->built++, descent->section.at++) {
        if (descent->section.at == descent->section.length)
            begin_section(descent);
        Slab *slab = &descent->slabs[descent->built % DESCENT_SLABS];
        *slab = descent->next;
        slab->section = descent->section.number;
        slab->kind = (uint8_t)descent->section.kind;
        furnish(descent, slab);
        shape(descent, slab);
    }
}

void descent_start(Descent *descent, uint32_t seed)
{
    *descent = (Descent){
        .next = {.left = -ROAD_HALF_WIDTH_M, .right = ROAD_HALF_WIDTH_M, .gradient = GENTLE},
        .random = {hash_scatter(seed)},
    };
    descent_extend(descent, DESCENT_BEHIND);
}
