/* The files that federations rate tournaments from: FIDE's TRF, and the results for the EGF, the FFG and the
 * AGA. */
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
 * Fails with TA_NO_MEMORY, or with TA_BAD_RECORD and fills `error`. After a success its message is empty, or
 * names the lines that were not honoured. */
ta_status ta_trf_read(const char *text, size_t length, uint64_t seed, ta_tourney **tourney,
                      ta_trf_error *error);

typedef struct {
    const char *title; /* for a tournament that has none; may be NULL */
    bool has_births;   /* which are otherwise left out */
    TA_RESERVED(4);
} ta_export_options;

/* These give text for the caller to free(), or fail with TA_NO_MEMORY. */

/* Players' lines are ASCII, so that no program shifts their columns: accents are dropped, and a name in
 * another script becomes "Player 12". Fails with TA_FIELD_FULL above TA_TRF_MAX_PLAYERS. */
ta_status ta_trf_write(const ta_tourney *tourney, const ta_export_options *options, char **text);

/* Of the rounds up to the first that lacks a result. */
ta_status ta_egf_write(const ta_tourney *tourney, const ta_export_options *options, char **text);

/* The French federation's .tou, of the same rounds. Its players' lines are ASCII, as in TRF. */
ta_status ta_ffg_write(const ta_tourney *tourney, const ta_export_options *options, char **text);

/* The American association's, of the games played. Players without an id are numbered down from 99999. */
ta_status ta_aga_write(const ta_tourney *tourney, const ta_export_options *options, char **text);

/* What another program's file had beyond what a tournament holds, kept for the way back. It is one line,
 * which the library does not read. Fails with TA_BAD_DETAIL for a control character, or above
 * TA_MAX_ANNEX_BYTES. */
enum { TA_MAX_ANNEX_BYTES = 4 << 20 };
ta_status ta_tourney_set_annex(ta_tourney *tourney, const char *text, size_t length);
const char *ta_tourney_annex(const ta_tourney *tourney);

TA_END_DECLS
#endif
