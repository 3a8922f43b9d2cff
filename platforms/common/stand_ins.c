#include "platforms/common/stand_ins.h"

#include <stdio.h>
#include <string.h>

enum { STAND_INS = 9 };

static StandInName name_of(const char *file, int number)
{
    const char *dot = strrchr(file, '.'), *extension = dot ? dot : strchr(file, '\0');
    char suffix[] = {'-', (char)('0' + number), 0};
    StandInName name;
    snprintf(name.text, sizeof name.text, "%.*s%s%s", (int)(extension - file), file,
             number > 1 ? suffix : "", extension);
    return name;
}

int stand_ins_read(const BlobName *name, StandInMerge *merge, void *context, Blob *blob)
{
    int usable = 0;
    /* Downwards: with no merge, the first readable copy is the one that was written last. */
    for (int number = STAND_INS; number >= 1; number--) {
        StandInName file = name_of(name->file, number);
        if (merge(context, file.text, name, blob))
            usable = number;
    }
    return usable;
}

bool stand_ins_add(const BlobName *name, const Blob *news, StandInMerge *merge, void *context,
                   Blob *merged, StandInName *file)
{
    *merged = *news; /* First, so that a file of another track is left alone */
    int usable = stand_ins_read(name, merge, context, merged);
    blob_merge(name, merged, news->bytes, news->size); /* And last, for a blob that replaces */
    *file = name_of(name->file, usable);
    return usable;
}
