/* Ghosts as files to swap. */
#pragma once

#include "host/problem.h"
#include "race/ghost.h"

/* On success the ghost has a lap, and ghost->plan is a track that can be driven. */
bool ghost_file_read(const char *path, Ghost *ghost, Problem *problem);

bool ghost_file_write(const char *path, const Ghost *ghost, Problem *problem);
