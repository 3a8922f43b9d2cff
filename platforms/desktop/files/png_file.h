#pragma once

#include "host/file.h"

/* As file_replace. A pixel is three bytes: red, green and blue. */
bool png_file_write(const char *path, const uint8_t *rgb, int width, int height, Problem *problem);
