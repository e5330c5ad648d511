/* An estimate of the score and the territory of a game that need not be over. */
#ifndef TACHIAI_ESTIMATE_H
#define TACHIAI_ESTIMATE_H

#include <tachiai/rule_set.h>

TA_BEGIN_DECLS

typedef struct {
    double komi; /* with whatever else the rule set gives White */
    ta_color to_move;
    ta_rule_set rule_set;
    uint64_t seed;
    TA_RESERVED(4);
} ta_estimate_options;

typedef struct {
    double lead; /* Black's, with komi and prisoners, in whole or half points */
    /* Whose each point will be, from 100 for Black's to -100 for White's. So a dead stone has the other sign.
     */
    int8_t owner_percent[TA_MAX_POINTS];
    bool is_counted; /* the borders were closed, so this is the count with the adviser's dead stones */
    TA_RESERVED(8);
} ta_estimate;

/* The same arguments give the same estimate. It takes a few hundredths of a second, so a server calls it on
 * another thread, as it does ta_advise. Fails with TA_NO_MEMORY, or with TA_BAD_RULES for what is no rule
 * set. */
ta_status ta_estimate_board(const ta_board *board, const ta_estimate_options *options, ta_estimate *estimate);

TA_END_DECLS
#endif
