/* A table of settings in a blob: the text "name=value", a line for each, inside an envelope. */
#pragma once

#include "store/storage.h"

/* `key` is as a BlobName's. A line that the table does not know is passed over. */
bool stored_settings_load(const Storage *storage, const char *key, const SettingTable *table,
                          void *values);
void stored_settings_save(const Storage *storage, const char *key, const SettingTable *table,
                          const void *values);
