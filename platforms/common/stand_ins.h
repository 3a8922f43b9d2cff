/* A stored file that cannot be read is left alone, and another stands in for it: after
 * scores.records, scores-2.records. A blob is the merge of all that can be read. */
#pragma once

#include "store/storage.h"

typedef struct {
    char text[BLOB_NAME_SIZE + sizeof "-9"];
} StandInName;

/* Merges one file into the blob. False if it is there and cannot be read. */
typedef bool StandInMerge(void *context, const char *file, const BlobName *name, Blob *blob);

/* Merges them all into the blob. Returns the number of the first that is readable or absent, or 0.
 */
int stand_ins_read(const BlobName *name, StandInMerge *merge, void *context, Blob *blob);

/* What to write, and to which file, so as to add `news`. False if every file is unreadable. */
bool stand_ins_add(const BlobName *name, const Blob *news, StandInMerge *merge, void *context,
                   Blob *merged, StandInName *file);
