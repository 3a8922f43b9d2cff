#include "device/board_status.h"

enum { WORKING_BLINK_MS = 512, FAULT_BLINK_MS = 128 }; /* On for this long, then off */

uint8_t board_status_led(TiltStatus sensor, UplinkStatus link, uint32_t now_ms)
{
    static const uint8_t sensor_colors[] = {
        [TILT_NO_SENSOR] = LED_RED,
        [TILT_HOLD_STILL] = LED_RED | LED_GREEN | LED_BLUE,
        [TILT_LEAN_RIGHT] = LED_GREEN | LED_BLUE,
    };
    static const uint8_t link_colors[] = {
        [UPLINK_UNSET] = LED_RED | LED_BLUE,
        [UPLINK_JOINING] = LED_BLUE,
        [UPLINK_CONNECTING] = LED_RED | LED_GREEN,
        [UPLINK_ONLINE] = LED_GREEN,
    };
    if (sensor != TILT_READY)
        return sensor_colors[sensor];
    bool blinks = link.phase == UPLINK_JOINING || link.phase == UPLINK_CONNECTING;
    bool dark = now_ms / (link.fault ? FAULT_BLINK_MS : WORKING_BLINK_MS) % 2;
    return blinks && dark ? 0 : link_colors[link.phase];
}

const char *board_status_of_sensor(TiltStatus sensor)
{
    static const char *const words[] = {
        [TILT_NO_SENSOR] = "not found; check its four wires",
        [TILT_HOLD_STILL] = "leave the board level and still",
        [TILT_LEAN_RIGHT] = "lean the board to the right and hold it there",
        [TILT_READY] = "ready",
    };
    return words[sensor];
}

const char *board_status_of_link(UplinkStatus link)
{
    static const char *const phases[] = {
        [UPLINK_UNSET] = "not set up; type help",
        [UPLINK_JOINING] = "joining the Wi-Fi network",
        [UPLINK_CONNECTING] = "connecting to the broker",
        [UPLINK_ONLINE] = "online",
    };
    static const char *const faults[] = {
        [UPLINK_NO_NETWORK] = "no such Wi-Fi network in range on 2.4 GHz",
        [UPLINK_WRONG_PASSWORD] = "the Wi-Fi network refused the password",
        [UPLINK_NO_ADDRESS] = "the Wi-Fi network gave no address",
        [UPLINK_WIFI_LOST] = "the Wi-Fi connection was lost",
        [UPLINK_UNKNOWN_HOST] = "the broker's host name is unknown",
        [UPLINK_NO_BROKER] = "the broker does not answer",
        [UPLINK_REFUSED] = "the broker refused the name or the secret",
        [UPLINK_BROKER_LOST] = "the connection to the broker was lost",
    };
    return link.fault ? faults[link.fault] : phases[link.phase];
}
