/* From the stop to the result (Articles 9 to 13 of the 1989 Japanese rules).
 *
 * The phase is TA_TIDYING throughout, and the scene says which step it is:
 *
 *     TA_SCENE_TIDYING --dispute or silence--> TA_SCENE_PROPOSALS --resume--> play
 *      |   |                                      | both accepted or silent
 *      |   +--both accept--> TA_SCENE_COUNTING <--+
 *      +--resume--> play         +--> a count, or a result held for a panel
 *
 * While tidying up there is one common board. Afterwards each player has a proposal, which is hidden from
 * everybody else. It starts from the marks that they made or accepted, and the opponent's concessions.
 * ta_game_mark and ta_game_accept work on whichever the player has. A proposal says only which stones are
 * dead: fills count on a common board that both accept, and nowhere else.
 *
 * The adviser's *best count* takes its dead stones, sure or not, and closes the open borders.
 *
 * The conventions of game.h hold here. */
#ifndef TACHIAI_ENDING_H
#define TACHIAI_ENDING_H

#include <tachiai/advice.h>
#include <tachiai/game.h>

TA_BEGIN_DECLS

/* ---- In play ---- */

/* Asks for play to stop, in either player's turn, for one whose last `passes_to_stop` turns since any
 * resumption were passes. It is granted if the adviser finds that the winner can no longer change; or, after
 * twice as many passes, if the asker wins its best count of a board that is not wide open. Where the rules
 * keep dead stones the stop ends the game, so the board as it stands must also have the adviser's winner.
 *
 * In a game that delegates its work the answer comes later, as TA_EVENT_STOP or TA_EVENT_NOT_FINISHED. Until
 * then the asker's clock stands still, and a move of theirs withdraws the request. Fails with TA_NOT_IN_PLAY,
 * TA_TOO_FEW_PASSES, TA_NO_MEMORY, or TA_NOT_FINISHED if it has been refused since the last move. */
ta_status ta_game_force_stop(ta_game *game, ta_color who, ta_ms now);
bool ta_game_may_force_stop(const ta_game *game, ta_color who);

/* Who is waiting for that answer, or TA_NONE. */
ta_color ta_game_stop_asker(const ta_game *game);

/* Asks for no result (Article 12), in either player's turn, and confirms TA_BUTTON_ADJUDICATE. The position
 * must have occurred before, with the same player to move, the same difference in prisoners and no pass
 * since. It accepts the opponent's TA_OFFER_NO_RESULT; or, if `who` asked in vain when this position last
 * came round, holds the game for a panel; or else makes that offer, which the opponent's move refuses too.
 * Fails with TA_NOT_IN_PLAY, TA_NO_REPETITION, TA_ALREADY_OFFERED, TA_OFFER_PENDING or TA_TOO_MANY_REQUESTS.
 */
ta_status ta_game_adjudicate(ta_game *game, ta_color who, ta_ms now);

/* Whether none of those five errors applies. It is cheap enough to ask after every move. */
bool ta_game_may_adjudicate(const ta_game *game, ta_color who);

/* ---- On the common board ----
 * These fail with TA_NOT_STOPPED, TA_DISPUTED or TA_COUNTING. */

/* Puts down one's own stone on a dame or in one's own territory, or takes it back. It is a change, as a mark
 * is. Also fails with TA_OFF_BOARD, TA_OCCUPIED, TA_SUICIDE, TA_NOT_FILLABLE, TA_WOULD_CAPTURE,
 * TA_NOT_YOUR_FILL or TA_TOO_MANY_REQUESTS; and under area rules, where it would be a free move, with
 * TA_NOT_ALLOWED. */
ta_status ta_game_fill(ta_game *game, ta_color who, ta_point point, bool filled, ta_ms now);

/* Closes the common board, cancels any acceptance, and asks both players for a proposal. It gives up the
 * disputer's right to resume, but not the opponent's. Under area rules it is ta_game_resume instead, for as
 * long as that is possible. */
ta_status ta_game_dispute(ta_game *game, ta_color who, ta_ms now);

/* Declares that a deciding move is left and that the player will not resume. Once both have, both lose
 * (Article 13). It replaces the player's acceptance, and is withdrawn by a later one or by any change. */
ta_status ta_game_declare_unsettled(ta_game *game, ta_color who, ta_ms now);

/* ---- On either board ---- */

/* Takes play up again after a grace, with the opponent to move. Marks and fills are undone, and earlier moves
 * can no longer be. Fails with TA_NOT_STOPPED, TA_COUNTING, TA_PROPOSAL_MADE, TA_DISPUTED (for the disputer),
 * TA_NO_RESUMPTIONS, or TA_OPPONENT_AWAY while the game stands still for the opponent. */
ta_status ta_game_resume(ta_game *game, ta_color who, ta_ms now);

/* Like ta_game_accept, but also fails with TA_BOARD_CHANGED unless `version` is that of the player's view. */
ta_status ta_game_accept_version(ta_game *game, ta_color who, uint32_t version, ta_ms now);

/* ---- Reading ----
 * All of this is cheap. */

typedef struct {
    uint32_t version; /* the number of the event that last changed this board; 0 in play */
    ta_points dead;   /* every stone of each marked string, row by row */
    ta_points fills[2];
    ta_tally tally;  /* without `unsettled` while the adviser's opinion is hidden */
    bool is_counted; /* if not, `tally` is the plain count of this same board, until a TA_EVENT_COUNT */
    TA_RESERVED(8);
} ta_view;

/* The board that `viewer` may see: a player's own proposal while there is one, and otherwise, or for TA_NONE,
 * the common board. Once the game is over everybody sees the same: the board that was counted, if one was. */
void ta_game_view(const ta_game *game, ta_color viewer, ta_view *view);

/* Where a player stands. Anybody may be shown it. */
typedef struct {
    bool has_accepted;
    bool is_warned;       /* the next acceptance of this board stands, though the adviser objects */
    bool is_silent;       /* out of time; unless they have accepted, the adviser proposes for them */
    bool finds_unsettled; /* has declared so */
    int resumptions_left; /* 0 once they have disputed, or their proposal is made */
    TA_RESERVED(2);
} ta_party;

ta_party ta_game_party(const ta_game *game, ta_color who);

/* Where a board falls short of the adviser's best count, for one player. Every stone is listed. All three may
 * be empty, if fills or reinforcements make the difference. */
typedef struct {
    ta_points alive;    /* the player's stones that are marked, and that the adviser takes for alive */
    ta_points dead;     /* the opponent's that are not, and that it takes for dead */
    ta_points gaps;     /* in borders */
    bool is_unfinished; /* the board is wide open */
    TA_RESERVED(8);
} ta_warning;

/* False unless the player has been warned, and has yet to accept again. Show it to nobody else. */
bool ta_game_warning(const ta_game *game, ta_color who, ta_warning *warning);

/* Who has resumed play, until the first move after that; otherwise TA_NONE. */
ta_color ta_game_resumer(const ta_game *game);

/* The player whose time or allowance ran out before their first move after a resumption, or TA_NONE. Play has
 * then stopped for good and they are silent. They lose by it only if the board is wide open, or if they had
 * disputed without cause and a border or a group is in doubt. */
ta_color ta_game_no_show(const ta_game *game);

typedef enum {
    TA_DECIDED_BY_PLAYERS, /* they accepted one board, or made the same proposal */
    TA_DECIDED_BY_ADVISER,
    TA_LEFT_TO_PANEL,
    TA_ADVISER_FAILED, /* and so it is left to the panel too */
    TA_LOST_BY_NO_SHOW,
} ta_decider;

/* How an ending came to its result. Every stone is listed. */
typedef struct {
    ta_decider by;
    ta_points dead, alive; /* disputed, and settled so by the adviser */
    ta_points undecided;   /* disputed too; the winner turns on them, or on the gaps, only in a held game */
    ta_points gaps;        /* in borders */
    bool is_unfinished;    /* the board is wide open */
    bool was_silent[2];    /* so the adviser made their proposal */
    TA_RESERVED(8);
} ta_decision;

/* False until the game is over, and if it ended in another way. A panel's ruling does not change it. */
bool ta_game_decision(const ta_game *game, ta_decision *decision);

/* A stable word for programs: "players", "adviser", "panel", "failure" or "no_show". */
const char *ta_decider_name(ta_decider decider);

/* As in ta_timing. */
ta_scene ta_game_scene(const ta_game *game);

/* The adviser's opinion of the position at the stop, valid until the game changes. NULL in play, before it
 * has come, and in a rated game while either player can still resume. So ask again after any event. */
const ta_advice *ta_game_advice(const ta_game *game);

TA_END_DECLS
#endif
