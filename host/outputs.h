/* The files that a command will write, checked before it writes any of them. Files are compared as
 * the system knows them, so links and other spellings of a path make no difference. */
#pragma once

#include "host/problem.h"

enum { OUTPUTS_MAX = 4 };

typedef struct {
    const char *paths[OUTPUTS_MAX]; /* Any may be NULL */
    const char *clash;              /* One that is an input too */
} Outputs;

/* Names a file that the command reads. Either argument may be NULL. */
void outputs_spare(Outputs *outputs, const char *input);

/* Whether each can be written, and is neither another nor an input. It changes no file. */
bool outputs_check(const Outputs *outputs, Problem *problem);

/* Whether one of them is where the stream goes, as /dev/stdout is. */
bool outputs_include(const Outputs *outputs, FILE *stream);
