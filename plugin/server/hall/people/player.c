/* Players, who outlive their connections for as long as they have a seat. */
#include <stdlib.h>
#include <string.h>

#include "server/hall/lobby/lobby.h"
#include "server/hall/matching/matching.h"
#include "server/hall/people/people.h"
#include "server/hall/play/play.h"
#include "server/hall/remote/bridge.h"
#include "server/hall/study/study.h"
#include "server/hall/talk/talk.h"
#include "server/hall/tourney/tourney.h"

const char *const role_names[ROLE_COUNT] = {"guest", "member", "moderator", "panel", "admin"};

uint64_t player_key(const struct player *player)
{
    return name_key(player->account.name);
}

struct player *player_by_key(const struct hall *hall, uint64_t key)
{
    return map_get(&hall->players_by_name, key);
}

/* The same after a restart, with no account to keep it in. */
uint64_t bot_identity(const char *name)
{
    return ~name_key(name);
}

struct player *player_find(const struct hall *hall, const char *name)
{
    return name_is_valid(name) ? map_get(&hall->players_by_name, name_key(name)) : NULL;
}

void player_init(const struct hall *hall, struct player *player, const struct account *account,
                 const char *address)
{
    *player = (struct player){.account = *account};
    player->is_bot = account->identity == bot_identity(account->name);
    player->has_profile = account->role == ROLE_GUEST;
    player->room = hall_room_at(hall, 0);
    COPY_TEXT(player->address, address);
    list_init(&player->seats);
    list_init(&player->watches);
    list_init(&player->challenges_sent);
    list_init(&player->challenges_received);
    list_init(&player->in_hall);
    list_init(&player->in_lobby);
    list_init(&player->in_free);
    list_init(&player->with_same_ending);
    list_init(&player->in_fans);
    list_init(&player->in_unsaved);
}

struct player *player_new(struct hall *hall, const struct account *account, const char *address)
{
    struct player *player = NEW(struct player);
    player_init(hall, player, account, address);
    map_put(&hall->players_by_name, name_key(account->name), player);
    return player;
}

void player_free_if_unneeded(struct hall *hall, struct player *player)
{
    if (player->session || !list_is_empty(&player->in_hall) || !list_is_empty(&player->seats))
        return;
    map_remove(&hall->players_by_name, name_key(player->account.name));
    list_remove(&player->with_same_ending);
    profile_free(&player->profile);
    free(player);
}

void player_tell(const struct player *player, const struct message *message)
{
    bool is_shut_out = message->kind == MESSAGE_CHAT && !player_hears(player, message->chat.line);
    if (player->session && !player->session->is_dismissed && !is_shut_out)
        player->session->deliver(player->session, message);
}

/* What was on one connection's screen is not on the next one's. */
void player_clear_screen(struct hall *hall, struct player *player)
{
    lobby_leave(hall, player);
    challenges_cancel(player);
    load_requests_forget(player);
    queue_withdraw(hall, player);
    channel_leave(hall, player);
    trail_stop(player);
    LIST_EACH (seat, &player->seats, struct seat, of_player)
        seat->is_open = false;
    study_leave(player, STUDY_EXIT_ASKED);
    LIST_EACH (watch, &player->watches, struct watch, of_player)
        audience_leave(watch);
}

void player_attach(struct hall *hall, struct player *player, struct session *session, unsigned declared)
{
    struct session *replaced = player->session;
    if (replaced) { /* taking over is no drop, unless that line was in doubt */
        player_clear_screen(hall, player);
        replaced->player = NULL;
        hall_dismiss(hall, replaced, "replaced", PHRASE("You have logged in somewhere else."), hall->now);
    } else {
        list_append(&hall->players, &player->in_hall);
        hall->player_count++;
    }
    list_append(&hall->lobby.listeners, &player->in_lobby);
    player->session = session;
    session->player = player;
    player->active_at = hall->now;
    player->account.toggles &= TOGGLES_KEPT & ~(declared & TOGGLE_CLIENT ? TOGGLE_VERBOSE : 0);
    player->account.toggles |= declared;
    player->account.toggles |= player_has(player, TOGGLE_REST) ? 0 : TOGGLE_OPEN;
    COPY_TEXT(player->address, session->address);

    player_tell(player, MESSAGE(MESSAGE_WELCOME,
                                .welcome = {player_view_of(player, hall->now), hall->setup.upstream != NULL,
                                            .site_welcome = hall_setting(hall, SETTING_SITE_WELCOME),
                                            .has_house_rules = *hall_setting(hall, SETTING_SITE_RULES),
                                            .weakest_class = hall_weakest_class(hall)}));
    player_announce(hall, player, replaced ? NEWS_CHANGED : NEWS_BEGAN);
    if (!replaced)
        policy_hears(hall, &(struct happening){PLAYER_ARRIVED, player});
    LIST_EACH (seat, &player->seats, struct seat, of_player) {
        struct game *game = seat->game;
        COPY_TEXT(game->card.sides[seat->color].display_name, player->account.display_name);
        if (!game->is_listed || game->slow)
            continue;
        game_show(game, player, SHOWING_RETURN);
        seat_return(seat);
        ta_game_release(game->referee, seat->color, hall->now); /* held on another screen */
        game_settle(game);
    }
    load_requests_show(player);
    tourneys_greet(hall, player);
}

void player_detach(struct hall *hall, struct player *player, ta_ms last_seen)
{
    struct session *session = player->session;
    session->is_dismissed = true; /* hears no more, yet keeps the player from being freed under us */
    player_clear_screen(hall, player);
    pursuits_end(hall, player);
    LIST_EACH (seat, &player->seats, struct seat, of_player) {
        struct game *game = seat->game;
        if (!game->is_listed || game->slow)
            continue;
        policy_hears_of_game(game, PLAYER_LEFT_GAME, player);
        seat_drop(seat, last_seen);
        game_settle(game);
    }
    list_remove(&player->in_hall);
    hall->player_count--;
    player_announce(hall, player, NEWS_ENDED);
    policy_hears(hall, &(struct happening){PLAYER_DEPARTED, player});
    session->player = NULL;
    player->session = NULL;
    player_free_if_unneeded(hall, player);
}

void player_leave_session(struct hall *hall, struct session *session)
{
    player_detach(hall, session->player, hall->now);
    session->is_dismissed = false;
}
