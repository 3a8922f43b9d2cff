/* The task that feeds a Speaker to I2S or to the DAC. */
#pragma once

#include "camber/console.h"
#include "platforms/console/speaker.h"

SpeakerLock camber_audio_lock(void);

void camber_audio_start(ConsoleSpeaker *speaker, SpeakerPins pins, int core);
