#include "platforms/console/touch.h"

#include "controls.h"

/* Each measurement is 12 bits, which come back during the two bytes after its command. */
enum { MEASURE_Z1 = 0xB1, MEASURE_Z2 = 0xC1, MEASURE_ACROSS = 0x91, THEN_POWER_DOWN = 0xFE };
enum { FULL_SCALE = 4095, LEAST_PRESSURE = 400, LEAST_Z1 = 16 };
enum { MIDDLE_FROM = 1700, MIDDLE_TO = 2300 }; /* The glass runs from about 200 to 3,800. */

/* The first measurement across is spoiled by the change from measuring pressure. */
const uint8_t touch_request[TOUCH_EXCHANGE_BYTES] = {
    MEASURE_Z1, 0, MEASURE_Z2, 0, MEASURE_ACROSS, 0, MEASURE_ACROSS &THEN_POWER_DOWN, 0, 0};

static int measurement(const uint8_t *answer, int index)
{
    return (answer[2 * index + 1] << 8 | answer[2 * index + 2]) >> 3 & FULL_SCALE;
}

uint8_t touch_keys(const uint8_t answer[TOUCH_EXCHANGE_BYTES])
{
    int z1 = measurement(answer, 0), z2 = measurement(answer, 1), across = measurement(answer, 3);
    /* With no chip to answer, both are all zeros or all ones. */
    if (z1 < LEAST_Z1 || z1 == FULL_SCALE || z1 + FULL_SCALE - z2 < LEAST_PRESSURE)
        return 0;
    return (across < MIDDLE_TO ? APP_KEY_LEFT : 0) | (across > MIDDLE_FROM ? APP_KEY_RIGHT : 0);
}
