/* Completion in shells. Their scripts know no command: they pass the words so far to the program, and offer
 * the lines that it prints, or else the names of files. */
#include <string.h>

#include "cli/table.h"
#include "common/util.h"
#include "server/base/assets.h"
#include "server/hall/command.h"

enum { USAGE_TEXT_SIZE = 1024, OPTION_WORD_SIZE = 64 };

struct typing {
    const char *start;     /* of the word being typed */
    const char *option;    /* whose value that is, with its dashes; or NULL */
    int place;             /* among the words that are no options, from the subcommand's name as 0 */
    const char *verb;      /* the word at place 1, or NULL */
    struct buffer offered; /* each between newlines */
};

static void offer(struct typing *typing, const char *dashes, const char *word)
{
    char line[OPTION_WORD_SIZE];
    snprintf(line, sizeof line, "\n%s%s\n", dashes, word);
    if (strncmp(line + 1, typing->start, strlen(typing->start)) == 0 && !strstr(typing->offered.bytes, line))
        buffer_print(&typing->offered, "%s", line + 1);
}

static bool wants_option(const struct typing *typing)
{
    return !typing->option && *typing->start == '-';
}

/* ---- What a usage offers ---- */

static bool is_option(const char *word)
{
    return strncmp(word, "--", 2) == 0;
}

/* "a|b", but not "C3,D4|none" or "NAME". */
static void offer_choices(struct typing *typing, char *word)
{
    if (strchr(word, '|'))
        for (const char *choice; (choice = strsep(&word, "|"));)
            if (*choice && !choice[strspn(choice, "abcdefghijklmnopqrstuvwxyz0123456789-")])
                offer(typing, "", choice);
}

/* One line, from the subcommand's name on. A line that has another verb offers nothing. */
static void offer_from_line(struct typing *typing, char *line, bool has_verb)
{
    const char *option = NULL;
    int place = 0;
    for (char *word; (word = strsep(&line, " "));) {
        bool is_closed = strchr(word, ']');
        word += strspn(word, "[");
        word[strcspn(word, "]")] = '\0';
        if (is_option(word) && wants_option(typing))
            offer(typing, "", word);
        else if (option && typing->option && strcmp(option, typing->option) == 0)
            offer_choices(typing, word);
        if (!is_option(word) && !option) {
            if (has_verb && place == 1 && strcmp(word, typing->verb ?: "") != 0)
                return;
            if (place++ == typing->place && !typing->option)
                offer_choices(typing, word);
        }
        option = is_option(word) && !is_closed ? word : NULL;
    }
}

static void offer_from_usage(struct typing *typing, const struct row *row)
{
    char usage[USAGE_TEXT_SIZE], *rest = usage;
    COPY_TEXT(usage, row->usage);
    for (char *line; (line = strsep(&rest, "\n"));)
        offer_from_line(typing, strstr(line, row->name) ?: line, row->verb || row->options == OWN_OPTIONS);
}

/* ---- tachiai event, whose verbs and settings are the hall's ---- */

static void offer_event_options(struct typing *typing, const struct command *command)
{
    static const char *const common[] = {"data", "config", "json"};
    for (size_t i = 0; i < LENGTH(common); i++)
        offer(typing, "--", common[i]);
    for (const struct parameter *parameter = command->parameters; parameter->name; parameter++) {
        if (strcmp(parameter->name, "settings") == 0)
            for (int i = 0; ta_plan_detail(i); i++)
                offer(typing, "--", ta_plan_detail(i)->key);
        else if (parameter->is_optional)
            offer(typing, "--", parameter->name);
    }
}

static void offer_for_event(struct typing *typing)
{
    const struct command *command;
    for (size_t i = 0; (command = command_at(i)); i++) {
        const char *verb = event_verb_of(command);
        if (verb && typing->place == 1)
            offer(typing, "", verb);
        else if (verb && typing->verb && strcmp(verb, typing->verb) == 0 && wants_option(typing))
            offer_event_options(typing, command);
    }
}

/* ---- The line ---- */

static bool takes_value(const struct row *row, const char *word)
{
    if (!is_option(word) || strchr(word, '='))
        return false;
    if (row && row->options == OWN_OPTIONS)
        return !event_option_is_flag(word + 2);
    for (const struct option *option = cli_options; option->name; option++)
        if (strcmp(option->name, word + 2) == 0)
            return option->has_arg == required_argument;
    return false;
}

static void read_typing(struct typing *typing, const struct row *row, int count, char **words)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(words[i], "=") == 0) /* bash makes three words of --role=admin */
            continue;
        if (!typing->option && !is_option(words[i]) && typing->place++ == 1)
            typing->verb = words[i];
        typing->option = !typing->option && takes_value(row, words[i]) ? words[i] : NULL;
    }
}

void completion_offer(int count, char **words)
{
    bool is_after_help = count > 1 && strcmp(*words, "help") == 0;
    int earlier_count = max_int(0, count - 1 - is_after_help);
    struct typing typing = {count && strcmp(words[count - 1], "=") != 0 ? words[count - 1] : ""};
    words += is_after_help;
    const struct row *named = row_find(earlier_count, words);
    buffer_print(&typing.offered, "\n");
    read_typing(&typing, named, earlier_count, words);

    for (const struct row *row = cli_rows; row->name && !named; row++) {
        if (earlier_count == 0)
            offer(&typing, "", row->name);
        else if (earlier_count == 1 && strcmp(row->name, *words) == 0)
            offer(&typing, "", row->verb);
    }
    if (named)
        offer_from_usage(&typing, named);
    if (named && named->run == cli_event)
        offer_for_event(&typing);
    if (wants_option(&typing))
        offer(&typing, "--", "help");
    if (wants_option(&typing) && earlier_count == 0)
        offer(&typing, "--", "version");
    fputs(typing.offered.bytes + 1, stdout);
    buffer_free(&typing.offered);
}

bool cli_completion(const struct invocation *invocation, struct failure *failure)
{
    char name[OPTION_WORD_SIZE];
    snprintf(name, sizeof name, "plugin/cli/shells/tachiai.%s", invocation->argument);
    const struct asset *script = asset_find(name);
    if (!script)
        return fail(failure, "the shell must be bash, zsh or fish");
    return (fwrite(script->bytes, script->length, 1, stdout) == 1 && fflush(stdout) == 0) ||
           fail(failure, "cannot write the script");
}
