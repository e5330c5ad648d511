/* Speaking to one person, who may be away. */
#include <strings.h>

#include "server/hall/people/people.h"
#include "server/hall/remote/bridge.h"
#include "server/hall/talk/talk.h"

/* A terminal shows a tell at once, and a page says when its player has seen it. */
static bool reads_at_once(const struct player *listener)
{
    return listener && (listener->is_bot || (listener->session && listener->session->is_igs));
}

/* False if they refuse it. `player` is the listener's, if the hall has one. */
static bool keep_for(struct hall *hall, struct chat_line *line, const struct account *listener,
                     const struct profile *profile, struct player *player)
{
    chat_line_address(line, listener);
    enum reception reception = chat_reception(listener, profile, line);
    if (reception == RECEPTION_REFUSED)
        return false;
    if (reception == RECEPTION_BLOCKED)
        line->to_identity = TO_NOBODY;
    if (reception == RECEPTION_BLOCKED && player)
        shun_note(hall, player, &line->from);
    line->is_unread =
        line->channel == CHANNEL_TELL && line->to_identity != line->from.identity && !reads_at_once(player);
    chat_keep(hall, line);
    return true;
}

static void deliver(struct call *call, struct chat_line *line, const struct account *listener,
                    const struct profile *profile)
{
    struct player *player = player_find(call->hall, listener->name);
    if (player && player->account.identity != listener->identity)
        player = NULL;
    if (!keep_for(call->hall, line, listener, profile, player)) {
        refuse(call, "not_heard", "%s does not take messages from you.", listener->name);
        return;
    }
    const struct game *game =
        line->channel == CHANNEL_SAY ? call->game ?: player_current_game(call->player) : NULL;
    struct game_view view = game ? game_view_of(game, NULL) : (struct game_view){0};
    struct message message = {MESSAGE_CHAT, .chat = {line, .game = game ? &view : NULL}};
    if (player && line->to_identity != TO_NOBODY)
        player_tell(player, &message);
    if (call->player && player != call->player)
        reply(call, &message);
    if (!player || !player->session)
        notice(call, "%s is away, and gets that on coming back.", listener->name);
}

static void free_letter(struct job *job)
{
    profile_free(&letter_of(job)->profile);
}

const struct job_kind job_find_listener = {AT_STORE, .data_size = sizeof(struct letter), .free = free_letter,
                                           .about = "the listener's account"};

static bool pass_upstream(struct call *call, const char *command, const char *name, const char *text)
{
    const struct upstream_port *upstream = call->hall->setup.upstream;
    if (!upstream || !call->player)
        return false;
    struct buffer typed = {0};
    buffer_print(&typed, "%s", command);
    if (name)
        buffer_print(&typed, " %s %s", name, text);
    upstream->relay_line(upstream->context, call, typed.bytes);
    buffer_free(&typed);
    return true;
}

static void after_listener(struct call *call, struct job *job)
{
    struct letter *letter = letter_of(job);
    struct chat_line *line = &letter->line;
    if (!job->succeeded) {
        /* Upstream also takes part of a name, and has accounts that have never come through here. */
        if (!pass_upstream(call, letter->command, line->to, line->text))
            refuse(call, "no_player", "%s is not logged in, and has no account.", line->to);
    } else if (line->channel == CHANNEL_SAY && !player_current_game(call->player)) {
        refuse(call, "not_playing", "You are not playing a game.");
    } else if (letter->unread_count >= MAX_WAITING_MESSAGES) {
        refuse(call, "too_many", "%s has yet to read %d messages from you. That one was not sent.",
               letter->listener.name, MAX_WAITING_MESSAGES);
    } else {
        deliver(call, line, &letter->listener, &letter->profile);
    }
}

static void speak_to(struct call *call, const char *name, struct chat_line *line)
{
    const struct player *player = player_find(call->hall, name);
    bool is_known =
        player && !player->is_remote &&
        (player->is_bot || player->account.role == ROLE_GUEST || (player->session && player->has_profile));
    if (is_known) {
        deliver(call, line, &player->account, &player->profile);
    } else if (!name_is_valid(name)) {
        if (!pass_upstream(call, call->command->name, name, line->text)) /* where it may name a channel */
            refuse(call, "no_player", "Nobody has that name.");
    } else {
        struct job *job = job_new(&job_find_listener);
        COPY_TEXT(line->to, name);
        *letter_of(job) = (struct letter){*line, call->command->name};
        call_defer(call, job, after_listener);
    }
}

static void run_say(struct call *call)
{
    struct chat_line line = chat_line_of_call(call, CHANNEL_SAY, chat_place_of_game(call->game));
    speak_to(call, game_name(call->game, ta_opponent(call->color)), &line);
}

static void run_tell(struct call *call)
{
    struct chat_line line = chat_line_of_call(call, CHANNEL_TELL, (struct chat_place){0});
    speak_to(call, call_word(call, "name"), &line);
}

/* Upstream's public lines come once for each of our players, so only the private ones are kept. */
void remote_chat_hear(struct hall *hall, struct player *reader, const struct remote_speech *speech)
{
    bool is_own = speech->from == &reader->account;
    struct chat_line line = {.unix_s = hall_unix_s(hall),
                             .channel = speech->channel,
                             .place =
                                 speech->game ? chat_place_of_game(speech->game) : (struct chat_place){0},
                             .from = speaker_of(is_own ? reader : &(struct player){*speech->from})};
    COPY_TEXT(line.text, speech->text);
    if (speech->to && is_own) {
        struct account listener = {0};
        COPY_TEXT(listener.name, speech->to);
        keep_for(hall, &line, &listener, &(struct profile){0}, NULL);
    } else if (speech->to && !keep_for(hall, &line, &reader->account, &reader->profile, reader)) {
        return;
    }
    struct game_view game = speech->game ? game_view_of(speech->game, reader) : (struct game_view){0};
    player_tell(reader,
                MESSAGE(MESSAGE_CHAT, .chat = {&line, RANK_OF(speech->from), speech->game ? &game : NULL}));
}

/* ---- What has come ---- */

static void after_unread(struct call *call, struct job *job)
{
    struct chatlog_view view = chatlog_view_of(job, call->hall, call->player);
    bool has_own_list = view.lines.count || !call->session->is_igs || call->player->account.privacy.is_child;
    if (has_own_list || !pass_upstream(call, "message", NULL, NULL))
        reply(call, MESSAGE(MESSAGE_CHATLOG, .chatlog = view));
}

static void run_message(struct call *call)
{
    if (call_word(call, "name") && call_word(call, "text")) {
        run_tell(call);
    } else if (call_word(call, "name") || call_word(call, "text") || !call->player) {
        refuse(call, "bad_argument", "A message needs a name and a text.");
    } else {
        struct job *job = chatlog_job(call->hall, call->player, CHANNEL_TELL);
        chat_reading_of(job)->kind = READ_UNREAD;
        call_defer(call, job, after_unread);
    }
}

const struct job_kind job_mark_read = {AT_STORE, JOB_WRITES, sizeof(struct read_mark),
                                       .about = "your messages"};

static void after_marking(struct call *call, struct job *job)
{
    /* With none here, `message` has listed upstream's. */
    if (!job->succeeded && call->session->is_igs && !*read_mark_of(job)->partner)
        pass_upstream(call, "erase", NULL, NULL);
}

static void run_markread(struct call *call)
{
    const char *name = call_word(call, "name");
    if (name && !name_is_valid(name)) {
        refuse(call, "no_player", "Nobody has that name.");
        return;
    }
    struct job *job = job_new(&job_mark_read);
    *read_mark_of(job) =
        (struct read_mark){call->player->account,
                           .last_line = call_argument(call, "line")->id ?: call->hall->setup.last_line_id};
    COPY_TEXT(read_mark_of(job)->partner, name ?: "");
    call_defer(call, job, after_marking);
}

const struct job_kind job_list_conversations = {AT_STORE, .data_size = sizeof(struct conversations),
                                                .about = "your messages"};

static void after_conversations(struct call *call, struct job *job)
{
    const struct conversations *list = conversations_of(job);
    reply(call, MESSAGE(MESSAGE_CONVERSATIONS, .conversations = {list->rows, list->count,
                                                                 chat_keep_days(call->hall, CHANNEL_TELL)}));
}

static void run_conversations(struct call *call)
{
    struct job *job = job_new(&job_list_conversations);
    conversations_of(job)->reader = call->player->account;
    conversations_of(job)->since_unix_s =
        keeping_cutoff_unix_s(call->hall, chat_keep_days(call->hall, CHANNEL_TELL));
    call_defer(call, job, after_conversations);
}

// clang-format off
const struct command private_commands[] = {
    {"say", NULL, FOR_SEATED, run_say,
     "Speak to your opponent.",
     {NEED("text", TEXT)}, COMMAND_IS_CHAT, CHANNEL_SAY, .relay = RELAY_SAY},
    {"tell", NULL, FOR_PLAYERS, run_tell,
     "Speak to one player. If they are away and have an account, it waits for them.",
     {NEED("name", WORD), NEED("text", TEXT)}, COMMAND_IS_CHAT, CHANNEL_TELL, .relay = RELAY_TELL},
    {"message", NULL, FOR_USERS, run_message,
     "Show the messages that wait for you, or leave one as tell does.\n"
     "They wait until you type erase.",
     {MAY("name", WORD), MAY("text", TEXT)}, COMMAND_IS_CHAT, CHANNEL_TELL, .since = RELEASE_0_2},
    {"markread", "erase", FOR_PLAYERS, run_markread,
     "Mark your messages as read: all, or those from one name up to a line.\n"
     "Chatlog still shows them.",
     {MAY("name", WORD), MAY("line", SERIAL)}, COMMAND_KEEPS_IDLE, .since = RELEASE_0_2},
    {"conversations", NULL, FOR_PLAYERS, run_conversations,
     "List those with whom you have talked in private, and how much is unread.",
     NOTHING, COMMAND_READS_ONLY | COMMAND_KEEPS_IDLE, .since = RELEASE_0_2},
    {0},
};
// clang-format on
