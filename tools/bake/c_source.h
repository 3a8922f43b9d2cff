/* A mesh as constant C data. */
#pragma once

#include "host/file.h"
#include "scene/mesh.h"

/* Defines `const Mesh NAME`, bit for bit. `name` is an identifier, and nothing else of the user's
 * goes into the text, so it does not depend on what the model's files are called. */
Contents mesh_to_c_source(const Mesh *mesh, const char *name);
