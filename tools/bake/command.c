#include "tools/bake/command.h"

#include <ctype.h>
#include <stdlib.h>

#include "host/options.h"
#include "tools/bake/c_source.h"
#include "tools/bake/console_cost.h"
#include "tools/bake/model.h"
#include "tools/bake/read/lookup.h"
#include "tools/bake/sprite.h"

enum { LONGEST_NAME = 63 };

static bool is_identifier(const char *name)
{
    size_t length = 0;
    while (isalnum((unsigned char)name[length]) || name[length] == '_')
        length++;
    return isalpha((unsigned char)name[0]) && !name[length] && length <= LONGEST_NAME;
}

/* A slip of the hand must not replace the modeller's work with C. */
static bool is_model_file(const char *path)
{
    return model_is_file_name(path) || is_picture_name(path) || has_extension(path, ".mtl") ||
           has_extension(path, ".bin");
}

static int bake(const char *model, const ModelOptions *options, const char *name,
                const char *output)
{
    Problem problem;
    Mesh *mesh = model_load(model, options, &problem);
    if (!mesh) {
        print_line(stderr, "camber: %s", problem.text);
        return EXIT_FAILURE;
    }
    Contents source = mesh_to_c_source(mesh, name);
    bool written = outputs_check(options->outputs, &problem) &&
                   file_replace(output, source.bytes, source.size, &problem);
    if (!written)
        print_line(stderr, "camber: %s", problem.text);
    else if (options->fit == FIT_CAR && !console_takes(mesh))
        print_line(
            stderr,
            "camber: these %d triangles are too much for the console; for it, add --budget %d",
            mesh->face_count, MODEL_CONSOLE_BUDGET);
    free(source.bytes);
    free(mesh);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int bake_sprite(const char *picture, const SpriteOptions *options, const char *output)
{
    Outputs outputs = {.paths = {output}};
    outputs_spare(&outputs, picture);
    Contents source = {0};
    Problem problem;
    bool written = sprite_to_c_source(picture, options, &source, &problem) &&
                   outputs_check(&outputs, &problem) &&
                   file_replace(output, source.bytes, source.size, &problem);
    if (!written)
        print_line(stderr, "camber: %s", problem.text);
    free(source.bytes);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_bake(int argc, char **argv)
{
    const char *model = NULL, *output = NULL, *name = NULL, *key = NULL;
    bool sphere = false;
    ModelOptions options = {.strict = true, .listener = model_stderr_listener};
    const Option table[] = {
        {"MODEL", NULL, "OBJ, glTF, GLB, FBX, PLY, STL, Collada and more; or a PNG", .text = &model,
         .required = true},
        {"-o", "FILE", "The C file to write", .text = &output, .required = true},
        {"--name", "NAME", "What it is called there (car_mesh; ball_sprite for ball.png)",
         .text = &name},
        {"--turn", "DEGREES", "Turn it to the right of how it stands in its file",
         .number = &options.turn, .min = -360, .max = 360, .given = &options.turn_given},
        {"--z-up", NULL, "Its z axis points up, not its y", .flag = &options.z_up},
        {"--texture", "FILE", "A picture in place of those that it names",
         .text = &options.texture},
        {"--budget", "TRIANGLES", "Simplify it to this many at most; the console takes 600",
         .whole = &options.budget, .min = 12, .max = UINT16_MAX},
        {"--sphere", NULL, "Centre it with a radius of 1, instead of sizing it as a car",
         .flag = &sphere},
        {"--key", "RRGGBB", "A colour to leave out of a sprite", .text = &key},
    };
    const Command command = {"camber bake", "MODEL -o FILE [OPTIONS]",
                             "Turns a model and its texture, or a sprite, into constant C data.",
                             table, COUNT_OF(table)};
    int status;
    if (!options_parse(&command, argc, argv, &status))
        return status;
    if (name && !is_identifier(name)) {
        print_line(stderr, "camber bake: --name takes a C identifier, not \"%s\"", name);
        return EXIT_USAGE;
    }
    if (is_model_file(output)) {
        print_line(stderr, "camber bake: -o names the C file to write, and %s would be a model's",
                   output);
        return EXIT_USAGE;
    }
    bool picture = is_picture_name(model);
    bool shaped = options.turn != 0 || options.z_up || options.texture || options.budget || sphere;
    if (picture ? shaped : key != NULL) {
        print_line(stderr,
                   "camber bake: a picture takes only --name and --key, and a model no --key");
        return EXIT_USAGE;
    }
    if (picture)
        return bake_sprite(model, &(SpriteOptions){name, key}, output);
    options.outputs = &(Outputs){.paths = {output}};
    options.fit = sphere ? FIT_SPHERE : FIT_CAR;
    return bake(model, &options, name ? name : "car_mesh", output);
}
