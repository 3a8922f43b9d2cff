/* A detailed model as a game artist would remake it: one simple surface round what shows of it,
 * with the rest painted on. */
#pragma once

#include "tools/bake/listener.h"
#include "tools/bake/source.h"

/* A mesh of at most `budget` faces, for free(), or NULL if nothing is left. `for_console` also
 * keeps it to what console_takes(). */
Mesh *skin_mesh(const Source *source, size_t budget, bool for_console, Report *report);
