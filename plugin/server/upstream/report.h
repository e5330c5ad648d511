/* What a line from upstream says. Nothing in it is trusted: a line that fits no pattern is only text. */
#pragma once

#include "server/hall/model.h"
#include "server/igs/codes.h"

/* After each kind, what it holds, in order. White comes before Black, as on the wire. */
enum report_kind {
    REPORT_TEXT,
    REPORT_ERROR,
    REPORT_NOISE, /* says again what another line says better */
    REPORT_PROMPT,
    REPORT_YES, /* the answer to "ayt" */
    REPORT_FILE_EDGE,

    REPORT_OWN_NAME,   /* name */
    REPORT_OWN_RANK,   /* rank */
    REPORT_WHO,        /* read with report_read_who */
    REPORT_ARRIVAL,    /* name, rank */
    REPORT_DEPARTURE,  /* name */
    REPORT_GAME_ROW,   /* names, ranks, word of flags; numbers by enum row_number */
    REPORT_GAME_BEGAN, /* number */
    REPORT_GAME_ENDED, /* number; read with report_read_result */

    REPORT_TELL, /* name, text; and so are the next two */
    REPORT_SAY,
    REPORT_SHOUT,
    REPORT_KIBITZER, /* name, rank, number */
    REPORT_KIBITZ,   /* text */

    REPORT_INVITATION, /* name, word for the reader's colour, size, minutes, overtime minutes */
    REPORT_DECLINED,   /* name */
    REPORT_WITHDRAWN,  /* name */

    REPORT_HEADER,     /* names; numbers by enum header_number. The lines below belong to the last one */
    REPORT_MOVE,       /* index, words for the colour and the point */
    REPORT_HANDICAP,   /* stones */
    REPORT_UNOBSERVED, /* number */
    REPORT_UNDO,       /* the game's number, or none for the reader's own; and so for the next three */
    REPORT_KOMI,       /* komi, number */
    REPORT_REMOVAL,    /* number, word for the point */
    REPORT_RESTORED,
    REPORT_KOMI_OFFER, /* komi */
    REPORT_UNDO_OFFER,
    REPORT_ADJOURN_OFFER,
    REPORT_SCORING,
    REPORT_DONE,
    REPORT_BOARD_COLUMN, /* column, word of digits */
    REPORT_BOARD_PLAYER, /* name */
    REPORT_SCORE,        /* White's, Black's */
};

enum row_number { ROW_GAME, ROW_MOVES, ROW_SIZE, ROW_HANDICAP, ROW_KOMI, ROW_OVERTIME_MINUTES, ROW_WATCHERS };
enum header_number {
    HEADER_GAME,
    HEADER_WHITE_SECONDS = 2,
    HEADER_WHITE_STONES,
    HEADER_BLACK_SECONDS = 5,
    HEADER_BLACK_STONES
};

enum { REPORT_WORD_SIZE = TA_MAX_SIZE + 1, LARGEST_REPORTED_NUMBER = 1000000 };

struct report {
    enum report_kind kind;
    int code;         /* an enum code, or any other number up to 999 */
    const char *line; /* without the code */

    char names[2][NAME_SIZE];
    struct rank_label ranks[2];
    char words[2][REPORT_WORD_SIZE];
    double numbers[7];
    const char *text;
};

/* The report points into `line`. */
void report_read(struct report *report, const char *line);

static inline int report_integer(const struct report *report, int index)
{
    return (int)report->numbers[index];
}

struct who_entry {
    struct account account;
    ta_ms idle_ms;
};

/* Returns how many of the row's two halves hold a player. */
int report_read_who(const struct report *report, struct who_entry entries[2]);

/* False for a game that was adjourned, or ended in words that we do not know. */
bool report_read_result(const struct report *report, ta_result *result);

/* Upstream gives a number to another game as soon as it is free, so the number alone may mislead. */
bool report_names_game(const struct report *report, const struct game *game);

/* A remote player as a line names one: open to games, until a list says otherwise. */
struct account report_account(const struct report *report, int index);
