/* What is shown of tournaments. */
#pragma once

#include "server/base/phrase.h"
#include "server/hall/view.h"

enum { SUMMARY_SIZE = 640 }; /* of a change, in the log */

/* To the first round, to the forfeit of games that have not begun, or to the next round. */
enum countdown { COUNTDOWN_NONE, COUNTDOWN_START, COUNTDOWN_WAIT, COUNTDOWN_PAUSE };

struct tourney_view {
    const char *name;
    const ta_tourney *state;
    uint64_t version; /* grows with every change */
    ta_ms left_ms;    /* of the countdown */
    enum countdown countdown;
    int log_count;
    int own_number; /* the reader's start number, or 0 */
    bool is_online;
    bool is_for_player; /* and not for the operator, who cannot enter */
};

struct tourneys_view {
    const struct tourney_view *rows;
    int count;
    bool wants_text; /* as well: the command line shows either that or the members */
};

struct log_row {
    int number;
    int64_t unix_s;
    char by[RULER_SIZE], summary[SUMMARY_SIZE];
};

enum tourney_section {
    SECTION_PLAN,
    SECTION_PLAYERS,
    SECTION_PAIRINGS,
    SECTION_STANDINGS,
    SECTION_CARD,
    SECTION_DESK,
    SECTION_LOG
};

struct tourney_page {
    enum tourney_section section;
    int round, player;
    int first, most; /* rows, from 1 */
    bool is_private; /* birth years may be shown */
    bool wants_text;
    struct tourney_view tourney;
    const ta_standing *standings;
    const struct log_row *log;
    int log_count;
};

/* The words are as they were typed. */
struct print_order {
    const char *sheet, *format, *language;
    int number;
    bool is_private;
};

enum tourney_news {
    TOURNEY_OPENED, /* for entries online; these three go to everybody */
    TOURNEY_CHANGED,
    TOURNEY_DELETED,
    TOURNEY_PAIRED, /* to each of its players, also at a login */
    TOURNEY_PAUSED,
    TOURNEY_CLOSED,
    TOURNEY_FORFEITED, /* to those whom it concerns */
    TOURNEY_WITHDRAWN,
    TOURNEY_PENALIZED,
    TOURNEY_SETTLED,
    TOURNEY_PROTESTED, /* to admins */
};

struct bulletin_view {
    enum tourney_news news;
    const struct phrase *phrase; /* NULL if it is only a hint to look again */
    int number;                  /* of a penalty or a protest */
    struct tourney_view tourney;
};

// clang-format off
#define TOURNEY_MESSAGES(X) \
    X(MESSAGE_TOURNEYS, tourneys, struct tourneys_view) \
    X(MESSAGE_TOURNEY, page, struct tourney_page) \
    X(MESSAGE_TOURNEY_NEWS, bulletin, struct bulletin_view) \
    X(MESSAGE_SHEET, sheet, struct text_view) /* a print-out, or a scoresheet */
// clang-format on

static inline bool scoresheet_wants_attention(const ta_tourney *state, int round, int board)
{
    return ta_tourney_lacks_scoresheet(state, round, board) ||
           ta_tourney_board(state, round, board)->scoresheet == TA_SCORESHEET_FAULTY;
}

static inline const char *scoresheet_state(const ta_tourney *state, int round, int board)
{
    return ta_tourney_lacks_scoresheet(state, round, board)
               ? "missing"
               : ta_scoresheet_name(ta_tourney_board(state, round, board)->scoresheet);
}
