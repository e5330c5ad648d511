/* Talk. Nothing of it is stored. */
#include <string.h>

#include "server/hall/handlers.h"

const char *const channel_names[CHANNEL_COUNT] = {
    [CHANNEL_SAY] = "say",
    [CHANNEL_TELL] = "tell",
    [CHANNEL_KIBITZ] = "kibitz",
    [CHANNEL_SHOUT] = "shout",
};

bool check_length(struct call *call, const char *text)
{
    return strlen(text) <= MAX_CHAT_BYTES ||
           refuse(call, "too_long", "A message can be %d bytes long. That one was not sent.", MAX_CHAT_BYTES);
}

bool may_speak(struct call *call)
{
    const struct sanction *mute =
        sanction_on(call->hall, SANCTION_MUTE, &call->player->account, call->player->address);
    return !mute || refuse_sanctioned(call, mute);
}

/* Before anything else looks at the command, since it may be bound for the server upstream. */
bool screen_speech(struct call *call, struct speech *speech)
{
    static const struct {
        handler *run;
        int text_index;
    } channels[] = {[CHANNEL_SAY] = {run_say, 0},
                    [CHANNEL_TELL] = {run_tell, 1},
                    [CHANNEL_KIBITZ] = {run_kibitz, 1},
                    [CHANNEL_SHOUT] = {run_shout, 0}};
    if (call->command->run == run_upstream)
        return may_speak(call);
    enum channel channel = 0;
    while (channel < LENGTH(channels) && channels[channel].run != call->command->run)
        channel++;
    struct argument *text =
        channel < LENGTH(channels) ? &call->arguments[channels[channel].text_index] : NULL;
    if (!text || !text->word)
        return true;
    if (!may_speak(call) || !check_length(call, text->word))
        return false;

    const struct policy_port *policy = call->hall->setup.policy;
    char reason[REASON_SIZE];
    *speech =
        (struct speech){channel, call->player, channel == CHANNEL_TELL ? call->arguments[0].word : NULL};
    COPY_TEXT(speech->text, text->word);
    text->word = speech->text;
    return !policy || policy->passes(policy->context, speech, reason) || refuse(call, "policy", "%s", reason);
}

static struct message compose(const struct call *call, enum channel channel, const char *text)
{
    return (struct message){MESSAGE_CHAT, .text = text, .game = call->game, .chat = {channel, call->player}};
}

static void speak_to(struct call *call, enum channel channel, const struct player *listener, const char *text)
{
    struct message message = compose(call, channel, text);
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
    if (!game_in_view(call))
        return;
    struct message message = compose(call, CHANNEL_KIBITZ, call->arguments[1].word);
    if (call->game != call->player->game && !watch_find(call->player, call->game)) {
        refuse(call, "not_watching", "Observe that game before you kibitz.");
        return;
    }
    watchers_tell(call->game, &message);
    if (call->game == call->player->game)
        reply(call, &message);
}

void run_shout(struct call *call)
{
    struct message message = compose(call, CHANNEL_SHOUT, call->arguments[0].word);
    message = hall_broadcast(call->hall, &message);
    LIST_EACH (player, &call->hall->players, struct player, in_hall)
        if (player == call->player || player_has(player, TOGGLE_SHOUT))
            player_tell(player, &message);
}
