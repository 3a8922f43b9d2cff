#include "slope/draw/scenery.h"

#include "slope/draw/props.h"

static void stand_prop(const SlopeFrame *frame, const TerrainRow *row, PropKind kind, Vec3 foot,
                       float size, const Color *inks)
{
    /* Seen from above, a flat tree would look squashed. */
    float stretch =
        kind < PROP_CHALET ? 1 + frame->pose.camera_gradient * frame->pose.camera_gradient : 1;
    FlatPlace place = {foot, vec3_scale(row->right, size),
                       vec3_scale(frame->up, abs_float(size) * stretch)};
    slope_draw_prop(frame->scene, row, kind, &place, inks);
}

static void draw_plants(const SlopeFrame *frame, int ahead, const TerrainRow *row,
                        const Color *inks)
{
    static const uint8_t lanes[] = {1, 9, 1, 9, 2, 8};
    const SlopeLandscape *landscape =
        slope_landscape_at(frame->slope, frame_slab(frame, ahead)->section);
    uint32_t index = frame->slope->rider.slab + (uint32_t)ahead;
    float grown =
        min_float(((float)(frame->reach - 1 - ahead) + frame->pose.along / SLAB_M) / 3, 1);
    for (int i = frame->large ? 0 : 2; i < COUNT_OF(lanes); i++) {
        int lane = lanes[i];
        uint32_t hash = frame_hash(frame, index, 20 + (uint32_t)i);
        /* Those beside the road keep to the far side of their lane, clear of it. */
        float t = 0.5f + 0.5f * signed_share(hash, 8);
        t = lane == LEFT_EDGE - 2 ? 0.36f * t : lane == RIGHT_EDGE + 1 ? 1 - 0.36f * t : t;
        if ((hash & 15) > (frame->large ? 10U : 9U) ||
            lerp(row->height[lane], row->height[lane + 1], t) < -14)
            continue;
        PropKind kind = hash >> 24 < 6 && i < 4 ? PROP_CHALET : landscape->plants[hash >> 4 & 7];
        stand_prop(frame, row, kind,
                   vec3_lerp(row->vertices[lane].seen, row->vertices[lane + 1].seen, t),
                   grown * (0.95f + 0.25f * signed_share(hash, 16)), inks);
    }
}

/* The far side of a gap: the road's lip over layers of rock. */
static void draw_broken_end(Scene *scene, const TerrainRow *row, const Color *inks)
{
    static const float depths[] = {0.018f, 0.09f, 0.13f, 0.3f, 1};
    static const int lights[] = {0, 170, 90, 130, 50};
    const Vertex *left = &row->vertices[LEFT_EDGE], *right = &row->vertices[RIGHT_EDGE];
    scene->list->floor = scene->list->height;
    /* Each layer lies over the whole, so none leaves a crack beside the walls. */
    for (int i = COUNT_OF(lights) - 1; i >= 0; i--) {
        Vec3 seen[4] = {left->seen, right->seen, vec3_lerp(right->seen, right[1].seen, depths[i]),
                        vec3_lerp(left->seen, left[-1].seen, depths[i])};
        scene_polygon(scene, seen, 4,
                      i ? color_mix(inks[INK_ROCK], inks[INK_ROCK_LIT], lights[i])
                        : inks[INK_KERB]);
    }
}

/* Posts and lamps rush by; flags and arches start sections; chevrons line the outside of a turn. */
static void draw_furniture(const SlopeFrame *frame, int ahead, const TerrainRow *row,
                           const Color *inks)
{
    const Slab *slab = frame_slab(frame, ahead), *before = frame_slab(frame, ahead - 1);
    uint32_t index = frame->slope->rider.slab + (uint32_t)ahead;
    const Vec3 edges[2] = {row->vertices[LEFT_EDGE].seen, row->vertices[RIGHT_EDGE].seen};
    if (slab->surface == SURFACE_GAP)
        return;
    if (before->surface == SURFACE_GAP)
        draw_broken_end(frame->scene, row, inks);
    bool starts = slab->section != before->section;
    if (starts && slab->section % SECTIONS_PER_STAGE == 0) {
        stand_prop(frame, row, PROP_ARCH, vec3_lerp(edges[0], edges[1], 0.5f), 1, inks);
        return;
    }
    for (int i = 0; i < 2; i++) {
        float inwards = i ? -1 : 1;
        bool has_ground = row->height[i ? RIGHT_EDGE + 1 : LEFT_EDGE - 1] > -4.2f;
        PropKind kind = has_ground && index % 8 == 4U * (uint32_t)i ? PROP_LAMP : PROP_POST;
        if (slab->bank * inwards > 0.04f && index & 1)
            kind = PROP_CHEVRON;
        if (kind != PROP_POST || starts || ahead < frame->detail - 15)
            stand_prop(frame, row, starts ? PROP_FLAG : kind, edges[i], inwards, inks);
    }
}

void slope_draw_scenery(const SlopeFrame *frame, int ahead, const Color inks[INK_COUNT])
{
    draw_plants(frame, ahead, &frame->rows[ahead], inks);
    draw_furniture(frame, ahead, &frame->rows[ahead], inks);
}
