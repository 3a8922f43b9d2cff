/* One go at a game: starting it, advancing it, and saving what it earns. */
#pragma once

#include "arcade/arcade.h"

/* Goes to a game as its menu or the options describe it, by way of the screen where players join
 * if there are two. */
void run_choose(Arcade *arcade, const Game *game, bool by_options);

/* Starts the run that was chosen, and shows it. */
void run_begin(Arcade *arcade);

/* The same choices again, with a new seed. */
void run_again(Arcade *arcade);

/* The game plays itself, and sets no records. It shows no screen. */
void run_demonstrate(Arcade *arcade, const Game *game);

/* `inputs` may be NULL, for none. */
void run_tick(Arcade *arcade, const Input *inputs);

/* Enters what the run has earned so far, if there is one. run_tick does so twice a second. */
void run_save(Arcade *arcade);

/* Ticks since the last player's run ended, counting from 1; 0 until then. */
uint32_t run_ticks_over(const Arcade *arcade);

/* Does nothing unless a game is being played. `lost_player` is as in Arcade. */
void run_pause(Arcade *arcade, int lost_player);

/* After a countdown. */
void run_resume(Arcade *arcade);

/* Leaves no game running. */
void run_stop(Arcade *arcade);

/* Stops, for the title screen; or, in a kiosk, for its demonstration. */
void run_go_home(Arcade *arcade);

/* Of every player, in every run since one was chosen. */
Tally run_total(const Arcade *arcade);
