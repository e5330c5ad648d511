/* The hall as a whole, and the comings and goings of sessions. */
#include <inttypes.h>
#include <stdlib.h>

#include "server/hall/analysis/analysis.h"
#include "server/hall/lobby/lobby.h"
#include "server/hall/matching/matching.h"
#include "server/hall/panel/panel.h"
#include "server/hall/people/people.h"
#include "server/hall/play/play.h"
#include "server/hall/slow/slow.h"
#include "server/hall/tourney/tourney.h"

struct hall *hall_new(const struct hall_setup *setup)
{
    struct hall *hall = NEW(struct hall);
    hall->setup = *setup;
    hall->rated_down_to = TA_WEAKEST_CLASS;
    list_init(&hall->players);
    list_init(&hall->games);
    list_init(&hall->postings);
    list_init(&hall->in_channels);
    list_init(&hall->trailers);
    list_init(&hall->pursuits.unsaved);
    list_init(&hall->pursuits.awaited);
    list_init(&hall->lobby.listeners);
    list_init(&hall->lobby.free_players);
    list_init(&hall->lobby.fans);
    for (int i = 0; i < MAX_LOBBY_PAGES; i++)
        list_init(&hall->lobby.subscribers[i]);
    list_init(&hall->studies.open);
    list_init(&hall->analysis.estimates);
    list_init(&hall->analysis.orders);
    list_init(&hall->tourneys);
    list_init(&hall->wanting_work);
    COPY_TEXT(hall->remote_room.name, setup->upstream ? setup->upstream->name : "");
    hall_set_rooms(hall, setup->rooms, setup->room_count);
    return hall;
}

static void broadcast_clear(struct broadcast *broadcast)
{
    buffer_free(&broadcast->common);
    for (size_t i = 0; i < LENGTH(broadcast->variants); i++)
        buffer_free(&broadcast->variants[i]);
}

void hall_free(struct hall *hall)
{
    LIST_EACH (game, &hall->games, struct game, in_hall)
        game_free(game);
    for (int i = 0; i < hall->room_count; i++) {
        queue_close(hall->rooms[i]);
        free(hall->rooms[i]);
    }
    lobby_free(hall);
    comebacks_free(hall);
    estimates_free(hall);
    orders_free(hall);
    studies_free(hall);
    tourneys_free(hall);
    free(hall->sanctions);
    setting_values_free(&hall->declared_settings);
    setting_values_free(&hall->stored_settings);
    map_free(&hall->sessions_by_id);
    map_free(&hall->players_by_name);
    map_free(&hall->games_by_id);
    map_free(&hall->remote_games_by_number);
    timers_free(&hall->timers);
    broadcast_clear(&hall->broadcast);
    free(hall);
}

void hall_take_up_cases(struct hall *hall)
{
    cases_check(hall);
}

void hall_shut_down(struct hall *hall, ta_ms now)
{
    hall_expire(hall, now);
    pursuits_save_all(hall);
    hall->is_closing = true;
    hall->setup.policy = NULL; /* nobody is leaving by their own doing */
    remote_clear(hall);
    LIST_EACH (game, &hall->games, struct game, in_hall) {
        if (!game->slow) /* whose whole clock stops with the server */
            ta_game_suspend(game->referee, now);
        game_settle(game);
    }
    slow_clock_stop(hall);
    /* Nobody needs to hear of everybody else leaving. */
    LIST_EACH (player, &hall->players, struct player, in_hall)
        player->account.toggles |= TOGGLE_QUIET;
    LIST_EACH (player, &hall->players, struct player, in_hall)
        hall_dismiss(hall, player->session, "shutdown",
                     PHRASE("The server is stopping. Games and clocks are kept."), now);
}

void hall_set_stalled(struct hall *hall, bool is_stalled)
{
    hall->is_stalled = is_stalled;
    struct message news = {.kind = MESSAGE_ANNOUNCEMENT, .is_urgent = is_stalled};
    news.code = is_stalled ? "stalled" : "recovered";
    news.phrase = is_stalled
                      ? PHRASE("The server cannot write to its disk. All clocks stand still until it can.")
                      : PHRASE("The server can write to its disk again, and the clocks are running.");
    LIST_EACH (player, &hall->players, struct player, in_hall) {
        player_tell(player, &news);
        if (!is_stalled)
            seats_show(player, SHOWING_REFRESH);
    }
}

ta_ms hall_deadline(const struct hall *hall)
{
    return timers_next(&hall->timers);
}

void hall_expire(struct hall *hall, ta_ms now)
{
    hall->now = now;
    timers_run(&hall->timers, now);
}

void hall_connect(struct hall *hall, struct session *session)
{
    session->id = ++hall->last_session_id;
    map_put(&hall->sessions_by_id, session->id, session);
    LOG_AT(hall, LEVEL_DEBUG, "session %" PRIu64 " began, from %s", session->id,
           *session->address ? session->address : "the server");
}

void hall_disconnect(struct hall *hall, struct session *session, ta_ms last_seen, ta_ms now)
{
    hall->now = now;
    if (map_get(&hall->sessions_by_id, session->id))
        LOG_AT(hall, LEVEL_DEBUG, "session %" PRIu64 " ended", session->id);
    map_remove(&hall->sessions_by_id, session->id);
    upload_drop(session);
    buffer_free(&session->unread);
    buffer_free(&session->download);
    if (session->player)
        player_detach(hall, session->player, last_seen);
}

void hall_dismiss(struct hall *hall, struct session *session, const char *code, const struct phrase *why,
                  ta_ms now)
{
    if (session->is_dismissed)
        return;
    LOG_AT(hall, LEVEL_DEBUG, "session %" PRIu64 " is dismissed: %s", session->id, code);
    session->deliver(session, MESSAGE(MESSAGE_GOODBYE, .code = code, .phrase = why));
    session->is_dismissed = true;
    hall_disconnect(hall, session, now, now);
}

void hall_line_in_doubt(struct hall *hall, struct session *session, ta_ms last_seen, ta_ms now)
{
    hall->now = now;
    session->is_in_doubt = true;
    session->last_seen = last_seen;
    if (!session->player)
        return;
    LIST_EACH (seat, &session->player->seats, const struct seat, of_player)
        if (seat->is_live) {
            seat_doubt(seat, last_seen);
            game_settle(seat->game);
        }
}

void hall_line_is_alive(struct hall *hall, struct session *session, ta_ms round_trip_ms, ta_ms now)
{
    if (!session->is_in_doubt && session->lag_ms == round_trip_ms)
        return;
    hall->now = now;
    session->is_in_doubt = false;
    session->lag_ms = round_trip_ms;
    if (!session->player)
        return;
    LIST_EACH (seat, &session->player->seats, const struct seat, of_player)
        if (seat->is_live) {
            seat_return(seat);
            game_settle(seat->game);
        }
}

const struct list *hall_players(const struct hall *hall)
{
    return &hall->players;
}

const struct list *hall_games(const struct hall *hall)
{
    return &hall->games;
}

const struct game *hall_game(const struct hall *hall, uint64_t id)
{
    return map_get(&hall->games_by_id, id);
}

const char *hall_upstream_name(const struct hall *hall)
{
    return hall->setup.upstream ? hall->setup.upstream->name : NULL;
}

struct message hall_broadcast(struct hall *hall, const struct message *message)
{
    struct message copy = *message;
    broadcast_clear(&hall->broadcast);
    copy.broadcast = &hall->broadcast;
    return copy;
}

uint64_t hall_random(const struct hall *hall)
{
    uint64_t number;
    hall->setup.ports.random(hall->setup.ports.context, &number, sizeof number);
    return number;
}

int64_t hall_unix_s(const struct hall *hall)
{
    return hall->setup.ports.unix_s(hall->setup.ports.context);
}

int hall_player_count(const struct hall *hall)
{
    return hall->player_count;
}

int hall_listed_game_count(const struct hall *hall)
{
    return hall->listed_game_count;
}

ta_ms hall_now(const struct hall *hall)
{
    return hall->now;
}

bool hall_is_in_mid_game(const struct session *session)
{
    const struct game *game = player_live_game(session->player);
    return game && !game->follows_pass && ta_game_phase(game->referee) == TA_PLAYING;
}

ta_ms hall_turn_ends_at(const struct session *session)
{
    ta_ms at = TA_NEVER;
    if (session->player)
        LIST_EACH (seat, &session->player->seats, const struct seat, of_player)
            if (seat->is_live && ta_game_phase(seat->game->referee) == TA_PLAYING &&
                ta_game_turn(seat->game->referee) == seat->color)
                at = min_ms(at, seat->game->timer.at);
    return at;
}
