/* One kind of voice plays every note, drum and impact: two oscillators and noise, through a filter
 * and an envelope. An Instrument is its settings. */
#pragma once

#include "sound/signal.h"

typedef enum {
    WAVE_SINE,
    WAVE_SAW,
    WAVE_PULSE,
    WAVE_BELL, /* The second oscillator bends the phase of the first, less and less. */
} Wave;

/* Times named "fall" are those in which something drops to about a third. */
typedef struct {
    Wave wave;
    float tone, noise; /* The loudness of each */
    float second;      /* The second oscillator's frequency over the first's; 0 for none */
    float attack_s;    /* At least 1 ms is taken, so nothing clicks. */
    float fall_s, sustain, release_fall_s;
    float cutoff_hz, sweep_hz, sharpness; /* The filter starts `sweep_hz` higher. */
    bool high_pass;
    float bend;        /* The pitch starts this share too high. */
    float bite_fall_s; /* Of the sweep, the bend and a bell's brightness */
    float vibrato;     /* As a share of the pitch; it sets in as a note is held. */
    float echo;        /* How much goes to the echo */
} Instrument;

typedef struct {
    const Instrument *instrument;
    int key; /* Semitones, as MIDI counts them: 69 is the A at 440 Hz. */
    float after_s, held_s;
    float loudness;
    float pan; /* -1 left to 1 right */
} Note;

typedef struct {
    Note note; /* No instrument while the voice is free */
    float age_s, hertz, envelope, level, bite, phases[2];
    Filter filter;
    Random random;
} Voice;

/* Start from {0}. */
typedef struct {
    Voice voices[48];
    uint32_t played;
    uint32_t dropped; /* Notes that found no free voice */
} Voices;

void voices_play(Voices *voices, Note note);

/* Adds to the block, and to `echo`, which is as long, unless that is NULL. */
void voices_add(Voices *voices, SoundBlock *block, float *echo);
