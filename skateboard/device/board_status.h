/* A skateboard's status, in words for its serial console and as the light of its LED. */
#pragma once

#include "device/uplink.h"

enum { LED_RED = 1 << 0, LED_GREEN = 1 << 1, LED_BLUE = 1 << 2 };

/* Which of the three are lit at this moment. A sensor that needs the rider comes before the link.
 */
uint8_t board_status_led(TiltStatus sensor, UplinkStatus link, uint32_t now_ms);

const char *board_status_of_sensor(TiltStatus sensor);
const char *board_status_of_link(UplinkStatus link);
