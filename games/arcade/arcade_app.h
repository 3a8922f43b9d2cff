/* Camber's games as one app. Its Platform.options are ArcadeOptions, and its state starts with an
 * Arcade. */
#pragma once

#include "app.h"
#include "arcade/options.h"

extern const App arcade_app;
