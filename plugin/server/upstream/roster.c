/* Who is on the server upstream, and which games are being played there.
 *
 * The scout's news keeps the hall's lists true from moment to moment, and whole lists correct what that
 * misses. Bridged players and their mirrors are in upstream's lists too, and are left out. */
#include <string.h>

#include "server/hall/notation.h"
#include "server/upstream/uplink.h"

/* What upstream says of the player was true at some moment after `asked_at`. */
static struct player *meet(struct upstream *upstream, const struct account *account, ta_ms asked_at)
{
    struct hall *hall = upstream->net->hall;
    if (!player_find(hall, account->name) && name_has_uplink(upstream, account->name, asked_at))
        return NULL; /* one of ours, on the way in or out */
    return remote_player_meet(hall, account);
}

/* The remote player whom a line names, or NULL for a bridged one. */
struct player *roster_meet(struct uplink *link, const struct report *report, int index)
{
    struct account account = report_account(report, index);
    const struct player *known = player_find(hall_of(link), account.name);
    return meet(link->upstream, known && known->is_remote ? &known->account : &account, TA_NEVER);
}

static void hear_who(struct uplink *link, const struct report *report)
{
    struct who_entry entries[2];
    int count = report_read_who(report, entries);
    ta_ms asked_at = uplink_current_request(link) ? uplink_current_request(link)->sent_at : TA_NEVER;
    for (int i = 0; i < count; i++) {
        struct player *player = meet(link->upstream, &entries[i].account, asked_at);
        if (player)
            player->active_at = now_of(link) - entries[i].idle_ms;
    }
}

/* A row does not give the main time. */
ta_terms terms_of_row(const struct report *row, ta_ms main_ms)
{
    ta_terms terms = ta_terms_default();
    terms.width = terms.height = report_integer(row, ROW_SIZE);
    terms.handicap = report_integer(row, ROW_HANDICAP) > 1 ? report_integer(row, ROW_HANDICAP) : 0;
    terms.komi = (int)(2 * row->numbers[ROW_KOMI]) / 2.0;
    terms.time = match_time_control(
        (struct match_time){(int)(min_ms(main_ms + MINUTES(1) - 1, TA_MAX_MAIN_MS) / MINUTES(1)),
                            (int)max_int64(0, min_int64(report_integer(row, ROW_OVERTIME_MINUTES),
                                                        TA_MAX_PERIOD_MS / MINUTES(1)))});
    terms.rules.rated = !strchr(row->words[0], 'F');
    terms.rules.adjourn = true;
    return terms;
}

static struct game *list_game(struct uplink *link, const struct report *row, const ta_terms *terms)
{
    struct player *players[2] = {
        [TA_WHITE] = roster_meet(link, row, 0), [TA_BLACK] = roster_meet(link, row, 1)};
    if (!players[TA_BLACK] || !players[TA_WHITE] || players[TA_BLACK] == players[TA_WHITE] ||
        player_live_game(players[TA_BLACK]) || player_live_game(players[TA_WHITE]))
        return NULL;
    struct game *game = remote_game_new(hall_of(link), report_integer(row, ROW_GAME), players, terms);
    if (game)
        remote_game_open(game);
    return game;
}

static void hear_row(struct uplink *link, const struct report *row)
{
    link->row = *row;
    ta_terms terms = terms_of_row(row, 0);
    struct game *game = hall_remote_game(hall_of(link), report_integer(row, ROW_GAME));
    if (game && !report_names_game(row, game)) {
        if (game->remote.source) /* whose news of the end is still to come */
            return;
        remote_game_adjourn(game);
        game = NULL;
    }
    if (game && !game->remote.source)
        remote_game_rewind(game, &terms);
    if (!game && report_integer(row, ROW_GAME) > 0)
        game = list_game(link, row, &terms);
    if (game) {
        game->remote.listed_at = now_of(link);
        game->remote.move_count = game->remote.source ? 0 : report_integer(row, ROW_MOVES);
        game->remote.watch_count = report_integer(row, ROW_WATCHERS);
    }
}

static void hear_news(struct uplink *link, const struct report *report)
{
    struct player *player = player_find(hall_of(link), report->names[0]);
    if (report->kind == REPORT_ARRIVAL)
        roster_meet(link, report, 0);
    else if (report->kind == REPORT_DEPARTURE && player && player->is_remote)
        remote_player_part(hall_of(link), player);
    else if (report->kind == REPORT_GAME_BEGAN && link->request_count < MAX_UPSTREAM_REQUESTS)
        uplink_ask(link, "games %d", report_integer(report, 0));
}

void roster_hear(struct uplink *link, const struct report *report)
{
    if (report->kind == REPORT_WHO)
        hear_who(link, report);
    else if (report->kind == REPORT_GAME_ROW)
        hear_row(link, report);
    else if (link == link->upstream->scout)
        hear_news(link, report);
}

static void drop_the_unlisted(struct uplink *link, const struct upstream_request *request)
{
    if (request->refusal.length)
        return;
    LIST_EACH (game, hall_games(hall_of(link)), struct game, in_hall)
        if (game_is_remote(game) && !game->remote.source && game->remote.listed_at < request->sent_at)
            remote_game_adjourn(game);
    LIST_EACH (player, hall_players(hall_of(link)), struct player, in_hall)
        if (player->is_remote && player->listed_at < request->sent_at)
            remote_player_part(hall_of(link), player);
}

struct upstream_request *roster_ask(struct uplink *link)
{
    link->upstream->lists_asked_at = now_of(link);
    struct upstream_request *request = uplink_ask(link, "who\r\ngames");
    request->done = drop_the_unlisted;
    return request;
}

void roster_replace_scout(struct upstream *upstream)
{
    LIST_EACH (link, &upstream->uplinks, struct uplink, in_upstream) {
        if (link->stage == UPLINK_READY) {
            upstream->scout = link;
            uplink_align(link);
            roster_ask(link);
            return;
        }
    }
    upstream->scout = NULL;
    remote_clear(upstream->net->hall);
}
