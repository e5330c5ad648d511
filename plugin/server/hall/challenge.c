/* Direct challenges. Between two players there is at most one: a counter-offer replaces it. */
#include <stdlib.h>
#include <string.h>

#include "server/base/words.h"
#include "server/hall/handlers.h"
#include "server/hall/notation.h"

static void tell_both(const struct challenge *challenge, enum news news)
{
    struct message message = {MESSAGE_CHALLENGE, .challenge = challenge, .news = news};
    player_tell(challenge->from, &message);
    player_tell(challenge->to, &message);
    if (challenge->from->is_remote || challenge->to->is_remote)
        tell_upstream(challenge->hall, &message);
}

static void challenge_free(struct challenge *challenge)
{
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

void challenge_open(struct hall *hall, struct player *from, struct player *to, ta_color color,
                    const ta_terms *terms)
{
    struct challenge *earlier = challenge_between(from, to), *challenge = NEW(struct challenge);
    if (earlier)
        challenge_free(earlier);
    *challenge = (struct challenge){from, to, color, *terms, hall, .timer.fire = on_lapse};
    list_append(&from->challenges_sent, &challenge->of_sender);
    list_append(&to->challenges_received, &challenge->of_receiver);
    timers_set(&hall->timers, &challenge->timer,
               hall->now + (from->is_remote ? to : from)->room->challenge_ms);
    tell_both(challenge, NEWS_BEGAN);
}

static ta_color draw_color(const struct hall *hall)
{
    return hall_random(hall) % 2 ? TA_BLACK : TA_WHITE;
}

static bool may_play(struct call *call, const struct player *opponent, const ta_terms *terms)
{
    const struct player *player = call->player;
    const struct room *room = player->room;
    const char *name = opponent->account.name;
    if (opponent == player)
        return refuse(call, "bad_argument", "You cannot challenge yourself.");
    if (player->game)
        return refuse(call, "playing", "Finish your game first.");
    if (opponent->game)
        return refuse(call, "playing", "%s is playing a game.", name);
    if (opponent->room != room && !opponent->is_remote)
        return refuse(call, "other_room", "%s is in room %s. Join it first.", name, opponent->room->name);
    if (!room->allows_challenges)
        return refuse(call, "not_allowed", "Room %s has no direct challenges.", room->name);
    if (!room->allows_guests && (player->account.role == ROLE_GUEST || opponent->account.role == ROLE_GUEST))
        return refuse(call, "not_allowed", "Guests cannot play in room %s. Use register to make an account.",
                      room->name);
    if (!player_can_see(player, terms) || !player_can_see(opponent, terms))
        return refuse(call, "not_square", "An IGS client can only show a square board.");
    return refuse_unless_ok(call, ta_terms_check(terms));
}

static void accept_challenge(struct call *call, struct challenge *challenge)
{
    struct hall *hall = call->hall;
    if (!may_play(call, challenge->from, &challenge->terms))
        return;
    if (hall->games_by_id.count >= MAX_GAMES) {
        refuse(call, "full", "The server has all the games it can hold.");
        return;
    }
    if (challenge->from->is_remote) { /* upstream hears of it, and starts the game */
        challenge_close(challenge, NEWS_ENDED);
        return;
    }
    ta_color color = challenge->color == TA_NONE ? draw_color(hall) : challenge->color;
    struct player *players[2];
    players[color] = challenge->from;
    players[ta_opponent(color)] = challenge->to;
    ta_terms terms = challenge->terms;
    challenge_close(challenge, NEWS_ENDED);
    game_start(hall, players, call->player->room, &terms);
}

static void offer_game(struct call *call, struct player *opponent, ta_color color, const ta_terms *terms)
{
    struct player *player = call->player;
    if (!may_play(call, opponent, terms))
        return;
    const struct challenge *earlier = challenge_between(player, opponent);
    if (color == TA_NONE && terms->handicap) {
        refuse(call, "bad_argument", "Colours are drawn only in an even game. Name yours.");
    } else if (!earlier && !player_has(opponent, TOGGLE_OPEN) && !opponent->is_remote) {
        refuse(call, "not_open", "Player \"%s\" is not open to match requests.", opponent->account.name);
    } else if (!earlier && list_length(&player->challenges_sent) >= MAX_CHALLENGES) {
        refuse(call, "too_many", "You have %d challenges open. Withdraw one first.", MAX_CHALLENGES);
    } else if (!earlier && list_length(&opponent->challenges_received) >= MAX_CHALLENGES) {
        refuse(call, "too_many", "%s has %d challenges to answer already.", opponent->account.name,
               MAX_CHALLENGES);
    } else if (opponent->is_remote) {
        ta_terms plain = match_terms_nearest(terms);
        challenge_open(call->hall, player, opponent, color == TA_NONE ? draw_color(call->hall) : color,
                       &plain);
    } else {
        challenge_open(call->hall, player, opponent, color, terms);
    }
}

/* A handicap of one only means that Black starts and there is no komi to speak of. */
static void set_handicap(ta_terms *terms, int stones)
{
    if (stones)
        terms->komi = ta_usual_komi(stones);
    terms->handicap = stones == 1 ? 0 : stones;
    terms->rules.handicap_is_final = true;
}

/* "19" or "9x13". Anything else leaves a size that ta_terms_check refuses. */
static void set_size(ta_terms *terms, const char *word)
{
    char width[8];
    COPY_TEXT(width, word);
    width[strcspn(width, "xX")] = '\0';
    const char *height = word[strlen(width)] ? word + strlen(width) + 1 : width;
    int64_t number;
    terms->width = read_integer(width, &number) && number == (int)number ? (int)number : 0;
    terms->height = read_integer(height, &number) && number == (int)number ? (int)number : 0;
}

void run_challenge(struct call *call)
{
    const struct argument *size = &call->arguments[1], *time = &call->arguments[2],
                          *color = &call->arguments[3], *handicap = &call->arguments[4],
                          *komi = &call->arguments[5];
    ta_terms terms = call->player->room->terms;
    if (size->word)
        set_size(&terms, size->word);
    set_handicap(&terms, handicap->number);
    if (komi->word)
        terms.komi = komi->points;
    if (time->word && ta_time_parse(time->word, &terms.time) != TA_OK)
        refuse(call, "bad_time", "%s It is written like nhk:30/60/10 or byoyomi:600/30/3.",
               ta_status_text(TA_BAD_TIME));
    else
        offer_game(call, call->arguments[0].player, color->word ? color->color : TA_NONE, &terms);
}

/* The opponent's challenge, if it has this size and leaves the caller this colour. */
static struct challenge *find_mirrored(struct call *call, const struct argument *color,
                                       const struct argument *size)
{
    struct challenge *challenge = challenge_find(call->arguments[0].player, call->player);
    if (!challenge || (size->word && size->number != challenge->terms.width))
        return NULL;
    bool color_fits =
        !color->word || challenge->color == TA_NONE || color->color == ta_opponent(challenge->color);
    return color_fits ? challenge : NULL;
}

void run_match(struct call *call)
{
    enum { USUAL_MINUTES = 10 };
    const struct argument *color = &call->arguments[1], *size = &call->arguments[2],
                          *main = &call->arguments[3], *overtime = &call->arguments[4];
    struct challenge *challenge = find_mirrored(call, color, size);
    if (challenge) {
        struct match_time shown = match_time_nearest(&challenge->terms.time);
        if ((!main->word || main->number == shown.main_minutes) &&
            (!overtime->word || overtime->number == shown.overtime_minutes)) {
            accept_challenge(call, challenge);
            return;
        }
    }
    ta_terms terms = call->player->room->terms;
    if (size->word)
        terms.width = terms.height = size->number;
    if (main->word)
        terms.time = match_time_control(
            (struct match_time){main->number, overtime->word ? overtime->number : USUAL_MINUTES});
    offer_game(call, call->arguments[0].player, color->word ? color->color : TA_NONE, &terms);
}

void run_nmatch(struct call *call)
{
    const struct argument *given = call->arguments;
    struct nmatch_time time = {given[4].number, given[5].number, given[6].number, given[7].number,
                               given[8].number};
    ta_terms terms = call->player->room->terms;
    terms.width = terms.height = given[3].number;
    terms.time = nmatch_time_control(time);
    set_handicap(&terms, given[2].number);

    struct challenge *challenge = find_mirrored(call, &given[1], &given[3]);
    if (challenge && challenge->terms.handicap == terms.handicap) {
        struct nmatch_time shown = nmatch_time_nearest(&challenge->terms.time);
        if (!time.blocks && !time.block_s) /* qGo never sends the reserve back */
            shown.blocks = shown.block_s = 0;
        if (memcmp(&shown, &time, sizeof time) == 0) {
            accept_challenge(call, challenge);
            return;
        }
    }
    if (given[9].number)
        refuse(call, "bad_time", "This server has no delay clock. Make the last number 0.");
    else
        offer_game(call, given[0].player, given[1].color, &terms);
}

void run_accept(struct call *call)
{
    const struct player *opponent = call->arguments[0].player;
    struct challenge *challenge = challenge_find(opponent, call->player);
    if (challenge)
        accept_challenge(call, challenge);
    else
        refuse(call, "no_challenge", "There is no challenge from %s.", opponent->account.name);
}

void run_decline(struct call *call)
{
    if (decline_offer(call, call->arguments[0].word))
        return;
    const struct player *other = player_find(call->hall, call->arguments[0].word);
    struct challenge *received = other ? challenge_find(other, call->player) : NULL;
    struct challenge *sent = challenge_find(call->player, other);
    if (received)
        challenge_close(received, NEWS_DECLINED);
    else if (sent)
        challenge_close(sent, NEWS_WITHDRAWN);
    else
        refuse(call, "no_challenge", "There is no challenge between you and that player.");
}
