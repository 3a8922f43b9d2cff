/* Seeded mutations of the files that people type: each is read properly, or refused by name. */
#include <string.h>

#include "base/maths.h"
#include "base/random.h"
#include "tests/files/all_settings.h"
#include "tests/support/scratch.h"
#include "tools/race_files/handling_file.h"
#include "tools/race_files/track_file.h"

enum { ROUNDS = 3000, MOST_BYTES = 8192 };

static Problem problem;

static size_t mutate(char text[MOST_BYTES], size_t size, Random *random)
{
    static const char *const pieces[] = {
        "\n", "\r", " ", "=",   "\"",    "'",        ",",    "#",    ";",        "[",       "-",
        ".",  "9",  ":", "nan", "1e999", "\xC2\xA0", "\xF0", "left", "\xFF\xFE", " tunnel",
    };
    size_t at = random_int(random, 0, (int)size);
    const char *piece = pieces[random_int(random, 0, COUNT_OF(pieces) - 1)];
    int kind = random_int(random, 0, 9);
    if (kind < 2) {
        text[at] = (char)random_next(random);
    } else if (kind < 5) {
        size_t cut = min_int((int)(size - at), random_int(random, 1, 30));
        memmove(text + at, text + at + cut, size - at - cut);
        size -= cut;
    } else {
        size_t length = strlen(piece),
               added = length * (kind == 9 ? random_int(random, 1, 250) : 1);
        memmove(text + at + added, text + at, size - at);
        for (size_t i = 0; i < added; i++)
            text[at + i] = piece[i % length];
        size += added;
    }
    return size;
}

static void fuzz(const char *sample_path, bool (*read)(void))
{
    Contents sample = contents_of(sample_path);
    Random random = {1};
    int accepted = 0;
    for (int round = 0; round < ROUNDS; round++) {
        char text[MOST_BYTES];
        size_t size = sample.size;
        memcpy(text, sample.bytes, size);
        for (int changes = random_int(&random, 1, 3); changes; changes--)
            size = mutate(text, size, &random);
        put_bytes("typed", text, size);
        problem = (Problem){0};
        if (read())
            accepted++;
        else
            assert_contains(problem.text, "typed");
    }
    assert_in_range(accepted, ROUNDS / 100, ROUNDS - ROUNDS / 100);
}

static bool read_track(void)
{
    TrackPlan plan;
    if (!track_file_read("typed", &plan, &problem))
        return false;
    int piece = 0;
    assert_null(plan_fault(&plan, &piece));
    assert_in_range(strlen(plan.name), 1, PLAN_NAME_SIZE - 1);
    return true;
}

static bool read_settings(void)
{
    AllSettings settings;
    bool good = all_settings_read("typed", &settings, &problem);
    assert_in_range(settings.game.volume, 0, VOLUME_MAX);
    assert_in_range(settings.game.tilt_range_degrees, TILT_RANGE_MIN_DEGREES,
                    TILT_RANGE_MAX_DEGREES);
    assert_in_range(strlen(settings.game.initials), 0, INITIALS_LENGTH);
    return good;
}

static bool read_handling(void)
{
    HandlingFile file;
    bool good = handling_file_open(&file, "typed", &problem);
#define ASSERT_IN_RANGE(name, value, least, most, effect)                                          \
    assert_true(file.handling.name >= (least) && file.handling.name <= (most));
    HANDLING_CONSTANTS(ASSERT_IN_RANGE)
    return good;
}

static void no_mangled_file_upsets_its_reader(void **state)
{
    (void)state;
    fuzz(CAMBER_SOURCE_DIR "/tests/files/samples/v1.track", read_track);
    fuzz(CAMBER_SOURCE_DIR "/tests/files/samples/v1-settings.ini", read_settings);
    fuzz(CAMBER_SOURCE_DIR "/tests/files/samples/v1-handling.ini", read_handling);
}

int main(void)
{
    const struct CMUnitTest tests[] = {SCRATCH_TEST(no_mangled_file_upsets_its_reader)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
