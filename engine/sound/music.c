#include "sound/music.h"

#include "sound/instruments.h"
#include "sound/voice.h"

#define FADE_OUT_S 0.3f
#define LOUDNESS 0.6f

enum { OCTAVE = 12, FIFTH = 7, NO_KEY = -100, STEPS_PER_BEAT = 4 };
enum { SLOWEST_BPM = 30, FASTEST_BPM = 600 };

static char mark_at(const char *line, int index)
{
    if (!line)
        return '.';
    for (int i = 0; i <= index; i++)
        if (!line[i])
            return '.';
    return line[index];
}

/* The key of the line's name of that number; negative, even octaves up, if that is no note. */
static int key_at(const char *line, int number)
{
    static const int8_t above_c[] = {9, 11, 0, 2, 4, 5, 7}; /* From A */
    int at = number * TUNE_NAME_WIDTH;
    char letter = mark_at(line, at), sign = mark_at(line, at + 1);
    int shift = (sign == '#') - (sign == 'b');
    char octave = mark_at(line, shift ? at + 2 : at + 1);
    if (letter < 'A' || letter > 'G' || octave < '0' || octave > '9')
        return NO_KEY;
    return above_c[letter - 'A'] + shift + (octave - '0' + 1) * OCTAVE;
}

static bool is_struck(char mark)
{
    return mark != '.' && mark != '-' && mark != ' ';
}

/* Stops a little short, so that a repeated note is heard as two. */
static float held_s(const SynthMusic *music, const char *line, int step, int width)
{
    int steps = 1;
    while (step + steps < TUNE_BAR_STEPS && mark_at(line, (step + steps) * width) == '-')
        steps++;
    return ((float)steps - 0.25f) * (float)music->blocks_per_step * BLOCK_SECONDS;
}

static void play(SynthMusic *music, const Instrument *instrument, int key, float held,
                 float loudness, float pan)
{
    if (key >= 0)
        synth_voices_play(&music->voices, (Note){instrument, key, 0, held, loudness, pan});
}

static void play_drums(SynthMusic *music, char kick, char snare, char hat)
{
    if (is_struck(kick))
        play(music, &synth_instruments.kick, 31, 0, kick == 'x' ? 1 : 0.6f, 0);
    if (snare >= '1' && snare <= '3')
        play(music, &synth_instruments.tom, 52 - 5 * (snare - '1'), 0, 1,
             0.4f * (float)(snare - '2'));
    else if (is_struck(snare))
        play(music, &synth_instruments.snare, 54, 0, snare == 'x' ? 1 : 0.35f, 0);
    if (is_struck(hat))
        play(music, hat == 'O' ? &synth_instruments.open_hat : &synth_instruments.hat, 0, 0,
             hat == 'o' ? 0.45f : 1, 0.3f);
}

static void play_notes(SynthMusic *music, const Groove *groove, const TuneBar *bar, int step)
{
    char bass = mark_at(groove->bass, step);
    if (is_struck(bass))
        play(music, music->tune->bass,
             key_at(bar->chord, 0) + (bass == 'o') * OCTAVE + (bass == 'f') * FIFTH,
             held_s(music, groove->bass, step, 1), 1, 0);

    for (int i = 1; i <= TUNE_CHORD_NOTES && is_struck(mark_at(groove->chords, step)); i++)
        play(music, groove->chord_instrument, key_at(bar->chord, i),
             held_s(music, groove->chords, step, 1), 1, i % 2 ? -0.55f : 0.55f);

    char arpeggio = mark_at(groove->arpeggio, step);
    if (is_struck(arpeggio))
        play(music, &synth_instruments.pluck, key_at(bar->chord, arpeggio - '0') + OCTAVE, 0,
             step % 4 ? 0.75f : 1, step % 2 ? 0.3f : -0.6f);

    if (is_struck(mark_at(bar->melody, step * TUNE_NAME_WIDTH)))
        play(music, groove->melody_instrument, key_at(bar->melody, step),
             held_s(music, bar->melody, step, TUNE_NAME_WIDTH), 1, 0);
}

static void play_step(SynthMusic *music)
{
    const Tune *tune = music->tune;
    const TunePassage *passage = &tune->passages[music->passage];
    const Groove *groove = passage->groove;
    int bar = music->step / TUNE_BAR_STEPS;
    int step = music->step % TUNE_BAR_STEPS;
    bool filling = passage->fill && bar == TUNE_PASSAGE_BARS - 1;
    if (music->after_fill && !filling)
        play(music, &synth_instruments.cymbal, 78, 0, 1, -0.3f);
    music->after_fill = filling;
    play_drums(music, mark_at(groove->kick, step),
               mark_at(filling ? passage->fill : groove->snare, step), mark_at(groove->hats, step));
    play_notes(music, groove, &passage->bars[bar], step);

    if (++music->step == TUNE_PASSAGE_BARS * TUNE_BAR_STEPS) {
        music->step = 0;
        if (++music->passage == tune->passage_count)
            music->passage = clamp_int(tune->repeat_from, 0, tune->passage_count - 1);
    }
}

/* In time with the tune: after two steps on the left, and three on the right, duller each time. */
static void add_echo(SynthMusic *music, const float *sent, SoundBlock *block)
{
    unsigned step_frames = (unsigned)music->blocks_per_step * SOUND_BLOCK_FRAMES;
    while (3 * step_frames >= SYNTH_ECHO_FRAMES)
        step_frames /= 2; /* A slow tune echoes on half steps. */
    for (int i = 0; i < SOUND_BLOCK_FRAMES; i++) {
        float left = music->echo[(music->echo_at - 2 * step_frames) % SYNTH_ECHO_FRAMES];
        float right = music->echo[(music->echo_at - 3 * step_frames) % SYNTH_ECHO_FRAMES];
        music->echo_tone = lerp(music->echo_tone, sent[i] + 0.35f * right, 0.35f);
        music->echo[music->echo_at++ % SYNTH_ECHO_FRAMES] = music->echo_tone;
        block->left[i] += left;
        block->right[i] += right;
    }
}

static int blocks_per_step(const Tune *tune)
{
    int steps_per_minute =
        clamp_int(tune->beats_per_minute, SLOWEST_BPM, FASTEST_BPM) * STEPS_PER_BEAT;
    return (60 * BLOCKS_PER_SECOND + steps_per_minute / 2) / steps_per_minute;
}

void synth_music_add(SynthMusic *music, const Tune *tune, SoundBlock *block)
{
    if (tune && tune->passage_count < 1)
        tune = NULL;
    if (music->tune != tune && (music->fade == 0 || !music->tune)) {
        *music = (SynthMusic){0};
        music->tune = tune;
        music->fade = 1;
        music->blocks_per_step = tune ? blocks_per_step(tune) : 0;
    }
    if (!music->tune)
        return;
    if (music->blocks_to_step-- == 0) {
        play_step(music);
        music->blocks_to_step = music->blocks_per_step - 1;
    }

    SoundBlock played = {0};
    float sent[SOUND_BLOCK_FRAMES] = {0};
    synth_voices_add(&music->voices, &played, sent);
    add_echo(music, sent, &played);
    float target = music->tune == tune ? 1 : 0;
    Ramp fade = ramp_to(&music->fade, approach(music->fade, target, BLOCK_SECONDS / FADE_OUT_S));
    for (int i = 0; i < SOUND_BLOCK_FRAMES; i++) {
        block->left[i] += played.left[i] * ramp_at(fade, i) * LOUDNESS;
        block->right[i] += played.right[i] * ramp_at(fade, i) * LOUDNESS;
    }
}
