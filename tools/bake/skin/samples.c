#include "tools/bake/skin/samples.h"

#include <stdlib.h>

#include "base/shorthand.h"
#include "tools/bake/memory.h"
#include "tools/bake/palette.h"

/* A crease that the skin lacks is painted on, if it is darker or lighter than this share. */
static const float LEAST_RELIEF = 0.12f;

/* Before there is a palette. */
typedef struct {
    Color color;
    float light; /* 0 for a lamp, which has no relief */
} Seen;

typedef struct {
    Samples samples;
    Seen *seen; /* For each sample */
    size_t sample_room, seen_room;
} SkinSampling;

/* About how brightly the engine shows a surface under a light from above, as every scene has. */
static float light_on(Vec3 normal)
{
    return lerp(0.35f, 1, clamp_float(0.46f + 0.55f * normal.y, 0, 1));
}

static void gather_view(SkinSampling *sampling, const Survey *survey, const ModelShape *skin,
                        int number)
{
    Samples *samples = &sampling->samples;
    const Source *source = survey->source;
    const View *full = &survey->views[number];
    ViewDirection direction = standard_viewpoint(number);
    View view = view_render(skin, survey->frame, direction);
    for (int i = 0; i < view.size * view.size; i++) {
        if (view.faces[i] == NO_FACE || full->faces[i] == NO_FACE)
            continue;
        const Face *face = &source->shape.faces[full->faces[i]];
        Vec3 normal = vec3_normalize(face_span(&source->shape, face));
        normal = vec3_dot(normal, view.ahead) > 0 ? vec3_scale(normal, -1) : normal;
        bool lamp = face->flags & FACE_LAMP;

        FaceSums *sums = &samples->faces[view.faces[i]];
        sums->weight += direction.weight;
        sums->lamp_weight += lamp ? direction.weight : 0;
        sums->normal = vec3_add(sums->normal, vec3_scale(normal, direction.weight));

        size_t at = samples->count++;
        samples->all = make_room(samples->all, at, &sampling->sample_room, sizeof(SkinSample));
        sampling->seen = make_room(sampling->seen, at, &sampling->seen_room, sizeof(Seen));
        samples->all[at] =
            (SkinSample){view_shares(&view, skin, i), direction.weight, (uint16_t)view.faces[i], 0};
        sampling->seen[at] =
            (Seen){source_color_seen(source, full, i), lamp ? 0 : light_on(normal)};
    }
    view_free(&view);
}

/* The colour that looks, lit as the skin's face is, as the model's own surface did. */
static Color with_relief(Seen seen, float face_light)
{
    float ratio = seen.light / face_light;
    if (seen.light == 0 || abs_float(ratio - 1) < LEAST_RELIEF)
        return seen.color;
    uint8_t rgb[3];
    color_to_bytes(seen.color, rgb);
    for (int i = 0; i < 3; i++)
        rgb[i] = (uint8_t)min_float((float)rgb[i] * ratio, UINT8_MAX);
    return color_from_bytes(rgb);
}

Samples samples_gather(const Survey *survey, const ModelShape *skin)
{
    SkinSampling sampling = {.samples.faces = allocate(skin->face_count, sizeof(FaceSums))};
    for (int number = 0; number < VIEW_COUNT; number++)
        gather_view(&sampling, survey, skin, number);

    Samples samples = sampling.samples;
    Color *colors = allocate(samples.count, sizeof *colors);
    uint8_t *indices = allocate(samples.count, sizeof *indices);
    for (size_t i = 0; i < samples.count; i++)
        colors[i] = with_relief(
            sampling.seen[i], light_on(vec3_normalize(samples.faces[samples.all[i].face].normal)));
    samples.color_count =
        palette_cluster(colors, samples.count, SKIN_COLORS, samples.palette, indices);
    for (size_t i = 0; i < samples.count; i++)
        samples.all[i].color = indices[i];
    free(colors);
    free(indices);
    free(sampling.seen);
    return samples;
}

void samples_free(Samples *samples)
{
    free(samples->all);
    free(samples->faces);
}
