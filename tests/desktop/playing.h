/* `camber` within the test's own process, so that its state can be seen. */
#pragma once

#include "arcade/arcade.h"
#include "arcade/race/session.h"
#include "platforms/desktop/window/window.h"
#include "tools/play/command.h"

extern PlayCommand command;
extern Desktop desktop;
extern Window window;

#define arcade ((Arcade *)desktop.run.state)
#define the_race (&race_session(&arcade->host)->race)

/* `game` is as play_program takes it. It opens a window unless told --headless. */
#define OPEN(game, ...) playing_open(game, (char *[]){"camber", __VA_ARGS__, NULL})
void playing_open(const char *game, char **argv);

void playing_close(void);
