#include "slope/draw/land.h"

#include "slope/draw/facets.h"
#include "slope/draw/obstacles.h"
#include "slope/draw/road.h"
#include "slope/draw/scenery.h"
#include "slope/draw/terrain.h"

static const int FACETED_SLABS =
    12; /* Farther off, and on the panel, the facets of a lane share a colour */
static const float CLEAR_SHARE = 0.4f; /* Of the reach, before the haze starts */

/* Grass where it is gentle, rock where it is steep, and lost in the mist where it is deep. */
static Color land_color(const SlopeFrame *frame, bool steep, float facing, float height)
{
    SlopeInk ink = steep ? INK_ROCK : INK_GROUND;
    int light = clamp_int((int)(facing * 26 - 7), 0, 16) * 16;
    int clear =
        clamp_int((int)(300 + height * 9), 0, 256) * (256 - frame->lighting.haze_amount) >> 8;
    return color_mix(frame->inks[INK_MIST],
                     color_mix(frame->inks[ink], frame->inks[ink + 1], light), clear);
}

static void draw_lane(const SlopeFrame *frame, int ahead, const TerrainRow *near_row,
                      const TerrainRow *far_row, int left, int right)
{
    const Vertex *near = near_row->vertices + left, *far = far_row->vertices + left;
    int span = right - left;
    frame->scene->list->floor = frame->scene->list->height;
    if (!is_clipped(frame, near, far, span)) {
        Point at[4] = {near->shown, near[span].shown, far[span].shown, far->shown};
        if ((!turns_left(at[0], at[1], at[2]) && !turns_left(at[0], at[2], at[3])) ||
            !terrain_cut(frame->scene, near_row, at))
            return;
    }
    Vec3 normal =
        vec3_cross(vec3_sub(far->seen, near[span].seen), vec3_sub(far[span].seen, near->seen));
    float per_length = 1 / vec3_length(normal);
    bool steep = vec3_dot(normal, frame->up) * per_length < 0.66f;
    float facing = vec3_dot(normal, frame->towards_light) * per_length;
    float height = (near_row->height[left] + near_row->height[right] + far_row->height[left] +
                    far_row->height[right]) /
                   4;
    int nearness = frame->large ? min_int(FACETED_SLABS - ahead, 3) : 0;
    if (nearness <= 0) {
        facets_draw_quad(frame, near, far, span, land_color(frame, steep, facing, height));
        return;
    }
    float contrast = 0.02f * (float)nearness;
    facet_draw(frame, near, near + span, far + span,
               land_color(frame, steep, facing - contrast, height));
    facet_draw(frame, near, far + span, far, land_color(frame, steep, facing + contrast, height));
}

static void draw_slab(const SlopeFrame *frame, int ahead, const TerrainRow *near,
                      const TerrainRow *far)
{
    /* The road with its kerbs is one lane here, and so is the floor under a gap. */
    DrawList *list = frame->scene->list;
    bool gap = frame_slab(frame, ahead)->surface == SURFACE_GAP;
    int road = LEFT_EDGE - gap, road_end = RIGHT_EDGE + gap;
    /* Lanes that the camera is right of go from the left, and then the others from the right. */
    int later[POINTS], waiting = 0;
    for (int lane = 0, end; lane < POINTS - 1 || waiting > 0; lane = end) {
        int left = lane < POINTS - 1 ? lane : later[--waiting];
        int right = left == road ? road_end : left + 1;
        end = max_int(lane, right);
        if (left == lane &&
            vec3_dot(vec3_cross(far->vertices[right].seen, near->vertices[right].seen),
                     frame->up) >= 0) {
            later[waiting++] = left;
            continue;
        }
        if (left != road || gap)
            draw_lane(frame, ahead, near, far, left, right);
        list->floor = list->height;
        if (left == road && !gap)
            slope_draw_road(frame, ahead, near->vertices + LEFT_EDGE, far->vertices + LEFT_EDGE);
        if (left == road && ahead != frame->rider_ahead)
            slope_draw_obstacles(frame, ahead);
    }
    /* The rider may have left the road, but no land comes between it and the camera. */
    if (ahead == frame->rider_ahead)
        slope_draw_obstacles(frame, ahead);
}

void slope_draw_land(SlopeFrame *frame)
{
    Color inks[INK_COUNT];
    int inks_haze = -1;

    for (int ahead = frame->reach - 1; ahead >= frame->nearest; ahead--) {
        float share = ((float)ahead - frame->pose.along / SLAB_M) / (float)(frame->reach - 2);
        float depth = clamp_float((share - CLEAR_SHARE) / (1 - CLEAR_SHARE), 0, 1);
        /* In steps, so that a surface keeps its colour from frame to frame. */
        int haze = (int)(depth * (0.6f + 0.4f * depth) * 16) * 16;
        frame->lighting.haze_amount = haze;
        for (int i = INK_GROUND; haze != inks_haze && i < INK_LIGHT; i++)
            inks[i] = frame_hazed(frame, frame->inks[i]);
        inks_haze = haze;

        draw_slab(frame, ahead, &frame->rows[ahead], &frame->rows[ahead + 1]);
        slope_draw_scenery(frame, ahead, inks);
    }
    frame->scene->list->floor = frame->scene->list->height;
}
