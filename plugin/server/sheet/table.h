/* What lies between the files that fill a sheet and those that render it. A sheet is one table, or a run of
 * cards, each of which is rendered as soon as it is full. */
#pragma once

#include "server/base/phrase.h"
#include "server/sheet/sheet.h"

enum cell_kind {
    CELL_EMPTY,
    CELL_TEXT,
    CELL_NUMBER,
    CELL_POINTS,
    CELL_CHANGE,
    CELL_RANK,
    CELL_KEY,
    CELL_GAME,
    CELL_RESULT
};

/* Its texts belong to the tournament or are constant. */
struct cell {
    enum cell_kind kind;
    const char *text;
    const char *aside;  /* for a page to add in small print */
    double number;      /* also a class, the opponent in a game, or the start number of a namesake */
    int player;         /* whose card a live page links to */
    const char *event;  /* or which event */
    ta_color color;     /* in a game */
    ta_outcome outcome; /* of a game, or the result */
};

enum column_trait {
    COLUMN_WORDS = 1 << 0, /* and not figures, so set to the left */
    COLUMN_CENTRED = 1 << 1,
    COLUMN_MAIN = 1 << 2,     /* what the eye should find first */
    COLUMN_MINOR = 1 << 3,    /* a phone does without it */
    COLUMN_OPTIONAL = 1 << 4, /* left out while it is empty, except in CSV */
    COLUMN_BY_HAND = 1 << 5,  /* has room to be filled in on paper */
    COLUMN_GRID = 1 << 6,     /* one of a cross-table's */
};

struct sheet_column {
    char label[48];
    unsigned traits;
};

enum { MAX_COLUMNS = TA_MAX_ROUNDS + 32, MAX_FACTS = 24, CELL_TEXT_SIZE = TA_REMARK_SIZE };

enum { FACT_NUMBER, FACT_NAME, FACT_DETAILS };

struct fact {
    const char *label;
    struct cell cell;
};

struct sheet_table {
    struct sheet_column columns[MAX_COLUMNS];
    struct buffer cells; /* of struct cell, row by row */
    int column_count, row_count;

    /* Only on a card: the start number, the name, more facts for its head, and the rest for its foot. */
    struct fact facts[MAX_FACTS];
    int fact_count, head_fact_count;
};

struct sheet {
    const ta_tourney *tourney; /* NULL in the list of events */
    const ta_plan *plan;
    struct sheet_request request;
    bool *namesakes; /* by start number */
    const char *title;
    struct buffer heading, about, note, lot_note;
    int round;                     /* that the request comes to */
    int first_row, end_row, total; /* the part that is shown, of so many */
    struct sheet_table table;
    int tables_written;
    struct buffer *out;
    size_t start; /* of this sheet in `out` */
};

/* ---- Filling: table.c ---- */

/* English that more than one file needs, by enum sheet_kind, ta_sport and ta_color. */
extern const char *const kind_words[SHEET_KINDS], *const sport_words[], *const color_words[],
                                                                            *const color_letters[];

static inline const char *say(const struct sheet *sheet, const char *words)
{
    return translate(sheet->request.language, words);
}

static inline const char *decimal_mark(const struct sheet *sheet)
{
    return say(sheet, IN_CONTEXT("the decimal mark", "."));
}

static inline const ta_entrant *entrant_of(const struct sheet *sheet, int player)
{
    return ta_tourney_entrant(sheet->tourney, player);
}

static inline bool is_too_long(const struct sheet *sheet)
{
    return sheet->out->length - sheet->start > SHEET_MAX_BYTES;
}

#define NO_CELL ((struct cell){CELL_EMPTY})
struct cell text_cell(const char *text);
struct cell number_cell(int number); /* empty for 0 */
struct cell points_cell(double points);
struct cell change_cell(double before, double after);
struct cell rank_cell(const ta_entrant *entrant);
struct cell name_cell(const struct sheet *sheet, int player);
struct cell presence_cell(const struct sheet *sheet, int player);
void put_division(struct sheet *sheet, int player); /* a column that only a league has */
struct cell sitting_cell(const struct sheet *sheet, ta_sitting sitting);

/* Adds a cell to the row. The first row thereby declares the columns; `put` translates the label. */
void sheet_put(struct sheet *sheet, const char *label, unsigned traits, struct cell cell);
void put_numbered(struct sheet *sheet, const char *label_format, int number, unsigned traits,
                  struct cell cell);
void end_row(struct sheet *sheet);
void put_fact(struct sheet *sheet, const char *label, struct cell cell);

/* Sets the part of `total` rows that the request asks for. */
void choose_rows(struct sheet *sheet, int total);

/* ---- Rendering: table.c ---- */

const struct cell *cell_at(const struct sheet_table *table, int row, int column);
bool is_column_shown(const struct sheet_table *table, int column);

/* As the format spells it, without control characters and not yet escaped. */
char *cell_format(const struct sheet *sheet, const struct cell *cell, char text[CELL_TEXT_SIZE]);
void say_rows(struct sheet *sheet); /* which of them are shown */
const char *game_mark(const struct sheet *sheet, const struct cell *game);

/* ---- The kinds ---- */

static inline bool is_of_a_round(enum sheet_kind kind)
{
    return kind == SHEET_PAIRINGS || kind == SHEET_SEATS;
}

void fill_players(struct sheet *sheet);
void fill_penalties(struct sheet *sheet);
void fill_protests(struct sheet *sheet);
void fill_pairings(struct sheet *sheet);
void fill_seats(struct sheet *sheet);
void fill_standings(struct sheet *sheet);
void fill_crosstable(struct sheet *sheet);
void fill_cards(struct sheet *sheet);

/* sheet.c. Renders the table and empties it. */
void flush_table(struct sheet *sheet);

/* about.c. The line under the title: place, dates, system and time. */
void describe_event(struct sheet *sheet);

/* ---- The formats ---- */

struct renderer {
    void (*begin)(struct sheet *sheet);
    void (*table)(struct sheet *sheet);
    void (*end)(struct sheet *sheet);
};

extern const struct renderer text_renderer, csv_renderer, html_renderer;

/* exchange.c: TRF and EGF, which the core writes. */
bool write_exchange_file(const ta_tourney *tourney, const struct sheet_request *request, struct buffer *out,
                         struct failure *failure);

/* html.c */
void html_text(struct buffer *out, const char *text);

/* links.c: what only a live page has. */
void links_above(struct sheet *sheet);
void links_below(struct sheet *sheet);
void links_open_cell(struct sheet *sheet, const struct cell *cell);
