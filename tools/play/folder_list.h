#pragma once

/* Calls `take` with the path of each file in a folder and in the folders just below it, in order of
 * name. A folder that is not there has none. */
void folder_list(const char *parent, const char *folder,
                 void (*take)(void *context, const char *path), void *context);
