/* What the files of a tournament share. */
#pragma once

#include <tachiai/league.h>
#include <tachiai/mcmahon.h>

#include "common/util.h"
#include "core/assert.h"
#include "core/fields.h"

typedef struct {
    ta_entrant entrant;
    uint32_t lot;
    int key;
    bool is_withdrawn;
    int exclusions, deducted_halves; /* by penalties that stand */
    uint8_t excuses[TA_MAX_ROUNDS];  /* a ta_sitting for each round */
} ta_card;

typedef struct {
    ta_pairing pairing;
    bool is_touched;    /* its outcome was set after the pairing */
    bool is_lost_by[2]; /* through a penalty, which no report of its game undoes */
    bool is_scoresheet_legal;
    ta_outcome stated; /* by its scoresheet */
    ta_appointment appointment;
} ta_table;

typedef struct {
    int pile, board;
    ta_sitting sitting;
    bool is_by_hand; /* the director changed the opponent, the colours or the handicap */
} ta_seat;

typedef struct {
    ta_table *tables;
    ta_seat *seats; /* of those who had entered */
    int table_count, seat_count;
    int64_t due_unix_s; /* in a league */
} ta_round;

struct ta_tourney {
    ta_plan plan;
    ta_stage stage;
    bool is_drawn;
    ta_card *cards;
    ta_round rounds[TA_MAX_ROUNDS];
    ta_penalty *penalties;
    ta_protest *protests;
    ta_pair_wish *wishes;
    char *annex;
    int card_count, round_count, penalty_count, protest_count, wish_count;
    int last_key;
    int division_sizes[TA_MAX_DIVISIONS + 1]; /* first those who have none */
    ta_pen changes;
    const char *fault; /* see core/assert.h */
};

// NOLINTNEXTLINE(bugprone-macro-parentheses): a declaration cannot have them
#define EACH_PLAYER(player, tourney) for (int player = 1; (player) <= (tourney)->card_count; (player)++)

static inline bool is_within(int64_t number, int64_t least, int64_t most)
{
    return number >= least && number <= most;
}

static inline ta_card *card_of(const ta_tourney *tourney, int player)
{
    return is_within(player, 1, tourney->card_count) ? &tourney->cards[player - 1] : NULL;
}

static inline ta_seat seat_of(const ta_tourney *tourney, int player, int round)
{
    const ta_round *played = &tourney->rounds[round - 1];
    return player <= played->seat_count ? played->seats[player - 1] : (ta_seat){.sitting = TA_SIT_ABSENT};
}

/* NULL for a player who is at no board. */
static inline ta_pairing *pairing_of(const ta_tourney *tourney, int player, int round)
{
    int board = seat_of(tourney, player, round).board;
    return board ? &tourney->rounds[round - 1].tables[board - 1].pairing : NULL;
}

static inline ta_color color_in(const ta_pairing *pairing, int player)
{
    return pairing->players[TA_BLACK] == player ? TA_BLACK : TA_WHITE;
}

static inline int opponent_in(const ta_pairing *pairing, int player)
{
    return pairing->players[ta_opponent(color_in(pairing, player))];
}

static inline bool gives_colors(const ta_pairing *pairing)
{
    return !pairing->handicap && !ta_outcome_is_forfeit(pairing->outcome);
}

static inline bool names_player(const ta_pair_wish *wish, int player)
{
    return wish->player == player || wish->opponent == player;
}

/* SplitMix64. */
static inline uint64_t next_random(uint64_t *state)
{
    uint64_t bits = *state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

/* tourney.c. Gives an array with room for one more item, or NULL. */
void *ta_grown(void *items, int count, size_t item_size);

/* audit.c. The first is quick, and comes before every change. The second walks all the rounds, before the
 * next is built on them. */
ta_status ta_tourney_audit(ta_tourney *tourney);
ta_status ta_tourney_audit_rounds(ta_tourney *tourney);

/* entry.c. `order` lists the old numbers in their new order. */
ta_status ta_tourney_renumber(ta_tourney *tourney, const int *order);

/* result.c. The first finds a board for a change, and makes room in the record. */
ta_status ta_table_open(ta_tourney *tourney, int round, int board, bool is_valid, ta_table **table);
void ta_table_decide(ta_table *table, ta_outcome outcome);

/* score.c. Points are halves, and deductions are left out but for the last. */
int ta_round_halves(const ta_tourney *tourney, int player, int round);
int ta_halves_until(const ta_tourney *tourney, int player, int round);
int ta_score_halves(const ta_tourney *tourney, int player, int round);
int ta_wins_halves(const ta_tourney *tourney, int player,
                   int round); /* only in McMahon not the same as the score */

/* Gives ta_halves_until for one round after another, from a zeroed `running`. */
typedef struct {
    int exact, rounded;
} ta_running_score;
int ta_score_next_round(const ta_tourney *tourney, int player, int round, ta_running_score *running);

/* tiebreaks.c. Fills the rows by start number, without deductions, places and the two tie-breaks below. */
void ta_tally_standings(const ta_tourney *tourney, int rounds, ta_standing *rows);

/* direct.c. The tied are by start number. Without memory, a confrontation parts nobody. */
void ta_add_up_direct(const ta_tourney *tourney, int rounds, ta_standing *tied, int count);
void ta_add_up_confrontation(const ta_tourney *tourney, int rounds, ta_standing *tied, int count,
                             const ta_tiebreak *later);

/* systems.c */
ta_weighting ta_weighting_for(ta_system system);
int ta_start_grade(const ta_weighting *rules, const ta_entrant *entrant);
int ta_category_of(const ta_weighting *rules, int strength); /* from 0 */

/* rating.c */
enum { TA_LOWEST_RATING = -900 };
double ta_entrant_rating(const ta_plan *plan, const ta_entrant *entrant);
/* `rows` are by start number, and have the ratings before. */
double ta_rating_change(const ta_tourney *tourney, const ta_standing *rows, int player, int rounds);

/* A round in the making. Both arrays have room for every player. */
typedef struct {
    ta_pairing *boards;
    ta_sitting *sittings; /* by player, from 0 */
    int board_count;
} ta_draft;

/* round.c. False without memory; free it in either case. */
bool ta_draft_init(ta_draft *draft, const ta_tourney *tourney);
void ta_draft_free(ta_draft *draft);

/* A round as it is, or for the next one who is to take part. */
void ta_draft_read(ta_draft *draft, const ta_tourney *tourney, int round);

/* Of the last round. A board that is the same in the draft keeps all that it has. Fails as in mcmahon.h. */
ta_status ta_tourney_replace_round(ta_tourney *tourney, const ta_draft *draft);

/* By rank, as in Monrad and Berger. */
void ta_give_handicap(const ta_tourney *tourney, ta_pairing *pairing);

/* mcmahon.c */
ta_status ta_weighted_draft(ta_tourney *tourney, ta_draft *draft);

/* by_hand.c. Before a player's card goes. */
void ta_wishes_strike(ta_tourney *tourney, int player);

/* monrad.c. The pile is the players in the order in which the next round takes them, or NULL without memory.
 * The caller frees it. */
int *ta_monrad_pile(const ta_tourney *tourney);
ta_status ta_monrad_draft(ta_tourney *tourney, ta_draft *draft);

/* berger.c */
int ta_berger_rounds(ta_system system, int player_count);
void ta_berger_draft(const ta_tourney *tourney, ta_draft *draft);

/* divisions.c */
int ta_berger_field(const ta_tourney *tourney, const ta_plan *plan); /* the players of its largest table */
ta_status ta_division_check_entry(const ta_tourney *tourney, int division);
void ta_division_assign(ta_tourney *tourney, int player, int division); /* the record must have room */
int ta_division_order(const ta_tourney *tourney, int player);           /* the lower stands above */

/* record.c. A change first makes room for its line, so that it cannot fail once it has taken effect. */
enum { TA_LINE_BYTES = 6144, TA_ITEM_BYTES = 48 };
#define TA_LARGEST_NUMBER ((uint64_t)1 << 59)
ta_status ta_record_reserve(ta_tourney *tourney, int item_count); /* TA_NO_MEMORY or TA_BROKEN */
#define RECORD(tourney, ...) ta_pen_print(&(tourney)->changes, __VA_ARGS__)
void ta_record_text(ta_tourney *tourney, const char *text);

/* These two end the line. */
void ta_record_plan(ta_tourney *tourney);
void ta_record_entrant(ta_tourney *tourney, const ta_entrant *entrant);

/* details.c */
bool ta_plan_is_valid(const ta_plan *plan);
bool ta_entrant_is_valid(const ta_entrant *entrant);
bool ta_text_fits(const char *text, size_t size); /* and has no control characters */
