/* A TRF file, as trf_scan.c finds it and before trf_read.c makes a tournament of it. */
#pragma once

#include "core/tourney/export.h"

/* All zeros where the file is blank. */
typedef struct {
    int16_t opponent;
    char color, result;
} ta_trf_entry;

typedef struct {
    int line, rank;
    bool is_away_next;
    ta_entrant entrant;
    ta_trf_entry entries[TA_MAX_ROUNDS];
} ta_trf_player;

typedef struct {
    ta_plan plan;           /* its rounds are 0 unless the file plans some */
    ta_trf_player *players; /* in the order of the lines */
    int player_count;
    int16_t slots[TA_TRF_MAX_PLAYERS + 1]; /* by the file's start number: 1 + an index of `players`, or 0 */
    int round_count;                       /* up to the last in which anybody had an opponent */
    char dropped[64];                      /* the codes of lines that were not honoured */
    ta_trf_error *error;
} ta_trf;

/* Fills a zeroed `trf` that has its `error`. The caller frees `players`, also after a failure. */
ta_status ta_trf_scan(ta_trf *trf, const char *text, size_t length);

static inline ta_trf_player *trf_player(const ta_trf *trf, int number)
{
    return trf->slots[number] ? &trf->players[trf->slots[number] - 1] : NULL;
}

#define TRF_FAULT(trf, at_line, ...)                                                                         \
    ((trf)->error->line = (at_line),                                                                         \
     ta_pen_print(&(ta_pen){(trf)->error->message, TA_TRF_MESSAGE_SIZE}, __VA_ARGS__), TA_BAD_RECORD)
