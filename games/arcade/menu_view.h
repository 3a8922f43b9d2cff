/* Draws the menus over whatever is behind them. */
#pragma once

#include "arcade/arcade.h"

enum { PLATE_COLOR = 0x282C68, PLATE_CHOSEN_COLOR = 0xF02C68 };
enum { SHEET_WIDE = 280, RECORDS_HIGH = 115 }; /* In units */

/* The screen that is showing, with its hints. */
void menu_draw(const Arcade *arcade, DrawList *list);

/* The chosen page of records, SHEET_WIDE by RECORDS_HIGH. */
void records_draw(const Arcade *arcade, DrawList *list, Point top_left);

/* The point that lies so many units right of and below another. */
Point units_from(const DrawList *list, Point from, float x, float y);
