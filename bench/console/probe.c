#include "bench/console/probe.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/arcade_app.h"
#include "bench/console/idle_hardware.h"
#include "sim/timeline.h"

const BoardModel board_models[BOARD_MODEL_COUNT] = {
    {"two-line", {.controller = PANEL_ILI9341}, 0, {120, 99, 16.7, 36}},
    {"classic", {.path = PANEL_CLASSIC}, 0, {45, 95, 33, 36}},
    {"st7789", {.controller = PANEL_ST7789}, 0, {120, 99, 16.7, 36}},
    {"st7796", {.controller = PANEL_ST7796}, 0, {65, 95, 16.7, 70}},
    {"cyd2usb", {.controller = PANEL_ST7789}, 3000, {65, 95, 16.7, 36}},
};

/* After a gap, one frame repaints the panel and the next still queues behind it. */
enum { STRETCH_TICKS = 30, SETTLING_FRAMES = 2 };

/* The effects of a whole gap start together when mixing resumes, and need this long to end. */
enum { SOUND_SETTLING_TICKS = 45 };

static Probe *probe;
static Console console;
static Timeline timeline;
static FrameCost frame;
static uint32_t resumed_at;
static bool on_painter;

static void start_clock(void)
{
    resumed_at = probe->instructions();
}

/* The console's clock stops while the probe works. */
static void stop_clock(void)
{
    uint32_t spent = probe->instructions() - resumed_at;
    frame.instructions += spent;
    frame.painter_instructions += on_painter ? spent : 0;
    (on_painter ? timeline_compute : timeline_game_compute)(&timeline, spent);
}

static void send(void *driver, BusTransfer kind, const void *bytes, size_t length)
{
    (void)driver;
    stop_clock();
    uint32_t hash = probe->outcome.bus_hash + kind;
    for (size_t i = 0; i < length / 4 && length > 4; i++)
        hash = (hash << 7 | hash >> 25) + ((const uint32_t *)bytes)[i];
    probe->outcome.bus_hash = hash;
    timeline_send(&timeline, kind, length);
    start_clock();
}

static void reclaim(void *driver)
{
    (void)driver;
    stop_clock();
    timeline_reclaim(&timeline);
    start_clock();
}

/* The job runs here and now, but on the painter's own time. */
static void start_painter(void *context, void (*job)(void *argument), void *argument)
{
    (void)context;
    stop_clock();
    timeline_start_painter(&timeline);
    on_painter = true;
    start_clock();
    job(argument);
    stop_clock();
    timeline_end_frame(&timeline);
    on_painter = false;
    start_clock();
}

static void await_painter(void *context)
{
    (void)context;
    stop_clock();
    timeline_await_painter(&timeline);
    start_clock();
}

static void mix_tick(uint32_t tick)
{
    uint32_t blocks_a_minute = 60 * SPEAKER_RATE_HZ / SPEAKER_BLOCK_FRAMES;
    uint32_t ticks_a_minute = 60 * APP_TICKS_PER_SECOND;
    int16_t block[SPEAKER_BLOCK_FRAMES][APP_SOUND_CHANNELS];
    for (uint32_t i = tick * blocks_a_minute / ticks_a_minute;
         i < (tick + 1) * blocks_a_minute / ticks_a_minute; i++)
        speaker_fill(&console.speaker, block);
}

/* Each frame pays for a whole tick of sound, though frames come faster than ticks. */
static void make_sound(uint32_t tick)
{
    start_clock();
    mix_tick(tick);
    frame.sound_instructions = probe->instructions() - resumed_at;
    timeline_game_compute(&timeline, frame.sound_instructions);
}

static void run_frame(const Controls *controls, uint32_t tick, bool counts)
{
    frame = (FrameCost){.tick = tick};
    if (probe->sample)
        probe->sample(counts);
    if (console.speaker.sound)
        make_sound(tick);
    timeline_game_stall(&timeline, probe->job.board->cache_miss_us);
    start_clock();
    console_tick(&console, controls);
    console_show(&console);
    stop_clock();
    if (probe->sample)
        probe->sample(false);

    ProbeOutcome *outcome = &probe->outcome;
    const DrawList *list = &console.screen.pipeline.list;
    uint32_t list_bytes = (uint32_t)gfx_bytes_used(list);
    outcome->list_bytes = list_bytes > outcome->list_bytes ? list_bytes : outcome->list_bytes;
    outcome->overflows += list->overflows;
    frame.frame_ns = timeline.frame_ns;
    frame.bus_ns = timeline.bus_ns;
    if (counts)
        probe->frames[outcome->frame_count++] = frame;
}

static void start_console(const ConsoleMemory *memory, PanelOptions panel)
{
    ConsoleHardware hardware = idle_hardware();
    hardware.memory = *memory;
    hardware.panel = panel;
    hardware.display.bus.send = send;
    hardware.display.bus.reclaim = reclaim;
    hardware.painter = (Worker){NULL, start_painter, await_painter};
    memset(&console, 0, sizeof console);
    memset(&timeline, 0, sizeof timeline);
    console_start(&console, &arcade_app, &hardware);
    screen_restart(&console.screen, panel.path);
    timeline_await_painter(&timeline);
}

void probe_run(void *argument)
{
    probe = argument;
    const Job *job = &probe->job;
    const App *app = &arcade_app;
    size_t panel_bytes = panel_size(job->board->panel);
    size_t sound_bytes = console_can_play(app) ? app->sound_size : 0;
    ConsoleMemory memory = {malloc(app->state_size), sound_bytes ? malloc(sound_bytes) : NULL,
                            malloc(CONSOLE_LIST_BYTES), malloc(panel_bytes)};
    start_console(&memory, job->board->panel);
    scenario_start(job->scenario, job->seed, &console);
    for (uint32_t tick = 0; tick < job->ticks; tick++) {
        Controls controls = scenario_controls(job->scenario, job->seed, memory.state, tick);
        uint32_t phase = tick % (STRETCH_TICKS * job->share);
        if (job->share == 1)
            run_frame(&controls, tick, tick > 0);
        else if (phase < STRETCH_TICKS + SETTLING_FRAMES)
            run_frame(&controls, tick, phase >= SETTLING_FRAMES);
        else
            console_tick(&console, &controls);
        bool undrawn = job->share > 1 && phase >= STRETCH_TICKS + SETTLING_FRAMES;
        if (undrawn && console.speaker.sound &&
            phase + SOUND_SETTLING_TICKS >= STRETCH_TICKS * job->share)
            mix_tick(tick);
    }

    ProbeOutcome *outcome = &probe->outcome;
    AppTotals totals = app->totals(memory.state);
    outcome->state_hash = totals.state_hash;
    outcome->crashes = totals.crashes;
    outcome->sound_bytes = (uint32_t)sound_bytes;
    outcome->state_bytes = (uint32_t)(sizeof console + sizeof(Tilt) + app->state_size +
                                      sound_bytes + CONSOLE_LIST_BYTES + panel_bytes);
    outcome->rows_resent = panel_rows_resent(memory.panel);
    outcome->frames_waited = console.screen.pipeline.frames_waited;
    free(memory.state);
    free(memory.sound);
    free(memory.lists);
    free(memory.panel);
}
