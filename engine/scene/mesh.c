#include "scene/mesh.h"

#include "base/shorthand.h"
#include "gfx/outline.h"
#include "scene/drawing.h"

enum {
    SHADES = 16,
    LAMP_SHADE = SHADES,
    DARKEST = 90, /* Of 256: 35% */
    BUCKETS = 64, /* Twice over, which tells depths a millimetre apart on a car */
    NO_FACE = UINT16_MAX,
};

typedef struct {
    /* NO_CORNER if its faces need clipping */
    union {
        Corner at;
        uint32_t bits;
    };
    float z;
} Projected;

typedef struct {
    Scene *scene;
    DrawList *list;
    const Mesh *mesh;
    Lamps lamps;
    const ShapeLighting *as_shapes; /* Or NULL, for the quicker lighting that only dims */
    int dimmed_shades;              /* Those below this come from `lit`: all, or none */
    bool watched;
    Transform to_seen;
    int light[3]; /* In the mesh's own axes, 127 long */
    Projected *vertices;
    Rgb565 *palettes; /* One for each shade, filled when first used */
    uint32_t filled;
    /* The lit palette's red, green and blue, two colours to a word, so both dim at once */
    union {
        uint16_t one[3][TEXTURE_MAX_COLORS];
        uint32_t two[3][TEXTURE_MAX_COLORS / 2];
    } lit;
} Drawing;

static uint32_t level_of(int shade)
{
    return DARKEST + (uint32_t)shade * (256 - DARKEST) / (SHADES - 1);
}

/* Of a palette, kept even. */
static int palette_length(const Mesh *mesh)
{
    return (mesh->color_count + 1) & ~1;
}

/* For a lamp, and for every shade of a mesh that is lit as shapes are. */
static Color mixed_color(const Drawing *drawing, int index, int shade)
{
    const ShapeLighting *lighting = drawing->as_shapes;
    Color own = drawing->mesh->palette[index];
    if (shade != LAMP_SHADE)
        return lit_color(own, lighting, shade * 256 / (SHADES - 1));
    if (drawing->lamps == LAMPS_BRIGHT)
        own = color_mix(own, 0xFFE0B0, 110) | (own & 0xFF0000);
    return lighting ? color_mix(own, lighting->haze, lighting->haze_amount) : own;
}

static inline Color shaded(const Drawing *drawing, int index, int shade)
{
    if (shade >= drawing->dimmed_shades)
        return mixed_color(drawing, index, shade);
    uint32_t level = level_of(shade);
    return (drawing->lit.one[0][index] * level & 0xFF00) << 8 |
           (drawing->lit.one[1][index] * level & 0xFF00) | drawing->lit.one[2][index] * level >> 8;
}

static int shade_of(const Drawing *drawing, const MeshFace *face)
{
    if (face->flags & FACE_LAMP && drawing->lamps != LAMPS_OFF)
        return LAMP_SHADE;
    /* The light wraps round to faces that look a little away from it, so their shapes show. */
    int facing = face->normal[0] * drawing->light[0] + face->normal[1] * drawing->light[1] +
                 face->normal[2] * drawing->light[2];
    return clamp_int((facing + 13000) * SHADES / 28000, 0, SHADES - 1);
}

static __attribute__((noinline)) void fill_palette(const Drawing *drawing, int shade,
                                                   Rgb565 *palette)
{
    if (shade >= drawing->dimmed_shades) {
        for (int i = 0; i < drawing->mesh->color_count; i++)
            palette[i] = color_to_rgb565(mixed_color(drawing, i, shade));
        return;
    }
    uint32_t level = level_of(shade);
    for (int i = 0, pairs = palette_length(drawing->mesh) / 2; i < pairs; i++)
        ((PixelPair *)palette)[i] = (drawing->lit.two[0][i] * level & 0xF800F800) |
                                    (drawing->lit.two[1][i] * level >> 5 & 0x07E007E0) |
                                    (drawing->lit.two[2][i] * level >> 11 & 0x001F001F);
}

static inline const Rgb565 *palette_of(Drawing *drawing, int shade)
{
    Rgb565 *palette = drawing->palettes + shade * palette_length(drawing->mesh);
    if (!(drawing->filled >> shade & 1)) {
        drawing->filled |= 1U << shade;
        fill_palette(drawing, shade, palette);
    }
    return palette;
}

static void light_palette(Drawing *drawing, Color light)
{
    const Mesh *mesh = drawing->mesh;
    for (int i = 0; i < palette_length(mesh); i++) {
        Color lit = color_light(i < mesh->color_count ? mesh->palette[i] : 0, light);
        drawing->lit.one[0][i] = (uint16_t)(lit >> 16);
        drawing->lit.one[1][i] = lit >> 8 & 255;
        drawing->lit.one[2][i] = lit & 255;
    }
}

static void seen_corners(const Drawing *drawing, const MeshFace *face, Vec3 seen[3])
{
    for (int i = 0; i < 3; i++)
        seen[i] = transform_point(&drawing->to_seen, drawing->mesh->vertices[face->corners[i]]);
}

static TexturedPoint textured(const MeshFace *face, int corner, Point at)
{
    return (TexturedPoint){at, (float)face->uv[corner][0] / 2, (float)face->uv[corner][1] / 2};
}

static __attribute__((noinline)) void draw_clipped(Drawing *drawing, const MeshFace *face,
                                                   int shade)
{
    Scene *scene = drawing->scene;
    Vec3 seen[3];
    seen_corners(drawing, face, seen);
    if (face->flags & FACE_FLAT) {
        scene_polygon(scene, seen, 3, shaded(drawing, face->uv[0][0], shade));
        return;
    }
    scene_report(scene, seen, 3);
    TexturedPoint fan[4];
    int kept = 0;
    for (int i = 0, before = 2; i < 3; before = i++) {
        bool inside = seen[i].z >= scene->near;
        if (inside != (seen[before].z >= scene->near)) {
            int in = inside ? i : before, out = inside ? before : i;
            float share;
            Point at =
                scene_project(scene, scene_near_crossing(scene, seen[in], seen[out], &share));
            TexturedPoint a = textured(face, in, at), b = textured(face, out, at);
            fan[kept++] = (TexturedPoint){at, lerp(a.u, b.u, share), lerp(a.v, b.v, share)};
        }
        if (inside)
            fan[kept++] = textured(face, i, scene_project(scene, seen[i]));
    }
    for (int i = 2; i < kept; i++) {
        TexturedPoint corners[3] = {fan[0], fan[i - 1], fan[i]};
        gfx_textured_triangle(scene->list, corners, drawing->mesh->texels,
                              palette_of(drawing, shade));
    }
}

/* A face's corners, once they are projected. */
typedef struct {
    const Projected *a, *b, *c;
} Corners;

static inline Corners corners_of(const Projected *vertices, const MeshFace *face)
{
    return (Corners){vertices + face->corners[0], vertices + face->corners[1],
                     vertices + face->corners[2]};
}

static inline bool all_snapped(Corners at)
{
    return (at.a->at.x | at.b->at.x | at.c->at.x) >= 0;
}

/* Returns false, having drawn nothing, if the list is full. */
GFX_INLINE bool draw_snapped(Drawing *drawing, const MeshFace *face, Corners at, int shade)
{
    DrawList *list = drawing->list;
    if (face->flags & FACE_FLAT)
        return gfx_snapped_triangle(list, at.a->bits, at.b->bits, at.c->bits,
                                    shaded(drawing, face->uv[0][0], shade));
    const Rgb565 *palette = palette_of(drawing, shade);
    return gfx_snapped_textured_triangle(list, at.a->bits, at.b->bits, at.c->bits, face->uv,
                                         drawing->mesh->texels, palette);
}

GFX_INLINE void draw_face(Drawing *drawing, const MeshFace *face, Corners at)
{
    int shade = shade_of(drawing, face);
    if (drawing->watched || !all_snapped(at) || !draw_snapped(drawing, face, at, shade))
        draw_clipped(drawing, face, shade);
}

static __attribute__((noinline)) bool faces_camera(const Drawing *drawing, const MeshFace *face)
{
    Vec3 seen[3];
    seen_corners(drawing, face, seen);
    return scene_faces_camera(seen, 3);
}

static inline bool shows_front(const Drawing *drawing, const MeshFace *face, Corners at)
{
    if (!all_snapped(at))
        return faces_camera(drawing, face);
    return clockwise_area(at.a->at, at.b->at, at.c->at) < 0;
}

/* A radix sort on two digits of each face's mean depth, through linked buckets: its cost follows
 * the number of faces, whatever order they were in before. */
static __attribute__((noinline)) void
draw_by_depth(Drawing *drawing, float radius, uint16_t *restrict next, uint8_t *restrict coarse)
{
    const MeshFace *faces = drawing->mesh->faces;
    const Projected *vertices = drawing->vertices;
    uint16_t by_fine[BUCKETS], by_coarse[BUCKETS];
    for (int bucket = 0; bucket < BUCKETS; bucket++)
        by_fine[bucket] = by_coarse[bucket] = NO_FACE;
    float farthest = BUCKETS * BUCKETS - 1;
    float nearest = 3 * (drawing->to_seen.origin.z - radius), scale = farthest / (6 * radius);
    for (int i = 0, count = drawing->mesh->face_count; i < count; i++) {
        Corners at = corners_of(vertices, &faces[i]);
        if (!shows_front(drawing, &faces[i], at))
            continue;
        unsigned depth =
            (unsigned)clamp_float((at.a->z + at.b->z + at.c->z - nearest) * scale, 0, farthest);
        coarse[i] = (uint8_t)(depth / BUCKETS);
        next[i] = by_fine[depth % BUCKETS];
        by_fine[depth % BUCKETS] = (uint16_t)i;
    }
    for (int bucket = 0; bucket < BUCKETS; bucket++) {
        for (uint16_t i = by_fine[bucket], after; i != NO_FACE; i = after) {
            after = next[i];
            next[i] = by_coarse[coarse[i]];
            by_coarse[coarse[i]] = i;
        }
    }
    for (int bucket = BUCKETS - 1; bucket >= 0; bucket--)
        for (int i = by_coarse[bucket]; i != NO_FACE; i = next[i])
            draw_face(drawing, &faces[i], corners_of(vertices, &faces[i]));
}

static __attribute__((noinline)) void draw_by_steps(Drawing *drawing, float size)
{
    const Mesh *mesh = drawing->mesh;
    const Projected *vertices = drawing->vertices;
    const Transform *to_seen = &drawing->to_seen;
    Vec3 back = vec3_scale(to_seen->origin, -1 / (size * size));
    Vec3 eye = {vec3_dot(to_seen->x, back), vec3_dot(to_seen->y, back), vec3_dot(to_seen->z, back)};
    for (int at = 0; at < mesh->step_count;) {
        const MeshStep *step = &mesh->steps[at];
        const MeshFace *face = mesh->faces + (at ? step[-1].end : 0);
        for (const MeshFace *end = mesh->faces + step->end; face != end; face++) {
            Corners corners = corners_of(vertices, face);
            if (shows_front(drawing, face, corners))
                draw_face(drawing, face, corners);
        }
        at = step->next[vec3_dot(step->normal, eye) > step->offset];
    }
}

/* It works on copies, which the compiler knows that its stores cannot change. */
static void project(const Drawing *drawing)
{
    const Transform to_seen = drawing->to_seen;
    const Scene camera = *drawing->scene;
    const DrawList list = *drawing->list;
    const Vec3 *vertex = drawing->mesh->vertices, *end = vertex + drawing->mesh->vertex_count;
    for (Projected *out = drawing->vertices; vertex != end; vertex++, out++) {
        Vec3 seen = transform_point(&to_seen, *vertex);
        out->z = seen.z;
        out->bits =
            seen.z >= camera.near ? snap_corner(&list, scene_project(&camera, seen)) : NO_CORNER;
    }
}

static void draw(Scene *scene, const Mesh *mesh, const Transform *place,
                 const MeshLighting *lighting, const ShapeLighting *as_shapes)
{
    Drawing drawing;
    drawing.scene = scene;
    drawing.list = scene->list;
    drawing.watched = scene->watch != NULL;
    drawing.mesh = mesh;
    drawing.lamps = lighting->lamps;
    drawing.as_shapes = as_shapes;
    drawing.dimmed_shades = as_shapes ? 0 : SHADES;
    drawing.to_seen = transform_chain(&scene->view, place);
    drawing.filled = 0;
    float size = vec3_length(place->x);
    if (!(size > 0) || !scene_sees(scene, drawing.to_seen.origin, mesh->radius * size))
        return;

    size_t shades = mesh->texels ? SHADES + 1 : 0;
    drawing.palettes = gfx_borrow(scene->list, shades * palette_length(mesh) * sizeof(Rgb565));
    size_t borrowed = mesh->vertex_count * sizeof(Projected) + mesh->face_count * (size_t)3;
    drawing.vertices = drawing.palettes ? gfx_borrow(scene->list, borrowed) : NULL;
    if (!drawing.vertices)
        return;

    Vec3 light = vec3_scale(lighting->towards_light, 127 / size);
    drawing.light[0] = (int)vec3_dot(place->x, light);
    drawing.light[1] = (int)vec3_dot(place->y, light);
    drawing.light[2] = (int)vec3_dot(place->z, light);
    light_palette(&drawing, lighting->light);
    project(&drawing);

    uint16_t *next = (uint16_t *)(drawing.vertices + mesh->vertex_count);
    if (mesh->steps)
        draw_by_steps(&drawing, size);
    else
        draw_by_depth(&drawing, mesh->radius * size, next, (uint8_t *)(next + mesh->face_count));
    gfx_give_back(scene->list, borrowed);
}

void scene_mesh(Scene *scene, const Mesh *mesh, const Transform *place,
                const MeshLighting *lighting)
{
    draw(scene, mesh, place, lighting, NULL);
}

void scene_mesh_among_shapes(Scene *scene, const Mesh *mesh, const Transform *place, Lamps lamps,
                             const ShapeLighting *lighting)
{
    /* Shapes pass from shade to light over a narrower angle, as a longer vector makes faces do. */
    const MeshLighting own = {vec3_scale(lighting->towards_light, 1.25f), lighting->light, lamps};
    draw(scene, mesh, place, &own, lighting);
}
