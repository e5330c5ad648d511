/* Challenges to whoever takes them: posted in the lobby, or behind a link. A player has one at a time. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/hall/lobby/lobby.h"
#include "server/hall/matching/matching.h"
#include "server/hall/notation.h"
#include "server/hall/people/people.h"
#include "server/hall/talk/talk.h"

enum { POSTING_MS = HOURS(1) };

struct posting_view posting_view_of(const struct posting *posting, const struct player *reader,
                                    enum news news)
{
    return (struct posting_view){
        .news = news,
        .number = posting->number,
        .host = &posting->host->account,
        .is_own = posting->host == reader,
        .room = posting->host->room->name,
        .color = posting->offer.color,
        .terms = &posting->offer.terms,
        .key = *posting->key ? posting->key : NULL,
        .site_url = hall_site_url(posting->hall),
    };
}

bool posting_is_meant_for(const struct posting *posting, const struct player *reader)
{
    return !player_blocks(posting->host, reader) && !player_blocks(reader, posting->host) &&
           !player_shuns(posting->hall, posting->host, reader);
}

/* IGS clients have no list to keep up, and ask when they want one. */
static void announce(const struct posting *posting, enum news news)
{
    struct hall *hall = posting->hall;
    pursuits_note(hall, posting->host);
    player_tell(posting->host,
                MESSAGE(MESSAGE_POSTING, .posting = posting_view_of(posting, posting->host, news)));
    if (*posting->key)
        return;
    lobby_revise(hall);
    if (hall_is_crowded(hall))
        return;
    struct message message =
        hall_broadcast(hall, MESSAGE(MESSAGE_POSTING, .posting = posting_view_of(posting, NULL, news)));
    LIST_EACH (reader, &hall->players, struct player, in_hall)
        if (reader != posting->host && reader->session && !reader->session->is_igs &&
            player_takes_all_news(reader) && (news != NEWS_BEGAN || posting_is_meant_for(posting, reader)))
            player_tell(reader, &message);
}

void posting_close(struct player *host, enum news news)
{
    struct posting *posting = host->posting;
    if (!posting)
        return;
    announce(posting, news);
    timers_set(&posting->hall->timers, &posting->timer, TA_NEVER);
    list_remove(&posting->in_hall);
    free(posting);
    host->posting = NULL;
}

static void on_lapse(struct timer *timer)
{
    posting_close(CONTAINER_OF(timer, struct posting, timer)->host, NEWS_LAPSED);
}

static struct posting *posting_with_key(const struct hall *hall, const char *key)
{
    LIST_EACH (posting, &hall->postings, struct posting, in_hall)
        if (*posting->key && strcmp(posting->key, key) == 0)
            return posting;
    return NULL;
}

static bool may_post(struct call *call)
{
    const struct room *room = call->player->room;
    if (player_live_game(call->player))
        return refuse(call, "playing", "Finish your game first.");
    if (!room->allows_challenges)
        return refuse(call, "not_allowed", "Room %s has no direct challenges.", room->name);
    if (!room->match.allows_even)
        return refuse(call, "not_allowed",
                      "In room %s the handicap goes by rank, so a challenge must name its opponent.",
                      room->name);
    return challenge_lets_play(call, room, call->player);
}

static bool read_offer(struct call *call, struct offer *offer)
{
    const struct argument *color = call_argument(call, "color");
    *offer = (struct offer){color->word ? color->color : TA_NONE, call->player->room->terms};
    if (call_word(call, "rules")) {
        int rule_set = ta_rule_set_find(call_word(call, "rules"));
        if (rule_set < 0)
            return refuse(call, "bad_argument", "The rules must be one of these: %s.", RULE_SET_NAMES);
        ta_terms_set_rule_set(&offer->terms, (ta_rule_set)rule_set);
    }
    if (!offer_read_terms(call, &offer->terms) || !refuse_unless_ok(call, ta_terms_check(&offer->terms)))
        return false;
    if (!player_can_see(call->player, &offer->terms))
        return refuse(call, "not_square", "An IGS client can only show a square board.");
    return offer->color != TA_NONE || !offer->terms.handicap ||
           refuse(call, "bad_argument", "Colours are drawn only in an even game. Name yours.");
}

static void post(struct call *call, const struct offer *offer, const char *key)
{
    struct hall *hall = call->hall;
    posting_close(call->player, NEWS_WITHDRAWN);
    struct posting *posting = call->player->posting = NEW(struct posting);
    *posting = (struct posting){call->player, *offer, challenge_next_number(hall), .hall = hall,
                                .timer.fire = on_lapse};
    COPY_TEXT(posting->key, key);
    list_append(&hall->postings, &posting->in_hall);
    timers_set(&hall->timers, &posting->timer, hall->now + POSTING_MS);
    announce(posting, NEWS_BEGAN);
}

void posting_renew(struct call *call, const struct offer *offer, const char *key)
{
    if (may_post(call) && player_can_see(call->player, &offer->terms) && !posting_with_key(call->hall, key))
        post(call, offer, key);
}

static void run_post(struct call *call)
{
    struct offer offer;
    if (may_post(call) && read_offer(call, &offer))
        post(call, &offer, "");
}

/* A phone drops its connection while its owner sends the link, so the page must be able to renew it. */
static void run_postlink(struct call *call)
{
    char fresh[POSTING_KEY_LENGTH + 1];
    snprintf(fresh, sizeof fresh, "%016" PRIx64, hall_random(call->hall));
    const char *key = call_word(call, "key") ?: fresh;
    const struct posting *holder = posting_with_key(call->hall, key);
    struct offer offer;
    if (strlen(key) != POSTING_KEY_LENGTH || key[strspn(key, "0123456789abcdef")] ||
        (holder && holder->host != call->player)) {
        refuse(call, "bad_argument", "That is not the key of a link of yours.");
    } else if (may_post(call) && read_offer(call, &offer)) {
        if (call_argument(call, "private")->is_on)
            offer_make_private(&offer.terms);
        post(call, &offer, key);
    }
}

static void run_unpost(struct call *call)
{
    if (!call->player->posting)
        refuse(call, "no_challenge", "You have no challenge to withdraw.");
    posting_close(call->player, NEWS_WITHDRAWN);
}

/* NULL after a refusal. */
static struct posting *posting_named(struct call *call)
{
    const char *word = call_word(call, "which");
    const struct player *host = player_find(call->hall, word);
    struct posting *posting = host ? host->posting : posting_with_key(call->hall, word);
    if (posting && !(host && *posting->key) && posting_is_meant_for(posting, call->player))
        return posting;
    refuse(call, "no_challenge",
           "That challenge is not open now. Whoever made it may be away, or playing already.");
    return NULL;
}

static void show_all(struct call *call)
{
    struct posting_view rows[MAX_LISTED];
    int count = 0;
    LIST_EACH (posting, &call->hall->postings, const struct posting, in_hall)
        if (count < MAX_LISTED && (posting->host == call->player ||
                                   (!*posting->key && posting_is_meant_for(posting, call->player))))
            rows[count++] = posting_view_of(posting, call->player, NEWS_BEGAN);
    reply(call, MESSAGE(MESSAGE_POSTINGS, .postings = {rows, count}));
}

static void run_posted(struct call *call)
{
    if (!call_word(call, "which")) {
        show_all(call);
        return;
    }
    const struct posting *posting = posting_named(call);
    if (posting)
        reply(call, MESSAGE(MESSAGE_POSTING, .posting = posting_view_of(posting, call->player, NEWS_BEGAN)));
}

static void run_take(struct call *call)
{
    const struct posting *posting = posting_named(call);
    if (!posting)
        return;
    ta_color color = posting->offer.color;
    if (call_word(call, "number") && call_argument(call, "number")->number != posting->number)
        refuse(call, "changed", "%s has changed the offer. Look at it again.", posting->host->account.name);
    else
        challenge_take(call, posting->host,
                       (struct offer){color == TA_NONE ? color : ta_opponent(color), posting->offer.terms});
}

// clang-format off
#define TERMS MAY("size", WORD), MAY("time", WORD), MAY("color", COLOR), MAY("handicap", NUMBER), \
              MAY("komi", POINTS), MAY("rules", WORD)

const struct command posting_commands[] = {
    {"post", NULL, FOR_PLAYERS, run_post,
     "Offer a game to anybody, for an hour. The terms are as for challenge.",
     {TERMS}, .since = RELEASE_0_2},
    {"postlink", NULL, FOR_PLAYERS, run_postlink,
     "Get a link that offers a game to whoever follows it, for an hour.\n"
     "The terms are as for challenge. With the KEY of an earlier link, that one works again.",
     {TERMS, MAY("private", SWITCH), MAY("key", WORD)}, .since = RELEASE_0_2},
    {"unpost", NULL, FOR_PLAYERS, run_unpost,
     "Withdraw your open challenge or your link.",
     NOTHING, .since = RELEASE_0_2},
    {"posted", NULL, FOR_PLAYERS, run_posted,
     "List the open challenges, or show one, named as for take.",
     {MAY("which", WORD)}, COMMAND_READS_ONLY, .since = RELEASE_0_2},
    {"take", NULL, FOR_PLAYERS, run_take,
     "Take an open challenge. WHICH is its player's name, or the key of a link.\n"
     "With its NUMBER, you cannot accept another that has just taken its place.",
     {NEED("which", WORD), MAY("number", NUMBER)}, .since = RELEASE_0_2},
    {0},
};
// clang-format on
