/* Files that hold one of engine/store's encodings. */
#pragma once

#include "host/problem.h"
#include "store/envelope.h"

typedef StoreResult Decode(void *thing, const uint8_t *bytes, size_t size);

/* `kind` is what a problem calls the file: "ghost". */
bool stored_file_read(const char *path, const char *kind, Decode *decode, void *thing,
                      Problem *problem);
