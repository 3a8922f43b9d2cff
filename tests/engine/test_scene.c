#include "base/random.h"
#include "scene/mesh.h"
#include "tests/support/depth.h"
#include "tests/support/picture.h"
#include "tests/support/test.h"

enum { WIDTH = 160, HEIGHT = 120, LIST_SIZE = 1 << 16 };

/* Two squares that face -z, the second behind the first, and listed in the wrong order. */
static const Vec3 VERTICES[] = {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0},
                                {-2, -2, 4}, {2, -2, 4}, {2, 2, 4}, {-2, 2, 4}};
static const MeshFace FACES[] = {
    {{0, 1, 2}, {{0, 0}, {9, 0}, {9, 9}}, {0, 0, -127}, FACE_LAMP},
    {{0, 2, 3}, {{0, 0}}, {0, 0, -127}, FACE_FLAT | FACE_LAMP},
    {{4, 5, 6}, {{1, 0}}, {0, 0, -127}, FACE_FLAT},
    {{4, 6, 7}, {{1, 0}}, {0, 0, -127}, FACE_FLAT},
};
static const Color PALETTE[] = {0xFF0000, 0x00FF00};
static const uint8_t TEXELS[TEXTURE_SIZE * TEXTURE_SIZE];
static const Mesh SQUARES = {.vertices = VERTICES,
                             .faces = FACES,
                             .palette = PALETTE,
                             .texels = TEXELS,
                             .vertex_count = 8,
                             .face_count = 4,
                             .color_count = 2,
                             .radius = 4.9f};

static Transform random_place(Random *random, float reach)
{
    float numbers[6];
    for (int i = 0; i < 6; i++)
        numbers[i] = random_float(random, -1, 1);
    return transform_place(vec3_scale(vec3(numbers[0], numbers[1], numbers[2]), reach),
                           numbers[3] * 3, numbers[4] * 3, numbers[5] * 3);
}

/* The pixel just right of and below the middle. */
static Rgb565 draw_squares(float yaw, MeshLighting lighting)
{
    Picture picture = picture_new(WIDTH, HEIGHT, LIST_SIZE);
    Scene scene = scene_new(&picture.list);
    Transform place = transform_place(vec3(0, 0, 9), yaw, 0, 0);
    scene_mesh(&scene, &SQUARES, &place, &lighting);
    picture_paint(&picture, 0, HEIGHT);
    Rgb565 pixel = picture.pixels[(HEIGHT / 2 + 2) * WIDTH + WIDTH / 2 + 2];
    picture_free(&picture);
    return pixel;
}

static void a_mesh_is_sorted_culled_and_lit(void **state)
{
    (void)state;
    MeshLighting from_here = {{0, 0, -1}, 0xFFFFFF, LAMPS_OFF};
    MeshLighting from_behind = {{0, 0, 1}, 0xFFFFFF, LAMPS_OFF};
    MeshLighting lamps_in_the_dark = {{0, 0, 1}, 0x000000, LAMPS_ON};
    assert_int_equal(draw_squares(0, from_here), 0xF800);
    assert_int_equal(draw_squares(0, from_behind), color_to_rgb565(0x590000)); /* 35% */
    assert_int_equal(draw_squares(0, lamps_in_the_dark), 0xF800);
    assert_int_equal(draw_squares(TURN / 2, from_here), 0);
}

/* The same two faces, with corners that may start elsewhere. */
static Picture draw_halves(const Vec3 corners[4], int first, const Transform *place)
{
    MeshFace faces[2] = {FACES[2], FACES[2]};
    for (int i = 0; i < 3; i++) {
        faces[0].corners[i] = (uint16_t)i;
        faces[1].corners[i] = (const uint16_t[]){0, 2, 3}[(first + i) % 3];
    }
    Mesh mesh = SQUARES;
    mesh.vertices = corners;
    mesh.faces = faces;
    mesh.steps = &(const MeshStep){.end = 2, .next = {1, 1}};
    mesh.vertex_count = 4;
    mesh.face_count = 2;
    mesh.step_count = 1;
    Picture picture = picture_new(WIDTH, HEIGHT, LIST_SIZE);
    Scene scene = scene_new(&picture.list);
    scene_mesh(&scene, &mesh, place, &(MeshLighting){{0, 0, -1}, 0xFFFFFF, LAMPS_OFF});
    return picture;
}

static void two_faces_drawn_as_one_figure_look_the_same(void **state)
{
    (void)state;
    Random random = {5};
    int joined = 0;
    for (int trial = 0; trial < 400; trial++) {
        Vec3 corners[4]; /* Some are bent, and some not convex. */
        for (int i = 0; i < 4; i++)
            corners[i] = vec3_add(VERTICES[i], random_place(&random, 1).origin);
        Transform place = random_place(&random, 2);
        place.origin.z += 3;
        Picture one = draw_halves(corners, 0, &place), two = draw_halves(corners, 1, &place);
        joined += gfx_bytes_used(&one.list) < gfx_bytes_used(&two.list);
        picture_assert_same(&one, &two);
        picture_free(&one);
        picture_free(&two);
    }
    assert_in_range(joined, 20, 200);
}

/* Whether the ray caster and the engine agree that something is there, away from outlines. */
static int count_disagreements(const Picture *picture, const DepthCheck *check)
{
    int count = 0;
    for (int at = WIDTH + 1; at < WIDTH * (HEIGHT - 1) - 1; at++) {
        bool drawn = picture->pixels[at] != 0;
        const float *around = &check->painted[at];
        count += at % WIDTH != 0 && at % WIDTH != WIDTH - 1 && (around[0] > 0) != drawn &&
                 (around[-1] > 0) != drawn && (around[1] > 0) != drawn &&
                 (around[-WIDTH] > 0) != drawn && (around[WIDTH] > 0) != drawn;
    }
    return count;
}

static void what_crosses_the_near_plane_is_clipped_and_not_dropped(void **state)
{
    (void)state;
    Picture picture = picture_new(WIDTH, HEIGHT, LIST_SIZE);
    DepthCheck check = depth_new(WIDTH, HEIGHT);
    Random random = {3};
    long covered = 0, disagreements = 0;
    for (int i = 0; i < 600; i++) {
        picture_begin(&picture);
        Scene scene = scene_new(&picture.list);
        depth_watch(&check, &scene);
        Transform place = random_place(&random, 1.5f);
        Vec3 seen[4];
        for (int k = 0; k < 4; k++)
            seen[k] = transform_point(&place, VERTICES[k]);
        if (i % 2)
            scene_polygon(&scene, seen, 4, 0xFFFFFF);
        else
            scene_mesh(&scene, &SQUARES, &place, &(MeshLighting){{0, 1, 0}, 0xFFFFFF, LAMPS_OFF});
        picture_paint(&picture, 0, 16);
        covered += depth_judge(&check, 0).covered;
        disagreements += count_disagreements(&picture, &check);
    }
    assert_true(covered > 600 * 1000);
    assert_true(disagreements < 20); /* The tip of a sliver may be a pixel longer or shorter. */
    depth_free(&check);
    picture_free(&picture);
}

static void a_sphere_with_a_point_in_view_is_never_culled(void **state)
{
    (void)state;
    Picture picture = picture_new(WIDTH, HEIGHT, LIST_SIZE);
    Scene scene = scene_new(&picture.list);
    Random random = {4};
    int culled = 0;
    for (int i = 0; i < 20000; i++) {
        Transform place = random_place(&random, 6);
        Vec3 point = vec3_add(place.origin, place.z);
        Point at = point.z >= scene.near ? scene_project(&scene, point) : (Point){-1, -1};
        bool sees = scene_sees(&scene, place.origin, 1.001f);
        assert_true(sees || at.x < 0 || at.x > WIDTH || at.y < 0 || at.y > HEIGHT);
        culled += !sees;
    }
    assert_true(culled > 10000);
    picture_free(&picture);
}

static void the_reference_notices_a_wrong_order(void **state)
{
    (void)state;
    Picture picture = picture_new(WIDTH, HEIGHT, LIST_SIZE);
    DepthCheck check = depth_new(WIDTH, HEIGHT);
    Scene scene = scene_new(&picture.list);
    Vec3 near[3] = {{-1, -1, 3}, {1, -1, 3}, {0, 1, 3}};
    depth_watch(&check, &scene);
    scene_polygon(&scene, &VERTICES[4], 4, 0);
    scene_polygon(&scene, near, 3, 0);
    assert_int_equal(depth_judge(&check, 0.01f).wrong, 0);
    scene_polygon(&scene, &VERTICES[4], 4, 0);
    assert_true(depth_judge(&check, 0.01f).wrong > 2000);
    depth_free(&check);
    picture_free(&picture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mesh_is_sorted_culled_and_lit),
        cmocka_unit_test(two_faces_drawn_as_one_figure_look_the_same),
        cmocka_unit_test(what_crosses_the_near_plane_is_clipped_and_not_dropped),
        cmocka_unit_test(a_sphere_with_a_point_in_view_is_never_culled),
        cmocka_unit_test(the_reference_notices_a_wrong_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
