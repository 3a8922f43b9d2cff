#include "arcade/menu.h"

#include "arcade/run.h"

/* Time to stand up straight again after choosing with a lean or a steering button. */
enum { READY_TICKS = 45 };
/* From the end of a run, how long a hand may still be steering. */
enum { LATE_STEERING_TICKS = 2 * TICKS_PER_SECOND };

static void add(Menu *menu, Item item, bool shown)
{
    if (shown)
        menu->items[menu->count++] = item;
}

static Menu settings_items(const Arcade *arcade)
{
    bool console = arcade->setup.console;
    Menu menu = {0};
    add(&menu, ITEM_VOLUME, !console);
    add(&menu, ITEM_MUTE, !console);
    add(&menu, ITEM_RANGE, true);
    add(&menu, ITEM_DEAD_ZONE, true);
    add(&menu, ITEM_INVERT, true);
    add(&menu, ITEM_CALIBRATE, console);
    add(&menu, ITEM_BUS, console);
    add(&menu, ITEM_BENCHMARK, console && !arcade->in_run);
    add(&menu, ITEM_BACK, true);
    return menu;
}

Menu menu_items(const Arcade *arcade)
{
    Menu menu = {0};
    switch (arcade->screen) {
    case SCREEN_TITLE:
        menu = (Menu){{ITEM_RACE, ITEM_SLOPE, ITEM_RECORDS, ITEM_SETTINGS}, 4};
        add(&menu, ITEM_QUIT, !arcade->setup.console);
        break;
    case SCREEN_RACE_MENU:
        menu = (Menu){{ITEM_START, ITEM_MODE, ITEM_DIFFICULTY}, 3};
        add(&menu, ITEM_CIRCUIT, mode_has_laps(arcade->chosen_mode));
        add(&menu, ITEM_BACK, true);
        break;
    case SCREEN_RECORDS:
        return (Menu){{ITEM_PAGE, ITEM_BACK}, 2};
    case SCREEN_SETTINGS:
        return settings_items(arcade);
    case SCREEN_PAUSED:
        menu = (Menu){{ITEM_RESUME, ITEM_RESTART, ITEM_SETTINGS, ITEM_LEAVE}, 4};
        add(&menu, ITEM_QUIT, !arcade->setup.console);
        break;
    case SCREEN_RESULTS:
        for (int i = 0; i < INITIALS_LENGTH; i++)
            add(&menu, (Item)(ITEM_LETTER + i), prizes_won(&arcade->prizes));
        add(&menu, ITEM_AGAIN, true);
        add(&menu, ITEM_LEAVE, true);
        break;
    case SCREEN_ATTRACT:
    case SCREEN_PLAYING:
        break;
    }
    return menu;
}

void menu_open(Arcade *arcade, Screen screen)
{
    arcade->screen = screen;
    arcade->screen_ticks = arcade->idle_ticks = arcade->ready_ticks = 0;
    arcade->lost_board = false;
    arcade->cursor = (uint8_t)menu_items(arcade).items[0];
    input_mapper_settle(&arcade->mapper);
    if (screen == SCREEN_RECORDS)
        menu_load_records(arcade);
}

static void move_cursor(Arcade *arcade, int step)
{
    Menu menu = menu_items(arcade);
    int at = 0;
    while (at < menu.count - 1 && menu.items[at] != arcade->cursor)
        at++;
    at += step;
    arcade->cursor = (uint8_t)menu.items[at < 0            ? max_int(menu.count - 1, 0)
                                         : at < menu.count ? at
                                                           : 0];
    arcade->cues.events |= CUE_MENU_MOVE;
}

/* Every menu has an item that takes a lean. */
static void lean_to_next(Arcade *arcade)
{
    do
        move_cursor(arcade, 1);
    while (!item_takes_lean(arcade->cursor));
}

static void start(Arcade *arcade, Game game)
{
    arcade_play(arcade, &(Run){
                            .game = game,
                            .seed = run_new_seed(arcade),
                            .mode = arcade->chosen_mode,
                            .difficulty = arcade->settings.difficulty,
                            .landscape = LAND_COUNT,
                            .plan = menu_circuit(arcade, arcade->chosen_circuit),
                        });
}

/* Returns to where the screen was reached from, with the cursor on the way in. */
static void go_back(Arcade *arcade)
{
    Screen from = arcade->screen;
    if (from == SCREEN_TITLE) {
        if (arcade->cursor == ITEM_QUIT)
            arcade->requests |= REQUEST_QUIT;
        else if (!arcade->setup.console)
            arcade->cursor = ITEM_QUIT;
    } else if (from == SCREEN_SETTINGS) {
        menu_open(arcade, arcade->in_run ? SCREEN_PAUSED : SCREEN_TITLE);
        arcade->cursor = ITEM_SETTINGS;
    } else {
        bool slope = arcade->in_run && arcade->run.game == GAME_SLOPE;
        run_stop(arcade);
        menu_open(arcade, SCREEN_TITLE);
        arcade->cursor = from == SCREEN_RECORDS ? ITEM_RECORDS : slope ? ITEM_SLOPE : ITEM_RACE;
    }
}

static void choose(Arcade *arcade, Item item)
{
    arcade->cues.events |= CUE_MENU_CHOOSE;
    switch (item) {
    case ITEM_RACE:
        menu_open(arcade, SCREEN_RACE_MENU);
        break;
    case ITEM_RECORDS:
        menu_open(arcade, SCREEN_RECORDS);
        break;
    case ITEM_SETTINGS:
        menu_open(arcade, SCREEN_SETTINGS);
        break;
    case ITEM_START:
    case ITEM_SLOPE:
        start(arcade, item == ITEM_SLOPE ? GAME_SLOPE : GAME_RACE);
        break;
    case ITEM_RESUME:
        menu_open(arcade, SCREEN_PLAYING);
        arcade->ready_ticks = arcade->mapper.hands == HANDS_KEYS ? 0 : READY_TICKS;
        break;
    case ITEM_RESTART:
    case ITEM_AGAIN:
        run_again(arcade);
        menu_open(arcade, SCREEN_PLAYING);
        break;
    case ITEM_QUIT:
        arcade->requests |= REQUEST_QUIT;
        break;
    case ITEM_CALIBRATE:
        arcade->requests |= REQUEST_CALIBRATE;
        break;
    case ITEM_BENCHMARK:
        arcade->requests |= REQUEST_BENCHMARK;
        break;
    default:
        go_back(arcade);
    }
}

/* The results' items stand side by side, so the arrows change roles. */
static Gesture turn_sideways(Gesture gesture, Item item)
{
    if (gesture == GESTURE_LEFT || gesture == GESTURE_RIGHT)
        return gesture == GESTURE_LEFT ? GESTURE_UP : GESTURE_DOWN;
    if (gesture == GESTURE_UP)
        return GESTURE_RIGHT;
    return gesture == GESTURE_DOWN ? (item_has_value(item) ? GESTURE_LEFT : GESTURE_NONE) : gesture;
}

static void type_initial(Arcade *arcade, char typed)
{
    if (typed >= 'a' && typed <= 'z')
        typed = (char)(typed - 'a' + 'A');
    if (!(typed >= 'A' && typed <= 'Z') && !(typed >= '0' && typed <= '9'))
        return;
    item_set_initial(arcade, arcade->cursor, typed, false);
    move_cursor(arcade, 1);
}

static void back_one_initial(Arcade *arcade)
{
    bool has_initials = menu_items(arcade).items[0] == ITEM_LETTER;
    if (has_initials && arcade->cursor != ITEM_LETTER)
        move_cursor(arcade, -1);
}

static bool is_late_steering(const Arcade *arcade, Gesture gesture)
{
    bool moves = gesture == GESTURE_LEFT || gesture == GESTURE_RIGHT || gesture == GESTURE_NEXT;
    return moves && arcade->cursor == ITEM_AGAIN && run_ticks_over(arcade) < LATE_STEERING_TICKS;
}

void menu_tick(Arcade *arcade, char typed)
{
    InputMapper *mapper = &arcade->mapper;
    Item item = arcade->cursor;
    Gesture gesture = mapper->gesture;
    if (typed == '\b') {
        back_one_initial(arcade);
        return;
    }
    if (typed && item >= ITEM_LETTER) {
        type_initial(arcade, typed);
        return;
    }
    if (is_late_steering(arcade, gesture)) {
        input_mapper_settle(mapper);
        return;
    }
    if (arcade->screen == SCREEN_RESULTS)
        gesture = turn_sideways(gesture, item);
    if (gesture == GESTURE_CHOOSE && item >= ITEM_LETTER && mapper->hands == HANDS_KEYS)
        gesture = GESTURE_NEXT;
    if (gesture == GESTURE_PAUSE && !arcade_is_still(arcade) && !item_has_value(item))
        gesture = GESTURE_CHOOSE; /* A gamepad's Start button starts things. */

    if (gesture == GESTURE_NONE)
        return;
    if (mapper->hands == HANDS_LEAN && (gesture == GESTURE_NEXT || !item_takes_lean(item))) {
        lean_to_next(arcade);
    } else if (gesture == GESTURE_UP || gesture == GESTURE_DOWN || gesture == GESTURE_NEXT) {
        move_cursor(arcade, gesture == GESTURE_UP ? -1 : 1);
    } else if (gesture == GESTURE_BACK || gesture == GESTURE_PAUSE) {
        if (arcade->screen == SCREEN_PAUSED)
            choose(arcade, ITEM_RESUME);
        else if (gesture == GESTURE_BACK)
            choose(arcade, ITEM_BACK);
    } else if (item_has_value(item)) {
        item_adjust(arcade, item, gesture == GESTURE_LEFT ? -1 : 1, gesture == GESTURE_CHOOSE);
        arcade->cues.events |= CUE_MENU_MOVE;
    } else if (gesture != GESTURE_LEFT && !mapper->repeated) {
        choose(arcade, item);
    }
}
