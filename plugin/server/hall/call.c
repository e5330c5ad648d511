/* From a request to its handler: permission, arguments and the answer. */
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/base/words.h"
#include "server/hall/play/play.h"
#include "server/hall/remote/bridge.h"
#include "server/hall/slow/slow.h"
#include "server/hall/talk/talk.h"

enum {
    LONGEST_ECHO = 40,
    LARGEST_NUMBER = 2000000, /* as seconds, still fits 32 bits of milliseconds */
};

const struct argument *call_argument(const struct call *call, const char *name)
{
    int index = command_parameter_index(call->command, name);
    ASSERT(index >= 0);
    return &call->arguments[index];
}

const char *call_word(const struct call *call, const char *name)
{
    return call_argument(call, name)->word;
}

int call_limit(const struct call *call)
{
    return min_int(call_argument(call, "limit")->number ?: USUAL_PAGE_ROWS, MAX_PAGE_ROWS);
}

void reply(struct call *call, const struct message *message)
{
    if (!call->session->is_typing) {
        call->session->deliver(call->session, message);
        return;
    }
    struct message marked = *message;
    marked.answers_typing = true;
    call->session->deliver(call->session, &marked);
}

void notice(struct call *call, const char *format, ...)
{
    struct phrase phrase = PHRASE_OF_ARGUMENTS(format);
    reply(call, MESSAGE(MESSAGE_NOTICE, .phrase = &phrase));
}

void caution(struct call *call, const char *code, const char *format, ...)
{
    struct phrase phrase = PHRASE_OF_ARGUMENTS(format);
    reply(call, MESSAGE(MESSAGE_NOTICE, .code = code, .phrase = &phrase));
}

bool refuse(struct call *call, const char *code, const char *format, ...)
{
    struct phrase phrase = PHRASE_OF_ARGUMENTS(format);
    return refuse_with(call, MESSAGE(MESSAGE_REFUSAL, .code = code, .phrase = &phrase));
}

bool refuse_with(struct call *call, struct message *refusal)
{
    LOG_AT(call->hall, LEVEL_DEBUG, "session %" PRIu64 " is refused: %s", call->session->id, refusal->code);
    refusal->is_urgent = call->hall->is_stalled;
    reply(call, refusal);
    call->is_answered = true;
    return false;
}

bool refuse_unless_ok(struct call *call, ta_status status)
{
    return status == TA_OK || refuse_with(call, MESSAGE(MESSAGE_REFUSAL, .code = ta_status_name(status),
                                                        .phrase = PHRASE_OF(ta_status_text(status))));
}

void call_conclude(struct call *call)
{
    if (call->session->open_guess && !call->session->is_busy) {
        guesses_take_back(&call->hall->guesses, call->session->open_guess);
        call->session->open_guess = 0;
    }
    if (!call->is_answered && !call->session->is_busy && !call->session->is_dismissed)
        reply(call, MESSAGE(MESSAGE_DONE));
    call->session->is_typing &= call->session->is_busy;
}

uint64_t call_postpone(struct call *call)
{
    call->session->is_busy = true;
    return call->session->id;
}

bool call_resume(struct call *call, struct hall *hall, uint64_t session_id)
{
    struct session *session = map_get(&hall->sessions_by_id, session_id);
    if (session) {
        session->is_busy = false;
        *call = (struct call){.hall = hall, .session = session, .player = session->player};
    }
    return session;
}

/* Answers quote what was typed, which must leave room for the rest and not be cut inside a character. */
static const char *quotable(const char *word)
{
    return strlen(word) <= LONGEST_ECHO ? word : "(too long)";
}

#define IS_ONE_OF(word, ...) is_one_of(word, (const char *[]){__VA_ARGS__, NULL})

static bool is_one_of(const char *word, const char *const *choices)
{
    while (*choices && strcasecmp(word, *choices) != 0)
        choices++;
    return *choices;
}

bool read_switch(const char *word, bool *is_on)
{
    *is_on = IS_ONE_OF(word, "on", "true", "1");
    return *is_on || IS_ONE_OF(word, "off", "false", "0");
}

/* Of several, an adjourned one, since that is how `stored` names them; and then one with these colours. */
static struct game *game_between(const struct player *white, const struct player *black)
{
    struct game *found = NULL;
    int best = -1;
    LIST_EACH (seat, &white->seats, struct seat, of_player) {
        int fit = 2 * !seat->game->is_listed + (game_color_of(seat->game, white) == TA_WHITE);
        if (black != white && !seat->game->slow && game_color_of(seat->game, black) != TA_NONE &&
            fit > best) {
            found = seat->game;
            best = fit;
        }
    }
    return found;
}

static struct game *find_game(const struct call *call, const char *word)
{
    int64_t id;
    if (read_integer(word + (*word == '#'),
                     &id)) /* the sign keeps IGS from taking it for one of its numbers */
        return map_get(&call->hall->games_by_id, (uint64_t)id);

    char first[NAME_SIZE + 1];
    COPY_TEXT(first, word);
    first[strcspn(first, "-")] = '\0';
    const struct player *named = player_find(call->hall, first);
    const char *dash = strchr(word, '-');
    const struct player *other = dash ? player_find(call->hall, dash + 1) : call->player;
    if (!named || !other)
        return NULL;
    struct game *live = dash ? NULL : player_live_game(named);
    if (!live)
        return game_between(named, other);
    if (call->command->permission != FOR_SEATED || game_color_of(live, call->player) != TA_NONE)
        return live;
    /* The caller means a game of their own, which may be asleep in the store. */
    bool may_be_asleep = call->hall->slow.is_in_use && !call->has_fetched;
    return game_between(named, other) ?: may_be_asleep ? NULL : live;
}

/* Returns what was expected instead, or NULL if the word will do. */
static const char *read_value(enum parameter_type type, struct argument *argument)
{
    const char *word = argument->word;
    int64_t number;
    char *end;
    switch (type) {
    case PARAMETER_NUMBER:
        if (!read_integer(word, &number) || number < 0 || number > LARGEST_NUMBER)
            return WORDS("a whole number from 0 to 2000000");
        argument->number = (int)number;
        return NULL;
    case PARAMETER_ID:
    case PARAMETER_SERIAL:
        if (!read_integer(word, &number) || number < 0)
            return type == PARAMETER_ID ? WORDS("the number of a game, as results shows it")
                                        : WORDS("a whole number");
        argument->id = (uint64_t)number;
        return NULL;
    case PARAMETER_POINTS:
        argument->points = strtod(word, &end) + 0.0; /* which turns -0 into 0 */
        return end == word || *end ? WORDS("a number such as 6.5") : NULL;
    case PARAMETER_SWITCH:
        return read_switch(word, &argument->is_on) ? NULL : WORDS("on or off");
    case PARAMETER_COLOR:
        argument->color = TA_NONE;
        if (IS_ONE_OF(word, "b", "black"))
            argument->color = TA_BLACK;
        if (IS_ONE_OF(word, "w", "white"))
            argument->color = TA_WHITE;
        return argument->color != TA_NONE || IS_ONE_OF(word, "n", "nigiri") ? NULL
                                                                            : WORDS("black, white or nigiri");
    default:
        return NULL;
    }
}

/* Returns false, like a refusal: either way the hall has no more to do with the command. */
static bool refuse_unknown(struct call *call, const char *code, const struct phrase *complaint)
{
    if (!remote_relays_unknown(call))
        refuse_with(call, MESSAGE(MESSAGE_REFUSAL, .code = code, .phrase = complaint));
    return false;
}

static bool may_name_absent(const struct call *call, const char *name)
{
    if (!(call->command->traits & COMMAND_REACHES_ABSENT) || !name_is_valid(name) ||
        call->hall->setup.upstream)
        return false;
    if (command_parameter_index(call->command, "correspondence") < 0)
        return call->hall->slow.is_in_use;
    bool is_on;
    return read_switch(call_word(call, "correspondence") ?: "off", &is_on) && is_on;
}

/* `expected` is NULL if the word is missing. A name that is no noun is written as in the usage. */
static bool refuse_argument(struct call *call, const char *name, const char *expected)
{
    char usage[USAGE_SIZE], capitals[16];
    command_usage(call->command, usage);
    if (!IS_ONE_OF(name, "after", "before", "from", "given", "new", "of", "old", "private", "public", "rated",
                   "ready", "stronger", "to", "weaker", "when", "where", "which", "who"))
        return expected ? refuse(call, "bad_argument", "The %s must be %p.\tUsage: %s", name,
                                 PHRASE_OF(expected), usage)
                        : refuse(call, "bad_argument", "The %s is missing.\tUsage: %s", name, usage);
    COPY_TEXT(capitals, name);
    for (char *letter = capitals; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    return expected ? refuse(call, "bad_argument", "%s must be %p.\tUsage: %s", capitals, PHRASE_OF(expected),
                             usage)
                    : refuse(call, "bad_argument", "%s is missing.\tUsage: %s", capitals, usage);
}

static bool read_argument(struct call *call, const struct parameter *parameter, struct argument *argument)
{
    if (!argument->word)
        return parameter->is_optional || refuse_argument(call, parameter->name, NULL);
    if (parameter->type == PARAMETER_PLAYER) {
        argument->player = player_find(call->hall, argument->word);
        return (argument->player && !list_is_empty(&argument->player->in_hall)) ||
               may_name_absent(call, argument->word) ||
               refuse_unknown(call, "no_player", PHRASE("%s is not logged in.", quotable(argument->word)));
    }
    if (parameter->type == PARAMETER_GAME) {
        call->game = find_game(call, argument->word);
        if (call->game && call->player && call->command->permission != FOR_ADMINS &&
            gate_hides_game(call->player, call->game))
            call->game = NULL;
        return call->game || refuse_unknown(call, "no_game", PHRASE("There is no such game."));
    }
    if (parameter->type == PARAMETER_WORD && strlen(argument->word) > MAX_PASSWORD_BYTES)
        return refuse(
            call, "bad_argument",
            "That is too long. Please choose something shorter.\tThe %s can be at most %d bytes long.",
            parameter->name, MAX_PASSWORD_BYTES);
    const char *expected = read_value(parameter->type, argument);
    return !expected || refuse_argument(call, parameter->name, expected);
}

/* Why the session may not use the command, or NULL. */
static const char *objection(const struct command *command, const struct session *session)
{
    enum permission permission = command->permission;
    bool is_for_operator =
        permission == FOR_ADMINS || permission == FOR_MODERATORS || permission == FOR_USERS;
    if (permission == FOR_ANYONE || (is_for_operator && session->is_operator))
        return NULL;
    if (!session->player)
        return permission == FOR_VISITORS ? NULL : WORDS("Log in first.");
    enum role role = session->player->account.role;
    if (permission == FOR_VISITORS && role != ROLE_GUEST)
        return WORDS("You are logged in already.");
    if (permission == FOR_GUESTS && role != ROLE_GUEST)
        return WORDS("You have an account already.");
    if (permission == FOR_MEMBERS && role == ROLE_GUEST)
        return WORDS("That needs an account.\tUse register to make one.");
    if (permission == FOR_PANEL && role < ROLE_PANEL)
        return WORDS("Only the panel may do that.");
    if (permission == FOR_MODERATORS && !role_moderates(role))
        return WORDS("Only a moderator or an admin may do that.");
    return permission == FOR_ADMINS && role != ROLE_ADMIN ? WORDS("Only an admin may do that.") : NULL;
}

bool hall_offers(const struct hall *hall, const struct command *command, const struct session *session)
{
    bool lacks_upstream = command->traits & COMMAND_IS_RAW_LINE && !hall->setup.upstream;
    return !lacks_upstream && !objection(command, session) && hall_command(hall, command->name) == command;
}

static bool take_seat(struct call *call)
{
    bool is_guess = !call->game && simul_needs_board_named(call->player);
    if (!call->game)
        call->game = player_current_game(call->player);
    if (!call->game)
        return refuse(call, "not_playing", "You are not playing a game.");
    call->color = game_color_of(call->game, call->player);
    if (call->color == TA_NONE)
        return refuse(call, "not_playing", "You are not a player in that game.");
    if (is_guess && !(call->command->traits & COMMAND_IS_CHAT))
        return refuse(
            call, "which_game",
            "Your board has changed, so that was not done.\tType load %s to play against %s, or see mygames.",
            game_name(call->game, ta_opponent(call->color)), game_name(call->game, ta_opponent(call->color)));
    if (!is_guess)
        simul_turn_to(&call->game->seats[call->color]);
    return true;
}

/* Whether the call must wait, since it may name a correspondence game that is not in the hall. */
static bool awaits_game(struct call *call)
{
    for (const struct parameter *parameter = call->command->parameters; parameter->name; parameter++) {
        const char *word = parameter->type == PARAMETER_GAME ? call_word(call, parameter->name) : NULL;
        if (word && !find_game(call, word))
            return slow_fetch_for(call, parameter->name);
    }
    return false;
}

/* `speech` must last as long as the call, whose text may come to lie in it. */
static bool prepare(struct call *call, const struct request *request, struct speech *speech)
{
    const struct command *command = request->command;
    if (call->hall->is_stalled)
        return refuse(call, "stalled", "The server cannot write to its disk. Try again when it says it can.");
    if (objection(command, call->session))
        return refuse(call, "not_permitted", "%p", PHRASE_OF(objection(command, call->session)));
    for (int i = 0; command->parameters[i].name; i++)
        call->arguments[i].word = request->words[i];
    if (awaits_game(call) || !chat_screen(call, speech))
        return false;
    for (int i = 0; command->parameters[i].name; i++)
        if (!read_argument(call, &command->parameters[i], &call->arguments[i]))
            return false;
    return command->permission != FOR_SEATED || take_seat(call);
}

static bool is_relayed(struct call *call)
{
    const struct upstream_port *upstream = call->hall->setup.upstream;
    return upstream && call->player && upstream->relay(upstream->context, call);
}

void call_carry_out(struct call *call, const struct request *request)
{
    struct speech speech;
    call->command = request->command;
    if (request->game_id)
        call->game = map_get(&call->hall->games_by_id, request->game_id);
    if (prepare(call, request, &speech) && !is_relayed(call))
        request->command->run(call);
}

void hall_execute(struct hall *hall, struct session *session, const struct request *request, ta_ms now)
{
    hall_expire(hall, now);
    struct call call = {
        .hall = hall, .session = session, .player = session->player, .command = request->command};
    /* Never its words, which may be a password in the wrong place. */
    LOG_AT(hall, LEVEL_DEBUG, "session %" PRIu64 " (%s): %s", session->id,
           call.player ? call.player->account.name : "-", request->command->name);
    if (call.player && !(request->command->traits & COMMAND_KEEPS_IDLE))
        call.player->active_at = now;
    call_carry_out(&call, request);
    call_conclude(&call);
}

void hall_execute_unknown(struct hall *hall, struct session *session, const char *name, const char *line,
                          ta_ms now)
{
    hall_expire(hall, now);
    const struct upstream_port *upstream = hall->setup.upstream;
    struct call call = {.hall = hall, .session = session, .player = session->player};
    if (upstream && call.player) {
        if (chat_is_allowed(&call))
            upstream->relay_line(upstream->context, &call, line);
    } else if (!(session->is_igs || session->is_typing) || !refuse_abbreviation(&call, name)) {
        struct guess guess = {.typed = name};
        for (size_t i = 0; hall_command_at(hall, i); i++)
            if (hall_offers(hall, hall_command_at(hall, i), session))
                guess_consider(&guess, hall_command_at(hall, i)->name);
        refuse(&call, "unknown_command", "%s: Unknown command. Try %s.", quotable(name),
               guess.best ? guess.best : "help");
    }
    call_conclude(&call);
}
