#include "platforms/desktop/window.h"

#include <SDL3/SDL.h>

enum {
    TICK_NS = 1000000000 / TICKS_PER_SECOND,
    MOST_TICKS_BEHIND = 8, /* After a longer stall the game slows, rather than jumps ahead */
    RESTING_NS = 2 * TICK_NS,
    SHAPE_SETTLED_NS = 15 * TICK_NS, /* Dragging an edge resizes the window many times a second. */
    GAUGE_STEPS = 12, /* To each side. A smaller change of lean does not redraw a paused game. */
};

static const SDL_Point usual_size = {1280, 720};

static WindowShape first_shape(const Choices *choices, const DesktopSettings *settings)
{
    WindowShape shape = {.fullscreen =
                             choices->fullscreen || (settings->fullscreen && !choices->size_given)};
    if (choices->size_given) {
        shape.size = (SDL_Point){choices->width, choices->height};
        shape.exact = true;
    } else if (choices->panel) {
        shape.size = (SDL_Point){3 * PANEL_WIDTH, 3 * EMULATOR_HEIGHT};
    } else {
        shape.size.x = settings->window.width ? settings->window.width : usual_size.x;
        shape.size.y = settings->window.height ? settings->window.height : usual_size.y;
        shape.maximized = settings->window.maximized;
    }
    return shape;
}

/* A size that the command line asked for is for that run alone. */
static void remember_shape(Window *window)
{
    Station *station = window->station;
    window->reshaped_at_ns = 0;
    WindowShape shape = display_shape(&window->display);
    if (station->choices->size_given || station->choices->panel || shape.fullscreen)
        return;
    station->settings.window.maximized = shape.maximized;
    if (!shape.maximized) {
        station->settings.window.width = (uint16_t)min_int(shape.size.x, WINDOW_MAX_POINTS);
        station->settings.window.height = (uint16_t)min_int(shape.size.y, WINDOW_MAX_POINTS);
    }
    station->arcade.requests |= REQUEST_SAVE_SETTINGS;
}

bool window_open(Window *window, Station *station)
{
    *window = (Window){.station = station, .stale = true};
    WindowShape shape = first_shape(station->choices, &station->settings);
    if (!display_open(&window->display, shape, &station->problem))
        return false;
    window->ticked_until_ns = SDL_GetTicksNS() - TICK_NS;
    return true;
}

static bool has_flag(const Window *window, SDL_WindowFlags flags)
{
    return SDL_GetWindowFlags(window->display.window) & flags;
}

static bool is_unseen(const Window *window)
{
    return has_flag(window, SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN | SDL_WINDOW_OCCLUDED);
}

/* The keys that work the program and not the game. Returns whether it was one. */
static bool handle_shortcut(Window *window, const SDL_KeyboardEvent *event)
{
    Station *station = window->station;
    Arcade *arcade = &station->arcade;
    if (event->key == SDLK_F11 || (event->key == SDLK_RETURN && (event->mod & SDL_KMOD_ALT))) {
        station->settings.fullscreen = !has_flag(window, SDL_WINDOW_FULLSCREEN);
        SDL_SetWindowFullscreen(window->display.window, station->settings.fullscreen);
        arcade->requests |= REQUEST_SAVE_SETTINGS;
    } else if (event->key == SDLK_Q && (event->mod & SDL_KMOD_CTRL)) {
        arcade->requests |= REQUEST_QUIT;
    } else if (event->key == SDLK_M && !arcade_wants_letters(arcade)) {
        arcade->settings.mute = !arcade->settings.mute;
        arcade->requests |= REQUEST_SAVE_SETTINGS;
    } else if (event->key == SDLK_TAB && !(event->mod & SDL_KMOD_ALT) && station->emulator) {
        station->emulator->marks_sent = !station->emulator->marks_sent;
    } else {
        return false;
    }
    return true;
}

static void handle_event(Window *window, const SDL_Event *event)
{
    Arcade *arcade = &window->station->arcade;
    if (event->type == SDL_EVENT_KEY_DOWN && !event->key.repeat &&
        handle_shortcut(window, &event->key)) {
        window->stale = true;
        return;
    }
    keys_handle(&window->keys, event, arcade_wants_letters(arcade));
    if (event->type == SDL_EVENT_QUIT)
        arcade->requests |= REQUEST_QUIT;
    if (event->type >= SDL_EVENT_WINDOW_FIRST && event->type <= SDL_EVENT_WINDOW_LAST)
        window->stale = true;
    if (event->type == SDL_EVENT_WINDOW_RESIZED)
        window->reshaped_at_ns = SDL_GetTicksNS();
    if (event->type == SDL_EVENT_WINDOW_FOCUS_LOST || window->keys.pad_lost) {
        window->keys.pad_lost = false;
        window->stale = true;
        arcade_pause(arcade);
    }
}

static bool tick(Window *window)
{
    Station *station = window->station;
    const Arcade *arcade = &station->arcade;
    bool was_still = arcade_is_still(arcade) && !arcade->notice_ticks;
    bool unseen = is_unseen(window);
    if (!station_tick(station, keys_read(&window->keys)))
        return false;
    if (unseen)
        arcade_pause(&station->arcade);
    SoundMix mix = arcade_sound_mix(arcade);
    mix.muted |= unseen;
    speaker_feed(&window->speaker, &arcade->cues, mix);
    gamepads_rumble(&window->keys.gamepads, &arcade->cues);

    const InputMapper *mapper = &arcade->mapper;
    int gauge = round_to_int(mapper->lean * GAUGE_STEPS) + 4 * GAUGE_STEPS * (int)mapper->source;
    window->stale |= !was_still || mapper->gesture || gauge != window->gauge;
    window->gauge = gauge;
    return true;
}

static bool show(Window *window, float blend)
{
    Station *station = window->station;
    Problem *problem = &station->problem;
    window->stale = false;
    window->frames_shown++;
    if (station->choices->panel) {
        /* While the bus is being dumped, the station sends every tick's frame itself. */
        return (station->choices->dump_bus ||
                emulator_frame(station->emulator, &station->arcade, problem)) &&
               display_show_pixels(&window->display, emulator_picture(station->emulator),
                                   PANEL_WIDTH, EMULATOR_HEIGHT, problem);
    }
    SDL_Point size = display_size(&window->display);
    arcade_draw(&station->arcade, blend, canvas_begin(station->canvas, size.x, size.y));
    return display_show_canvas(&window->display, station->canvas, problem);
}

/* The title, the pointer and the screen saver follow the game. */
static void dress(Window *window)
{
    const Arcade *arcade = &window->station->arcade;
    bool playing = arcade->screen == SCREEN_PLAYING || arcade->screen == SCREEN_RESULTS;
    const char *title = arcade_is_still(arcade) ? "Camber - Paused" : "Camber";
    if (playing)
        title = arcade->run.game == GAME_SLOPE ? "Camber - Slope" : "Camber - Race";
    if (title == window->title)
        return;
    window->title = title;
    SDL_SetWindowTitle(window->display.window, title);
    if (playing) {
        SDL_HideCursor();
        SDL_DisableScreenSaver();
    } else {
        SDL_ShowCursor();
        SDL_EnableScreenSaver();
    }
}

static void open_devices(Window *window)
{
    window->devices_open = true;
    speaker_open(&window->speaker);
    if (!SDL_InitSubSystem(SDL_INIT_GAMEPAD))
        print_line(stderr, "camber: playing without gamepads: %s", SDL_GetError());
    window->ticked_until_ns = SDL_GetTicksNS();
}

bool window_frame(Window *window)
{
    Station *station = window->station;
    for (SDL_Event event; SDL_PollEvent(&event);)
        handle_event(window, &event);

    uint64_t now = SDL_GetTicksNS();
    if (window->reshaped_at_ns && now - window->reshaped_at_ns > SHAPE_SETTLED_NS)
        remember_shape(window);
    if (now - window->ticked_until_ns > (uint64_t)MOST_TICKS_BEHIND * TICK_NS)
        window->ticked_until_ns = now - (uint64_t)MOST_TICKS_BEHIND * TICK_NS;
    while (now - window->ticked_until_ns >= TICK_NS && !station_is_done(station)) {
        window->ticked_until_ns += TICK_NS;
        if (!tick(window))
            return false;
    }

    bool moving = !arcade_is_still(&station->arcade), seen = !is_unseen(window);
    /* The panel has one frame a tick; the window has one for each refresh, between ticks. */
    bool shows = seen && (window->stale || (moving && !station->choices->panel));
    if (shows && !show(window, min_float((float)(now - window->ticked_until_ns) / TICK_NS, 1)))
        return false;
    dress(window);
    if (!window->devices_open)
        open_devices(window);

    /* Where showing waits for the refresh, it has used up this time already. */
    uint64_t period = seen && moving ? display_period_ns(&window->display) * 15 / 16 : RESTING_NS;
    uint64_t spent = SDL_GetTicksNS() - now;
    if (spent < period)
        SDL_DelayNS(period - spent);
    return true;
}

void window_close(Window *window)
{
    if (window->reshaped_at_ns)
        remember_shape(window);
    speaker_close(&window->speaker);
    keys_close(&window->keys);
    display_close(&window->display);
    SDL_Quit();
}
