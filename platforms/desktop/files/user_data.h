/* What the desktop keeps between runs. A thread of its own writes each save at once, so that no
 * frame waits for the disk, and tries a failed one again every second and at the end.
 *
 * The game goes on whatever fails here. Each cause is told once on standard error. */
#pragma once

#include "platforms/desktop/files/settings_file.h"
#include "store/storage.h"

typedef struct UserData UserData;

/* Loads the settings, with defaults for what is missing. `folder` is NULL for the user's own.
 * Returns NULL only if the memory or the thread cannot be had. */
UserData *user_data_open(const char *folder, DesktopSettings *settings);

Storage user_data_storage(UserData *data);

/* Writes those that have changed since they were loaded or saved, and leaves the rest of the file
 * as a person, or another copy of the game, has it. */
void user_data_save_settings(UserData *data, const DesktopSettings *settings);

/* News for the window, where a launcher has no terminal: a save has begun to fail, or has at last
 * worked. NULL if there is none since the last call. */
const char *user_data_take_notice(UserData *data);

/* Waits for what is unsaved, and returns whether all of it was saved. */
bool user_data_close(UserData *data);
