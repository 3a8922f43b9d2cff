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

static Point corner_of(const FlatPiece *piece, int i)
{
    const int8_t(*at)[2] = piece->corners;
    if (piece->count == FLAT_COUNT_OVAL) {
        float angle = (float)i * (TURN / FLAT_MAX_CORNERS);
        return (Point){(float)at[0][0] + (float)at[1][0] * cosine(angle),
                       (float)at[0][1] + (float)at[1][1] * sine(angle)};
    }
    if (piece->count == FLAT_COUNT_RECTANGLE)
        return (Point){at[i == 1 || i == 2][0], at[i >= 2][1]};
    return (Point){at[i][0], at[i][1]};
}

/* Fills in the piece's corners as seen, and returns how many. */
static int place_piece(const FlatPiece *piece, const FlatPlace *place, float unit_m, Vec3 *seen)
{
    int count = piece->count == FLAT_COUNT_OVAL        ? FLAT_MAX_CORNERS
                : piece->count == FLAT_COUNT_RECTANGLE ? 4
                                                       : piece->count;
    for (int i = 0; i < count; i++) {
        Point at = corner_of(piece, i);
        seen[i] = vec3_add(place->origin, vec3_add(vec3_scale(place->right, at.x * unit_m),
                                                   vec3_scale(place->up, at.y * unit_m)));
    }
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
    const FlatPiece *end = prop->pieces + prop->count;
    for (const FlatPiece *piece = prop->pieces; piece != end; piece++) {
        Color color = piece_color(piece, colors, height_px);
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
    for (const FlatPiece *piece = prop->pieces; piece != prop->pieces + prop->count; piece++) {
        Color color = piece_color(piece, colors, height_px);
        if (color == FLAT_HIDDEN)
            continue;
        Vec3 seen[FLAT_MAX_CORNERS];
        int count = place_piece(piece, place, prop->unit_m, seen);
        if (square_on)
            scene_report(scene, seen, count);
        else
            scene_polygon(scene, seen, count, color);
    }
}
