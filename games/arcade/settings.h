/* The player's choices that both the console and the desktop keep between runs. */
#pragma once

#include "store/envelope.h"

enum {
    INITIALS_LENGTH = 3,
    VOLUME_MAX = 10,
    TILT_RANGE_MIN_DEGREES = 5,
    TILT_RANGE_MAX_DEGREES = 45,
    TILT_DEAD_ZONE_MAX_TENTHS = 40,
    SETTINGS_ENCODED_SIZE = ENVELOPE_SIZE + 10,
};

/* The console's path to its panel. These numbers are stored. */
typedef enum {
    BUS_CHOICE_AUTO,
    BUS_CHOICE_TWO_LINE,
    BUS_CHOICE_CLASSIC,
    BUS_CHOICE_COUNT
} BusChoice;

typedef struct {
    uint8_t volume; /* 0 to VOLUME_MAX */
    bool mute;
    uint8_t difficulty;            /* Difficulty */
    uint8_t tilt_range_degrees;    /* The tilt that gives full lock */
    uint8_t tilt_dead_zone_tenths; /* Of a degree, to each side */
    bool tilt_inverted;
    uint8_t bus;                        /* BusChoice */
    char initials[INITIALS_LENGTH + 1]; /* The last ones entered */
} Settings;

extern const Settings settings_default;

/* Makes them INITIALS_LENGTH characters from space to tilde, with a space for any other. */
void initials_tidy(char initials[INITIALS_LENGTH + 1]);

/* Returns the size. */
size_t settings_encode(const Settings *settings, uint8_t bytes[SETTINGS_ENCODED_SIZE]);

/* Changes *settings only on STORE_OK, and then each is within its range. */
StoreResult settings_decode(Settings *settings, const uint8_t *bytes, size_t size);
