/* Each view of the skin is laid over the same view of the model, and each pixel votes for its
 * colour at the texel under it. The winner is not a mean, which on a border between two colours
 * would be wrong on both sides. */
#include "tools/bake/skin/repaint.h"

#include <stdlib.h>
#include <string.h>

#include "base/shorthand.h"
#include "tools/bake/memory.h"

enum { PLAIN_DIFFERENCE = 64 /* Of 255. A colour that is further off is no more wrong. */ };

static const float FLAT_BELOW = 0.004f; /* A face's error in one colour, as a share of the most */
static const float LEAST_LAMP_SHARE = 0.4f;

typedef struct {
    float weights[SKIN_COLORS];
} Votes;

/* How wrong it is to show one colour of the palette for another, up to 1. */
typedef struct {
    float of[SKIN_COLORS][SKIN_COLORS];
} Errors;

static Errors errors_of(const Samples *samples)
{
    Errors errors = {0};
    for (int a = 0; a < samples->color_count; a++)
        for (int b = 0; b < SKIN_COLORS; b++)
            errors.of[a][b] =
                b >= samples->color_count
                    ? 2
                    : ease((float)color_difference(samples->palette[a], samples->palette[b]) /
                           PLAIN_DIFFERENCE);
    return errors;
}

/* Returns the colour that is least wrong, and sets how wrong it is. */
static uint8_t elect(const Errors *errors, const Votes *votes, float *error)
{
    float sums[SKIN_COLORS] = {0};
    for (int voted = 0; voted < SKIN_COLORS; voted++)
        if (votes->weights[voted] > 0)
            for (int i = 0; i < SKIN_COLORS; i++)
                sums[i] += votes->weights[voted] * errors->of[voted][i];
    int best = 0;
    for (int i = 1; i < SKIN_COLORS; i++)
        best = sums[i] < sums[best] ? i : best;
    *error = sums[best];
    return (uint8_t)best;
}

/* Of the faces that touch one, the one that is seen most. */
static size_t best_seen_neighbour(const Samples *samples, const ModelShape *skin, size_t index)
{
    size_t best = index;
    for (size_t i = 0; i < skin->face_count; i++)
        if (samples->faces[i].weight > samples->faces[best].weight &&
            shared_corners(&skin->faces[i], &skin->faces[index]) > 0)
            best = i;
    return best;
}

float *repaint_faces(const Samples *samples, ModelShape *skin, Paint *paint)
{
    Votes *votes = allocate(skin->face_count, sizeof *votes);
    float *needs = allocate(skin->face_count, sizeof *needs);
    for (const SkinSample *sample = samples->all; sample != samples->all + samples->count; sample++)
        votes[sample->face].weights[sample->color] += sample->weight;
    const Errors errors = errors_of(samples);
    for (size_t i = 0; i < skin->face_count; i++) {
        const FaceSums *sums = &samples->faces[i];
        Face *face = &skin->faces[i];
        face->color = elect(&errors, &votes[i], &needs[i]);
        face->flags = sums->lamp_weight > LEAST_LAMP_SHARE * sums->weight ? FACE_LAMP : 0;
        face->shading = sums->normal;
    }
    for (size_t i = 0; i < skin->face_count; i++)
        if (samples->faces[i].weight == 0)
            skin->faces[i].color = skin->faces[best_seen_neighbour(samples, skin, i)].color;
    *paint = (Paint){.color_count = samples->color_count};
    memcpy(paint->palette, samples->palette, sizeof samples->palette);
    free(votes);
    return needs;
}

size_t choose_textured(const Samples *samples, ModelShape *skin, const float *needs, size_t most)
{
    size_t textured = 0;
    for (size_t i = 0; i < skin->face_count; i++) {
        size_t needier = 0;
        for (size_t j = 0; j < skin->face_count; j++)
            needier += needs[j] > needs[i];
        bool flat = needier >= most || needs[i] <= FLAT_BELOW * samples->faces[i].weight;
        skin->faces[i].flags =
            (uint8_t)((skin->faces[i].flags & FACE_LAMP) | (flat ? FACE_FLAT : 0));
        textured += !flat;
    }
    return textured;
}

static int texel_at(const Face *face, Point shares)
{
    Point at = point_between(face->uv, shares.x, shares.y);
    return (int)at.y * TEXTURE_SIZE + (int)at.x;
}

/* A texel that no pixel fell on copies a neighbour, or failing that has its face's own colour. */
static void fill_gaps(const ModelShape *skin, const bool *painted, Paint *paint)
{
    for (const Face *face = skin->faces; face != skin->faces + skin->face_count; face++) {
        int steps = face->flags & FACE_FLAT ? -1 : 1 + (int)(3 * corners_extent(face->uv));
        for (int i = 0; i <= steps; i++) {
            for (int j = 0; i + j <= steps; j++) {
                int texel =
                    texel_at(face, (Point){(float)i / (float)steps, (float)j / (float)steps});
                if (!painted[texel])
                    paint->texels[texel] = face->color;
            }
        }
    }
    static const int neighbours[] = {-1, 1, -TEXTURE_SIZE, TEXTURE_SIZE};
    for (int texel = 0; texel < TEXEL_COUNT; texel++) {
        for (int i = 0; !painted[texel] && i < COUNT_OF(neighbours); i++) {
            int other = texel + neighbours[i];
            if (other >= 0 && other < TEXEL_COUNT && painted[other])
                paint->texels[texel] = paint->texels[other];
        }
    }
}

void repaint_texels(const Samples *samples, const ModelShape *skin, Paint *paint)
{
    Votes *votes = allocate(TEXEL_COUNT, sizeof *votes);
    bool *painted = allocate(TEXEL_COUNT, sizeof *painted);
    for (const SkinSample *sample = samples->all; sample != samples->all + samples->count;
         sample++) {
        const Face *face = &skin->faces[sample->face];
        if (face->flags & FACE_FLAT)
            continue;
        int texel = texel_at(face, sample->shares);
        votes[texel].weights[sample->color] += sample->weight;
        painted[texel] = true;
    }
    const Errors errors = errors_of(samples);
    float error;
    for (int i = 0; i < TEXEL_COUNT; i++)
        paint->texels[i] = elect(&errors, &votes[i], &error);
    fill_gaps(skin, painted, paint);
    free(votes);
    free(painted);
}
