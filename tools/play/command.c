#include "tools/play/command.h"

#include <stdlib.h>

#include "platforms/desktop/window.h"

static bool play_headless(Station *station)
{
    bool ok = station_start(station);
    while (ok && !station_is_done(station))
        ok = station_tick(station, (Controls){0});
    return ok;
}

static bool play_in_window(Station *station)
{
    Window window;
    bool ok = window_open(&window, station) && station_start(station);
    while (ok && !station_is_done(station))
        ok = window_frame(&window);
    window_close(&window);
    return ok;
}

static int play(Entry entry, int argc, char **argv, const char *commands)
{
    Choices choices;
    int status;
    if (!choices_parse(&choices, entry, argc, argv, commands, &status))
        return status;
    Station station;
    bool ok = station_open(&station, &choices) &&
              (choices.headless ? play_headless(&station) : play_in_window(&station)) &&
              station_finish(&station);
    if (!ok && station.problem.text[0])
        print_line(stderr, "%s: %s", choices.command, station.problem.text);
    station_close(&station);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_title(int argc, char **argv, const char *commands)
{
    return play(ENTRY_TITLE, argc, argv, commands);
}

int command_race(int argc, char **argv)
{
    return play(ENTRY_RACE, argc, argv, NULL);
}

int command_slope(int argc, char **argv)
{
    return play(ENTRY_SLOPE, argc, argv, NULL);
}
