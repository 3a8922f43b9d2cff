/* The tables that a run competes in. A place in one is saved as soon as it is earned, under the
 * initials in hand; signing it later only changes those. */
#pragma once

#include "common/records.h"

enum { PRIZES_MAX = 3, NO_PRIZE = -1 };

typedef struct {
    BlobName blob;
    RecordTable table; /* As it stood before the run */
    Record record;     /* The run's, as last saved */
    int place;         /* From 0; -1 for none */
} Prize;

typedef struct {
    const Storage *storage;
    Record entry; /* What all of the run's records share */
    int count;
    Prize prizes[PRIZES_MAX];
} Prizes;

/* `run` differs from that of every other run. */
void prizes_begin(Prizes *prizes, const Storage *storage, uint32_t run, const char *initials,
                  uint8_t difficulty);

/* The run leaves that table and those after it, as when it starts over on another road. */
void prizes_withdraw_from(Prizes *prizes, int table);

/* Loads one more table, and returns its number. */
int prizes_compete_in(Prizes *prizes, const BlobName *blob, RecordTable table);

/* The best value in one before the run, or 0. Here and below, NO_PRIZE is a table with no places.
 */
uint32_t prizes_best(const Prizes *prizes, int table);

/* What the run has come to in one table. It is saved if that is new and earns a place. */
void prizes_offer(Prizes *prizes, int table, uint32_t value, uint8_t detail);

void prizes_sign(Prizes *prizes, const char *initials);

/* The first table in which the run has a place, or NULL. */
const Prize *prizes_won(const Prizes *prizes);
