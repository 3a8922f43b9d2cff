#include <stdio.h>
#include <string.h>

#include "arcade/blob_names.h"
#include "base/random.h"
#include "common/play.h"
#include "common/records.h"
#include "race/assets/tracks.h"
#include "race/ghost_codec.h"
#include "tests/files/lap.h"
#include "tests/support/memory_storage.h"
#include "tests/support/test.h"

static MemoryStorage memories[3];

static Record record_of(uint32_t value, uint32_t run)
{
    return (Record){value, run, 0, "ABC", DIFFICULTY_HARD, 2};
}

static void a_table_keeps_the_best_five_and_the_earlier_of_equals(void **state)
{
    (void)state;
    RecordTable table = score_table("slope");
    assert_int_equal(record_table_add(&table, record_of(0, 1)), -1);
    for (uint32_t score = 10; score <= 60; score += 10)
        assert_int_equal(record_table_add(&table, record_of(score, score)), 0);
    assert_int_equal(record_table_add(&table, record_of(20, 2)), -1);
    assert_int_equal(record_table_add(&table, (Record){50, 3, .initials = "Z"}), 2);
    assert_string_equal(table.records[2].initials, "Z  ");
    assert_int_equal(table.records[4].value, 30);

    table = time_table("lap");
    assert_int_equal(record_table_add(&table, record_of(3000, 1)), 0);
    assert_int_equal(record_table_add(&table, record_of(3000, 2)), -1);
    assert_int_equal(record_table_add(&table, record_of(2999, 3)), 0);
}

static void a_run_holds_one_place_with_its_best_value_and_last_initials(void **state)
{
    (void)state;
    const Record steps[] = {record_of(5, 7), record_of(9, 7), {9, 7, 1, "NEW", 0, 0}};
    for (int first = 0; first < COUNT_OF(steps); first++) {
        RecordTable table = score_table("slope");
        record_table_add(&table, record_of(6, 1));
        for (int i = 0; i < COUNT_OF(steps); i++)
            record_table_add(&table, steps[(first + i) % COUNT_OF(steps)]);
        assert_true(table.count == 2 && table.records[0].value == 9);
        assert_string_equal(table.records[0].initials, "NEW");
    }
}

static RecordTable numbered_table(int number)
{
    char name[TABLE_NAME_SIZE];
    snprintf(name, sizeof name, "game/%0*d", number, number);
    return number % 2 ? time_table(name) : score_table(name);
}

static void merging_two_players_records_equals_playing_on_one_machine(void **state)
{
    (void)state;
    enum { TABLES = 9, WHOLE = 2 };
    Storage storages[COUNT_OF(memories)];
    for (uint32_t seed = 0; seed < 100; seed++) {
        Random random = {seed};
        for (int i = 0; i < COUNT_OF(memories); i++) {
            memories[i].blobs[0].size = 0;
            storages[i] = memory_storage(&memories[i]);
        }
        for (uint32_t run = 1; run < 10 + seed; run++) {
            RecordTable table = numbered_table(random_int(&random, 0, TABLES - 1));
            record_table_add(&table, record_of(random_int(&random, 1, 30) * 1000 + run, run));
            record_table_save(&table, &storages[run % 2], &scores_blob);
            record_table_save(&table, &storages[WHOLE], &scores_blob);
        }
        const Blob *other = &memories[1].blobs[0];
        for (int times = 0; times < 2; times++)
            storage_save(&storages[0], &scores_blob, other->bytes, other->size);
        for (int number = 0; number < TABLES; number++) {
            RecordTable merged = numbered_table(number), whole = merged;
            record_table_load(&merged, &storages[0], &scores_blob);
            record_table_load(&whole, &storages[WHOLE], &scores_blob);
            assert_int_equal(merged.count, whole.count);
            for (int place = 0; place < whole.count; place++)
                assert_int_equal(merged.records[place].run, whole.records[place].run);
        }
    }
}

typedef enum { RECORDS, GHOST, KIND_COUNT } Kind;

typedef struct {
    uint8_t bytes[BLOB_MAX_SIZE];
    size_t size;
} Encoded;

static size_t copy_out(const Blob *blob, uint8_t *bytes)
{
    memcpy(bytes, blob->bytes, blob->size);
    return blob->size;
}

static Encoded example_of(Kind kind)
{
    Encoded encoded;
    Blob *records = &memories[0].blobs[0];
    records->size = 0;
    Storage storage = memory_storage(&memories[0]);
    for (int number = 0; number < 3; number++) {
        RecordTable table = numbered_table(number);
        record_table_add(&table, record_of(UINT32_MAX, 1));
        record_table_add(&table, record_of(3000, 2));
        record_table_save(&table, &storage, &scores_blob);
    }
    Ghost ghost = ghost_of(&named_tracks[2], 1000);
    encoded.size =
        kind == RECORDS ? copy_out(records, encoded.bytes) : ghost_encode(&ghost, encoded.bytes);
    return encoded;
}

/* Decodes, and on success encodes again in place. */
static StoreResult recode(Kind kind, Encoded *encoded)
{
    Blob records = {0};
    Ghost ghost;
    uint8_t *bytes = encoded->bytes;
    StoreResult result = kind == RECORDS ? records_merge(&records, bytes, encoded->size)
                                         : ghost_decode(&ghost, bytes, encoded->size);
    if (result != STORE_OK)
        return result;
    int piece = 0;
    if (kind == GHOST)
        assert_null(plan_fault(&ghost.plan, &piece));
    encoded->size = kind == RECORDS ? copy_out(&records, bytes) : ghost_encode(&ghost, bytes);
    return result;
}

static void mend_checksum(Encoded *encoded)
{
    pack_end(&(Packer){encoded->bytes, encoded->size - 4});
}

static void what_is_encoded_decodes_to_the_same(void **state)
{
    (void)state;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        Encoded first = example_of(kind), second = first;
        assert_int_equal(recode(kind, &second), STORE_OK);
        assert_int_equal(second.size, first.size);
        assert_memory_equal(second.bytes, first.bytes, first.size);
    }
    Ghost fullest = {.plan = {.laps = 1, .piece_count = PLAN_MAX_PIECES},
                     .sample_count = GHOST_MAX_SAMPLES};
    Encoded encoded;
    assert_int_equal(ghost_encode(&fullest, encoded.bytes), GHOST_ENCODED_MAX_SIZE);
}

static void every_flipped_bit_and_every_cut_is_damage(void **state)
{
    (void)state;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        const Encoded good = example_of(kind);
        for (size_t bit = 0; bit < good.size * 8; bit++) {
            Encoded flipped = good, cut = good;
            flipped.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
            assert_int_equal(recode(kind, &flipped), bit < 32 ? STORE_OTHER_KIND : STORE_DAMAGED);
            cut.size = bit / 8;
            assert_int_equal(recode(kind, &cut), STORE_DAMAGED);
        }
    }
}

static void a_newer_version_is_not_called_damaged(void **state)
{
    (void)state;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        Encoded newer = example_of(kind);
        newer.bytes[4]++;
        newer.size -= 3;
        mend_checksum(&newer);
        assert_int_equal(recode(kind, &newer), STORE_NEWER);
    }
}

static void nonsense_with_a_true_checksum_is_refused_or_made_valid(void **state)
{
    (void)state;
    Random random = {1};
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        const Encoded good = example_of(kind);
        int accepted = 0, rounds = 5000;
        for (int round = 0; round < rounds; round++) {
            Encoded mangled = good;
            for (int changes = random_int(&random, 1, 4); changes; changes--) {
                int at = random_int(&random, 4, (int)good.size - 1);
                mangled.bytes[at] = (uint8_t)random_next(&random);
            }
            if (round % 8 == 0)
                mangled.size = random_int(&random, ENVELOPE_SIZE, (int)good.size);
            mend_checksum(&mangled);
            if (recode(kind, &mangled) == STORE_OK) {
                accepted++;
                assert_int_equal(recode(kind, &mangled), STORE_OK);
            }
        }
        assert_in_range(accepted, 1, rounds - 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_keeps_the_best_five_and_the_earlier_of_equals),
        cmocka_unit_test(a_run_holds_one_place_with_its_best_value_and_last_initials),
        cmocka_unit_test(merging_two_players_records_equals_playing_on_one_machine),
        cmocka_unit_test(what_is_encoded_decodes_to_the_same),
        cmocka_unit_test(every_flipped_bit_and_every_cut_is_damage),
        cmocka_unit_test(a_newer_version_is_not_called_damaged),
        cmocka_unit_test(nonsense_with_a_true_checksum_is_refused_or_made_valid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
