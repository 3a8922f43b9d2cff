#include "bench/console/probe.h"

#include "platforms/console/cabinet.h"
#include "tilt/tilt.h"

/* After a gap, one frame repaints the panel and the next still queues behind it. */
enum { STRETCH_TICKS = 30, SETTLING_FRAMES = 2 };

/* The console's clock stops while the probe works. */
static Probe *stop_clock(void *driver)
{
    Probe *probe = driver;
    uint32_t spent = probe->instructions() - probe->resumed_at;
    probe->spent += spent;
    timeline_compute(&probe->timeline, spent);
    return probe;
}

static void start_clock(Probe *probe)
{
    probe->resumed_at = probe->instructions();
}

static void send(void *driver, BusTransfer kind, const void *bytes, size_t length)
{
    Probe *probe = stop_clock(driver);
    uint32_t hash = probe->outcome.bus_hash + kind;
    for (size_t i = 0; i < length / 4 && length > 4; i++)
        hash = (hash << 7 | hash >> 25) + ((const uint32_t *)bytes)[i];
    probe->outcome.bus_hash = hash;
    timeline_send(&probe->timeline, kind, length);
    start_clock(probe);
}

static void reclaim(void *driver)
{
    Probe *probe = stop_clock(driver);
    timeline_reclaim(&probe->timeline);
    start_clock(probe);
}

static void sleep_for(void *driver, uint32_t microseconds)
{
    timeline_sleep(&((Probe *)driver)->timeline, microseconds);
}

static void run_frame(Probe *probe, const Controls *controls, uint32_t tick, bool counts)
{
    if (probe->sample)
        probe->sample(counts);
    probe->spent = 0;
    start_clock(probe);
    console_frame(&probe->console, controls);
    timeline_end_frame(&stop_clock(probe)->timeline);
    if (probe->sample)
        probe->sample(false);

    Outcome *outcome = &probe->outcome;
    uint32_t list_bytes = (uint32_t)gfx_bytes_used(&probe->console.list);
    outcome->list_bytes = list_bytes > outcome->list_bytes ? list_bytes : outcome->list_bytes;
    outcome->overflows += probe->console.list.overflows;
    if (counts)
        probe->frames[outcome->frame_count++] =
            (FrameCost){tick, probe->spent, probe->timeline.frame_ns, probe->timeline.bus_ns};
}

void probe_run(void *argument)
{
    Probe *probe = argument;
    const Job *job = &probe->job;
    Arcade *arcade = &probe->console.arcade;
    scenario_start(job->scenario, job->seed, arcade);
    start_clock(probe);
    panel_start(&probe->console.panel, (Bus){send, reclaim, sleep_for, NULL, probe},
                (PanelOptions){.path = job->path});
    for (uint32_t tick = 0; tick < job->ticks; tick++) {
        Controls controls = scenario_controls(job->scenario, job->seed, arcade, tick);
        uint32_t phase = tick % (STRETCH_TICKS * job->share);
        if (job->share == 1)
            run_frame(probe, &controls, tick, tick > 0);
        else if (phase < STRETCH_TICKS + SETTLING_FRAMES)
            run_frame(probe, &controls, tick, phase >= SETTLING_FRAMES);
        else
            arcade_tick(arcade, &controls);
    }
    probe->outcome.state_hash = arcade_hash(arcade);
    probe->outcome.state_bytes = sizeof(Cabinet) + sizeof(Tilt);
    probe->outcome.rows_forgotten = probe->console.panel.history.rows_forgotten;
    probe->outcome.crashes = arcade_total(arcade).crashes;
}
