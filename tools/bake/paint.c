/* The texture is a grid of charts. A chart is the part of a picture that faces use, repeats and
 * all, or one face's blend of vertex colours. Texels are gathered from points on the faces, not
 * from the picture as a whole, so a swatch in a large atlas never mixes with its neighbours. */
#include "tools/bake/paint.h"

#include <stdlib.h>

#include "base/shorthand.h"
#include "tools/bake/memory.h"
#include "tools/bake/palette.h"

enum {
    MAX_CHARTS = 144,
    MAX_SAMPLES = 4000000, /* Over all faces, in each pass */
    SAMPLES_A_TEXEL = 4,   /* Each way */
    FLAT_WITHIN = 6,       /* Of 255 */
};

typedef struct {
    uint32_t channels[3], count;
} Mean;

typedef struct {
    Coat coat;
    Point low, high; /* In its picture's pixels */
} Chart;

typedef struct {
    Source *source;
    Chart charts[MAX_CHARTS];
    int chart_count;
    uint8_t *chart_of; /* For each face */
    Color *colors;     /* Each face's mean, and after them each texel's */
    Mean *texels;
    float thinning; /* Keeps the number of samples down where many faces share their texels */
} Painting;

static void mean_add(Mean *mean, Color color)
{
    for (int i = 0; i < 3; i++)
        mean->channels[i] += color >> 8 * i & 255;
    mean->count++;
}

static Color mean_color(const Mean *mean)
{
    Color color = 0;
    for (int i = 0; mean->count && i < 3; i++)
        color |= (mean->channels[i] + mean->count / 2) / mean->count << 8 * i;
    return color;
}

static Point point_on(const Point *corners, float s, float t)
{
    return (Point){lerp(corners[0].x, corners[1].x, s) + t * (corners[2].x - corners[0].x),
                   lerp(corners[0].y, corners[1].y, s) + t * (corners[2].y - corners[0].y)};
}

static int wrap(float at, int size)
{
    return (floor_to_int(at) % size + size) % size;
}

static Color color_on(const Coat *coat, const Face *face, float s, float t)
{
    const Picture *picture = coat->picture;
    if (!picture) {
        Color edge = color_mix(coat->tints[1], coat->tints[2], round_to_int(256 * t / (s + t)));
        return color_mix(coat->tints[0], edge, round_to_int(256 * (s + t)));
    }
    Point at = point_on(face->uv, s, t);
    const uint8_t *rgb = picture->rgb + 3 * (wrap(at.y, picture->height) * picture->width +
                                             wrap(at.x, picture->width));
    return color_light((Color)rgb[0] << 16 | (Color)rgb[1] << 8 | rgb[2], coat->tints[0]);
}

static void bound(const Point *corners, Point *low, Point *high)
{
    for (int i = 0; i < 3; i++) {
        *low = (Point){min_float(low->x, corners[i].x), min_float(low->y, corners[i].y)};
        *high = (Point){max_float(high->x, corners[i].x), max_float(high->y, corners[i].y)};
    }
}

static float extent(const Point *corners)
{
    Point low = corners[0], high = low;
    bound(corners, &low, &high);
    return max_float(high.x - low.x, high.y - low.y);
}

/* From widths and heights to pixels, moved by whole repeats to start in the first. */
static void to_pixels(Face *face, const Picture *picture)
{
    Point low = face->uv[0], high = low;
    bound(face->uv, &low, &high);
    Point shift = {(float)floor_to_int(low.x + 0.01f), (float)floor_to_int(low.y + 0.01f)};
    for (int i = 0; i < 3; i++)
        face->uv[i] = (Point){(face->uv[i].x - shift.x) * (float)picture->width,
                              (face->uv[i].y - shift.y) * (float)picture->height};
}

static bool shows_one_color(const Coat *coat, const Face *face, int most_steps, Color *color)
{
    int steps = coat->picture ? (int)clamp_float(2 * extent(face->uv), 2, (float)most_steps) : 3;
    Mean mean = {0};
    Color first = color_on(coat, face, 1.0f / 3, 1.0f / 3);
    int spread = 0;
    for (int i = 0; i < steps; i++) {
        for (int j = 0; i + j < steps; j++) {
            Color here = color_on(coat, face, ((float)i + 1.0f / 3) / (float)steps,
                                  ((float)j + 1.0f / 3) / (float)steps);
            spread = max_int(spread, color_difference(here, first));
            mean_add(&mean, here);
        }
    }
    *color = mean_color(&mean);
    return spread <= FLAT_WITHIN;
}

/* False if there is no room for another chart. */
static bool join_chart(Painting *painting, size_t index)
{
    const Coat *coat = &painting->source->coats[index];
    const Face *face = &painting->source->shape.faces[index];
    Chart *chart = painting->charts, *end = chart + painting->chart_count;
    while (chart != end && !(coat->picture && chart->coat.picture == coat->picture &&
                             chart->coat.tints[0] == coat->tints[0]))
        chart++;
    if (chart == end) {
        if (painting->chart_count == MAX_CHARTS)
            return false;
        painting->chart_count++;
        *chart = (Chart){*coat, face->uv[0], face->uv[0]};
    }
    bound(face->uv, &chart->low, &chart->high);
    painting->chart_of[index] = (uint8_t)(chart - painting->charts);
    return true;
}

static void sort_into_charts(Painting *painting, bool keep_pictures)
{
    Shape *shape = &painting->source->shape;
    const Coat *coats = painting->source->coats;
    int most_steps = (int)clamp_float(square_root(2.0f * MAX_SAMPLES / (float)shape->face_count), 2,
                                      2 * TEXTURE_SIZE);
    size_t blended = 0;
    for (size_t i = 0; i < shape->face_count; i++) {
        Face *face = &shape->faces[i];
        if (coats[i].picture)
            to_pixels(face, coats[i].picture);
        else
            face->uv[1].x = face->uv[2].y = TEXTURE_SIZE;
        if (shows_one_color(&coats[i], face, most_steps, &painting->colors[i]) &&
            !(keep_pictures && coats[i].picture))
            face->flags |= FACE_FLAT;
        else
            blended += !coats[i].picture;
    }
    /* Many blended faces are small ones, and their mean colours will do. */
    for (size_t i = 0; i < shape->face_count; i++) {
        Face *face = &shape->faces[i];
        if (!(face->flags & FACE_FLAT) &&
            ((!coats[i].picture && blended > MAX_CHARTS) || !join_chart(painting, i)))
            face->flags |= FACE_FLAT;
    }
}

/* One coordinate's place in a cell. A picture that fits is enlarged by a whole number, so it stays
 * sharp. Half a texel at each end keeps a face out of the next cell. */
static float in_cell(float at, float low, float high, int cell)
{
    low = (float)floor_to_int(low);
    float scale = (float)cell / max_float((float)-floor_to_int(low - high), 1);
    if (scale >= 1)
        scale = (float)floor_to_int(scale);
    return clamp_float((at - low) * scale, 0.5f, (float)cell - 0.5f);
}

static void place_in_texture(const Painting *painting, size_t index, Point texels[3])
{
    int columns = 1, number = painting->chart_of[index];
    while (columns * columns < painting->chart_count)
        columns++;
    int width = TEXTURE_SIZE / columns;
    int height = TEXTURE_SIZE / max_int((painting->chart_count + columns - 1) / columns, 1);
    int left = number % columns * width, top = number / columns * height;
    const Chart *chart = &painting->charts[number];
    const Point *uv = painting->source->shape.faces[index].uv;
    for (int i = 0; i < 3; i++)
        texels[i] = (Point){(float)left + in_cell(uv[i].x, chart->low.x, chart->high.x, width),
                            (float)top + in_cell(uv[i].y, chart->low.y, chart->high.y, height)};
}

static void gather_face(Painting *painting, size_t index)
{
    Face *face = &painting->source->shape.faces[index];
    Point texels[3];
    place_in_texture(painting, index, texels);
    int steps = 2 + (int)(extent(texels) * SAMPLES_A_TEXEL * painting->thinning);
    /* Faces that share their texels must not all miss the same ones. */
    float across = (float)(index % 7 + 1) / 16, down = (float)(index / 7 % 7 + 1) / 16;
    for (int i = 0; i < steps; i++) {
        for (int j = 0; i + j < steps; j++) {
            float s = ((float)i + across) / (float)steps, t = ((float)j + down) / (float)steps;
            Point at = point_on(texels, s, t);
            mean_add(&painting->texels[(int)at.y * TEXTURE_SIZE + (int)at.x],
                     color_on(&painting->source->coats[index], face, s, t));
        }
    }
    for (int i = 0; i < 3; i++)
        face->uv[i] = texels[i];
}

static void gather_texels(Painting *painting)
{
    const Shape *shape = &painting->source->shape;
    float samples = 1;
    for (size_t i = 0; i < shape->face_count; i++) {
        if (shape->faces[i].flags & FACE_FLAT)
            continue;
        Point texels[3];
        place_in_texture(painting, i, texels);
        float steps = extent(texels) * SAMPLES_A_TEXEL;
        samples += steps * steps / 2;
    }
    painting->thinning = min_float(square_root(MAX_SAMPLES / samples), 1);
    for (size_t i = 0; i < shape->face_count; i++)
        if (!(shape->faces[i].flags & FACE_FLAT))
            gather_face(painting, i);
}

/* A texel that no face covers copies the nearest that one does, as rounding may still show it. */
static Color texel_color(const Painting *painting, int x, int y)
{
    const Mean *nearest = NULL;
    int least = INT32_MAX;
    for (int row = max_int(y - 2, 0); row <= min_int(y + 2, TEXTURE_SIZE - 1); row++) {
        for (int column = max_int(x - 2, 0); column <= min_int(x + 2, TEXTURE_SIZE - 1); column++) {
            const Mean *texel = &painting->texels[row * TEXTURE_SIZE + column];
            int distance = (row - y) * (row - y) + (column - x) * (column - x);
            if (texel->count && distance < least) {
                nearest = texel;
                least = distance;
            }
        }
    }
    return nearest ? mean_color(nearest) : painting->colors[0];
}

void paint_faces(Source *source, bool keep_pictures, Paint *paint)
{
    Face *faces = source->shape.faces;
    size_t count = source->shape.face_count;
    Painting painting = {
        .source = source,
        .chart_of = allocate(count, sizeof(uint8_t)),
        .colors = allocate(count + TEXEL_COUNT, sizeof(Color)),
        .texels = allocate(TEXEL_COUNT, sizeof(Mean)),
    };
    sort_into_charts(&painting, keep_pictures);
    gather_texels(&painting);

    /* The palette serves the flat faces and the texels. */
    size_t flat = 0;
    for (size_t i = 0; i < count; i++)
        if (faces[i].flags & FACE_FLAT)
            painting.colors[flat++] = painting.colors[i];
    size_t texels = flat < count ? TEXEL_COUNT : 0;
    for (size_t i = 0; i < texels; i++)
        painting.colors[flat + i] =
            texel_color(&painting, (int)i % TEXTURE_SIZE, (int)i / TEXTURE_SIZE);
    uint8_t *indices = allocate(flat + TEXEL_COUNT, sizeof *indices);
    paint->color_count = palette_choose(painting.colors, flat + texels, paint->palette, indices);

    const uint8_t *index = indices;
    for (size_t i = 0; i < count; i++) {
        if (faces[i].flags & FACE_FLAT) {
            faces[i].color = *index++;
            faces[i].uv[0] = faces[i].uv[1] = faces[i].uv[2] = (Point){0, 0};
        }
    }
    for (int i = 0; i < TEXEL_COUNT; i++)
        paint->texels[i] = *index++;
    free(indices);
    free(painting.chart_of);
    free(painting.colors);
    free(painting.texels);
}
