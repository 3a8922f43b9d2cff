/* glTF as exporters and optimisers write it. The wall is 2 m each way, and seen from a yaw of 180
 * its coordinates run from 0, 0 at the top left to 1, 1. Its picture is red and green above, and
 * blue and yellow below. */
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "tests/bake/turntable.h"
#include "tests/support/scratch.h"

#define PICTURE(use) "\"pbrMetallicRoughness\":{\"baseColorTexture\":{\"index\":0" use "}}"
#define MOVED(how) PICTURE(",\"extensions\":{\"KHR_texture_transform\":{" how "}}")

typedef struct {
    const char *material, *sampler, *attributes, *node, *top;
} Wall;

static const char *or_else(const char *text, const char *otherwise)
{
    return text ? text : otherwise;
}

/* Its accessors are: places, coordinates, those mirrored and in bytes, colours, and two moves. */
static void write_wall(Wall wall)
{
    static const struct {
        float places[12], coordinates[8];
        uint8_t mirrored[16], colors[16];
        float moves[6];
    } data = {{0, 0, 0, 2, 0, 0, 0, 2, 0, 2, 2, 0},
              {0, 1, 1, 1, 0, 0, 1, 0},
              {255, 255, 0, 0, 0, 255, 0, 0, 255, 0, 0, 0, 0, 0, 0, 0},
              {0, 255, 255, 255, 0, 255, 255, 255, 0, 255, 255, 255, 0, 255, 255, 255},
              {0, 0, 0, 2, 2, 0}};
    put_bytes("wall data.bin", &data, sizeof data);
    write_squares("wall picture.png", 64, 32);
    char text[4096];
    snprintf(
        text, sizeof text,
        "{%s\"asset\":{\"version\":\"2.0\"},\"scene\":0,\"scenes\":[{\"nodes\":[0]}],"
        "\"nodes\":[{\"mesh\":0%s}],\"meshes\":[{\"primitives\":[{\"mode\":5,\"material\":0,"
        "\"attributes\":{\"POSITION\":0%s}}]}],\"materials\":[{\"name\":\"Wall\",%s}],"
        "\"textures\":[{\"source\":0,\"sampler\":0}],\"samplers\":[{%s}],"
        "\"images\":[{\"uri\":\"wall%%20picture.png\"}],\"accessors\":["
        "{\"bufferView\":0,\"componentType\":5126,\"count\":4,\"type\":\"VEC3\"},"
        "{\"bufferView\":0,\"byteOffset\":48,\"componentType\":5126,\"count\":4,\"type\":\"VEC2\"},"
        "{\"bufferView\":1,\"componentType\":5121,\"normalized\":true,\"count\":4,\"type\":"
        "\"VEC2\"},"
        "{\"bufferView\":1,\"byteOffset\":16,\"componentType\":5121,\"normalized\":true,"
        "\"count\":4,\"type\":\"VEC3\"},"
        "{\"bufferView\":0,\"byteOffset\":112,\"componentType\":5126,\"count\":2,\"type\":\"VEC3\"}"
        "],"
        "\"bufferViews\":[{\"buffer\":0,\"byteLength\":136},"
        "{\"buffer\":0,\"byteOffset\":80,\"byteLength\":32,\"byteStride\":4}],"
        "\"buffers\":[{\"byteLength\":136,\"uri\":\"wall%%20data.bin\"}]}",
        or_else(wall.top, ""), or_else(wall.node, ""),
        or_else(wall.attributes, ",\"TEXCOORD_0\":1,\"TEXCOORD_1\":2"),
        or_else(wall.material, PICTURE("")), or_else(wall.sampler, ""));
    put_text("wall.gltf", text);
}

/* The colours of its quarters, in reading order. */
static void assert_wall(Wall wall, Color a, Color b, Color c, Color d)
{
    write_wall(wall);
    Mesh *mesh = load("wall.gltf", (ModelOptions){.strict = true});
    assert_shows(mesh, 180, -0.5f, 1.5f, a);
    assert_shows(mesh, 180, 0.5f, 1.5f, b);
    assert_shows(mesh, 180, -0.5f, 0.5f, c);
    assert_shows(mesh, 180, 0.5f, 0.5f, d);
    free(mesh);
}

static void a_material_chooses_and_moves_its_coordinates(void **state)
{
    (void)state;
    assert_wall((Wall){0}, RED, GREEN, BLUE, YELLOW);
    assert_wall((Wall){.material = PICTURE(",\"texCoord\":1")}, GREEN, RED, YELLOW, BLUE);
    assert_wall((Wall){.material = MOVED("\"texCoord\":1")}, GREEN, RED, YELLOW, BLUE);
    assert_wall((Wall){.material = MOVED("\"offset\":[0,0.5]")}, BLUE, YELLOW, RED, GREEN);
    assert_wall((Wall){.material = MOVED("\"scale\":[1,0.5],\"offset\":[0,0.5]")}, BLUE, YELLOW,
                BLUE, YELLOW);
    /* A quarter turn takes u, v to v, -u. */
    assert_wall((Wall){.material = MOVED("\"rotation\":1.5707963")}, BLUE, RED, YELLOW, GREEN);
    assert_wall(
        (Wall){.material = MOVED("\"rotation\":1.5707963,\"scale\":[0.5,1],\"offset\":[0.5,0]")},
        YELLOW, YELLOW, BLUE, BLUE);
}

static void a_sampler_repeats_clamps_or_mirrors(void **state)
{
    (void)state;
    const char *moved = MOVED("\"offset\":[1,-1]");
    assert_wall((Wall){.material = moved}, RED, GREEN, BLUE, YELLOW);
    assert_wall((Wall){moved, .sampler = "\"wrapS\":33071"}, GREEN, GREEN, YELLOW, YELLOW);
    assert_wall((Wall){moved, .sampler = "\"wrapS\":33648,\"wrapT\":33071"}, GREEN, RED, GREEN,
                RED);
}

static void vertex_colours_multiply_the_picture(void **state)
{
    (void)state;
    assert_wall((Wall){.attributes = ",\"TEXCOORD_0\":1,\"COLOR_0\":3"}, 0, GREEN, BLUE, GREEN);
}

static void older_and_unlit_materials_keep_their_pictures(void **state)
{
    (void)state;
    assert_wall((Wall){.material = "\"extensions\":{\"KHR_materials_pbrSpecularGlossiness\":{"
                                   "\"diffuseTexture\":{\"index\":0}}}",
                       .top = "\"extensionsUsed\":[\"KHR_materials_pbrSpecularGlossiness\"],"},
                RED, GREEN, BLUE, YELLOW);
    assert_wall((Wall){.material = "\"pbrMetallicRoughness\":{\"baseColorFactor\":[0,0,0,1]},"
                                   "\"emissiveFactor\":[1,1,1],\"emissiveTexture\":{\"index\":0}"},
                RED, GREEN, BLUE, YELLOW);
}

static void every_instance_is_there(void **state)
{
    (void)state;
    Color none = color_from_rgb565(BACKDROP);
    assert_wall((Wall){.material = "\"pbrMetallicRoughness\":{\"baseColorFactor\":[1,0,0,1]}",
                       .node = ",\"extensions\":{\"EXT_mesh_gpu_instancing\":{\"attributes\":{"
                               "\"TRANSLATION\":4}}}"},
                none, RED, RED, none);
}

static void what_cannot_be_shown_is_named(void **state)
{
    (void)state;
    enum { WHITE = 0xFFFFFF, GLASS = 0x181C24 };
    assert_wall((Wall){.attributes = ""}, WHITE, WHITE, WHITE, WHITE);
    assert_contains(notes(), "\"Wall\" has a picture, but no texture coordinates");
    assert_wall((Wall){.material = "\"alphaMode\":\"BLEND\",\"pbrMetallicRoughness\":{"
                                   "\"baseColorFactor\":[1,1,1,0.1]}"},
                GLASS, GLASS, GLASS, GLASS);
    assert_contains(notes(), "dark glass, or left out if it is clear: \"Wall\"");
    write_wall((Wall){.top = "\"extensionsRequired\":[\"ACME_squeezing\"],"});
    assert_refused("wall.gltf", "ACME_squeezing");
    write_wall((Wall){0});
    put_text("wall picture.png", "\xABKTX 20\xBB\r\n\x1A\n");
    assert_refused("wall.gltf", "KHR_texture_basisu");
    put_text("wall data.bin", "short");
    assert_refused("wall.gltf", "cut short");
    put_text("wall.gltf", "version https://git-lfs.github.com/spec/v1\n");
    assert_refused("wall.gltf", "git lfs pull");
}

static void each_small_case_has_its_colour(void **state)
{
    (void)state;
    static const struct {
        const char *path;
        Color color;
    } cases[] = {
        {CASE("control-green.gltf"), CASE_GREEN}, {CASE("texture-transform.gltf"), CASE_GREEN},
        {CASE("uv-texcoord1.gltf"), BLUE},        {CASE("webp.gltf"), CASE_GREEN},
        {CASE("quantized.gltf"), CASE_GREEN},     {CASE("meshopt.glb"), CASE_GREEN},
        {CASE("optimised.glb"), CASE_GREEN},      {CASE("draco.glb"), CASE_GREEN},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Mesh *mesh = load(cases[i].path, (ModelOptions){.strict = true});
        assert_shows(mesh, 0, 0, 0.5f, cases[i].color);
        free(mesh);
    }
}

static void a_file_with_wrong_numbers_loads_or_is_refused_by_name(void **state)
{
    (void)state;
    Random random = {1};
    int refused = 0;
    for (int round = 0; round < 150; round++) {
        Contents file = contents_of(CASE("optimised.glb"));
        size_t at = 20 + random_next(&random) % (file.size / 2);
        at += strcspn(file.bytes + at, "0123456789");
        file.bytes[at] = (char)('0' + random_next(&random) % 10);
        put_bytes("changed.glb", file.bytes, file.size);
        Problem problem;
        Mesh *mesh = model_load("changed.glb",
                                &(ModelOptions){.turn_given = true, .keep_faces = true}, &problem);
        if (!mesh)
            assert_contains(problem.text, "changed.glb");
        refused += !mesh;
        free(mesh);
    }
    assert_in_range(refused, 10, 140);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_material_chooses_and_moves_its_coordinates),
        cmocka_unit_test(a_sampler_repeats_clamps_or_mirrors),
        cmocka_unit_test(vertex_colours_multiply_the_picture),
        cmocka_unit_test(older_and_unlit_materials_keep_their_pictures),
        cmocka_unit_test(every_instance_is_there),
        cmocka_unit_test(what_cannot_be_shown_is_named),
        cmocka_unit_test(each_small_case_has_its_colour),
        cmocka_unit_test(a_file_with_wrong_numbers_loads_or_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
