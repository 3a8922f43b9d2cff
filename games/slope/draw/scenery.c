/* Which trees and signs stand where. */
#include "slope/draw/ridge.h"

static void stand_prop(const Hill *hill, const Row *row, PropKind kind, Vec3 foot, float size,
                       const Color *inks)
{
    /* Seen from above, a flat tree would look squashed. */
    float stretch =
        kind < PROP_CHALET ? 1 + hill->pose.camera_gradient * hill->pose.camera_gradient : 1;
    Easel easel = {foot, vec3_scale(row->right, size),
                   vec3_scale(hill->up, abs_float(size) * stretch)};
    hill_draw_prop(hill->scene, row, kind, &easel, inks);
}

static void draw_plants(const Hill *hill, int ahead, const Row *row, const Color *inks)
{
    static const uint8_t lanes[] = {1, 9, 1, 9, 2, 8};
    const Look *look = slope_look_of(hill->slope, hill_slab(hill, ahead)->section);
    uint32_t index = hill->slope->rider.slab + (uint32_t)ahead;
    float grown = min_float(((float)(hill->reach - 1 - ahead) + hill->pose.along / SLAB_M) / 3, 1);
    for (int i = hill->fine ? 0 : 2; i < COUNT_OF(lanes); i++) {
        int lane = lanes[i];
        uint32_t luck = hill_luck(hill, index, 20 + (uint32_t)i);
        /* Those beside the road keep to the far side of their lane, clear of it. */
        float t = 0.5f + 0.5f * luck_spread(luck, 8);
        t = lane == LEFT_EDGE - 2 ? 0.36f * t : lane == RIGHT_EDGE + 1 ? 1 - 0.36f * t : t;
        if ((luck & 15) > (hill->fine ? 10U : 9U) ||
            lerp(row->height[lane], row->height[lane + 1], t) < -14)
            continue;
        PropKind kind = luck >> 24 < 6 && i < 4 ? PROP_CHALET : look->plants[luck >> 4 & 7];
        stand_prop(hill, row, kind, vec3_lerp(row->spots[lane].seen, row->spots[lane + 1].seen, t),
                   grown * (0.95f + 0.25f * luck_spread(luck, 16)), inks);
    }
}

/* The far side of a gap: the road's lip over layers of rock. */
static void draw_broken_end(Scene *scene, const Row *row, const Color *inks)
{
    static const float depths[] = {0.018f, 0.09f, 0.13f, 0.3f, 1};
    static const int lights[] = {0, 170, 90, 130, 50};
    const Spot *left = &row->spots[LEFT_EDGE], *right = &row->spots[RIGHT_EDGE];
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
static void draw_furniture(const Hill *hill, int ahead, const Row *row, const Color *inks)
{
    const Slab *slab = hill_slab(hill, ahead), *before = hill_slab(hill, ahead - 1);
    uint32_t index = hill->slope->rider.slab + (uint32_t)ahead;
    const Vec3 edges[2] = {row->spots[LEFT_EDGE].seen, row->spots[RIGHT_EDGE].seen};
    if (slab->surface == SURFACE_GAP)
        return;
    if (before->surface == SURFACE_GAP)
        draw_broken_end(hill->scene, row, inks);
    bool starts = slab->section != before->section;
    if (starts && slab->section % SECTIONS_PER_STAGE == 0) {
        stand_prop(hill, row, PROP_ARCH, vec3_lerp(edges[0], edges[1], 0.5f), 1, inks);
        return;
    }
    for (int i = 0; i < 2; i++) {
        float inwards = i ? -1 : 1;
        bool has_ground = row->height[i ? RIGHT_EDGE + 1 : LEFT_EDGE - 1] > -4.2f;
        PropKind kind = has_ground && index % 8 == 4U * (uint32_t)i ? PROP_LAMP : PROP_POST;
        if (slab->bank * inwards > 0.04f && index & 1)
            kind = PROP_CHEVRON;
        if (kind != PROP_POST || starts || ahead < hill->detail - 15)
            stand_prop(hill, row, starts ? PROP_FLAG : kind, edges[i], inwards, inks);
    }
}

void hill_draw_scenery(const Hill *hill, int ahead, const Color inks[INK_COUNT])
{
    draw_plants(hill, ahead, &hill->rows[ahead], inks);
    draw_furniture(hill, ahead, &hill->rows[ahead], inks);
}
