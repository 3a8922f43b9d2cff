#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "tests/bake/turntable.h"
#include "tests/support/scratch.h"
#include "tools/bake/c_source.h"
#include "tools/bake/read/obj.h"

#define MATERIALS "newmtl red #1\nKd 1 0 0\nnewmtl blue\nKd 0 0 0.5\n"
#define VERTICES "v 0 0 0\nv 1 0 0\nv 0 0.5 0\nv 0 0 1\n"
#define FACES "usemtl red #1\nf 1 3 2\nf 1 2 4\nusemtl blue\nf 1 4 3\nf 2 3 4\n"
#define MODEL "mtllib spelling.mtl\n" VERTICES FACES

static char *baked(const char *model, const char *materials)
{
    put_text("spelling.mtl", materials);
    Mesh *mesh = load_text("spelling.obj", model, (ModelOptions){0});
    Contents source = mesh_to_c_source(mesh, "mesh");
    free(mesh);
    return source.bytes;
}

static void how_it_is_typed_makes_no_difference(void **state)
{
    (void)state;
    static const char *const spellings[][2] = {
        {"\xEF\xBB\xBF" MODEL, "\xEF\xBB\xBF" MATERIALS},
        {MODEL, "newmtl red #1\r\nKd 1 0 0\r\nnewmtl blue\rKd 0 0 0.5"},
        {MODEL, "  NEWMTL\tRed  #1 \n\tKD 1 0 0 # red\n\n NewMtl BLUE\n kd 0 0 .5\n"},
        {"MTLLIB\t.\\Spelling.MTL \n" VERTICES FACES, MATERIALS},
        {"mtllib \"C:\\My cars\\spelling.mtl\"\n" VERTICES FACES, MATERIALS},
        {"mtllib spelling.mtl\n V 0 0 0\n\tv\t1\t0\t0\t\nv 0 .5 -0 # tip\nv 0 \\\n 0 1E0 1\n" FACES,
         MATERIALS},
        {"mtllib spelling.mtl\r" VERTICES "o \xC3\xA9t\xC3\xA9\rUSEMTL RED #1\r F 1 3 2 # a\rg\r"
         "f -4 -3 -1\rl 1 2\rusemtl blue \rf 1 4 3\rf 2 3 4",
         MATERIALS},
    };
    char *clean = baked(MODEL, MATERIALS);
    assert_non_null(strstr(clean, "0xFF0000, 0x000080,"));
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        char *other = baked(spellings[i][0], spellings[i][1]);
        assert_string_equal(other, clean);
        free(other);
    }
    free(clean);
}

static void a_game_goes_on_without_a_missing_file(void **state)
{
    (void)state;
    put_text("lonely.obj", "mtllib absent.mtl\n" VERTICES FACES);
    assert_refused("lonely.obj", "absent.mtl");
    Mesh *mesh = load("lonely.obj", (ModelOptions){0});
    assert_int_equal(mesh->face_count, 4);
    assert_contains(notes(), "absent.mtl");
    free(mesh);
}

static void tidying_any_text_stays_in_bounds_or_names_the_file(void **state)
{
    (void)state;
    static const char *const words[] = {"v", "vt", "f",  "/",  "usemtl", "mtllib", "g front",
                                        " ", " ",  "\t", "\n", "\n",     "\\\n",   "\\",
                                        "#", " .", " 1", " 1", "e",      "\""};
    Random random = {1};
    int accepted = 0;
    for (int round = 0; round < 20000; round++) {
        Contents text = {calloc(512, 1), 0};
        assert_non_null(text.bytes);
        for (int i = 0; i <= round % 30; i++) {
            const char *word = words[random_next(&random) % COUNT_OF(words)];
            text.size += (size_t)sprintf(text.bytes + text.size, "%s", word);
        }
        text.size += (size_t)sprintf(text.bytes + text.size, "\n\nf 1 2 3");
        Problem problem;
        ObjNames names = {0};
        if (obj_tidy(&text, "fuzz.obj", &names, &problem)) {
            assert_int_equal(strlen(text.bytes), text.size);
            accepted++;
        } else {
            assert_non_null(strstr(problem.text, "fuzz.obj, line "));
        }
        free(text.bytes);
        free(names.materials);
    }
    assert_in_range(accepted, 1000, 19990);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(how_it_is_typed_makes_no_difference),
        cmocka_unit_test(a_game_goes_on_without_a_missing_file),
        cmocka_unit_test(tidying_any_text_stays_in_bounds_or_names_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
