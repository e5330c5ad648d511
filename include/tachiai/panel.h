/* What a panel of referees needs of a finished game, which may be a restored one.
 *
 * A game has a case if its result is held (ta_result_is_held), or if a player may appeal against it. The
 * host keeps the cases and the votes, and enforces the rules' `case_ms`. */
#ifndef TACHIAI_PANEL_H
#define TACHIAI_PANEL_H

#include <tachiai/ending.h>
#include <tachiai/sgf.h>

TA_BEGIN_DECLS

/* The stones that a player's proposal has dead, row by row. In a case about a board that both accepted, that
 * board is both proposals. False, with none, until the game is over, and if it had no proposals. It is cheap.
 */
bool ta_game_proposal(const ta_game *game, ta_color whose, ta_points *dead);

/* How many moves ago the position last occurred, by the rule of ta_game_adjudicate, or 0. It is cheap. */
int ta_game_cycle_length(const ta_game *game);

/* A plain value of about 33 KB. Of a game without proposals it has only the last two members. */
typedef struct {
    ta_points dead[3]; /* in Black's proposal, in White's, and at TA_NONE in the adviser's best count */
    ta_tally
        tally[3]; /* likewise; the adviser leaves what the proposals agree on, unless sure of the contrary */
    ta_points disputed;
    ta_advice advice; /* as recorded, or made now if the adviser failed */

    /* What stands if the panel never rules: the adviser's best count for a held dispute, and no result for a
     * held repetition. Any other game keeps its result, unless that is a count which the best count overturns
     * for a player who may appeal, on a board that is not wide open. */
    ta_result fallback;
    bool is_rated; /* the game is, and its rules do not except `fallback` */
    TA_RESERVED(8);
} ta_review;

/* It may take a second and needs 1 MB of stack, so a server calls it on another thread, on a game that it
 * has restored there. The same record gives the same review. Fails with TA_NO_CASE until the game is over, or
 * with TA_NO_MEMORY. */
ta_status ta_game_review(const ta_game *game, ta_review *review);

typedef enum {
    TA_RULING_BLACK,
    TA_RULING_WHITE,
    TA_RULING_JIGO,
    TA_RULING_NO_RESULT,
    TA_RULING_BOTH_LOSE,
} ta_ruling;

/* For ta_game_close_case, or for ta_game_rule. */
ta_result ta_ruling_result(ta_ruling ruling);

/* Replaces the result of a game that has a case, with a TA_EVENT_RULING for the record, after which it has
 * none. `result` is a ruling or a review's fallback. `tally` is the count to show with a TA_BY_COUNT, or NULL
 * to keep what is shown. Fails with TA_NO_CASE, or with TA_NOT_ALLOWED if `result` is itself held. */
ta_status ta_game_close_case(ta_game *game, const ta_result *result, const ta_tally *tally);

/* Writes one file of a case, as ta_sgf_write does. For TA_NONE it is the game. For a player it is the game
 * with that player's proposal on the last move: the dead stones as MA, and, unless `review` is NULL, the
 * territory and the count. A game that ended in a repetition has the cycle marked, whatever `whose` is. */
size_t ta_sgf_write_case(const ta_game *game, const ta_sgf_info *info, const ta_review *review,
                         ta_color whose, char *text, size_t size);

TA_END_DECLS
#endif
