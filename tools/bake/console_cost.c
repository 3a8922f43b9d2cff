#include "tools/bake/console_cost.h"

#include <stdlib.h>

#include "tools/bake/memory.h"
#include "tools/bake/options.h"

enum { WIDTH = 320, HEIGHT = 240, STEP_DEGREES = 15, LIST_BYTES = 1 << 18 };

static const float DISTANCE_M = 7, FOCAL_PIXELS = 230;

/* Adds up the area of the faces that are drawn. */
static void watch_face(void *watcher, const Scene *scene, const Vec3 *seen, int count)
{
    Point a = scene_project(scene, seen[0]), b = scene_project(scene, seen[1]);
    Point c = scene_project(scene, seen[count - 1]);
    *(float *)watcher += abs_float((b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)) / 2;
}

ConsoleCost console_cost(const Mesh *car)
{
    ConsoleCost most = {0, 0};
    void *memory = allocate(LIST_BYTES, 1);
    for (int pitch = -90; pitch <= 90; pitch += STEP_DEGREES) {
        for (int yaw = 0; yaw < 360; yaw += STEP_DEGREES) {
            DrawList list;
            gfx_begin(&list, memory, LIST_BYTES, WIDTH, HEIGHT);
            float area = 0;
            Scene scene = scene_new(&list);
            scene.focal = FOCAL_PIXELS;
            scene.watch = watch_face;
            scene.watcher = &area;
            Transform tilt = transform_place(vec3(0, 0, DISTANCE_M), 0, (float)pitch * DEGREE, 0);
            Transform turn = transform_place(vec3(0, -0.7f, 0), (float)yaw * DEGREE, 0, 0);
            Transform place = transform_chain(&tilt, &turn);
            scene_mesh(&scene, car, &place, &(MeshLighting){{0, 1, 0}, 0xFFFFFF, LAMPS_OFF});
            if (gfx_bytes_used(&list) > most.list_bytes)
                most.list_bytes = gfx_bytes_used(&list);
            if ((size_t)area > most.painted_pixels)
                most.painted_pixels = (size_t)area;
        }
    }
    free(memory);
    return most;
}

bool console_takes(const Mesh *car)
{
    if (car->face_count > MODEL_CONSOLE_BUDGET)
        return false;
    ConsoleCost cost = console_cost(car);
    return cost.list_bytes <= CAR_LIST_BYTES && cost.painted_pixels <= CAR_PAINTED_PIXELS;
}
