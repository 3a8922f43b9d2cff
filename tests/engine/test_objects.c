#include <stdlib.h>

#include "base/random.h"
#include "scene/objects.h"
#include "tests/support/depth.h"
#include "tests/support/picture.h"
#include "tests/support/test.h"

enum { WIDTH = 160, HEIGHT = 120, LIST_SIZE = 1 << 17, MIDDLE = HEIGHT / 2 * WIDTH + WIDTH / 2 };
enum { WHITE = 0xFFFFFF, PAINT = 0xF8C080, RED = 0xF800, GREEN = 0x07E0 };

/* A cube of one metre that stands on its origin. Half of its faces are textured. */
static const Vec3 CORNERS[] = {{-0.5f, 0, -0.5f}, {0.5f, 0, -0.5f}, {0.5f, 1, -0.5f},
                               {-0.5f, 1, -0.5f}, {-0.5f, 0, 0.5f}, {0.5f, 0, 0.5f},
                               {0.5f, 1, 0.5f},   {-0.5f, 1, 0.5f}};
#define SIDE(a, b, c, d, x, y, z)                                                                  \
    {{a, b, c}, {{0}}, {x, y, z}, 0},                                                              \
    {                                                                                              \
        {a, c, d}, {{0}}, {x, y, z}, FACE_FLAT                                                     \
    }
static const MeshFace FACES[] = {SIDE(0, 1, 2, 3, 0, 0, -127), SIDE(5, 4, 7, 6, 0, 0, 127),
                                 SIDE(1, 5, 6, 2, 127, 0, 0),  SIDE(4, 0, 3, 7, -127, 0, 0),
                                 SIDE(3, 2, 6, 7, 0, 127, 0),  SIDE(4, 5, 1, 0, 0, -127, 0)};
static const Color PALETTE[] = {PAINT};
static const uint8_t TEXELS[TEXTURE_SIZE * TEXTURE_SIZE];
static const Mesh CUBE = {CORNERS, FACES, NULL, PALETTE, TEXELS, 8, 12, 0, 1, 1.23f};

static const SceneLighting EVEN = {{0, 1, 0}, .light = WHITE, .shade = WHITE};

static Shape box_at(Vec3 centre, Vec3 size, Color color)
{
    Transform place = transform_place(centre, 0, 0, 0);
    return shape_new(SHAPE_BOX, &place, size, color);
}

static void meshes_and_shapes_on_a_huge_floor_come_in_the_order_of_a_depth_buffer(void **state)
{
    (void)state;
    Random random = {4};
    Picture picture = picture_new(WIDTH, HEIGHT, LIST_SIZE);
    DepthCheck check = depth_new(WIDTH, HEIGHT);
    for (int view = 0; view < 40; view++) {
        Shape shapes[9] = {box_at(vec3(0, -1, 0), vec3(200, 2, 200), 0x00FF00)};
        MeshInstance meshes[8];
        for (int i = 0; i < 8; i++) {
            int row = i / 2;
            float x = (float)(i % 2 * 4) - 3, z = (float)(row * 2) - 3, side = (float)(row % 2 * 2);
            float yaw = random_float(&random, 0, TURN);
            meshes[i] =
                (MeshInstance){&CUBE, transform_place(vec3(x + side, 0, z), yaw, 0, 0), LAMPS_OFF};
            shapes[1 + i] = box_at(vec3(x + 2 - side, 1, z), vec3(1, 2, 1), 0xFF0000);
        }
        picture_begin(&picture);
        Scene scene = scene_new(&picture.list);
        float yaw = random_float(&random, 0, TURN), high = random_float(&random, 0.5f, 5);
        Transform camera =
            transform_place(vec3(-8 * sine(yaw), high, -8 * cosine(yaw)), yaw, -high / 9, 0);
        scene_look(&scene, &camera, 60 * DEGREE);
        depth_watch(&check, &scene);
        scene_objects(&scene, &(SceneObjects){shapes, 9, meshes, 8, NULL, 0}, &EVEN);
        DepthVerdict verdict = depth_judge(&check, 0.01f);
        assert_true(verdict.covered > WIDTH * HEIGHT / 3);
        assert_int_equal(verdict.wrong, 0);
        assert_int_equal(picture.list.overflows, 0);
    }
    depth_free(&check);
    picture_free(&picture);
}

static Rgb565 pixel_of(const SceneObjects *objects, const SceneLighting *lighting, int at)
{
    Picture picture = picture_new(WIDTH, HEIGHT, LIST_SIZE);
    Scene scene = scene_new(&picture.list);
    scene_objects(&scene, objects, lighting);
    for (int i = 0; i < 9; i++) /* A later loan must not reach a mesh's palettes. */
        *(uint32_t *)gfx_borrow(&picture.list, 4) = 0;
    picture_paint(&picture, 0, 16);
    Rgb565 pixel = picture.pixels[at];
    picture_free(&picture);
    return pixel;
}

static void assert_alike(Rgb565 a, Rgb565 b)
{
    for (int shift = 0; shift < 24; shift += 8)
        assert_in_range(abs((int)(color_from_rgb565(a) >> shift & 255) -
                            (int)(color_from_rgb565(b) >> shift & 255)),
                        0, 9);
}

static void a_mesh_a_shape_and_a_billboard_of_one_colour_are_lit_and_hazed_alike(void **state)
{
    (void)state;
    const Rgb565 paint = color_to_rgb565(PAINT);
    const Sprite sprite = {&paint, 1, 1, 1, 0};
    for (int step = 0; step <= 24; step++) {
        float angle = (float)step * TURN / 48, z = 3 + (float)(step % 5) * 2;
        SceneLighting lighting = {
            {0, sine(angle), -cosine(angle)}, 0xFFF0D0, 0x8080C0, 0x2040FF, 4, 10};
        Shape shape = box_at(vec3(0, 0, z), vec3(1, 1, 1), PAINT);
        MeshInstance mesh = {&CUBE, transform_place(vec3(0, -0.5f, z), 0, 0, 0), LAMPS_OFF};
        Billboard billboard = {&sprite, {0, 0, z}, 1, 0.5f};
        Rgb565 expected = pixel_of(&(SceneObjects){&shape, .shape_count = 1}, &lighting, MIDDLE);
        assert_true((expected == color_to_rgb565(lighting.haze)) == (z >= 10));
        for (int side = -3; side <= 3; side += 6) /* The flat triangle, and the textured one */
            assert_alike(pixel_of(&(SceneObjects){.meshes = &mesh, 1}, &lighting, MIDDLE + side),
                         expected);
        if (step < 5)
            assert_alike(pixel_of(&(SceneObjects){.billboards = &billboard, 1}, &lighting, MIDDLE),
                         expected);
    }
}

static void a_billboard_stands_on_the_floor_and_passes_behind_a_wall(void **state)
{
    (void)state;
    const Sprite sprite = {(Rgb565[]){RED}, 1, 1, 1, 0};
    const Shape shapes[] = {box_at(vec3(0, -2, 0), vec3(99, 2, 99), 0x0000FF),
                            box_at(vec3(0, 0, 8), vec3(30, 2, 0.2f), 0x00FF00)};
    for (int z = -2; z < 14; z += 4) {
        Billboard billboard = {&sprite, {0, -1, (float)z}, 1.5f, 0};
        SceneObjects objects = {shapes, 2, NULL, 0, &billboard, 1};
        assert_int_equal(pixel_of(&objects, &EVEN, MIDDLE + 8 * WIDTH),
                         z > 0 && z < 8 ? RED : GREEN);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(meshes_and_shapes_on_a_huge_floor_come_in_the_order_of_a_depth_buffer),
        cmocka_unit_test(a_mesh_a_shape_and_a_billboard_of_one_colour_are_lit_and_hazed_alike),
        cmocka_unit_test(a_billboard_stands_on_the_floor_and_passes_behind_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
