#include "sound/voice.h"

#define INAUDIBLE 1e-3f
#define VIBRATO_HZ 5.6f
#define LOUDEST 100.0f

enum { HIGHEST_KEY = 127 };

static float key_hertz(int key)
{
    float hertz = 440;
    for (int i = 69; i < key; i++)
        hertz *= 1.0594631f;
    for (int i = 69; i > key; i--)
        hertz *= 0.9438743f;
    return hertz;
}

void synth_voices_play(SynthVoices *voices, Note note)
{
    note.loudness = clamp_float(note.loudness, 0, LOUDEST);
    note.pan = clamp_float(note.pan, -1, 1);
    for (SynthVoice *voice = voices->voices; voice < voices->voices + COUNT_OF(voices->voices);
         voice++) {
        if (!voice->note.instrument) {
            *voice = (SynthVoice){.note = note,
                                  .age_s = -note.after_s,
                                  .hertz = key_hertz(clamp_int(note.key, 0, HIGHEST_KEY)),
                                  .bite = 1,
                                  .random = {hash_scatter(++voices->played)}};
            return;
        }
    }
    voices->dropped++;
}

static float fall(float from, float to, float fall_s)
{
    return to + (from - to) * fall_s / (fall_s + BLOCK_SECONDS);
}

/* Exactly 0 once the note is over. */
static float next_envelope(const SynthVoice *voice)
{
    const Instrument *instrument = voice->note.instrument;
    float attack_s = max_float(instrument->attack_s, 0.001f);
    if (voice->age_s < attack_s + BLOCK_SECONDS)
        return min_float(voice->age_s / attack_s, 1);
    float envelope = voice->age_s > voice->note.held_s && instrument->release_fall_s > 0
                         ? fall(voice->envelope, 0, instrument->release_fall_s)
                         : fall(voice->envelope, instrument->sustain, instrument->fall_s);
    return envelope > INAUDIBLE ? envelope : 0;
}

static float oscillate(Wave wave, float phase, float step)
{
    if (wave == WAVE_SAW)
        return wave_saw(phase, step);
    if (wave == WAVE_PULSE)
        return wave_saw(phase, step) - wave_saw(phase_add(phase, 0.3f), step);
    return wave_sine(phase);
}

static void make_tone(SynthVoice *voice, float *samples)
{
    const Instrument *instrument = voice->note.instrument;
    float vibrato = instrument->vibrato * ease(voice->age_s * 4 - 0.5f);
    float step = phase_step(voice->hertz) * (1 + instrument->bend * voice->bite +
                                             vibrato * wave_sine(voice->age_s * VIBRATO_HZ));
    float second_step = step * instrument->second;
    float brightness = 0.06f + 0.3f * voice->bite;
    for (int i = 0; i < SOUND_BLOCK_FRAMES; i++) {
        float first = voice->phases[0] = phase_add(voice->phases[0], step);
        float second = voice->phases[1] = phase_add(voice->phases[1], second_step);
        if (instrument->wave == WAVE_BELL)
            samples[i] = wave_sine(first + brightness * wave_sine(second));
        else if (second_step > 0)
            samples[i] = oscillate(instrument->wave, first, step) +
                         0.6f * oscillate(instrument->wave, second, second_step);
        else
            samples[i] = oscillate(instrument->wave, first, step);
    }
}

static void voice_add(SynthVoice *voice, SoundBlock *block, float *echo)
{
    const Instrument *instrument = voice->note.instrument;
    float samples[SOUND_BLOCK_FRAMES] = {0};
    if (instrument->tone > 0)
        make_tone(voice, samples);
    voice->envelope = next_envelope(voice);
    Ramp level = ramp_to(&voice->level, voice->envelope * voice->note.loudness);
    Tuning tuning = filter_tuning(instrument->cutoff_hz + instrument->sweep_hz * voice->bite,
                                  max_float(instrument->sharpness, 0.7f));
    SynthFilter filter = voice->filter;
    for (int i = 0; i < SOUND_BLOCK_FRAMES; i++) {
        float x = samples[i] * instrument->tone;
        if (instrument->noise > 0)
            x += wave_noise(&voice->random) * instrument->noise;
        Filtered filtered = filter_run(&filter, tuning, x);
        samples[i] = (instrument->high_pass ? filtered.high : filtered.low) * ramp_at(level, i);
    }
    voice->filter = filter;
    for (int i = 0; i < SOUND_BLOCK_FRAMES; i++) {
        block->left[i] += samples[i] * (1 - voice->note.pan);
        block->right[i] += samples[i] * (1 + voice->note.pan);
    }
    for (int i = 0; echo && i < SOUND_BLOCK_FRAMES; i++)
        echo[i] += samples[i] * instrument->echo;
    voice->bite = voice->bite > INAUDIBLE ? fall(voice->bite, 0, instrument->bite_fall_s) : 0;
    if (voice->envelope == 0)
        voice->note.instrument = NULL;
}

void synth_voices_add(SynthVoices *voices, SoundBlock *block, float *echo)
{
    for (int i = 0; i < COUNT_OF(voices->voices); i++) {
        SynthVoice *voice = &voices->voices[i];
        if (!voice->note.instrument)
            continue;
        voice->age_s += BLOCK_SECONDS;
        if (voice->age_s > 0)
            voice_add(voice, block, echo);
    }
}
