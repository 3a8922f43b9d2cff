/* Traffic, rivals and the ghost: a few convex hulls stacked on each other, so that culling back
 * faces orders each hull, and the height of the eye orders the stack. */
#include "race/draw/vehicles.h"

#include "race/view.h"
typedef enum { REAR, SIDES } Facing;
typedef enum { TRIM_GLASS, TRIM_LAMP, TRIM_DARK, TRIM_PLATE, TRIM_COUNT } TrimInk;

/* A patch on a face, in percent of its width and height; on the rear, mirrored unless central. */
typedef struct {
    uint8_t facing, ink;
    uint8_t left, right, low, high;
} Trim;

/* Centimetres; each pair is at the bottom and at the top. */
typedef struct {
    int16_t y[2], half_width[2], rear[2], front[2];
    Trim trims[5];
} VehicleHull;

typedef struct {
    int count;
    VehicleHull hulls[3]; /* From the bottom up */
} VehicleModel;

/* clang-format off */
#define LIGHTS(inner, low)                                                                         \
    {{REAR, TRIM_DARK, 0, 100, 0, 28}, {REAR, TRIM_LAMP, 3, inner, low, 86},                       \
     {REAR, TRIM_PLATE, 39, 61, 36, 62}}
#define WINDOWS {{REAR, TRIM_GLASS, 7, 93, 12, 88}, {SIDES, TRIM_GLASS, 6, 94, 12, 88}}

static const VehicleModel MODELS[VEHICLE_KINDS] = {
    [VEHICLE_SALOON] = {2, {
        {{26, 92}, {95, 91}, {-225, -220}, {225, 210}, LIGHTS(30, 58)},
        {{92, 144}, {87, 68}, {-155, -105}, {105, 45}, WINDOWS}}},
    [VEHICLE_HATCHBACK] = {2, {
        {{26, 94}, {92, 90}, {-190, -188}, {190, 170}, LIGHTS(20, 46)},
        {{94, 154}, {89, 72}, {-186, -150}, {95, 35}, WINDOWS}}},
    [VEHICLE_PICKUP] = {2, {
        {{36, 112}, {95, 95}, {-245, -245}, {245, 235}, LIGHTS(13, 38)},
        {{112, 176}, {92, 78}, {-25, -15}, {135, 90}, WINDOWS}}},
    [VEHICLE_VAN] = {2, {
        {{30, 118}, {95, 95}, {-260, -260}, {260, 250}, LIGHTS(13, 40)},
        {{118, 216}, {95, 86}, {-260, -255}, {205, 140},
         {{REAR, TRIM_GLASS, 9, 47, 28, 80}, {SIDES, TRIM_GLASS, 68, 95, 18, 80},
          {SIDES, TRIM_PLATE, 6, 60, 30, 52}}}}},
    [VEHICLE_RIVAL] = {3, {
        {{18, 76}, {95, 95}, {-210, -220}, {220, 150},
         {{REAR, TRIM_DARK, 12, 88, 0, 36}, {REAR, TRIM_DARK, 3, 97, 54, 90},
          {REAR, TRIM_LAMP, 5, 36, 60, 84}, {SIDES, TRIM_PLATE, 30, 70, 52, 72}}},
        {{76, 116}, {84, 58}, {-160, -60}, {95, 15}, WINDOWS},
        {{104, 111}, {95, 95}, {-222, -226}, {-188, -190}, {{REAR, TRIM_PLATE, 0, 100, 0, 100}}}}},
};
/* clang-format on */

static const Color PAINTS[2][VEHICLE_PAINTS] = {
    {0xF0F0F0, 0x4880D8, 0xF0C040, 0x50A878, 0xA8B0C8, 0xE88048, 0x8868C0, 0x68C8E0},
    {0xFFD820, 0x2070FF, 0x20D878, 0xFF8818, 0xB048FF, 0x18D8F0, 0xFFFFFF, 0xFF58B0},
};

Color car_paint_color(int paint)
{
    return PAINTS[1][paint];
}

#define GHOST_PAINT 0xA0F8FF
#define WHEEL_M 0.34f
#define TRIM_FROM_PIXELS 3.5f /* A metre */

typedef struct {
    Scene *scene;
    Transform place;
    Color top, rear, side, tyre, trims[TRIM_COUNT];
    bool detailed;
} VehicleDrawing;

/* `face` runs anticlockwise from its bottom left corner. */
static void draw_trim(const VehicleDrawing *drawing, const Vec3 face[4], const Trim *trim,
                      bool mirrored)
{
    float left = (float)(mirrored ? 100 - trim->right : trim->left) / 100;
    float right = (float)(mirrored ? 100 - trim->left : trim->right) / 100;
    float low = (float)trim->low / 100, high = (float)trim->high / 100;
    Vec3 low_left = vec3_lerp(face[0], face[3], low), low_right = vec3_lerp(face[1], face[2], low);
    Vec3 top_left = vec3_lerp(face[0], face[3], high),
         top_right = vec3_lerp(face[1], face[2], high);
    Vec3 corners[4] = {vec3_lerp(low_left, low_right, left), vec3_lerp(low_left, low_right, right),
                       vec3_lerp(top_left, top_right, right), vec3_lerp(top_left, top_right, left)};
    scene_polygon(drawing->scene, corners, 4, drawing->trims[trim->ink]);
}

static void draw_face(const VehicleDrawing *drawing, const VehicleHull *hull, const Vec3 face[4],
                      Facing facing, bool mirrored)
{
    if (!scene_faces_camera(face, 4))
        return;
    scene_polygon(drawing->scene, face, 4, facing == REAR ? drawing->rear : drawing->side);
    for (const Trim *trim = hull->trims; trim->right; trim++) {
        if (trim->facing != facing ||
            (!drawing->detailed && (facing != REAR || trim->ink > TRIM_LAMP)))
            continue;
        draw_trim(drawing, face, trim, mirrored);
        if (facing == REAR && trim->right < 50)
            draw_trim(drawing, face, trim, true);
    }
}

static void draw_hull(const VehicleDrawing *drawing, const VehicleHull *hull)
{
    /* At each level: rear left, rear right, front right, front left. */
    Vec3 c[2][4];
    for (int level = 0; level < 2; level++) {
        float y = (float)hull->y[level] / 100;
        Vec3 across = vec3_scale(drawing->place.x, (float)hull->half_width[level] / 100);
        Vec3 rear = transform_point(&drawing->place, vec3(0, y, (float)hull->rear[level] / 100));
        Vec3 front = transform_point(&drawing->place, vec3(0, y, (float)hull->front[level] / 100));
        c[level][0] = vec3_sub(rear, across);
        c[level][1] = vec3_add(rear, across);
        c[level][2] = vec3_add(front, across);
        c[level][3] = vec3_sub(front, across);
    }
    scene_face(drawing->scene, c[1], 4, drawing->top);
    if (drawing->detailed)
        scene_face(drawing->scene, (Vec3[]){c[0][2], c[0][3], c[1][3], c[1][2]}, 4,
                   drawing->trims[TRIM_GLASS]);
    draw_face(drawing, hull, (Vec3[]){c[0][3], c[0][0], c[1][0], c[1][3]}, SIDES, true);
    draw_face(drawing, hull, (Vec3[]){c[0][1], c[0][2], c[1][2], c[1][1]}, SIDES, false);
    draw_face(drawing, hull, (Vec3[]){c[0][0], c[0][1], c[1][1], c[1][0]}, REAR, false);
}

/* The treads of the rear wheels, which show below the body. */
static void draw_treads(const VehicleDrawing *drawing, const VehicleHull *body)
{
    float z = (float)body->rear[0] / 100 + 0.6f, high = (float)body->y[0] / 100;
    for (int side = -1; side <= 1; side += 2) {
        float inner = (float)side * 0.6f, outer = (float)side * (float)body->half_width[0] / 100;
        Vec3 corners[4] = {{inner, 0, z}, {outer, 0, z}, {outer, high, z}, {inner, high, z}};
        for (int i = 0; i < 4; i++)
            corners[i] = transform_point(&drawing->place, corners[i]);
        scene_polygon(drawing->scene, corners, 4, drawing->tyre);
    }
}

static void draw_wheels(const VehicleDrawing *drawing, const VehicleHull *body, float eye_x)
{
    static const Point rim[] = {{-0.42f, -1}, {0.42f, -1}, {1, -0.42f}, {1, 0.42f},
                                {0.42f, 1},   {-0.42f, 1}, {-1, 0.42f}, {-1, -0.42f}};
    float x = (float)body->half_width[0] / 100;
    if (abs_float(eye_x) <= x)
        return;
    for (int i = 0; i < 4; i++) {
        float z = i / 2 ? (float)body->rear[0] / 100 + 0.8f : (float)body->front[0] / 100 - 0.85f;
        float radius = i % 2 ? WHEEL_M * 0.55f : WHEEL_M;
        Vec3 hub = transform_point(&drawing->place, vec3(eye_x > 0 ? x : -x, WHEEL_M, z));
        Vec3 corners[COUNT_OF(rim)];
        for (int k = 0; k < COUNT_OF(rim); k++)
            corners[k] = vec3_add(hub, vec3_add(vec3_scale(drawing->place.z, rim[k].x * radius),
                                                vec3_scale(drawing->place.y, rim[k].y * radius)));
        scene_polygon(drawing->scene, corners, COUNT_OF(rim),
                      i % 2 ? drawing->trims[TRIM_PLATE] : drawing->tyre);
    }
}

static void mix_paints(VehicleDrawing *drawing, const RoadProjection *road, const RoadNode *node,
                       const PlacedVehicle *placed, bool in_tunnel)
{
    const RacePalette *palette = &road->palette;
    Color light = in_tunnel ? TUNNEL_LIGHT : color_mix(palette->air.light, 0xFFFFFF, 60);
    bool ghost = placed->kind == PLACED_GHOST;
    Color paint = ghost ? GHOST_PAINT
                        : color_light(PAINTS[placed->kind == VEHICLE_RIVAL][placed->paint], light);
    Color colors[] = {color_mix(paint, light, 40),
                      color_light(paint, 0xD0D0E0),
                      color_light(paint, 0x9898B8),
                      0x141420,
                      color_mix(0x182038, palette->air.sky, 50),
                      color_light(0xE0E0E0, light)};
    for (int i = 0; i < COUNT_OF(colors); i++)
        colors[i] = ghost       ? colors[i] | ALPHA_50
                    : in_tunnel ? tunnel_shade(node, colors[i])
                                : road_fogged(road, node, colors[i]);
    drawing->top = colors[0];
    drawing->rear = colors[1];
    drawing->side = colors[2];
    drawing->tyre = drawing->trims[TRIM_DARK] = colors[3];
    drawing->trims[TRIM_GLASS] = colors[4];
    drawing->trims[TRIM_PLATE] = colors[5];
    drawing->trims[TRIM_LAMP] = placed->braking ? 0xFF9078
                                : in_tunnel || palette->lamps > 128
                                    ? 0xFF2838
                                    : road_fogged(road, node, 0xC01828);
}

static Transform vehicle_transform(const RoadProjection *road, const PlacedVehicle *placed)
{
    Along along = along_plus(road->camera, placed->z);
    float heading =
        (road_point(road, placed->z + 2.5f, 0).x - road_point(road, placed->z - 2.5f, 0).x) / 5;
    /* The road is sheared, not turned, so what stands on it is sheared to match. */
    Transform sheared = {{1, 0, 0},
                         {0, 1, 0},
                         {heading, course_slope(road->course, along) - road->tilt, 1},
                         road_point(road, placed->z, placed->side_m)};
    Transform turned = transform_place(vec3(0, 0, 0), placed->yaw, 0, 0);
    return transform_chain(&sheared, &turned);
}

void draw_vehicle(const RoadProjection *road, const PlacedVehicle *placed)
{
    Scene *scene = road->scene;
    int index = road_node_at(road, placed->z - placed->half_length_m);
    const RoadNode *node = &road->nodes[index];
    VehicleDrawing drawing;
    drawing.scene = scene;
    drawing.place = vehicle_transform(road, placed);

    float size = road_growth(placed->z - 25);
    drawing.place = transform_scale(&drawing.place, vec3(size, size, size));
    Vec3 middle = drawing.place.origin;
    float scale = scene->focal / max_float(middle.z, 1);
    float top = middle.z > 12 ? scene->centre.y - (middle.y + 3) * scale : 0;
    float column = scene->centre.x + middle.x * scale, reach = middle.z > 12 ? 5 * scale : 1e9f;
    if (!scene_sees(scene, middle, 4) ||
        !road_clip(road, node, column - reach, column + reach, top))
        return;
    drawing.detailed = scale > TRIM_FROM_PIXELS;
    mix_paints(&drawing, road, node, placed, road_segment(road, index)->tunnel);

    const VehicleModel *model =
        &MODELS[placed->kind == PLACED_GHOST ? VEHICLE_RIVAL : placed->kind];
    const VehicleHull *body = &model->hulls[0];
    Vec3 eye = vec3_scale(middle, -1);
    float eye_x = eye.x - eye.z * drawing.place.z.x / drawing.place.z.z;
    float eye_cm = 100 * (eye.y - eye.z * drawing.place.z.y / drawing.place.z.z);
    bool from_above = eye_cm > (float)body->y[1] * size;
    if (drawing.detailed)
        draw_treads(&drawing, body);
    if (from_above)
        draw_hull(&drawing, body);
    for (int i = 1; i < (drawing.detailed ? model->count : 2); i++)
        draw_hull(&drawing, &model->hulls[i]);
    if (!from_above)
        draw_hull(&drawing, body);
    if (scale > 2 * TRIM_FROM_PIXELS)
        draw_wheels(&drawing, body, eye_x);
}
