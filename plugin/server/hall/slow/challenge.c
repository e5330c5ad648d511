/* Challenges to a correspondence game. They wait in the store, so neither player need be here. Between two
 * players there is at most one. */
#include "server/base/words.h"
#include "server/hall/matching/matching.h"
#include "server/hall/notation.h"
#include "server/hall/people/people.h"
#include "server/hall/play/play.h"
#include "server/hall/slow/slow.h"

enum { USUAL_MOVE_DAYS = 3, CHALLENGE_DAYS = 14 };

void slow_challenge_show(const struct player *reader, const struct slow_challenge *challenge, enum news news)
{
    struct challenge_view view = {
        .news = news,
        .number = challenge->number,
        .from = challenge->from,
        .to = challenge->to,
        .is_own = reader->account.identity == challenge->from_identity,
        .color = challenge->color,
        .terms = &challenge->terms,
        .left_ms = challenge->left_ms,
    };
    player_tell(reader, MESSAGE(MESSAGE_CHALLENGE, .challenge = view));
}

/* In case a sweep that came before the write has found nothing. */
static void start_clock(struct hall *hall, struct job *job)
{
    (void)job;
    slow_clock_start(hall);
}

/* Any news but NEWS_BEGAN closes it. */
static void save_and_tell(struct call *call, const struct account *other, struct slow_challenge challenge,
                          enum news news)
{
    struct job *job = job_new(&job_save_slow_challenge);
    challenge.left_ms = news == NEWS_BEGAN ? DAYS(CHALLENGE_DAYS) : 0;
    slow_meeting_of(job)->clock_ms = slow_clock_ms(call->hall);
    slow_meeting_of(job)->challenge = challenge;
    job->follow_up = start_clock;
    job_submit(call->hall, job);
    slow_clock_start(call->hall);
    const struct player *present = player_find(call->hall, other->name);
    slow_challenge_show(call->player, &challenge, news);
    if (present && present->account.identity == other->identity)
        slow_challenge_show(present, &challenge, news);
    if (news == NEWS_BEGAN)
        reminder_of_challenge(call->hall, &challenge);
}

static struct job *meeting_job(const struct call *call, const char *name)
{
    struct job *job = job_new(&job_find_slow_meeting);
    struct slow_meeting *meeting = slow_meeting_of(job);
    meeting->identity = call->player->account.identity;
    meeting->clock_ms = slow_clock_ms(call->hall);
    COPY_TEXT(meeting->other.name, name);
    return job;
}

static bool have_room_for_game(struct call *call, const struct slow_meeting *meeting)
{
    const char *name =
        meeting->own_game_count >= MAX_SLOW_GAMES ? call->player->account.name : meeting->other.name;
    return max_int(meeting->own_game_count, meeting->other_game_count) < MAX_SLOW_GAMES ||
           refuse(call, "too_many", "%s has %d correspondence games already.", name, MAX_SLOW_GAMES);
}

static bool may_be_asked(struct call *call, const struct slow_meeting *meeting, const struct player *opponent)
{
    const char *name = opponent->account.name;
    /* A block looks like rest, so that it gives no offence. */
    if (player_blocks(opponent, call->player) ||
        (player_has(opponent, TOGGLE_REST) && !meeting->has_challenge))
        return refuse(call, "not_open", "Player \"%s\" is not open to match requests.", name);
    if (meeting->has_challenge)
        return true;
    if (meeting->sent_count >= MAX_CHALLENGES)
        return refuse(call, "too_many", "You have %d challenges open. Withdraw one first.", MAX_CHALLENGES);
    return meeting->other_received_count < MAX_CHALLENGES ||
           refuse(call, "too_many", "%s has %d challenges to answer already.", name, MAX_CHALLENGES);
}

/* The room's table and the policies have their say, but not on the pace. */
static bool settle_terms(struct call *call, const struct player *opponent, struct offer *offer)
{
    int days = (int)(offer->terms.time.period_ms / DAYS(1));
    if (!call->player->room->match.allows_even && !offer_apply_table(call, opponent, offer))
        return false;
    if (offer->color == TA_NONE && offer->terms.handicap)
        return refuse(call, "bad_argument", "Colours are drawn only in an even game. Name yours.");
    if (!challenge_put_to_policy(call, opponent, offer))
        return false;
    ASSERT_OK(ta_terms_set_days(&offer->terms, days));
    offer->terms.rules.free_placement = false; /* which not every client that may open the game can do */
    return true;
}

/* As when both ask for a rematch. */
static bool repeats_their_offer(const struct slow_meeting *meeting)
{
    const struct slow_challenge *theirs = &meeting->challenge;
    ta_color left = theirs->color == TA_NONE ? TA_NONE : ta_opponent(theirs->color);
    return meeting->has_challenge && theirs->to_identity == meeting->identity &&
           meeting->offer.color == left && terms_are_same(&theirs->terms, &meeting->offer.terms);
}

static void after_meeting_to_accept(struct call *call, struct job *job);

static void after_meeting_to_offer(struct call *call, struct job *job)
{
    struct slow_meeting *meeting = slow_meeting_of(job);
    const struct account *own = &call->player->account, *other = &meeting->other;
    if (!job->succeeded || other->role == ROLE_GUEST) {
        refuse(call, "no_player", "%s has no account, which a correspondence game needs.", other->name);
        return;
    }
    if (other->identity == own->identity) {
        refuse(call, "bad_argument", "You cannot challenge yourself.");
        return;
    }
    struct player opponent; /* who need not be in the hall */
    player_init(call->hall, &opponent, other, "");
    opponent.profile = meeting->profile;
    opponent.room = call->player->room;
    if (!may_be_asked(call, meeting, &opponent) || !have_room_for_game(call, meeting) ||
        !settle_terms(call, &opponent, &meeting->offer))
        return;
    if (repeats_their_offer(meeting)) {
        after_meeting_to_accept(call, job);
        return;
    }
    struct slow_challenge challenge = {
        own->identity,
        other->identity,
        .number = FIRST_SLOW_CHALLENGE + (int)(hall_random(call->hall) % SLOW_CHALLENGE_NUMBERS),
        .color = meeting->offer.color,
        .terms = meeting->offer.terms,
    };
    COPY_TEXT(challenge.from, own->name);
    COPY_TEXT(challenge.to, other->name);
    COPY_TEXT(challenge.room, call->player->room->name);
    save_and_tell(call, other, challenge, NEWS_BEGAN);
}

static bool read_days(struct call *call, ta_terms *terms)
{
    struct argument *time = &call->arguments[command_parameter_index(call->command, "time")];
    int64_t days = USUAL_MOVE_DAYS;
    bool is_number = !time->word || (read_integer(time->word, &days) && days == (int)days);
    time->word = NULL; /* which is no time for offer_read_terms */
    return (is_number && ta_terms_set_days(terms, (int)days) == TA_OK) ||
           refuse(call, "bad_time", "A correspondence game has from 1 to %d days a move.", TA_MAX_MOVE_DAYS);
}

static bool read_offer(struct call *call, struct offer *offer)
{
    const struct argument *color = call_argument(call, "color");
    const char *rules = call_word(call, "rules");
    ta_terms *terms = &offer->terms;
    *offer = (struct offer){color->word ? color->color : TA_NONE, call->player->room->terms};
    if (rules && ta_rule_set_find(rules) < 0)
        return refuse(call, "bad_argument", "The rules must be one of these: %s.", RULE_SET_NAMES);
    if (rules)
        ta_terms_set_rule_set(terms, (ta_rule_set)ta_rule_set_find(rules));
    if (call_argument(call, "private")->is_on)
        offer_make_private(terms);
    if (!read_days(call, terms) || !offer_read_terms(call, terms) ||
        !refuse_unless_ok(call, ta_terms_check(terms)))
        return false;
    return terms->width == terms->height ||
           refuse(call, "not_square", "An IGS client can only show a square board.");
}

static bool may_play_in(struct call *call, const struct room *room)
{
    if (call->hall->setup.upstream)
        return refuse(call, "not_allowed", "This server has no correspondence games.");
    if (call->player->account.role == ROLE_GUEST)
        return refuse(call, "not_permitted", "That needs an account.\tUse register to make one.");
    if (!room->allows_challenges)
        return refuse(call, "not_allowed", "Room %s has no direct challenges.", room->name);
    return refuse_unless_permitted(call, &(struct question){MAY_PLAY, call->player, room});
}

void slow_offer(struct call *call, const char *name, struct offer offer)
{
    if (!may_play_in(call, call->player->room) || !call_check_name(call, name))
        return;
    struct job *job = meeting_job(call, name);
    slow_meeting_of(job)->offer = offer;
    call_defer(call, job, after_meeting_to_offer);
}

void slow_challenge(struct call *call)
{
    struct offer offer;
    if (read_offer(call, &offer))
        slow_offer(call, call_word(call, "name"), offer);
}

/* No board opens over another. An IGS client opens one only for the player who has just asked for it. */
static void start_game(struct call *call, const struct slow_meeting *meeting, const struct room *room)
{
    const struct slow_challenge *challenge = &meeting->challenge;
    ta_color challenger =
        challenge->color == TA_NONE ? (ta_color)(hall_random(call->hall) % 2) : challenge->color;
    struct player *players[2];
    players[challenger] = slow_party(call->hall, &meeting->other);
    players[ta_opponent(challenger)] = call->player;
    save_and_tell(call, &meeting->other, *challenge, NEWS_ENDED);
    struct game *game = slow_game_start(call->hall, players, room, &challenge->terms);
    EACH_COLOR (color) {
        struct player *player = players[color];
        bool is_program = player->session && !player->session->is_igs;
        if (is_program)
            player_tell(player,
                        MESSAGE(MESSAGE_GAME_NEWS, .game_news = {NEWS_BEGAN, game_view_of(game, player)}));
        if ((is_program || player == call->player) && !player_current_game(player))
            slow_open_board(game, player, SHOWING_START);
    }
}

static void after_meeting_to_accept(struct call *call, struct job *job)
{
    const struct slow_meeting *meeting = slow_meeting_of(job);
    const struct slow_challenge *challenge = &meeting->challenge;
    const struct room *room = hall_room(call->hall, challenge->room) ?: call->player->room;
    const char *name = meeting->other.name;
    if (!meeting->has_challenge || challenge->to_identity != meeting->identity)
        refuse(call, "no_challenge", "There is no challenge from %s.", name);
    else if (meeting->number && meeting->number != challenge->number)
        refuse(call, "changed", "%s has changed the offer. Look at it again.", name);
    else if (!slow_name_is_free(call->hall, &meeting->other))
        refuse(call, "name_in_use", "%s cannot play just now.", name);
    else if (may_play_in(call, room) && have_room_for_game(call, meeting))
        start_game(call, meeting, room);
}

static void after_meeting_to_choose(struct call *call, struct job *job)
{
    const struct slow_meeting *meeting = slow_meeting_of(job);
    const char *name = meeting->other.name;
    const struct player *other = player_find(call->hall, name);
    struct challenge *live = other ? challenge_find(other, call->player) : NULL;
    if (!live)
        after_meeting_to_accept(call, job);
    else if (meeting->has_challenge && meeting->challenge.to_identity == meeting->identity)
        refuse(
            call, "which_challenge",
            "There are two offers. Type accept %s %d for the live game, or accept %s %d for the correspondence game.",
            name, live->number, name, meeting->challenge.number);
    else
        challenge_accept(call, live);
}

static void after_meeting_to_decline(struct call *call, struct job *job)
{
    const struct slow_meeting *meeting = slow_meeting_of(job);
    bool is_own = meeting->challenge.from_identity == meeting->identity;
    if (meeting->has_challenge)
        save_and_tell(call, &meeting->other, meeting->challenge, is_own ? NEWS_WITHDRAWN : NEWS_DECLINED);
    else
        refuse(call, "no_challenge", "There is no challenge between you and that player.");
}

static bool answer(struct call *call, int number, void (*resume)(struct call *, struct job *))
{
    if (!call->hall->slow.is_in_use || !name_is_valid(call_word(call, "name")))
        return false;
    struct job *job = meeting_job(call, call_word(call, "name"));
    slow_meeting_of(job)->number = number;
    call_defer(call, job, resume);
    return true;
}

bool slow_accept(struct call *call)
{
    return answer(call, call_argument(call, "number")->number, after_meeting_to_accept);
}

bool slow_accept_only_offer(struct call *call)
{
    return answer(call, 0, after_meeting_to_choose);
}

bool slow_decline(struct call *call)
{
    return answer(call, 0, after_meeting_to_decline);
}

// clang-format off
const struct command slow_challenge_commands[] = {
    {"correspond", NULL, FOR_MEMBERS, slow_challenge,
     "Offer a member a correspondence game. They need not be logged in.\n"
     "TIME is the days for each move, from 1 to 14; by default 3. The rest is as for challenge.\n"
     "Example: correspond bob 2 13",
     {NEED("name", WORD), MAY("time", WORD), MAY("size", WORD), MAY("color", COLOR), MAY("handicap", NUMBER),
      MAY("komi", POINTS), MAY("rules", WORD), MAY("private", SWITCH)},
     COMMAND_NEEDS_OWN_ACCOUNTS, .since = RELEASE_0_2},
    {0},
};
// clang-format on
