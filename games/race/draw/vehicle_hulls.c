#include "race/draw/vehicle_hulls.h"

#define WHEEL_M 0.34f /* Radii */
#define HUB_M 0.19f
#define AXLE_FROM_END_M 0.82f
#define TREAD_FROM_TAIL_M 0.3f
#define TREAD_INNER_M 0.58f

/* Pixels a metre */
#define TRIM_FROM_SCALE 3.5f
#define WHEELS_FROM_SCALE 7.0f

typedef struct {
    Scene *scene;
    Transform place;
    HullColors colors;
    bool detailed;
} HullDrawing;

/* A multiplication, since the console takes tens of cycles to divide. */
static float hundredths(int count)
{
    return (float)count * 0.01f;
}

/* `face` runs anticlockwise from its bottom left corner. */
static void draw_trim(const HullDrawing *drawing, const Vec3 face[4], const HullTrim *trim,
                      bool mirrored)
{
    float left = hundredths(mirrored ? 100 - trim->right : trim->left);
    float right = hundredths(mirrored ? 100 - trim->left : trim->right);
    float low = hundredths(trim->low), high = hundredths(trim->high);
    Vec3 low_left = vec3_lerp(face[0], face[3], low), low_right = vec3_lerp(face[1], face[2], low);
    Vec3 top_left = vec3_lerp(face[0], face[3], high),
         top_right = vec3_lerp(face[1], face[2], high);
    Vec3 corners[4] = {vec3_lerp(low_left, low_right, left), vec3_lerp(low_left, low_right, right),
                       vec3_lerp(top_left, top_right, right), vec3_lerp(top_left, top_right, left)};
    scene_polygon(drawing->scene, corners, 4, drawing->colors.trims[trim->ink]);
}

static void draw_face(const HullDrawing *drawing, const VehicleHull *hull, const Vec3 face[4],
                      HullFacing facing, bool mirrored)
{
    if (!scene_faces_camera(face, 4))
        return;
    scene_polygon(drawing->scene, face, 4,
                  facing == HULL_REAR ? drawing->colors.rear : drawing->colors.side);
    for (const HullTrim *trim = hull->trims; trim->right; trim++) {
        if (trim->facing != facing ||
            (!drawing->detailed && (facing != HULL_REAR || trim->ink > TRIM_LAMP)))
            continue;
        draw_trim(drawing, face, trim, mirrored);
        if (facing == HULL_REAR && trim->right < 50)
            draw_trim(drawing, face, trim, true);
    }
}

static void draw_hull(const HullDrawing *drawing, const VehicleHull *hull)
{
    /* At each level: rear left, rear right, front right, front left. */
    Vec3 c[2][4];
    for (int level = 0; level < 2; level++) {
        float y = hundredths(hull->y[level]);
        Vec3 across = vec3_scale(drawing->place.x, hundredths(hull->half_width[level]));
        Vec3 rear = transform_point(&drawing->place, vec3(0, y, hundredths(hull->rear[level])));
        Vec3 front = transform_point(&drawing->place, vec3(0, y, hundredths(hull->front[level])));
        c[level][0] = vec3_sub(rear, across);
        c[level][1] = vec3_add(rear, across);
        c[level][2] = vec3_add(front, across);
        c[level][3] = vec3_sub(front, across);
    }
    scene_face(drawing->scene, c[1], 4, drawing->colors.top);
    if (drawing->detailed)
        scene_face(drawing->scene, (Vec3[]){c[0][2], c[0][3], c[1][3], c[1][2]}, 4,
                   drawing->colors.trims[TRIM_GLASS]);
    draw_face(drawing, hull, (Vec3[]){c[0][3], c[0][0], c[1][0], c[1][3]}, HULL_SIDES, true);
    draw_face(drawing, hull, (Vec3[]){c[0][1], c[0][2], c[1][2], c[1][1]}, HULL_SIDES, false);
    draw_face(drawing, hull, (Vec3[]){c[0][0], c[0][1], c[1][1], c[1][0]}, HULL_REAR, false);
}

/* The treads of the rear wheels, which show below the body. */
static void draw_treads(const HullDrawing *drawing, const VehicleHull *body)
{
    float z = hundredths(body->rear[0]) + TREAD_FROM_TAIL_M, high = hundredths(body->y[0]);
    for (int side = -1; side <= 1; side += 2) {
        float inner = (float)side * TREAD_INNER_M,
              outer = (float)side * hundredths(body->half_width[0]);
        Vec3 corners[4] = {{inner, 0, z}, {outer, 0, z}, {outer, high, z}, {inner, high, z}};
        for (int i = 0; i < 4; i++)
            corners[i] = transform_point(&drawing->place, corners[i]);
        scene_polygon(drawing->scene, corners, 4, drawing->colors.trims[TRIM_DARK]);
    }
}

static void draw_wheels(const HullDrawing *drawing, const VehicleHull *body, float eye_x)
{
    static const Point rim[] = {{-0.42f, -1}, {0.42f, -1}, {1, -0.42f}, {1, 0.42f},
                                {0.42f, 1},   {-0.42f, 1}, {-1, 0.42f}, {-1, -0.42f}};
    float x = hundredths(body->half_width[0]);
    if (abs_float(eye_x) <= x)
        return;
    for (int i = 0; i < 4; i++) {
        float z = i / 2 ? hundredths(body->rear[0]) + AXLE_FROM_END_M
                        : hundredths(body->front[0]) - AXLE_FROM_END_M;
        float radius = i % 2 ? HUB_M : WHEEL_M;
        Vec3 hub = transform_point(&drawing->place, vec3(eye_x > 0 ? x : -x, WHEEL_M, z));
        Vec3 corners[COUNT_OF(rim)];
        for (int k = 0; k < COUNT_OF(rim); k++)
            corners[k] = vec3_add(hub, vec3_add(vec3_scale(drawing->place.z, rim[k].x * radius),
                                                vec3_scale(drawing->place.y, rim[k].y * radius)));
        scene_polygon(drawing->scene, corners, COUNT_OF(rim),
                      i % 2 ? drawing->colors.trims[TRIM_PALE] : drawing->colors.trims[TRIM_DARK]);
    }
}

/* The camera in the vehicle's own x and y, by Cramer's rule. */
static Point eye_of(const Transform *place)
{
    Vec3 across = vec3_cross(place->y, place->z), up = vec3_cross(place->z, place->x);
    float per_volume = -1 / vec3_dot(place->x, across);
    return (Point){vec3_dot(across, place->origin) * per_volume,
                   vec3_dot(up, place->origin) * per_volume};
}

static void draw_underside(const HullDrawing *drawing, const VehicleHull *body)
{
    float x = hundredths(body->half_width[0]), y = hundredths(body->y[0]);
    float rear = hundredths(body->rear[0]), front = hundredths(body->front[0]);
    Vec3 corners[4] = {{-x, y, rear}, {x, y, rear}, {x, y, front}, {-x, y, front}};
    for (int i = 0; i < 4; i++)
        corners[i] = transform_point(&drawing->place, corners[i]);
    scene_polygon(drawing->scene, corners, 4, drawing->colors.trims[TRIM_DARK]);
}

void draw_vehicle_hulls(Scene *scene, const VehicleArt *art, const Transform *place,
                        const HullColors *colors, float scale)
{
    HullDrawing drawing = {scene, *place, *colors, scale > TRIM_FROM_SCALE};
    const VehicleHull *body = &art->hulls[0];
    Point eye = eye_of(place);
    bool from_above = eye.y * 100 > (float)body->y[1], from_below = eye.y * 100 < (float)body->y[0];
    if (drawing.detailed && !from_below)
        draw_treads(&drawing, body);
    if (from_above)
        draw_hull(&drawing, body);
    for (int i = 1; i < (drawing.detailed ? art->hull_count : 2); i++)
        draw_hull(&drawing, &art->hulls[i]);
    if (!from_above)
        draw_hull(&drawing, body);
    if (drawing.detailed && from_below) {
        draw_underside(&drawing, body);
        draw_treads(&drawing, body);
    }
    if (scale > WHEELS_FROM_SCALE)
        draw_wheels(&drawing, body, eye.x);
}
