#include "sound/music.h"

#include "sound/instruments.h"

#define FADE_OUT_S 0.3f
#define LOUDNESS 0.6f

enum { OCTAVE = 12, FIFTH = 7 };

static int key_named(const char *name)
{
    static const int8_t above_c[] = {9, 11, 0, 2, 4, 5, 7}; /* From A */
    int sharp = name[1] == '#';
    return above_c[name[0] - 'A'] + sharp + (name[1 + sharp] - '0' + 1) * OCTAVE;
}

static int chord_key(const Bar *bar, int index)
{
    return key_named(&bar->chord[index * NAME_WIDTH]);
}

static char mark_at(const char *line, int step)
{
    return (char)(line ? line[step] : '.');
}

static bool is_struck(char mark)
{
    return mark != '.' && mark != '-';
}

/* Stops a little short, so that a repeated note is heard as two. */
static float held_s(const Music *music, const char *line, int step, int width)
{
    int steps = 1;
    while (step + steps < BAR_STEPS && line[(step + steps) * width] == '-')
        steps++;
    return ((float)steps - 0.25f) * (float)music->score->blocks_per_step * BLOCK_SECONDS;
}

static void play(Music *music, const Instrument *instrument, int key, float held, float loudness,
                 float pan)
{
    voices_play(&music->voices, (Note){instrument, key, 0, held, loudness, pan});
}

static void play_drums(Music *music, char kick, char snare, char hat)
{
    if (is_struck(kick))
        play(music, &instruments.kick, 31, 0, kick == 'x' ? 1 : 0.6f, 0);
    if (snare >= '1' && snare <= '3')
        play(music, &instruments.tom, 52 - 5 * (snare - '1'), 0, 1, 0.4f * (float)(snare - '2'));
    else if (is_struck(snare))
        play(music, &instruments.snare, 54, 0, snare == 'x' ? 1 : 0.35f, 0);
    if (is_struck(hat))
        play(music, hat == 'O' ? &instruments.open_hat : &instruments.hat, 0, 0,
             hat == 'o' ? 0.45f : 1, 0.3f);
}

static void play_notes(Music *music, const Groove *groove, const Bar *bar, int step)
{
    char bass = mark_at(groove->bass, step);
    if (is_struck(bass))
        play(music, music->score->bass,
             chord_key(bar, 0) + (bass == 'o') * OCTAVE + (bass == 'f') * FIFTH,
             held_s(music, groove->bass, step, 1), 1, 0);

    for (int i = 1; i <= CHORD_NOTES && is_struck(mark_at(groove->chords, step)); i++)
        play(music, groove->chord_instrument, chord_key(bar, i),
             held_s(music, groove->chords, step, 1), 1, i % 2 ? -0.55f : 0.55f);

    char arpeggio = mark_at(groove->arpeggio, step);
    if (is_struck(arpeggio))
        play(music, &instruments.pluck, chord_key(bar, arpeggio - '0') + OCTAVE, 0,
             step % 4 ? 0.75f : 1, step % 2 ? 0.3f : -0.6f);

    if (is_struck(mark_at(bar->melody, step * NAME_WIDTH)))
        play(music, groove->melody_instrument, key_named(&bar->melody[step * NAME_WIDTH]),
             held_s(music, bar->melody, step, NAME_WIDTH), 1, 0);
}

static void play_step(Music *music)
{
    const Score *score = music->score;
    const Passage *passage = &score->passages[music->passage];
    const Groove *groove = passage->groove;
    int bar = music->step / BAR_STEPS;
    int step = music->step % BAR_STEPS;
    bool filling = passage->fill && bar == PHRASE_BARS - 1;
    if (music->after_fill && !filling)
        play(music, &instruments.cymbal, 78, 0, 1, -0.3f);
    music->after_fill = filling;
    play_drums(music, mark_at(groove->kick, step),
               mark_at(filling ? passage->fill : groove->snare, step), mark_at(groove->hats, step));
    play_notes(music, groove, &passage->bars[bar], step);

    if (++music->step == PHRASE_BARS * BAR_STEPS) {
        music->step = 0;
        if (++music->passage == score->passage_count)
            music->passage = score->repeat_from;
    }
}

/* In time with the tune: after two steps on the left, and three on the right, duller each time. */
static void add_echo(Music *music, const float *sent, SoundBlock *block)
{
    unsigned step_frames = (unsigned)music->score->blocks_per_step * BLOCK_FRAMES;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float left = music->echo[(music->echo_at - 2 * step_frames) % ECHO_FRAMES];
        float right = music->echo[(music->echo_at - 3 * step_frames) % ECHO_FRAMES];
        music->echo_tone = lerp(music->echo_tone, sent[i] + 0.35f * right, 0.35f);
        music->echo[music->echo_at++ % ECHO_FRAMES] = music->echo_tone;
        block->left[i] += left;
        block->right[i] += right;
    }
}

void music_add(Music *music, const Score *score, SoundBlock *block)
{
    if (music->score != score && (music->fade == 0 || !music->score)) {
        *music = (Music){0};
        music->score = score;
        music->fade = 1;
    }
    if (!music->score)
        return;
    if (music->blocks_to_step-- == 0) {
        play_step(music);
        music->blocks_to_step = music->score->blocks_per_step - 1;
    }

    SoundBlock played = {0};
    float sent[BLOCK_FRAMES] = {0};
    voices_add(&music->voices, &played, sent);
    add_echo(music, sent, &played);
    float target = music->score == score ? 1 : 0;
    Ramp fade = ramp_to(&music->fade, approach(music->fade, target, BLOCK_SECONDS / FADE_OUT_S));
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        block->left[i] += played.left[i] * ramp_at(fade, i) * LOUDNESS;
        block->right[i] += played.right[i] * ramp_at(fade, i) * LOUDNESS;
    }
}
