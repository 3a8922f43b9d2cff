#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "tests/bake/turntable.h"
#include "tests/support/scratch.h"

static FILE *begin_model(void)
{
    put_text("shape.mtl", "newmtl red\nKd 1 0 0\nnewmtl blue\nKd 0 0 1\n");
    FILE *file = fopen("shape.obj", "w");
    assert_non_null(file);
    fputs("mtllib shape.mtl\nusemtl red\n", file);
    return file;
}

static Mesh *end_model(FILE *file, ModelOptions options)
{
    assert_int_equal(fclose(file), 0);
    return load("shape.obj", options);
}

static void write_vertex(FILE *file, Vec3 at)
{
    fprintf(file, "v %.9g %.9g %.9g\n", at.x, at.y, at.z);
}

static void write_box(FILE *file, Transform place, Vec3 half, bool inside_out)
{
    static const int faces[6][4] = {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4},
                                    {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}};
    for (int i = 0; i < 8; i++)
        write_vertex(
            file, transform_point(&place, vec3(i & 1 ? half.x : -half.x, i & 2 ? half.y : -half.y,
                                               i & 4 ? half.z : -half.z)));
    for (int i = 0; i < 6; i++)
        fprintf(file, "f %d %d %d %d\n", faces[i][0] - 8, faces[i][inside_out ? 3 : 1] - 8,
                faces[i][2] - 8, faces[i][inside_out ? 1 : 3] - 8);
}

/* A ring, red above and blue below, of 8 * rings * rings triangles. */
static void write_ring(FILE *file, int rings)
{
    int sections = 4 * rings;
    for (int i = 0; i < rings * sections; i++) {
        float across = TURN * floorf((float)i / (float)sections) / (float)rings;
        float round = TURN * (float)(i % sections) / (float)sections, radius = 3 + cosine(across);
        write_vertex(file, vec3(radius * cosine(round), sine(across), radius * sine(round)));
    }
    for (int i = 0; i < rings * sections; i++) {
        int beside = i - i % sections + (i + 1) % sections;
        fprintf(file, "%sf %d %d %d %d\n", i == rings * sections / 2 ? "usemtl blue\n" : "", i + 1,
                (i + sections) % (rings * sections) + 1,
                (beside + sections) % (rings * sections) + 1, beside + 1);
    }
}

static Vec3 highest(const Mesh *mesh, float sign)
{
    Vec3 most = vec3(-9, -9, -9);
    for (int i = 0; i < mesh->vertex_count; i++) {
        Vec3 at = vec3_scale(mesh->vertices[i], sign);
        most = vec3(max_float(most.x, at.x), max_float(most.y, at.y), max_float(most.z, at.z));
    }
    return vec3_scale(most, sign);
}

#define assert_near(a, b) assert_true(vec3_length(vec3_sub(a, b)) < 0.001f)

static void any_size_and_place_becomes_a_cars(void **state)
{
    (void)state;
    static const float sizes[] = {0.00001f, 1, 50000};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        bool z_up = i == 1;
        FILE *file = begin_model();
        write_box(file, transform_place(vec3_scale(vec3(70, -30, 11), sizes[i]), 0, 0, 0),
                  vec3_scale(z_up ? vec3(2, 4, 1) : vec3(2, 1, 4), sizes[i]), false);
        Mesh *mesh = end_model(file, (ModelOptions){.z_up = z_up});
        assert_near(highest(mesh, -1), vec3(-1.1f, 0, -2.2f));
        assert_near(highest(mesh, 1), vec3(1.1f, 1.1f, 2.2f));
        free(mesh);
    }
}

static void a_sphere_fit_is_centred_with_a_radius_of_one(void **state)
{
    (void)state;
    FILE *file = begin_model();
    write_box(file, transform_place(vec3(5, 6, 7), 0, 0, 0), vec3(2, 3, 6), false);
    Mesh *mesh = end_model(file, (ModelOptions){.fit = FIT_SPHERE, .keep_faces = true});
    assert_near(highest(mesh, 1), vec3_scale(vec3(2, 3, 6), 1.0f / 7));
    assert_true(fabsf(mesh->radius - 1) < 0.001f);
    assert_int_equal(mesh->face_count, 12);
    assert_null(mesh->steps);
    free(mesh);
}

static void a_box_that_is_inside_out_is_turned(void **state)
{
    (void)state;
    FILE *file = begin_model();
    write_box(file, transform_place(vec3(0, 0, 0), 0, 0, 0), vec3(1, 1, 1), true);
    Mesh *mesh = end_model(file, (ModelOptions){0});
    assert_int_equal(mesh->face_count, 12);
    for (const MeshFace *face = mesh->faces; face != mesh->faces + 12; face++)
        assert_true(vec3_dot(vec3(face->normal[0], face->normal[1], face->normal[2]),
                             vec3_sub(mesh->vertices[face->corners[0]], vec3(0, 1, 0))) > 120);
    free(mesh);
}

static void a_concave_face_covers_its_own_area_and_no_more(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 60; seed++) {
        Random random = {seed};
        FILE *file = begin_model();
        int count = 4 + (int)seed / 2;
        Vec3 corners[40], low = {0, 0, 0}, high = {0, 0, 0};
        for (int i = 0; i < count; i++) {
            float angle = TURN * ((float)i + random_float(&random, 0, 0.8f)) / (float)count;
            corners[i] =
                vec3_scale(vec3(cosine(angle), sine(angle), 0), random_float(&random, 0.1f, 1));
            low = vec3(min_float(low.x, corners[i].x), min_float(low.y, corners[i].y), 0);
            high = vec3(max_float(high.x, corners[i].x), max_float(high.y, corners[i].y), 0);
            write_vertex(file, corners[i]);
        }
        float expected = 0, found = 0;
        fputs("f", file);
        for (int i = 0; i < count; i++) {
            fprintf(file, " %d", i + 1);
            expected += vec3_cross(corners[i], corners[(i + 1) % count]).z;
        }
        Mesh *mesh = end_model(file, (ModelOptions){.keep_faces = true});
        for (const MeshFace *face = mesh->faces; face != mesh->faces + mesh->face_count; face++) {
            Vec3 first = mesh->vertices[face->corners[0]];
            found += vec3_length(vec3_cross(vec3_sub(mesh->vertices[face->corners[1]], first),
                                            vec3_sub(mesh->vertices[face->corners[2]], first)));
        }
        float scale = highest(mesh, 1).y / (high.y - low.y);
        assert_true(fabsf(found / (expected * scale * scale) - 1) < 0.001f);
        free(mesh);
    }
}

/* Each edge must be walked as often one way as the other, or a cut has left a crack. */
static void assert_closed(const Mesh *mesh)
{
    size_t count = mesh->vertex_count;
    int8_t *walks = calloc(count * count, 1);
    assert_non_null(walks);
    for (int i = 0; i < 3 * mesh->face_count; i++) {
        size_t a = mesh->faces[i / 3].corners[i % 3], b = mesh->faces[i / 3].corners[(i + 1) % 3];
        walks[a * count + b]++;
        walks[b * count + a]--;
    }
    size_t open = 0;
    for (size_t i = 0; i < count * count; i++)
        open += walks[i] != 0;
    assert_int_equal(open, 0);
    free(walks);
}

static void parts_that_pass_through_each_other_are_ordered_without_cracks(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 12; seed++) {
        Random random = {seed};
        FILE *file = begin_model();
        for (int box = 0; box < 5; box++) {
            float drawn[9];
            for (int i = 0; i < 9; i++)
                drawn[i] = random_float(&random, 0.1f, 1);
            float tilt = seed % 2 ? TURN : 0;
            write_box(file,
                      transform_place(vec3(drawn[0], drawn[1], 3 * drawn[2]), tilt * drawn[3],
                                      tilt * drawn[4], tilt * drawn[5]),
                      vec3(drawn[6], drawn[7], drawn[8]), false);
        }
        Mesh *mesh = end_model(file, (ModelOptions){0});
        assert_true(turntable_worst_order(mesh, 7.5f, 160, 30) <= 0.005);
        assert_closed(mesh);
        free(mesh);
    }
}

static void a_budget_is_kept_and_so_is_the_look(void **state)
{
    (void)state;
    static const uint32_t budgets[] = {100, MODEL_CONSOLE_BUDGET, 3000};
    for (int i = 0; i < COUNT_OF(budgets); i++) {
        FILE *file = begin_model();
        write_ring(file, 24);
        Mesh *mesh = end_model(file, (ModelOptions){.budget = budgets[i]});
        assert_in_range(mesh->face_count, budgets[i] / 2, budgets[i]);
        assert_int_equal(turntable_color(mesh, 0, 0, 0.38f) & 0x00FFFF, 0);
        assert_int_equal(turntable_color(mesh, 0, 0, 0.2f) & 0xFFFF00, 0);
        assert_true(turntable_worst_order(mesh, 7.5f, 250, 30) <= 0.005);
        free(mesh);
    }
}

static void parts_that_overlap_too_much_to_cut_become_a_skin_in_order(void **state)
{
    (void)state;
    Random random = {1};
    FILE *file = begin_model();
    for (int box = 0; box < 600; box++) {
        float drawn[5];
        for (int i = 0; i < 5; i++)
            drawn[i] = random_float(&random, 0, 1);
        write_box(file,
                  transform_place(vec3(drawn[0], drawn[1], 3 * drawn[2]), TURN * drawn[3],
                                  TURN * drawn[4], 0),
                  vec3(0.3f, 0.3f, 0.3f), false);
    }
    Mesh *mesh = end_model(file, (ModelOptions){0});
    assert_contains(notes(), "overlap too much");
    assert_true(turntable_worst_order(mesh, 7.5f, 160, 60) <= 0.005);
    free(mesh);
}

static void count_progress(void *calls, const char *step, float share)
{
    assert_string_equal(step, "testing");
    assert_true(share == 0.25f);
    ++*(int *)calls;
}

static void progress_is_told_once_it_is_due_and_not_again_at_once(void **state)
{
    (void)state;
    int calls = 0;
    Report report =
        report_start((ModelListener){.progress = count_progress, .context = &calls}, "");
    uint64_t first_due = report.next_progress_ns;
    report.next_progress_ns = UINT64_MAX;
    report_progress(&report, "testing", 1, 4);
    assert_int_equal(calls, 0);
    report.next_progress_ns = 0;
    report_progress(&report, "testing", 1, 4);
    assert_int_equal(calls, 1);
    assert_true(report.next_progress_ns >= first_due - 500000000);
}

static void more_faces_than_a_mesh_holds_are_simplified(void **state)
{
    (void)state;
    FILE *file = begin_model();
    write_ring(file, 96);
    Mesh *mesh = end_model(file, (ModelOptions){0});
    assert_true(mesh->face_count > MODEL_FULL_DETAIL * 3 / 4);
    assert_true(turntable_worst_order(mesh, 7.5f, 250, 70) <= 0.005);
    free(mesh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_size_and_place_becomes_a_cars),
        cmocka_unit_test(a_sphere_fit_is_centred_with_a_radius_of_one),
        cmocka_unit_test(a_box_that_is_inside_out_is_turned),
        cmocka_unit_test(a_concave_face_covers_its_own_area_and_no_more),
        cmocka_unit_test(parts_that_pass_through_each_other_are_ordered_without_cracks),
        cmocka_unit_test(a_budget_is_kept_and_so_is_the_look),
        cmocka_unit_test(parts_that_overlap_too_much_to_cut_become_a_skin_in_order),
        cmocka_unit_test(progress_is_told_once_it_is_due_and_not_again_at_once),
        cmocka_unit_test(more_faces_than_a_mesh_holds_are_simplified),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
