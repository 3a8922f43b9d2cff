/* Instruments to start from. Your own are written the same way; see sound/note.h. */
#pragma once

#include "sound/note.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    Instrument kick, snare, tom, hat, open_hat, cymbal;
    Instrument round_bass, growl_bass;
    Instrument piano, brass, strings, organ, pluck;
    Instrument saw_lead, pulse_lead, flute, twang, marimba, bell;
    Instrument beep, chime, blip, horn, thud, blast, metal, wood, whoosh, rise; /* For effects */
} Instruments;

extern const Instruments synth_instruments;

#ifdef __cplusplus
}
#endif
