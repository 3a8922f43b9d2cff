#include "common/flat_prop.h"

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

/* Fills in the piece's corners as seen, and returns how many. */
static int place_piece(const FlatPiece *piece, const FlatPlace *place, float unit_m, Vec3 *seen)
{
    const int8_t(*at)[2] = piece->corners;
    int count = piece->count == 2 ? 4 : piece->count;
    for (int i = 0; i < count; i++) {
        int x = piece->count == 2 ? at[i == 1 || i == 2][0] : at[i][0];
        int y = piece->count == 2 ? at[i >= 2][1] : at[i][1];
        seen[i] = vec3_add(place->origin, vec3_add(vec3_scale(place->right, (float)x * unit_m),
                                                   vec3_scale(place->up, (float)y * unit_m)));
    }
    return count;
}

/* `foot` is the prop's origin in the picture, and `unit` the pixels that one of its units covers.
 */
static void draw_square_on(DrawList *list, const FlatPiece *piece, Point foot, Point unit,
                           Color color)
{
    const int8_t(*at)[2] = piece->corners;
    if (piece->count == 2) {
        bool mirrored = unit.x < 0;
        Point top_left = {foot.x + (float)at[mirrored][0] * unit.x,
                          foot.y - (float)at[1][1] * unit.y};
        Point bottom_right = {foot.x + (float)at[!mirrored][0] * unit.x,
                              foot.y - (float)at[0][1] * unit.y};
        gfx_rectangle(list, top_left, bottom_right, color);
        return;
    }
    Point corners[FLAT_MAX_CORNERS];
    for (int i = 0; i < piece->count; i++)
        corners[i] = (Point){foot.x + (float)at[i][0] * unit.x, foot.y - (float)at[i][1] * unit.y};
    gfx_polygon(list, corners, piece->count, color);
}

void flat_prop_draw(Scene *scene, const FlatProp *prop, const FlatPlace *place,
                    const FlatColors *colors)
{
    bool square_on = place->origin.z >= scene->near && place->right.y == 0 && place->right.z == 0 &&
                     place->up.x == 0 && place->up.z == 0;
    float scale = scene->focal / max_float(place->origin.z, scene->near);
    Point foot = {scene->centre.x + place->origin.x * scale,
                  scene->centre.y - place->origin.y * scale};
    Point unit = {prop->unit_m * place->right.x * scale, prop->unit_m * place->up.y * scale};
    int height_px = (int)((float)prop->top * abs_float(unit.y));
    for (const FlatPiece *piece = prop->pieces; piece != prop->pieces + prop->count; piece++) {
        Color color = piece_color(piece, colors, height_px);
        if (color == FLAT_HIDDEN)
            continue;
        Vec3 seen[FLAT_MAX_CORNERS];
        if (!square_on) {
            scene_polygon(scene, seen, place_piece(piece, place, prop->unit_m, seen), color);
            continue;
        }
        if (scene->watch)
            scene_report(scene, seen, place_piece(piece, place, prop->unit_m, seen));
        draw_square_on(scene->list, piece, foot, unit, color);
    }
}
