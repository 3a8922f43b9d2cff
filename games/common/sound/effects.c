#include "common/sound/effects.h"

#include "common/play.h"

/* clang-format off */
static const Instrument beep = {
    WAVE_PULSE, .tone = 0.17f, .attack_s = 0.004f, .fall_s = 0.3f, .sustain = 0.7f,
    .release_fall_s = 0.025f, .cutoff_hz = 3000};
static const Instrument chime = {
    WAVE_BELL, .tone = 0.17f, .second = 2, .attack_s = 0.002f, .fall_s = 0.14f, .cutoff_hz = 9000,
    .bite_fall_s = 0.06f};
static const Instrument blip = {
    WAVE_BELL, .tone = 0.16f, .second = 1, .attack_s = 0.002f, .fall_s = 0.035f, .cutoff_hz = 6000,
    .bite_fall_s = 0.02f};
static const Instrument horn = {
    WAVE_SAW, .tone = 0.11f, .second = 1.006f, .attack_s = 0.012f, .fall_s = 0.3f, .sustain = 0.7f,
    .release_fall_s = 0.07f, .cutoff_hz = 2200, .sweep_hz = 3000, .bite_fall_s = 0.12f,
    .vibrato = 0.006f};
static const Instrument thud = {
    WAVE_SINE, .tone = 0.4f, .noise = 0.6f, .fall_s = 0.07f, .cutoff_hz = 250, .sweep_hz = 1800,
    .bend = 1.3f, .bite_fall_s = 0.025f};
static const Instrument blast = {
    WAVE_SINE, .tone = 0.16f, .noise = 0.8f, .attack_s = 0.003f, .fall_s = 0.3f, .cutoff_hz = 220,
    .sweep_hz = 4500, .bend = 1, .bite_fall_s = 0.16f};
static const Instrument metal = {
    WAVE_BELL, .tone = 0.12f, .noise = 0.08f, .second = 2.76f, .fall_s = 0.07f, .cutoff_hz = 7000,
    .bite_fall_s = 0.2f};
static const Instrument wood = {
    WAVE_SINE, .tone = 0.14f, .noise = 0.3f, .second = 2.3f, .fall_s = 0.022f, .cutoff_hz = 1700,
    .sharpness = 2.5f, .bend = 0.3f, .bite_fall_s = 0.006f};
static const Instrument whoosh = {
    WAVE_SINE, .noise = 0.15f, .attack_s = 0.08f, .fall_s = 0.1f, .cutoff_hz = 2800,
    .sweep_hz = -2400, .sharpness = 3, .bite_fall_s = 0.2f};

/* The pitched ones keep to notes that both tunes have in their scales. */
static const struct {
    uint16_t event;
    Note note; /* Instrument, key, after, held, loudness, pan */
} parts[] = {
    {CUE_COUNT,       {&beep,   69, 0,     0.16f, 1,    0}},
    {CUE_GO,          {&beep,   81, 0,     0.6f,  1,    0}},
    {CUE_BUMP,        {&thud,   38, 0,     0,     0.9f, 0}},
    {CUE_BUMP,        {&metal,  55, 0,     0,     0.8f, 0}},
    {CUE_CRASH,       {&thud,   33, 0,     0,     0.8f, 0}},
    {CUE_CRASH,       {&blast,  28, 0,     0,     0.8f, 0}},
    {CUE_CRASH,       {&metal,  58, 0.02f, 0,     1,    -0.3f}},
    {CUE_CRASH,       {&metal,  73, 0.13f, 0,     0.8f, 0.5f}},
    {CUE_CRASH,       {&thud,   37, 0.27f, 0,     0.5f, 0.2f}},
    {CUE_CRASH,       {&metal,  66, 0.3f,  0,     0.6f, -0.5f}},
    {CUE_CRASH,       {&metal,  89, 0.44f, 0,     0.4f, 0.6f}},
    {CUE_CRASH,       {&metal,  94, 0.6f,  0,     0.2f, -0.6f}},
    {CUE_CHECKPOINT,  {&chime,  81, 0,     0,     1,    -0.3f}},
    {CUE_CHECKPOINT,  {&chime,  86, 0.08f, 0,     1,    -0.1f}},
    {CUE_CHECKPOINT,  {&chime,  90, 0.16f, 0,     1,    0.1f}},
    {CUE_CHECKPOINT,  {&chime,  93, 0.24f, 0,     1.1f, 0.3f}},
    {CUE_POINT,       {&blip,   86, 0,     0,     0.8f, 0}},
    {CUE_POINT,       {&chime,  93, 0.06f, 0,     0.6f, 0}},
    {CUE_FINISH,      {&horn,   69, 0,     0.08f, 1,    0}},
    {CUE_FINISH,      {&horn,   74, 0.11f, 0.08f, 1,    0}},
    {CUE_FINISH,      {&horn,   78, 0.22f, 0.08f, 1,    0}},
    {CUE_FINISH,      {&horn,   83, 0.33f, 0.24f, 1,    0}},
    {CUE_FINISH,      {&horn,   81, 0.66f, 0.08f, 1,    0}},
    {CUE_FINISH,      {&horn,   86, 0.77f, 0.9f,  0.9f, 0}},
    {CUE_FINISH,      {&horn,   78, 0.77f, 0.9f,  0.6f, 0.5f}},
    {CUE_FINISH,      {&horn,   69, 0.77f, 0.9f,  0.6f, -0.5f}},
    {CUE_TIME_UP,     {&horn,   66, 0,     0.2f,  1.1f, 0}},
    {CUE_TIME_UP,     {&horn,   62, 0.25f, 0.2f,  1.1f, 0}},
    {CUE_TIME_UP,     {&horn,   59, 0.5f,  0.7f,  1.1f, 0}},
    {CUE_TIME_UP,     {&horn,   47, 0.5f,  0.7f,  0.9f, 0}},
    {CUE_JUMP,        {&wood,   67, 0,     0,     1,    0}},
    {CUE_JUMP,        {&whoosh, 60, 0,     0,     1,    0}},
    {CUE_LAND,        {&thud,   41, 0,     0,     0.7f, 0}},
    {CUE_LAND,        {&wood,   60, 0,     0,     0.9f, -0.1f}},
    {CUE_LAND,        {&wood,   63, 0.04f, 0,     0.8f, 0.1f}},
    {CUE_MENU_MOVE,   {&blip,   81, 0,     0,     1,    0}},
    {CUE_MENU_CHOOSE, {&blip,   81, 0,     0,     1,    0}},
    {CUE_MENU_CHOOSE, {&chime,  88, 0.06f, 0,     0.8f, 0}},
};
/* clang-format on */

/* So that an event on every tick neither buzzes nor takes every voice. */
static uint8_t rest_ticks(unsigned event)
{
    if (event & (CUE_CRASH | CUE_CHECKPOINT | CUE_FINISH | CUE_TIME_UP | CUE_GO))
        return TICKS_PER_SECOND / 2;
    return event == CUE_MENU_MOVE ? 2 : 8;
}

void effects_cue(Effects *effects, uint16_t events)
{
    for (int bit = 0; bit < EFFECT_COUNT; bit++) {
        unsigned event = 1U << bit;
        if (effects->resting_ticks[bit] > 0) {
            effects->resting_ticks[bit]--;
        } else if (events & event) {
            effects->resting_ticks[bit] = rest_ticks(event);
            for (int i = 0; i < COUNT_OF(parts); i++)
                if (parts[i].event == event)
                    voices_play(&effects->voices, parts[i].note);
        }
    }
}
