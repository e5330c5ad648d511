/* Numbered channels, as on IGS. A player is in at most one, until they log out. */
#include <string.h>

#include "server/base/words.h"
#include "server/hall/lobby/lobby.h"
#include "server/hall/talk/talk.h"

static void tell_members(struct hall *hall, int number, const struct player *except,
                         const struct message *message)
{
    struct message broadcast = hall_broadcast(hall, message);
    LIST_EACH (player, &hall->in_channels, const struct player, in_channels)
        if (player->channel_number == number && player != except)
            player_tell(player, &broadcast);
}

static void announce(struct hall *hall, const struct player *player, bool has_joined)
{
    struct message message = {MESSAGE_CHANNEL_NEWS,
                              .channel_news = {player->channel_number, player->account.name, has_joined}};
    if (!hall_is_crowded(hall))
        tell_members(hall, player->channel_number, player, &message);
    message.channel_news.is_own = true;
    player_tell(player, &message);
}

void channel_leave(struct hall *hall, struct player *player)
{
    if (!player->channel_number)
        return;
    announce(hall, player, false);
    list_remove(&player->in_channels);
    player->channel_number = 0;
}

/* IGS leaves by going to -1. */
static void change_channel(struct call *call, const char *word)
{
    struct player *player = call->player;
    int64_t number = 0;
    if (word && (!read_integer(word, &number) || number < -1 || number > LAST_CHANNEL)) {
        refuse(call, "bad_argument", "Channels are numbered from 1 to %d.", LAST_CHANNEL);
    } else if (number != player->channel_number) {
        channel_leave(call->hall, player);
        if (number <= 0)
            return;
        player->channel_number = (int)number;
        list_append(&call->hall->in_channels, &player->in_channels);
        announce(call->hall, player, true);
    }
}

static void run_channel(struct call *call)
{
    change_channel(call, call_word(call, "number"));
}

static void run_yell(struct call *call)
{
    const char *text = call_word(call, "text");
    int number = call->player->channel_number;
    if (*text == '\\' && read_integer(text + 1, &(int64_t){0})) {
        change_channel(call, text + 1);
    } else if (!number) {
        refuse(call, "no_channel", "You are in no channel. Enter one with channel and its number.");
    } else {
        struct chat_line line = chat_line_of_call(call, CHANNEL_YELL, chat_place("channel %d", number));
        chat_keep(call->hall, &line);
        tell_members(call->hall, number, NULL, MESSAGE(MESSAGE_CHAT, .chat = {&line, .number = number}));
    }
}

static void run_channels(struct call *call)
{
    struct channel_view rows[LAST_CHANNEL] = {0};
    LIST_EACH (player, &call->hall->in_channels, const struct player, in_channels) {
        struct channel_view *row = &rows[player->channel_number - 1];
        row->number = player->channel_number;
        if (row->total < MAX_CHANNEL_NAMES)
            row->names[row->total] = player->account.name;
        row->total++;
    }
    int count = 0;
    for (int i = 0; i < LAST_CHANNEL; i++)
        if (rows[i].total)
            rows[count++] = rows[i];
    reply(call, MESSAGE(MESSAGE_CHANNELS, .channels = {rows, count}));
}

// clang-format off
const struct command channel_commands[] = {
    {"channel", NULL, FOR_PLAYERS, run_channel,
     "Enter a chat channel, from 1 to 99. Without a number, leave yours.",
     {MAY("number", WORD)}, .channel = CHANNEL_YELL, .since = RELEASE_0_2, .relay = RELAY_CHANNEL},
    {"channels", NULL, FOR_PLAYERS, run_channels,
     "List the channels that are in use, and who is in them.",
     NOTHING, COMMAND_READS_ONLY, .since = RELEASE_0_2, .relay = RELAY_CHANNEL},
    {"yell", ";", FOR_PLAYERS, run_yell,
     "Speak to your channel.\n"
     "As on IGS, yell \\5 enters channel 5, and yell \\-1 leaves it.",
     {NEED("text", TEXT)}, COMMAND_IS_CHAT, CHANNEL_YELL, .since = RELEASE_0_2, .relay = RELAY_CHANNEL},
    {0},
};
// clang-format on
