/* A tournament: its players, rounds, results, penalties and protests.
 *
 * Players are their start numbers. They, rounds, boards, penalties and protests all count from 1. A function
 * that changes something can fail with TA_NO_MEMORY or TA_BROKEN, and with TA_NO_ENTRANT, TA_NO_ROUND or
 * TA_NO_BOARD for a number that it is given; its comment names the other errors. One that fails changes
 * nothing. */
#ifndef TACHIAI_TOURNEY_H
#define TACHIAI_TOURNEY_H

#include <tachiai/plan.h>

TA_BEGIN_DECLS

enum {
    TA_MAX_ENTRANTS = 10000, /* in Berger, as many as TA_MAX_ROUNDS are enough for */
    TA_MAX_PENALTIES = 1000,
    TA_MAX_PROTESTS = 1000,
    TA_MAX_OWN_PROTESTS = 10, /* of one player */
    TA_REMARK_SIZE = 241,
};

typedef struct ta_tourney ta_tourney;

typedef enum { TA_STAGE_ENTRY, TA_STAGE_PLAY, TA_STAGE_CLOSED } ta_stage;
typedef enum { TA_PRESENT, TA_WITHDRAWN, TA_EXCLUDED } ta_presence;

typedef enum {
    TA_OUTCOME_PENDING,
    TA_OUTCOME_WHITE,
    TA_OUTCOME_BLACK,
    TA_OUTCOME_DRAW,
    /* The rest are not rated. */
    TA_OUTCOME_NONE, /* played without a result: half each */
    TA_OUTCOME_HELD, /* half each until a panel has ruled */
    TA_OUTCOME_BOTH_LOSE,
    /* Nor played, so these give nobody a colour. */
    TA_OUTCOME_WHITE_BY_FORFEIT, /* White wins */
    TA_OUTCOME_BLACK_BY_FORFEIT,
    TA_OUTCOME_BOTH_FORFEIT,
    TA_OUTCOME_BOTH_WIN, /* by a ruling: played, but not rated */
    TA_OUTCOME_COUNT,
} ta_outcome;

/* How a player spends a round. */
typedef enum {
    TA_SIT_AT_BOARD,
    TA_SIT_BYE,         /* a point, which counts as a win */
    TA_SIT_ABSENT,      /* nothing, or in McMahon and Swiss what the plan allows */
    TA_SIT_ABSENT_HALF, /* half a point */
    TA_SIT_ABSENT_FULL, /* a point */
    TA_SIT_IDLE,        /* the odd one out in Berger, or one who was left unpaired: nothing */
} ta_sitting;

typedef enum { TA_SCORESHEET_NONE, TA_SCORESHEET_SOUND, TA_SCORESHEET_FAULTY } ta_scoresheet;

typedef struct {
    int players[2]; /* by colour */
    int handicap;   /* 0 in an even game; 1 is Black without komi */
    ta_outcome outcome;
    bool is_unrated; /* though it was played to a result */
    ta_scoresheet scoresheet;
    uint64_t game;       /* the host's number for it, or 0 */
    ta_outcome reported; /* of that game */
    TA_RESERVED(2);
} ta_pairing;

/* One round on a player's card. */
typedef struct {
    ta_sitting sitting;
    int pile;  /* the place in it; 0 in Berger, and before the player entered */
    int board; /* 0 unless at one, as the opponent */
    int opponent;
    ta_color color; /* as paired, or TA_NONE */
    ta_outcome outcome;
    double points;
    double score; /* running, less what was deducted by then */
    TA_RESERVED(2);
} ta_card_line;

typedef enum {
    TA_PENALTY_WARNING,
    TA_PENALTY_TIME_GIVEN, /* to the player, for the opponent's fault; the clock is the host's business */
    TA_PENALTY_TIME_TAKEN,
    TA_PENALTY_SENT_OUT, /* of the hall */
    TA_PENALTY_POINTS,   /* off the player's score, but off nobody's tie-break */
    TA_PENALTY_GAME_LOST,
    TA_PENALTY_EXCLUSION, /* which also loses a game that has no result yet */
    TA_PENALTY_COUNT,
} ta_penalty_kind;

typedef struct {
    ta_penalty_kind kind;
    int player;
    int round;  /* 0 before the first */
    int amount; /* seconds, or half points */
    bool is_lifted;
    char reason[TA_REMARK_SIZE];
    TA_RESERVED(2);
} ta_penalty;

typedef enum { TA_PROTEST_OPEN, TA_PROTEST_UPHELD, TA_PROTEST_REJECTED } ta_protest_state;

typedef struct {
    int player, round;
    ta_protest_state state;
    char complaint[TA_REMARK_SIZE], answer[TA_REMARK_SIZE];
    TA_RESERVED(2);
} ta_protest;

/* ---- Lifetime and record ---- */

/* Fails with TA_BAD_DETAIL. */
ta_status ta_tourney_new(ta_tourney **tourney, const ta_plan *plan);

/* Takes NULL too. */
void ta_tourney_free(ta_tourney *tourney);

/* For work on another thread, such as a large pairing or a file. The copy has no changes to take. */
ta_status ta_tourney_copy(const ta_tourney *tourney, ta_tourney **copy);

/* NULL, unless a bug has broken the tournament: then a constant English clause that says which assertion
 * failed. It can still be read, and replaying its record makes a sound one. */
const char *ta_tourney_fault(const ta_tourney *tourney);

/* The lines of the record that were written since the last call; valid until the next change. The host keeps
 * them. Every later version reads them, and draws and pairs nothing again. */
const char *ta_tourney_take_changes(ta_tourney *tourney);

/* Applies such lines. `*tourney` is NULL for the first of them, and is then made. Fails with TA_BAD_RECORD,
 * and then the lines before the bad one have taken effect. */
ta_status ta_tourney_replay(ta_tourney **tourney, const char *lines);

/* Fails with TA_BAD_DETAIL, TA_FIELD_FULL, or TA_ROUNDS_BEGUN for another system, another sport or fewer
 * rounds than have been paired. */
ta_status ta_tourney_set_plan(ta_tourney *tourney, const ta_plan *plan);

/* Pairing a round begins play too. Fails with TA_RESULTS_MISSING to close, and with TA_ROUNDS_BEGUN to go
 * back to TA_STAGE_ENTRY. A closed tournament still takes corrections, penalties and protests. */
ta_status ta_tourney_set_stage(ta_tourney *tourney, ta_stage stage);

/* ---- Players ---- */

/* Gives the next start number. The lower `lot`, which should be random, wins the last tie-break. Fails with
 * TA_BAD_DETAIL, TA_TOURNEY_CLOSED or TA_FIELD_FULL; a Berger table under way has only an odd place to give.
 */
ta_status ta_tourney_enter(ta_tourney *tourney, const ta_entrant *entrant, uint32_t lot);

/* What would keep so many from entering, or TA_OK. */
ta_status ta_tourney_has_places(const ta_tourney *tourney, int count);

/* Fails with TA_BAD_DETAIL, and for another division with TA_FIELD_FULL or TA_ROUNDS_BEGUN. */
ta_status ta_tourney_amend(ta_tourney *tourney, int player, const ta_entrant *entrant);

/* Strikes a player out, and those after move up. Fails with TA_ROUNDS_BEGUN, also for one who has a penalty
 * or a protest. */
ta_status ta_tourney_strike(ta_tourney *tourney, int player);

/* Shuffles the start numbers. Fails with TA_ROUNDS_BEGUN. */
ta_status ta_tourney_draw(ta_tourney *tourney, uint64_t seed);

/* Withdraws a player from the rounds not yet paired, or lets one return. Fails with TA_PLAYER_EXCLUDED. */
ta_status ta_tourney_withdraw(ta_tourney *tourney, int player, bool is_withdrawn);

/* Notes one of the three absences for a round not yet paired; TA_SIT_AT_BOARD takes it back. In Berger an
 * absence forfeits the game. Fails with TA_BAD_DETAIL or TA_ROUNDS_BEGUN. */
ta_status ta_tourney_excuse(ta_tourney *tourney, int player, int round, ta_sitting sitting);

/* ---- Rounds ---- */

/* Pairs the next round. Fails with TA_TOURNEY_CLOSED, TA_RESULTS_MISSING, TA_ALL_ROUNDS_PAIRED,
 * TA_TOO_FEW_PLAYERS or TA_UNPAIRABLE. */
ta_status ta_tourney_pair(ta_tourney *tourney);

/* Adds the round that a copy has paired. Fails as the next does. */
ta_status ta_tourney_adopt_round(ta_tourney *tourney, const ta_tourney *copy);

/* Adds a round that was paired elsewhere, with any outcomes that it has. `sittings` has an item for each
 * player in order, and is read for those at no board. Fails with TA_TOURNEY_CLOSED, TA_TOO_FEW_PLAYERS,
 * TA_ALL_ROUNDS_PAIRED or TA_BAD_DETAIL. */
ta_status ta_tourney_add_round(ta_tourney *tourney, const ta_pairing *boards, int board_count,
                               const ta_sitting *sittings);

/* Takes the last round back. Fails with TA_TOURNEY_CLOSED, or with TA_ROUND_HAS_RESULTS unless it is fresh.
 */
ta_status ta_tourney_unpair(ta_tourney *tourney);

/* What that would answer. */
ta_status ta_tourney_check_unpair(const ta_tourney *tourney);

/* Enters or corrects a result; TA_OUTCOME_PENDING makes the board as it was paired, without its game and its
 * scoresheet. Piles and pairings that have been made stand. Fails with TA_BAD_DETAIL, or with
 * TA_TOURNEY_CLOSED for TA_OUTCOME_PENDING. */
ta_status ta_tourney_set_outcome(ta_tourney *tourney, int round, int board, ta_outcome outcome);

/* Clears a result as that does, but the scoresheet stays. */
ta_status ta_tourney_clear_outcome(ta_tourney *tourney, int round, int board);

/* Notes a game's record. It is sound while its moves are legal and the outcome that it states, unless that is
 * TA_OUTCOME_PENDING, is the board's. Fails with TA_BAD_DETAIL. */
ta_status ta_tourney_set_scoresheet(ta_tourney *tourney, int round, int board, bool is_legal,
                                    ta_outcome stated);

/* The host plays a board as its `game`, and that game has this outcome, TA_OUTCOME_PENDING at first. A report
 * that says nothing new changes nothing, so a correction by hand outlives it. Fails with TA_BAD_DETAIL. */
ta_status ta_tourney_report_game(ta_tourney *tourney, int round, int board, uint64_t game,
                                 ta_outcome outcome);

/* ---- The arbiter's desk ---- */

/* Fails with TA_BAD_DETAIL, TA_DESK_FULL, or TA_NO_BOARD to lose a game that the player does not have. */
ta_status ta_tourney_penalize(ta_tourney *tourney, const ta_penalty *penalty);

/* What that would answer. */
ta_status ta_tourney_check_penalty(const ta_tourney *tourney, const ta_penalty *penalty);

/* Gives points back and ends an exclusion. A lost game is for ta_tourney_set_outcome. Fails with TA_NO_ENTRY.
 */
ta_status ta_tourney_lift(ta_tourney *tourney, int penalty);

/* Fails with TA_BAD_DETAIL or TA_DESK_FULL. */
ta_status ta_tourney_protest(ta_tourney *tourney, int player, int round, const char *complaint);

/* Fails with TA_NO_ENTRY or TA_BAD_DETAIL. */
ta_status ta_tourney_settle(ta_tourney *tourney, int protest, ta_protest_state state, const char *answer);

/* ---- Reading ----
 * Pointers are NULL for a number out of range, and valid until the next change. Other functions want numbers
 * in range. */

const ta_plan *ta_tourney_plan(const ta_tourney *tourney);
ta_stage ta_tourney_stage(const ta_tourney *tourney);
bool ta_tourney_is_drawn(const ta_tourney *tourney);

int ta_tourney_player_count(const ta_tourney *tourney);
const ta_entrant *ta_tourney_entrant(const ta_tourney *tourney, int player);

/* A player's key is their place in the order of entry. Unlike the start number it never changes, and never
 * passes to another. The second gives the start number, or 0 if nobody has the key. */
int ta_tourney_player_key(const ta_tourney *tourney, int player);
int ta_tourney_find_key(const ta_tourney *tourney, int key);

/* The points that penalties of that round and of earlier ones take off the player's score. */
double ta_tourney_deduction(const ta_tourney *tourney, int player, int round);

ta_presence ta_tourney_presence(const ta_tourney *tourney, int player);
ta_sitting ta_tourney_excuse_of(const ta_tourney *tourney, int player, int round);
ta_card_line ta_tourney_card_line(const ta_tourney *tourney, int player, int round);

int ta_tourney_planned_rounds(const ta_tourney *tourney);
int ta_tourney_paired_rounds(const ta_tourney *tourney);

/* The last round still has games to play, and nothing has been entered or begun in it. */
bool ta_tourney_is_fresh(const ta_tourney *tourney);

/* The paired ones, but for a fresh one. */
int ta_tourney_scored_rounds(const ta_tourney *tourney);

/* Whether Monrad may run out of pairings: so it may with fewer than twice as many players as rounds. */
bool ta_tourney_may_get_stuck(const ta_tourney *tourney);

int ta_tourney_board_count(const ta_tourney *tourney, int round);
const ta_pairing *ta_tourney_board(const ta_tourney *tourney, int round, int board);

/* How many boards of a round have this outcome. */
int ta_tourney_count_outcomes(const ta_tourney *tourney, int round, ta_outcome outcome);

/* A long game was played over the board, and no record of it has been handed in. */
bool ta_tourney_lacks_scoresheet(const ta_tourney *tourney, int round, int board);

const ta_penalty *ta_tourney_penalty(const ta_tourney *tourney, int penalty);
const ta_protest *ta_tourney_protest_at(const ta_tourney *tourney, int protest);

double ta_outcome_points(ta_outcome outcome, ta_color color);
bool ta_outcome_is_forfeit(ta_outcome outcome);

/* Stable words for programs, or "unknown". */
const char *ta_outcome_name(ta_outcome outcome);
const char *ta_sitting_name(ta_sitting sitting);
const char *ta_stage_name(ta_stage stage);
const char *ta_presence_name(ta_presence presence);
const char *ta_scoresheet_name(ta_scoresheet scoresheet);
const char *ta_penalty_name(ta_penalty_kind kind);
const char *ta_protest_state_name(ta_protest_state state);

/* ---- Standings ---- */

typedef struct {
    int player;
    int place; /* from 1, and no two alike */
    double score;
    double rating_before, rating_after;
    double key; /* the library's own */
    /* All of them, but the two among the tied only where they were used. Kept last, to grow. */
    double ties[TA_TIEBREAK_COUNT];
    TA_RESERVED(4);
} ta_standing;

/* Fills a row for each player, the best first, from the first `rounds` of those paired. Ratings are Elo's in
 * chess and the EGF's in Go, from those held at the start. */
void ta_tourney_standings(const ta_tourney *tourney, int rounds, ta_standing *rows);

TA_END_DECLS
#endif
