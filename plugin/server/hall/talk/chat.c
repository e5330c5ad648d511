/* Speaking in public: to a game's watchers, to a room, and to everybody. */
#include "server/hall/lobby/lobby.h"
#include "server/hall/people/people.h"
#include "server/hall/play/play.h"
#include "server/hall/talk/talk.h"

static struct message keep_as_message(struct call *call, struct chat_line *line)
{
    chat_keep(call->hall, line);
    return (struct message){MESSAGE_CHAT, .chat = {line, RANK_OF(&call->player->account)}};
}

void chat_speak_to_audience(struct call *call, const struct audience *audience)
{
    struct chat_line line = chat_line_of_call(call, call->command->channel, audience->chat_place);
    struct message message = keep_as_message(call, &line);
    audience_tell(call->hall, audience, &message);
}

static void run_kibitz(struct call *call)
{
    if (!game_in_view(call))
        return;
    bool is_playing = game_color_of(call->game, call->player) != TA_NONE;
    if (!is_playing && !watch_find(call->player, call->game)) {
        refuse(call, "not_watching", "Observe that game before you kibitz.");
        return;
    }
    struct game_view game = game_view_of(call->game, NULL);
    struct chat_line line = chat_line_of_call(call, CHANNEL_KIBITZ, chat_place_of_game(call->game));
    struct message message = keep_as_message(call, &line);
    message.chat.game = &game;
    audience_tell(call->hall, &call->game->audience, &message);
    if (is_playing)
        reply(call, &message);
}

/* To every room, if it is NULL. */
static void speak_in(struct call *call, const struct room *room, struct chat_place place)
{
    struct chat_line line = chat_line_of_call(call, call->command->channel, place);
    struct message message = keep_as_message(call, &line);
    tell_public_chat(call, room, &message);
}

static void run_shout(struct call *call)
{
    speak_in(call, NULL, chat_place("everywhere"));
}

static void run_chat(struct call *call)
{
    speak_in(call, call->player->room, chat_place("room %s", call->player->room->name));
}

// clang-format off
const struct command chat_commands[] = {
    {"kibitz", NULL, FOR_PLAYERS, run_kibitz,
     "Speak to those who watch a game. Its players can read it only once the game is over.",
     {MAY("game", GAME), NEED("text", TEXT)}, COMMAND_IS_CHAT, CHANNEL_KIBITZ, .relay = RELAY_KIBITZ},
    {"chat", NULL, FOR_PLAYERS, run_chat,
     "Speak to those in your room.",
     {NEED("text", TEXT)}, COMMAND_IS_CHAT, CHANNEL_ROOM, .since = RELEASE_0_2},
    {"shout", NULL, FOR_PLAYERS, run_shout,
     "Speak to everybody.",
     {NEED("text", TEXT)}, COMMAND_IS_CHAT, CHANNEL_SHOUT, .relay = RELAY_SHOUT},
    {0},
};
// clang-format on
