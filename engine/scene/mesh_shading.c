#include "scene/mesh_shading.h"

Color scene_mixed_color(const MeshShading *shading, int index, int shade)
{
    const ShapeLighting *lighting = shading->as_shapes;
    Color own = shading->mesh->palette[index];
    if (shade != LAMP_SHADE)
        return lit_color(own, lighting, shade * 256 / (SHADES - 1));
    if (shading->lamps == LAMPS_BRIGHT)
        own = color_mix(own, 0xFFE0B0, 110) | (own & 0xFF0000);
    return lighting ? color_mix(own, lighting->haze, lighting->haze_amount) : own;
}

void scene_fill_palette(const MeshShading *shading, int shade, Rgb565 *palette)
{
    if (shade >= shading->dimmed_shades) {
        for (int i = 0; i < shading->mesh->color_count; i++)
            palette[i] = color_to_rgb565(scene_mixed_color(shading, i, shade));
        return;
    }
    uint32_t level = level_of(shade);
    for (int i = 0, pairs = shading->palette_length / 2; i < pairs; i++)
        ((PixelPair *)palette)[i] = (shading->lit.two[0][i] * level & 0xF800F800) |
                                    (shading->lit.two[1][i] * level >> 5 & 0x07E007E0) |
                                    (shading->lit.two[2][i] * level >> 11 & 0x001F001F);
}

static void light_palette(MeshShading *shading, Color light)
{
    const Mesh *mesh = shading->mesh;
    for (int i = 0; i < shading->palette_length; i++) {
        Color lit = color_light(i < mesh->color_count ? mesh->palette[i] : 0, light);
        shading->lit.one[0][i] = (uint16_t)(lit >> 16);
        shading->lit.one[1][i] = lit >> 8 & 255;
        shading->lit.one[2][i] = lit & 255;
    }
}

bool scene_start_shading(MeshShading *shading, DrawList *list, const Mesh *mesh,
                         const Transform *place, const MeshLighting *lighting,
                         const ShapeLighting *as_shapes)
{
    shading->mesh = mesh;
    shading->lamps = lighting->lamps;
    shading->as_shapes = as_shapes;
    shading->dimmed_shades = as_shapes ? 0 : SHADES;
    shading->palette_length = (mesh->color_count + 1) & ~1;
    shading->filled = 0;
    Vec3 light = vec3_scale(lighting->towards_light, 127 / vec3_length(place->x));
    shading->light[0] = (int)vec3_dot(place->x, light);
    shading->light[1] = (int)vec3_dot(place->y, light);
    shading->light[2] = (int)vec3_dot(place->z, light);
    light_palette(shading, lighting->light);
    size_t shades = mesh->texels ? SHADES + 1 : 0;
    shading->palettes = gfx_borrow(list, shades * shading->palette_length * sizeof(Rgb565));
    return shading->palettes != NULL;
}
