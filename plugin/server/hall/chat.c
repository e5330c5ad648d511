/* Talk. Nothing of it is stored. */
#include <string.h>

#include "server/hall/handlers.h"

static bool compose(struct call *call, struct message *message, enum channel channel, const char *text)
{
    *message =
        (struct message){MESSAGE_CHAT, .text = text, .game = call->game, .chat = {channel, call->player}};
    return strlen(text) <= MAX_CHAT_BYTES ||
           refuse(call, "too_long", "A message can be %d bytes long. That one was not sent.", MAX_CHAT_BYTES);
}

static void speak_to(struct call *call, enum channel channel, const struct player *listener, const char *text)
{
    struct message message;
    if (!compose(call, &message, channel, text))
        return;
    message.chat.to = listener;
    player_tell(listener, &message);
    if (listener != call->player)
        reply(call, &message);
}

void run_say(struct call *call)
{
    const struct player *opponent = call->game->seats[ta_opponent(call->color)].player;
    if (opponent->session)
        speak_to(call, CHANNEL_SAY, opponent, call->arguments[0].word);
    else
        refuse(call, "no_player", "%s is away and would not hear that.", opponent->account.name);
}

void run_tell(struct call *call)
{
    speak_to(call, CHANNEL_TELL, call->arguments[0].player, call->arguments[1].word);
}

void run_kibitz(struct call *call)
{
    struct message message;
    if (!game_in_view(call) || !compose(call, &message, CHANNEL_KIBITZ, call->arguments[1].word))
        return;
    if (call->game != call->player->game && !watch_find(call->player, call->game)) {
        refuse(call, "not_watching", "Observe that game before you kibitz.");
        return;
    }
    LIST_EACH (watch, &call->game->watches, struct watch, of_game)
        player_tell(watch->player, &message);
    if (call->game == call->player->game)
        reply(call, &message);
}

void run_shout(struct call *call)
{
    struct message message;
    if (!compose(call, &message, CHANNEL_SHOUT, call->arguments[0].word))
        return;
    LIST_EACH (player, &call->hall->players, struct player, in_hall)
        if (player == call->player || player_has(player, TOGGLE_SHOUT))
            player_tell(player, &message);
}
