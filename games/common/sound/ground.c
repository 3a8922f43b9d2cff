#include "common/sound/ground.h"

#define FADE_S 0.04f

static Ramp wander(Wander *wander, Random *random, float hertz)
{
    if (random_float(random, 0, BLOCKS_PER_SECOND) < hertz)
        wander->target = wave_noise(random);
    return ramp_towards(&wander->value, wander->target, 0.5f / hertz);
}

static void add_centred(SoundBlock *block, int frame, float x)
{
    block->left[frame] += x;
    block->right[frame] += x;
}

/* Rubber sticks and slips about a thousand times a second, and no two tyres agree on the rate. */
static void add_skid(GroundSound *ground, float target, SoundBlock *block)
{
    Ramp level = ramp_towards(&ground->skid.level, target, FADE_S);
    if (ramp_is_silent(level))
        return;
    float waver = wander(&ground->skid.pitch, &ground->random, 45).from;
    Ramp grip = wander(&ground->skid.grip, &ground->random, 25);
    float hertz = 820 + 230 * level.from;
    float steps[2] = {phase_step(hertz + 70 * waver), phase_step(hertz * 1.19f + 80 * grip.from)};
    Tuning hiss = filter_tuning(1900, 1.2f);
    for (int i = 0; i < SOUND_BLOCK_FRAMES; i++) {
        float noise = wave_noise(&ground->random);
        float squeal = 0;
        for (int tyre = 0; tyre < 2; tyre++) {
            float *phase = &ground->skid.phases[tyre];
            *phase = phase_add(*phase, steps[tyre] * (1 + 0.4f * noise));
            squeal += (wave_sine(*phase) + 0.35f * wave_sine(*phase * 2)) * (tyre ? 0.55f : 1);
        }
        squeal *= (0.75f + 0.35f * ramp_at(grip, i)) * ramp_at(level, i);
        float scrub = filter_run(&ground->skid.hiss, hiss, noise).band;
        add_centred(block, i, ramp_at(level, i) * (0.075f * squeal + 0.16f * scrub));
    }
}

static void add_rough(GroundSound *ground, float target, SoundBlock *block)
{
    Ramp level = ramp_towards(&ground->rough.level, target, FADE_S);
    if (ramp_is_silent(level))
        return;
    Ramp bumps = wander(&ground->rough.bumps, &ground->random, 30);
    bool kicked_up = random_int(&ground->random, 0, 25) == 0;
    float next = kicked_up ? random_float(&ground->random, 0.3f, 1)
                           : lerp(ground->rough.stone, 0.12f, 0.15f);
    Ramp stone = ramp_to(&ground->rough.stone, next);
    Tuning rumble = filter_tuning(120, 1.3f);
    Tuning gravel = filter_tuning(1500, 0.9f);
    for (int i = 0; i < SOUND_BLOCK_FRAMES; i++) {
        float noise = wave_noise(&ground->random);
        float low = filter_run(&ground->rough.rumble, rumble, noise).band;
        float high = filter_run(&ground->rough.gravel, gravel, noise * ramp_at(stone, i)).band;
        add_centred(block, i,
                    ramp_at(level, i) * (low * (2 + 1.5f * ramp_at(bumps, i)) + high / 2));
    }
}

/* Sheet metal rings at frequencies that are no harmonics of each other. */
static void add_scrape(GroundSound *ground, float target, SoundBlock *block)
{
    Ramp level = ramp_towards(&ground->scrape.level, target, FADE_S / 2);
    if (ramp_is_silent(level))
        return;
    Ramp bite = wander(&ground->scrape.bite, &ground->random, 70);
    float stretch = 1 + 0.04f * bite.from;
    Tuning rings[3] = {filter_tuning(610 * stretch, 5), filter_tuning(1730 * stretch, 14),
                       filter_tuning(3170 * stretch, 18)};
    for (int i = 0; i < SOUND_BLOCK_FRAMES; i++) {
        float grind = wave_noise(&ground->random) * (0.7f + 0.6f * ramp_at(bite, i));
        float metal = 0.04f * grind;
        for (int ring = 0; ring < 3; ring++)
            metal += filter_run(&ground->scrape.rings[ring], rings[ring], grind).band;
        add_centred(block, i, ramp_at(level, i) * 0.8f * metal);
    }
}

/* Hard wheels on paving: a roar that rises with speed, and a knock as each truck crosses a joint.
 */
static void add_roll(GroundSound *ground, float target, SoundBlock *block)
{
    const float back_truck = 0.2f; /* Of the way to the next joint */
    Ramp level = ramp_towards(&ground->roll.level, target, FADE_S);
    if (ramp_is_silent(level))
        return;
    float speed = level.from;
    float before = ground->roll.along;
    float along = ground->roll.along = phase_add(before, (0.6f + 2.6f * speed) * BLOCK_SECONDS);
    bool joint = along < before || (before < back_truck && along >= back_truck);
    Ramp knock = ramp_to(&ground->roll.knock, joint ? 1 : lerp(ground->roll.knock, 0.01f, 0.07f));
    Tuning rumble = filter_tuning(130 + 190 * speed, 1.5f);
    Tuning grain = filter_tuning(700 + 1100 * speed, 1.2f);
    Tuning deck = filter_tuning(along < back_truck ? 560 : 470, 5);
    for (int i = 0; i < SOUND_BLOCK_FRAMES; i++) {
        float noise = wave_noise(&ground->random);
        ground->roll.phase = phase_add(ground->roll.phase, phase_step(12 + 45 * speed));
        float roar = 1.1f * filter_run(&ground->roll.rumble, rumble, noise).band +
                     0.18f * filter_run(&ground->roll.grain, grain, noise).band;
        roar *= 1 + 0.25f * wave_sine(ground->roll.phase); /* No wheel is quite round. */
        float clack = filter_run(&ground->roll.deck, deck, noise * ramp_at(knock, i)).band;
        float loudness = ramp_at(level, i);
        add_centred(block, i, loudness * (2 - loudness) * (0.8f * roar + 3 * clack));
    }
}

static void add_wind(GroundSound *ground, float target, SoundBlock *block)
{
    Ramp level = ramp_towards(&ground->wind.level, target, 3 * FADE_S);
    if (ramp_is_silent(level))
        return;
    float gust = wander(&ground->wind.gust, &ground->random, 1.5f).from;
    for (int ear = 0; ear < 2; ear++) {
        Tuning rush =
            filter_tuning((300 + 800 * level.from) * (1 + gust * (ear ? 0.3f : -0.2f)), 1.3f);
        float *side = ear ? block->right : block->left;
        for (int i = 0; i < SOUND_BLOCK_FRAMES; i++) {
            Filtered air = filter_run(&ground->wind.ears[ear], rush, wave_noise(&ground->random));
            side[i] += ramp_at(level, i) * ramp_at(level, i) * 0.2f * (air.low + air.band);
        }
    }
}

void ground_sound_add(GroundSound *ground, const Cues *cues, SoundBlock *block)
{
    add_skid(ground, cues->skid, block);
    add_rough(ground, cues->rough, block);
    add_scrape(ground, cues->scrape, block);
    add_roll(ground, cues->roll, block);
    add_wind(ground, cues->wind, block);
}
