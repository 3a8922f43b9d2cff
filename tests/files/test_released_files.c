/* Files as released versions wrote them. They must open for good: add samples, never change one. */
#include <string.h>

#include "arcade/blob_names.h"
#include "common/play.h"
#include "common/records.h"
#include "race/assets/tracks.h"
#include "tests/files/all_settings.h"
#include "tests/files/lap.h"
#include "tests/support/memory_storage.h"
#include "tests/support/scratch.h"
#include "tools/race_files/ghost_file.h"
#include "tools/race_files/handling_file.h"
#include "tools/race_files/track_file.h"

#define SAMPLES CAMBER_SOURCE_DIR "/tests/files/samples/"
#define SAMPLE_TRACK_HASH 0x8B0088E6U

static Problem problem;
static MemoryStorage memory;

static void version_1_settings_open(void **state)
{
    (void)state;
    const Settings expected = {3,  VOLUME_MAX, true, MOTION_AUTO,      DIFFICULTY_HARD,
                               20, 15,         true, .initials = "XY9"};
    Settings console;
    Contents stored = contents_of(SAMPLES "v1.settings");
    Storage flash = memory_storage(&memory);
    storage_save(&flash, &(BlobName){.file = "console.settings"}, stored.bytes, stored.size);
    settings_load(&console, &flash);
    assert_int_equal(memory.settings_saves, 1);
    assert_memory_equal(&console, &expected, sizeof expected);

    AllSettings desktop;
    assert_true(all_settings_read(SAMPLES "v1-settings.ini", &desktop, &problem));
    assert_memory_equal(&desktop.game, &expected, sizeof expected);
    assert_true(desktop.window.fullscreen && strstr(desktop.remote.relay, ":7000"));
    assert_string_equal(desktop.remote.board.text, "deck-1");
    assert_string_equal(desktop.remote.secret_file, "my secret.txt");
}

static Record stored_record(const char *name, int place)
{
    Storage storage = memory_storage(&memory);
    RecordTable table = score_table(name);
    record_table_load(&table, &storage, &scores_blob);
    return table.records[place];
}

static uint32_t old_lap(uint32_t track)
{
    char name[TABLE_NAME_SIZE];
    snprintf(name, sizeof name, "old/lap/%u", track);
    return stored_record(name, 0).value;
}

static void version_1_records_open(void **state)
{
    (void)state;
    Storage storage = memory_storage(&memory);
    Contents stored = contents_of(SAMPLES "v1.records");
    for (int times = 0; times < 2; times++)
        storage_save(&storage, &scores_blob, stored.bytes, stored.size);
    assert_int_equal(stored_record("old/slope", 0).value, 41);
    assert_int_not_equal(stored_record("old/slope", 1).value, 41);
    assert_int_equal(stored_record("old/arcade", 0).value, 1234567);
    Record circuit = stored_record("old/circuit", 1);
    assert_true(circuit.value == 800 && circuit.difficulty == 2 && circuit.detail == 4);
    assert_string_equal(circuit.initials, "DEF");
    for (int i = 0; i < 3; i++) /* Changing a named circuit orphans its records. */
        assert_int_equal(old_lap(plan_hash(&named_tracks[i])), 3000 + i);
    assert_int_equal(old_lap(SAMPLE_TRACK_HASH), 990);
}

static void version_1_tracks_and_ghosts_open_and_keep_their_hash(void **state)
{
    (void)state;
    TrackPlan plan;
    assert_true(track_file_read(SAMPLES "v1.track", &plan, &problem));
    assert_int_equal(plan_hash(&plan), SAMPLE_TRACK_HASH);
    Ghost ghost, expected = ghost_of(&plan, 990);
    assert_true(ghost_file_read(SAMPLES "v1.ghost", &ghost, &problem));
    assert_int_equal(plan_hash(&ghost.plan), SAMPLE_TRACK_HASH);
    assert_string_equal(ghost.plan.name, "Sample");
    assert_true(ghost.plan.daylight == DAYLIGHT_SUNSET && ghost.lap_ticks == 990);
    assert_int_equal(ghost.sample_count, 50);
    assert_memory_equal(ghost.samples, expected.samples, sizeof ghost.samples);

    assert_false(ghost_file_read(SAMPLES "v1.track", &ghost, &problem));
    assert_contains(problem.text, "v1.track is not a ghost file");
}

/* The sample names every constant of version 1, and a name that is not known is refused. */
static void version_1_handling_opens(void **state)
{
    (void)state;
    HandlingFile file;
    assert_true(handling_file_open(&file, SAMPLES "v1-handling.ini", &problem));
    assert_true(file.handling.top_speed == 55.5f && file.handling.grip == 4.25f);
    assert_true(file.handling.drag == 0.125f && file.handling.crash_speed == 45);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_settings_open),
        cmocka_unit_test(version_1_records_open),
        cmocka_unit_test(version_1_tracks_and_ghosts_open_and_keep_their_hash),
        cmocka_unit_test(version_1_handling_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
