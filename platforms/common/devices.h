/* Which device steers which player. */
#pragma once

#include "app.h"

enum { DEVICES_MAX = 48 };

/* Each kind numbers its own devices, which this sets apart. */
#define DEVICE_ID(kind, number) ((uint32_t)(kind) << 28 | ((uint32_t)(number)&0x0FFFFFFF))

static inline DeviceKind device_kind(uint32_t id)
{
    return (DeviceKind)(id >> 28);
}

typedef struct {
    uint32_t id;
    bool shared; /* It works the menus for everyone, and never takes a place: Esc, a mouse */
    Controls controls;
} Device;

/* Every device that is there in one tick. A skateboard is there while its samples arrive. */
typedef struct {
    int count;
    Device devices[DEVICES_MAX];
    TiltSource source; /* Why there is no skateboard, if there is none */
    bool interrupted;
} Devices;

void devices_clear(Devices *devices);

/* Returns its controls, to fill in. */
Controls *devices_add(Devices *devices, uint32_t id, bool shared);

typedef struct {
    uint32_t id;
    bool level; /* It has been since its last lean, so it is not just lying on its side */
    uint32_t still_ticks;
} BoardWatch;

/* Start from {0}. */
typedef struct {
    int players;
    /* The device that each player uses: for a lone player, the last that was touched. */
    uint32_t holders[APP_MAX_PLAYERS];
    uint32_t board; /* A lone player's */
    int watch_count;
    BoardWatch watches[DEVICES_MAX];
} Seats;

/* Call once a tick, with the status of the tick before. */
void seats_assign(Seats *seats, const Devices *devices, const AppStatus *status,
                  Controls players[APP_MAX_PLAYERS]);
