/* Draws the slabs from far to near, and the facets of land between their rows. */
#include "slope/draw/ridge.h"

static const int FACETED_SLABS =
    12; /* Farther off, and on the panel, the facets of a lane share a colour */
static const float CLEAR_SHARE = 0.4f; /* Of the reach, before the haze starts */

static inline bool turns_left(Point a, Point b, Point c)
{
    return (b.x - a.x) * (c.y - a.y) < (b.y - a.y) * (c.x - a.x);
}

static inline bool is_clipped(const Hill *hill, const Spot *near, const Spot *far, int right)
{
    float limit = hill->scene->near;
    return near->seen.z < limit || near[right].seen.z < limit || far->seen.z < limit ||
           far[right].seen.z < limit;
}

/* A bit for each of the picture's left, right and bottom edges that the point is beyond. */
static int outside(const Scene *scene, Vec3 seen)
{
    float x = seen.x * scene->focal + seen.z * scene->centre.x,
          y = seen.z * scene->centre.y - seen.y * scene->focal;
    return (x < 0) | (x > seen.z * (float)scene->list->width) << 1 |
           (y > seen.z * (float)scene->list->height) << 2;
}

static void draw_facet(const Hill *hill, const Spot *a, const Spot *b, const Spot *c, Color color)
{
    Scene *scene = hill->scene;
    if (a->seen.z < scene->near || b->seen.z < scene->near || c->seen.z < scene->near) {
        if (outside(scene, a->seen) & outside(scene, b->seen) & outside(scene, c->seen))
            return;
        scene_face(scene, (Vec3[]){a->seen, b->seen, c->seen}, 3, color);
    } else if (turns_left(a->shown, b->shown, c->shown)) {
        if (scene->watch)
            scene_report(scene, (Vec3[]){a->seen, b->seen, c->seen}, 3);
        gfx_polygon(scene->list, (Point[]){a->shown, b->shown, c->shown}, 3, color);
    }
}

/* Facets that share an edge and both face the camera cannot overlap, so they need no order. */
void hill_draw_quad(const Hill *hill, const Spot *near, const Spot *far, int right, Color color)
{
    Point at[4] = {near->shown, near[right].shown, far[right].shown, far->shown};
    if (is_clipped(hill, near, far, right) || !turns_left(at[0], at[1], at[2]) ||
        !turns_left(at[0], at[2], at[3]) || !turns_left(at[0], at[1], at[3]) ||
        !turns_left(at[1], at[2], at[3])) {
        draw_facet(hill, near, near + right, far + right, color);
        draw_facet(hill, near, far + right, far, color);
        return;
    }
    if (hill->scene->watch) {
        Vec3 seen[5] = {near->seen, near[right].seen, far[right].seen, far->seen, near->seen};
        scene_report(hill->scene, seen, 3);
        scene_report(hill->scene, seen + 2, 3);
    }
    gfx_polygon(hill->scene->list, at, 4, color);
}

/* Grass where it is gentle, rock where it is steep, and lost in the mist where it is deep. */
static Color land_color(const Hill *hill, bool steep, float facing, float height)
{
    SlopeInk ink = steep ? INK_ROCK : INK_GROUND;
    int light = clamp_int((int)(facing * 26 - 7), 0, 16) * 16;
    int clear =
        clamp_int((int)(300 + height * 9), 0, 256) * (256 - hill->lighting.haze_amount) >> 8;
    return color_mix(hill->inks[INK_MIST], color_mix(hill->inks[ink], hill->inks[ink + 1], light),
                     clear);
}

static void draw_lane(const Hill *hill, int ahead, const Row *near_row, const Row *far_row,
                      int left, int right)
{
    const Spot *near = near_row->spots + left, *far = far_row->spots + left;
    int span = right - left;
    hill->scene->list->floor = hill->scene->list->height;
    if (!is_clipped(hill, near, far, span)) {
        Point at[4] = {near->shown, near[span].shown, far[span].shown, far->shown};
        if ((!turns_left(at[0], at[1], at[2]) && !turns_left(at[0], at[2], at[3])) ||
            !ridge_cut(hill->scene, near_row, at))
            return;
    }
    Vec3 normal =
        vec3_cross(vec3_sub(far->seen, near[span].seen), vec3_sub(far[span].seen, near->seen));
    float per_length = 1 / vec3_length(normal);
    bool steep = vec3_dot(normal, hill->up) * per_length < 0.66f;
    float facing = vec3_dot(normal, hill->towards_light) * per_length;
    float height = (near_row->height[left] + near_row->height[right] + far_row->height[left] +
                    far_row->height[right]) /
                   4;
    int nearness = hill->fine ? min_int(FACETED_SLABS - ahead, 3) : 0;
    if (nearness <= 0) {
        hill_draw_quad(hill, near, far, span, land_color(hill, steep, facing, height));
        return;
    }
    float contrast = 0.02f * (float)nearness;
    draw_facet(hill, near, near + span, far + span,
               land_color(hill, steep, facing - contrast, height));
    draw_facet(hill, near, far + span, far, land_color(hill, steep, facing + contrast, height));
}

static void draw_slab(const Hill *hill, int ahead, const Row *near, const Row *far)
{
    /* The road with its kerbs is one lane here, and so is the floor under a gap. */
    DrawList *list = hill->scene->list;
    bool gap = hill_slab(hill, ahead)->surface == SURFACE_GAP;
    int road = LEFT_EDGE - gap, road_end = RIGHT_EDGE + gap;
    /* Lanes that the camera is right of go from the left, and then the others from the right. */
    int later[POINTS], waiting = 0;
    for (int lane = 0, end; lane < POINTS - 1 || waiting > 0; lane = end) {
        int left = lane < POINTS - 1 ? lane : later[--waiting];
        int right = left == road ? road_end : left + 1;
        end = max_int(lane, right);
        if (left == lane &&
            vec3_dot(vec3_cross(far->spots[right].seen, near->spots[right].seen), hill->up) >= 0) {
            later[waiting++] = left;
            continue;
        }
        if (left != road || gap)
            draw_lane(hill, ahead, near, far, left, right);
        list->floor = list->height;
        if (left == road && !gap)
            hill_draw_road(hill, ahead, near->spots + LEFT_EDGE, far->spots + LEFT_EDGE);
        if (left == road && ahead != hill->rider_ahead)
            hill_draw_shapes(hill, ahead);
    }
    /* The rider may have left the road, but no land comes between it and the camera. */
    if (ahead == hill->rider_ahead)
        hill_draw_shapes(hill, ahead);
}

void hill_draw_land(Hill *hill)
{
    Color inks[INK_COUNT];
    int inks_haze = -1;

    for (int ahead = hill->reach - 1; ahead >= hill->nearest; ahead--) {
        float share = ((float)ahead - hill->pose.along / SLAB_M) / (float)(hill->reach - 2);
        float depth = clamp_float((share - CLEAR_SHARE) / (1 - CLEAR_SHARE), 0, 1);
        /* In steps, so that a surface keeps its colour from frame to frame. */
        int haze = (int)(depth * (0.6f + 0.4f * depth) * 16) * 16;
        hill->lighting.haze_amount = haze;
        for (int i = INK_GROUND; haze != inks_haze && i < INK_LIGHT; i++)
            inks[i] = hill_hazed(hill, hill->inks[i]);
        inks_haze = haze;

        draw_slab(hill, ahead, &hill->rows[ahead], &hill->rows[ahead + 1]);
        hill_draw_scenery(hill, ahead, inks);
    }
    hill->scene->list->floor = hill->scene->list->height;
}
