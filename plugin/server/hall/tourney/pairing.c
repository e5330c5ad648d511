/* Pairing a round. McMahon and Swiss are paired off the loop, in a copy of the tournament. */
#include "server/hall/people/people.h"
#include "server/hall/tourney/league.h"

struct pairing_work {
    char word[STAMPED_NAME_SIZE], name[TOURNEY_NAME_SIZE], by[RULER_SIZE];
    uint64_t version; /* of which it is a copy */
    ta_tourney *copy;
    ta_status status;
    bool is_stale;
};
JOB_DATA(struct pairing_work, pairing_work_of)

static void pair_copy(struct job *job)
{
    pairing_work_of(job)->status = ta_tourney_pair(pairing_work_of(job)->copy);
}

static void free_copy(struct job *job)
{
    ta_tourney_free(pairing_work_of(job)->copy);
}

static const struct job_kind job_pair_round = {AT_CLERK, .data_size = sizeof(struct pairing_work),
                                               .run = pair_copy, .free = free_copy};

static void draw_if_due(struct tourney *tourney, const char *by)
{
    const ta_tourney *state = tourney->state;
    if (tourney_awaits_draw(state) && ta_tourney_stage(state) != TA_STAGE_CLOSED &&
        ta_tourney_player_count(state) > 1)
        tourney_draw(tourney, by);
}

static void announce_round(struct tourney *tourney, const char *by)
{
    if (tourney_is_league(tourney))
        league_set_first_deadline(tourney);
    tourney_log(tourney, by, "Round %d is paired.", ROUND_NOW(tourney));
    if (tourney_is_online(tourney) && !tourney_is_league(tourney))
        tourney_count_down(tourney, COUNTDOWN_WAIT, ta_tourney_plan(tourney->state)->wait_s);
    for (int number = 1; number <= ta_tourney_player_count(tourney->state); number++)
        tourney_tell_pairing(tourney, number);
}

static ta_status pair_at_once(struct tourney *tourney, const char *by)
{
    draw_if_due(tourney, by);
    league_form_divisions(tourney, by);
    ta_status status = ta_tourney_pair(tourney->state);
    if (status == TA_OK)
        announce_round(tourney, by);
    return status;
}

/* A round that was paired for players or results that have changed since is thrown away. */
static void take_round(struct hall *hall, struct job *job)
{
    struct pairing_work *work = pairing_work_of(job);
    struct tourney *tourney = hall_tourney(hall, work->name);
    work->is_stale = !tourney || tourney->version != work->version || tourney->is_damaged;
    if (work->status == TA_BROKEN)
        LOG_AT(hall, LEVEL_ERROR, "event %s has met an internal error, please report it: %s", work->name,
               ta_tourney_fault(work->copy));
    if (!tourney || work->is_stale || work->status != TA_OK)
        return;
    work->status = ta_tourney_adopt_round(tourney->state, work->copy);
    if (work->status == TA_OK)
        announce_round(tourney, work->by);
}

static struct job *job_for_round(struct tourney *tourney, const char *by)
{
    draw_if_due(tourney, by);
    struct job *job = job_new(&job_pair_round);
    struct pairing_work *work = pairing_work_of(job);
    COPY_TEXT(work->name, tourney->name);
    COPY_TEXT(work->by, by);
    work->version = tourney->version;
    work->copy = tourney_copy(tourney->state);
    job->follow_up = take_round;
    return job;
}

/* ---- Online, by itself ---- */

static void close_unless_paired(struct tourney *tourney, ta_status status)
{
    if (status != TA_OK && status != TA_RESULTS_MISSING)
        tourney_close(tourney, ta_status_text(status));
}

static void take_own_round(struct hall *hall, struct job *job)
{
    const struct pairing_work *work = pairing_work_of(job);
    take_round(hall, job);
    struct tourney *tourney = hall_tourney(hall, work->name);
    if (!tourney)
        return;
    tourney->is_being_paired = false;
    if (work->is_stale)
        tourney_wake(tourney);
    else
        close_unless_paired(tourney, work->status);
}

void tourney_pair_by_itself(struct tourney *tourney)
{
    if (!ta_plan_is_weighted(ta_tourney_plan(tourney->state))) {
        close_unless_paired(tourney, pair_at_once(tourney, BY_REFEREE));
    } else if (!tourney->is_being_paired) {
        struct job *job = job_for_round(tourney, BY_REFEREE);
        job->follow_up = take_own_round;
        tourney->is_being_paired = true;
        job_submit(tourney->hall, job);
    }
}

/* ---- By command ---- */

static void conclude(struct call *call, struct tourney *tourney, ta_status status)
{
    if (status == TA_UNPAIRABLE)
        refuse(
            call, ta_status_name(status),
            "Round %d cannot be paired: however it is done, two players would meet again. Close the event, or set "
            "repeats to yes.",
            ROUND_NOW(tourney) + 1);
    else if (status == TA_ALL_ROUNDS_PAIRED && !ta_plan_is_all_play_all(ta_tourney_plan(tourney->state)))
        refuse(call, ta_status_name(status),
               "All %d rounds have been played. Close the event, or set more rounds.", ROUND_NOW(tourney));
    else if (status == TA_ALL_ROUNDS_PAIRED)
        refuse(call, ta_status_name(status), "All %d rounds have been played. Close the event.",
               ROUND_NOW(tourney));
    else if (refuse_unless_ok(call, status))
        tourney_show(call, tourney, SECTION_PAIRINGS, ROUND_NOW(tourney), 0);
}

static void pair_named(struct call *call, const char *word);

static void after_pairing(struct call *call, struct job *job)
{
    const struct pairing_work *work = pairing_work_of(job);
    struct tourney *tourney = hall_tourney(call->hall, work->name);
    if (work->is_stale) {
        pair_named(call, work->word);
        return;
    }
    if (work->status == TA_OK && ROUND_NOW(tourney) == 1)
        tourney_advise_on_bar(call, tourney);
    if (work->status == TA_OK)
        tourney_warn_of_round(call, tourney);
    conclude(call, tourney, work->status);
}

static void pair_named(struct call *call, const char *word)
{
    struct tourney *tourney = tourney_find(call, word);
    if (tourney && ta_tourney_is_fresh(tourney->state)) {
        notice(call, "Round %d was paired already, and has no results yet.", ROUND_NOW(tourney));
        conclude(call, tourney, TA_OK);
        return;
    }
    if (!tourney || !tourney_check_results(call, tourney))
        return;
    bool awaited_draw = tourney_awaits_draw(tourney->state);
    struct job *job = ta_plan_is_weighted(ta_tourney_plan(tourney->state))
                          ? job_for_round(tourney, call_author(call))
                          : NULL;
    ta_status status = job ? TA_OK : pair_at_once(tourney, call_author(call));
    if (awaited_draw && ta_tourney_is_drawn(tourney->state) && !tourney_is_online(tourney))
        caution(call, "renumbered", "The start numbers are drawn.");
    if (job) {
        COPY_TEXT(pairing_work_of(job)->word, word);
        call_defer(call, job, after_pairing);
    } else {
        conclude(call, tourney, status);
    }
}

void run_event_pair(struct call *call)
{
    pair_named(call, call_word(call, "event"));
}
