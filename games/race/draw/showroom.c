/* The title screen: the car on a turntable, in front of the city at sunset. */
#include "common/hud.h"
#include "race/draw/backdrop.h"
#include "race/view.h"

static void draw_disc(Scene *scene, Vec3 middle, float radius_m, Color color)
{
    enum { CORNERS = 40 };
    Point corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        float angle = (float)i * (TURN / CORNERS);
        Vec3 at = vec3_add(middle, vec3(radius_m * cosine(angle), 0, radius_m * sine(angle)));
        corners[i] = scene_project(scene, transform_point(&scene->view, at));
    }
    gfx_polygon(scene->list, corners, CORNERS, color);
}

void race_draw_showroom(const Mesh *car, float seconds, Scene *scene)
{
    DrawList *list = scene->list;
    float unit = hud_unit(list), horizon = hud_at(list, MIDDLE_CENTRE, 0, 14).y;
    RacePalette palette;
    race_palette_blend(&palette, LAND_CITY, LAND_CITY, 0, DAYLIGHT_SUNSET);
    Occlusion nothing;
    occlusion_clear(&nothing);
    Backdrop backdrop = {LAND_CITY, 0.85f,   0.125f,  max_float(unit, (float)list->width / 1000),
                         horizon,   horizon, &nothing};
    list->floor = (int)horizon + 1;
    draw_sky(list, &palette, &backdrop);
    draw_skyline(list, &palette, &backdrop);
    list->floor = list->height;
    gfx_gradient(list, horizon, (float)list->height, 0x703070, 0x141030);

    Transform camera = transform_place(vec3(0, 2.5f, -9), 0, -0.21f, 0);
    scene->view = transform_invert(&camera);
    scene->focal = 285 * unit;
    scene->centre = hud_at(list, MIDDLE_CENTRE, -62, 39);
    draw_disc(scene, vec3(0, -0.14f, 0), 2.85f, 0x100C28);
    draw_disc(scene, vec3(0, 0, 0), 2.85f, 0xFF70A8);
    draw_disc(scene, vec3(0, 0, 0), 2.75f, 0x443870);

    float turns = seconds / 9 + 0.58f;
    Transform place =
        transform_place(vec3(0, 0, 0), (turns - (float)floor_to_int(turns)) * TURN, 0, 0);
    Transform seen = transform_chain(&scene->view, &place);
    Point shadow[4];
    for (int i = 0; i < 4; i++) {
        Vec3 corner = {i % 3 ? 1.05f : -1.05f, 0, i / 2 ? 2.25f : -2.25f};
        shadow[i] = scene_project(scene, transform_point(&seen, corner));
    }
    gfx_polygon(list, shadow, 4, 0x201840);
    scene_mesh(scene, car, &place, &(MeshLighting){{-0.35f, 0.82f, -0.45f}, 0xFFF0E8, LAMPS_ON});
}
