/* Direct challenges. Between two players there is at most one: a counter-offer replaces it. */
#include <stdlib.h>
#include <string.h>

#include "server/hall/lobby/lobby.h"
#include "server/hall/matching/matching.h"
#include "server/hall/notation.h"
#include "server/hall/people/people.h"
#include "server/hall/play/play.h"
#include "server/hall/remote/bridge.h"
#include "server/hall/slow/slow.h"
#include "server/hall/talk/talk.h"

enum { MAX_CHALLENGE_NUMBER = 1000000 };

static void tell_both(const struct challenge *challenge, enum news news)
{
    struct challenge_view view = {
        .news = news,
        .number = challenge->number,
        .from = challenge->from->account.name,
        .to = challenge->to->account.name,
        .is_own = true,
        .color = challenge->color,
        .terms = &challenge->terms,
        .left_ms = news == NEWS_BEGAN ? challenge->timer.at - challenge->hall->now : 0,
    };
    player_tell(challenge->from, MESSAGE(MESSAGE_CHALLENGE, .challenge = view));
    view.is_own = false;
    player_tell(challenge->to, MESSAGE(MESSAGE_CHALLENGE, .challenge = view));
    if (challenge->from->is_remote || challenge->to->is_remote)
        TELL_UPSTREAM(challenge->hall, hear_of_challenge, challenge, news);
}

static void challenge_free(struct challenge *challenge)
{
    pursuits_note(challenge->hall, challenge->from);
    timers_set(&challenge->hall->timers, &challenge->timer, TA_NEVER);
    list_remove(&challenge->of_sender);
    list_remove(&challenge->of_receiver);
    free(challenge);
}

void challenge_close(struct challenge *challenge, enum news news)
{
    tell_both(challenge, news);
    challenge_free(challenge);
}

static void on_lapse(struct timer *timer)
{
    challenge_close(CONTAINER_OF(timer, struct challenge, timer), NEWS_LAPSED);
}

void challenges_cancel(struct player *player)
{
    posting_close(player, NEWS_WITHDRAWN);
    LIST_EACH (challenge, &player->challenges_sent, struct challenge, of_sender)
        challenge_close(challenge, NEWS_WITHDRAWN);
    LIST_EACH (challenge, &player->challenges_received, struct challenge, of_receiver)
        challenge_close(challenge, NEWS_DECLINED);
}

struct challenge *challenge_find(const struct player *from, const struct player *to)
{
    LIST_EACH (challenge, &from->challenges_sent, struct challenge, of_sender)
        if (challenge->to == to)
            return challenge;
    return NULL;
}

static struct challenge *challenge_between(const struct player *one, const struct player *other)
{
    struct challenge *challenge = challenge_find(one, other);
    return challenge ? challenge : challenge_find(other, one);
}

int challenge_next_number(struct hall *hall)
{
    return hall->last_challenge_number = hall->last_challenge_number % MAX_CHALLENGE_NUMBER + 1;
}

void challenge_open(struct hall *hall, struct player *from, struct player *to, ta_color color,
                    const ta_terms *terms)
{
    struct challenge *earlier = challenge_between(from, to), *challenge = NEW(struct challenge);
    if (earlier)
        challenge_free(earlier);
    *challenge = (struct challenge){from, to, color, *terms, .hall = hall, .timer.fire = on_lapse};
    challenge->number = challenge_next_number(hall);
    list_append(&from->challenges_sent, &challenge->of_sender);
    list_append(&to->challenges_received, &challenge->of_receiver);
    timers_set(&hall->timers, &challenge->timer, hall->now + room_of_meeting(from, to)->challenge_ms);
    pursuits_note(hall, from);
    tell_both(challenge, NEWS_BEGAN);
}

static ta_color draw_color(const struct hall *hall)
{
    return hall_random(hall) % 2 ? TA_BLACK : TA_WHITE;
}

bool room_admits_to_play(struct call *call, const struct room *room, const struct player *player)
{
    if (!room->allows_guests && player->account.role == ROLE_GUEST)
        return refuse(call, "not_allowed", "Guests cannot play in room %s.\tUse register to make an account.",
                      room->name);
    return room->allows_bots || !player->is_bot ||
           refuse(call, "not_allowed", "Bots do not play in room %s.", room->name);
}

bool challenge_lets_play(struct call *call, const struct room *room, const struct player *player)
{
    bool is_person = player->session && !player->is_bot;
    return room_admits_to_play(call, room, player) &&
           (!is_person || refuse_unless_permitted(call, &(struct question){MAY_PLAY, player, room}));
}

bool challenge_may_meet(struct call *call, const struct player *opponent)
{
    const struct player *player = call->player;
    const struct room *room = room_of_meeting(player, opponent);
    const char *name = opponent->account.name;
    if (opponent == player)
        return refuse(call, "bad_argument", "You cannot challenge yourself.");
    if (player_is_busy(player))
        return refuse(call, "playing", "Finish your game first.");
    if (player_is_busy(opponent))
        return refuse(call, "playing", "%s is playing a game.", name);
    if (room_of_meeting(opponent, player) != room)
        return refuse(call, "other_room", "%s is in room %s. Join it first.", name, opponent->room->name);
    if (!room->allows_challenges && room->allows_queue)
        return refuse(call, "not_allowed", "Room %s has no direct challenges.\tUse queue.", room->name);
    if (!room->allows_challenges)
        return refuse(call, "not_allowed", "Room %s has no direct challenges.", room->name);
    return challenge_lets_play(call, room, player) && challenge_lets_play(call, room, opponent);
}

static bool may_play(struct call *call, const struct player *opponent, const ta_terms *terms)
{
    if (!challenge_may_meet(call, opponent))
        return false;
    if (!player_can_see(call->player, terms) || !player_can_see(opponent, terms))
        return refuse(call, "not_square", "An IGS client can only show a square board.");
    if (terms->rules.is_private && opponent->is_remote)
        return refuse(call, "not_allowed", "The old server referees that game, and it has no private games.");
    return refuse_unless_ok(call, ta_terms_check(terms));
}

static bool may_start(struct call *call, const struct player *opponent, const ta_terms *terms)
{
    return may_play(call, opponent, terms) &&
           (call->hall->games_by_id.count < MAX_GAMES ||
            refuse(call, "full", "The server has all the games it can hold."));
}

/* The offer's colour is that of `one`. */
static void start(struct hall *hall, struct player *one, struct player *other, struct offer offer)
{
    ta_color color = offer.color == TA_NONE ? draw_color(hall) : offer.color;
    struct player *players[2];
    players[color] = one;
    players[ta_opponent(color)] = other;
    offer.terms.rules.free_placement &= !player_needs_fixed_stones(one) && !player_needs_fixed_stones(other);
    game_start(hall, players, room_of_meeting(players[TA_BLACK], players[TA_WHITE]), &offer.terms);
}

void challenge_accept(struct call *call, struct challenge *challenge)
{
    if (!may_start(call, challenge->from, &challenge->terms))
        return;
    struct player *from = challenge->from, *to = challenge->to;
    struct offer offer = {challenge->color, challenge->terms};
    challenge_close(challenge, NEWS_ENDED);
    if (!from->is_remote) /* or else upstream has heard of it, and starts the game */
        start(call->hall, from, to, offer);
    to->is_board_unchosen = false;
}

static bool may_be_asked(struct call *call, const struct player *opponent)
{
    const struct player *player = call->player;
    const char *name = opponent->account.name;
    if (challenge_between(player, opponent))
        return true;
    /* A block looks like rest, so that it gives no offence. */
    if ((!player_has(opponent, TOGGLE_OPEN) && !opponent->is_remote) || player_blocks(opponent, player) ||
        player_shuns(call->hall, opponent, player))
        return refuse(call, "not_open", "Player \"%s\" is not open to match requests.", name);
    if (list_length(&player->challenges_sent) >= MAX_CHALLENGES)
        return refuse(call, "too_many", "You have %d challenges open. Withdraw one first.", MAX_CHALLENGES);
    return list_length(&opponent->challenges_received) < MAX_CHALLENGES ||
           refuse(call, "too_many", "%s has %d challenges to answer already.", name, MAX_CHALLENGES);
}

bool challenge_put_to_policy(struct call *call, const struct player *opponent, struct offer *offer)
{
    /* If a policy gives stones in what was to be an even game, the weaker player gets them. */
    bool is_weaker = playing_class(&call->player->account) >= playing_class(&opponent->account);
    ta_color own = offer->color != TA_NONE ? offer->color : (ta_color)(is_weaker ? TA_BLACK : TA_WHITE);
    struct proposal proposal = {call->player->room, .is_drawn = offer->color == TA_NONE,
                                .terms = offer->terms};
    proposal.players[own] = call->player;
    proposal.players[ta_opponent(own)] = opponent;
    char reason[REASON_SIZE];
    if (!policy_pairs(call->hall, &proposal, reason))
        return refuse(call, "policy", "%s", reason);
    *offer = (struct offer){proposal.is_drawn ? TA_NONE : own, proposal.terms};
    return true;
}

void challenge_make(struct call *call, struct player *opponent, struct offer offer)
{
    if (!may_play(call, opponent, &offer.terms))
        return;
    if (offer.color == TA_NONE && offer.terms.handicap) {
        refuse(call, "bad_argument", "Colours are drawn only in an even game. Name yours.");
        return;
    }
    if (!may_be_asked(call, opponent) || !challenge_put_to_policy(call, opponent, &offer))
        return;
    if (opponent->is_remote)
        offer = (struct offer){offer.color == TA_NONE ? draw_color(call->hall) : offer.color,
                               match_terms_nearest(&offer.terms)};
    challenge_open(call->hall, call->player, opponent, offer.color, &offer.terms);
}

bool terms_are_same(const ta_terms *one, const ta_terms *other)
{
    char texts[2][TA_TERMS_TEXT_SIZE];
    return strcmp(ta_terms_format(one, texts[0]), ta_terms_format(other, texts[1])) == 0;
}

void challenge_take(struct call *call, struct player *host, struct offer offer)
{
    struct offer decided = offer;
    if (!may_start(call, host, &offer.terms) || !challenge_put_to_policy(call, host, &decided))
        return;
    if (terms_are_same(&decided.terms, &offer.terms)) {
        posting_close(host, NEWS_ENDED);
        start(call->hall, call->player, host, decided);
        call->player->is_board_unchosen = false;
    } else if (may_be_asked(call, host)) {
        challenge_open(call->hall, call->player, host, decided.color, &decided.terms);
    }
}

static void run_accept(struct call *call)
{
    const struct player *opponent = call_argument(call, "name")->player;
    struct challenge *challenge = opponent ? challenge_find(opponent, call->player) : NULL;
    if ((!challenge || call_argument(call, "number")->number >= FIRST_SLOW_CHALLENGE) && slow_accept(call))
        return;
    /* A program's button belongs to one offer. */
    bool is_typed = call->session->is_igs || call->session->is_typing;
    if (challenge && is_typed && !call_word(call, "number") && slow_accept_only_offer(call))
        return;
    if (!challenge)
        refuse(call, "no_challenge", "There is no challenge from %s.",
               opponent ? opponent->account.name : call_word(call, "name"));
    else if (call_word(call, "number") && call_argument(call, "number")->number != challenge->number)
        refuse(call, "changed", "%s has changed the offer. Look at it again.", opponent->account.name);
    else
        challenge_accept(call, challenge);
}

static void withdraw_all(struct call *call)
{
    if (list_is_empty(&call->player->challenges_sent))
        refuse(call, "no_challenge", "You have no challenge to withdraw.");
    LIST_EACH (challenge, &call->player->challenges_sent, struct challenge, of_sender)
        challenge_close(challenge, NEWS_WITHDRAWN);
}

static void run_decline(struct call *call)
{
    if (!call_word(call, "name")) {
        withdraw_all(call);
        return;
    }
    if (game_decline_offer(call, call_word(call, "name")))
        return;
    const struct player *other = player_find(call->hall, call_word(call, "name"));
    struct challenge *received = other ? challenge_find(other, call->player) : NULL;
    struct challenge *sent = challenge_find(call->player, other);
    if (received)
        challenge_close(received, NEWS_DECLINED);
    else if (sent)
        challenge_close(sent, NEWS_WITHDRAWN);
    else if ((!other || !load_request_decline(call->player, other)) && !slow_decline(call))
        refuse(call, "no_challenge", "There is no challenge between you and that player.");
}

// clang-format off
const struct command challenge_commands[] = {
    {"accept", NULL, FOR_PLAYERS, run_accept,
     "Accept someone's challenge.\n"
     "With its NUMBER, you cannot accept another that has just taken its place.",
     {NEED("name", PLAYER), MAY("number", NUMBER)}, COMMAND_REACHES_ABSENT, .relay = RELAY_CHALLENGE},
    {"rest", NULL, FOR_PLAYERS, run_rest,
     "Refuse all challenges, until rest off. You can still queue.",
     {MAY("value", SWITCH)}},
    {"decline", "withdraw", FOR_PLAYERS, run_decline,
     "Refuse someone's challenge, or withdraw yours.\n"
     "With undo, adjourn, komi or no_result in place of a name, it refuses that offer in your game.\n"
     "Without a name, it withdraws all your challenges.",
     {MAY("name", WORD)}, .relay = RELAY_DECLINE},
    {0},
};
// clang-format on
