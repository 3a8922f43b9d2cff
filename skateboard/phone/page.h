/* The phone's page, whose files are built into the program. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *type; /* NULL if there is no such file */
    const char *bytes;
    size_t size;
} PageFile;

/* The empty name is the page itself. */
PageFile page_file(const char *name);
