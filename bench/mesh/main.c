/* bench_mesh FOLDER_OF_SPOT FOLDER_TO_WRITE_IN: what a textured mesh costs on RV32. */
#include <stdlib.h>

#include "bench/mesh/file.h"
#include "bench/report.h"
#include "bench/rv32/guest.h"
#include "panel/panel.h"
#include "tools/bake/model.h"

/* 137 shares no factor with 360, so the same views come in an order that is new on every frame. */
enum { COPIES = 10, SCRAMBLING_DEGREES = 137 };

static void write_faces(const Mesh *mesh, const Transform *turn, int first_vertex, FILE *file)
{
    for (int i = 0; i < mesh->face_count; i++) {
        MeshFace face = mesh->faces[i];
        Vec3 normal =
            transform_direction(turn, vec3(face.normal[0], face.normal[1], face.normal[2]));
        face.normal[0] = (int8_t)clamp_float(normal.x, -127, 127);
        face.normal[2] = (int8_t)clamp_float(normal.z, -127, 127);
        for (int corner = 0; corner < 3; corner++)
            face.corners[corner] = (uint16_t)(face.corners[corner] + first_vertex);
        fwrite(&face, sizeof face, 1, file);
    }
}

/* Copies stand in one place, each turned further, so pixels multiply as the triangles do. */
static void write_mesh(const Mesh *mesh, int copies, const char *path)
{
    FILE *file = fopen(path, "wb");
    if (!file) {
        perror(path);
        exit(1);
    }
    MeshHeader header = {mesh->vertex_count * copies, mesh->face_count * copies, mesh->color_count};
    fwrite(&header, sizeof header, 1, file);
    Transform turns[COPIES];
    for (int copy = 0; copy < copies; copy++) {
        turns[copy] = transform_place(vec3(0, 0, 0), TURN * (float)copy / COPIES, 0, 0);
        for (int i = 0; i < mesh->vertex_count; i++) {
            Vec3 vertex = transform_point(&turns[copy], mesh->vertices[i]);
            fwrite(&vertex, sizeof vertex, 1, file);
        }
    }
    for (int copy = 0; copy < copies; copy++)
        write_faces(mesh, &turns[copy], copy * mesh->vertex_count, file);
    fwrite(mesh->palette, sizeof *mesh->palette, mesh->color_count, file);
    fwrite(mesh->texels, TEXTURE_SIZE, TEXTURE_SIZE, file);
    fclose(file);
}

/* In thousands of instructions a frame. */
static double finish(FILE *guest, MeshCost *cost)
{
    guest_read(guest, cost, sizeof *cost);
    guest_finish(guest);
    return (double)cost->kilo_instructions / MESH_FRAMES;
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    char model[1024], texture[1024], path[1024];
    snprintf(model, sizeof model, "%s/spot_control_mesh.obj", argv[1]);
    snprintf(texture, sizeof texture, "%s/spot_texture.png", argv[1]);
    report_heading("Spot, textured and lit, at 320x240 in the console's bands, on RV32");
    FILE *present = fopen(model, "rb");
    if (!present) {
        report_skipped("Instructions a frame, sorting included", "no models/spot in CAMBER_DATA");
        report_skipped("Ten times the triangles", "no models/spot in CAMBER_DATA");
        return 0;
    }
    fclose(present);
    Problem problem;
    Mesh *mesh = model_load(
        model, &(ModelOptions){FIT_SPHERE, .texture = texture, .keep_faces = true}, &problem);
    if (!mesh) {
        print_line(stderr, "%s", problem.text);
        return 1;
    }
    snprintf(path, sizeof path, "%s/spot.mesh", argv[2]);
    write_mesh(mesh, 1, path);
    snprintf(path, sizeof path, "%s/spots.mesh", argv[2]);
    write_mesh(mesh, COPIES, path);

    MeshCost one, ten;
    FILE *slowest = guest_start("mesh.elf spots.mesh %d %d", SCRAMBLING_DEGREES, PANEL_BAND_ROWS);
    double one_k = finish(guest_start("mesh.elf spot.mesh 1 %d", PANEL_BAND_ROWS), &one);
    double ten_k = finish(slowest, &ten);
    report_figure("Triangles", mesh->face_count, "");
    report_figure("Pixels covered", (double)one.pixels / MESH_FRAMES, "");
    report_at_most("Instructions a frame, sorting included", one_k, 300, "k");
    report_at_most("Ten times the triangles, in a new order each frame", ten_k / one_k, 10,
                   "times");
    report_at_most("Figures left out", one.overflows + ten.overflows, 0, "");
    free(mesh);
    return report_status();
}
