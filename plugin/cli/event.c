/* tachiai event VERB: the hall's command "event VERB", with its arguments and settings taken from the command
 * line, and its files uploaded. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/operate.h"
#include "cli/upload.h"
#include "common/util.h"
#include "server/base/words.h"
#include "server/hall/hall.h"
#include "server/text/text.h"

struct order {
    struct invocation invocation; /* for --data and --config */
    const struct command *command;
    struct buffer words[MAX_PARAMETERS];
    const char *path; /* of the file that goes with it */
    int next;         /* parameter to fill by position */
};

static bool is_verb(const struct order *order, const char *verb)
{
    return strcmp(order->command->name + strlen("event "), verb) == 0;
}

static bool is_typed_here(const struct command *command)
{
    return strncmp(command->name, "event ", strlen("event ")) == 0 && command->permission != FOR_MEMBERS &&
           strcmp(command->name, "event load") != 0;
}

const char *event_verb_of(const struct command *command)
{
    return is_typed_here(command) ? command->name + strlen("event ") : NULL;
}

static bool takes_file(const struct command *command)
{
    return command == command_find("event import") || command == command_find("event scoresheet") ||
           command == command_find("event lookup");
}

static const char options_help[] =
    "Each verb takes --data DIR, --config FILE and --json.\n"
    "An argument in brackets, a setting and a detail can each be an option: --round 3, --club Lund.\n"
    "new takes --roster FILE, --trf FILE or --opengotha FILE, and result --scoresheet FILE.\n";

static void print_verbs(FILE *stream)
{
    fprintf(stream, "Usage: tachiai event VERB ... [--data DIR] [--config FILE] [--json]\n\n");
    const struct command *command;
    for (size_t i = 0; (command = command_at(i)); i++) {
        char usage[USAGE_SIZE];
        if (is_typed_here(command))
            fprintf(stream, "  %s%s\n      %.*s\n", command_usage(command, usage) + strlen("event "),
                    takes_file(command) ? ", with a FILE last" : "", (int)strcspn(command->help, "\n"),
                    command->help);
    }
    fprintf(stream, "\n%sFor more, add --help to a verb.\n", options_help);
}

/* ---- Reading the command line ---- */

static int parameter_named(const struct command *command, const char *name)
{
    for (int i = 0; command->parameters[i].name; i++)
        if (strcmp(command->parameters[i].name, name) == 0)
            return i;
    return -1;
}

static int settings_index(const struct command *command)
{
    int index = parameter_named(command, "settings");
    return index >= 0 ? index : parameter_named(command, "details");
}

static void add_setting(struct order *order, const char *key, size_t key_length, const char *value)
{
    struct buffer *settings = &order->words[settings_index(order->command)];
    buffer_print(settings, "%s%.*s=\"", settings->length ? " " : "", (int)key_length, key);
    for (; *value; value++)
        buffer_print(settings, *value == '"' ? "\"%c" : "%c", *value);
    buffer_print(settings, "\"");
}

static const char *as_switch(const char *value)
{
    if (strcmp(value, "yes") == 0)
        return "on";
    return strcmp(value, "no") == 0 ? "off" : value;
}

static bool take_option(struct order *order, const char *key, const char *value, struct failure *failure)
{
    bool is_printed_number =
        is_verb(order, "print") && (strcmp(key, "round") == 0 || strcmp(key, "player") == 0);
    int index = parameter_named(order->command, is_printed_number ? "number" : key);
    if (strcmp(key, "data") == 0 || strcmp(key, "config") == 0)
        order->invocation.options[*key == 'd' ? OPTION_DATA : OPTION_CONFIG] = value;
    else if (strcmp(key, "json") == 0)
        order->invocation.options[OPTION_JSON] = value;
    else if ((is_verb(order, "new") &&
              (strcmp(key, "roster") == 0 || strcmp(key, "trf") == 0 || strcmp(key, "opengotha") == 0)) ||
             (is_verb(order, "result") && strcmp(key, "scoresheet") == 0))
        order->path = value;
    else if (index >= 0 && order->command->parameters[index].is_optional && !order->words[index].length)
        buffer_print(&order->words[index], "%s",
                     order->command->parameters[index].type == PARAMETER_SWITCH ? as_switch(value) : value);
    else if (settings_index(order->command) >= 0)
        add_setting(order, key, strlen(key), value);
    else
        return fail(failure, "--%s is not an option of %s, or is given twice", key, order->command->name);
    return true;
}

static bool take_word(struct order *order, const char *word, struct failure *failure)
{
    const struct parameter *parameter = &order->command->parameters[order->next];
    size_t key_length = strspn(word, "abcdefghijklmnopqrstuvwxyz-");
    bool wants_file = takes_file(order->command) && !order->path;
    if (wants_file && (!parameter->name || parameter->is_optional))
        order->path = word;
    else if (!parameter->name || (parameter->type != PARAMETER_TEXT && order->words[order->next].length))
        return fail(failure, "\"%s\" was not expected", word);
    else if (order->next == settings_index(order->command) && word[key_length] == '=')
        add_setting(order, word, key_length, word + key_length + 1);
    else if (strcmp(parameter->name, "details") == 0 &&
             !strstr(order->words[order->next].bytes ?: "", "name=\""))
        add_setting(order, "name", strlen("name"), word);
    else if (order->next == settings_index(order->command))
        return fail(failure, "\"%s\" was not expected. Put a name of several words in quotes", word);
    else if (parameter->type == PARAMETER_TEXT)
        buffer_print(&order->words[order->next], "%s%s", order->words[order->next].length ? " " : "", word);
    else
        buffer_print(&order->words[order->next++], "%s", word);
    return true;
}

bool event_option_is_flag(const char *key)
{
    static const char *const flags[] = {"json", "keep-order", "repeats", "force", "public"};
    for (size_t i = 0; i < LENGTH(flags); i++)
        if (strcmp(key, flags[i]) == 0)
            return true;
    return false;
}

static bool read_order(struct order *order, int count, char **words, struct failure *failure)
{
    for (int i = 0; i < count; i++) {
        char usage[USAGE_SIZE];
        if (strcmp(words[i], "--help") == 0) {
            printf("Usage: tachiai %s\n%s\n", command_usage(order->command, usage), order->command->help);
            printf("%s\n%s", takes_file(order->command) ? "The FILE comes last.\n" : "", options_help);
            exit(EXIT_SUCCESS);
        }
        if (strncmp(words[i], "--", 2) != 0) {
            if (!take_word(order, words[i], failure))
                return false;
            continue;
        }
        char *rest = words[i] + 2, *key = strsep(&rest, "=");
        const char *value = rest;
        bool is_answer_next =
            i + 1 < count && as_switch(words[i + 1]) != words[i + 1] && strcmp(key, "json") != 0;
        if (!value && event_option_is_flag(key) && !is_answer_next)
            value = "yes";
        else if (!value && i + 1 < count && strncmp(words[i + 1], "--", 2) != 0)
            value = words[++i];
        if (!value)
            return fail(failure, "--%s needs a value", key);
        if (!take_option(order, key, value, failure))
            return false;
    }
    for (int i = 0; i < MAX_PARAMETERS; i++)
        if (order->words[i].length && !text_clean(order->words[i].bytes, order->words[i].length))
            return fail(failure, "the %s must be UTF-8", order->command->parameters[i].name);
    return order->path || !takes_file(order->command) || fail(failure, "the file is missing");
}

/* ---- Carrying it out ---- */

/* Where the message is about one list, such as the standings, only that list. */
static void print_json(json_t *json)
{
    const char *list = json_string_value(json_object_get(json, "view")) ?: "tournaments";
    json_t *shown = json_is_array(json_object_get(json, list)) ? json_object_get(json, list) : json;
    json_object_del(json, "text");
    json_object_del(json, "type");
    json_dumpf(shown, stdout, JSON_COMPACT);
    putchar('\n');
}

static void hear(void *context, json_t *json, struct failure *failure)
{
    const struct order *order = context;
    const char *type = "", *text = "", *code = "";
    json_unpack(json, "{ss s?s s?s}", "type", &type, "text", &text, "code", &code);
    bool wants_json = order->invocation.options[OPTION_JSON];
    if (strcmp(code, "bad_file") == 0)
        fail(failure, "%s: %s", order->path, text);
    else if (strcmp(type, "notice") == 0)
        fprintf(wants_json || is_verb(order, "print") ? stderr : stdout, "%s\n", text);
    else if (wants_json && (strcmp(type, "tournament") == 0 || strcmp(type, "tournaments") == 0))
        print_json(json);
    else if (strcmp(type, "error") != 0 && strcmp(type, "goodbye") != 0)
        fputs(text, stdout);
}

static bool carry_out(struct order *order, struct failure *failure)
{
    struct request_queue queue = {0};
    struct request last = {order->command};
    for (int i = 0; i < MAX_PARAMETERS; i++)
        last.words[i] = order->words[i].length ? order->words[i].bytes : NULL;
    if (order->path && is_verb(order, "new"))
        last.command = command_find("event load");
    if (order->path && is_verb(order, "result")) {
        *APPEND(queue.requests, queue.count) = last;
        last =
            (struct request){command_find("event scoresheet"), {last.words[0], last.words[1], last.words[3]}};
    }
    bool succeeded = !order->path || queue_upload(&queue, order->path, failure);
    *APPEND(queue.requests, queue.count) = last;
    succeeded =
        succeeded && operate_all(&order->invocation,
                                 &(struct request_list){queue.requests, queue.count, hear, order}, failure);
    request_queue_free(&queue);
    return succeeded && (fflush(stdout) == 0 || fail(failure, "cannot write: %s", strerror(errno)));
}

static _Noreturn void misused(const struct failure *failure)
{
    fprintf(stderr, "tachiai: %s\n", failure->text);
    exit(EXIT_USAGE);
}

bool cli_event(const struct invocation *invocation, struct failure *failure)
{
    const char *verb = invocation->argument_count ? invocation->arguments[0] : "--help";
    if (strcmp(verb, "--help") == 0 || strcmp(verb, "help") == 0) {
        print_verbs(stdout);
        return true;
    }
    char name[USAGE_SIZE];
    snprintf(name, sizeof name, "event %s", verb);
    struct order order = {.command = command_find(name)};
    if (!order.command || !is_typed_here(order.command)) {
        struct guess guess = {.typed = name};
        for (size_t i = 0; command_at(i); i++)
            if (is_typed_here(command_at(i)))
                guess_consider(&guess, command_at(i)->name);
        fail(failure, "there is no event %s. Try tachiai %s", verb, guess.best ?: "event --help");
        misused(failure);
    }
    if (!read_order(&order, invocation->argument_count - 1, invocation->arguments + 1, failure))
        misused(failure);
    bool succeeded = carry_out(&order, failure);
    for (int i = 0; i < MAX_PARAMETERS; i++)
        buffer_free(&order.words[i]);
    return succeeded;
}
