#include "common/sound/sound.h"

/* From none of the tune's parts to all, and back. A short lift off the throttle goes unheard. */
#define RISE_S 1.0f
#define FALL_S 4.0f

#define RECOVERY_S 2.0f            /* Of the tune, after a crash has muffled it */
#define FANFARE_MUFFLE 0.9f        /* It makes way for the end of a run, too. */
#define RESULTS_CALM 0.5f          /* The melody stays, over a light beat. */
#define RESULTS_VEHICLES_LOSS 0.7f /* Of their loudness */
#define VEHICLES_GLIDE_S 0.4f

enum { FINALE_SEMITONES = 2 };

static void follow_action(TuneMood *mood, const Action *action, uint32_t events)
{
    float calm = action->over     ? RESULTS_CALM
                 : action->finale ? 0
                                  : clamp_float(1 - action->excitement, 0, 1);
    mood->calm = approach(mood->calm, calm, TICK_S / (calm < mood->calm ? RISE_S : FALL_S));
    mood->transpose = action->finale ? FINALE_SEMITONES : 0;
    mood->muffle = approach(mood->muffle, 0, TICK_S / RECOVERY_S);
    if (events & (CUE_FINISH | CUE_TIME_UP))
        mood->muffle = FANFARE_MUFFLE;
    if (events & CUE_CRASH)
        mood->muffle = 1;
    if (events & CUE_GO)
        *mood = (TuneMood){0};
}

void sound_feed(Sound *sound, const Cues *cues, SoundMix mix)
{
    static const Action at_leisure = {.excitement = 1};
    const Action *action = mix.action ? mix.action : &at_leisure;
    Synth *synth = &sound->synth;
    uint32_t events = cues->events | (action->finale && !sound->finale ? CUE_FINALE : 0);
    sound->finale = action->finale;
    if (mix.tune != synth->music.wanted) /* A new tune owes nothing to the last. */
        sound->mood = (TuneMood){.calm = clamp_float(1 - action->excitement, 0, 1)};
    follow_action(&sound->mood, action, events);
    sound->mood.paused = mix.paused;
    synth_set_tune(synth, mix.tune);
    synth_set_mood(synth, sound->mood);
    synth_set_volume(synth, mix.muted ? 0 : mix.volume);
    synth_set_music_volume(synth, mix.music_volume);

    sound->cues = (Cues){.revs = clamp_float(cues->revs, 0, 1),
                         .load = clamp_float(cues->load, 0, 1),
                         .skid = clamp_float(cues->skid, 0, 1),
                         .rough = clamp_float(cues->rough, 0, 1),
                         .scrape = clamp_float(cues->scrape, 0, 1),
                         .roll = clamp_float(cues->roll, 0, 1),
                         .wind = clamp_float(cues->wind, 0, 1),
                         .boost = clamp_float(cues->boost, 0, 1)};
    sound->wanted_vehicles_loss = action->over ? RESULTS_VEHICLES_LOSS : 0;
    passing_sound_follow(&sound->passing, action, &synth->block.format);
    effects_cue(&sound->effects, events, action->streak, synth);
}

static void add_vehicles(Sound *sound, SoundBlock *block)
{
    engine_sound_add(&sound->engine, sound->cues.revs, sound->cues.load, block);
    ground_sound_add(&sound->ground, &sound->cues, block);
    passing_sound_add(&sound->passing, block);
}

static void mix_vehicles(void *context, SoundBlock *block)
{
    Sound *sound = context;
    Ramp lost = ramp_towards(&block->format, &sound->vehicles_loss, sound->wanted_vehicles_loss,
                             VEHICLES_GLIDE_S);
    if (ramp_is_silent(lost)) {
        add_vehicles(sound, block);
        return;
    }
    SoundBlock apart = {.format = block->format};
    add_vehicles(sound, &apart);
    for (int i = 0; i < SOUND_BLOCK_FRAMES; i++) {
        float gain = 1 - ramp_next(&lost);
        block->mid[i] += gain * apart.mid[i];
        block->side[i] += gain * apart.side[i];
    }
}

void sound_render(Sound *sound, int16_t *samples, int frames)
{
    synth_render_with(&sound->synth, mix_vehicles, sound, samples, frames);
}
