#include "tests/bake/turntable.h"

#include <math.h>

#include "tests/support/depth.h"
#include "tests/support/test.h"
#include "tools/bake/console_cost.h"

enum { LIST_SIZE = 1 << 21 };

static const float ACROSS_M = 5.6f, MIDDLE_HEIGHT_M = 1;

/* Angles are degrees. From yaw 0 and pitch 0 the camera sees the tail. */
typedef struct {
    float yaw, pitch;
    float distance_m;
    int width; /* Of a square picture, 5.6 m across at the mesh */
} Viewpoint;

static void record(Picture *picture, const Mesh *mesh, Viewpoint viewpoint, DepthCheck *check)
{
    picture_begin(picture);
    Scene scene = scene_new(&picture->list);
    scene.focal = (float)viewpoint.width * viewpoint.distance_m / ACROSS_M;
    if (check)
        depth_watch(check, &scene);
    Transform tilt =
        transform_place(vec3(0, 0, viewpoint.distance_m), 0, viewpoint.pitch * DEGREE, 0);
    Transform turn = transform_place(vec3(0, -MIDDLE_HEIGHT_M, 0), viewpoint.yaw * DEGREE, 0, 0);
    Transform place = transform_chain(&tilt, &turn);
    scene_mesh(&scene, mesh, &place, &(MeshLighting){{0, 0, -1}, 0xFFFFFF, LAMPS_OFF});
    assert_int_equal(picture->list.overflows, 0);
}

/* With the light behind the camera, so a face that looks at it has its own colour. */
static Picture turntable_picture(const Mesh *mesh, Viewpoint viewpoint)
{
    Picture picture = picture_new(viewpoint.width, viewpoint.width, LIST_SIZE);
    record(&picture, mesh, viewpoint, NULL);
    picture_paint(&picture, BACKDROP, viewpoint.width);
    return picture;
}

Color turntable_color(const Mesh *mesh, float yaw, float right_m, float up_m)
{
    enum { WIDTH = 280 };
    Picture picture = turntable_picture(mesh, (Viewpoint){yaw, 0, 200, WIDTH});
    int x = (int)((0.5f + right_m / ACROSS_M) * WIDTH);
    int y = (int)((0.5f - (up_m - MIDDLE_HEIGHT_M) / ACROSS_M) * WIDTH);
    Color color = color_from_rgb565(picture.pixels[y * WIDTH + x]);
    picture_free(&picture);
    return color;
}

double turntable_worst_order(const Mesh *mesh, float distance_m, int width, int step)
{
    Picture picture = picture_new(width, width, LIST_SIZE);
    DepthCheck check = depth_new(width, width);
    double worst = 0;
    int covered = 0;
    for (int pitch = -90; pitch <= 90; pitch += step) {
        for (int yaw = pitch / step; yaw < 360; yaw += step) {
            record(&picture, mesh, (Viewpoint){(float)yaw, (float)pitch, distance_m, width},
                   &check);
            DepthVerdict verdict = depth_judge(&check, 0.001f);
            double share = verdict.wrong ? (double)verdict.wrong / verdict.covered : 0;
            worst = share > worst ? share : worst;
            covered += verdict.covered;
        }
    }
    assert_true(covered > 0);
    depth_free(&check);
    picture_free(&picture);
    return worst;
}

static Picture panel_picture(const Mesh *mesh, int side, DepthCheck *check)
{
    Picture picture = picture_new(check->width, check->height, LIST_SIZE);
    Scene scene = scene_new(&picture.list);
    Transform camera = transform_place(vec3(0, 2.8f, -7.4f), 0, -15 * DEGREE, 0);
    scene.view = transform_invert(&camera);
    scene.focal = 212;
    depth_watch(check, &scene);
    Transform place = transform_place(vec3(0, 0, 0), TURN * (float)side / 8, 0, 0);
    scene_mesh(&scene, mesh, &place, &(MeshLighting){{-0.25f, 0.93f, 0.27f}, 0xFFFFFF, LAMPS_OFF});
    assert_int_equal(picture.list.overflows, 0);
    picture_paint(&picture, BACKDROP, check->height);
    return picture;
}

Likeness turntable_likeness(const Mesh *full, const Mesh *small)
{
    enum { WIDTH = 180, HEIGHT = 120, PLAINLY = 48 };
    DepthCheck check = depth_new(WIDTH, HEIGHT);
    Likeness worst = {0, 0};
    for (int side = 0; side < 8; side++) {
        Picture wanted = panel_picture(full, side, &check),
                got = panel_picture(small, side, &check);
        int covered = 0, different = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            Rgb565 a = wanted.pixels[i], b = got.pixels[i];
            covered += a != BACKDROP;
            different += (a == BACKDROP) != (b == BACKDROP) ||
                         color_difference(color_from_rgb565(a), color_from_rgb565(b)) > PLAINLY;
        }
        DepthVerdict verdict = depth_judge(&check, 0.001f);
        worst.different = fmax(worst.different, (double)different / max_int(covered, 1));
        worst.out_of_order =
            fmax(worst.out_of_order, (double)verdict.wrong / max_int(verdict.covered, 1));
        picture_free(&wanted);
        picture_free(&got);
    }
    depth_free(&check);
    return worst;
}

void assert_console_likeness(const Mesh *full, const Mesh *small, const char *name)
{
    Likeness likeness = turntable_likeness(full, small);
    print_message("%s: %d triangles for %d; %.1f%% of pixels differ, and %.2f%% are out of order\n",
                  name, small->face_count, full->face_count, 100 * likeness.different,
                  100 * likeness.out_of_order);
    assert_true(likeness.different < 0.1);
    assert_true(likeness.out_of_order < 0.005);
    assert_true(console_takes(small));
}
