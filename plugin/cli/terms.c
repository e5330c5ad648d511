/* tachiai terms. */
#include <math.h>
#include <stdio.h>

#include <tachiai/handicap.h>

#include "cli/subcommands.h"
#include "server/base/words.h"

bool cli_terms(const struct invocation *invocation, struct failure *failure)
{
    int64_t difference;
    int size = 19, most_stones = TA_MAX_HANDICAP;
    if (!read_integer(invocation->argument, &difference) || difference < 0 || difference >= TA_WEAKEST_CLASS)
        return fail(failure, "the difference must be a number of classes from 0 to %d", TA_WEAKEST_CLASS - 1);
    if (!option_number(invocation, OPTION_SIZE, TA_MIN_SIZE, TA_MAX_SIZE, &size, failure) ||
        !option_number(invocation, OPTION_MAX_STONES, 0, TA_MAX_HANDICAP, &most_stones, failure))
        return false;
    ta_handicap_table table = ta_handicap_table_default();
    ta_handicap handicap;
    ta_status status = ta_handicap_for(&table, (int)difference, size, most_stones, &handicap);
    if (status != TA_OK)
        return fail(failure, "%s", ta_status_text(status));

    if (invocation->options[OPTION_JSON]) {
        printf("{\"stones\":%d,\"komi\":%g}\n", handicap.stones, handicap.komi);
        return true;
    }
    printf(difference ? "The weaker player takes Black" : "Colours are drawn");
    if (handicap.stones)
        printf(" and %d stones", handicap.stones);
    if (handicap.komi == 0)
        printf(", with no komi.\n");
    else
        printf(", and %s gives %g komi.\n", handicap.komi < 0 ? "White" : "Black", fabs(handicap.komi));
    return true;
}
