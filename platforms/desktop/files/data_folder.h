/* The user's data folder, which several copies of a game may share. These calls wait for the disk.
 *
 * A file that is damaged or from a newer release is left as it is, and NAME-2, NAME-3 and so on
 * stand in for it. */
#pragma once

#include "host/problem.h"
#include "store/storage.h"

enum { DATA_PATH_SIZE = 4096 };

typedef struct {
    char path[DATA_PATH_SIZE]; /* Ends in a separator; empty if there is no folder */
    void (*report_unreadable)(void *context, const Problem *problem);
    void *context;
} DataFolder;

typedef struct {
    char text[DATA_PATH_SIZE + 2 * BLOB_NAME_SIZE];
} DataPath;

DataPath data_folder_path(const DataFolder *folder, const char *file);

/* Merges every readable copy into the blob. */
void data_folder_read(const DataFolder *folder, const BlobName *name, Blob *blob);

/* Every writer holds this. Returns what file_unlock() takes, or -1. */
int data_folder_lock(const DataFolder *folder, Problem *problem);

/* With the lock held: stores what comes of merging the blob into the stored one. */
bool data_folder_write(const DataFolder *folder, const BlobName *name, const Blob *blob,
                       Problem *problem);
