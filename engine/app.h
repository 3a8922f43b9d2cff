/* An app is a game, as a few callbacks over its own state. A platform (the desktop, the console or
 * the browser) owns the clock, the screen, the devices and the storage, and calls it:
 *
 *     start
 *     sixty times a second:  tick
 *     for each picture:      draw
 *     for the speaker:       mix
 *     stop
 *
 * A game defines `const App camber_app`, and links the platform that it is to run on. */
#pragma once

#include "controls.h"
#include "gfx/list.h"
#include "store/storage.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { APP_TICKS_PER_SECOND = 60, APP_MAX_PLAYERS = 2, APP_SOUND_CHANNELS = 2 };

typedef enum { MENU_PAGE_CONTROLS, MENU_PAGE_TILT, MENU_PAGE_SYSTEM } MenuPage;

/* One of the platform's own settings or actions: a key's binding, a calibration, the bus path. */
typedef struct {
    MenuPage page;
    const char *label, *help;
    const char *value; /* NULL for an action. It lasts until the menu is next called. */
} PlatformItem;

/* For an app that has menus to show them in. A platform without any leaves it all zeros. */
typedef struct {
    void *context;
    int count;
    PlatformItem (*item)(void *context, int index);
    /* Steps its value by -1 or 1, or does its action. It takes effect after the tick. */
    void (*choose)(void *context, int index, int step);
    /* What a player's device calls the key that is bound to an APP_KEY_, or NULL. */
    const char *(*key_name)(void *context, int player, uint16_t key);
} PlatformMenu;

/* A QR code by which a phone can join: side * side bytes, odd for a dark module. */
typedef struct {
    int side; /* 0 while there is none */
    const uint8_t *modules;
} Invitation;

/* What an app is given. It lasts as long as the app runs. */
typedef struct {
    uint32_t seed;       /* Different at each start, unless the user has named one */
    uint32_t nonce;      /* Different at each start, whatever the seed */
    const void *options; /* The app's own, from a command line or a benchmark; or NULL */
    bool unattended;     /* Nobody is watching: skip countdowns and prompts, and start again */
    bool can_quit;
    bool reduced_motion; /* The system asks for less movement */
    int max_players;

    /* Local days since 1970. NULL where there is no clock. */
    uint32_t (*today)(void);

    void *sound;       /* `sound_size` bytes, zero at first; NULL where there is no speaker */
    void *sound_extra; /* `sound_extra_size` more; NULL too where memory and time are short */
    int sound_rate_hz; /* Frames a second that `mix` is to write */
    Storage storage;
    PlatformMenu menu;
    Invitation invitation; /* It may change between ticks */
} Platform;

/* How a tick has left the app. All zeros suits a simple game's menu. */
typedef struct {
    bool playing;   /* Someone is steering: a bad moment for anything slow, such as writing flash */
    bool unchanged; /* The picture is that of the tick before, so it need not be drawn */
    bool silent;    /* Nothing new is sounding, so the speaker may rest */
    bool typing;    /* Letter keys should go to Controls.typed, and do nothing else */
    bool quit;
    /* With 0 or 1, every device steers player 0. With more, each place starts empty and goes to the
     * first free device that is pressed or leaned. */
    uint8_t players;
    float rumble[APP_MAX_PLAYERS]; /* 0 to 1 */
    const char *title;             /* For the window, in constant memory; NULL for the app's name */
} AppStatus;

/* What `--frames` prints, so that runs can be compared between platforms. */
typedef struct {
    uint32_t distance_m, score, crashes, state_hash;
} AppTotals;

/* A way to start the app playing by itself, for the console to time. */
typedef struct {
    const char *name;
    const void *options;
} AppBenchmark;

typedef struct {
    const char *name;   /* Its title. In small letters, it names the folder for its stored data. */
    size_t state_size;  /* The platform provides the memory, zeroed, and never moves it */
    size_t player_size; /* More of it, for each of Platform.max_players after the first */
    size_t sound_size;
    size_t sound_extra_size; /* For a fuller sound than a microcontroller can afford */

    void (*start)(void *state, const Platform *platform);

    /* Advances by a sixtieth of a second. */
    AppStatus (*tick)(void *state, const Controls players[APP_MAX_PLAYERS]);

    /* Covers every pixel of a picture of any size. `blend` runs from 0, the tick before, to 1, the
     * latest tick. */
    void (*draw)(const void *state, float blend, DrawList *list);

    /* The rest may be left out. */

    /* Writes frames * APP_SOUND_CHANNELS samples, left then right. It may run on another thread,
     * but never during `start` or `tick`, which reach the same memory as Platform.sound. */
    void (*mix)(void *sound, int16_t *samples, int frames);

    /* The last chance to save, as a window closes. It may still be drawn afterwards. A console or a
     * page gives no such warning, so save what matters as it happens too. */
    void (*stop)(void *state);

    AppTotals (*totals)(const void *state);

    const AppBenchmark *benchmarks;
    int benchmark_count;
} App;

extern const App camber_app;

#ifdef __cplusplus
}
#endif
