/* The rules of Go by which a game is played and counted. The rules of the house are in terms.h. */
#ifndef TACHIAI_RULE_SET_H
#define TACHIAI_RULE_SET_H

#include <tachiai/board.h>

TA_BEGIN_DECLS

typedef enum {
    TA_JAPANESE, /* of 1989 */
    TA_KOREAN,
    TA_CHINESE,
    TA_AGA,
    TA_NEW_ZEALAND,
    TA_ING, /* as servers simplify it */
    TA_TROMP_TAYLOR,
} ta_rule_set;

/* Which earlier boards a stone may not bring back. A pass is always allowed. */
typedef enum {
    TA_SIMPLE_KO,           /* only the one before the opponent's last move */
    TA_POSITIONAL_SUPERKO,  /* any */
    TA_SITUATIONAL_SUPERKO, /* any that the same player has left, by a stone or a pass */
} ta_ko_rule;

/* What White gets against a handicap of n stones, beside the komi. */
typedef enum { TA_NO_POINTS, TA_N_POINTS, TA_N_POINTS_LESS_ONE } ta_compensation;

/* What rule sets differ in. */
typedef struct {
    const char *name;     /* a stable word for programs */
    const char *sgf_name; /* for RU */
    ta_ko_rule ko;
    ta_compensation compensation;
    double even_komi, handicap_komi;
    bool allows_suicide;
    bool counts_area;       /* living stones score, and prisoners do not. A dispute is played out */
    bool keeps_dead_stones; /* two passes end the game, and the board is counted as it stands */
    TA_RESERVED(4);
} ta_rule_set_info;

/* NULL for what is no rule set, so count up from 0 to list them all. */
const ta_rule_set_info *ta_rule_set_about(ta_rule_set rule_set);

/* A stable word for programs, such as "japanese", or "unknown" for what is no rule set. */
const char *ta_rule_set_name(ta_rule_set rule_set);

/* The rule set that this names, in any case, or -1. It knows the stable words, and what records have in RU.
 */
int ta_rule_set_find(const char *name);

/* These two want a rule set. The second is what the count adds to White's komi. */
double ta_rule_set_komi(ta_rule_set rule_set, int handicap);
int ta_rule_set_compensation(ta_rule_set rule_set, int handicap);

/* ta_board_play, with as much of a rule set as one position can show. Only ta_game_check_move knows the
 * earlier positions too. After a suicide `captured` has the player's own stones, `point` among them. Also
 * fails with TA_BAD_RULES for what is no rule set. */
ta_status ta_rule_set_play(ta_rule_set rule_set, ta_board *board, ta_color who, ta_point point,
                           ta_points *captured);

TA_END_DECLS
#endif
