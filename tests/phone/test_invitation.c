/* The link in the server's file reaches the screen as a code that a reader can scan. */
#include "common/qr_code.h"
#include "platforms/desktop/relay/invitation_file.h"
#include "tests/chain/fixture.h"

enum { WIDTH = 320, HEIGHT = 240 };

#define LINK "https://192.168.100.200:8443/00112233445566778899AABBCCDDEEFF/"

static void run_a_second(InvitationFile *file)
{
    for (int i = 0; i < 60; i++)
        invitation_file_tick(file);
}

static void assert_scans_as(const InvitationFile *file, float size, const char *link)
{
    static uint32_t memory[1 << 14];
    static Rgb565 pixels[WIDTH * HEIGHT];
    DrawList list;
    gfx_begin(&list, memory, sizeof memory, WIDTH, HEIGHT);
    gfx_rectangle(&list, (Point){0, 0}, (Point){WIDTH, HEIGHT}, 0x203040);
    assert_true(qr_code_draw(&list, file->modules, file->side, (Point){150.3f, 120.5f}, size) <=
                size);
    gfx_paint(&list, &(Band){pixels, WIDTH, 0, HEIGHT});
    FILE *picture = fopen("code.pgm", "wb");
    fprintf(picture, "P5 %d %d 255\n", WIDTH, HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        fputc(pixels[i] >> 8, picture);
    fclose(picture);
    Process reader = {0};
    assert_int_equal(process_run(&reader, ARGV("zbarimg", "--nodbus", "--raw", "-q", "code.pgm")),
                     0);
    assert_string_equal(process_output(&reader), link);
    process_free(&reader);
}

static void the_code_follows_the_file(void **state)
{
    (void)state;
    InvitationFile file = {.path = write_text("invitation", LINK "\n")};
    invitation_file_tick(&file);
    assert_scans_as(&file, 90, LINK "\n");

    char longest[INVITATION_LINK_MAX + 1] = "https://";
    memset(longest + strlen(longest), 'a', INVITATION_LINK_MAX - strlen(longest));
    longest[INVITATION_LINK_MAX - 1] = '\n';
    write_text("invitation", longest);
    run_a_second(&file);
    assert_scans_as(&file, 230, longest);

    unlink("invitation");
    run_a_second(&file);
    assert_int_equal(file.side, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_code_follows_the_file)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
