/* What a part's name says of where it is on a car. */
#pragma once

typedef enum { END_UNKNOWN, END_FRONT, END_REAR } CarEnd;

/* END_FRONT for "wheelFrontLeft", "Headlights.001" or "tire_fl". */
CarEnd part_name_end(const char *name);
