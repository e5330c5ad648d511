/* Giving players back what they had under way before a restart. Each thing passes the same checks as when
 * they asked for it, and what is no longer possible is dropped. */
#include <stdlib.h>
#include <string.h>

#include "server/hall/lobby/lobby.h"
#include "server/hall/lobby/pursuit.h"
#include "server/hall/matching/matching.h"
#include "server/hall/people/people.h"
#include "server/hall/play/play.h"

enum { COMEBACK_MS = MINUTES(5), UNASKED_MS = 5000 };

/* All that waits for one name to log in: that player's own pursuits, and challenges to them. */
struct awaited {
    struct kept_pursuit {
        struct pursuer pursuer;
        struct pursuit pursuit;
    } * rows;
    int count;
    struct list in_hall;
};

static void keep_for(struct hall *hall, const char *name, const struct kept_pursuit *kept)
{
    struct awaited *awaited = map_get(&hall->pursuits.awaited_by_name, name_key(name));
    if (!awaited) {
        awaited = NEW(struct awaited);
        map_put(&hall->pursuits.awaited_by_name, name_key(name), awaited);
        list_append(&hall->pursuits.awaited, &awaited->in_hall);
    }
    *APPEND(awaited->rows, awaited->count) = *kept;
}

static void awaited_free(struct awaited *awaited)
{
    list_remove(&awaited->in_hall);
    free(awaited->rows);
    free(awaited);
}

void comebacks_free(struct hall *hall)
{
    LIST_EACH (awaited, &hall->pursuits.awaited, struct awaited, in_hall)
        awaited_free(awaited);
    map_free(&hall->pursuits.awaited_by_name);
    hall->pursuits.awaited_by_name = (struct map){0};
}

static void on_lapse(struct timer *timer)
{
    struct hall *hall = CONTAINER_OF(timer, struct hall, pursuits.lapse_timer);
    LIST_EACH (awaited, &hall->pursuits.awaited, struct awaited, in_hall) {
        const char *name = awaited->rows->pursuer.name;
        const struct player *player = player_find(hall, name);
        if (!player || !player->session)
            pursuits_erase(hall, name);
    }
    comebacks_free(hall);
}

void hall_restore_pursuit(struct hall *hall, const struct pursuer *pursuer, const struct pursuit *pursuit,
                          ta_ms now)
{
    if (!name_is_valid(pursuer->name))
        return;
    keep_for(hall, pursuer->name, &(struct kept_pursuit){*pursuer, *pursuit});
    hall->pursuits.lapse_timer.fire = on_lapse;
    timers_set(&hall->timers, &hall->pursuits.lapse_timer, now + COMEBACK_MS);
}

/* NULL unless that same person is here. */
static struct player *player_of(const struct hall *hall, const struct pursuer *pursuer)
{
    struct player *player = player_find(hall, pursuer->name);
    if (!player || !player->session)
        return NULL;
    bool is_same_guest = player->account.role == ROLE_GUEST && *pursuer->guest_address &&
                         strcmp(player->address, pursuer->guest_address) == 0;
    return is_same_guest || player->account.identity == pursuer->identity ? player : NULL;
}

/* The welcome has named the first room. */
static void enter_again(struct call *call, const struct room *room)
{
    if (room && room != call->player->room && room_enter(call, room))
        player_tell(call->player,
                    MESSAGE(MESSAGE_NOTICE, .phrase = PHRASE("You are in room %s.", room->name)));
}

static void watch_again(struct call *call, uint64_t game_id)
{
    struct game *game = map_get(&call->hall->games_by_id, game_id);
    if (game && game->is_listed && !watch_find(call->player, game) && watch_is_allowed(call, game))
        watch_begin(call->player, game)->unasked_until = call->hall->now + UNASKED_MS;
}

static void challenge_again(struct call *call, const struct kept_pursuit *kept)
{
    const struct pursuit *pursuit = &kept->pursuit;
    if (!name_is_valid(pursuit->object))
        return;
    struct player *opponent = player_find(call->hall, pursuit->object);
    bool is_back = opponent && opponent->session &&
                   !map_get(&call->hall->pursuits.awaited_by_name, player_key(opponent));
    if (!is_back)
        keep_for(call->hall, pursuit->object, kept);
    else if ((!pursuit->opponent_identity || pursuit->opponent_identity == opponent->account.identity) &&
             !challenge_find(call->player, opponent))
        challenge_make(call, opponent, (struct offer){pursuit->color, pursuit->terms});
}

static void ignore_answer(struct session *session, const struct message *message)
{
    (void)session, (void)message;
}

static void take_up(struct hall *hall, struct player *player, const struct kept_pursuit *kept)
{
    const struct pursuit *pursuit = &kept->pursuit;
    struct call call = {hall, &(struct session){ignore_answer}, player};
    switch (pursuit->kind) {
    case PURSUIT_ROOM:
        enter_again(&call, hall_room(hall, pursuit->object));
        break;
    case PURSUIT_WATCH:
        watch_again(&call, pursuit->game_id);
        break;
    case PURSUIT_QUEUE:
        queue_join(&call, &pursuit->seek);
        break;
    case PURSUIT_POSTING:
        posting_renew(&call, &(struct offer){pursuit->color, pursuit->terms}, pursuit->object);
        break;
    default:
        challenge_again(&call, kept);
    }
}

static bool is_in_stored_room(const struct hall *hall, const struct player *player,
                              const struct awaited *awaited)
{
    const struct room *room = hall_room_at(hall, 0);
    for (const struct kept_pursuit *kept = awaited->rows; kept < awaited->rows + awaited->count; kept++)
        if (kept->pursuit.kind == PURSUIT_ROOM)
            room = hall_room(hall, kept->pursuit.object);
    return player->room == room;
}

void comeback_greet(struct hall *hall, struct player *player)
{
    struct awaited *awaited = map_get(&hall->pursuits.awaited_by_name, player_key(player));
    if (!awaited)
        return;
    map_remove(&hall->pursuits.awaited_by_name, player_key(player));
    for (enum pursuit_kind kind = 0; kind < PURSUIT_KINDS; kind++) {
        /* A game in another room would not be the one that they wanted. */
        if (kind == PURSUIT_QUEUE && !is_in_stored_room(hall, player, awaited))
            break;
        for (const struct kept_pursuit *kept = awaited->rows; kept < awaited->rows + awaited->count; kept++) {
            struct player *pursuer = player_of(hall, &kept->pursuer);
            if (pursuer && kept->pursuit.kind == kind)
                take_up(hall, pursuer, kept);
        }
    }
    awaited_free(awaited);
    player->has_stored_pursuits = true;
    pursuits_note(hall, player);
}
