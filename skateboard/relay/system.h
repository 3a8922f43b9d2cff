/* What the relay asks of a Unix system. Elsewhere, no limit is raised and no user can be chosen. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Raises the limit on open files, and returns for how many of these games there is room. */
uint32_t system_raise_file_limit(uint32_t games);

/* Gives up root for good. Logs the cause of a failure. */
bool system_become_user(const char *name);
