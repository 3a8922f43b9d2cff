#include "platforms/common/devices.h"

#include <string.h>

/* A board claims a place by going from level to a lean. */
#define LEVEL_DEG 3.0f
#define CLAIMING_LEAN_DEG 6.0f
#define CLAIMING_TRAVEL 0.3f /* Of a stick or a pedal */

enum {
    /* Between runs, another rider may take over from a board that has been still this long. */
    HANDOVER_TICKS = 5 * APP_TICKS_PER_SECOND,
    /* These work the menus from any device, without taking a place. */
    MENU_KEYS = APP_KEY_BACK | APP_KEY_PAUSE | APP_KEY_MUTE,
};

void devices_clear(Devices *devices)
{
    devices->count = 0;
    devices->source = SOURCE_NONE;
    devices->interrupted = false;
}

Controls *devices_add(Devices *devices, uint32_t id, bool shared)
{
    Device *device = &devices->devices[min_int(devices->count, DEVICES_MAX - 1)];
    devices->count = min_int(devices->count + 1, DEVICES_MAX);
    *device = (Device){id, shared, {.device = device_kind(id)}};
    return &device->controls;
}

static const Device *find(const Devices *devices, uint32_t id)
{
    for (int i = 0; i < devices->count; i++) {
        if (devices->devices[i].id == id)
            return &devices->devices[i];
    }
    return NULL;
}

static BoardWatch watch_of(const Seats *seats, uint32_t id)
{
    for (int i = 0; i < seats->watch_count; i++) {
        if (seats->watches[i].id == id)
            return seats->watches[i];
    }
    return (BoardWatch){.id = id};
}

static bool is_touched(const Controls *controls)
{
    float travel = max_float(max_float(abs_float(controls->stick), abs_float(controls->stick_up)),
                             max_float(controls->throttle, controls->brake));
    return (controls->keys & ~MENU_KEYS) || controls->typed || travel > CLAIMING_TRAVEL;
}

/* Sets `claims` for each device that asks for a place in this tick. */
static void find_claims(Seats *seats, const Devices *devices, bool claims[DEVICES_MAX])
{
    BoardWatch watches[DEVICES_MAX];
    for (int i = 0; i < devices->count; i++) {
        const Device *device = &devices->devices[i];
        BoardWatch *watch = &watches[i];
        *watch = watch_of(seats, device->id);
        float lean_deg = abs_float(device->controls.tilt_degrees);
        bool leans = watch->level && lean_deg > CLAIMING_LEAN_DEG;
        watch->level = lean_deg < LEVEL_DEG || (watch->level && !leans);
        watch->still_ticks = leans ? 0 : watch->still_ticks + 1;
        claims[i] = leans || is_touched(&device->controls);
    }
    seats->watch_count = devices->count;
    memcpy(seats->watches, watches, (size_t)devices->count * sizeof *watches);
}

static int count_boards(const Devices *devices)
{
    int boards = 0;
    for (int i = 0; i < devices->count; i++)
        boards += devices->devices[i].controls.device == DEVICE_TILT;
    return boards;
}

static void add_keys(Controls *player, const Controls *device, uint16_t keys)
{
    player->keys |= device->keys & keys;
    if (device->typed)
        player->typed = device->typed;
    if (device->pointer.width)
        player->pointer = device->pointer;
}

/* The only board needs no lean. A run keeps its board even while that is silent. */
static void choose_board(Seats *seats, const Devices *devices, const bool *claims, bool playing)
{
    bool present = find(devices, seats->board);
    bool free =
        !seats->board ||
        (!playing && (!present || watch_of(seats, seats->board).still_ticks > HANDOVER_TICKS));
    bool alone = count_boards(devices) == 1;
    for (int i = 0; free && i < devices->count; i++) {
        const Device *device = &devices->devices[i];
        if (device->controls.device == DEVICE_TILT && (claims[i] || (alone && !seats->board))) {
            seats->board = device->id;
            return;
        }
    }
}

static void assign_all(Seats *seats, const Devices *devices, const bool *claims, bool playing,
                       Controls *player)
{
    choose_board(seats, devices, claims, playing);
    const Device *board = find(devices, seats->board);
    if (board)
        *player = board->controls;
    else if (count_boards(devices) > 0)
        player->source = seats->board && playing ? SOURCE_NO_BOARD : SOURCE_UNCLAIMED;

    uint32_t *holder = &seats->holders[0];
    player->interrupted = device_kind(*holder) == DEVICE_GAMEPAD && !find(devices, *holder);
    if (player->interrupted)
        *holder = 0;
    for (int i = 0; i < devices->count; i++) {
        const Device *device = &devices->devices[i];
        const Controls *controls = &device->controls;
        if (controls->device == DEVICE_TILT && device != board)
            continue;
        if (claims[i] || controls->keys || (controls->stick != 0 && !player->keys))
            *holder = device->id;
        add_keys(player, controls, UINT16_MAX);
        player->throttle = max_float(player->throttle, controls->throttle);
        player->brake = max_float(player->brake, controls->brake);
        if (controls->stick != 0 || controls->stick_up != 0) {
            player->stick = controls->stick;
            player->stick_up = controls->stick_up;
        }
    }
    player->device = device_kind(*holder);
}

static int seat_of(const Seats *seats, uint32_t id)
{
    for (int seat = 0; seat < seats->players; seat++) {
        if (seats->holders[seat] == id)
            return seat;
    }
    return -1;
}

/* A place whose device has gone stays its own until another takes it between runs. */
static int free_seat(const Seats *seats, const Devices *devices, bool playing)
{
    int seat = seat_of(seats, 0);
    for (int other = 0; seat < 0 && !playing && other < seats->players; other++) {
        if (!find(devices, seats->holders[other]))
            seat = other;
    }
    return seat;
}

static void assign_each(Seats *seats, const Devices *devices, const bool *claims, bool playing,
                        Controls *players)
{
    for (int i = 0; i < devices->count; i++) {
        const Device *device = &devices->devices[i];
        if (!claims[i] || device->shared || seat_of(seats, device->id) >= 0)
            continue;
        int seat = free_seat(seats, devices, playing);
        if (seat >= 0)
            seats->holders[seat] = device->id;
    }
    for (int seat = 0; seat < seats->players; seat++) {
        uint32_t holder = seats->holders[seat];
        const Device *device = find(devices, holder);
        if (device) {
            players[seat] = device->controls;
        } else if (device_kind(holder) == DEVICE_TILT) {
            players[seat].source = devices->source;
        } else {
            players[seat].source =
                !holder && count_boards(devices) ? SOURCE_UNCLAIMED : SOURCE_NONE;
            players[seat].interrupted = holder;
        }
    }
    for (int i = 0; i < devices->count; i++) {
        const Device *device = &devices->devices[i];
        if (seat_of(seats, device->id) < 0)
            add_keys(&players[0], &device->controls, device->shared ? UINT16_MAX : MENU_KEYS);
    }
}

void seats_assign(Seats *seats, const Devices *devices, const AppStatus *status,
                  Controls players[APP_MAX_PLAYERS])
{
    int count = clamp_int(status->players, 1, APP_MAX_PLAYERS);
    if (count != seats->players)
        memset(seats->holders, 0, sizeof seats->holders);
    seats->players = count;
    memset(players, 0, APP_MAX_PLAYERS * sizeof *players);
    players[0].source = devices->source;

    bool claims[DEVICES_MAX];
    find_claims(seats, devices, claims);
    if (count == 1)
        assign_all(seats, devices, claims, status->playing, players);
    else
        assign_each(seats, devices, claims, status->playing, players);
    players[0].interrupted |= devices->interrupted;
}
