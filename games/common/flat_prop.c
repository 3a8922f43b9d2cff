#include "common/flat_prop.h"

#include "base/shorthand.h"
#include "common/frame_size.h"

/* FLAT_HIDDEN for a piece that is not drawn at this height. */
static inline Color piece_color(const FlatPiece *piece, const FlatColors *colors, int height_px)
{
    if (height_px < piece->from_px || (piece->until_px && height_px >= piece->until_px))
        return FLAT_HIDDEN;
    Color color = colors->inks[piece->ink];
    if (!colors->haze_amount || piece->ink >= colors->first_glowing || color == FLAT_HIDDEN)
        return color;
    return color_mix(color, colors->haze, colors->haze_amount);
}

/* Fills in the piece's corners as a polygon, in the prop's units, and returns how many. */
static inline int outline_of(const FlatPiece *piece, Point corners[FLAT_MAX_CORNERS])
{
    const int8_t(*at)[2] = piece->corners;
    if (piece->count == FLAT_COUNT_OVAL) {
        for (int i = 0; i < FLAT_MAX_CORNERS; i++) {
            float angle = (float)i * (TURN / FLAT_MAX_CORNERS);
            corners[i] = (Point){(float)at[0][0] + (float)at[1][0] * cosine(angle),
                                 (float)at[0][1] + (float)at[1][1] * sine(angle)};
        }
        return FLAT_MAX_CORNERS;
    }
    if (piece->count == FLAT_COUNT_RECTANGLE) {
        corners[0] = (Point){at[0][0], at[0][1]};
        corners[1] = (Point){at[1][0], at[0][1]};
        corners[2] = (Point){at[1][0], at[1][1]};
        corners[3] = (Point){at[0][0], at[1][1]};
        return 4;
    }
    for (int i = 0; i < piece->count; i++)
        corners[i] = (Point){at[i][0], at[i][1]};
    return piece->count;
}

/* Fills in the piece's corners as seen, and returns how many. */
static int place_piece(const FlatPiece *piece, const FlatPlace *place, float unit_m, Vec3 *seen)
{
    Point corners[FLAT_MAX_CORNERS];
    int count = outline_of(piece, corners);
    for (int i = 0; i < count; i++)
        seen[i] = vec3_add(place->origin, vec3_add(vec3_scale(place->right, corners[i].x * unit_m),
                                                   vec3_scale(place->up, corners[i].y * unit_m)));
    return count;
}

static inline Point in_picture(int x, int y, Point foot, Point unit)
{
    return (Point){foot.x + (float)x * unit.x, foot.y - (float)y * unit.y};
}

void flat_prop_paint(DrawList *list, const FlatProp *prop, Point foot, Point unit,
                     const FlatColors *colors)
{
    int height_px = (int)((float)prop->top * unit.y * frame_detail(list));
    bool mirrored = unit.x < 0;
    const FlatColors kept = *colors; /* The haze's share of each mix is then worked out once. */
    const FlatPiece *end = prop->pieces + prop->count;
    for (const FlatPiece *piece = prop->pieces; piece != end; piece++) {
        Color color = piece_color(piece, &kept, height_px);
        if (color == FLAT_HIDDEN)
            continue;
        const int8_t(*at)[2] = piece->corners;
        if (piece->count == FLAT_COUNT_RECTANGLE) {
            gfx_rectangle(list, in_picture(at[mirrored][0], at[1][1], foot, unit),
                          in_picture(at[!mirrored][0], at[0][1], foot, unit), color);
        } else if (piece->count == FLAT_COUNT_OVAL) {
            gfx_ellipse(list, in_picture(at[0][0], at[0][1], foot, unit),
                        (float)at[1][0] * abs_float(unit.x), (float)at[1][1] * unit.y, color);
        } else {
            Point corners[FLAT_MAX_CORNERS];
            for (int i = 0; i < piece->count; i++)
                corners[i] = in_picture(at[i][0], at[i][1], foot, unit);
            gfx_polygon(list, corners, piece->count, color);
        }
    }
}

static inline Point turned(Point at, Point foot, Point right, Point up)
{
    return (Point){foot.x + at.x * right.x + at.y * up.x, foot.y + at.x * right.y + at.y * up.y};
}

void flat_prop_paint_turned(DrawList *list, const FlatProp *prop, Point foot, Point right, Point up,
                            const FlatColors *colors)
{
    if (right.y == 0 && up.x == 0) {
        flat_prop_paint(list, prop, foot, (Point){right.x, -up.y}, colors);
        return;
    }
    Point unit = {square_root(right.x * right.x + right.y * right.y),
                  square_root(up.x * up.x + up.y * up.y)};
    int height_px = (int)((float)prop->top * unit.y * frame_detail(list));
    for (const FlatPiece *piece = prop->pieces; piece != prop->pieces + prop->count; piece++) {
        Color color = piece_color(piece, colors, height_px);
        if (color == FLAT_HIDDEN)
            continue;
        const int8_t(*at)[2] = piece->corners;
        if (piece->count == FLAT_COUNT_OVAL &&
            at[1][0] < 2 * at[1][1]) { /* Round enough to stay upright */
            gfx_ellipse(list, turned((Point){at[0][0], at[0][1]}, foot, right, up),
                        (float)at[1][0] * unit.x, (float)at[1][1] * unit.y, color);
            continue;
        }
        Point corners[FLAT_MAX_CORNERS];
        int count = outline_of(piece, corners);
        for (int i = 0; i < count; i++)
            corners[i] = turned(corners[i], foot, right, up);
        gfx_polygon(list, corners, count, color);
    }
}

/* A vector whose x and y, over its z, are pixels. Sums of these project as the vectors' sums do,
 * so a prop's axes are projected once and each corner costs one division. */
static Vec3 homogeneous(const Scene *scene, Vec3 seen, float scale)
{
    return vec3_scale(vec3(seen.x * scene->focal + seen.z * scene->centre.x,
                           seen.z * scene->centre.y - seen.y * scene->focal, seen.z),
                      scale);
}

/* For a prop that lies wholly past the near plane. */
static void paint_in_perspective(const Scene *scene, const FlatProp *prop, const FlatPlace *place,
                                 const FlatColors *colors, int height_px)
{
    Vec3 origin = homogeneous(scene, place->origin, 1);
    Vec3 right = homogeneous(scene, place->right, prop->unit_m),
         up = homogeneous(scene, place->up, prop->unit_m);
    const FlatPiece *end = prop->pieces + prop->count;
    for (const FlatPiece *piece = prop->pieces; piece != end; piece++) {
        Color color = piece_color(piece, colors, height_px);
        if (color == FLAT_HIDDEN)
            continue;
        Point corners[FLAT_MAX_CORNERS];
        int count = outline_of(piece, corners);
        for (int i = 0; i < count; i++) {
            Vec3 at = vec3_add(
                origin, vec3_add(vec3_scale(right, corners[i].x), vec3_scale(up, corners[i].y)));
            float per_depth = 1 / at.z;
            corners[i] = (Point){at.x * per_depth, at.y * per_depth};
        }
        gfx_polygon(scene->list, corners, count, color);
    }
}

void flat_prop_draw(Scene *scene, const FlatProp *prop, const FlatPlace *place,
                    const FlatColors *colors)
{
    bool square_on = place->origin.z >= scene->near && place->right.y == 0 && place->right.z == 0 &&
                     place->up.x == 0 && place->up.y > 0 && place->up.z == 0;
    float scale = scene->focal / max_float(place->origin.z, scene->near);
    if (square_on) {
        Point foot = {scene->centre.x + place->origin.x * scale,
                      scene->centre.y - place->origin.y * scale};
        Point unit = {prop->unit_m * place->right.x * scale, prop->unit_m * place->up.y * scale};
        flat_prop_paint(scene->list, prop, foot, unit, colors);
        if (!scene->watch)
            return;
    }
    float unit_px = prop->unit_m * vec3_length(place->up) * scale;
    int height_px = (int)((float)prop->top * unit_px * frame_detail(scene->list));
    float most_depth =
        INT8_MAX * prop->unit_m * (abs_float(place->right.z) + abs_float(place->up.z));
    bool clipped = !square_on && place->origin.z - most_depth < scene->near;
    if (!square_on && !clipped)
        paint_in_perspective(scene, prop, place, colors, height_px);
    if (!clipped && !scene->watch)
        return;
    for (const FlatPiece *piece = prop->pieces; piece != prop->pieces + prop->count; piece++) {
        Color color = piece_color(piece, colors, height_px);
        if (color == FLAT_HIDDEN)
            continue;
        Vec3 seen[FLAT_MAX_CORNERS];
        int count = place_piece(piece, place, prop->unit_m, seen);
        if (clipped)
            scene_polygon(scene, seen, count, color);
        else
            scene_report(scene, seen, count);
    }
}
