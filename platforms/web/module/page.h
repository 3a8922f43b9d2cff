/* What the page does for the module: page/module.js supplies each of these. A function that fills
 * in a text cuts it to `size` bytes with its zero, and returns false if there is none. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The page calls a function that is declared with this. */
#define EXPORTED(name) __attribute__((export_name(name)))

#define IMPORTED(name) __attribute__((import_module("page"), import_name(name)))

/* From the query of the page's address. */
IMPORTED("parameter") bool page_parameter(const char *name, char *value, size_t size);

/* Local days since 1970. */
IMPORTED("today") uint32_t page_today(void);

IMPORTED("keyName") bool page_key_name(uint8_t place, char *name, size_t size);
IMPORTED("rumble") void page_rumble(int gamepad, float level);
IMPORTED("setTitle") void page_set_title(const char *title);

/* Four bytes a pixel: red, green, blue and 255. */
IMPORTED("show") void page_show(const uint32_t *pixels, int width, int height);

/* A message over the picture. */
IMPORTED("tell") void page_tell(const char *text);

/* Returns the file's size, or -1 if it is absent. One that is too large is not copied. */
IMPORTED("readFile") int page_read_file(const char *file, uint8_t *bytes, size_t capacity);

/* The page tells the player if this fails. */
IMPORTED("writeFile") bool page_write_file(const char *file, const uint8_t *bytes, size_t size);

IMPORTED("readSetting") bool page_read_setting(const char *name, char *value, size_t size);
IMPORTED("writeSetting") void page_write_setting(const char *name, const char *value);
