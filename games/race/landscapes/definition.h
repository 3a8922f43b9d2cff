/* All that makes one landscape differ from another, for the rules and for the picture. A test holds
 * each definition to having every part. */
#pragma once

#include "gfx/color.h"
#include "race/landscapes/inks.h"
#include "race/roadside.h"

/* How generated roads run here. */
typedef struct {
    uint8_t built_percent, wooded_percent; /* Of roadsides; the rest are open */
    uint8_t steepest_percent;
} RoadCharacter;

/* Each list is of RacePropKind, picked from evenly. */
typedef struct {
    uint8_t trees[4];   /* Along a wooded roadside, and between buildings */
    uint8_t scrub[4];   /* Along an open one */
    uint8_t distant[4]; /* Beyond the car's reach */
    uint8_t hillside;   /* Over a tunnel's mouth */
    uint8_t fewest_floors, most_floors;
} Furnishing;

typedef struct {
    Color zenith, sky, horizon, cloud;
    Color light; /* Falls on everything */
    Color fog;
} Atmosphere;

typedef enum { RELIEF_TOWERS, RELIEF_PEAKS, RELIEF_SNOW_PEAKS, RELIEF_MESAS, RELIEF_HILLS } Relief;

/* A ring of cells, each with one shape. Lengths are the panel's pixels. */
typedef struct {
    Relief relief;
    uint8_t cell_width, cells;
    uint8_t lowest, highest;
    uint8_t gap_percent;
    uint8_t haze; /* Of 256 */
    Color color;
} SkylineLayer;

typedef struct {
    Color walls[8];
    Color glass, roof;
    /* The share of a bay that is wall, in each of two styles. The panel leaves out the thinnest. */
    float piers[2];
    bool gabled;
} Architecture;

typedef struct {
    const char *name;
    Color map_color;
    bool has_sea; /* On the left */
    RoadCharacter road;
    Furnishing roadside;
    Atmosphere air[DAYLIGHT_COUNT];
    Color inks[LAND_INKS];
    SkylineLayer skyline[2]; /* Far, then near */
    Architecture buildings;
} LandscapeDefinition;

#define LANDSCAPE_DECLARATION(number, definition) extern const LandscapeDefinition definition;
LANDSCAPES(LANDSCAPE_DECLARATION)
#undef LANDSCAPE_DECLARATION

const LandscapeDefinition *landscape_get(Landscape landscape);
