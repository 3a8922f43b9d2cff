/* A scene of shapes, drawn with the engine alone and painted in bands as on a small display.
 *
 *     windmill > windmill.ppm
 */
#include <stdio.h>

#include "gfx/text.h"
#include "scene/shapes.h"

enum { WIDTH = 640, HEIGHT = 480, BAND_ROWS = 16 };

static Shape upright(ShapeKind kind, Vec3 centre, float width, float height, float taper,
                     Color color)
{
    Transform place = transform_place(centre, 0, 0, -90 * DEGREE); /* Its x axis points up. */
    Shape shape = shape_new(kind, &place, vec3(height, width, width), color);
    shape.taper = taper;
    return shape;
}

static void draw(DrawList *list, float seconds)
{
    gfx_gradient(list, 0, HEIGHT, 0x2880E8, 0xFFE8C8);

    Scene scene = scene_new(list);
    Transform camera = transform_place(vec3(7, 6, -13), -28 * DEGREE, -11 * DEGREE, 0);
    scene_look(&scene, &camera, 50 * DEGREE);

    Transform ground = transform_place(vec3(0, 0, 0), 0, 0, 0);
    Transform ramp = transform_place(vec3(-3.5f, 0.5f, -3), 90 * DEGREE, 0, 0);
    Transform crate = transform_place(vec3(3.5f, 0.6f, -2), 20 * DEGREE, 0, 0);
    Shape shapes[11] = {
        shape_new(SHAPE_PLANE, &ground, vec3(12, 1, 10), 0x78C850),
        shape_new(SHAPE_RAMP, &ramp, vec3(2, 1, 3), 0x30D0C0),
        shape_new(SHAPE_BOX, &crate, vec3(1.2f, 1.2f, 1.2f), 0xFF4858),
        upright(SHAPE_ROD, vec3(0, 2.5f, 0), 3, 5, 0.3f, 0xFFF4E0),
        upright(SHAPE_ROD, vec3(0, 5.8f, 0), 2.8f, 1.6f, 1, 0xE04838),
        upright(SHAPE_BOX, vec3(4, 0.75f, 3), 0.4f, 1.5f, 0, 0x704838),
        upright(SHAPE_BALL, vec3(4, 2.6f, 3), 2.2f, 2.2f, 0, 0x30A058),
    };
    shapes[2].edge = 0xFFFFFF;
    shapes[2].edge_width = 2;
    for (int i = 0; i < 4; i++) {
        Transform hub = transform_place(vec3(0, 4.5f, -1.6f), 0, 0, seconds + (float)i * TURN / 4);
        Transform offset = transform_place(vec3(0.35f, 1.8f, 0), 0, 0, 0);
        Transform sail = transform_chain(&hub, &offset);
        shapes[7 + i] = shape_new(SHAPE_BOX, &sail, vec3(0.7f, 3.6f, 0.1f), 0xFFC830);
    }
    ShapeLighting sun = {.towards_light = vec3_normalize(vec3(0.2f, 0.7f, -0.7f)),
                         .light = 0xFFFFFF,
                         .shade = 0x7070B0};
    scene_shapes(&scene, shapes, COUNT_OF(shapes), &sun);

    gfx_text(list, 20, 20, "Hello, Camber", (TextStyle){.dot = 3, .color = 0xFFFFFF});
}

int main(void)
{
    static uint32_t memory[4096];
    DrawList list;
    gfx_begin(&list, memory, sizeof memory, WIDTH, HEIGHT);
    draw(&list, 0.5f);
    if (list.overflows) {
        fputs("windmill: the draw list is too small\n", stderr);
        return 1;
    }

    printf("P6\n%d %d\n255\n", WIDTH, HEIGHT);
    for (int top = 0; top < HEIGHT; top += BAND_ROWS) {
        static Rgb565 pixels[WIDTH * BAND_ROWS];
        gfx_paint(&list, &(Band){pixels, WIDTH, top, BAND_ROWS});
        for (int i = 0; i < COUNT_OF(pixels); i++) {
            Color color = color_from_rgb565(pixels[i]);
            fwrite((uint8_t[]){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color}, 1, 3,
                   stdout);
        }
    }
    return fflush(stdout) != 0 || ferror(stdout);
}
