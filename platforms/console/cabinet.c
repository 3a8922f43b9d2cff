#include "platforms/console/cabinet.h"

#include <limits.h>

#include "common/hud.h"
#include "platforms/console/frame_rate.h"
#include "race/assets/car.h"

/* The layout of a page of text, in pixels */
enum { TITLE_TOP = 36, LINES_TOP = 80, LINE_PITCH = 14 };

static void show_page(Console *console, const char *title, const char *const *lines, int count)
{
    DrawList *list = console_begin_picture(console);
    gfx_rectangle(list, (Point){0, 0}, (Point){PANEL_WIDTH, PANEL_HEIGHT}, HUD_INK);
    hud_text(list, hud_at(list, TOP_CENTRE, 0, TITLE_TOP), ALIGN_CENTRE, 3, HUD_GOLD, title);
    for (int i = 0; i < count; i++)
        hud_text(list, hud_at(list, TOP_CENTRE, 0, (float)(LINES_TOP + i * LINE_PITCH)),
                 ALIGN_CENTRE, 1, i + 1 < count ? HUD_WHITE : HUD_GREEN, lines[i]);
    panel_show(&console->panel, list);
}

/* True once a button has been pressed and let go. One that is held at the start does not count. */
static bool await_press(const CabinetHardware *hardware, int patience_ticks)
{
    int changes = 0; /* Let go, pressed, let go */
    hardware->await_tick();
    hardware->take_keys();
    for (; changes < 3 && patience_ticks > 0; patience_ticks--) {
        hardware->await_tick();
        changes += (hardware->take_keys() != 0) == (changes == 1);
    }
    return changes == 3;
}

/* The setting is stored, so unless someone can read the screen it must not hold. */
static bool owner_vouches_for_stream(Cabinet *cabinet)
{
    static const char *const lines[] = {"The self-test could not confirm this bus path.", "",
                                        "Press a button if this page looks right"};
    display_start(&cabinet->hardware.display, &cabinet->console, PANEL_TWO_LINES);
    show_page(&cabinet->console, "FAST BUS", lines, COUNT_OF(lines));
    return await_press(&cabinet->hardware, CABINET_TRIAL_TICKS);
}

static PanelPath decide(Cabinet *cabinet, PanelPath path, const char *report)
{
    cabinet->bus_report = report;
    cabinet->hardware.log("bus", report);
    return path;
}

static PanelPath choose_path(Cabinet *cabinet)
{
    const CabinetHardware *hardware = &cabinet->hardware;
    if (cabinet->bus_choice == BUS_CHOICE_CLASSIC)
        return decide(cabinet, PANEL_CLASSIC, "classic: as set in the menu");
    if (hardware->after_crash) /* If the stream caused it, it would do so at every start. */
        return decide(cabinet, PANEL_CLASSIC, "classic: the last run crashed");
    StreamVerdict verdict = display_test_stream(&hardware->display, &cabinet->console,
                                                hardware->seed + hardware->now_us());
    if (verdict == STREAM_WORKS)
        return decide(cabinet, PANEL_TWO_LINES, "fast: the self-test passed");
    if (cabinet->bus_choice == BUS_CHOICE_TWO_LINE && owner_vouches_for_stream(cabinet))
        return decide(cabinet, PANEL_TWO_LINES, "fast: as set in the menu");
    return decide(cabinet, PANEL_CLASSIC,
                  verdict == STREAM_NO_ANSWER ? "classic: the panel does not answer on MISO"
                                              : "classic: the test pattern came back wrong");
}

static void start_display(Cabinet *cabinet)
{
    cabinet->bus_choice = cabinet->console.arcade.settings.bus;
    display_start(&cabinet->hardware.display, &cabinet->console, choose_path(cabinet));
}

static void open_arcade(Cabinet *cabinet)
{
    arcade_init(&cabinet->console.arcade,
                &(ArcadeSetup){.seed = cabinet->hardware.seed + cabinet->hardware.now_us(),
                               .car = &car_mesh,
                               .console = true,
                               .storage = saves_storage(&cabinet->saves),
                               .nonce = cabinet->hardware.seed + cabinet->hardware.now_us()});
}

void cabinet_start(Cabinet *cabinet, const CabinetHardware *hardware)
{
    cabinet->hardware = *hardware;
    cabinet->saves = (Saves){.console = &cabinet->console, hardware->flash, hardware->log};
    open_arcade(cabinet);
    saves_load(&cabinet->saves);
    hardware->start_sensor(sensor_load_mounting(&cabinet->mounting, &hardware->flash));
    if (cabinet->mounting.place.trouble)
        hardware->log("calibration", cabinet->mounting.place.trouble);
    start_display(cabinet);
}

static void run_benchmark(Cabinet *cabinet)
{
    Console *console = &cabinet->console;
    const CabinetHardware *hardware = &cabinet->hardware;
    if (console->arcade.settings.bus != cabinet->bus_choice)
        start_display(cabinet);

    Settings settings = console->arcade.settings;
    uint8_t requests = console->arcade.requests;
    ShortString race =
        frame_rate_describe(frame_rate_measure(console, GAME_RACE, hardware->now_us));
    ShortString slope =
        frame_rate_describe(frame_rate_measure(console, GAME_SLOPE, hardware->now_us));
    open_arcade(cabinet);
    console->arcade.settings = settings;
    console->arcade.requests = requests;

    hardware->log("race", race.text);
    hardware->log("slope", slope.text);
    hardware->log("bus", cabinet->bus_report);
    const char *lines[] = {
        "RACE", race.text, "", "SLOPE", slope.text, "", cabinet->bus_report, "", "Press a button",
    };
    show_page(console, "BENCHMARK", lines, COUNT_OF(lines));
    await_press(hardware, INT_MAX);
}

static Controls read_controls(Cabinet *cabinet, const Reading *reading)
{
    static const TiltSource sources[] = {
        [TILT_NO_SENSOR] = SOURCE_NONE,
        [TILT_HOLD_STILL] = SOURCE_HOLD_STILL,
        [TILT_LEAN_RIGHT] = SOURCE_LEAN_RIGHT,
        [TILT_READY] = SOURCE_OPEN,
    };
    bool is_new = reading->status == TILT_READY && reading->sequence != cabinet->last_sequence;
    cabinet->last_sequence = reading->sequence;
    return (Controls){.keys = cabinet->hardware.take_keys(),
                      .source = sources[reading->status],
                      .tilt_is_new = is_new,
                      .tilt_degrees = reading->degrees};
}

static bool take_request(Arcade *arcade, int request)
{
    bool requested = arcade->requests & request;
    arcade->requests &= (uint8_t)~request;
    return requested;
}

void cabinet_step(Cabinet *cabinet)
{
    const CabinetHardware *hardware = &cabinet->hardware;
    Arcade *arcade = &cabinet->console.arcade;
    int ticks = min_int(hardware->await_tick(), CABINET_MAX_TICKS_A_FRAME);
    Reading reading = hardware->read_sensor();
    Controls controls = read_controls(cabinet, &reading);
    for (int i = 1; i < ticks; i++)
        arcade_tick(arcade, &controls);
    console_frame(&cabinet->console, &controls);

    saves_step(&cabinet->saves, ticks);
    if (!arcade_is_busy(arcade) &&
        !sensor_keep_mounting(&cabinet->mounting, &hardware->flash, &reading))
        hardware->log("calibration", "the flash cannot be written, so it will be lost");
    if (take_request(arcade, REQUEST_CALIBRATE))
        hardware->calibrate();
    if (take_request(arcade, REQUEST_BENCHMARK))
        run_benchmark(cabinet);
}
