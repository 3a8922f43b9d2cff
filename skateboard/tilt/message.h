/* What a board publishes on camber/NAME/tilt. */
#pragma once

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    char text[64];
    uint8_t length;
} TiltMessage;

/* As {"rotation":-12.34,"sequence":7,"time_ms":81234}. The angle is held within 180 degrees either
 * way. The time is the board's own clock, by which a relay tells samples that were held up. */
TiltMessage tilt_message(float degrees, uint32_t sequence, uint32_t time_ms);

#ifdef __cplusplus
}
#endif
