#include "slope/descent.h"

/* Where there are two figures, a run starts with the first and tends towards the second. */
typedef struct {
    float start_speed;    /* m/s */
    float speed_gain;     /* In the speed's fourth power, each slab */
    float beat_s[2];      /* From one obstacle to the next */
    float clearance_m[2]; /* Half the width of an opening */
    float halfway_slabs;  /* Where half of that change is done */
} Pacing;

static const Pacing PACINGS[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {14, 1300, {1.9f, 0.9f}, {2.5f, 1.1f}, 320},
    [DIFFICULTY_NORMAL] = {18, 3400, {1.35f, 0.72f}, {2.0f, 0.9f}, 260},
    [DIFFICULTY_HARD] = {25, 7000, {1.0f, 0.7f}, {1.3f, 0.8f}, 200},
};

static const float SETTLE_S = 0.42f;   /* Of a beat, lost to leaning in and out */
static const float SURE_CARVE = 0.72f; /* The share of full lean that a course may ask for */
static const float RUN_IN_S = 0.55f;   /* Over the crest that starts a section */
static const float OPENING_S = 1.2f;   /* Added to the first run-in */
static const float TURN_S = 2.8f, DROP_S = 2.8f, JUMP_S = 1.3f; /* How long each lasts */
static const float MAX_HEADING = 30 * DEGREE; /* Draw order needs the course to lead away */
static const float MAX_BANK = 0.34f;
static const float GENTLE = 0.17f, STEEP = 0.34f, PLUNGE = 0.62f; /* Gradients */

float descent_speed(const Descent *descent, uint32_t index)
{
    const Pacing *pacing = &PACINGS[descent->difficulty];
    float squared = pacing->start_speed * pacing->start_speed;
    return square_root(square_root(squared * squared + pacing->speed_gain * (float)index));
}

static int slabs_in(const Descent *descent, float seconds)
{
    return round_to_int(seconds * descent_speed(descent, descent->built) / SLAB_M);
}

/* Each kind comes once a round, in any order, and a run opens with the plainest. */
static SectionKind draw_kind(Descent *descent)
{
    if (!descent->unused_kinds)
        descent->unused_kinds = (1 << SECTION_KIND_COUNT) - 1;
    SectionKind choices[SECTION_KIND_COUNT] = {SECTION_BLOCKS};
    int count = 0;
    for (SectionKind kind = 0; kind < SECTION_KIND_COUNT; kind++)
        if (descent->unused_kinds & (1 << kind) && kind != descent->section.kind)
            choices[count++] = kind;
    SectionKind kind =
        descent->built ? choices[random_int(&descent->random, 0, count - 1)] : SECTION_BLOCKS;
    descent->unused_kinds &= (uint8_t) ~(1 << kind);
    return kind;
}

static void begin_section(Descent *descent)
{
    Section *section = &descent->section;
    const Pacing *pacing = &PACINGS[descent->difficulty];
    float hardness = (float)descent->built / ((float)descent->built + pacing->halfway_slabs);
    float speed = descent_speed(descent, descent->built);
    section->kind = draw_kind(descent);
    section->number += descent->built > 0;
    section->at = 0;
    section->side = random_int(&descent->random, 0, 1) ? 1 : -1;
    section->clearance = lerp(pacing->clearance_m[0], pacing->clearance_m[1], hardness);
    section->beat = slabs_in(descent, lerp(pacing->beat_s[0], pacing->beat_s[1], hardness));
    section->reach =
        SURE_CARVE * carve_speed(speed) * ((float)section->beat * SLAB_M / speed - SETTLE_S);
    section->wide_ramp = descent->difficulty == DIFFICULTY_EASY;
    section->run_in = slabs_in(descent, RUN_IN_S);
    if (!descent->built)
        section->run_in += DESCENT_BEHIND + slabs_in(descent, OPENING_S);

    int beats = 3 + (int)(hardness * 3);
    int length = beats * section->beat + 1;
    float heading = descent->next.heading;
    float turn = random_float(&descent->random, 0.4f, 1) * 14 * DEGREE;
    if (section->kind == SECTION_TURN) {
        length = max_int(slabs_in(descent, TURN_S), 16);
        turn = 2 * MAX_HEADING;
    } else if (section->kind == SECTION_JUMP) {
        length = section->beat + slabs_in(descent, JUMP_S);
        turn = 0;
    } else if (section->kind == SECTION_DROP) {
        length = slabs_in(descent, DROP_S);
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
    section_set_edges(section, end);
}

void descent_extend(Descent *descent, uint32_t index)
{
    for (; descent->built <= index + DESCENT_AHEAD; descent->built++, descent->section.at++) {
        if (descent->section.at == descent->section.length)
            begin_section(descent);
        Slab *slab = descent_slab_to_change(descent, descent->built);
        *slab = descent->next;
        slab->section = descent->section.number;
        slab->kind = (uint8_t)descent->section.kind;
        section_furnish(&descent->section, &descent->random, descent_speed(descent, descent->built),
                        slab);
        shape(descent, slab);
    }
}

void descent_start(Descent *descent, uint32_t seed, Difficulty difficulty)
{
    *descent = (Descent){
        .difficulty = difficulty,
        .next = {.left = -ROAD_HALF_WIDTH_M, .right = ROAD_HALF_WIDTH_M, .gradient = GENTLE},
        .random = {hash_scatter(seed)},
    };
    descent_extend(descent, DESCENT_BEHIND);
}
