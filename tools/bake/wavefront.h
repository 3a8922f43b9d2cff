/* Assimp silently skips OBJ and MTL lines that are indented, in capitals or write 0.5 as .5, and
 * so loses vertices or colours. It is handed them in the one spelling that it reads. */
#pragma once

#include "host/file.h"

enum { MODEL_MAX_TRIANGLES = 1000000, MODEL_MAX_CORNERS = 2000 /* Of one face */ };

/* Rewrites text from text_read(). Refuses, and frees it, if it is past the limits or has a line
 * that Assimp would misread. */
bool wavefront_tidy(Contents *text, bool is_obj, const char *path, Problem *problem);
