#include <string.h>

#include "base/random.h"
#include "race/assets/tracks.h"
#include "tests/support/scratch.h"
#include "tools/race_files/track_file.h"
#include "tools/race_files/track_writer.h"

static TrackPlan written_and_read(const TrackPlan *plan)
{
    put_text("written.track", track_to_text(plan).text);
    TrackPlan read;
    Problem problem;
    if (!track_file_read("written.track", &read, &problem))
        fail_msg("%s", problem.text);
    assert_int_equal(plan_hash(&read), plan_hash(plan));
    assert_true(read.hour == plan->hour && read.daylight == plan->daylight &&
                read.laps == plan->laps);
    return read;
}

static void named_and_generated_tracks_read_back_the_same(void **state)
{
    (void)state;
    for (int i = 0; i < CIRCUIT_COUNT; i++) {
        TrackPlan read = written_and_read(&named_tracks[i]);
        assert_string_equal(read.name, named_tracks[i].name);
    }
    for (uint32_t seed = 0; seed < 100; seed++) {
        TrackPlan plan;
        plan_generate(&plan, seed * 43000000, seed % LAND_COUNT);
        plan.laps = (uint8_t)(seed % (PLAN_MOST_LAPS + 1));
        written_and_read(&plan);
    }
}

static void any_name_stays_a_name(void **state)
{
    (void)state;
    static const char letters[] = "a9 #;=[\\?'\"";
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        TrackPlan plan = named_tracks[0];
        memset(plan.name, 0, sizeof plan.name);
        for (int i = 0; i <= round % (PLAN_NAME_SIZE - 1); i++)
            plan.name[i] = letters[random_next(&random) % strlen(letters)];
        TrackPlan read = written_and_read(&plan);
        if (!strchr(plan.name, '"') || !strchr(plan.name, '\''))
            assert_string_equal(read.name, plan.name);
    }
}

static void the_longest_track_is_written_whole(void **state)
{
    (void)state;
    TrackPlan plan = {.name = "???????????????????", .piece_count = PLAN_MAX_PIECES};
    for (int i = 0; i < PLAN_MAX_PIECES; i++)
        plan.pieces[i] = (TrackPiece){160, -100, -19, SIDE_BUILDINGS, SIDE_TREES, true};
    written_and_read(&plan);
    TrackText source = track_to_c_source(&plan, "longest");
    assert_string_equal(source.text + source.length - 3, "};\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(named_and_generated_tracks_read_back_the_same),
        cmocka_unit_test(any_name_stays_a_name),
        cmocka_unit_test(the_longest_track_is_written_whole),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
