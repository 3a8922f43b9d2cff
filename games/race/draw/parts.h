/* The parts of the racer's picture. */
#pragma once

#include "race/draw/road_projection.h"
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
void draw_backdrop(DrawList *list, const RacePalette *palette, const Backdrop *backdrop);
void draw_skyline(DrawList *list, const RacePalette *palette, const Backdrop *backdrop);

/* Where on a wrapping panorama, `period` units round, the left edge of the picture falls. */
static inline float backdrop_left(const DrawList *list, const Backdrop *backdrop, float period)
{
    return backdrop->heading * period - (float)list->width / 2 / backdrop->unit;
}

/* Every visible row of ground, once. */
void draw_ground(const RoadProjection *road);

/* A convex patch on the ground. Its corners are x for the side and y for the distance. */
void draw_decal(const RoadProjection *road, const Point *corners, int count, Color color);

void draw_oval_decal(const RoadProjection *road, Point middle, Point radii, Color color);

/* Shadows, pools of lamplight and start lines. */
void draw_prop_decals(const RoadProjection *road, int index);

/* A prop that stands `above_m` over a node's ground, whether or not a tunnel starts there. */
void draw_raised_prop(const RoadProjection *road, const RoadNode *node, RacePropKind kind,
                      float side_m, float above_m);

/* All that stands at a node: props and gantries. */
void draw_props(const RoadProjection *road, int index);

/* From near to far, gives each node the occlusion of the buildings in front of it. */
void buildings_occlude(RoadProjection *road);

/* Buildings whose wall to the road is turned away go with the node at their near end, and hide the
 * road beside them. The others go with the node at their far end, and what is beside them covers
 * them. */
void draw_buildings(const RoadProjection *road, int index, bool far_end);

/* The segment's walls and ceiling. */
void draw_tunnel(const RoadProjection *road, int index);

/* If a tunnel starts at the node, its portal and the hill around that. */
void draw_portal(const RoadProjection *road, int index);

#define TUNNEL_LIGHT 0xF8D0A0

/* A colour inside a tunnel, at a node's distance. */
Color tunnel_shade(const RoadNode *node, Color color);

/* A vehicle as it is to be drawn. */
typedef struct {
    float z, side_m; /* Of its middle */
    float half_length_m;
    float yaw;
    uint8_t kind, paint;
    bool braking;
} PlacedVehicle;

enum { PLACED_PLAYER = VEHICLE_KINDS, PLACED_GHOST };

void draw_vehicle(const RoadProjection *road, const PlacedVehicle *placed);

/* Headlights and skid marks, on the ground. */
void draw_player_decals(const RoadProjection *road, const Race *race, const PlacedVehicle *placed);

/* The car with its smoke and sparks. `blend` is race_draw's. */
void draw_player(const RoadProjection *road, const Race *race, const PlacedVehicle *placed,
                 const Mesh *mesh, float blend);
