/* The colours that the racer's art is drawn in. A RacePalette says what each is at the moment. */
#pragma once

typedef enum {
    /* Each landscape has its own of these. */
    INK_GROUND,
    INK_GROUND_BAND,
    INK_VERGE,
    INK_VERGE_BAND,
    INK_SEA, /* All that lies far to the left */
    INK_SEA_BAND,
    INK_SURF,
    INK_ROAD,
    INK_ROAD_BAND,
    INK_HILL,
    INK_HILL_SHADE,
    INK_KERB,
    LAND_INKS,

    INK_LEAF_SHADE = LAND_INKS,
    INK_LEAF,
    INK_LEAF_LIGHT,
    INK_PINE_SHADE,
    INK_PINE,
    INK_BARK,
    INK_BARK_LIGHT,
    INK_STONE_SHADE,
    INK_STONE,
    INK_STONE_LIGHT,
    INK_CLAY_SHADE,
    INK_CLAY,
    INK_CLAY_LIGHT,
    INK_STEEL,
    INK_BLACK,

    /* Paint that reflects headlights, so the night dims it less. */
    INK_WHITE,
    INK_RED,
    INK_YELLOW,
    INK_BLUE,
    INK_GREEN,

    INK_LAMP, /* Gives its own light after dark */
    INK_GLOW, /* The air around a lamp; hidden by day */
    INK_COUNT,
} RaceInk;
