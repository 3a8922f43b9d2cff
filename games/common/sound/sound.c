#include "common/sound/sound.h"

void sound_feed(Sound *sound, const Cues *cues, SoundMix mix)
{
    synth_set_tune(&sound->synth, mix.tune);
    synth_set_volume(&sound->synth, mix.muted ? 0 : mix.volume);
    sound->cues = (Cues){.revs = clamp_float(cues->revs, 0, 1),
                         .load = clamp_float(cues->load, 0, 1),
                         .skid = clamp_float(cues->skid, 0, 1),
                         .rough = clamp_float(cues->rough, 0, 1),
                         .scrape = clamp_float(cues->scrape, 0, 1),
                         .roll = clamp_float(cues->roll, 0, 1),
                         .wind = clamp_float(cues->wind, 0, 1)};
    effects_cue(&sound->effects, cues->events, &sound->synth);
}

static void add_vehicle(void *context, SoundBlock *block)
{
    Sound *sound = context;
    engine_sound_add(&sound->engine, sound->cues.revs, sound->cues.load, block);
    ground_sound_add(&sound->ground, &sound->cues, block);
}

void sound_render(Sound *sound, int16_t *samples, int frames)
{
    synth_render_with(&sound->synth, add_vehicle, sound, samples, frames);
}
