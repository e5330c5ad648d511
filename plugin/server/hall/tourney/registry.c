/* The hall's tournaments: all are in memory, and each change is stored as it is made. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/hall/lobby/lobby.h"
#include "server/hall/people/people.h"
#include "server/hall/tourney/inside.h"
#include "server/hall/tourney/namesakes.h"
#include "server/hall/tourney/tourney.h"

enum { NEWS_DELAY_MS = 300 }; /* a burst of changes is one piece of news */

int hall_list_tourneys(const struct hall *hall, const struct tourney *listed[MAX_LISTED])
{
    int count = 0;
    for (int wants_closed = 0; wants_closed < 2; wants_closed++) {
        for (const struct list *node = hall->tourneys.previous; node != &hall->tourneys && count < MAX_LISTED;
             node = node->previous) {
            const struct tourney *tourney = CONTAINER_OF(node, const struct tourney, in_hall);
            if (!tourney->is_damaged && (ta_tourney_stage(tourney->state) == TA_STAGE_CLOSED) == wants_closed)
                listed[count++] = tourney;
        }
    }
    return count;
}

struct tourney *hall_tourney(const struct hall *hall, const char *name)
{
    LIST_EACH (tourney, &hall->tourneys, struct tourney, in_hall)
        if (strcasecmp(tourney->name, name) == 0)
            return tourney;
    return NULL;
}

/* It is a step of a page's address too. */
bool tourney_name_is_valid(const char *name)
{
    return *name && strlen(name) < TOURNEY_NAME_SIZE && !strchr(" .-", *name) && !strpbrk(name, "/\\\"");
}

static void on_news(struct timer *timer)
{
    tourney_tell_hall(CONTAINER_OF(timer, struct tourney, news_timer), TOURNEY_CHANGED, NULL);
}

struct tourney *tourney_adopt(struct hall *hall, const char *name, ta_tourney *state)
{
    struct tourney *tourney = NEW(struct tourney);
    *tourney = (struct tourney){.state = state,
                                .version = ++hall->last_tourney_version,
                                .hall = hall,
                                .timer.fire = tourney_advance,
                                .news_timer.fire = on_news};
    COPY_TEXT(tourney->name, name);
    list_append(&hall->tourneys, &tourney->in_hall);
    tourney_index(tourney, 1);
    return tourney;
}

void tourney_free(struct tourney *tourney)
{
    struct hall *hall = tourney->hall;
    for (int round = 1; round <= ROUND_NOW(tourney); round++)
        for (int board = 1; board <= ta_tourney_board_count(tourney->state, round); board++)
            if (ta_tourney_board(tourney->state, round, board)->game)
                map_remove(&hall->tourneys_by_game, ta_tourney_board(tourney->state, round, board)->game);
    timers_set(&hall->timers, &tourney->timer, TA_NEVER);
    timers_set(&hall->timers, &tourney->news_timer, TA_NEVER);
    list_remove(&tourney->in_hall);
    map_free(&tourney->numbers);
    ta_tourney_free(tourney->state);
    free(tourney->standings);
    free(tourney->namesakes);
    free(tourney->readiness);
    free(tourney);
}

void tourneys_free(struct hall *hall)
{
    LIST_EACH (tourney, &hall->tourneys, struct tourney, in_hall)
        tourney_free(tourney);
    map_free(&hall->tourneys_by_game);
}

/* ---- Who is who ---- */

void tourney_index(struct tourney *tourney, int first_number)
{
    free(tourney->namesakes);
    tourney->namesakes = NULL;
    if (first_number == 1)
        map_free(&tourney->numbers);
    const ta_entrant *entrant;
    for (intptr_t number = first_number; (entrant = ta_tourney_entrant(tourney->state, (int)number));
         number++)
        if (name_is_valid(entrant->account))
            map_put(&tourney->numbers, name_key(entrant->account), (void *)number); // NOLINT(*-int-to-ptr)
}

/* A guest may have taken the name of an account that is yet to be made. */
int tourney_number_of(const struct tourney *tourney, const struct player *player)
{
    bool is_member = player && player->account.role != ROLE_GUEST && !player->is_bot;
    return is_member ? (int)(intptr_t)map_get(&tourney->numbers, player_key(player)) : 0;
}

struct player *tourney_player(const struct tourney *tourney, int number)
{
    struct player *player = player_find(tourney->hall, ta_tourney_entrant(tourney->state, number)->account);
    return player && player->session && tourney_number_of(tourney, player) ? player : NULL;
}

const ta_standing *tourney_standings(struct tourney *tourney)
{
    if (!tourney->standings) {
        tourney->standings = allocate((ta_tourney_player_count(tourney->state) + 1) * sizeof(ta_standing));
        ta_tourney_standings(tourney->state, ta_tourney_scored_rounds(tourney->state), tourney->standings);
    }
    return tourney->standings;
}

const bool *tourney_namesakes(struct tourney *tourney)
{
    if (!tourney->namesakes)
        tourney->namesakes = namesakes_find(tourney->state);
    return tourney->namesakes;
}

/* ---- Changes ---- */

/* Cuts a long summary between characters. */
static void summarize(char summary[SUMMARY_SIZE], const char *text)
{
    if (snprintf(summary, SUMMARY_SIZE, "%s", text) < SUMMARY_SIZE)
        return;
    size_t end = SUMMARY_SIZE - sizeof "...";
    while ((summary[end] & 0xC0) == 0x80)
        end--;
    memcpy(summary + end, "...", sizeof "...");
}

void tourney_has_changed(struct tourney *tourney)
{
    struct hall *hall = tourney->hall;
    tourney->version = ++hall->last_tourney_version;
    free(tourney->standings);
    tourney->standings = NULL;
    if (!tourney->news_timer.position)
        timers_set(&hall->timers, &tourney->news_timer, hall->now + NEWS_DELAY_MS);
    tourney_wake(tourney);
}

static void store_change(struct tourney *tourney, const char *by, const struct phrase *summary)
{
    struct hall *hall = tourney->hall;
    struct job *job = job_new(&job_save_tourney);
    struct tourney_job *data = tourney_job_of(job);
    COPY_TEXT(data->name, tourney->name);
    data->entry = (struct log_row){++tourney->log_count, hall_unix_s(hall)};
    COPY_TEXT(data->entry.by, by);
    summarize(data->entry.summary, summary->text);
    data->text = must(strdup(ta_tourney_take_changes(tourney->state)));
    job_submit(hall, job);
    tourney_has_changed(tourney);
}

void tourney_log(struct tourney *tourney, const char *by, const char *format, ...)
{
    struct phrase summary = PHRASE_OF_ARGUMENTS(format);
    store_change(tourney, by, &summary);
}

bool tourney_did(struct call *call, struct tourney *tourney, ta_status status, const char *format, ...)
{
    if (status == TA_BROKEN)
        LOG_AT(call->hall, LEVEL_ERROR, "event %s has met an internal error, please report it: %s",
               tourney->name, ta_tourney_fault(tourney->state));
    if (!refuse_unless_ok(call, status))
        return false;
    struct phrase summary = PHRASE_OF_ARGUMENTS(format);
    store_change(tourney, call_author(call), &summary);
    reply(call, MESSAGE(MESSAGE_NOTICE, .phrase = &summary));
    return true;
}

ta_status hall_restore_tourney(struct hall *hall, const char *name, const char *changes)
{
    struct tourney *tourney = LIST_LAST(&hall->tourneys, struct tourney, in_hall);
    if (!tourney || strcmp(tourney->name, name) != 0) {
        ta_tourney *blank = NULL;
        ta_plan plan = ta_plan_default();
        ASSERT_OK(ta_tourney_new(&blank, &plan));
        tourney = tourney_adopt(hall, name, blank);
    }
    if (tourney->is_damaged)
        return TA_OK;
    ta_status status = ta_tourney_replay(&tourney->state, changes);
    tourney->is_damaged = status != TA_OK;
    tourney->log_count++;
    return status;
}

void hall_index_tourneys(struct hall *hall)
{
    LIST_EACH (tourney, &hall->tourneys, struct tourney, in_hall) {
        tourney_index(tourney, 1);
        for (int round = 1; !tourney->is_damaged && round <= ROUND_NOW(tourney); round++)
            for (int board = 1; board <= ta_tourney_board_count(tourney->state, round); board++)
                if (ta_tourney_board(tourney->state, round, board)->game)
                    map_put(&hall->tourneys_by_game, ta_tourney_board(tourney->state, round, board)->game,
                            tourney);
    }
}

/* ---- News ---- */

void tourney_tell(const struct tourney *tourney, int number, struct message *message)
{
    const struct player *player = tourney_player(tourney, number);
    message->kind = MESSAGE_TOURNEY_NEWS;
    message->bulletin.tourney = tourney_view_of(tourney, player);
    if (player)
        player_tell(player, message);
}

void tourney_tell_hall(const struct tourney *tourney, enum tourney_news news, const struct phrase *phrase)
{
    bool is_for_all = news <= TOURNEY_DELETED && !hall_is_crowded(tourney->hall);
    if (news <= TOURNEY_DELETED && !is_for_all) {
        tourney->hall->lobby.events_version++;
        lobby_revise(tourney->hall);
    }
    LIST_EACH (player, &tourney->hall->players, struct player, in_hall)
        if (player->account.role == ROLE_ADMIN || (is_for_all && !player_has(player, TOGGLE_QUIET)))
            player_tell(player,
                        MESSAGE(MESSAGE_TOURNEY_NEWS,
                                .bulletin = {news, phrase, .tourney = tourney_view_of(tourney, player)}));
}
