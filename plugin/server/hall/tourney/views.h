/* What is shown of tournaments. */
#pragma once

#include <string.h>

#include <tachiai/league.h>
#include <tachiai/mcmahon.h>

#include "server/base/memory.h"
#include "server/base/phrase.h"
#include "server/hall/view.h"

enum { SUMMARY_SIZE = 640 }; /* of a change, in the log */

/* To the first round, to the forfeit of games that have not begun, to the next round, or to the end of a
 * league's. */
enum countdown { COUNTDOWN_NONE, COUNTDOWN_START, COUNTDOWN_WAIT, COUNTDOWN_PAUSE, COUNTDOWN_DEADLINE };

struct tourney_view {
    const char *name;
    const ta_tourney *state;
    uint64_t version; /* grows with every change */
    ta_ms left_ms;    /* of the countdown */
    enum countdown countdown;
    int log_count;
    int own_number; /* the reader's start number, or 0 */
    bool is_online;
    bool is_ready, is_opponent_ready; /* for the reader's league game */
    bool is_for_player;               /* and not for the operator, who cannot enter */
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

/* What the check of a scoresheet found, such as its illegal move. Empty for one that release 0.1 kept. */
struct scoresheet_finding {
    int round, board;
    char text[SUMMARY_SIZE];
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
    const int *next_divisions; /* for each of the standings, or NULL */
    const bool *namesakes;     /* by start number */
    const struct log_row *log;
    const struct scoresheet_finding *findings; /* of the faulty scoresheets on the page */
    int log_count, finding_count;
};

/* How a player stands in a federation's list. */
enum listing { LISTED_NOWHERE, LISTED_ONCE, LISTED_TWICE, LISTED_AS_ANOTHER };

/* A print-out, or a scoresheet. */
struct sheet_view {
    const char *text;
    const char *finding; /* or NULL */
};

/* The words are as they were typed. */
struct print_order {
    const char *sheet, *format, *language;
    int number;
    bool is_private;
    struct buffer *remarks; /* gets a line for each thing that a file lacks */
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
    TOURNEY_DELAYED,   /* its start or its end, to its players and at the start to admins */
    TOURNEY_ARRANGED,  /* a league game's time, to its players */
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
    X(MESSAGE_SHEET, sheet, struct sheet_view)
// clang-format on

/* Empty if the page has none for that board. */
static inline const char *finding_at(const struct tourney_page *page, int round, int board)
{
    for (int i = 0; i < page->finding_count; i++)
        if (page->findings[i].round == round && page->findings[i].board == board)
            return page->findings[i].text;
    return "";
}

/* So that its sheets are made off the loop, from a copy. */
static inline bool tourney_is_large(const ta_tourney *state)
{
    enum { MOST_CARD_LINES = 2000 };
    return ta_tourney_player_count(state) * (ta_tourney_planned_rounds(state) + 1) > MOST_CARD_LINES;
}

static inline ta_tourney *tourney_copy(const ta_tourney *state)
{
    ta_tourney *copy = NULL;
    ta_tourney_copy(state, &copy);
    return must(copy);
}

static inline bool detail_matters(const ta_plan *plan, const ta_detail *detail)
{
    if (strcmp(detail->key, "rules") == 0)
        return plan->sport == TA_GO;
    return !detail->is_of_weighting || ta_plan_is_weighted(plan);
}

/* 0 once there are results. */
static inline int bar_to_suggest(const ta_tourney *state)
{
    bool is_open = ta_tourney_plan(state)->system == TA_MCMAHON && !ta_tourney_scored_rounds(state);
    return is_open ? ta_tourney_suggest_bar(state) : 0;
}

static inline bool wish_is_open(const ta_tourney *state, const ta_pair_wish *wish)
{
    return !wish->round || wish->round > ta_tourney_paired_rounds(state);
}

/* Whether the start numbers will still be shuffled, when the first round is paired. */
static inline bool tourney_awaits_draw(const ta_tourney *state)
{
    return !ta_tourney_paired_rounds(state) && !ta_tourney_is_drawn(state) &&
           !ta_tourney_plan(state)->keeps_order;
}

static inline bool tourney_has_deadline(const struct tourney_view *tourney)
{
    return ta_tourney_plan(tourney->state)->round_days && ta_tourney_stage(tourney->state) == TA_STAGE_PLAY &&
           ta_league_deadline(tourney->state, ta_tourney_paired_rounds(tourney->state));
}

/* For each of the standings; see ta_league_next_divisions. The caller frees them. */
static inline int *tourney_next_divisions(const ta_tourney *state, const ta_standing *rows)
{
    int *divisions = allocate(((size_t)ta_tourney_player_count(state) + 1) * sizeof *divisions);
    ta_league_next_divisions(state, rows, divisions);
    return divisions;
}

/* What is deducted in a table after that round. One made in a round without results counts at once. */
static inline double standing_deduction(const ta_tourney *state, int player, int round)
{
    return ta_tourney_deduction(state, player,
                                round < ta_tourney_scored_rounds(state) ? round : TA_MAX_ROUNDS);
}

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
