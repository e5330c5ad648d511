/* Waiting for a game. The core's queue finds the pairs, and pairing.c has them confirmed. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/hall/lobby/lobby.h"
#include "server/hall/matching/matching.h"
#include "server/hall/people/people.h"

enum {
    PROPOSALS_PER_TURN = 4, /* each may cost a policy's time and the news of a game */
    /* A pass can balance only if it has a choice, so a room lets this share of its people gather first. */
    PEOPLE_PER_ARRIVAL = 16,
    ENOUGH_ARRIVALS = 32,
};

static struct open_room *open_room_of(const struct player *player)
{
    return CONTAINER_OF(player->room, struct open_room, room);
}

/* Whoever is alone in the queue would otherwise wait for ever. */
static const char *bot_to_suggest(const struct open_room *open)
{
    if (!open->room.allows_bots || !open->room.allows_challenges)
        return NULL;
    LIST_EACH (player, &open->hall->players, const struct player, in_hall)
        if (player->is_bot)
            return player->account.name;
    return NULL;
}

void queue_tell(const struct player *player, enum queue_news news)
{
    const struct waiting *waiting = player->waiting;
    const struct pairing *pairing = waiting->pairing;
    struct queue_view view = {news, player->room, waiting->seek.size ? &waiting->seek : NULL};
    struct pairing_view shown;
    if (pairing)
        view.left_ms = pairing->timer.at - pairing->hall->now;
    if (pairing && (!pairing->is_blind || news == QUEUE_MATCHED)) {
        ta_color own = pairing_color_of(pairing, player);
        shown = (struct pairing_view){&pairing->players[ta_opponent(own)]->account, own, &pairing->match,
                                      pairing->may_adjust[own]};
        view.pairing = &shown;
    }
    /* The search passes every player, so it is spared for the page, which has its own list. */
    if (news == QUEUE_WAITING && !view.seek && player->session && player->session->is_igs)
        view.bot = bot_to_suggest(open_room_of(player));
    player_tell(player, MESSAGE(MESSAGE_QUEUE, .queue = view));
}

/* ---- Passes ---- */

static int games_since(void *context, uint64_t id, uint64_t opponent)
{
    const struct hall *hall = ((struct open_room *)context)->hall;
    return profile_games_since_meeting(player_by_key(hall, id), player_by_key(hall, opponent));
}

static bool allows(void *context, const ta_pair *pair)
{
    struct open_room *open = context;
    const struct player *first = player_by_key(open->hall, pair->waiters[0].id),
                        *second = player_by_key(open->hall, pair->waiters[1].id);
    /* Where ratings are at stake, nobody may choose their opponents. */
    if (!open->room.terms.rules.rated && (player_blocks(first, second) || player_blocks(second, first)))
        return false;
    struct proposal proposal = {&open->room, .is_for_queue = true, .terms = pair->match.terms};
    proposal.players[pair->match.first_color] = first;
    proposal.players[ta_opponent(pair->match.first_color)] = second;
    char reason[REASON_SIZE];
    if (!policy_pairs(open->hall, &proposal, reason))
        return false;
    open->allowed_terms = proposal.terms;
    return true;
}

static void on_pass(struct timer *timer)
{
    struct open_room *open = CONTAINER_OF(timer, struct open_room, pass);
    ta_queue_budget budget = ta_queue_budget_default();
    budget.proposals = PROPOSALS_PER_TURN;
    open->arrivals = 0;
    ta_pair pair;
    ta_queue_progress progress;
    while ((progress = ta_queue_serve(open->queue, &budget, &pair)) == TA_QUEUE_PAIRED) {
        pair.match.is_adjustable &=
            memcmp(&pair.match.terms.time, &open->allowed_terms.time, sizeof(ta_time_control)) == 0;
        pair.match.terms = open->allowed_terms;
        pairing_begin(open->hall, &open->room, &pair);
    }
    if (progress == TA_QUEUE_BUSY)
        timers_set(&open->hall->timers, timer, open->hall->now + 1);
}

static int arrivals_wanted(const struct open_room *open)
{
    int people = 0;
    LIST_EACH (player, &open->hall->players, const struct player, in_hall)
        if (player->room == &open->room && ++people == PEOPLE_PER_ARRIVAL * ENOUGH_ARRIVALS)
            break;
    return people / PEOPLE_PER_ARRIVAL;
}

static void call_for_pass(struct open_room *open)
{
    bool gathers = open->room.match.balances && ++open->arrivals < arrivals_wanted(open);
    ta_ms at = open->hall->now + (gathers ? open->room.gather_ms : 0);
    timers_set(&open->hall->timers, &open->pass, open->pass.position ? min_ms(open->pass.at, at) : at);
}

/* ---- Coming and going ---- */

static void note_change(struct hall *hall, struct player *player)
{
    pursuits_note(hall, player);
    if (player->room->shows_waiting && !player->room->is_blind)
        player_announce(hall, player, NEWS_CHANGED);
}

static ta_queue *queue_for(struct open_room *open)
{
    ta_queue *queue = NULL;
    ta_match_rules rules = room_match_rules(&open->room);
    ASSERT_OK(
        ta_queue_new(&queue, &rules, &(ta_queue_host){open, games_since, allows}, hall_random(open->hall)));
    return queue;
}

/* A broken queue pairs nobody. Those who wait in it keep their places in a new one. */
static void replace_if_broken(struct open_room *open)
{
    ta_queue *broken = open->queue;
    if (!ta_queue_fault(broken))
        return;
    LOG_AT(open->hall, LEVEL_ERROR, "the queue of room %s has met an internal error, please report it: %s",
           open->room.name, ta_queue_fault(broken));
    open->queue = queue_for(open);
    for (int i = 0; i < ta_queue_count(broken); i++)
        ta_queue_add(open->queue, ta_queue_at(broken, i));
    ta_queue_free(broken);
}

const ta_queue *queue_of_room(const struct player *player)
{
    return open_room_of(player)->queue;
}

ta_contender queue_contender(const struct player *player)
{
    ta_contender contender = profile_contender(player, player->room);
    contender.seek = player->waiting->seek;
    if (player->waiting->is_widened)
        contender.conditions = player->waiting->widened;
    return contender;
}

ta_status queue_enter(struct player *player)
{
    replace_if_broken(open_room_of(player));
    const struct habit *habit = profile_habit_in(player, player->room);
    ta_waiter waiter = {player_key(player), player->waiting->since, habit ? habit->balance : 0,
                        queue_contender(player)};
    ta_status status = ta_queue_add(open_room_of(player)->queue, &waiter);
    if (status == TA_OK)
        call_for_pass(open_room_of(player));
    return status;
}

void queue_leave(struct hall *hall, struct player *player, enum queue_news news)
{
    if (!player->waiting)
        return;
    queue_tell(player, news);
    ta_queue_remove(open_room_of(player)->queue, player_key(player));
    free(player->waiting);
    player->waiting = NULL;
    note_change(hall, player);
}

void queue_withdraw(struct hall *hall, struct player *player)
{
    if (player->waiting && player->waiting->pairing)
        pairing_cancel(player);
    queue_leave(hall, player, QUEUE_LEFT);
}

void queue_refresh(struct hall *hall, struct player *player)
{
    if (player->waiting && !player->waiting->pairing && queue_enter(player) != TA_OK)
        queue_leave(hall, player, QUEUE_LEFT);
}

void queue_follow_room(struct open_room *open)
{
    ta_match_rules rules = room_match_rules(&open->room);
    if (!open->queue) {
        open->queue = queue_for(open);
        open->pass.fire = on_pass;
        return;
    }
    ta_queue_set_rules(open->queue, &rules);
    call_for_pass(open);
    LIST_EACH (player, &open->hall->players, struct player, in_hall) {
        if (player->room != &open->room || !player->waiting)
            continue;
        ta_contender contender = profile_contender(player, &open->room);
        bool is_admitted = open->room.allows_guests || player->account.role != ROLE_GUEST;
        if (!is_admitted || !open->room.allows_queue || ta_contender_check(&contender, &rules) != TA_OK)
            queue_withdraw(open->hall, player);
        else if (profile_conditions_in(player, &open->room) == &open->room.conditions)
            queue_refresh(open->hall, player);
    }
}

void queue_close(struct open_room *open)
{
    timers_set(&open->hall->timers, &open->pass, TA_NEVER);
    ta_queue_free(open->queue);
}

/* ---- Commands ---- */

static bool may_queue(struct call *call)
{
    const struct player *player = call->player;
    if (!player->room->allows_queue)
        return refuse(call, "not_allowed", "Room %s has no queue.", player->room->name);
    if (player_live_game(player))
        return refuse(call, "playing", "Finish your game first.");
    if (player->waiting && player->waiting->pairing)
        return refuse(call, "called", "A game has been found for you. Confirm it, or cancel.");
    return room_admits_to_play(call, player->room, player) &&
           refuse_unless_permitted(call,
                                   &(struct question){MAY_PLAY, player, player->room, .is_for_queue = true});
}

void queue_join(struct call *call, const ta_seek *seek)
{
    if (!may_queue(call))
        return;
    struct player *player = call->player;
    struct waiting *earlier = player->waiting, *waiting = NEW(struct waiting);
    *waiting = (struct waiting){earlier ? earlier->since : ++call->hall->last_arrival, *seek};
    player->waiting = waiting;
    if (!refuse_unless_ok(call, queue_enter(player))) {
        player->waiting = earlier;
        free(waiting);
        return;
    }
    free(earlier);
    queue_tell(player, QUEUE_WAITING);
    note_change(call->hall, player);
}

static void run_queue(struct call *call)
{
    queue_join(call, &(ta_seek){0});
}

static void run_cancel(struct call *call)
{
    if (call->player->waiting)
        queue_withdraw(call->hall, call->player);
    else
        refuse(call, "not_waiting", "You are not waiting for a game.");
}

static void seek_game(struct call *call)
{
    enum { USUAL_SIZE = 19 };
    const struct argument *preset = call_argument(call, "preset"), *size = call_argument(call, "size"),
                          *weaker = call_argument(call, "weaker"),
                          *stronger = call_argument(call, "stronger");
    const struct room *room = call->player->room;
    if (!preset->word || preset->number >= room->preset_count)
        refuse(call, "bad_argument",
               "Name one of the room's times, from 0 to %d. Seek config_list lists them.",
               room->preset_count - 1);
    else if (call_argument(call, "rated")->number && !room->terms.rules.rated)
        refuse(call, "not_allowed", "Games in room %s are not rated.", room->name);
    else if (size->word && size->number == 0)
        refuse_unless_ok(call, TA_UNLISTED_SIZE);
    else
        queue_join(call, &(ta_seek){size->word ? size->number : USUAL_SIZE,
                                    stronger->word ? stronger->number : TA_MAX_HANDICAP,
                                    weaker->word ? weaker->number : TA_MAX_HANDICAP,
                                    room->presets[preset->number]});
}

static void run_seek(struct call *call)
{
    const char *action = call_word(call, "action");
    if (strcasecmp(action, "config_list") == 0)
        reply(call, MESSAGE(MESSAGE_PRESETS,
                            .presets = {call->player->room->presets, call->player->room->preset_count}));
    else if (strcasecmp(action, "entry") == 0)
        seek_game(call);
    else if (strcasecmp(action, "entry_cancel") != 0)
        refuse(call, "bad_argument", "The action must be config_list, entry or entry_cancel.");
    else if (call->player->waiting)
        queue_withdraw(call->hall, call->player);
}

// clang-format off
const struct command queue_commands[] = {
    {"queue", NULL, FOR_PLAYERS, run_queue,
     "Wait for a game in your room, on the conditions that you prefer.\n"
     "You can watch games meanwhile. When one is found, you are asked to confirm it.\n"
     "If others wait and no game comes, obstacles says why.",
     NOTHING, COMMAND_KEEPS_IDLE},
    {"confirm", NULL, FOR_PLAYERS, run_confirm,
     "Agree to the game that the queue has found.",
     NOTHING, COMMAND_KEEPS_IDLE},
    {"adjust", NULL, FOR_PLAYERS, run_adjust,
     "Agree to that game with another time, once.\n"
     "TIME is written as for challenge, and must lie within what you both prefer.",
     {NEED("time", WORD)}, COMMAND_KEEPS_IDLE},
    {"cancel", NULL, FOR_PLAYERS, run_cancel,
     "Leave the queue, and turn down any game that it has found.",
     NOTHING, COMMAND_KEEPS_IDLE},
    {0},
};

const struct command seek_commands[] = {
    {"seek", NULL, FOR_PLAYERS, run_seek,
     "Wait for a game as on IGS, with no confirmation.\n"
     "ACTION is config_list, entry or entry_cancel. PRESET is a time from that list, and\n"
     "WEAKER and STRONGER are in stones. Example: seek entry 0 19 3 3 0",
     {NEED("action", WORD), MAY("preset", NUMBER), MAY("size", NUMBER), MAY("weaker", NUMBER),
      MAY("stronger", NUMBER), MAY("rated", NUMBER)}, COMMAND_KEEPS_IDLE},
    {0},
};
// clang-format on
