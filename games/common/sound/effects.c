#include "common/sound/effects.h"

#include "common/play.h"
#include "sound/instruments.h"

/* clang-format off */
/* The pitched ones keep to notes that every tune has in its scale: D, E, F#, A and B. */
static const struct {
    uint32_t event;
    Note note; /* Instrument, key, after, held, loudness, pan */
} parts[] = {
    {CUE_COUNT,       {&synth_instruments.beep,   69, 0,     0.16f, 1,    0}},
    {CUE_GO,          {&synth_instruments.beep,   81, 0,     0.6f,  1,    0}},
    {CUE_BUMP,        {&synth_instruments.thud,   38, 0,     0,     0.9f, 0}},
    {CUE_BUMP,        {&synth_instruments.metal,  55, 0,     0,     0.8f, 0}},
    {CUE_CRASH,       {&synth_instruments.thud,   33, 0,     0,     0.8f, 0}},
    {CUE_CRASH,       {&synth_instruments.blast,  28, 0,     0,     0.8f, 0}},
    {CUE_CRASH,       {&synth_instruments.metal,  58, 0.02f, 0,     1,    -0.3f}},
    {CUE_CRASH,       {&synth_instruments.metal,  73, 0.13f, 0,     0.8f, 0.5f}},
    {CUE_CRASH,       {&synth_instruments.thud,   37, 0.27f, 0,     0.5f, 0.2f}},
    {CUE_CRASH,       {&synth_instruments.metal,  66, 0.3f,  0,     0.6f, -0.5f}},
    {CUE_CRASH,       {&synth_instruments.metal,  89, 0.44f, 0,     0.4f, 0.6f}},
    {CUE_CRASH,       {&synth_instruments.metal,  94, 0.6f,  0,     0.2f, -0.6f}},
    {CUE_CHECKPOINT,  {&synth_instruments.chime,  81, 0,     0,     1,    -0.3f}},
    {CUE_CHECKPOINT,  {&synth_instruments.chime,  86, 0.08f, 0,     1,    -0.1f}},
    {CUE_CHECKPOINT,  {&synth_instruments.chime,  90, 0.16f, 0,     1,    0.1f}},
    {CUE_CHECKPOINT,  {&synth_instruments.chime,  93, 0.24f, 0,     1.1f, 0.3f}},
    {CUE_POINT,       {&synth_instruments.blip,   86, 0,     0,     0.8f, 0}},
    {CUE_POINT,       {&synth_instruments.chime,  93, 0.06f, 0,     0.6f, 0}},
    {CUE_FINISH,      {&synth_instruments.horn,   69, 0,     0.08f, 1,    0}},
    {CUE_FINISH,      {&synth_instruments.horn,   74, 0.11f, 0.08f, 1,    0}},
    {CUE_FINISH,      {&synth_instruments.horn,   78, 0.22f, 0.08f, 1,    0}},
    {CUE_FINISH,      {&synth_instruments.horn,   83, 0.33f, 0.24f, 1,    0}},
    {CUE_FINISH,      {&synth_instruments.horn,   81, 0.66f, 0.08f, 1,    0}},
    {CUE_FINISH,      {&synth_instruments.horn,   86, 0.77f, 0.9f,  0.9f, 0}},
    {CUE_FINISH,      {&synth_instruments.horn,   78, 0.77f, 0.9f,  0.6f, 0.5f}},
    {CUE_FINISH,      {&synth_instruments.horn,   69, 0.77f, 0.9f,  0.6f, -0.5f}},
    {CUE_TIME_UP,     {&synth_instruments.horn,   66, 0,     0.2f,  1.1f, 0}},
    {CUE_TIME_UP,     {&synth_instruments.horn,   62, 0.25f, 0.2f,  1.1f, 0}},
    {CUE_TIME_UP,     {&synth_instruments.horn,   59, 0.5f,  0.7f,  1.1f, 0}},
    {CUE_TIME_UP,     {&synth_instruments.horn,   47, 0.5f,  0.7f,  0.9f, 0}},
    {CUE_JUMP,        {&synth_instruments.wood,   67, 0,     0,     1,    0}},
    {CUE_JUMP,        {&synth_instruments.whoosh, 60, 0,     0,     1,    0}},
    {CUE_LAND,        {&synth_instruments.thud,   41, 0,     0,     0.7f, 0}},
    {CUE_LAND,        {&synth_instruments.wood,   60, 0,     0,     0.9f, -0.1f}},
    {CUE_LAND,        {&synth_instruments.wood,   63, 0.04f, 0,     0.8f, 0.1f}},
    {CUE_MENU_MOVE,   {&synth_instruments.blip,   81, 0,     0,     1,    0}},
    {CUE_MENU_CHOOSE, {&synth_instruments.blip,   81, 0,     0,     1,    0}},
    {CUE_MENU_CHOOSE, {&synth_instruments.chime,  88, 0.06f, 0,     0.8f, 0}},
    {CUE_BOOST,       {&synth_instruments.thud,   36, 0,     0,     0.6f, 0}},
    {CUE_BOOST,       {&synth_instruments.rise,   69, 0,     0,     1.2f, 0}},
    {CUE_PAYOUT,      {&synth_instruments.blip,   74, 0,     0,     1,    -0.2f}},
    {CUE_PAYOUT,      {&synth_instruments.chime,  86, 0.05f, 0,     0.9f, 0.2f}},
    {CUE_GEM,         {&synth_instruments.chime,  98, 0,     0,     0.6f, 0.4f}},
    {CUE_GEM,         {&synth_instruments.bell,   93, 0.09f, 0.1f,  0.7f, -0.4f}},
    {CUE_BANK,        {&synth_instruments.blip,   81, 0,     0,     0.8f, -0.4f}},
    {CUE_BANK,        {&synth_instruments.blip,   86, 0.05f, 0,     0.8f, -0.2f}},
    {CUE_BANK,        {&synth_instruments.blip,   88, 0.1f,  0,     0.8f, 0}},
    {CUE_BANK,        {&synth_instruments.blip,   93, 0.15f, 0,     0.8f, 0.2f}},
    {CUE_BANK,        {&synth_instruments.chime,  98, 0.2f,  0,     0.9f, 0.4f}},
    {CUE_POT_LOST,    {&synth_instruments.beep,   66, 0.15f, 0.08f, 0.6f, 0}},
    {CUE_POT_LOST,    {&synth_instruments.beep,   59, 0.27f, 0.2f,  0.6f, 0}},
    {CUE_FINALE,      {&synth_instruments.horn,   81, 0.4f,  0.07f, 1,    0}},
    {CUE_FINALE,      {&synth_instruments.horn,   81, 0.52f, 0.07f, 1,    0}},
    {CUE_FINALE,      {&synth_instruments.horn,   88, 0.64f, 0.45f, 1,    0}},
};
/* clang-format on */

/* So that an event on every tick neither buzzes nor takes every voice. */
static uint8_t rest_ticks(unsigned event)
{
    if (event & (CUE_CRASH | CUE_CHECKPOINT | CUE_FINISH | CUE_TIME_UP | CUE_GO))
        return TICKS_PER_SECOND / 2;
    return event == CUE_MENU_MOVE ? 2 : 8;
}

/* A streak climbs those same five notes. */
static int semitones_up(unsigned event, int streak)
{
    static const int8_t scale[] = {0, 2, 4, 7, 9, 12, 14};
    return event == CUE_PAYOUT ? scale[clamp_int(streak, 0, COUNT_OF(scale) - 1)] : 0;
}

static void play(unsigned event, int streak, Synth *synth)
{
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].event == event) {
            Note note = parts[i].note;
            note.key += synth->music.transpose + semitones_up(event, streak);
            synth_play(synth, note);
        }
    }
}

void effects_cue(Effects *effects, uint32_t events, int streak, Synth *synth)
{
    for (int bit = 0; bit < EFFECT_COUNT; bit++) {
        unsigned event = 1U << bit;
        if (effects->resting_ticks[bit] > 0) {
            effects->resting_ticks[bit]--;
        } else if (events & event) {
            effects->resting_ticks[bit] = rest_ticks(event);
            play(event, streak, synth);
        }
    }
}
