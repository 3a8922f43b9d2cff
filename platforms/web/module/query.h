/* The query of the page's address, read as the desktop reads its command line. */
#pragma once

#include "platforms/web/module/program.h"

typedef struct {
    uint32_t seed, frames;
    bool seed_given, panel;
} Query;

/* Fills in the program's options too. A mistake is printed on standard error. */
bool query_read(Query *query, const WebProgram *program);
