#include "platforms/console/speaker.h"

void speaker_lock(const ConsoleSpeaker *speaker)
{
    if (speaker->sound)
        speaker->lock.take(true);
}

void speaker_unlock(const ConsoleSpeaker *speaker)
{
    if (speaker->sound)
        speaker->lock.give();
}

static int16_t scaled(int sample, int frames)
{
    return (int16_t)(sample * frames / SPEAKER_BLOCK_FRAMES);
}

void speaker_fill(ConsoleSpeaker *speaker, int16_t block[SPEAKER_BLOCK_FRAMES][APP_SOUND_CHANNELS])
{
    bool sounding = !atomic_load(&speaker->silenced) && speaker->lock.take(false);
    if (sounding) {
        speaker->app->mix(speaker->sound, block[0], SPEAKER_BLOCK_FRAMES);
        speaker->lock.give();
    }
    for (int side = 0; side < APP_SOUND_CHANNELS; side++) {
        for (int i = 0; !sounding && i < SPEAKER_BLOCK_FRAMES; i++)
            block[i][side] = scaled(speaker->last[side], SPEAKER_BLOCK_FRAMES - 1 - i);
        for (int i = 0; sounding && !speaker->sounding && i < SPEAKER_BLOCK_FRAMES; i++)
            block[i][side] = scaled(block[i][side], i);
        speaker->last[side] = block[SPEAKER_BLOCK_FRAMES - 1][side];
    }
    speaker->sounding = sounding;
}
