/* The ILI9341's picture and the commands that Camber gives it. */
#pragma once

enum { PANEL_WIDTH = 320, PANEL_HEIGHT = 240 };

enum {
    ILI9341_NOP = 0x00,
    ILI9341_SWRESET = 0x01,
    ILI9341_SLPIN = 0x10,
    ILI9341_SLPOUT = 0x11,
    ILI9341_INVOFF = 0x20,
    ILI9341_INVON = 0x21,
    ILI9341_DISPOFF = 0x28,
    ILI9341_DISPON = 0x29,
    ILI9341_CASET = 0x2A, /* First and last column. A last that is left out keeps its value. */
    ILI9341_PASET = 0x2B, /* The same for rows */
    ILI9341_RAMWR = 0x2C,
    ILI9341_RAMRD = 0x2E,
    ILI9341_MADCTL = 0x36,
    ILI9341_COLMOD = 0x3A,
    ILI9341_RAMWRC = 0x3C,
};

enum { MADCTL_MY = 0x80, MADCTL_MX = 0x40, MADCTL_MV = 0x20, MADCTL_BGR = 0x08 };
enum { COLMOD_RGB565 = 0x55 };
