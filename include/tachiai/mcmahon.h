/* McMahon and weighted Swiss: start scores, what a pair weighs, and the director's own hand in a round.
 *
 * In these systems every pair of players has a weight, and ta_tourney_pair makes the round whose weights add
 * up to the most. That can take a second in the largest events; see ta_tourney_copy. Errors are as in
 * tourney.h. */
#ifndef TACHIAI_MCMAHON_H
#define TACHIAI_MCMAHON_H

#include <tachiai/tourney.h>

TA_BEGIN_DECLS

enum { TA_MAX_WISHES = 1000 };

/* ---- Scores ---- */

/* 0 in every system but McMahon. */
int ta_tourney_start_score(const ta_tourney *tourney, int player);

/* The highest grade that puts more players into the top group than there are rounds. 0 if too few have a
 * rank.
 */
int ta_tourney_suggest_bar(const ta_tourney *tourney);

/* Of those who have not left. */
int ta_tourney_count_from_grade(const ta_tourney *tourney, int grade);

/* ---- Why two were paired ---- */

/* A player, as the pairing of a round sees them. */
typedef struct {
    int score;             /* rounded down. Those with the same are a group */
    int place, group_size; /* within the group, from 1 */
    int ups, downs;        /* earlier games against a higher and a lower score */
    int balance;           /* even games as White, less those as Black */
    bool is_exempt;        /* from being kept away from clubmates and compatriots */
    TA_RESERVED(2);
} ta_profile;

typedef struct {
    ta_profile profiles[2]; /* in the order of the arguments */
    bool have_met, are_kept_apart, share_club, share_country;
    bool is_by_hand; /* the director put them together */
    ta_seeding seeding;
    int64_t terms[TA_TERM_COUNT], weight;
    TA_RESERVED(4);
} ta_grounds;

/* Weighs two who take part in a round that is paired, or in the next. It goes by the settings and results as
 * they are now. Fails with TA_BAD_DETAIL in another system, and TA_NO_ENTRANT for a player who sits out. */
ta_status ta_tourney_weigh(const ta_tourney *tourney, int round, int player, int opponent,
                           ta_grounds *grounds);

/* ---- Before a round is paired ---- */

typedef struct {
    int round; /* in which the two meet; 0 keeps them apart in all, if any pairing can */
    int player;
    int opponent; /* 0 asks for the bye, which an even field does not have */
    TA_RESERVED(2);
} ta_pair_wish;

/* Takes the place of the wishes that it contradicts. One for a player who then sits out is passed over. Fails
 * with TA_BAD_DETAIL, also in another system, TA_ROUNDS_BEGUN or TA_DESK_FULL. */
ta_status ta_tourney_wish(ta_tourney *tourney, const ta_pair_wish *wish);

/* Those after it move up. Fails with TA_NO_ENTRY. */
ta_status ta_tourney_drop_wish(ta_tourney *tourney, int wish);

/* From 1; NULL past the last. */
const ta_pair_wish *ta_tourney_wish_at(const ta_tourney *tourney, int wish);

/* ---- Changing the last round ----
 * These work in Monrad too. They fail with TA_BAD_DETAIL where all play all, with TA_TOURNEY_CLOSED, and with
 * TA_ROUND_HAS_RESULTS if a board that they would change has a result, a game or a scoresheet. */

/* Each takes the other's seat, or bye. Colours and handicaps are worked out again. Two opponents exchange
 * their colours. */
ta_status ta_tourney_swap(ta_tourney *tourney, int player, int other);

/* Sets the colours of two opponents, or gives a new board to two who have none. Fails with TA_NO_BOARD if
 * either plays somebody else. */
ta_status ta_tourney_set_board(ta_tourney *tourney, int white, int black, int handicap);

/* Two boards exchange their numbers. */
ta_status ta_tourney_move_board(ta_tourney *tourney, int board, int to);

TA_END_DECLS
#endif
