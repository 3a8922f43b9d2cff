#include "slope/section.h"

static const float BLOCK_M = 1.5f; /* Its width */
static const float SLIDER_HALF_WIDTH_M = 1.5f;
static const float SLIDER_RATE = 1.5f; /* Radians of swing a second */
static const float GAP_S = 0.66f;      /* Well under the time that a jump lasts */
static const float KICKER_HALF_WIDTH_M = 0.7f;
static const float DROP_KICKER_X_M = 3.8f;
static const float GEM_BESIDE_OBSTACLE_M = 0.4f;
static const float GEM_INSIDE_TURN_M = 0.6f, GEM_INSIDE_NARROWS_M = 0.1f; /* From the edge */

/* Moves the line for a new beat: from side to side, and never too near an edge. */
static void move_line(Section *section, Random *random)
{
    float limit = ROAD_HALF_WIDTH_M - section->clearance;
    float shift = section->reach * random_float(random, 0.8f, 1);
    section->last_line = section->line;
    section->side = -section->side;
    if (section->line * section->side > 0.2f * limit)
        section->side = -section->side;
    if (section->kind == SECTION_NARROWS)
        shift *= 0.6f;
    section->line = clamp_float(section->line + section->side * shift, -limit, limit);
}

static SlabObstacle *add_obstacle(Slab *slab, ObstacleKind kind, float from, float to)
{
    SlabObstacle *obstacle = &slab->obstacles[slab->obstacle_count++];
    *obstacle = (SlabObstacle){.kind = kind,
                               .along = SLAB_M / 2,
                               .x = (from + to) / 2,
                               .half_width = abs_float(to - from) / 2};
    return obstacle;
}

/* The first block stands as near to the old line as it may. */
static void add_blocks(const Section *section, Random *random, Slab *slab)
{
    const float edge = ROAD_HALF_WIDTH_M - 0.25f;
    /* Measured towards the side that the line has left. */
    float away = -section->side, line = section->line * away;
    float way_from = line - section->clearance, way_to = line + section->clearance;
    float first =
        min_float(max_float(section->last_line * away - BLOCK_M / 2, way_to), edge - BLOCK_M);
    float step = BLOCK_M + random_float(random, 0.3f, 0.9f);
    const struct {
        float start;
        bool wanted;
    } blocks[] = {
        {first, true},
        {first + step, true},
        {first + 2 * step, true},
        {first - step, first - step >= way_to},
        {way_from - BLOCK_M, true},
    };
    for (int i = 0; i < COUNT_OF(blocks) && slab->obstacle_count < SLAB_MAX_OBSTACLES; i++) {
        float start = blocks[i].start;
        if (!blocks[i].wanted || start < -edge || start > edge - BLOCK_M)
            continue;
        SlabObstacle *block =
            add_obstacle(slab, OBSTACLE_BLOCK, start * away, (start + BLOCK_M) * away);
        block->along = random_float(random, 1.4f, SLAB_M - 1.4f);
    }
}

/* As the rider arrives, the slider is moving out to the side of the line that has more room. */
static void add_slider(const Section *section, float speed, Slab *slab)
{
    const float swing = ROAD_HALF_WIDTH_M - SLIDER_HALF_WIDTH_M - 0.3f;
    float away = section->line > 0 ? -1 : 1;
    float out = section->line * away + section->clearance + SLIDER_HALF_WIDTH_M;
    float share = clamp_float(out / swing, -1, 1);
    SlabObstacle *slider =
        add_obstacle(slab, OBSTACLE_SLIDER, -SLIDER_HALF_WIDTH_M, SLIDER_HALF_WIDTH_M);
    slider->swing = swing * away;
    slider->phase = arc_tangent(share, square_root(1 - share * share));
    slider->swing_rate = SLIDER_RATE / speed;
}

static float wall_start(const Section *section)
{
    return -section->side * (ROAD_HALF_WIDTH_M - 0.1f);
}

static float wall_end(const Section *section)
{
    return section->line - section->side * section->clearance;
}

static void add_wall(const Section *section, Slab *slab)
{
    SlabObstacle *wall = add_obstacle(slab, OBSTACLE_WALL, wall_start(section), wall_end(section));
    if (section->kind == SECTION_DIAGONALS)
        wall->skew = section->side * min_float(2.1f / wall->half_width, 1);
}

/* A narrow ramp that nobody has to take. */
static void add_kicker(Slab *slab, float x)
{
    add_obstacle(slab, OBSTACLE_RAMP, x - KICKER_HALF_WIDTH_M, x + KICKER_HALF_WIDTH_M);
}

static void add_gem(Slab *slab, float x)
{
    slab->has_gem = true;
    slab->gem_x = x;
}

static void add_gem_at_edge(Slab *slab, float side, float inside)
{
    add_gem(slab, side > 0 ? slab->right - inside : slab->left + inside);
}

/* At the corner that is nearest to the line. */
static void add_gem_beside_obstacles(const Section *section, Slab *slab)
{
    float nearest = 2 * ROAD_HALF_WIDTH_M;
    for (int i = 0; i < slab->obstacle_count; i++) {
        const SlabObstacle *obstacle = &slab->obstacles[i];
        float x = obstacle_x(obstacle, obstacle->along);
        float towards_line = section->line > x ? 1 : -1;
        float gem_x = x + towards_line * (obstacle->half_width + GEM_BESIDE_OBSTACLE_M);
        if (abs_float(gem_x - section->line) < nearest) {
            nearest = abs_float(gem_x - section->line);
            add_gem(slab, gem_x);
        }
    }
}

/* In these, `at` counts slabs from the end of the run-in. */
static void furnish_turn(const Section *section, int at, Slab *slab)
{
    int quarter = (section->length - section->run_in) / 4;
    float outside = section->heading_to > section->heading_from ? -1 : 1;
    if (at == quarter || at == 2 * quarter)
        add_gem_at_edge(slab, outside, GEM_INSIDE_TURN_M);
}

static void furnish_drop(const Section *section, int at, Slab *slab)
{
    if (at == 1)
        slab->surface = SURFACE_LEDGE;
    if (at == (section->length - section->run_in) / 2)
        add_kicker(slab, section->side * DROP_KICKER_X_M);
}

static void furnish_jump(const Section *section, int at, float speed, Slab *slab)
{
    int gap = max_int((int)(GAP_S * speed / SLAB_M), 2);
    if (at == section->beat - 1 && section->wide_ramp)
        add_obstacle(slab, OBSTACLE_RAMP, -ROAD_HALF_WIDTH_M, ROAD_HALF_WIDTH_M);
    else if (at == section->beat - 1)
        add_obstacle(slab, OBSTACLE_RAMP, section->line - section->clearance,
                     section->line + section->clearance);
    else if (at >= section->beat && at < section->beat + gap)
        slab->surface = SURFACE_GAP;
}

static void furnish_beats(const Section *section, Random *random, int at, float speed, Slab *slab)
{
    /* The last wall of a slalom can be jumped, and the flight ends in the next run-in. */
    bool before_last_wall = section->kind == SECTION_SLALOM && section->at == section->length - 3;
    if (before_last_wall &&
        abs_float(wall_end(section) - wall_start(section)) > 5 * KICKER_HALF_WIDTH_M)
        add_kicker(slab, (wall_start(section) + wall_end(section)) / 2);
    if (at < 0 || at % section->beat != section->beat - 1)
        return;

    if (section->kind == SECTION_BLOCKS)
        add_blocks(section, random, slab);
    else if (section->kind == SECTION_SLIDERS)
        add_slider(section, speed, slab);
    else if (section->kind != SECTION_NARROWS)
        add_wall(section, slab);

    if (at / section->beat % 2 == 0)
        return;
    if (section->kind == SECTION_NARROWS)
        add_gem_at_edge(slab, section->side, GEM_INSIDE_NARROWS_M);
    else
        add_gem_beside_obstacles(section, slab);
}

void section_furnish(Section *section, Random *random, float speed, Slab *slab)
{
    int at = section->at - section->run_in;
    bool has_line = section->kind != SECTION_TURN && section->kind != SECTION_DROP;
    bool starts_later_beat = section->kind != SECTION_JUMP && at > 0 && at % section->beat == 0 &&
                             section->at < section->length - 1;
    if (!has_line)
        section->line = 0;
    else if (section->at == 0 || starts_later_beat)
        move_line(section, random);

    if (section->kind == SECTION_TURN)
        furnish_turn(section, at, slab);
    else if (section->kind == SECTION_DROP)
        furnish_drop(section, at, slab);
    else if (section->kind == SECTION_JUMP)
        furnish_jump(section, at, speed, slab);
    else
        furnish_beats(section, random, at, speed, slab);
}

/* In the narrows the road closes in on the line, and follows it. */
void section_set_edges(const Section *section, Slab *next)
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
    next->left = lerp(-ROAD_HALF_WIDTH_M, middle - half_width, narrow);
    next->right = lerp(ROAD_HALF_WIDTH_M, middle + half_width, narrow);
}
