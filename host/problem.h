/* Telling the user what went wrong, in words that may quote whatever they typed. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

#ifdef __MINGW_PRINTF_FORMAT /* There, plain `printf` is a dialect from before C99. */
#define PRINTF_DIALECT __MINGW_PRINTF_FORMAT
#else
#define PRINTF_DIALECT printf
#endif
#define PRINTF_LIKE(index) __attribute__((format(PRINTF_DIALECT, index, (index) + 1)))

/* One line that names the file or value, and the cause. */
typedef struct {
    char text[1024];
} Problem;

/* Always false, so that a function can fail with `return problem_set(...)`. The arguments may
 * include the problem's own text. */
PRINTF_LIKE(2) bool problem_set(Problem *problem, const char *format, ...);

/* Prints one line and its line end. Control characters, and bytes that are not UTF-8, appear as
 * \x1B, so users' text can neither command a terminal nor forge a line of a log. */
PRINTF_LIKE(2) void print_line(FILE *stream, const char *format, ...);

/* For a program that has no standard error: hears each line printed to it, on any thread. Set it
 * before there are threads. */
extern void (*error_line_listener)(const char *line, int length);
