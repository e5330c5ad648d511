/* tachiai --help, and --help after any word. */
#include <stdlib.h>
#include <string.h>

#include "cli/table.h"
#include "server/base/words.h"

// clang-format off
static const char *const option_help[OPTION_COUNT] = {
    [OPTION_CONFIG] = "The Lua file to read in place of the configuration that is built in.",
    [OPTION_DATA] = "The folder of accounts and games. The default is ./data.",
    [OPTION_IGS_PORT] = "The port for telnet and IGS clients, in place of the configured one.",
    [OPTION_WEB_PORT] = "The port for browsers, in place of the configured one.",
    [OPTION_LOG_LEVEL] = "How much to log, in place of the configured level.",
    [OPTION_CLASS] = "The player's strength: a rank such as 5k or 2d, or a class from 1 (the strongest).",
    [OPTION_ROLE] = "An admin runs the server, the panel rules on games, and a moderator on conduct.",
    [OPTION_DEAD] = "One stone of each dead group, in place of the program's own judgement.",
    [OPTION_KOMI] = "In place of the record's own.",
    [OPTION_RULES] = "In place of those that the record names. Without either, the Japanese.",
    [OPTION_MOVE] = "The position after this move, in place of the last.",
    [OPTION_GAME] = "Which game of a file that has several, from 1.",
    [OPTION_ENCODING] = "That of the file, such as Shift_JIS. Without it, it is detected.",
    [OPTION_JSON] = "Print JSON, for other programs.",
    [OPTION_SVG] = "Draw the counted board as a picture.",
    [OPTION_SIZE] = "Of the board. The default is 19.",
    [OPTION_MAX_STONES] = "The largest handicap. The rest is made up in komi.",
    [OPTION_TRIAL] = "Only say what would be done, and what is wrong with the file.",
    [OPTION_CHILD_AGE] = "Mark those who may be younger than this as children.",
    [OPTION_YES] = "Confirms it, since it cannot be undone.",
    [OPTION_TO] = "The new name.",
};
// clang-format on

static bool asks_for_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

bool help_is_wanted(int count, char **words)
{
    bool is_wanted = count > 0 && strcmp(words[0], "help") == 0;
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++)
        is_wanted |= asks_for_help(words[i]);
    return is_wanted;
}

/* All of them, if `name` is NULL. */
static void list_rows(FILE *stream, const char *name)
{
    if (!name)
        fprintf(stream, "Tachiai " TACHIAI_VERSION ", a referee for online Go.\n\n");
    for (const struct row *row = cli_rows; row->name; row++)
        if (!name || strcmp(row->name, name) == 0)
            fprintf(stream, "  tachiai %s\n      %s\n\n", row->usage, row->help);
    fprintf(stream, "Add --help to a command to see what its options mean.\n");
}

static void explain_row(const struct row *row)
{
    printf("Usage:\n  tachiai %s\n\n%s\n%s", row->usage, row->help, row->options ? "\n" : "");
    for (const struct option *option = cli_options; option->name; option++)
        if (row_has_option(row, option->val))
            printf("  --%-12s%s\n", option->name, option_help[option->val] ?: "");
}

/* Of a subcommand that reads its own words: it, or its verb. */
static int ask_subcommand(const struct row *row, char *verb)
{
    char *words[] = {verb, "--help"};
    int count = verb && !asks_for_help(verb) ? 2 : 1;
    struct failure failure;
    struct invocation invocation = {.arguments = words + 2 - count, .argument_count = count};
    return row->run(&invocation, &failure) ? EXIT_SUCCESS : EXIT_USAGE;
}

static bool is_group(const char *name)
{
    for (const struct row *row = cli_rows; row->name; row++)
        if (row->verb && strcmp(row->name, name) == 0)
            return true;
    return false;
}

int help_give(int count, char **words)
{
    while (count > 0 && (strcmp(*words, "help") == 0 || asks_for_help(*words)))
        count--, words++;
    const struct row *row = row_find(count, words);
    if (row && row->options == OWN_OPTIONS)
        return ask_subcommand(row, count > 1 && *words[1] != '-' ? words[1] : NULL);
    if (row)
        explain_row(row);
    else if (count == 0 || (is_group(*words) && (count == 1 || *words[1] == '-')))
        list_rows(stdout, count ? *words : NULL);
    else
        return help_correct(count, words);
    return EXIT_SUCCESS;
}

int help_correct(int count, char **words)
{
    const char *group = count > 0 && is_group(*words) ? *words : NULL;
    struct guess guess = {.typed = count > (group != NULL) ? words[group != NULL] : NULL};
    if (group && guess.typed && strcmp(guess.typed, "help") == 0) {
        list_rows(stdout, group);
        return EXIT_SUCCESS;
    }
    for (const struct row *row = cli_rows; guess.typed && row->name; row++)
        if (!group || strcmp(row->name, group) == 0)
            guess_consider(&guess, group ? row->verb : row->name);
    if (guess.best)
        fprintf(stderr, "tachiai: \"%s\" is not one of these commands. Did you mean \"%s\"?\n\n", guess.typed,
                guess.best);
    else if (guess.typed)
        fprintf(stderr, "tachiai: \"%s\" is not one of these commands.\n\n", guess.typed);
    list_rows(stderr, group);
    return EXIT_USAGE;
}
