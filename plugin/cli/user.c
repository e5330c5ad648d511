/* tachiai user add, and tachiai user set. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/operate.h"
#include "cli/subcommands.h"
#include "server/base/memory.h"
#include "server/base/words.h"
#include "server/text/text.h"

enum { LINE_SIZE = 1024 };

static bool read_password(char line[LINE_SIZE], struct failure *failure)
{
    if (!isatty(STDIN_FILENO))
        return fgets(line, LINE_SIZE, stdin) ||
               fail(failure, "no password was given. Send it as a line on standard input");
    const char *typed = getpass("Password: ");
    copy_text(line, LINE_SIZE, typed ? typed : "");
    typed = getpass("Again: ");
    return (typed && strcmp(typed, line) == 0) || fail(failure, "the two passwords differ. Try again");
}

static bool is_utf8(const char *text)
{
    return !text || text_is_utf8(text, strlen(text));
}

/* Before a password is asked for. How far the club's own ranks go, only the hall knows. */
static bool check_class(const struct invocation *invocation, struct failure *failure)
{
    const char *word = invocation->options[OPTION_CLASS];
    int64_t number;
    return !word || ta_rank_parse_extended(word) ||
           (read_integer(word, &number) && number >= 1 && number <= TA_WEAKEST_EXTENDED_CLASS) ||
           fail(failure, "--class must be a rank such as 5k, or a number from 1 to %d (%d with ranks to 30k)",
                TA_WEAKEST_CLASS, TA_WEAKEST_EXTENDED_CLASS);
}

bool cli_user_add(const struct invocation *invocation, struct failure *failure)
{
    char line[LINE_SIZE];
    if (!check_class(invocation, failure) || !read_password(line, failure))
        return false;
    /* Cleaned as the wires clean it, so that it can be typed there. */
    if (!text_clean(line, strlen(line)) || !is_utf8(invocation->argument) ||
        !is_utf8(invocation->options[OPTION_ROLE]))
        return fail(failure, "the name, the role and the password must be UTF-8");
    const char *password = text_trim(line);
    if (!*password)
        return fail(failure, "the password is empty. Give one of up to %d bytes", MAX_PASSWORD_BYTES);

    struct request request = {
        .command = command_find("adduser"),
        .words = {invocation->argument, password, invocation->options[OPTION_CLASS],
                  invocation->options[OPTION_ROLE]},
    };
    bool succeeded = operate(invocation, &request, failure);
    explicit_bzero(line, sizeof line);
    return succeeded;
}

bool cli_user_set(const struct invocation *invocation, struct failure *failure)
{
    const char *role = invocation->options[OPTION_ROLE], *class_text = invocation->options[OPTION_CLASS];
    if (!role && !class_text)
        return fail(failure, "there is nothing to set. Give --role or --class");
    if (!check_class(invocation, failure))
        return false;
    if (!is_utf8(invocation->argument) || !is_utf8(role))
        return fail(failure, "the name and the role must be UTF-8");
    struct request set_role = {.command = command_find("setrole"), .words = {invocation->argument, role}};
    struct request set_class = {.command = command_find("setclass"),
                                .words = {invocation->argument, class_text}};
    return (!role || operate(invocation, &set_role, failure)) &&
           (!class_text || operate(invocation, &set_class, failure));
}
