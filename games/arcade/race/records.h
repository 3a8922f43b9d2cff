/* The racer's tables of records. They are kept apart by all that changes the car or its rivals:
 * the difficulty, the model, and the empty road of a time trial. */
#pragma once

#include "arcade/race/session.h"

typedef struct {
    BlobName blob;
    RecordTable table; /* Empty */
} StoredTable;

/* `plan` is NULL for a circuit that is generated anew at each start, and for an arcade run. */
StoredTable race_score_table(RaceFormat format, const TrackPlan *plan, Difficulty difficulty,
                             CarModelId model);
StoredTable race_lap_table(RaceFormat format, const TrackPlan *plan, Difficulty difficulty,
                           CarModelId model);
StoredTable race_cup_table(int cup, Difficulty difficulty);

/* What a cup's table holds: any medal beats any number of points. */
uint32_t race_cup_value(Medal medal, int points);

/* The best of each cup, on any difficulty. */
void race_load_medals(const GameHost *host, uint8_t medals[CUP_COUNT]);

/* As a Game's. */
int race_record_pages(const GameHost *host);
void race_load_records(const GameHost *host, int index, RecordPage *page);
