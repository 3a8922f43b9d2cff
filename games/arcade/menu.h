/* The menus: which items each screen has, what they say, and what choosing them does. */
#pragma once

#include "arcade/arcade.h"
#include "base/short_string.h"

typedef enum {
    /* These do something when chosen. */
    ITEM_RACE,
    ITEM_SLOPE,
    ITEM_RECORDS,
    ITEM_SETTINGS,
    ITEM_QUIT,
    ITEM_START,
    ITEM_CALIBRATE,
    ITEM_BENCHMARK,
    ITEM_BACK,
    ITEM_RESUME,
    ITEM_RESTART,
    ITEM_AGAIN,
    ITEM_LEAVE,
    /* These step through values. */
    ITEM_MODE,
    ITEM_DIFFICULTY,
    ITEM_CIRCUIT,
    ITEM_PAGE,
    ITEM_VOLUME,
    ITEM_MUTE,
    ITEM_RANGE,
    ITEM_DEAD_ZONE,
    ITEM_INVERT,
    ITEM_BUS,
    ITEM_LETTER, /* And one more for each further initial */
} Item;

enum { MENU_MAX_ITEMS = 7, PAGE_LAPS = 3 };

typedef struct {
    Item items[MENU_MAX_ITEMS];
    int count;
} Menu;

/* Of the screen that is showing; empty while a game is being played. */
Menu menu_items(const Arcade *arcade);

/* Acts on the mapper's gesture. */
void menu_tick(Arcade *arcade, char typed);

/* Shows a screen, with the cursor on its first item. */
void menu_open(Arcade *arcade, Screen screen);

static inline bool item_has_value(Item item)
{
    return item >= ITEM_MODE;
}

/* A rider leans all the time, and seldom at a menu. So a lean reaches nothing that ends the
 * program, changes a stored setting or takes over the machine: those need a key or a button. */
bool item_takes_lean(Item item);

/* Sets one of the initials. They become a stored setting unless they were leaned. */
void item_set_initial(Arcade *arcade, Item item, char letter, bool leaned);

/* Steps an item's value by -1 or 1. At its ends a number stops, unless it `wraps`. */
void item_adjust(Arcade *arcade, Item item, int step, bool wraps);

/* Fetches the page that the records screen shows. */
void menu_load_records(Arcade *arcade);

const char *item_label(Item item);
ShortString item_value(const Arcade *arcade, Item item);

/* A line that explains the item, or "". */
const char *item_help(const Arcade *arcade, Item item);

/* Circuit 0 is generated, and has no plan. The named ones follow, then the player's own. */
const TrackPlan *menu_circuit(const Arcade *arcade, int circuit);
int menu_circuit_count(const Arcade *arcade);
const char *circuit_name(const TrackPlan *plan);

const char *difficulty_name(Difficulty difficulty);
