/* A skateboard's condition, in words for its serial console and as the light of its LED. */
#pragma once

#include "device/uplink.h"

enum { LAMP_RED = 1 << 0, LAMP_GREEN = 1 << 1, LAMP_BLUE = 1 << 2 };

/* Which of the three are lit at this moment. A sensor that needs the rider comes before the link.
 */
uint8_t condition_lamp(TiltStatus sensor, UplinkStatus link, uint32_t now_ms);

const char *condition_of_sensor(TiltStatus sensor);
const char *condition_of_link(UplinkStatus link);
