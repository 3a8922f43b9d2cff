#include "tests/bake/detailed_car.h"

#include <math.h>
#include <stdio.h>

#include "base/random.h"
#include "tests/support/scratch.h"

enum { SECTIONS = 72, AROUND = 48, WHEEL_SIDES = 30 };

typedef struct {
    FILE *file;
    DetailedCar car;
    float half_width, cabin_z, cabin_height;
    const char *material;
} Building;

static void write_quad(Building *building, const char *material, const Vec3 corners[4])
{
    if (material != building->material)
        fprintf(building->file, "usemtl %s\n", material);
    building->material = material;
    for (int i = 0; i < 4; i++) {
        Vec3 at = transform_point(&building->car.place, corners[i]);
        fprintf(building->file, "v %.5f %.5f %.5f\n", at.x, at.y, at.z);
    }
    fputs("f -4 -3 -2 -1\n", building->file);
}

static float squarish(float x)
{
    return copysignf(powf(fabsf(x), 0.45f), x);
}

static Vec3 shell_point(const Building *building, int section, int around)
{
    float along = TURN / 2 * (float)section / SECTIONS,
          angle = TURN * (float)(around % AROUND) / AROUND;
    float z = -2.2f * cosf(along), girth = powf(fmaxf(sinf(along), 0), 0.25f);
    float up = squarish(sinf(angle)), from_cabin = (z - building->cabin_z) / 0.95f;
    float cabin = building->cabin_height * expf(-powf(from_cabin, 4)) * fmaxf(up, 0) * fmaxf(up, 0);
    return vec3(building->half_width * girth * squarish(cosf(angle)) * (1 - 0.3f * cabin),
                0.55f + 0.33f * girth * up + cabin, z);
}

static const char *shell_material(const Building *building, Vec3 at)
{
    bool at_a_corner = fabsf(at.x) > 0.25f && at.y > 0.5f && at.y < 0.7f;
    if (at_a_corner && at.z > 2)
        return "yellow";
    if (at_a_corner && at.z < -2 && building->car.tail_lamps)
        return "red";
    if (at.y > 0.95f && at.y < 0.78f + building->cabin_height &&
        fabsf(at.z - building->cabin_z) > 0.08f)
        return "dark";
    return fabsf(at.x) < 0.22f && at.y > 0.6f ? "white" : "paint";
}

static void write_shell(Building *building)
{
    for (int i = 0; i < SECTIONS; i++) {
        for (int j = 0; j < AROUND; j++) {
            Vec3 corners[4] = {shell_point(building, i, j), shell_point(building, i, j + 1),
                               shell_point(building, i + 1, j + 1),
                               shell_point(building, i + 1, j)};
            write_quad(building, shell_material(building, vec3_lerp(corners[0], corners[2], 0.5f)),
                       corners);
        }
    }
}

static void write_wheel(Building *building, float side, float z)
{
    /* Its outline from the inner face to the outer: how far out, and the radius. */
    static const float outline[][2] = {{-0.2f, 0},     {-0.2f, 0.34f}, {0.05f, 0.34f},
                                       {0.07f, 0.24f}, {0.04f, 0.09f}, {0.06f, 0}};
    for (int ring = 0; ring + 1 < COUNT_OF(outline); ring++) {
        for (int i = 0; i < WHEEL_SIDES; i++) {
            Vec3 corners[4];
            for (int k = 0; k < 4; k++) {
                const float *at = outline[ring + k / 2];
                float angle =
                    side * TURN * (float)((i + (k == 1 || k == 2)) % WHEEL_SIDES) / WHEEL_SIDES;
                corners[k] = vec3(side * (building->half_width + at[0]),
                                  0.34f + at[1] * cosf(angle), z + at[1] * sinf(angle));
            }
            write_quad(building, ring == 4 || (ring == 3 && i % 6 < 3) ? "white" : "dark", corners);
        }
    }
}

static void write_block(Building *building, const char *material, Vec3 centre, Vec3 half)
{
    static const int faces[6][4] = {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4},
                                    {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}};
    for (int i = 0; i < 6; i++) {
        Vec3 corners[4];
        for (int k = 0; k < 4; k++) {
            int at = faces[i][k];
            corners[k] = vec3_add(centre, vec3(at & 1 ? half.x : -half.x, at & 2 ? half.y : -half.y,
                                               at & 4 ? half.z : -half.z));
        }
        write_quad(building, material, corners);
    }
}

void write_detailed_car(DetailedCar car)
{
    put_text("detailed.mtl", "newmtl paint\nKd .125 .376 .878\nnewmtl dark\nKd .05 .05 .08\n"
                             "newmtl white\nKd 1 1 1\nnewmtl yellow\nKd 1 1 0\nKe 1 1 0\n"
                             "newmtl red\nKd 1 0 0\nKe 1 0 0\n");
    Random random = {car.seed};
    Building building = {.file = fopen("detailed.obj", "w"), .car = car};
    assert_non_null(building.file);
    building.half_width = random_float(&random, 0.8f, 1);
    building.cabin_z = car.symmetric ? 0 : random_float(&random, -0.6f, -0.3f);
    building.cabin_height = random_float(&random, 0.4f, 0.6f);
    fputs("mtllib detailed.mtl\n", building.file);
    write_shell(&building);
    for (int side = -1; side <= 1; side += 2) {
        write_block(&building, "red", vec3(0.35f * (float)side, 0.6f, 0), vec3(0.2f, 0.15f, 0.3f));
        if (!car.symmetric)
            write_block(&building, "dark", vec3(0.45f * (float)side, 0.9f, -1.9f),
                        vec3(0.02f, 0.2f, 0.08f));
    }
    if (!car.symmetric)
        write_block(&building, "paint", vec3(0, 1.1f, -1.95f), vec3(0.8f, 0.015f, 0.17f));
    for (int i = 0; i < 4; i++) {
        if (car.named_parts)
            fprintf(building.file, "o Wheel_%c%c.001\n", "RF"[i / 2], "RL"[i % 2]);
        write_wheel(&building, i % 2 ? 1 : -1, i / 2 ? 1.35f : -1.35f);
    }
    assert_int_equal(fclose(building.file), 0);
}
