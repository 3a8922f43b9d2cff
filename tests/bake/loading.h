/* Loading models in tests, and hearing what the importer says. */
#pragma once

#include "tools/bake/model.h"

#define CASE(name) CAMBER_SOURCE_DIR "/tests/bake/cases/" name

enum { RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, YELLOW = 0xFFFF00 };
enum { CASE_GREEN = 0x00C800 /* Of the pictures among the cases */ };

/* Fails the test unless it loads. */
Mesh *load(const char *path, ModelOptions options);

/* Writes the file first, and is strict. */
Mesh *load_text(const char *path, const char *text, ModelOptions options);

/* Those of the last load, a line each. */
const char *notes(void);

/* Fails the test unless a strict load gives a problem with these words in it. */
void assert_refused(const char *path, const char *words);

/* A PNG of squares: red and green in even rows, and blue and yellow in odd ones. */
void write_squares(const char *path, int size, int square);
