/* The road as the camera sees it. One pass from near to far sums curvature and slope into a node at
 * the start of each segment, and notes at each the lowest row that no nearer crest hides. */
#pragma once

#include "race/course.h"
#include "race/draw/palette.h"
#include "scene/occlusion.h"
#include "scene/scene.h"

enum {
    VISIBLE_SEGMENTS = 62, /* 4.5 seconds at top speed */
    /* The node at or just behind the camera. A building can reach past either end of the view. */
    NODE_FIRST = LOT_MOST_SEGMENTS,
    NODE_LAST = NODE_FIRST + VISIBLE_SEGMENTS,
    NODE_COUNT = NODE_LAST + LOT_MOST_SEGMENTS + 1,
    MOST_OCCLUSIONS = 24,
};

#define CAMERA_BEHIND_M 7.4f
#define CAMERA_HIGH_M 2.8f
#define TUNNEL_WALL_M 4.6f
#define TUNNEL_HIGH_M 7.2f
#define TUNNEL_LIGHT 0xF8D0A0
#define TUNNEL_DARK 0x180C14

typedef struct {
    Vec3 at;       /* The middle of the road, as seen */
    float scale;   /* Pixels a metre; 0 behind the near plane */
    int16_t floor; /* Rows from here down show this node's ground or nearer ground */
    int16_t fog;   /* Of 256 */
    /* The columns that tunnels up to here leave open; none if the right is not after the left. */
    int16_t left, right;
    int16_t occlusion; /* Which of the road's occlusions holds the buildings that end before here */
} RoadNode;

typedef struct {
    Scene *scene;
    const Course *course;
    RacePalette palette;
    Along camera, first; /* The latter is node 0's place */
    float tilt;          /* The slope that the camera looks along */
    float unit;          /* Pixels for each of the panel's */
    bool large;          /* frame_is_large */
    RoadNode *nodes;
    Occlusion *occlusions;
} RoadProjection;

/* Fills in the nodes, for a camera behind a car at `car` and `side_m` right of the middle. */
void road_project(RoadProjection *road, Along car, float side_m);

static inline Along road_along(const RoadProjection *road, int node)
{
    return road->first + (Along)node * ALONG_SEGMENT;
}

static inline const Segment *road_segment(const RoadProjection *road, int node)
{
    return course_segment(road->course, road_along(road, node));
}

/* The node that starts the segment at a distance from the camera. */
int road_node_at(const RoadProjection *road, float z);

/* A point on the ground, as seen. */
Vec3 road_point(const RoadProjection *road, float z, float side_m);

static inline Color road_fogged(const RoadProjection *road, const RoadNode *node, Color color)
{
    return color_mix(color, road->palette.air.fog, node->fog);
}

/* A colour inside a tunnel, at a node's distance. */
static inline Color tunnel_shade(const RoadNode *node, Color color)
{
    return color_mix(color, TUNNEL_DARK, min_int(node->fog * 3, 236));
}

/* Things rise out of the ground as they come into view: from 0 at its far end to 1. */
static inline float road_growth(float z)
{
    return clamp_float(((VISIBLE_SEGMENTS - 1) * SEGMENT_M - z) * (1.0f / 60), 0, 1);
}

/* Readies the list for a thing that stands at the node, within those columns and from that row
 * down, so that a crest or a building cuts it off. Returns false if none of it can show. */
bool road_clip(const RoadProjection *road, const RoadNode *node, float left, float right,
               float top);
