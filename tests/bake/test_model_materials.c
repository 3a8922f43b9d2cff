/* MTL as exporters and people write it, on a wall that is 2 m each way. */
#include <stdlib.h>

#include "tests/bake/turntable.h"
#include "tests/support/scratch.h"
#include "tools/bake/read/read.h"

#define WALL "v 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
#define FACE "f 1/1 2/2 3/3 4/4\n"
#define MODEL "mtllib wall.mtl\n" WALL "usemtl Paint\n" FACE

enum { GREY = 0xD8D8D8 };

static void assert_top_left(const char *model, const char *materials, Color color, const char *note)
{
    put_text("wall.mtl", materials);
    Mesh *mesh = load_text("wall.obj", model, (ModelOptions){.turn_given = true});
    assert_shows(mesh, 180, -0.5f, 1.5f, color);
    if (note)
        assert_contains(notes(), note);
    else
        assert_string_equal(notes(), "");
    free(mesh);
}

static void colours_are_read_however_they_are_written(void **state)
{
    (void)state;
    assert_top_left(MODEL, "newmtl Paint\nKd 0,0 0,5 1,0\n", 0x0080FF, NULL);
    assert_top_left(MODEL, "newmtl Paint\nKd 0, .5, 1.02# blue\n", 0x0080FF, NULL);
    assert_top_left(MODEL, "newmtl paint\nKd 1 0 0\nnewmtl Paint\nKd 0 1 0\nnewmtl PAINT\n", GREEN,
                    NULL);
    assert_top_left(MODEL, "newmtl Paint\nKd 0 0 0\nKe 10 0 0\nd 0\nTr 1\n", RED, NULL);
    assert_top_left(MODEL, "newmtl Paint\nKd spectral paint.rfl\n", GREY, "\"Paint\" has a colour");
    assert_top_left(MODEL, "newmtl Paint\nKa 1 0 0\n", GREY, "\"Paint\" has neither");
    assert_top_left(MODEL, "newmtl Paint\nKd 1 1 1\nd 0.1\n", 0x181C24, "dark glass");
}

static void material_files_are_found_however_they_are_named(void **state)
{
    (void)state;
    const char *green = "newmtl Paint\nKd 0 1 0\n";
    put_text("other.mtl", "newmtl other\nKd 1 0 0\n");
    assert_top_left("mtllib other.mtl wall.mtl\n" WALL "usemtl Paint\n" FACE, green, GREEN, NULL);
    assert_top_left(WALL "usemtl Paint\n" FACE "mtllib wall.mtl\n", green, GREEN, NULL);
    assert_top_left(WALL "usemtl Paint\n" FACE, green, GREEN, NULL);
    assert_top_left("mtllib wall.mtl\n" WALL FACE, green, GREEN, NULL);
    assert_top_left("mtllib untitled.mtl\n" WALL "usemtl Paint\n" FACE, green, GREEN,
                    "no untitled.mtl");
}

static void a_pictures_options_move_it(void **state)
{
    (void)state;
    write_squares("my squares.png", 64, 32);
    assert_top_left(MODEL, "newmtl Paint\nmap_Kd -bm 1 -blendu on my squares.png # a\n", RED, NULL);
    assert_top_left(MODEL, "newmtl Paint\nmap_Kd -o 0.5 my squares.png\n", GREEN, NULL);
    assert_top_left(MODEL, "newmtl Paint\nmap_Kd -s 1 .5 1 my squares.png\n", BLUE, NULL);
    assert_top_left(MODEL, "newmtl Paint\nmap_Kd -clamp on -o 1 -1 0 my squares.png\n", YELLOW,
                    NULL);
    assert_top_left(MODEL, "newmtl Paint\nmap_Ka my squares.png\n", RED, NULL);
    assert_top_left(MODEL, "newmtl Paint\nmap_Kd -mm 0.2 1 my squares.png\n", RED, "-mm");
    assert_top_left(MODEL, "newmtl Paint\nmap_Kd my squares.dds\n", RED, "in place of");
}

static void each_small_case_has_its_colour_or_names_its_material(void **state)
{
    (void)state;
    static const struct {
        const char *path, *note;
        Color color;
    } cases[] = {
        {CASE("kd-grey.obj"), "", 0xCCCCCC},
        {CASE("kd-255.obj"), "material \"a\" has a Kd above 1", 0xF5202A},
        {CASE("unknown-material.obj"), "material \"a\" is not defined", GREY},
        {CASE("same-name.obj"), "same-name.png", CASE_GREEN},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Mesh *mesh = load(cases[i].path, (ModelOptions){.strict = true});
        assert_shows(mesh, 0, 0, 0.5f, cases[i].color);
        assert_contains(notes(), cases[i].note);
        free(mesh);
    }
}

static size_t pixels_kept_of(int pictures)
{
    FILE *model = fopen("many.obj", "w"), *materials = fopen("many.mtl", "w");
    assert_true(model && materials);
    fputs("mtllib many.mtl\n" WALL, model);
    for (int i = 0; i < pictures; i++) {
        fprintf(model, "usemtl %d\n" FACE, i);
        fprintf(materials, "newmtl %d\nmap_Kd art%d/large.png\n", i, i);
    }
    assert_true(fclose(model) == 0 && fclose(materials) == 0);
    Source source;
    Problem problem;
    Report report = report_start((ModelListener){0}, "many.obj");
    assert_true(source_read(
        &source, &(ModelReading){"many.obj", &(ModelOptions){.strict = true}, &report, &problem}));
    assert_int_equal(source.image_count, pictures);
    size_t pixels = 0;
    for (int i = 0; i < pictures; i++)
        pixels += (size_t)source.images[i].size[0] * source.images[i].size[1];
    source_free(&source);
    return pixels;
}

static void more_pictures_take_no_more_memory(void **state)
{
    (void)state;
    write_squares("large.png", 1024, 100);
    assert_true(pixels_kept_of(9) < pixels_kept_of(4) * 101 / 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colours_are_read_however_they_are_written),
        cmocka_unit_test(material_files_are_found_however_they_are_named),
        cmocka_unit_test(a_pictures_options_move_it),
        cmocka_unit_test(each_small_case_has_its_colour_or_names_its_material),
        cmocka_unit_test(more_pictures_take_no_more_memory),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
