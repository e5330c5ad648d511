/* What two players of a league say to get their game played, and its director to give them longer. */
#include "server/hall/play/play.h"
#include "server/hall/tourney/league.h"

#define MOMENT(unix_s) KEPT(phrase_moment(unix_s))

void league_tell(const struct tourney *tourney, int number, const struct phrase *news)
{
    tourney_tell(tourney, number, MESSAGE(.bulletin = {TOURNEY_ARRANGED, news}));
}

static struct phrase proposal_phrase(const struct tourney *tourney, int proposer, int64_t unix_s)
{
    return phrase_print("%s proposes to play at %p.\tTo accept, type: event agree %s",
                        NAME_OF(tourney, proposer), MOMENT(unix_s), tourney->name);
}

struct phrase league_advice(const struct tourney *tourney, int number)
{
    int round = ROUND_NOW(tourney);
    ta_card_line line = ta_tourney_card_line(tourney->state, number, round);
    const ta_appointment *appointment = ta_league_appointment(tourney->state, round, line.board);
    int64_t now_s = hall_unix_s(tourney->hall);
    if (league_is_ready(tourney, line.opponent))
        return phrase_print("%s is ready to play now.\tTo begin, type: event ready %s",
                            NAME_OF(tourney, line.opponent), tourney->name);
    if (appointment->proposed_unix_s > now_s)
        return appointment->proposer == line.color
                   ? phrase_print("You have proposed %p, and await an answer.",
                                  MOMENT(appointment->proposed_unix_s))
                   : proposal_phrase(tourney, line.opponent, appointment->proposed_unix_s);
    if (appointment->agreed_unix_s + READY_S > now_s)
        return phrase_print("You have agreed to play at %p.\tThen type: event ready %s",
                            MOMENT(appointment->agreed_unix_s), tourney->name);
    return phrase_print("Agree on a time, and begin the game by %p.\tType: event propose %s TIME",
                        MOMENT(ta_league_deadline(tourney->state, round)), tourney->name);
}

/* The caller's game of this round, while it has not begun. */
struct fixture {
    struct tourney *tourney;
    int round, number;
    ta_card_line line;
    ta_appointment appointment;
};

static struct tourney *league_given(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    if (tourney && !tourney_is_league(tourney))
        refuse(call, "not_allowed", "That event is no league: its players do not choose when to play.");
    return call->is_answered ? NULL : tourney;
}

static bool find_fixture(struct call *call, struct fixture *fixture)
{
    struct tourney *tourney = league_given(call);
    int number = tourney ? tourney_own_entrant_given(call, tourney, NULL) : 0;
    if (!number)
        return false;
    int round = ROUND_NOW(tourney);
    ta_card_line line = round ? ta_tourney_card_line(tourney->state, number, round) : (ta_card_line){0};
    const ta_pairing *pairing = ta_tourney_board(tourney->state, round, line.board);
    if (!pairing || pairing->outcome != TA_OUTCOME_PENDING || pairing->game) {
        refuse(call, "no_board", "You have no game to arrange in that event just now.");
        return false;
    }
    *fixture = (struct fixture){tourney, round, number, line,
                                *ta_league_appointment(tourney->state, round, line.board)};
    return true;
}

static bool read_time(struct call *call, int64_t *unix_s)
{
    return ta_league_parse_time(call_word(call, "time"), unix_s) == TA_OK ||
           refuse(call, "bad_argument",
                  "Write a time as 2027-04-01T19:00+09:00. Without the zone at its end it is UTC.");
}

static bool check_future(struct call *call, int64_t unix_s)
{
    return unix_s > hall_unix_s(call->hall) || refuse(call, "bad_time", "%p has passed.", MOMENT(unix_s));
}

static bool check_playable(struct call *call, const struct fixture *fixture, int64_t unix_s)
{
    int64_t deadline_s = ta_league_deadline(fixture->tourney->state, fixture->round);
    return check_future(call, unix_s) &&
           (unix_s <= deadline_s ||
            refuse(call, "bad_time", "The game must begin by %p.", MOMENT(deadline_s)));
}

static ta_status keep(const struct fixture *fixture)
{
    return ta_league_set_appointment(fixture->tourney->state, fixture->round, fixture->line.board,
                                     &fixture->appointment);
}

/* A new agreement wipes out an earlier one that was missed. */
static void agree(struct call *call, struct fixture *fixture)
{
    ta_appointment *appointment = &fixture->appointment;
    appointment->agreed_unix_s = appointment->proposed_unix_s;
    appointment->proposed_unix_s = 0;
    EACH_COLOR (color)
        appointment->efforts[color] = TA_EFFORT_OFFERED;
    const struct phrase *news =
        PHRASE("%s and %s have agreed to play at %p.", NAME_OF(fixture->tourney, fixture->number),
               NAME_OF(fixture->tourney, fixture->line.opponent), MOMENT(appointment->agreed_unix_s));
    if (tourney_did(call, fixture->tourney, keep(fixture), "%p", news))
        league_tell(fixture->tourney, fixture->line.opponent, news);
}

void run_event_propose(struct call *call)
{
    struct fixture fixture;
    int64_t unix_s;
    if (!find_fixture(call, &fixture) || !read_time(call, &unix_s) ||
        !check_playable(call, &fixture, unix_s) || !tourney_check_log_has_room(call, fixture.tourney))
        return;
    ta_appointment *appointment = &fixture.appointment;
    ta_color own = fixture.line.color;
    if (unix_s == appointment->proposed_unix_s && appointment->proposer != own) {
        agree(call, &fixture);
        return;
    }
    if (appointment->proposal_counts[own]++ == MAX_PROPOSALS) {
        refuse(call, "full", "You have proposed %d times for this game. Your opponent can still propose one.",
               MAX_PROPOSALS);
        return;
    }
    appointment->proposed_unix_s = unix_s;
    appointment->proposer = own;
    appointment->efforts[own] = appointment->efforts[own] ?: TA_EFFORT_OFFERED;
    if (tourney_did(call, fixture.tourney, keep(&fixture), "%s proposes to %s that they play at %p.",
                    NAME_OF(fixture.tourney, fixture.number), NAME_OF(fixture.tourney, fixture.line.opponent),
                    MOMENT(unix_s)))
        league_tell(fixture.tourney, fixture.line.opponent,
                    KEPT(proposal_phrase(fixture.tourney, fixture.number, unix_s)));
}

void run_event_agree(struct call *call)
{
    struct fixture fixture;
    if (!find_fixture(call, &fixture))
        return;
    int64_t proposed_s = fixture.appointment.proposed_unix_s, seen_s = proposed_s;
    const char *opponent = NAME_OF(fixture.tourney, fixture.line.opponent);
    if (call_word(call, "time") && !read_time(call, &seen_s))
        return;
    if (!proposed_s || fixture.appointment.proposer == fixture.line.color)
        refuse(call, "no_offer", "No proposal of %s awaits your answer.", opponent);
    else if (seen_s != proposed_s)
        refuse(call, "changed", "%s now proposes %p instead.", opponent, MOMENT(proposed_s));
    else if (check_playable(call, &fixture, proposed_s))
        agree(call, &fixture);
}

void run_event_ready(struct call *call)
{
    struct fixture fixture;
    if (!find_fixture(call, &fixture))
        return;
    struct tourney *tourney = fixture.tourney;
    bool is_ready = !call_word(call, "ready") || call_argument(call, "ready")->is_on;
    bool is_news = is_ready != league_is_ready(tourney, fixture.number);
    if (is_ready && player_live_game(call->player)) {
        refuse(call, "playing", "Finish the game that you are playing first.");
        return;
    }
    league_set_ready(tourney, fixture.number, is_ready);
    if (is_ready && league_is_ready(tourney, fixture.line.opponent))
        return;
    const char *opponent = NAME_OF(tourney, fixture.line.opponent);
    notice(call, "%p",
           is_ready
               ? PHRASE("You are ready, for half an hour. The game begins as soon as %s is too.", opponent)
               : PHRASE("You are no longer ready for your game against %s.", opponent));
    if (is_news)
        league_tell(tourney, fixture.line.opponent,
                    is_ready ? KEPT(league_advice(tourney, fixture.line.opponent))
                             : PHRASE("%s is no longer ready.", NAME_OF(tourney, fixture.number)));
}

/* Those for a time after the deadline, which could no longer be accepted. An agreed time stands. */
static void drop_late_proposals(struct tourney *tourney, int round)
{
    const ta_pairing *pairing;
    for (int board = 1; (pairing = ta_tourney_board(tourney->state, round, board)); board++) {
        ta_appointment appointment = *ta_league_appointment(tourney->state, round, board);
        int64_t proposed_s = appointment.proposed_unix_s;
        appointment.proposed_unix_s = 0;
        if (pairing->outcome != TA_OUTCOME_PENDING || pairing->game ||
            proposed_s <= ta_league_deadline(tourney->state, round) ||
            ta_league_set_appointment(tourney->state, round, board, &appointment) != TA_OK)
            continue;
        EACH_COLOR (color)
            league_tell(tourney, pairing->players[color],
                        PHRASE("The proposed time, %p, is after the new deadline. Please propose another.",
                               MOMENT(proposed_s)));
    }
}

void run_event_deadline(struct call *call)
{
    struct tourney *tourney = league_given(call);
    int round = tourney ? tourney_round_given(call, tourney, &(struct argument){0}) : 0;
    int64_t unix_s;
    if (!round || !read_time(call, &unix_s) || !check_future(call, unix_s) ||
        !refuse_unless_ok(call,
                          ta_tourney_stage(tourney->state) == TA_STAGE_CLOSED ? TA_TOURNEY_CLOSED : TA_OK))
        return;
    const struct phrase *news =
        PHRASE("Round %d of %s now ends at %p.", round, tourney->name, MOMENT(unix_s));
    ta_status status = ta_league_set_deadline(tourney->state, round, unix_s);
    if (status == TA_OK)
        drop_late_proposals(tourney, round);
    if (!tourney_did(call, tourney, status, "%p", news))
        return;
    for (int number = 1; number <= ta_tourney_player_count(tourney->state); number++)
        if (ta_tourney_presence(tourney->state, number) == TA_PRESENT)
            league_tell(tourney, number, news);
}
