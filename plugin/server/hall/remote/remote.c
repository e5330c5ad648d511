/* The players and games of the server upstream. */
#include <string.h>

#include "server/hall/lobby/lobby.h"
#include "server/hall/matching/matching.h"
#include "server/hall/people/people.h"
#include "server/hall/play/play.h"
#include "server/hall/remote/bridge.h"

/* Remote games are not stored while they last, so their ids stay clear of those that are. An id ends in the
 * game's number upstream, which IGS clients are then shown wherever it is free. */
#define FIRST_REMOTE_ID 1000000000000
enum { IDS_PER_GAME = 1000 };

bool remote_relays_unknown(struct call *call)
{
    const struct upstream_port *upstream = call->hall->setup.upstream;
    return upstream && call->player && upstream->relay_unknown(upstream->context, call);
}

struct player *remote_player_meet(struct hall *hall, const struct account *account)
{
    struct player *player = player_find(hall, account->name);
    bool is_new = !player || list_is_empty(&player->in_hall);
    if ((player && !player->is_remote) || (is_new && hall->remote_player_count == MAX_REMOTE_PLAYERS))
        return NULL;
    if (!player) {
        player = player_new(hall, account, "");
        player->is_remote = true;
        player->room = &hall->remote_room;
        player->active_at = hall->now;
    }
    bool has_changed = account->toggles != player->account.toggles ||
                       memcmp(&account->rank, &player->account.rank, sizeof account->rank) != 0;
    player->account = *account;
    player->listed_at = hall->now;
    if (is_new) {
        list_append(&hall->players, &player->in_hall);
        hall->player_count++;
        hall->remote_player_count++;
    }
    if (is_new || has_changed)
        player_announce(hall, player, is_new ? NEWS_BEGAN : NEWS_CHANGED);
    return player;
}

/* One who has a seat stays, unlisted, until the news of that game's end has arrived too. */
void remote_player_part(struct hall *hall, struct player *player)
{
    if (list_is_empty(&player->in_hall))
        return;
    challenges_cancel(player);
    list_remove(&player->in_hall);
    hall->player_count--;
    hall->remote_player_count--;
    player_announce(hall, player, NEWS_ENDED);
    player_free_if_unneeded(hall, player);
}

void remote_player_evict(struct hall *hall, const char *name)
{
    struct player *player = player_find(hall, name);
    const struct seat *seat =
        player && player->is_remote ? LIST_FIRST(&player->seats, struct seat, of_player) : NULL;
    if (seat)
        remote_game_adjourn(seat->game);
    player = player_find(hall, name);
    if (player && player->is_remote)
        remote_player_part(hall, player);
}

void remote_clear(struct hall *hall)
{
    LIST_EACH (game, &hall->games, struct game, in_hall)
        if (game_is_remote(game))
            remote_game_adjourn(game);
    LIST_EACH (player, &hall->players, struct player, in_hall)
        if (player->is_remote)
            remote_player_part(hall, player);
}

bool remote_challenge(struct hall *hall, struct player *from, struct player *to, ta_color color,
                      const ta_terms *terms)
{
    if (!to->session || player_live_game(to) || player_blocks(to, from) || ta_terms_check(terms) != TA_OK ||
        list_length(&to->challenges_received) >= MAX_CHALLENGES)
        return false;
    challenge_open(hall, from, to, color, terms);
    return true;
}

void remote_challenge_close(const struct player *from, const struct player *to, enum news news)
{
    struct challenge *challenge = challenge_find(from, to);
    if (challenge)
        challenge_close(challenge, news);
}

struct game *remote_game_new(struct hall *hall, int number, struct player *players[2], const ta_terms *terms)
{
    ta_game *follower;
    if (hall->remote_games_by_number.count == MAX_REMOTE_GAMES ||
        ta_game_new_follower(&follower, terms, hall->now) != TA_OK)
        return NULL;
    uint64_t id =
        FIRST_REMOTE_ID + IDS_PER_GAME * ++hall->remote_game_serial + (uint64_t)number % IDS_PER_GAME;
    struct game_card card = game_card_for(hall, id, players, &hall->remote_room);
    struct game *game = game_new(hall, &card, follower, players);
    game->absence = ABSENCE_IS_IGNORED;
    game->remote.number = number;
    game->remote.listed_at = hall->now;
    map_put(&hall->remote_games_by_number, (uint64_t)number, game);
    EACH_COLOR (color) /* so that nothing else begins before it opens */
        game->seats[color].is_live = players[color]->is_remote;
    return game;
}

void remote_game_open(struct game *game)
{
    EACH_COLOR (color)
        remote_challenge_close(game->seats[color].player, game->seats[ta_opponent(color)].player, NEWS_ENDED);
    game_open_boards(game, ta_game_move_count(game->referee) ? SHOWING_RETURN : SHOWING_START, NEWS_BEGAN);
}

static bool replace_follower(struct game *game, const ta_terms *terms)
{
    ta_game *follower;
    if (ta_game_new_follower(&follower, terms, game->hall->now) != TA_OK)
        return false;
    ta_game_free(game->referee);
    game_adopt_referee(game, follower);
    return true;
}

bool remote_game_rewind(struct game *game, const ta_terms *terms)
{
    if (!replace_follower(game, terms))
        return false;
    EACH_COLOR (color)
        if (game->is_listed)
            game_show(game, game->seats[color].player, SHOWING_RETURN);
    LIST_EACH (watch, &game->audience.watches, struct watch, of_audience)
        game_show(game, watch->player, SHOWING_WATCH);
    return true;
}

ta_status remote_game_follow(struct game *game, const ta_event *event)
{
    ta_status status = ta_game_follow(game->referee, event, game->hall->now);
    /* A broken follower stands still, and only a new one can end. The game itself is upstream's, and sound.
     */
    const char *fault = ta_game_fault(game->referee);
    if (fault && (event->kind == TA_EVENT_END || event->kind == TA_EVENT_ADJOURN)) {
        LOG_AT(game->hall, LEVEL_ERROR,
               "game %d of the old server has met an internal error, please report it: %s",
               game->remote.number, fault);
        game->remote.is_astray = true;
        if (replace_follower(game, ta_game_terms(game->referee)))
            status = ta_game_follow(game->referee, event, game->hall->now);
    }
    game_settle(game);
    return status;
}

void remote_game_adjourn(struct game *game)
{
    remote_game_follow(game, &(ta_event){.kind = TA_EVENT_ADJOURN,
                                         .who = TA_NONE,
                                         .timing = ta_game_timing(game->referee, game->hall->now)});
}

struct game *hall_remote_game(const struct hall *hall, int number)
{
    return map_get(&hall->remote_games_by_number, (uint64_t)number);
}
