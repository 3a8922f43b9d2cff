#include "slope/draw/props.h"

enum { PIECE_MAX_CORNERS = 12 };

typedef struct {
    uint8_t ink;
    uint8_t within; /* Tens of metres beyond which it is too small to matter; 0 for never */
    uint8_t count;
    float corners[2 * PIECE_MAX_CORNERS]; /* x and y in tenths of a metre */
} Piece;

#define PIECE(ink, within, ...)                                                                    \
    {                                                                                              \
        INK_##ink, within, sizeof((int8_t[]){__VA_ARGS__}) / 2,                                    \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }

/* clang-format off */
static const Piece pine[] = {
    PIECE(WOOD, 5, -3,-6, 3,-6, 2,9, -2,9),
    PIECE(LEAF, 0, -9,30, -20,11, -13,8, -4,7, 4,7, 13,8, 20,11, 9,30),
    PIECE(LEAF_LIT, 7, 1,30, 4,7, 13,8, 20,11, 9,30),
    PIECE(LEAF, 0, -6,46, -15,28, -9,26, -3,25, 3,25, 9,26, 15,28, 6,46),
    PIECE(LEAF_LIT, 10, 1,46, 3,25, 9,26, 15,28, 6,46),
    PIECE(LEAF_LIT, 0, 0,72, -10,44, -5,42, 1,41, 6,42, 10,44),
    PIECE(LEAF, 5, 0,72, -10,44, -5,42, -2,41),
};
static const Piece oak[] = {
    PIECE(WOOD, 7, -4,-6, 4,-6, 2,18, -2,18),
    PIECE(BLOOM, 0, -11,17, 0,15, 12,17, 21,25, 24,36, 20,48, 11,55, 0,57, -12,53, -21,44, -24,33, -20,23),
    PIECE(BLOOM_LIT, 0, 7,27, 17,28, 24,36, 20,48, 11,55, 0,57, -8,52, -10,42, -4,32),
};
static const Piece poplar[] = {
    PIECE(WOOD, 5, -2,-6, 2,-6, 2,9, -2,9),
    PIECE(LEAF, 0, -4,7, 4,7, 10,13, 13,25, 11,45, 6,65, 0,78, -6,65, -11,45, -13,25, -10,13),
    PIECE(LEAF_LIT, 10, 4,12, 10,13, 13,25, 11,45, 6,65, 0,78, -2,50, -1,26),
};
static const Piece cactus[] = {
    PIECE(LEAF, 9, -11,19, 0,18, 0,24, -16,25, -15,21),
    PIECE(LEAF, 9, -16,25, -10,24, -10,39, -12,42, -14,42, -16,39),
    PIECE(LEAF, 9, 0,26, 11,27, 15,29, 16,33, 0,32),
    PIECE(LEAF_LIT, 9, 10,32, 16,33, 16,47, 14,50, 12,50, 10,47),
    PIECE(LEAF, 0, -4,-6, 4,-6, 5,52, 4,57, 1,59, -1,59, -4,57, -5,52),
    PIECE(LEAF_LIT, 5, 1,-6, 4,-6, 5,52, 4,57, 1,59, 0,54),
};
static const Piece hoodoo[] = {
    PIECE(ROCK, 0, -20,-14, 20,-14, 12,26, 7,62, -7,62, -13,22),
    PIECE(ROCK_LIT, 10, 4,-14, 20,-14, 12,26, 7,62, 1,62),
    PIECE(ROCK, 0, -9,60, 10,60, 16,68, 11,77, -8,79, -15,69),
    PIECE(GROUND_LIT, 8, 2,66, 16,68, 11,77, -8,79),
};
static const Piece boulder[] = {
    PIECE(ROCK, 0, -15,-7, 0,-9, 16,-7, 19,3, 17,11, 10,18, -3,21, -12,16, -17,9, -19,1),
    PIECE(ROCK_LIT, 0, 5,-8, 16,-7, 19,3, 17,11, 10,18, -3,21, -3,9),
};
static const Piece bush[] = {
    PIECE(LEAF, 0, -14,-4, 0,-6, 14,-4, 17,3, 15,10, 9,15, 1,17, -8,15, -14,10, -17,3),
    PIECE(LEAF_LIT, 0, 6,2, 17,3, 15,10, 9,15, 1,17, -5,14, -5,8, -1,4),
};
static const Piece chalet[] = {
    PIECE(ROCK, 0, -24,-20, 24,-20, 24,8, -24,8),
    PIECE(WOOD, 0, -24,8, 24,8, 24,30, 0,50, -24,30),
    PIECE(DANGER, 0, -32,24, -28,22, 0,48, 0,56),
    PIECE(DANGER, 0, 32,24, 28,22, 0,48, 0,56),
    PIECE(LAMP, 0, -17,14, -6,14, -6,25, -17,25),
    PIECE(LAMP, 0, 17,14, 6,14, 6,25, 17,25),
    PIECE(LAMP, 0, -4,32, 4,32, 4,38, 0,42, -4,38),
};
/* These stand at the road's left edge, and are mirrored for the right. */
static const Piece post[] = {
    PIECE(MARK, 0, -1,-2, 0,-2, 0,5, -1,5),
    PIECE(KERB, 3, -1,5, 0,5, 0,7, -1,7),
};
/* The taller ones are set back, out of the rider's reach. */
static const Piece lamp[] = {
    PIECE(WOOD, 0, -15,-50, -12,-50, -13,52, -14,52),
    PIECE(WOOD, 9, -14,51, -13,50, 4,57, 3,58),
    PIECE(LAMP, 0, 1,55, 4,53, 8,54, 10,57, 6,59, 2,58),
};
static const Piece chevron[] = {
    PIECE(WOOD, 9, -17,-40, -15,-40, -15,8, -17,8),
    PIECE(KERB, 0, -24,6, -9,6, -9,22, -24,22),
    PIECE(ROAD, 7, -22,20, -17,20, -11,14, -16,14),
    PIECE(ROAD, 7, -22,8, -17,8, -11,14, -16,14),
};
static const Piece flag[] = {
    PIECE(MARK, 0, -14,-40, -12,-40, -12,46, -13,46),
    PIECE(RAMP, 0, -13,10, -13,46, -19,44, -23,37, -23,14),
    PIECE(MARK, 9, -13,22, -13,27, -23,31, -23,26),
};
static const Piece arch[] = {
    PIECE(KERB, 0, -72,-50, -62,-50, -62,40, -72,44),
    PIECE(KERB, 0, 72,-50, 62,-50, 62,40, 72,44),
    PIECE(MARK, 0, -72,44, -62,40, -44,62, -50,71),
    PIECE(MARK, 0, 72,44, 62,40, 44,62, 50,71),
    PIECE(KERB, 0, -50,71, -44,62, 44,62, 50,71, 24,79, -24,79),
    PIECE(MARK, 0, -14,75, 0,65, 14,75),
};

#define PROP(pieces, ...) {pieces, COUNT_OF(pieces), __VA_ARGS__}
static const struct {
    const Piece *pieces;
    int count;
    float half_width, top, bottom; /* Its bounds */
} props[PROP_COUNT] = {
    PROP(pine, 20, 72, -6), PROP(oak, 24, 57, -6), PROP(poplar, 13, 78, -6), PROP(cactus, 16, 59, -6),
    PROP(hoodoo, 20, 79, -14), PROP(boulder, 19, 21, -9), PROP(bush, 17, 17, -6),
    PROP(chalet, 32, 56, -20), PROP(post, 1, 7, -2), PROP(lamp, 15, 59, -50),
    PROP(chevron, 24, 22, -40), PROP(flag, 23, 46, -40), PROP(arch, 72, 79, -50),
};
/* clang-format on */

static void place_piece(const Piece *piece, const FlatPlace *place, Vec3 *seen)
{
    for (int i = 0; i < piece->count; i++)
        seen[i] = vec3_add(place->origin,
                           vec3_add(vec3_scale(place->right, 0.1f * piece->corners[2 * i]),
                                    vec3_scale(place->up, 0.1f * piece->corners[2 * i + 1])));
}

/* A vector whose x and y, over its z, are pixels. */
static Vec3 through_lens(const Scene *scene, Vec3 seen, float scale)
{
    return vec3_scale(vec3(seen.x * scene->focal + seen.z * scene->centre.x,
                           seen.z * scene->centre.y - seen.y * scene->focal, seen.z),
                      scale);
}

static Point from_lens(Vec3 at)
{
    float per_depth = 1 / at.z;
    return (Point){at.x * per_depth, at.y * per_depth};
}

void slope_draw_prop(Scene *scene, const TerrainRow *row, PropKind kind, const FlatPlace *place,
                     const Color inks[INK_COUNT])
{
    Vec3 origin = through_lens(scene, place->origin, 1);
    Vec3 right = through_lens(scene, place->right, 0.1f), up = through_lens(scene, place->up, 0.1f);
    Vec3 top = vec3_add(origin, vec3_scale(up, props[kind].top));
    Vec3 foot = vec3_add(origin, vec3_scale(up, props[kind].bottom));
    Vec3 aside = vec3_scale(right, props[kind].half_width);
    if (max_float(top.z, foot.z) + abs_float(aside.z) < scene->near)
        return;
    bool clipped = min_float(top.z, foot.z) - abs_float(aside.z) < scene->near;
    scene->list->floor = scene->list->height;
    if (!clipped) {
        Point a = from_lens(vec3_add(top, aside)), b = from_lens(vec3_sub(top, aside));
        Point c = from_lens(vec3_add(foot, aside)), d = from_lens(vec3_sub(foot, aside));
        if (!terrain_cut(scene, row, (Point[]){a, b, c, d}))
            return;
    }
    /* `within` is for the panel, and a larger picture shows more. */
    int distance = (int)min_float(place->origin.z * 17 / scene->focal, 255);
    const Piece *piece = props[kind].pieces, *end = piece + props[kind].count;
    for (; piece != end; piece++) {
        if (piece->within && piece->within <= distance)
            continue;
        if (clipped || scene->watch) {
            Vec3 seen[PIECE_MAX_CORNERS];
            place_piece(piece, place, seen);
            if (clipped) {
                scene_polygon(scene, seen, piece->count, inks[piece->ink]);
                continue;
            }
            scene_report(scene, seen, piece->count);
        }
        Point shown[PIECE_MAX_CORNERS];
        for (int i = 0; i < piece->count; i++)
            shown[i] =
                from_lens(vec3_add(origin, vec3_add(vec3_scale(right, piece->corners[2 * i]),
                                                    vec3_scale(up, piece->corners[2 * i + 1]))));
        gfx_polygon(scene->list, shown, piece->count, inks[piece->ink]);
    }
}
