/* The files that federations rate tournaments from: FIDE's TRF16, and the EGF's table of results. */
#ifndef TACHIAI_EXCHANGE_H
#define TACHIAI_EXCHANGE_H

#include <tachiai/tourney.h>

TA_BEGIN_DECLS

enum { TA_TRF_MAX_PLAYERS = 9999, TA_TRF_MESSAGE_SIZE = 200 };

typedef struct {
    int line;                          /* from 1, or 0 if the fault is of the whole file */
    char message[TA_TRF_MESSAGE_SIZE]; /* English, in printable ASCII */
    TA_RESERVED(4);
} ta_trf_error;

/* Makes a chess tournament that can be played on. It is Berger if the file says "round robin" and its rounds
 * follow the tables, and otherwise Monrad. Gaps between start numbers are closed. The file's ranks stand in
 * for the lot, and `seed` draws it where there are none. The text need not end in a NUL.
 *
 * Fails with TA_NO_MEMORY, or with TA_BAD_RECORD and fills `error`. */
ta_status ta_trf_read(const char *text, size_t length, uint64_t seed, ta_tourney **tourney,
                      ta_trf_error *error);

typedef struct {
    const char *title; /* for a tournament that has none; may be NULL */
    bool has_births;   /* which are otherwise left out */
    TA_RESERVED(4);
} ta_export_options;

/* Both give text for the caller to free(), or fail with TA_NO_MEMORY. */

/* Players' lines are ASCII, so that no program shifts their columns: accents are dropped, and a name in
 * another script becomes "Player 12". Fails with TA_FIELD_FULL above TA_TRF_MAX_PLAYERS. */
ta_status ta_trf_write(const ta_tourney *tourney, const ta_export_options *options, char **text);

/* Of the rounds up to the first that lacks a result. */
ta_status ta_egf_write(const ta_tourney *tourney, const ta_export_options *options, char **text);

TA_END_DECLS
#endif
