/* NVS behind the core's Flash. */
#pragma once

#include "board/flash_store.h"

/* If NVS cannot be opened, every read and write fails. */
Flash flash_open(void);
