/* Confirming a game that the queue has found.
 *
 * In a blind room nobody may learn who cancelled. So whoever stays is told nothing until the deadline, and
 * their commands are answered just as if the other were still thinking. */
#include <stdlib.h>

#include "server/hall/matching/matching.h"
#include "server/hall/people/people.h"
#include "server/hall/play/play.h"

static struct pairing *pairing_of(const struct player *player)
{
    return player->waiting ? player->waiting->pairing : NULL;
}

static bool seeks(const struct player *player)
{
    return player->waiting->seek.size != 0;
}

/* The players go back to plain waiting, and are returned by colour. NULL stands for one who has cancelled. */
static void dissolve(struct pairing *pairing, struct player *players[2])
{
    EACH_COLOR (color) {
        players[color] = pairing->players[color];
        if (players[color])
            players[color]->waiting->pairing = NULL;
    }
    timers_set(&pairing->hall->timers, &pairing->timer, TA_NEVER);
    free(pairing);
}

/* They keep their place. */
static void send_back(struct hall *hall, struct player *player)
{
    queue_tell(player, QUEUE_RETURNED);
    queue_refresh(hall, player);
}

static void on_deadline(struct timer *timer)
{
    struct pairing *pairing = CONTAINER_OF(timer, struct pairing, timer), was = *pairing;
    struct player *players[2];
    dissolve(pairing, players);
    EACH_COLOR (color) {
        if (players[color] && was.has_confirmed[color]) {
            send_back(was.hall, players[color]);
        } else if (players[color]) {
            queue_leave(was.hall, players[color], QUEUE_LAPSED);
            policy_hears(was.hall, &(struct happening){PLAYER_CANCELLED, players[color]});
        }
    }
}

void pairing_cancel(struct player *player)
{
    struct pairing *pairing = pairing_of(player);
    struct hall *hall = pairing->hall;
    ta_color own = pairing_color_of(pairing, player);
    struct player *players[2], *other = pairing->players[ta_opponent(own)];
    pairing->players[own] = NULL;
    pairing->has_confirmed[own] = false;
    player->waiting->pairing = NULL;
    if (!other || !pairing->is_blind) {
        dissolve(pairing, players);
        if (other)
            send_back(hall, other);
    }
    policy_hears(hall, &(struct happening){PLAYER_CANCELLED, player});
}

static void start_if_confirmed(struct pairing *pairing)
{
    if (!pairing->has_confirmed[TA_BLACK] || !pairing->has_confirmed[TA_WHITE] ||
        pairing->hall->games_by_id.count >= MAX_GAMES)
        return;
    struct hall *hall = pairing->hall;
    ta_terms terms = pairing->match.terms;
    struct player *players[2];
    EACH_COLOR (color) {
        queue_tell(pairing->players[color], QUEUE_MATCHED);
        terms.rules.free_placement &= !player_needs_fixed_stones(pairing->players[color]);
    }
    dissolve(pairing, players);
    EACH_COLOR (color)
        queue_leave(hall, players[color], QUEUE_PLAYING);
    game_start(hall, players, players[TA_BLACK]->room, &terms);
}

void pairing_begin(struct hall *hall, const struct room *room, const ta_pair *pair)
{
    struct pairing *pairing = NEW(struct pairing);
    *pairing = (struct pairing){
        .match = pair->match, .is_blind = room->is_blind, .hall = hall, .timer.fire = on_deadline};
    pairing->players[pair->match.first_color] = player_by_key(hall, pair->waiters[0].id);
    pairing->players[ta_opponent(pair->match.first_color)] = player_by_key(hall, pair->waiters[1].id);
    timers_set(&hall->timers, &pairing->timer, hall->now + room->confirm_ms);
    EACH_COLOR (color) {
        pairing->players[color]->waiting->pairing = pairing;
        pairing->has_confirmed[color] = seeks(pairing->players[color]);
        pairing->may_adjust[color] = pair->match.is_adjustable && !room->is_blind;
    }
    EACH_COLOR (color)
        if (!pairing->has_confirmed[color])
            queue_tell(pairing->players[color], QUEUE_CALLED);
    start_if_confirmed(pairing);
}

static struct pairing *pairing_to_answer(struct call *call)
{
    struct pairing *pairing = pairing_of(call->player);
    /* One who seeks was never called, and must not find out by asking. */
    if (pairing && !seeks(call->player))
        return pairing;
    refuse(call, "not_called", "No game is waiting for your confirmation.");
    return NULL;
}

void run_confirm(struct call *call)
{
    struct pairing *pairing = pairing_to_answer(call);
    if (!pairing)
        return;
    pairing->has_confirmed[pairing_color_of(pairing, call->player)] = true;
    queue_tell(call->player, QUEUE_CONFIRMED);
    start_if_confirmed(pairing);
}

void run_adjust(struct call *call)
{
    struct pairing *pairing = pairing_to_answer(call);
    if (!pairing)
        return;
    ta_color own = pairing_color_of(pairing, call->player);
    ta_time_control time;
    char shortest[TA_TIME_TEXT_SIZE], longest[TA_TIME_TEXT_SIZE];
    if (!pairing->may_adjust[own]) {
        refuse(call, "not_allowed", "%p",
               pairing->is_blind || !pairing->match.is_adjustable
                   ? PHRASE("The time of this game cannot be adjusted.")
                   : PHRASE("You have adjusted the time once already."));
    } else if (ta_time_parse(call_word(call, "time"), &time) != TA_OK ||
               ta_match_adjust(&pairing->match, &time) != TA_OK) {
        refuse(call, "outside_overlap", "The time must lie between %s and %s, which you both allow.",
               ta_time_format(&pairing->match.shortest, shortest),
               ta_time_format(&pairing->match.longest, longest));
    } else {
        pairing->may_adjust[own] = false;
        pairing->has_confirmed[own] = true;
        pairing->has_confirmed[ta_opponent(own)] = false;
        timers_set(&call->hall->timers, &pairing->timer, call->hall->now + call->player->room->confirm_ms);
        queue_tell(call->player, QUEUE_CONFIRMED);
        queue_tell(pairing->players[ta_opponent(own)], QUEUE_ADJUSTED);
    }
}
