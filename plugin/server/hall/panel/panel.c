/* The panel. Cases live in the store, which closes one, corrects its result and rates it in one transaction,
 * so that a ruling takes effect exactly once. The hall only watches the earliest deadline. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "server/base/words.h"
#include "server/hall/panel/jobs.h"
#include "server/hall/panel/panel.h"
#include "server/hall/people/people.h"
#include "server/hall/play/play.h"

const char *const ruling_names[RULING_COUNT] = {
    [TA_RULING_BLACK] = "black",    [TA_RULING_WHITE] = "white",         [TA_RULING_JIGO] = "jigo",
    [TA_RULING_NO_RESULT] = "none", [TA_RULING_BOTH_LOSE] = "both-lose",
};
const char *const case_kind_names[CASE_KIND_COUNT] = {
    [CASE_DISPUTE] = "dispute", [CASE_REPETITION] = "repetition", [CASE_APPEAL] = "appeal"};

static struct job *job_about(const struct job_kind *kind, const struct hall *hall, uint64_t game_id)
{
    struct job *job = job_new(kind);
    struct stored_game *stored = stored_game_of(job);
    stored->card.id = game_id;
    stored->ended_unix_s = hall_unix_s(hall);
    return job;
}

/* Takes the record along to the thread that reviews it. */
static struct job *review_of(struct job *read)
{
    struct job *job = job_new(&job_review);
    struct stored_game *stored = stored_game_of(job);
    *stored = *stored_game_of(read);
    stored->review = NEW(ta_review);
    stored_game_of(read)->record = NULL;
    stored_game_of(read)->dossier.votes = NULL;
    return job;
}

/* ---- The time limit ---- */

static void after_closing(struct hall *hall, struct job *job)
{
    struct stored_game *stored = stored_game_of(job);
    char result[TA_RESULT_TEXT_SIZE];
    if (stored->has_closed) {
        LOG(hall, "case %" PRIu64 " is closed by %s: %s", stored->card.id, stored->ruled_by,
            ta_result_format(&stored->result, result));
        archive_tell_correction(hall, job);
    }
}

static void after_lapse(struct hall *hall, struct job *job)
{
    if (!job->has_failed)
        after_closing(hall, job);
    hall->is_checking_cases = false;
    cases_check(hall);
}

static void after_last_review(struct hall *hall, struct job *job)
{
    struct stored_game *stored = stored_game_of(job);
    struct job *lapse = job_about(&job_lapse_case, hall, stored->card.id);
    stored_game_of(lapse)->review = NEW(ta_review);
    if (job->succeeded) /* or else it ends without a result, and does not come up for ever */
        *stored_game_of(lapse)->review = *stored->review;
    else
        stored_game_of(lapse)->review->fallback = ta_ruling_result(TA_RULING_NO_RESULT);
    COPY_TEXT(stored_game_of(lapse)->ruled_by, RULER_TIME_LIMIT);
    COPY_TEXT(stored_game_of(lapse)->reason, "The panel did not rule in time.");
    lapse->follow_up = after_lapse;
    job_submit(hall, lapse);
}

static void after_earliest(struct hall *hall, struct job *job)
{
    ta_ms left_ms = SECONDS(stored_game_of(job)->dossier.deadline_unix_s - hall_unix_s(hall));
    if (job->succeeded && left_ms <= 0 && !hall->is_closing) {
        struct job *review = review_of(job);
        review->follow_up = after_last_review;
        job_submit(hall, review);
        return;
    }
    hall->is_checking_cases = false;
    /* The hall's clock and the calendar drift apart, so look again every hour. */
    ta_ms wait_ms = job->has_failed ? HOURS(1) : min_ms(left_ms, HOURS(1));
    timers_set(&hall->timers, &hall->case_timer,
               job->succeeded || job->has_failed ? hall->now + wait_ms : TA_NEVER);
    if (hall->has_new_case)
        cases_check(hall);
}

static void on_case_timer(struct timer *timer)
{
    cases_check(CONTAINER_OF(timer, struct hall, case_timer));
}

void cases_check(struct hall *hall)
{
    hall->has_new_case = hall->is_checking_cases;
    if (hall->is_checking_cases || hall->is_closing)
        return;
    hall->is_checking_cases = true;
    hall->case_timer.fire = on_case_timer;
    struct job *job = job_new(&job_read_earliest_case);
    job->follow_up = after_earliest;
    job_submit(hall, job);
}

/* ---- Opening ---- */

void case_announce(struct hall *hall, const struct seated_game_view *seated)
{
    const struct game_view *game = &seated->game;
    const struct phrase *news =
        PHRASE("There is a new case for the panel, %s against %s.\tTo see it, type case %ju.",
               side_name(game, TA_BLACK), side_name(game, TA_WHITE), game->card->id);
    LOG(hall, "case %" PRIu64 " is opened", game->card->id);
    LIST_EACH (player, &hall->players, struct player, in_hall)
        if (player->account.role >= ROLE_PANEL && card_color_of(game->card, &player->account) == TA_NONE)
            player_tell(player, MESSAGE(MESSAGE_ANNOUNCEMENT, .code = "case", .phrase = news));
    policy_hears(hall, &(struct happening){CASE_OPENED, .game = seated});
    cases_check(hall);
}

static void announce_appeal(struct hall *hall, struct job *job)
{
    struct stored_game *stored = stored_game_of(job);
    ta_game *referee;
    if (!job->succeeded || ta_game_restore(&referee, stored->record) != TA_OK)
        return;
    struct game_view game = stored_game_view_of(stored, referee, hall->now);
    struct seated_game_view view = parties_view_of(hall, &game);
    case_announce(hall, &view);
    const struct player *opponent = party_of(hall, &stored->card, ta_opponent(stored->dossier.appellant));
    if (opponent)
        player_tell(
            opponent,
            MESSAGE(MESSAGE_ANNOUNCEMENT, .code = "appeal",
                    .phrase = PHRASE(
                        "Your opponent has appealed to the panel. The result stands until it rules.")));
    ta_game_free(referee);
}

static void after_appeal(struct call *call, struct job *job)
{
    if (job->succeeded)
        notice(call, "Your appeal on record %ju is before the panel. The result stands until it rules.",
               stored_game_of(job)->card.id);
    else
        refuse(
            call, "no_case",
            "You have no such result to appeal against. An appeal is made once, and in time.\tTo list what you can appeal, type cases mine.");
}

static void run_appeal(struct call *call)
{
    struct job *job = job_about(&job_appeal, call->hall, call_argument(call, "record")->id);
    stored_game_of(job)->asker = call->player->account;
    job->follow_up = announce_appeal;
    call_defer(call, job, after_appeal);
}

/* ---- Looking ---- */

static void after_listing(struct call *call, struct job *job)
{
    struct case_query *cases = case_query_of(job);
    reply(call, MESSAGE(MESSAGE_CASES, .cases = {cases->rows, cases->count, cases->total}));
}

static void run_cases(struct call *call)
{
    static const char *const names[CASE_LIST_COUNT] = {
        [CASES_OPEN] = "open", [CASES_CLOSED] = "closed", [CASES_OWN] = "mine"};
    enum case_list which = 0;
    while (which < CASE_LIST_COUNT && strcasecmp(call_word(call, "which") ?: "open", names[which]) != 0)
        which++;
    if (which != CASES_OWN && call->player->account.role < ROLE_PANEL) {
        refuse(call, "not_permitted", "Only the panel lists all cases.\tFor your own, type cases mine.");
    } else if (which == CASE_LIST_COUNT) {
        refuse(call, "bad_argument", "The list is open, closed or mine.");
    } else {
        struct job *job = job_new(&job_list_cases);
        case_query_of(job)->which = which;
        case_query_of(job)->identity = call->player->account.identity;
        case_query_of(job)->unix_s = hall_unix_s(call->hall);
        call_defer(call, job, after_listing);
    }
}

static void count_review_out(struct hall *hall, struct job *job)
{
    struct player *asker = player_find(hall, stored_game_of(job)->asker.name);
    if (asker && asker->account.role < ROLE_PANEL)
        budget_spend(&asker->review_budget, job->cpu_ms, hall->now);
    hall->review_count--;
}

static void present_case(struct call *call, struct job *job)
{
    struct stored_game *stored = stored_game_of(job);
    ta_game *referee;
    if (!job->succeeded || ta_game_restore(&referee, stored->record) != TA_OK) {
        refuse_unless_ok(call, TA_BAD_RECORD);
        return;
    }
    struct game_view game = stored_game_view_of(stored, referee, call->hall->now);
    if (stored->whose == TA_NONE) {
        /* While it is open, a party must not see who to lean on. */
        bool shows_votes =
            stored->dossier.closed_unix_s || card_color_of(game.card, &stored->asker) == TA_NONE;
        reply(call, MESSAGE(MESSAGE_CASE, .hearing = {game, &stored->dossier, stored->review, shows_votes}));
    } else {
        archive_present_sgf(call, &game, stored->review, stored->whose);
    }
    ta_game_free(referee);
}

static void after_case_read(struct call *call, struct job *job)
{
    struct stored_game *stored = stored_game_of(job);
    bool is_party = card_color_of(&stored->card, &stored->asker) != TA_NONE;
    if (!job->succeeded) {
        refuse(call, "no_case", "There is no case about such a game.");
    } else if (!is_party && stored->asker.role < ROLE_PANEL) {
        refuse(call, "not_permitted", "A case is for the panel and its two players to see.");
    } else if (budget_rest_ms(&call->player->review_budget, call->hall->now)) {
        refuse(call, "busy", "You have looked at many cases just now. Try again in a moment.");
    } else if (call->hall->review_count >= MAX_THOUGHTS) {
        refuse(call, "busy", "Other cases are being prepared. Try again in a moment.");
    } else {
        struct job *review = review_of(job);
        review->follow_up = count_review_out;
        call->hall->review_count++;
        call_defer(call, review, present_case);
    }
}

void case_show(struct call *call, uint64_t game_id, ta_color whose)
{
    struct job *job = job_about(&job_read_case, call->hall, game_id);
    stored_game_of(job)->asker = call->player->account;
    stored_game_of(job)->whose = whose;
    call_defer(call, job, after_case_read);
}

static void run_case(struct call *call)
{
    case_show(call, call_argument(call, "record")->id, TA_NONE);
}

/* ---- Ruling ---- */

static void after_vote(struct call *call, struct job *job)
{
    const struct stored_game *game = stored_game_of(job);
    if (job->succeeded)
        report_done(
            call, "The vote for %s on case %ju is kept. %p", ruling_names[game->ruling], game->card.id,
            game->has_closed ? PHRASE("It closes the case.") : PHRASE("The case needs more that match it."));
    else if (card_color_of(&game->card, &game->asker) != TA_NONE)
        refuse(call, "not_permitted", "Nobody rules on their own game.");
    else if (game->dossier.vote_count >= MAX_VOTES)
        refuse(call, "too_many", "That case has had %d votes, and is left to its time limit.", MAX_VOTES);
    else
        refuse(call, "no_case", "There is no open case of that number.\tCases lists them.");
}

static void run_rule(struct call *call)
{
    ta_ruling ruling = 0;
    while (ruling < RULING_COUNT && strcasecmp(call_word(call, "ruling"), ruling_names[ruling]) != 0)
        ruling++;
    if (ruling == RULING_COUNT) {
        refuse(call, "bad_argument", "The ruling must be black, white, jigo, none or both-lose.");
    } else if (call_check_reason(call, call_word(call, "reason"))) {
        struct job *job = job_about(&job_vote, call->hall, call_argument(call, "record")->id);
        stored_game_of(job)->asker = call->player->account;
        stored_game_of(job)->ruling = ruling;
        COPY_TEXT(stored_game_of(job)->ruled_by, RULER_PANEL);
        COPY_TEXT(stored_game_of(job)->reason, call_word(call, "reason"));
        job->follow_up = after_closing;
        call_defer(call, job, after_vote);
    }
}

// clang-format off
const struct command panel_commands[] = {
    {"appeal", NULL, FOR_PLAYERS, run_appeal,
     "Take a count that you did not accept, or that the adviser doubts, to the panel.\n"
     "RECORD is its number in cases mine; by default the latest.",
     {MAY("record", ID)}},
    {"case", NULL, FOR_PLAYERS, run_case,
     "Show a case before the panel, if you are of the panel or played in it.",
     {NEED("record", ID)}, COMMAND_READS_ONLY},
    {"cases", NULL, FOR_PLAYERS, run_cases,
     "With mine, list your games that you can appeal or that the panel has.\n"
     "For the panel: the open cases, the most urgent first, or with closed the latest.",
     {MAY("which", WORD)}, COMMAND_READS_ONLY},
    {"rule", NULL, FOR_PANEL, run_rule,
     "Vote on a case. RULING is black, white, jigo, none or both-lose.",
     {NEED("record", ID), NEED("ruling", WORD), NEED("reason", TEXT)}},
    {0},
};
// clang-format on
