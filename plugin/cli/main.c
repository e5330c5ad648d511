/* The command line: from its words to a subcommand. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/table.h"
#include "common/util.h"
#include "server/base/words.h"
#include "server/bot/keeper.h"
#include "server/bot/novice.h"

bool option_number(const struct invocation *invocation, enum option_id option, int least, int most,
                   int *number, struct failure *failure)
{
    int64_t given;
    if (!invocation->options[option])
        return true;
    if (!read_integer(invocation->options[option], &given) || given < least || given > most)
        return fail(failure, "--%s must be a number from %d to %d", cli_options[option].name, least, most);
    *number = (int)given;
    return true;
}

const char *option_data(const struct invocation *invocation)
{
    return invocation->options[OPTION_DATA] ? invocation->options[OPTION_DATA] : "data";
}

static bool names_picture(const char *word)
{
    const char *extension = strrchr(word, '.');
    return extension && strcasecmp(extension, ".svg") == 0;
}

/* `words` begin with the last word of the subcommand's name. */
static bool read_invocation(const struct row *row, int count, char **words, struct invocation *invocation,
                            struct failure *failure)
{
    for (int option; (option = getopt_long(count, words, ":", cli_options, NULL)) != -1;) {
        if (option == ':' || (option < OPTION_COUNT && optarg && !*optarg))
            return fail(failure, "--%s needs a value", cli_options[option == ':' ? optopt : option].name);
        if (option == '?')
            return fail(failure, "there is no option %s", words[optind - 1]);
        if (!row_has_option(row, option))
            return fail(failure, "--%s is not an option of %s", cli_options[option].name, row->name);
        /* getopt would take an optional value only after "=". */
        if (option == OPTION_SVG && !optarg && optind < count && names_picture(words[optind]))
            optarg = words[optind++];
        invocation->options[option] = optarg ? optarg : "";
    }
    bool needs_no_argument = row->run == cli_export || row->run == cli_init ||
                             (row->run == cli_check && invocation->options[OPTION_DATA]);
    if (needs_no_argument && optind == count)
        return true;
    if (row->argument && optind == count)
        return fail(failure, "the %s is missing", row->argument);
    if (row->argument) {
        invocation->argument = words[optind];
        invocation->arguments = words + optind;
        invocation->argument_count =
            strstr(row->usage, "...") ? count - optind : min_int(count - optind, row->most_arguments ?: 1);
        optind += invocation->argument_count;
    }
    return optind == count || fail(failure, "\"%s\" was not expected", words[optind]);
}

int main(int count, char **words)
{
    if (count > 0 && strcmp(words[0], KEEPER_NAME) == 0)
        keeper_main(count, words);
    if (count > 0 && strcmp(words[0], NOVICE_NAME) == 0)
        novice_main(count, words);
    if (count == 2 && strcmp(words[1], "--version") == 0)
        return puts("tachiai " TACHIAI_VERSION) < 0;
    if (count > 1 && strcmp(words[1], COMPLETING_WORD) == 0) {
        completion_offer(count - 2, words + 2);
        return EXIT_SUCCESS;
    }
    if (help_is_wanted(count - 1, words + 1))
        return help_give(count - 1, words + 1);
    const struct row *row = row_find(count - 1, words + 1);
    if (!row)
        return help_correct(count - 1, words + 1);

    int skipped = row->verb ? 2 : 1;
    struct invocation invocation = {0};
    struct failure failure;
    if (row->options == OWN_OPTIONS) {
        invocation = (struct invocation){.arguments = words + 2, .argument_count = count - 2};
    } else if (!read_invocation(row, count - skipped, words + skipped, &invocation, &failure)) {
        fprintf(stderr, "tachiai: %s\nUsage: tachiai %s\n", failure.text, row->usage);
        return EXIT_USAGE;
    }
    /* A closed socket and a file at its size limit are errors to handle, not reasons to die. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    /* The data folder holds password hashes, and a socket that needs no login. */
    if (row->options & 1 << OPTION_DATA)
        umask(S_IRWXG | S_IRWXO);
    if (row->run(&invocation, &failure))
        return EXIT_SUCCESS;
    fprintf(stderr, "tachiai: %s\n", failure.text);
    return EXIT_FAILURE;
}
