/* Looking at a tournament. */
#include <stdlib.h>

#include "server/hall/tourney/league.h"

enum { CARD_LINES_PER_MS = 200, BURST_MS = 1000 }; /* about a tenth of what the loop can work out */

/* A table or a print-out of a large event keeps the loop for many milliseconds. So that no crowd of readers
 * can hold up the games, all of them share one allowance. */
bool tourney_may_work_out(struct call *call, const struct tourney *tourney)
{
    struct hall *hall = call->hall;
    if (call_is_by_director(call))
        return true;
    if (hall->tables_paid_until > hall->now + BURST_MS)
        return refuse(call, "busy",
                      "Many are asking for tables. Try again in a moment, or see the pages at /events.");
    ta_ms lines =
        (ta_ms)ta_tourney_player_count(tourney->state) * (ta_tourney_planned_rounds(tourney->state) + 1);
    hall->tables_paid_until = max_ms(hall->tables_paid_until, hall->now) + lines / CARD_LINES_PER_MS;
    return true;
}

struct tourney_view tourney_view_of(const struct tourney *tourney, const struct player *reader)
{
    int number = tourney_number_of(tourney, reader), round = ROUND_NOW(tourney);
    int opponent = number && round ? ta_tourney_card_line(tourney->state, number, round).opponent : 0;
    return (struct tourney_view){
        .name = tourney->name,
        .state = tourney->state,
        .version = tourney->version,
        .countdown = tourney->countdown,
        .left_ms = tourney_left_ms(tourney, tourney->hall->now),
        .log_count = tourney->log_count,
        .own_number = number,
        .is_ready = opponent && league_is_ready(tourney, number),
        .is_opponent_ready = opponent && league_is_ready(tourney, opponent),
        .is_online = tourney_is_online(tourney),
        .is_for_player = reader != NULL,
    };
}

static void show_from(struct call *call, struct tourney *tourney, struct tourney_page page)
{
    bool has_table = page.section == SECTION_STANDINGS || page.section == SECTION_CARD;
    bool is_earlier =
        page.section == SECTION_STANDINGS && page.round != ta_tourney_scored_rounds(tourney->state);
    bool is_ready = tourney->standings && !is_earlier && !call->session->is_igs; /* text is made afresh */
    if (has_table && !is_ready && ta_tourney_player_count(tourney->state) > MAX_LISTED &&
        !tourney_may_work_out(call, tourney))
        return;
    ta_standing *earlier = NULL;
    page.tourney = tourney_view_of(tourney, call->player);
    page.namesakes = tourney_namesakes(tourney);
    page.is_private = call_is_by_director(call);
    page.wants_text = call->session->is_operator;
    page.first = page.first ?: 1;
    page.most = call->session->is_operator ? TA_MAX_ENTRANTS : MAX_LISTED;
    if (is_earlier) {
        page.standings = earlier = allocate((ta_tourney_player_count(tourney->state) + 1) * sizeof *earlier);
        ta_tourney_standings(tourney->state, page.round, earlier);
    } else if (has_table) {
        page.standings = tourney_standings(tourney);
    }
    int *divisions = page.section == SECTION_STANDINGS && page.round
                         ? tourney_next_divisions(tourney->state, page.standings)
                         : NULL;
    page.next_divisions = divisions;
    reply(call, MESSAGE(MESSAGE_TOURNEY, .page = page));
    free(divisions);
    free(earlier);
}

void tourney_show(struct call *call, struct tourney *tourney, enum tourney_section section, int round,
                  int player)
{
    show_from(call, tourney, (struct tourney_page){section, round, player});
}

void run_events(struct call *call)
{
    const struct tourney *listed[MAX_LISTED];
    struct tourney_view rows[MAX_LISTED];
    int count = hall_list_tourneys(call->hall, listed);
    for (int i = 0; i < count; i++)
        rows[i] = tourney_view_of(listed[i], call->player);
    reply(call, MESSAGE(MESSAGE_TOURNEYS, .tourneys = {rows, count, call->session->is_operator}));
}

void run_event_show(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    if (tourney)
        tourney_show(call, tourney, SECTION_PLAN, 0, 0);
}

void run_event_players(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    if (tourney)
        show_from(call, tourney,
                  (struct tourney_page){SECTION_PLAYERS, .first = call_argument(call, "from")->number});
}

void run_event_pairings(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    int round = tourney ? tourney_round_given(call, tourney, call_argument(call, "round")) : 0;
    if (round)
        show_from(
            call, tourney,
            (struct tourney_page){SECTION_PAIRINGS, round, .first = call_argument(call, "from")->number});
}

void run_event_standings(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    if (!tourney)
        return;
    int round = call_word(call, "round") ? tourney_round_given(call, tourney, call_argument(call, "round"))
                                         : ta_tourney_scored_rounds(tourney->state);
    if (!call->is_answered)
        show_from(
            call, tourney,
            (struct tourney_page){SECTION_STANDINGS, round, .first = call_argument(call, "from")->number});
}

void run_event_card(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    int player = tourney ? tourney_entrant_given(call, tourney, call_word(call, "player")) : 0;
    if (player)
        tourney_show(call, tourney, SECTION_CARD, 0, player);
}

static void after_findings(struct call *call, struct job *job)
{
    struct tourney_job *data = tourney_job_of(job);
    struct tourney *tourney = tourney_find(call, data->name);
    if (tourney)
        show_from(call, tourney,
                  (struct tourney_page){SECTION_DESK, .findings = data->findings,
                                        .finding_count = data->finding_count});
}

void run_event_desk(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    if (!tourney)
        return;
    struct job *job = job_new(&job_read_findings);
    struct tourney_job *data = tourney_job_of(job);
    COPY_TEXT(data->name, tourney->name);
    const ta_pairing *pairing;
    for (int round = 1; round <= ROUND_NOW(tourney); round++)
        for (int board = 1; (pairing = ta_tourney_board(tourney->state, round, board)); board++)
            if (pairing->scoresheet == TA_SCORESHEET_FAULTY && data->finding_count < MAX_LISTED)
                *APPEND(data->findings, data->finding_count) = (struct scoresheet_finding){round, board};
    call_defer(call, job, after_findings);
}

static void after_log(struct call *call, struct job *job)
{
    struct tourney_job *data = tourney_job_of(job);
    struct tourney *tourney = tourney_find(call, data->name);
    if (tourney)
        show_from(call, tourney,
                  (struct tourney_page){SECTION_LOG, .log = data->rows, .log_count = data->row_count});
}

void run_event_log(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    if (!tourney)
        return;
    struct job *job = job_new(&job_read_tourney_log);
    struct tourney_job *data = tourney_job_of(job);
    COPY_TEXT(data->name, tourney->name);
    data->most_rows = call->session->is_operator ? tourney->log_count : MAX_LISTED;
    data->entry.number = call_word(call, "from") ? call_argument(call, "from")->number
                                                 : tourney->log_count - data->most_rows + 1;
    call_defer(call, job, after_log);
}
