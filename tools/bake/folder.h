/* The files of one model, as Assimp should see them: clean, and found however they are named. */
#pragma once

#include <assimp/cfileio.h>

#include "host/file.h"
#include "host/outputs.h"

enum { MODEL_MAX_FILE_SIZE = 128 << 20 };

typedef struct OpenedFile OpenedFile;

typedef struct {
    struct aiFileIO io;
    const char *model;  /* Its path */
    Outputs *outputs;   /* Told of each file that is read, or NULL */
    OpenedFile *opened; /* Assimp opens a file several times, and it is read once */
    Problem problem;    /* The first file that could not be read, if its text is not empty */
} Folder;

/* The folder must stay where it is until it is closed. */
void folder_open(Folder *folder, const char *model, Outputs *outputs);
void folder_close(Folder *folder);
