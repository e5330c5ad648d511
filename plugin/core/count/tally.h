/* Tallies that need no reading. */
#pragma once

#include <tachiai/count.h>

/* Makes the sums of a tally follow from its points, as the rule set counts them. */
void ta_tally_add_up(const ta_board *board, ta_rule_set rule_set, double komi, ta_tally *tally);

/* Lifts the dead stones, and gives each player the regions that touch only their stones. `marks` names every
 * dead stone. */
void ta_tally_plainly(const ta_board *board, const ta_marks *marks, ta_tally *tally);
