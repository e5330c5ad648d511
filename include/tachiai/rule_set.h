/* The rules of Go by which a game is played and counted. The rules of the house are in terms.h. */
#ifndef TACHIAI_RULE_SET_H
#define TACHIAI_RULE_SET_H

#include <tachiai/board.h>

TA_BEGIN_DECLS

typedef enum {
    TA_JAPANESE, /* of 1989: simple ko, no suicide, territory, and nothing for White against a handicap */
} ta_rule_set;

/* A stable word for programs, such as "japanese", or "unknown" for what is no rule set. */
const char *ta_rule_set_name(ta_rule_set rule_set);

/* The rule set of that name, or -1. */
int ta_rule_set_find(const char *name);

/* ta_board_play, with as much of a rule set as one position can show. Only ta_game_check_move knows the
 * earlier positions too. Also fails with TA_BAD_RULES for what is no rule set. */
ta_status ta_rule_set_play(ta_rule_set rule_set, ta_board *board, ta_color who, ta_point point,
                           ta_points *captured);

TA_END_DECLS
#endif
