#include "arcade/prizes.h"

#include <string.h>

void prizes_begin(Prizes *prizes, const Storage *storage, uint32_t run, const char *initials,
                  uint8_t difficulty)
{
    prizes->storage = storage;
    prizes->count = 0;
    prizes->entry = (Record){.run = run ? run : 1, .difficulty = difficulty};
    memcpy(prizes->entry.initials, initials, INITIALS_LENGTH);
}

void prizes_withdraw_from(Prizes *prizes, int table)
{
    prizes->count = table;
}

int prizes_compete_in(Prizes *prizes, const BlobName *blob, RecordTable table)
{
    if (prizes->count == PRIZES_MAX)
        return NO_PRIZE;
    Prize *prize = &prizes->prizes[prizes->count];
    *prize = (Prize){.blob = *blob, .table = table, .place = -1};
    record_table_load(&prize->table, prizes->storage, blob);
    return prizes->count++;
}

uint32_t prizes_best(const Prizes *prizes, int table)
{
    return table == NO_PRIZE ? 0 : prizes->prizes[table].table.records[0].value;
}

static void enter(const Prizes *prizes, Prize *prize, uint32_t value, uint8_t detail)
{
    prize->record = prizes->entry;
    prize->record.value = value;
    prize->record.detail = detail;
    RecordTable table = prize->table;
    prize->place = record_table_add(&table, prize->record);
    if (prize->place >= 0)
        record_table_save(&table, prizes->storage, &prize->blob);
}

void prizes_offer(Prizes *prizes, int table, uint32_t value, uint8_t detail)
{
    if (table != NO_PRIZE && table < prizes->count && value != prizes->prizes[table].record.value)
        enter(prizes, &prizes->prizes[table], value, detail);
}

void prizes_sign(Prizes *prizes, const char *initials)
{
    if (memcmp(prizes->entry.initials, initials, INITIALS_LENGTH) == 0)
        return;
    memcpy(prizes->entry.initials, initials, INITIALS_LENGTH);
    prizes->entry.signings++;
    for (int i = 0; i < prizes->count; i++) {
        Prize *prize = &prizes->prizes[i];
        enter(prizes, prize, prize->record.value, prize->record.detail);
    }
}

const Prize *prizes_won(const Prizes *prizes)
{
    for (int i = 0; i < prizes->count; i++) {
        if (prizes->prizes[i].place >= 0)
            return &prizes->prizes[i];
    }
    return NULL;
}
