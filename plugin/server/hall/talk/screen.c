/* What may be said, and by whom: mutes, children, length and policies. */
#include "server/base/words.h"
#include "server/hall/people/people.h"
#include "server/hall/talk/talk.h"

bool chat_check_length(struct call *call, const char *text)
{
    return count_characters(text) <= MAX_CHAT_CHARACTERS ||
           refuse(call, "too_long", "A message can have %d characters. That one was not sent.",
                  MAX_CHAT_CHARACTERS);
}

bool chat_is_allowed(struct call *call)
{
    return call_is_unmuted(call) && child_may_speak(call, CHANNEL_YELL, NULL);
}

/* Of a private line; otherwise NULL. */
static const char *listener_of(const struct call *call)
{
    const struct seat *seat = player_current_seat(call->player);
    if (call->command->channel == CHANNEL_SAY)
        return seat ? game_name(seat->game, ta_opponent(seat->color)) : NULL;
    return call->command->channel == CHANNEL_TELL ? call_word(call, "name") : NULL;
}

/* Before anything else looks at the command, since it may be bound for the server upstream. */
bool chat_screen(struct call *call, struct speech *speech)
{
    enum channel channel = call->command->channel;
    if (call->command->traits & COMMAND_IS_RAW_LINE)
        return chat_is_allowed(call);
    if (!(call->command->traits & COMMAND_IS_CHAT)) /* what a channel upstream says comes unscreened */
        return channel != CHANNEL_YELL || child_may_speak(call, channel, NULL);
    struct argument *text = &call->arguments[command_parameter_index(call->command, "text")];
    if (!text->word)
        return true;
    if (!call->player)
        return chat_check_length(call, text->word);
    if (!call_is_unmuted(call) || !chat_check_length(call, text->word) ||
        !child_may_speak(call, channel, listener_of(call)))
        return false;

    const struct policy_port *policy = call->hall->setup.policy;
    char reason[REASON_SIZE];
    *speech = (struct speech){channel, call->player, channel == CHANNEL_TELL ? listener_of(call) : NULL};
    COPY_TEXT(speech->text, text->word);
    text->word = speech->text;
    return !policy || policy->passes(policy->context, speech, reason) || refuse(call, "policy", "%s", reason);
}
