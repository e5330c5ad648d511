/* Which remote games are followed, and through whose uplink.
 *
 * Everybody who watches one observes it upstream too, so as to hear its kibitzes and be listed. Its moves are
 * taken from one uplink only, its source, since two would bring them in no order. */
#include "server/upstream/uplink.h"

struct game *uplink_own_game(const struct uplink *link)
{
    struct game *game = player_live_game(player_of(link));
    return game && game_is_remote(game) ? game : NULL;
}

struct game *uplink_followed_game(const struct uplink *link, int number)
{
    struct game *game = number ? hall_remote_game(hall_of(link), number) : uplink_own_game(link);
    return game && game->remote.source == link->account.identity ? game : NULL;
}

struct view *view_of(struct uplink *link, int number)
{
    for (struct view *view = link->views; view < link->views + LENGTH(link->views); view++)
        if (view->number == number)
            return view;
    return NULL;
}

static bool is_loading(const struct uplink *link, int number)
{
    LIST_EACH (request, &link->requests, const struct upstream_request, in_uplink)
        if (request->number == number)
            return true;
    return false;
}

void views_ask_moves(struct uplink *link, int number)
{
    if (!is_loading(link, number))
        uplink_ask(link, "moves %d", number)->number = number;
}

/* The longer of the two main times left is the best that is known of the whole. */
static ta_terms terms_now_loading(const struct uplink *link)
{
    const struct report *header = &link->header;
    ta_ms main_ms = 0;
    for (int i = 0; i < 2; i++)
        if (report_integer(header, i ? HEADER_BLACK_STONES : HEADER_WHITE_STONES) < 0)
            main_ms = max_ms(
                main_ms, SECONDS(report_integer(header, i ? HEADER_BLACK_SECONDS : HEADER_WHITE_SECONDS)));
    return terms_of_row(&link->row, main_ms);
}

static void become_source(const struct uplink *link, struct game *game)
{
    game->remote.source = link->account.identity;
    game->remote.move_count = 0;
    game->remote.is_astray = false;
}

/* ---- Watching ---- */

static void stop_watching(const struct uplink *link, const struct game *game)
{
    struct watch *watch = game && player_of(link) ? watch_find(player_of(link), game) : NULL;
    if (watch)
        watch_stop(watch);
}

static void pass_source_on(const struct uplink *link, struct game *game)
{
    if (!game || game->remote.source != link->account.identity)
        return;
    game->remote.source = 0;
    LIST_EACH (other, &link->upstream->uplinks, struct uplink, in_upstream) {
        const struct view *view = other->stage == UPLINK_READY ? view_of(other, game->remote.number) : NULL;
        if (other != link && view && view->game_id == game->card.id) {
            become_source(other, game);
            views_ask_moves(other, view->number);
            return;
        }
    }
}

static void close_view(struct uplink *link, struct view *view)
{
    struct game *game = hall_remote_game(hall_of(link), view->number);
    pass_source_on(link, game && game->card.id == view->game_id ? game : NULL);
    *view = (struct view){0};
}

static void on_observing(struct uplink *link, const struct upstream_request *request)
{
    struct view *view = view_of(link, request->number);
    struct game *game = hall_remote_game(hall_of(link), request->number);
    struct player *player = player_of(link);
    if (!view)
        return;
    view->is_opening = false; /* so that it is given up if no watch follows */
    if (!request->refusal.length && game && game->card.id == view->game_id && game->remote.source && player &&
        player->session && list_length(&player->watches) < MAX_WATCHED_GAMES && !watch_find(player, game))
        watch_begin(player, game);
    uplink_wake(link);
}

/* There must be a free one. */
static struct upstream_request *open_view(struct uplink *link, const struct game *game)
{
    int number = game->remote.number;
    *view_of(link, 0) = (struct view){number, game->card.id, .is_opening = true};
    struct upstream_request *request =
        uplink_ask(link, "games %d\r\nobserve %d\r\nmoves %d", number, number, number);
    request->showing = SHOW_REFUSAL;
    request->number = number;
    request->done = on_observing;
    return request;
}

bool relay_observe(struct uplink *link, struct call *call)
{
    const struct game *game = call->game;
    if (!game_is_remote(game) || watch_find(call->player, game))
        return false;
    if (!watch_is_allowed(call, game) || !uplink_can_ask(link, call) || view_of(link, game->remote.number))
        return true;
    if (!view_of(link, 0))
        return !refuse(call, "too_many", "You can observe %d games at once.", MAX_WATCHED_GAMES);
    upstream_request_await(open_view(link, game), call);
    return true;
}

void views_watch_unasked(void *context, const struct player *player, const struct game *game)
{
    struct uplink *link = uplink_ready_for(context, player->account.identity);
    if (link && link->request_count < MAX_UPSTREAM_REQUESTS && !view_of(link, game->remote.number) &&
        view_of(link, 0))
        open_view(link, game);
}

/* Upstream's `observe` is a switch, which a player can also throw with a line of their own. */
void views_hear_unobserved(struct uplink *link, int number)
{
    const struct upstream_request *request = uplink_current_request(link);
    struct view *view = number > 0 ? view_of(link, number) : NULL;
    if (!view || !request)
        return;
    if (view->is_opening && request->number == number && link->request_count < MAX_UPSTREAM_REQUESTS) {
        uplink_ask(link, "observe %d\r\nmoves %d", number, number);
    } else if (request->showing == SHOW_ALL && !view->is_opening) {
        stop_watching(link, hall_game(hall_of(link), view->game_id));
        close_view(link, view);
    }
}

void views_align(struct uplink *link)
{
    const struct player *player = player_of(link);
    for (struct view *view = link->views; view < link->views + LENGTH(link->views); view++) {
        const struct game *game = view->number ? hall_game(hall_of(link), view->game_id) : NULL;
        if (view->number && !view->is_opening && !(game && player && watch_find(player, game))) {
            uplink_ask(link, "unobserve %d", view->number);
            close_view(link, view);
        }
    }
    if (!player)
        return;
    LIST_EACH (watch, &player->watches, const struct watch, of_player) {
        int number = mirror_number(link->upstream, watch->audience->game);
        if (number && !view_of(link, number) && view_of(link, 0)) {
            *view_of(link, 0) = (struct view){number, watch->audience->game->card.id};
            uplink_ask(link, "observe %d", number);
        }
    }
}

/* ---- Playing ---- */

static struct player *seat_for(struct uplink *link, int index)
{
    struct player *player =
        is_own_name(link, link->row.names[index]) ? player_of(link) : roster_meet(link, &link->row, index);
    if (player && player->is_remote && player_live_game(player)) { /* whose end we have yet to hear of */
        remote_game_adjourn(player_live_game(player));
        player = roster_meet(link, &link->row, index);
    }
    return player && !player_live_game(player) ? player : NULL;
}

static void take_seat(struct uplink *link, int number)
{
    if (hall_remote_game(hall_of(link), number))
        remote_game_adjourn(hall_remote_game(hall_of(link), number));
    struct player *players[2] = {[TA_WHITE] = seat_for(link, 0), [TA_BLACK] = seat_for(link, 1)};
    if (!players[TA_BLACK] || !players[TA_WHITE] || players[TA_BLACK] == players[TA_WHITE])
        return;
    ta_terms terms = terms_now_loading(link);
    if (strcasecmp(link->agreed.opponent, link->row.names[is_own_name(link, link->row.names[0])]) == 0)
        terms.time = link->agreed.terms.time;
    else
        link->agreed.is_own = false;
    struct game *game = remote_game_new(hall_of(link), number, players, &terms);
    if (game)
        become_source(link, game);
}

static void on_seated(struct uplink *link, const struct upstream_request *request)
{
    struct game *game = uplink_followed_game(link, request->number);
    const struct player *player = player_of(link);
    if (game && !game->is_listed && (request->refusal.length || !player || player_live_game(player))) {
        remote_game_adjourn(game);
        game = NULL;
    }
    if (request->refusal.length || link->stage != UPLINK_READY)
        return;
    if (!game) {
        uplink_ask(link, "adjourn");
        uplink_announce(
            link, "remote_game",
            "A game has begun on the old server that cannot be shown here. Its other player is asked to "
            "put it off.");
        return;
    }
    link->allowance_ms = player->room->terms.rules.allowance_ms;
    link->is_absent = false;
    remote_game_open(game);
    uplink_announce(
        link, "remote_game",
        "The old server referees this game, by its own clock and its own count. If your line drops, "
        "your seat is held but your clock runs.");
    invitation_complete(link, game);
}

void views_hear_header(struct uplink *link)
{
    const struct report *header = &link->header;
    const struct upstream_request *request = uplink_current_request(link);
    int number = report_integer(header, HEADER_GAME);
    bool is_own = is_own_name(link, header->names[0]) || is_own_name(link, header->names[1]);
    bool has_row = request && request->number == number && report_integer(&link->row, ROW_GAME) == number;
    const struct view *view = view_of(link, number);
    struct game *game = hall_remote_game(hall_of(link), number);
    if (number <= 0 || (is_own && link->mirror) || uplink_followed_game(link, number))
        return;
    if (is_own && has_row) {
        take_seat(link, number);
        link->row.numbers[ROW_GAME] = 0;
    } else if (is_own && !is_loading(link, number) && number != link->unshown_number &&
               link->request_count < MAX_UPSTREAM_REQUESTS) {
        struct upstream_request *seating = uplink_ask(link, "games %d\r\nmoves %d", number, number);
        seating->number = link->unshown_number = number;
        seating->done = on_seated;
    } else if (has_row && !request->refusal.length && view && game && game->card.id == view->game_id &&
               !game->remote.source) {
        ta_terms terms = terms_now_loading(link);
        if (remote_game_rewind(game, &terms))
            become_source(link, game);
    }
}

/* Upstream adjourns a game as soon as a socket closes, so the uplink waits out the player's allowance. */
void seat_hold(struct uplink *link, ta_ms elapsed_ms)
{
    if (!uplink_own_game(link))
        return;
    bool is_absent = !player_of(link)->session;
    if (is_absent && !link->is_absent)
        uplink_ask(link,
                   "say From Tachiai: My line has dropped. My seat is held for %d s, and my clock runs.",
                   (int)(link->allowance_ms / 1000));
    else if (!is_absent && link->is_absent)
        uplink_ask(link, "say From Tachiai: I am back.");
    else if (is_absent)
        link->allowance_ms -= elapsed_ms;
    link->is_absent = is_absent;
    if (is_absent && link->allowance_ms <= 0)
        uplink_leave(link);
}

void views_forget(struct uplink *link)
{
    for (struct view *view = link->views; view < link->views + LENGTH(link->views); view++) {
        const struct game *game = view->number ? hall_game(hall_of(link), view->game_id) : NULL;
        if (game && game_is_remote(game))
            stop_watching(link, game);
        close_view(link, view);
    }
    link->unshown_number = 0;
    if (uplink_followed_game(link, 0))
        remote_game_adjourn(uplink_followed_game(link, 0));
}
