/* A tournament's lists, for a terminal, a spreadsheet, a browser or a printer. */
#pragma once

#include <tachiai/tourney.h>

#include "server/base/buffer.h"
#include "server/base/language.h"

enum sheet_kind {
    SHEET_PLAYERS,
    SHEET_PAIRINGS,
    SHEET_SEATS, /* the pairings in the order of the alphabet, to find one's board by */
    SHEET_STANDINGS,
    SHEET_CROSSTABLE,
    SHEET_CARDS,
    SHEET_PENALTIES,
    SHEET_PROTESTS,
    SHEET_KINDS,
};

/* From TRF on they are the whole event, whatever the kind. */
enum sheet_format {
    SHEET_TEXT,
    SHEET_CSV,
    SHEET_HTML,
    SHEET_TRF,
    SHEET_EGF,
    SHEET_FFG,
    SHEET_AGA,
    SHEET_OPENGOTHA,
    SHEET_FORMATS
};

/* By value, and ended by NULL: "standings", "csv". */
extern const char *const sheet_kind_names[], *const sheet_format_names[];

/* The index of `name` in one of those, or -1. */
int sheet_find_name(const char *const *names, const char *name);

enum { SHEET_MAX_BYTES = 32 << 20 };

struct sheet_request {
    enum sheet_kind kind;
    enum sheet_format format;
    const struct language *language; /* NULL is English */
    const char *name;                /* the event's, which stands in for a title that it lacks */
    int round;                       /* of the pairings, or after which the table stands; 0 is the latest */
    int player;                      /* whose card; 0 is everybody's */
    bool is_private;                 /* with birth years, the reasons for penalties, and protests */
    bool is_live;                    /* a page under /events/, with links to the others */
    int first_row;                   /* from 0. A card counts as a row */
    int max_rows;                    /* 0 is all. Text and HTML say what they leave out */
    struct buffer *remarks; /* may be NULL. It gets a line, in English, for each thing that a file lacks */
};

/* Appends UTF-8 whose lines end in LF, or in CSV and TRF in CRLF. A failure appends nothing. */
bool sheet_write(const ta_tourney *tourney, const struct sheet_request *request, struct buffer *out,
                 struct failure *failure);

/* ta_trf_read, with a failure that names the line but not the file. After a success its text is empty, or
 * says what was dropped. */
bool sheet_read_trf(const char *utf8, size_t length, uint64_t seed, ta_tourney **tourney,
                    struct failure *failure);

/* ---- For the pages ---- */

struct sheet_event {
    const char *name;
    const ta_tourney *tourney;
};

/* The page that lists the events. */
void sheet_write_index(const struct sheet_event *events, int count, const struct language *language,
                       struct buffer *out);

/* Exactly what each page has in its one <style>, for a Content-Security-Policy to allow. */
const char *sheet_style(size_t *length);
