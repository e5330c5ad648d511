/* What may be said, and by whom: mutes, children, length and policies. */
#include <string.h>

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

static bool policies_pass(struct call *call, struct speech *speech)
{
    const struct policy_port *policy = call->hall->setup.policy;
    char reason[REASON_SIZE];
    return !policy || policy->passes(policy->context, speech, reason) || refuse(call, "policy", "%s", reason);
}

/* The rest of a line, or as many of its words as leave a policy room for its masks. */
static size_t piece_length(const char *text)
{
    enum { MOST_BYTES = MAX_CHAT_CHARACTERS * 4 / 5 };
    size_t line = strcspn(text, "\n"), most = (size_t)fitting_length(text, MOST_BYTES), length = most;
    if (line <= most)
        length = line;
    while (length && length < line && text[length] != ' ')
        length--;
    while (length && text[length - 1] == ' ')
        length--;
    return length ?: most;
}

bool chat_screen_writing(struct call *call, enum channel channel, const char *text, struct buffer *passed)
{
    for (;;) {
        size_t blanks = strspn(text, " \n");
        buffer_add(passed, text, blanks);
        text += blanks;
        if (!*text)
            return true;
        struct speech speech = {channel, call->player};
        size_t length = piece_length(text);
        memcpy(speech.text, text, length);
        text += length;
        if (!policies_pass(call, &speech))
            return false;
        buffer_print(passed, "%s", speech.text);
    }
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

    *speech = (struct speech){channel, call->player, channel == CHANNEL_TELL ? listener_of(call) : NULL};
    COPY_TEXT(speech->text, text->word);
    text->word = speech->text;
    return policies_pass(call, speech);
}
