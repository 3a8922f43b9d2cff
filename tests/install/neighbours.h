/* Names that a program may well have before it includes Camber: Arduino's, the C++ library's, and
 * its own. Only the names matter, so each has the simplest meaning that would clash. */
#pragma once

#include <math.h>
#include <stdlib.h>

#ifdef __cplusplus
#include <algorithm>
#include <cmath>
#include <string>
#include <vector>
using namespace std;
#endif

/* clang-format off */
typedef struct Theirs { int unused; } Stream, Print, Printable, String, Client, Server, IPAddress,
    boolean, History, Outbox, Classic, Group, Figure, Hull, Glyph, Filter, Voice, Music,
    Score, Sound, Fusion, Kalman;
enum { STATE_COUNT, BAND_ROWS, BLOCK_FRAMES, GRAVITY };
/* clang-format on */

#define CLASH (0 + 0)
#define PI CLASH
#define HALF_PI CLASH
#define TWO_PI CLASH
#define EULER CLASH
#define HIGH CLASH
#define LOW CLASH
#define INPUT CLASH
#define OUTPUT CLASH
#define DISABLED CLASH
#define DEFAULT CLASH
#define DISPLAY CLASH
#define SERIAL CLASH
#define CHANGE CLASH
#define RISING CLASH
#define FALLING CLASH
#define DEC CLASH
#define HEX CLASH
#define OCT CLASH
#define BIN CLASH
#define bit(...) CLASH
#define word(...) CLASH
#define sq(...) CLASH
#define constrain(...) CLASH
#define radians(...) CLASH
#define degrees(...) CLASH

int sine(int), cosine(int), arc_tangent(int), square_root(int), approach(int), ease(int),
    decay(int), tone(int), instruments(int), paint_text(int);
#ifndef __cplusplus
int lerp(int);
#endif
