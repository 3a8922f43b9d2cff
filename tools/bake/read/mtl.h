/* An OBJ model's material files, as exporters and people write them. Assimp's reader drops a
 * picture's options, takes a grey for red, and keeps quiet about what it did not understand. */
#pragma once

#include "tools/bake/read/obj.h"
#include "tools/bake/read/reading.h"

/* Defines the materials, from the files that the model names or else the one named after it.
 * `missing` gets the first file that could not be read, and is otherwise left alone. */
void mtl_define_materials(const ModelReading *reading, ObjNames *names, Problem *missing);
