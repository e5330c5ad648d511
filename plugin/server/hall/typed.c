#include "server/hall/typed.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/hall/inside.h"

char *typed_word(char **rest)
{
    char *word = *rest;
    char *closing = *word == '"' && word[1] != '"' ? strchr(word + 1, '"') : NULL;
    bool is_quoted = closing && (closing[1] == ' ' || closing[1] == '\0');
    char *end = is_quoted ? closing : word + strcspn(word, " ");
    if (end == word)
        return NULL;
    *rest = *end ? end + 1 + strspn(end + 1, " ") : end;
    *end = '\0';
    return word + is_quoted;
}

const char *typed_first_word(char **rest)
{
    if (**rest != ';')
        return typed_word(rest);
    *rest += 1 + strspn(*rest + 1, " ");
    return ";";
}

/* A policy's command of the same name has none. */
static bool has_second_words(const struct command *command)
{
    size_t length = strlen(command->name);
    const struct command *next = command + 1; /* they follow it in its table */
    return command == command_find(command->name) && next->name &&
           strncmp(next->name, command->name, length) == 0 && next->name[length] == ' ';
}

const struct command *typed_command(const struct hall *hall, const struct session *session,
                                    struct typed_name *name, char **rest)
{
    const struct command *command = hall_typed_command(hall, session, name->text);
    if (!command || !**rest || !has_second_words(command))
        return command;
    snprintf(name->text, sizeof name->text, "%s %s", command->name, typed_word(rest));
    return hall_command(hall, name->text);
}

/* "kibitz 6 hello" names a game, and "kibitz hello" does not. */
static bool leaves_out_game(const struct parameter *parameter, const char *rest)
{
    size_t digits = strspn(rest, "0123456789");
    return parameter->type == PARAMETER_GAME && parameter[1].name && (digits == 0 || rest[digits] != ' ');
}

static bool begins_with_move(const char *text)
{
    size_t length = strcspn(text, ", ");
    return (length == strlen("pass") && strncasecmp(text, "pass", length) == 0) ||
           (length > 1 && isalpha((unsigned char)*text) && strspn(text + 1, "0123456789") == length - 1);
}

/* Makes one word of "C3 G7" or "c3, g7", and leaves a game that follows. */
static void join_moves(char *text)
{
    for (char *gap; *(gap = text + strcspn(text, ", ")); text = gap + 1) {
        const char *next = gap + strspn(gap, ", ");
        if (!begins_with_move(next))
            return;
        *gap = ',';
        memmove(gap + 1, next, strlen(next) + 1);
    }
}

bool typed_arguments(struct request *request, char *rest)
{
    const struct parameter *parameters = request->command->parameters;
    for (int i = 0; parameters[i].name && *rest; i++) {
        if (request->words[i] || leaves_out_game(&parameters[i], rest))
            continue;
        if (parameters[i].type == PARAMETER_TEXT) {
            request->words[i] = rest;
            return true;
        }
        if (parameters[i].type == PARAMETER_WORD && strcmp(parameters[i].name, "moves") == 0)
            join_moves(rest);
        request->words[i] = typed_word(&rest);
    }
    return !*rest || !parameters->name; /* clients give some lists filters that we lack */
}

struct phrase typed_too_many(const struct command *command)
{
    char usage[USAGE_SIZE];
    return phrase_print("That is too many words. Usage: %s", command_usage(command, usage));
}

static void run_typed(struct call *call)
{
    const char *whole = call_word(call, "line");
    if (call->session->is_igs || call->session->is_typing) {
        refuse(call, "bad_argument", "Type the command by itself.");
        return;
    }
    char *line = must(strdup(whole)), *rest = line;
    struct typed_name name;
    COPY_TEXT(name.text, typed_first_word(&rest) ?: "");
    struct request request = {typed_command(call->hall, call->session, &name, &rest)};
    call->session->is_typing = true;
    if (!request.command)
        hall_execute_unknown(call->hall, call->session, name.text, whole, call->hall->now);
    else if (typed_arguments(&request, rest))
        hall_execute(call->hall, call->session, &request, call->hall->now);
    else
        refuse(call, "bad_argument", "%p", KEPT(typed_too_many(request.command)));
    call->is_answered = true;
    explicit_bzero(line, strlen(whole)); /* it may hold a password */
    free(line);
}

// clang-format off
const struct command typed_commands[] = {
    {"typed", NULL, FOR_PLAYERS, run_typed,
     "For programs: run a line as a terminal would, and get its answer as text too.",
     {NEED("line", TEXT)}, COMMAND_KEEPS_IDLE, .since = RELEASE_0_2},
    {0},
};
// clang-format on
