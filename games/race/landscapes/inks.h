/* The colours that the racer's art is drawn in. A RacePalette says what each is at the moment. */
#pragma once

typedef enum {
    /* Each landscape has its own of these. */
    INK_GROUND,
    INK_GROUND_BAND,
    INK_VERGE,
    INK_VERGE_BAND,
    INK_FIELD, /* The land farther out, in patches of two colours */
    INK_FIELD_OTHER,
    INK_ROAD,
    INK_ROAD_BAND,
    INK_HILL,
    INK_HILL_SHADE,
    INK_LEAF_SHADE,
    INK_LEAF,
    INK_LEAF_LIGHT,
    INK_PINE_SHADE,
    INK_PINE,
    INK_PINE_LIGHT,
    INK_STONE_SHADE,
    INK_STONE,
    INK_STONE_LIGHT,
    INK_KERB, /* From here it is paint that reflects headlights, so the night dims it less. */
    LAND_INKS,

    INK_WHITE = LAND_INKS,
    INK_RED,
    INK_ORANGE,
    INK_YELLOW,
    INK_GREEN,
    INK_CYAN,
    INK_BLUE,
    INK_PINK,

    INK_SEA, /* From here it takes the daylight as it is. */
    INK_SEA_BAND,
    INK_SURF,
    INK_BARK,
    INK_BARK_LIGHT,
    INK_CLAY_SHADE,
    INK_CLAY,
    INK_CLAY_LIGHT,
    INK_STRAW_SHADE,
    INK_STRAW,
    INK_CHALK_SHADE,
    INK_CHALK,
    INK_BRICK,
    INK_STEEL,
    INK_STEEL_LIGHT,
    INK_BLACK,
    INK_SKIN,

    /* Set for each building or person as it is drawn */
    INK_WALL,
    INK_TRIM,
    INK_ROOF,
    INK_ACCENT,

    /* From here they take no fog. */
    INK_LAMP,
    INK_GLOW,   /* The air around a lamp; hidden by day */
    INK_WINDOW, /* Glass by day, and lit after dark */
    INK_NEON,
    INK_NEON_COOL,
    INK_SHADOW, /* Darkens what is under it */
    INK_GLINT,  /* Lightens it */
    INK_COUNT,
} RaceInk;
