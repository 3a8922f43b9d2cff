/* What the desktop keeps between runs. A thread of its own writes each save at once, so that no
 * frame waits for the disk, and tries a failed one again every second and at the end.
 *
 * The game goes on whatever fails here. Each cause is told once on standard error. */
#pragma once

#include "store/storage.h"

typedef struct UserData UserData;

/* The folder is the user's own for an app of that name, unless one is given. Returns NULL only if
 * the memory or the thread cannot be had. */
UserData *user_data_open(const char *app_name, const char *folder);

/* Ends in a separator; NULL if there is none. */
const char *user_data_folder(const UserData *data);

/* Saving settings leaves the rest of their file as a person, or another copy of the game, has it.
 */
Storage user_data_storage(UserData *data);

/* Once every table is loaded: tells of a mistake in the file, or makes one for people to edit. */
void user_data_check_settings(UserData *data);

/* News for the window, where a launcher has no terminal: a save has begun to fail, or has at last
 * worked. NULL if there is none since the last call. */
const char *user_data_take_notice(UserData *data);

/* Waits for what is unsaved, and returns whether all of it was saved. */
bool user_data_close(UserData *data);
