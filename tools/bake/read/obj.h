/* Assimp silently skips OBJ lines that are indented, in capitals or write 0.5 as .5. It is handed
 * the geometry in the one spelling that it reads, and mtl.c reads the materials. */
#pragma once

#include "host/file.h"
#include "tools/bake/read/material.h"

enum { OBJ_MAX_CORNERS = 2000, OBJ_MAX_MATERIALS = 10000, OBJ_MAX_LIBRARIES = 16 };

/* All zeros to start with. The caller frees `materials`. */
typedef struct {
    char libraries[OBJ_MAX_LIBRARIES][PICTURE_NAME_SIZE]; /* What follows each `mtllib` */
    int library_count;
    Material *materials; /* Named, and no more. The first, with no name, precedes any `usemtl`. */
    size_t material_count, material_room;
} ObjNames;

/* Rewrites text from text_read(). In it a material's name is its index in `names`, followed by
 * "front" or "rear" if its group's name says so. Refuses the text, and frees it, if it is past the
 * limits or has a line that Assimp would misread. */
bool obj_tidy(Contents *text, const char *path, ObjNames *names, Problem *problem);

/* Copies a name up to the end of its line, without quotes or outer blanks. A material's has single
 * spaces. In a name, # starts no comment: "Material #25" is common. */
void obj_copy_name(const char *from, bool is_material, char *name, size_t size);
