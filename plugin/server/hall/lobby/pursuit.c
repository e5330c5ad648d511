/* Keeping the store in step with what players have under way. Changes gather for a moment, since a crash that
 * loses the latest costs only a click. */
#include <stdlib.h>

#include "server/hall/lobby/lobby.h"
#include "server/hall/lobby/pursuit.h"
#include "server/hall/matching/matching.h"

enum { GATHERING_MS = 500 };

const char *const pursuit_names[PURSUIT_KINDS] = {"room", "watch", "queue", "posting", "challenge"};

static void free_pursuits(struct job *job)
{
    free(pursuits_of(job)->rows);
}

/* Nobody need wait for it, or hear of its loss. */
static void ignore_loss(struct hall *hall, const struct job *job)
{
    (void)hall, (void)job;
}

const struct job_kind job_save_pursuits = {AT_STORE,
                                           JOB_WRITES,
                                           sizeof(struct pursuits),
                                           .free = free_pursuits,
                                           .about = "a player's challenges",
                                           .tell_loss = ignore_loss};

static struct pursuit *add(struct pursuits *pursuits, enum pursuit_kind kind, const char *object)
{
    struct pursuit *pursuit = APPEND(pursuits->rows, pursuits->count);
    pursuit->kind = kind;
    COPY_TEXT(pursuit->object, object);
    return pursuit;
}

static struct pursuit *add_offer(struct pursuits *pursuits, enum pursuit_kind kind, const char *object,
                                 struct offer offer)
{
    struct pursuit *pursuit = add(pursuits, kind, object);
    pursuit->color = offer.color;
    pursuit->terms = offer.terms;
    return pursuit;
}

static bool has_only_an_address(const struct player *player)
{
    return player->account.role == ROLE_GUEST && player->session && !player->session->wants_token;
}

/* A guest's blocks, rank and conditions are not stored, and without them the wrong opponent could come. */
static bool would_lose_blocks(const struct player *player)
{
    return player->account.role == ROLE_GUEST && player->profile.blocked.count;
}

static bool would_lose_wishes(const struct player *player)
{
    bool has_wishes = player->account.class_number != TA_NO_CLASS ||
                      profile_conditions_in(player, player->room) != &player->room->conditions;
    return would_lose_blocks(player) || (player->account.role == ROLE_GUEST && has_wishes);
}

/* What belongs to a server upstream is that server's to remember. A correspondence game sleeps at a start. */
static void list_pursuits(const struct hall *hall, const struct player *player, struct pursuits *pursuits)
{
    if (player->room != hall_room_at(hall, 0))
        add(pursuits, PURSUIT_ROOM, player->room->name);
    LIST_EACH (watch, &player->watches, const struct watch, of_player)
        if (!game_is_remote(watch->audience->game) && !watch->audience->game->slow)
            add(pursuits, PURSUIT_WATCH, "")->game_id = watch->audience->game->card.id;
    if (player->waiting && !would_lose_wishes(player))
        add(pursuits, PURSUIT_QUEUE, "")->seek = player->waiting->seek;
    if (player->posting && !would_lose_blocks(player))
        add_offer(pursuits, PURSUIT_POSTING, player->posting->key, player->posting->offer);
    LIST_EACH (challenge, &player->challenges_sent, const struct challenge, of_sender)
        if (!challenge->to->is_remote)
            add_offer(pursuits, PURSUIT_CHALLENGE, challenge->to->account.name,
                      (struct offer){challenge->color, challenge->terms})
                ->opponent_identity =
                has_only_an_address(challenge->to) ? 0 : challenge->to->account.identity;
}

void pursuits_erase(struct hall *hall, const char *name)
{
    struct job *job = job_new(&job_save_pursuits);
    COPY_TEXT(pursuits_of(job)->pursuer.name, name);
    job_submit(hall, job);
}

static void save(struct hall *hall, struct player *player)
{
    struct pursuits pursuits = {.pursuer.identity = player->account.identity};
    COPY_TEXT(pursuits.pursuer.name, player->account.name);
    COPY_TEXT(pursuits.pursuer.guest_address, has_only_an_address(player) ? player->address : "");
    list_pursuits(hall, player, &pursuits);
    list_remove(&player->in_unsaved);
    if (pursuits.count || player->has_stored_pursuits) {
        struct job *job = job_new(&job_save_pursuits);
        *pursuits_of(job) = pursuits;
        job_submit(hall, job);
    }
    player->has_stored_pursuits = pursuits.count > 0;
}

void pursuits_save_all(struct hall *hall)
{
    LIST_EACH (player, &hall->pursuits.unsaved, struct player, in_unsaved)
        save(hall, player);
}

static void on_gathered(struct timer *timer)
{
    pursuits_save_all(CONTAINER_OF(timer, struct hall, pursuits.saving_timer));
}

void pursuits_note(struct hall *hall, struct player *player)
{
    bool is_here = player->session && !player->session->is_dismissed;
    if (!is_here || player->is_bot || hall->is_closing || !list_is_empty(&player->in_unsaved))
        return;
    list_append(&hall->pursuits.unsaved, &player->in_unsaved);
    hall->pursuits.saving_timer.fire = on_gathered;
    if (!hall->pursuits.saving_timer.position)
        timers_set(&hall->timers, &hall->pursuits.saving_timer, hall->now + GATHERING_MS);
}

void pursuits_end(struct hall *hall, struct player *player)
{
    list_remove(&player->in_unsaved);
    if (player->has_stored_pursuits && !hall->is_closing)
        pursuits_erase(hall, player->account.name);
    player->has_stored_pursuits = false;
}
