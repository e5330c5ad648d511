/* Talk. Nothing of it is stored. */
#include <string.h>

#include "server/hall/people/people.h"
#include "server/hall/play/play.h"
#include "server/hall/talk/talk.h"

const char *const channel_names[CHANNEL_COUNT] = {
    [CHANNEL_SAY] = "say",     [CHANNEL_TELL] = "tell", [CHANNEL_KIBITZ] = "kibitz",
    [CHANNEL_SHOUT] = "shout", [CHANNEL_YELL] = "yell",
};

bool chat_check_length(struct call *call, const char *text)
{
    return strlen(text) <= MAX_CHAT_BYTES ||
           refuse(call, "too_long", "A message can be %d bytes long. That one was not sent.", MAX_CHAT_BYTES);
}

bool chat_is_allowed(struct call *call)
{
    const struct sanction *mute =
        sanction_on(call->hall, SANCTION_MUTE, &call->player->account, call->player->address);
    return !mute || refuse_sanctioned(call, mute);
}

/* Before anything else looks at the command, since it may be bound for the server upstream. */
bool chat_screen(struct call *call, struct speech *speech)
{
    if (call->command->traits & COMMAND_IS_RAW_LINE)
        return chat_is_allowed(call);
    struct argument *text = call->command->traits & COMMAND_IS_CHAT
                                ? &call->arguments[command_parameter_index(call->command, "text")]
                                : NULL;
    if (!text || !text->word)
        return true;
    if (!chat_is_allowed(call) || !chat_check_length(call, text->word))
        return false;

    const struct policy_port *policy = call->hall->setup.policy;
    enum channel channel = call->command->channel;
    char reason[REASON_SIZE];
    *speech =
        (struct speech){channel, call->player, channel == CHANNEL_TELL ? call_word(call, "name") : NULL};
    COPY_TEXT(speech->text, text->word);
    text->word = speech->text;
    return !policy || policy->passes(policy->context, speech, reason) || refuse(call, "policy", "%s", reason);
}

static void speak_to(struct call *call, enum channel channel, const struct player *listener, const char *text)
{
    struct game_view game = call->game ? game_view_of(call->game, NULL) : (struct game_view){0};
    struct message message = {MESSAGE_CHAT, .chat = {channel, &call->player->account, listener->account.name,
                                                     call->game ? &game : NULL, text}};
    player_tell(listener, &message);
    if (listener != call->player)
        reply(call, &message);
}

static void run_say(struct call *call)
{
    const struct player *opponent = call->game->seats[ta_opponent(call->color)].player;
    if (opponent->session)
        speak_to(call, CHANNEL_SAY, opponent, call_word(call, "text"));
    else
        refuse(call, "no_player", "%s is away and would not hear that.", opponent->account.name);
}

static void run_tell(struct call *call)
{
    speak_to(call, CHANNEL_TELL, call_argument(call, "name")->player, call_word(call, "text"));
}

static void run_kibitz(struct call *call)
{
    if (!game_in_view(call))
        return;
    struct game_view game = game_view_of(call->game, NULL);
    struct message message = {MESSAGE_CHAT, .chat = {CHANNEL_KIBITZ, &call->player->account, .game = &game,
                                                     call_word(call, "text")}};
    if (call->game != player_live_game(call->player) && !watch_find(call->player, call->game)) {
        refuse(call, "not_watching", "Observe that game before you kibitz.");
        return;
    }
    audience_tell(call->hall, &call->game->audience, &message);
    if (call->game == player_live_game(call->player))
        reply(call, &message);
}

static void run_shout(struct call *call)
{
    struct message message = {
        MESSAGE_CHAT, .chat = {CHANNEL_SHOUT, &call->player->account, .text = call_word(call, "text")}};
    message = hall_broadcast(call->hall, &message);
    LIST_EACH (player, &call->hall->players, struct player, in_hall)
        if (player == call->player || player_has(player, TOGGLE_SHOUT))
            player_tell(player, &message);
}

// clang-format off
const struct command chat_commands[] = {
    {"say", NULL, FOR_SEATED, run_say,
     "Speak to your opponent.",
     {NEED("text", TEXT)}, COMMAND_IS_CHAT, CHANNEL_SAY},
    {"tell", NULL, FOR_PLAYERS, run_tell,
     "Speak to one player.",
     {NEED("name", PLAYER), NEED("text", TEXT)},
     COMMAND_IS_CHAT | COMMAND_FALLS_BACK_UPSTREAM, CHANNEL_TELL},
    {"kibitz", NULL, FOR_PLAYERS, run_kibitz,
     "Speak to those who watch a game. Its players do not hear it.",
     {MAY("game", GAME), NEED("text", TEXT)}, COMMAND_IS_CHAT, CHANNEL_KIBITZ},
    {"shout", NULL, FOR_PLAYERS, run_shout,
     "Speak to everybody.",
     {NEED("text", TEXT)}, COMMAND_IS_CHAT, CHANNEL_SHOUT},
    {0},
};
// clang-format on
