/* Making lines of chat, and keeping them. */
#include <inttypes.h>
#include <stdio.h>

#include "server/hall/people/people.h"
#include "server/hall/talk/talk.h"

const char *const channel_names[CHANNEL_COUNT] = {
    [CHANNEL_SAY] = "say",   [CHANNEL_TELL] = "tell", [CHANNEL_KIBITZ] = "kibitz", [CHANNEL_SHOUT] = "shout",
    [CHANNEL_YELL] = "yell", [CHANNEL_ROOM] = "room", [CHANNEL_STUDY] = "study",
};

struct chat_place chat_place(const char *format, ...)
{
    struct chat_place place;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place.text, sizeof place.text, format, arguments);
    va_end(arguments);
    return place;
}

/* The ids of upstream's games come round again after a restart. */
struct chat_place chat_place_of_game(const struct game *game)
{
    return game_is_remote(game)
               ? chat_place("remote %" PRId64 " %" PRIu64, game->card.started_unix_s, game->card.id)
               : chat_place("game %" PRIu64, game->card.id);
}

/* Of a player upstream we know only the name. */
static uint64_t identity_in_chat(const struct account *account)
{
    return account->identity ?: ~name_key(account->name);
}

struct speaker speaker_of(const struct player *player)
{
    struct speaker speaker = {.identity = identity_in_chat(&player->account),
                              .is_guest = player->account.role == ROLE_GUEST,
                              .is_program = player->is_bot,
                              .session_id = player->session ? player->session->id : 0};
    COPY_TEXT(speaker.name, player->account.name);
    COPY_TEXT(speaker.display_name, player->account.display_name);
    COPY_TEXT(speaker.address, player->address);
    return speaker;
}

struct chat_line chat_line_of_call(const struct call *call, enum channel channel, struct chat_place place)
{
    struct speaker server = {SERVER_SPEAKER, .identity = bot_identity(SERVER_SPEAKER), .is_program = true};
    struct chat_line line = {.unix_s = hall_unix_s(call->hall),
                             .channel = channel,
                             .place = place,
                             .from = call->player ? speaker_of(call->player) : server};
    COPY_TEXT(line.text, call_word(call, "text"));
    return line;
}

void chat_line_address(struct chat_line *line, const struct account *listener)
{
    COPY_TEXT(line->to, listener->name);
    line->to_identity = identity_in_chat(listener);
    if (line->channel == CHANNEL_TELL) /* the same whichever of the two speaks */
        line->place = chat_place("tell %" PRIx64, line->from.identity + line->to_identity);
}

static void tell_speaker(struct hall *hall, const struct job *job)
{
    job_tell_player(job, player_find(hall, chat_line_of(job)->from.name));
}

const struct job_kind job_keep_line = {AT_STORE, JOB_WRITES, sizeof(struct chat_line),
                                       .about = "a line of chat", .tell_loss = tell_speaker};
const struct job_kind job_move_chat = {AT_STORE, JOB_WRITES, sizeof(struct chat_move),
                                       .about = "the chat of a game"};

void chat_keep(struct hall *hall, struct chat_line *line)
{
    /* That is how cgoban agrees on terms with another cgoban. No person reads it. */
    if (line->channel == CHANNEL_TELL && strncmp(line->text, "CLIENT: ", strlen("CLIENT: ")) == 0)
        return;
    line->id = ++hall->setup.last_line_id;
    struct job *job = job_new(&job_keep_line);
    *chat_line_of(job) = *line;
    job_submit(hall, job);
}

void chat_follow_game(const struct game *game, uint64_t kept_id)
{
    struct job *job = job_new(&job_move_chat);
    *chat_move_of(job) = (struct chat_move){chat_place_of_game(game), chat_place("game %" PRIu64, kept_id)};
    job_submit(game->hall, job);
}
