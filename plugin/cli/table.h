/* Each subcommand is described once, as a row. Parsing, help and completion all work from the rows.
 */
#pragma once

#include <getopt.h>
#include <limits.h>
#include <stdio.h>

#include "cli/subcommands.h"

#define OWN_OPTIONS UINT_MAX /* the subcommand reads all its words itself */

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order in which a row is read
struct row {
    const char *name, *verb; /* "user" "add" */
    subcommand *run;
    const char *argument;
    unsigned options;
    /* One with "..." takes its argument many times. Words between bars are offered to the shell. */
    const char *usage, *help;
    int most_arguments; /* if that is more than one, and the usage has no "..." */
};

/* Both end with an empty row. */
extern const struct row cli_rows[];
extern const struct option cli_options[];

static inline bool row_has_option(const struct row *row, int option)
{
    return row->options != OWN_OPTIONS && row->options & 1U << option;
}

/* `words` begin after the program's name. NULL if they name none. */
const struct row *row_find(int count, char **words);

/* help.c */

/* Whether the words begin with "help", or have --help or -h. */
bool help_is_wanted(int count, char **words);

/* Explains as much as the words name: a subcommand, a group such as "user", or the program. Returns the exit
 * status. */
int help_give(int count, char **words);

/* For words that name no row. */
int help_correct(int count, char **words);

/* completion.c. The last word is the one being typed, and may be empty. */
#define COMPLETING_WORD "__complete"
void completion_offer(int count, char **words);
