/* What the parts of the slope's picture share while a frame is drawn.
 *
 * The draw order comes from the course. An upright plane stands between each slab and the next, so
 * slabs are drawn from far to near. Upright planes also cut each slab into lanes of land and road,
 * which are drawn from the outside in towards the camera. Trees and signs lie in the planes between
 * slabs, where nothing can cut through them. Only the shapes on one slab's road need sorting. */
#pragma once

#include "scene/shapes.h"
#include "slope/draw/look.h"

#define KERB_M 0.34f

typedef struct Row Row;

/* The near end of a slab. */
typedef struct {
    Vec3 centre; /* In a world whose origin is the near end of the rider's slab */
    Vec3 right;  /* Level */
    Vec3 across; /* One metre to the right on the banked road */
} Joint;

typedef struct {
    const Slope *slope;
    Scene *scene;
    SlopePose pose;
    float blend;
    float crash_s; /* Since the crash; 0 before it */
    Color inks[INK_COUNT];
    ShapeLighting lighting; /* Its haze is that of the slab being drawn */
    Vec3 up, towards_light; /* Seen */
    bool fine;              /* The picture is large enough to show more than the panel can */
    int nearest, reach;     /* The slabs that are drawn, counted from the rider's */
    int detail;          /* Marks and posts are drawn up to a fixed number of slabs short of this */
    const Joint *joints; /* By slabs ahead of the rider's, from -DESCENT_BEHIND */
    const Row *rows;     /* Likewise */
    int rider_ahead;     /* The slab with which the rider is drawn: the nearest that it touches */
} Hill;

typedef struct {
    Vec3 seen;
    Point shown; /* Only if it lies past the near plane */
} Spot;

/* A flat drawing's place, seen: a point (x, y) of it lies at origin + x * right + y * up. */
typedef struct {
    Vec3 origin, right, up;
} Easel;

static inline const Slab *hill_slab(const Hill *hill, int ahead)
{
    return descent_slab(&hill->slope->descent, hill->slope->rider.slab + (uint32_t)ahead);
}

static inline Color hill_hazed(const Hill *hill, Color color)
{
    return color_mix(color, hill->inks[INK_MIST], hill->lighting.haze_amount);
}

static inline Spot hill_spot(const Scene *scene, Vec3 seen)
{
    return (Spot){seen, seen.z >= scene->near ? scene_project(scene, seen) : (Point){0, 0}};
}

/* A number that belongs to one slab; `what` is below 64. */
static inline uint32_t hill_luck(const Hill *hill, uint32_t index, uint32_t what)
{
    return hash_scatter((index * 64 + what) ^ hill->slope->setup.seed * 0x9E3779B1U);
}

/* From -1 to 1, out of eight of the bits. */
static inline float luck_spread(uint32_t luck, int shift)
{
    return (float)(luck >> shift & 255) * (2.0f / 255) - 1;
}

/* Seconds since that tick, for what moves by the clock. */
static inline float hill_since(const Hill *hill, uint32_t tick)
{
    return ((float)(hill->slope->ticks - tick) + hill->blend) * TICK_S;
}

/* A point of the road's surface in the world, `along` metres from that slab's near end. */
Vec3 hill_point(const Hill *hill, int ahead, float along, float x);

/* Sky, mountains, valley and clouds, over every pixel. */
void hill_draw_backdrop(const Hill *hill);

/* Every slab with all that is on it. */
void hill_draw_land(Hill *hill);

/* Two facets of one colour, from the front: near[0] and near[right] joined to far[0] and
 * far[right]. */
void hill_draw_quad(const Hill *hill, const Spot *near, const Spot *far, int right, Color color);

/* One slab's road and its marks. The spots are the two sides of each kerb, from the left.
 */
void hill_draw_road(const Hill *hill, int ahead, const Spot near[4], const Spot far[4]);

/* Its obstacles, and the rider. */
void hill_draw_shapes(const Hill *hill, int ahead);

enum { SKATER_MAX_SHAPES = 34 };

/* The rider and the board; returns how many shapes they take. */
int skater_build(const Hill *hill, Shape shapes[SKATER_MAX_SHAPES]);

/* Wind, dust and the burst of a crash, over the finished world. */
void hill_draw_effects(const Hill *hill);
