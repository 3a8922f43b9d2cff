/* The files of one model as Assimp sees them: its own from memory, and others however they are
 * named. */
#pragma once

#include <assimp/cfileio.h>

#include "tools/bake/read/reading.h"

typedef struct OpenedFile OpenedFile;

typedef struct {
    struct aiFileIO io;
    const ModelReading *reading;
    OpenedFile *opened; /* Assimp opens a file several times, and it is read once */
    Problem problem;    /* The first file that could not be read, if its text is not empty */
} Folder;

/* Serves `model` as `name`, and takes it over. The folder must stay where it is until closed. */
void folder_open(Folder *folder, const ModelReading *reading, const char *name, Contents model);
void folder_close(Folder *folder);
