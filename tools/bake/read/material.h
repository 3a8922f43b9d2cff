/* What a material says of a part's colour, whichever format it came in. */
#pragma once

#include "tools/bake/read/part_name.h"
#include "tools/bake/source.h"

struct aiMaterial;

enum { MATERIAL_NAME_SIZE = 256, PICTURE_NAME_SIZE = 1024 };

typedef struct {
    char name[PICTURE_NAME_SIZE]; /* Empty if there is none */
    Wrap wraps[2];
    bool has_alpha; /* Its fourth channel is opacity */
    bool is_path;   /* The name is a path on this machine, and not what a model calls it */
} PictureUse;

typedef struct {
    char name[MATERIAL_NAME_SIZE];
    CarEnd group_end; /* What the name of an OBJ group that wears it says */
    bool defined;     /* The model says something of it */
    bool is_gltf;     /* Its colour, picture and vertex colours multiply, and numbers are linear */
    Color color;
    Color emission;
    float opacity;
    PictureUse picture;
    unsigned uv_set;
    /* From texture coordinates, whose v runs up, to the picture's widths and heights, down. */
    Point per_u, per_v, uv_origin;
} Material;

/* Light grey, and not defined. */
Material material_new(const char *name);

Material material_from_assimp(const struct aiMaterial *from, bool is_gltf);

/* Has the picture looked up at the coordinates times `scale`, plus `offset`, with v running up. */
void material_move_picture(Material *material, Point scale, Point offset);

/* From red, green and blue between 0 and 1. */
Color material_color(const Material *material, float red, float green, float blue);

/* What stands for a see-through surface, as nothing is drawn behind it: dark, tinted glass. */
Color glass_color(Color color, float opacity);
