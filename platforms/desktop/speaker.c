#include "platforms/desktop/speaker.h"

#include <SDL3/SDL_init.h>

#include "base/maths.h"
#include "host/problem.h"

enum { FRAME_BYTES = SOUND_CHANNELS * sizeof(int16_t), REST_TICKS = TICKS_PER_SECOND };

/* On SDL's audio thread, which holds the stream's lock. */
static void supply(void *context, SDL_AudioStream *stream, int bytes_wanted, int bytes_in_all)
{
    (void)bytes_in_all;
    int16_t samples[SOUND_FRAMES_PER_TICK * SOUND_CHANNELS];
    for (int left = (bytes_wanted + FRAME_BYTES - 1) / FRAME_BYTES; left > 0;) {
        int frames = min_int(left, SOUND_FRAMES_PER_TICK);
        sound_render(context, samples, frames);
        SDL_PutAudioStreamData(stream, samples, frames * FRAME_BYTES);
        left -= frames;
    }
}

void speaker_open(Speaker *speaker)
{
    const SDL_AudioSpec format = {SDL_AUDIO_S16, SOUND_CHANNELS, SOUND_RATE_HZ};
    speaker->quiet_ticks = REST_TICKS; /* A new stream starts paused. */
    if (SDL_InitSubSystem(SDL_INIT_AUDIO))
        speaker->stream = SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &format,
                                                    supply, &speaker->sound);
    if (!speaker->stream)
        print_line(stderr, "camber: playing without sound: %s", SDL_GetError());
}

void speaker_feed(Speaker *speaker, const Cues *cues, SoundMix mix)
{
    if (!speaker->stream)
        return;
    bool quiet = mix.muted || (!mix.tune && !cues->events);
    if (quiet && speaker->quiet_ticks == REST_TICKS)
        return;
    SDL_LockAudioStream(speaker->stream);
    sound_feed(&speaker->sound, cues, mix);
    SDL_UnlockAudioStream(speaker->stream);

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
