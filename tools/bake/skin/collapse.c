#include "tools/bake/skin/collapse.h"

#include <stdlib.h>

#include "tools/bake/memory.h"

enum { MOST_REFUSALS = 6 /* Of one edge, for folding a face over; then it goes regardless */ };

#define NO_CORNER UINT32_MAX

/* As much error as this share of the edge's length, so that level ground keeps even triangles. */
static const double LENGTH_COST = 0.008;
static const float REFUSAL_COST = 2.5f;    /* What each refusal multiplies an edge's cost by */
static const float LEAST_AGREEMENT = 0.2f; /* The cosine of the most that a face may turn */

typedef struct {
    float cost;
    uint32_t ends[2];
    uint32_t made_at; /* How many collapses there had been */
    int refusals;
} Edge;

/* A corner is numbered three times its face, plus its place in the face. */
struct Collapser {
    ModelShape shape; /* A face is gone once two of its corners are one vertex */
    Quadric *quadrics;
    uint32_t *first_corner; /* For each vertex: the head of a list of the corners at it */
    uint32_t *next_corner;
    uint32_t *changed_at; /* For each vertex: after which collapse. Older edges at it are stale. */
    uint32_t collapses;
    size_t faces_left;
    Edge *heap; /* The cheapest first */
    size_t edge_count, edge_room;
};

static void push(Collapser *collapser, Edge edge)
{
    collapser->heap =
        make_room(collapser->heap, collapser->edge_count, &collapser->edge_room, sizeof edge);
    Edge *heap = collapser->heap;
    size_t at = collapser->edge_count++;
    for (; at > 0 && heap[(at - 1) / 2].cost > edge.cost; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = edge;
}

static Edge pop(Collapser *collapser)
{
    Edge *heap = collapser->heap, cheapest = heap[0], last = heap[--collapser->edge_count];
    size_t at = 0, count = collapser->edge_count;
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1].cost < heap[child].cost;
        if (heap[child].cost >= last.cost)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return cheapest;
}

static bool is_gone(const Face *face)
{
    const uint32_t *at = face->corners;
    return at[0] == at[1] || at[1] == at[2] || at[2] == at[0];
}

/* Where the two would meet, and at what cost. */
static Vec3 meeting_point(const Collapser *collapser, uint32_t a, uint32_t b, float *cost)
{
    Vec3 from = collapser->shape.vertices[a], to = collapser->shape.vertices[b];
    Quadric both = quadric_sum(&collapser->quadrics[a], &collapser->quadrics[b]);
    Vec3 point = quadric_best_point(&both, vec3_lerp(from, to, 0.5f));
    double length = LENGTH_COST * vec3_length(vec3_sub(to, from));
    *cost = (float)(quadric_error(&both, point) + quadric_weight(&both) * length * length);
    return point;
}

/* On a closed surface each edge leaves each of its ends in some face, so this offers all at it. */
static void offer_edge_after(Collapser *collapser, uint32_t corner)
{
    const uint32_t *corners = collapser->shape.faces[corner / 3].corners;
    Edge edge = {.ends = {corners[corner % 3], corners[(corner + 1) % 3]},
                 .made_at = collapser->collapses};
    meeting_point(collapser, edge.ends[0], edge.ends[1], &edge.cost);
    push(collapser, edge);
}

/* Whether moving a vertex would fold one of the faces that outlive its edge to `other`. */
static bool folds(const Collapser *collapser, uint32_t vertex, uint32_t other, Vec3 to)
{
    const Vec3 *vertices = collapser->shape.vertices;
    for (uint32_t at = collapser->first_corner[vertex]; at != NO_CORNER;
         at = collapser->next_corner[at]) {
        const Face *face = &collapser->shape.faces[at / 3];
        uint32_t b = face->corners[(at + 1) % 3], c = face->corners[(at + 2) % 3];
        if (is_gone(face) || b == other || c == other)
            continue;
        Vec3 side = vec3_sub(vertices[c], vertices[b]);
        Vec3 before = vec3_cross(side, vec3_sub(vertices[vertex], vertices[b]));
        Vec3 after = vec3_cross(side, vec3_sub(to, vertices[b]));
        if (vec3_dot(before, after) < LEAST_AGREEMENT * vec3_length(before) * vec3_length(after))
            return true;
    }
    return false;
}

static void collapse(Collapser *collapser, uint32_t kept, uint32_t lost, Vec3 to)
{
    collapser->shape.vertices[kept] = to;
    collapser->quadrics[kept] = quadric_sum(&collapser->quadrics[kept], &collapser->quadrics[lost]);
    collapser->changed_at[kept] = collapser->changed_at[lost] = ++collapser->collapses;
    const uint32_t lists[2] = {collapser->first_corner[lost], collapser->first_corner[kept]};
    collapser->first_corner[kept] = collapser->first_corner[lost] = NO_CORNER;
    for (int i = 0; i < 2; i++) {
        for (uint32_t at = lists[i], next; at != NO_CORNER; at = next) {
            next = collapser->next_corner[at];
            Face *face = &collapser->shape.faces[at / 3];
            if (is_gone(face))
                continue;
            face->corners[at % 3] = kept;
            if (is_gone(face)) {
                collapser->faces_left--;
                continue;
            }
            collapser->next_corner[at] = collapser->first_corner[kept];
            collapser->first_corner[kept] = at;
            offer_edge_after(collapser, at);
        }
    }
}

Collapser *collapser_new(ModelShape shape, Quadric *quadrics)
{
    Collapser *collapser = allocate(1, sizeof *collapser);
    *collapser = (Collapser){
        .shape = shape,
        .quadrics = quadrics,
        .first_corner = allocate(shape.vertex_count, sizeof(uint32_t)),
        .next_corner = allocate(3 * shape.face_count, sizeof(uint32_t)),
        .changed_at = allocate(shape.vertex_count, sizeof(uint32_t)),
        .faces_left = shape.face_count,
    };
    for (size_t i = 0; i < shape.vertex_count; i++)
        collapser->first_corner[i] = NO_CORNER;
    for (uint32_t at = 0; at < 3 * shape.face_count; at++) {
        const uint32_t *corners = shape.faces[at / 3].corners;
        collapser->next_corner[at] = collapser->first_corner[corners[at % 3]];
        collapser->first_corner[corners[at % 3]] = at;
        if (corners[at % 3] < corners[(at + 1) % 3])
            offer_edge_after(collapser, at);
    }
    return collapser;
}

ModelShape collapser_reduce(Collapser *collapser, size_t most)
{
    while (collapser->faces_left > most && collapser->edge_count > 0) {
        Edge edge = pop(collapser);
        uint32_t a = edge.ends[0], b = edge.ends[1];
        if (collapser->changed_at[a] > edge.made_at || collapser->changed_at[b] > edge.made_at)
            continue;
        float cost;
        Vec3 to = meeting_point(collapser, a, b, &cost);
        if (edge.refusals++ < MOST_REFUSALS &&
            (folds(collapser, a, b, to) || folds(collapser, b, a, to))) {
            edge.cost *= REFUSAL_COST;
            push(collapser, edge);
        } else {
            collapse(collapser, a, b, to);
        }
    }
    ModelShape left = {0};
    for (size_t i = 0; i < collapser->shape.vertex_count; i++)
        shape_add_vertex(&left, collapser->shape.vertices[i]);
    for (size_t i = 0; i < collapser->shape.face_count; i++)
        if (!is_gone(&collapser->shape.faces[i]))
            shape_add_face(&left, collapser->shape.faces[i]);
    shape_drop_empty_faces(&left);
    return left;
}

void collapser_free(Collapser *collapser)
{
    shape_free(&collapser->shape);
    free(collapser->quadrics);
    free(collapser->first_corner);
    free(collapser->next_corner);
    free(collapser->changed_at);
    free(collapser->heap);
    free(collapser);
}
