#include "slope/draw/ridge.h"

/* The land's points: metres from the axis, and heights where it falls away and where it rises. */
static const float SPREAD_M[LAND_POINTS] = {13, 25, 42};
static const float FALLING_M[LAND_POINTS] = {-5.5f, -17, -44};
static const float RISING_M[LAND_POINTS] = {-0.8f, 8, -30};

/* Left and right, from 0, a cliff, to 1, a hillside; they wander slowly. */
static void rises_at(const Hill *hill, uint32_t index, float rises[2])
{
    enum { PERIOD = 13 };
    uint32_t from = hill_luck(hill, index / PERIOD, 60),
             to = hill_luck(hill, index / PERIOD + 1, 60);
    float t = ease((float)(index % PERIOD) * (1.0f / PERIOD));
    float lean = 0.75f * lerp(luck_spread(from, 0), luck_spread(to, 0), t);
    float both = 0.42f + 0.3f * lerp(luck_spread(from, 8), luck_spread(to, 8), t);
    rises[0] = ease(both - lean);
    rises[1] = ease(both + lean);
}

static void lay_row(const Hill *hill, int ahead, Row *row)
{
    const Scene scene = *hill->scene;
    const Slab *slab = hill_slab(hill, ahead);
    uint32_t index = hill->slope->rider.slab + (uint32_t)ahead;
    Vec3 centre = transform_point(&scene.view, hill->joints[ahead].centre), up = hill->up;
    Vec3 right = row->right = transform_direction(&scene.view, hill->joints[ahead].right);
    /* The ground falls away under a gap and beside the narrows. */
    float sunk = 0.75f * (2 * ROAD_HALF_WIDTH_M - (slab->right - slab->left)), rises[2];
    if (slab->surface == SURFACE_GAP || hill_slab(hill, ahead - 1)->surface == SURFACE_GAP)
        sunk = 19;
    rises_at(hill, index, rises);
    for (int flank = 0; flank < 2; flank++) {
        float side = flank ? 1 : -1, edge = flank ? slab->right : slab->left;
#pragma GCC unroll 6
        for (int i = 0; i < FLANK; i++) {
            int at = flank ? FLANK + i : FLANK - 1 - i, land = i - (FLANK - LAND_POINTS);
            float x = i == 0 ? edge - KERB_M * side : edge, height = -slab->bank * x;
            if (land >= 0) {
                uint32_t luck = hill_luck(hill, index, (uint32_t)at);
                float rough = SPREAD_M[land] * 0.07f;
                x = (SPREAD_M[land] + 1.6f * rough * luck_spread(luck, 0)) * side;
                height += lerp(FALLING_M[land], RISING_M[land], rises[flank]) +
                          rough * luck_spread(luck, 8) - sunk * (0.85f - 0.3f * (float)land);
            } else if (i == 2) {
                x += 0.5f * side;
                height -= 2.2f + sunk;
            }
            row->spots[at] = hill_spot(
                &scene, vec3_add(centre, vec3_add(vec3_scale(right, x), vec3_scale(up, height))));
            row->height[at] = height;
        }
    }
}

/* A ray that passes under a line of a row has gone into the ground before it. */
static void hide_behind(const Hill *hill, int ahead, Row *row)
{
    static const uint8_t lanes[] = {1, 2, 8, 9};
    const DrawList *list = hill->scene->list;
    for (int i = 0; i < COUNT_OF(lanes); i++) {
        const Spot *left = &row->spots[lanes[i]], *right = left + 1;
        if (left->seen.z >= 1 && right->seen.z >= 1)
            occlusion_add(&row->hidden, list, left->shown, right->shown);
    }
    const Spot *left = &row->spots[LEFT_EDGE], *right = &row->spots[RIGHT_EDGE];
    if (hill_slab(hill, ahead)->surface == SURFACE_GAP || left->seen.z < 1 || right->seen.z < 1)
        return;
    /* Seen from above, the road's walls lean in under it, so only what lies over their feet counts.
     */
    Point from = {max_float(left->shown.x, left[-1].shown.x), 0};
    Point to = {min_float(right->shown.x, right[1].shown.x), 0};
    float tilt = (right->shown.y - left->shown.y) / (right->shown.x - left->shown.x);
    from.y = left->shown.y + tilt * (from.x - left->shown.x);
    to.y = left->shown.y + tilt * (to.x - left->shown.x);
    occlusion_add(&row->hidden, list, from, to);
}

void ridge_lay(const Hill *hill, Row *rows)
{
    for (int ahead = hill->nearest; ahead <= hill->reach; ahead++) {
        Row *row = &rows[ahead];
        lay_row(hill, ahead, row);
        if (ahead > hill->nearest)
            row->hidden = row[-1].hidden;
        else
            occlusion_clear(&row->hidden);
        if (ahead > 0)
            hide_behind(hill, ahead, row);
    }
}

bool ridge_cut(const Scene *scene, const Row *row, const Point corners[4])
{
    float left = corners[0].x, right = left, top = corners[0].y;
#pragma GCC unroll 3
    for (int i = 1; i < 4; i++) {
        left = min_float(left, corners[i].x);
        right = max_float(right, corners[i].x);
        top = min_float(top, corners[i].y);
    }
    DrawList *list = scene->list;
    if (left >= (float)list->width || right < 0)
        return false;
    list->floor = occlusion_floor(&row->hidden, list, left, right);
    return top < (float)list->floor || scene->watch;
}
