/* Which of a player's commands are upstream's to carry out. */
#include <string.h>

#include "server/upstream/uplink.h"

bool uplink_can_ask(struct uplink *link, struct call *call)
{
    if (!link)
        return refuse(call, "upstream_down", "That needs the old server, and you are not on it. %p",
                      call->player->account.role == ROLE_GUEST ? PHRASE("It is being tried again.")
                                                               : PHRASE("Log in again with your password."));
    return link->request_count < MAX_UPSTREAM_REQUESTS ||
           refuse(call, "upstream_slow", "The old server has yet to answer your earlier commands.");
}

/* Chat can do with question marks in their place, but a command cannot: it may be setting a password. */
static bool can_be_encoded(const char *encoding, const char *line)
{
    char copy[MAX_RELAYED_BYTES + 1];
    COPY_TEXT(copy, line);
    bool is_whole = !*encoding || encoding_encode(encoding, copy);
    explicit_bzero(copy, sizeof copy);
    return is_whole;
}

static struct upstream_request *pass_through(struct uplink *link, struct call *call, const char *line)
{
    if (!uplink_can_ask(link, call))
        return NULL;
    if (link->mirror && !dialect_is_harmless(link->upstream->dialect, line))
        refuse(call, "unknown_command",
               "Unknown command. During your game only chat and lists, by their full names, go to the old "
               "server.");
    else if (strlen(line) > MAX_RELAYED_BYTES)
        refuse(call, "too_long",
               "That line is too long for the old server, and was not sent.\tIt takes %d bytes.",
               MAX_RELAYED_BYTES);
    else if (!can_be_encoded(link->upstream->options.encoding, line))
        refuse(call, "bad_argument",
               "The old server cannot take some of those characters. That line was not sent.");
    if (call->is_answered)
        return NULL;
    struct upstream_request *request = uplink_ask(link, "%s", line);
    request->showing = SHOW_ALL;
    upstream_request_await(request, call);
    return request;
}

static struct upstream_request *pass_as_typed(struct uplink *link, struct call *call)
{
    struct buffer line = {0};
    buffer_print(&line, "%s", call->command->name);
    for (const struct argument *argument = call->arguments; argument->word; argument++)
        buffer_print(&line, " %s", argument->word);
    struct upstream_request *request = pass_through(link, call, line.bytes);
    explicit_bzero(line.bytes, line.length);
    buffer_free(&line);
    return request;
}

/* The hall answers, once it has fresh lists or has waited long enough for them. */
static bool relay_list(struct uplink *link, struct call *call)
{
    if (!link || link->request_count >= MAX_UPSTREAM_REQUESTS || call->game)
        return false;
    struct upstream_request *request = roster_ask(link);
    request->then = call->command;
    COPY_TEXT(request->text, call->arguments[0].word ?: "");
    upstream_request_await(request, call);
    return request->session_id;
}

/* Upstream has the account. A browser, which cannot read its words, also gets what the hall knows. */
static bool relay_stats(struct uplink *link, struct call *call)
{
    const char *name = call_word(call, "name");
    const struct player *player = name ? player_find(call->hall, name) : call->player;
    if (!link ||
        (player && !player->is_remote && !uplink_ready_for(link->upstream, player->account.identity)))
        return false;
    if (!call->session->is_igs && player && !list_is_empty(&player->in_hall))
        call->command->run(call);
    pass_as_typed(link, call);
    return true;
}

/* Each server has adjourned games of its own, and a client expects one list: ours, unless that is empty. */
static bool relay_stored(struct uplink *link, struct call *call)
{
    if (!link || !call->session->is_igs || !list_is_empty(&call->player->seats))
        return false;
    pass_as_typed(link, call);
    return true;
}

/* Channels are where most of the players are. The hall's serve only while upstream cannot be reached. */
static bool relay_channel(struct uplink *link, struct call *call)
{
    if (link)
        pass_as_typed(link, call);
    return link;
}

/* Upstream has the ranks that its players go by. A browser, which cannot read its words, gets our ratings. */
static bool relay_best(struct uplink *link, struct call *call)
{
    return call->session->is_igs && relay_channel(link, call);
}

static void on_password_changed(struct uplink *link, const struct upstream_request *request)
{
    if (!request->refusal.length && player_of(link))
        realm_remember_password(hall_of(link), player_of(link), request->text);
}

static bool relay_password(struct uplink *link, struct call *call)
{
    if (strchr(call_word(call, "old"), ' ') || strchr(call_word(call, "new"), ' '))
        return !refuse(call, "bad_argument", "A password on the old server cannot hold blanks.");
    struct upstream_request *request = pass_as_typed(link, call);
    if (request) {
        request->done = on_password_changed;
        COPY_TEXT(request->text, call_word(call, "new"));
    }
    return true;
}

/* Of a remote game that nobody here watches, the hall knows only the row. */
static bool relay_showing(struct uplink *link, struct call *call)
{
    (void)link;
    const struct game *game = call->game;
    return game && game_is_remote(game) && !game->remote.source &&
           !refuse(call, "not_watching", "That game is on the old server. Observe it first.");
}

static bool relay_challenge(struct uplink *link, struct call *call)
{
    return call_argument(call, "name")->player->is_remote && !uplink_can_ask(link, call);
}

static bool relay_quit(struct uplink *link, struct call *call)
{
    (void)call;
    if (link)
        link->has_quit = true;
    return false;
}

static struct uplink *aligned_uplink(struct upstream *upstream, const struct call *call)
{
    struct uplink *link = uplink_ready_for(upstream, call->player->account.identity);
    if (link) {
        uplink_align(link);
        uplink_wake(link); /* and again for whatever this command changes */
    }
    return link;
}

bool relay_command(void *context, struct call *call)
{
    static relay *const relays[RELAY_KINDS] = {
        [RELAY_LIST] = relay_list,
        [RELAY_STATS] = relay_stats,
        [RELAY_STORED] = relay_stored,
        [RELAY_PASSWORD] = relay_password,
        [RELAY_QUIT] = relay_quit,
        [RELAY_TELL] = relay_tell,
        [RELAY_SAY] = relay_say,
        [RELAY_SHOUT] = relay_shout,
        [RELAY_KIBITZ] = relay_kibitz,
        [RELAY_OBSERVE] = relay_observe,
        [RELAY_SHOWING] = relay_showing,
        [RELAY_DECLINE] = relay_decline,
        [RELAY_CHALLENGE] = relay_challenge,
        [RELAY_CHANNEL] = relay_channel,
        [RELAY_BEST] = relay_best,
    };
    if (call->command->permission == FOR_SEATED && !game_is_remote(call->game))
        return false;
    struct uplink *link = aligned_uplink(context, call);
    if (relays[call->command->relay])
        return relays[call->command->relay](link, call);
    return call->command->permission == FOR_SEATED && relay_game_command(link, call);
}

/* Upstream also has channels, help and settings, takes part of a name, and stores games of its own. */
bool relay_unknown(void *context, struct call *call)
{
    struct uplink *link = aligned_uplink(context, call);
    if (!link || !(call->command->traits & COMMAND_FALLS_BACK_UPSTREAM))
        return false;
    pass_as_typed(link, call);
    return true;
}

void relay_line(void *context, struct call *call, const char *line)
{
    pass_through(aligned_uplink(context, call), call, line);
}
