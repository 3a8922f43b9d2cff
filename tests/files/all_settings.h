/* Every table that `camber` keeps in settings.ini. */
#pragma once

#include "arcade/settings.h"
#include "platforms/desktop/files/settings_file.h"
#include "platforms/desktop/relay/remote.h"
#include "platforms/desktop/window/window_settings.h"

typedef struct {
    Settings game;
    WindowSettings window;
    RemoteSettings remote;
} AllSettings;

/* As settings_file_read, from the defaults. */
bool all_settings_read(const char *path, AllSettings *settings, Problem *problem);

bool all_settings_update(const char *path, AllSettings *before, AllSettings *after,
                         Problem *problem);
bool all_settings_differ(AllSettings *a, AllSettings *b);
