#include "platforms/desktop/window/speaker.h"

#include <SDL3/SDL_init.h>

#include "host/problem.h"

enum {
    FRAME_BYTES = APP_SOUND_CHANNELS * sizeof(int16_t),
    TICK_FRAMES = APP_RUN_SOUND_RATE_HZ / APP_TICKS_PER_SECOND,
    REST_TICKS = APP_TICKS_PER_SECOND,
};

/* On SDL's audio thread, which holds the stream's lock. */
static void supply(void *run, SDL_AudioStream *stream, int bytes_wanted, int bytes_in_all)
{
    (void)bytes_in_all;
    int16_t samples[TICK_FRAMES * APP_SOUND_CHANNELS];
    for (int left = (bytes_wanted + FRAME_BYTES - 1) / FRAME_BYTES; left > 0;) {
        int frames = min_int(left, TICK_FRAMES);
        app_run_mix(run, samples, frames);
        SDL_PutAudioStreamData(stream, samples, frames * FRAME_BYTES);
        left -= frames;
    }
}

void speaker_open(Speaker *speaker, const AppRun *run, const int16_t *recorded)
{
    const SDL_AudioSpec format = {SDL_AUDIO_S16, APP_SOUND_CHANNELS, APP_RUN_SOUND_RATE_HZ};
    if (!run->app->mix)
        return;
    speaker->recorded = recorded;
    speaker->quiet_ticks = REST_TICKS; /* A new stream starts paused. */
    if (SDL_InitSubSystem(SDL_INIT_AUDIO))
        speaker->stream = SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &format,
                                                    recorded ? NULL : supply, (void *)run);
    if (!speaker->stream)
        print_line(stderr, "camber: playing without sound: %s", SDL_GetError());
}

void speaker_lock(const Speaker *speaker)
{
    if (speaker->stream)
        SDL_LockAudioStream(speaker->stream);
}

void speaker_unlock(const Speaker *speaker)
{
    if (speaker->stream)
        SDL_UnlockAudioStream(speaker->stream);
}

void speaker_tick(Speaker *speaker, bool silent, bool muted)
{
    bool quiet = silent || muted;
    if (!speaker->stream || (quiet && speaker->quiet_ticks == REST_TICKS))
        return;
    SDL_SetAudioStreamGain(speaker->stream, muted ? 0 : 1);
    if (speaker->recorded)
        SDL_PutAudioStreamData(speaker->stream, speaker->recorded, TICK_FRAMES * FRAME_BYTES);
    if (speaker->quiet_ticks == REST_TICKS)
        SDL_ResumeAudioStreamDevice(speaker->stream);
    speaker->quiet_ticks = quiet ? speaker->quiet_ticks + 1 : 0;
    if (speaker->quiet_ticks == REST_TICKS)
        SDL_PauseAudioStreamDevice(speaker->stream);
}

void speaker_close(Speaker *speaker)
{
    SDL_DestroyAudioStream(speaker->stream);
}
