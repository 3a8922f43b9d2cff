/* Trees, signs and the like, as flat drawings of a few convex pieces. They stay sharp at any size,
 * and leave out their finer pieces when they are small in the picture. */
#pragma once

#include "scene/scene.h"

enum { FLAT_MAX_CORNERS = 12 };

/* What a piece with fewer than three corners is. */
enum {
    FLAT_COUNT_OVAL = 1,      /* Its centre, and then its radii */
    FLAT_COUNT_RECTANGLE = 2, /* Its lower left and upper right corners */
};

/* A convex polygon, a rectangle or an oval. */
typedef struct {
    const int8_t (*corners)[2]; /* x to the right and y up from the ground, in the prop's units */
    uint8_t count;
    uint8_t ink; /* Which of the game's colours */
    /* It is drawn while the prop's top is at least `from_px` above its foot, and less than
     * `until_px`, unless that is 0. Those pixels are as frame_detail counts them. */
    uint8_t from_px, until_px;
} FlatPiece;

/* FLAT_PIECE(INK_BARK, 0, 0, {-3, 0}, {3, 18}) */
#define FLAT_PIECE(ink, from_px, until_px, ...)                                                    \
    {                                                                                              \
        (const int8_t[][2]){__VA_ARGS__}, sizeof((int8_t[][2]){__VA_ARGS__}) / 2, ink, from_px,    \
            until_px                                                                               \
    }

#define FLAT_OVAL(ink, from_px, until_px, x, y, radius_x, radius_y)                                \
    {                                                                                              \
        (const int8_t[][2]){{x, y}, {radius_x, radius_y}}, FLAT_COUNT_OVAL, ink, from_px, until_px \
    }

typedef struct {
    const FlatPiece *pieces; /* From back to front */
    uint8_t count;
    int8_t half_width, top, bottom; /* Its bounds, by which a game skips one that cannot show */
    float unit_m;
} FlatProp;

#define FLAT_PROP(pieces, half_width, top, bottom, unit_m)                                         \
    {                                                                                              \
        pieces, COUNT_OF(pieces), half_width, top, bottom, unit_m                                  \
    }

/* Where a prop stands, as seen: its point (x, y) metres lies at origin + x * right + y * up. Those
 * two also scale and mirror it. One that is square to the camera is the cheapest. */
typedef struct {
    Vec3 origin, right, up;
} FlatPlace;

/* An ink whose pieces are left out, as a lamp's glow is by day. */
#define FLAT_HIDDEN 0xFFFFFFFFU

typedef struct {
    const Color *inks;
    Color haze;
    int haze_amount;   /* Of 256 */
    int first_glowing; /* Inks from this one on give their own light, and take no haze */
} FlatColors;

void flat_prop_draw(Scene *scene, const FlatProp *prop, const FlatPlace *place,
                    const FlatColors *colors);

/* For a thing with no depth, such as a cloud. `foot` is its origin in the picture, and `unit` the
 * pixels that one of its units covers each way; a negative x mirrors it. */
void flat_prop_paint(DrawList *list, const FlatProp *prop, Point foot, Point unit,
                     const FlatColors *colors);

/* The same at an angle: `right` and `up` are the pixels that one of its units covers along each of
 * its axes. */
void flat_prop_paint_turned(DrawList *list, const FlatProp *prop, Point foot, Point right, Point up,
                            const FlatColors *colors);
