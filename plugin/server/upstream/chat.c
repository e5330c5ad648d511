/* Talk across the bridge. What one bridged player says to another goes through the hall, so that it also
 * reaches those who have no uplink; upstream's copy of it is dropped. */
#include <stdio.h>
#include <string.h>

#include "server/base/words.h"
#include "server/upstream/uplink.h"

static void deliver(const struct uplink *link, enum channel channel, const struct account *from,
                    const char *to, const struct game *game, const char *text)
{
    remote_chat_hear(hall_of(link), player_of(link), &(struct remote_speech){channel, from, to, game, text});
}

/* ---- Going out ---- */

/* Gives the request of the last piece. */
static struct upstream_request *ask_in_pieces(struct uplink *link, const char *command, const char *text)
{
    for (;;) {
        int length = fitting_length(text, CHAT_PIECE_BYTES);
        struct upstream_request *request = uplink_ask(link, "%s %.*s", command, length, text);
        text += length;
        if (!*text)
            return request;
    }
}

/* The hall's speakers hear themselves. */
static void echo(struct uplink *link, const struct upstream_request *request)
{
    const struct game *game = hall_game(hall_of(link), request->game_id);
    if (request->refusal.length || !player_of(link) || (request->game_id && !game))
        return;
    deliver(link, request->channel, &player_of(link)->account, *request->name ? request->name : NULL, game,
            request->text);
}

static bool speak(struct uplink *link, struct call *call, enum channel channel, const char *command,
                  const char *listener, const char *text)
{
    if (!uplink_can_ask(link, call))
        return true;
    struct upstream_request *request = ask_in_pieces(link, command, text);
    request->showing = SHOW_TEXT;
    request->done = echo;
    request->channel = channel;
    request->game_id = call->game ? call->game->card.id : 0;
    COPY_TEXT(request->name, listener);
    COPY_TEXT(request->text, text);
    upstream_request_await(request, call);
    return true;
}

bool relay_tell(struct uplink *link, struct call *call)
{
    const struct player *listener = player_find(call->hall, call_word(call, "name"));
    if (!listener || !listener->is_remote)
        return false;
    char command[32];
    snprintf(command, sizeof command, "tell %s", listener->account.name);
    return speak(link, call, CHANNEL_TELL, command, listener->account.name, call_word(call, "text"));
}

bool relay_say(struct uplink *link, struct call *call)
{
    return game_is_remote(call->game) &&
           speak(link, call, CHANNEL_SAY, "say", game_name(call->game, ta_opponent(call->color)),
                 call_word(call, "text"));
}

bool relay_shout(struct uplink *link, struct call *call)
{
    const char *text = call_word(call, "text");
    if (link && link->request_count < MAX_UPSTREAM_REQUESTS)
        ask_in_pieces(link, "shout", text)->showing = SHOW_REFUSAL;
    return false;
}

bool relay_kibitz(struct uplink *link, struct call *call)
{
    const char *text = call_word(call, "text");
    const struct game *game = game_in_view(call);
    if (!game)
        return true;
    bool takes_part = game == player_live_game(call->player) || watch_find(call->player, game);
    if (!link || !takes_part || link->request_count >= MAX_UPSTREAM_REQUESTS)
        return false;
    int number = game_is_remote(game) ? game->remote.number : mirror_number(link->upstream, game);
    char command[32];
    snprintf(command, sizeof command, "kibitz %d", number);
    if (number)
        ask_in_pieces(link, command, text);
    return false;
}

/* ---- Coming in ---- */

static const struct game *game_of_kibitz(struct uplink *link)
{
    int number = report_integer(&link->kibitzer, 0);
    const struct view *view = view_of(link, number);
    const struct game *own = uplink_own_game(link),
                      *game = view ? hall_game(hall_of(link), view->game_id) : NULL;
    if (own && own->remote.number == number)
        return own;
    return game && watch_find(player_of(link), game) ? game : NULL;
}

void chat_hear(struct uplink *link, const struct report *report)
{
    if (report->kind == REPORT_KIBITZER) {
        link->kibitzer = *report;
        return;
    }
    const struct player *player = player_of(link);
    struct account speaker = report_account(report->kind == REPORT_KIBITZ ? &link->kibitzer : report, 0);
    const struct player *namesake = player_find(hall_of(link), speaker.name);
    bool was_said_here = namesake && namesake->session;
    if (!player || !*speaker.name)
        return;
    /* Nobody there speaks as our referee, or as the server that clients obey. */
    if (strcasecmp(speaker.name, "Tachiai") == 0 || strcasecmp(speaker.name, "SYSTEM") == 0) {
        if (strncmp(report->text, "CLIENT:", strlen("CLIENT:")) == 0)
            return;
        COPY_TEXT(speaker.name, "Upstream");
    }

    const struct game *game = report->kind == REPORT_KIBITZ ? game_of_kibitz(link) : uplink_own_game(link);
    if (report->kind == REPORT_TELL)
        deliver(link, CHANNEL_TELL, &speaker, player->account.name, NULL, report->text);
    else if (report->kind == REPORT_SAY && game)
        deliver(link, CHANNEL_SAY, &speaker, player->account.name, game, report->text);
    else if (report->kind == REPORT_SHOUT && !was_said_here && player_has(player, TOGGLE_SHOUT))
        deliver(link, CHANNEL_SHOUT, &speaker, NULL, NULL, report->text);
    else if (report->kind == REPORT_KIBITZ && !was_said_here && game)
        deliver(link, CHANNEL_KIBITZ, &speaker, NULL, game, report->text);
}
