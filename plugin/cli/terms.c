/* tachiai terms. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <tachiai/handicap.h>
#include <tachiai/rank.h>

#include "cli/subcommands.h"
#include "server/base/words.h"

static bool read_class(const char *word, int64_t *class_number, struct failure *failure)
{
    if (!read_integer(word, class_number))
        *class_number = ta_rank_parse_extended(word);
    return (*class_number >= 1 && *class_number <= TA_WEAKEST_EXTENDED_CLASS) ||
           fail(failure, "\"%s\" is neither a rank from 9d to 30k nor a class from 1 to %d", word,
                TA_WEAKEST_EXTENDED_CLASS);
}

static bool read_difference(const struct invocation *invocation, int64_t *difference, struct failure *failure)
{
    if (invocation->argument_count == 1)
        return (read_integer(invocation->argument, difference) && *difference >= 0 &&
                *difference < TA_WEAKEST_CLASS) ||
               fail(failure,
                    "the difference must be a number of classes from 0 to %d, or give two ranks: 2d 5k",
                    TA_WEAKEST_CLASS - 1);
    int64_t one, other;
    if (!read_class(invocation->arguments[0], &one, failure) ||
        !read_class(invocation->arguments[1], &other, failure))
        return false;
    *difference = llabs(one - other);
    return true;
}

bool cli_terms(const struct invocation *invocation, struct failure *failure)
{
    int64_t difference;
    int size = 19, most_stones = TA_MAX_HANDICAP;
    if (!read_difference(invocation, &difference, failure) ||
        !option_number(invocation, OPTION_SIZE, TA_MIN_SIZE, TA_MAX_SIZE, &size, failure) ||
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
