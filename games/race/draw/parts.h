/* The parts of the racer's picture. */
#pragma once

#include "race/draw/sight.h"
#include "race/race.h"
#include "scene/mesh.h"

typedef struct {
    Landscape landscape;
    float risen;   /* From 0 to 1, as one skyline gives way to the next */
    float heading; /* From 0 to 1, and round again */
    float unit;    /* Pixels for each of the panel's */
    float horizon; /* The row at which the sky's gradient ends */
    float base;    /* The row on which the skyline stands */
    const Occlusion *occlusion;

} Backdrop;

/* Sky, sun or moon, stars, clouds, two layers of skyline, and the plain in front of them. */
void draw_backdrop(DrawList *list, const Look *look, const Backdrop *backdrop);
void draw_skyline(DrawList *list, const Look *look, const Backdrop *backdrop);

/* Where on a wrapping panorama, `period` units round, the left edge of the picture falls. */
static inline float backdrop_left(const DrawList *list, const Backdrop *backdrop, float period)
{
    return backdrop->heading * period - (float)list->width / 2 / backdrop->unit;
}

/* Every visible row of ground, once. */
void draw_ground(const Sight *sight);

/* A convex patch on the ground. Its corners are x for the side and y for the distance. */
void draw_patch(const Sight *sight, const Point *corners, int count, Color color);

void draw_oval(const Sight *sight, Point middle, Point radii, Color color);

/* Shadows, pools of lamplight and start lines. */
void draw_prop_patches(const Sight *sight, int index);

/* A prop that stands `above_m` over a node's ground, whether or not a tunnel starts there. */
void draw_raised_prop(const Sight *sight, const Node *node, PropKind kind, float side_m,
                      float above_m);

/* All that stands at a node: props and gantries. */
void draw_props(const Sight *sight, int index);

/* From near to far, gives each node the occlusion of the buildings in front of it. */
void survey_buildings(Sight *sight);

/* Buildings whose wall to the road is turned away go with the node at their near end, and hide the
 * road beside them. The others go with the node at their far end, and what is beside them covers
 * them. */
void draw_buildings(const Sight *sight, int index, bool far_end);

/* The segment's walls and ceiling. */
void draw_tunnel(const Sight *sight, int index);

/* If a tunnel starts at the node, its portal and the hill around that. */
void draw_portal(const Sight *sight, int index);

#define TUNNEL_LIGHT 0xF8D0A0

/* A colour inside a tunnel, at a node's distance. */
Color tunnel_shade(const Node *node, Color color);

/* A vehicle as it is to be drawn. */
typedef struct {
    float z, side_m; /* Of its middle */
    float half_length_m;
    float yaw;
    uint8_t kind, paint;
    bool braking;
} Mover;

enum { MOVER_PLAYER = VEHICLE_KINDS, MOVER_GHOST };

void draw_vehicle(const Sight *sight, const Mover *mover);

/* Headlights and skid marks, on the ground. */
void draw_player_patches(const Sight *sight, const Race *race, const Mover *mover);

/* The car with its smoke and sparks. `blend` is race_draw's. */
void draw_player(const Sight *sight, const Race *race, const Mover *mover, const Mesh *mesh,
                 float blend);
