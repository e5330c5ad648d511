/* A league's round: its games begin when both players are ready, and are forfeited at its deadline. */
#include "server/hall/tourney/league.h"

#include "server/hall/play/play.h"

enum { DAY_S = 24 * 3600 };

static bool is_soon_after(int64_t later_s, int64_t earlier_s, int64_t most_s)
{
    return later_s >= earlier_s && later_s - earlier_s <= most_s;
}

/* A round that begins a little late, after a long last game, still ends at the league's usual hour. */
void league_set_first_deadline(struct tourney *tourney)
{
    int round = ROUND_NOW(tourney);
    int64_t length_s = (int64_t)ta_tourney_plan(tourney->state)->round_days * DAY_S;
    int64_t now_s = hall_unix_s(tourney->hall), last_s = ta_league_deadline(tourney->state, round - 1);
    int64_t start_s = is_soon_after(now_s, last_s, length_s / 4) ? last_s : now_s - now_s % 60;
    ta_league_set_deadline(tourney->state, round, start_s + length_s);
}

/* ---- Who is ready ---- */

static struct readiness *readiness_of(const struct tourney *tourney, int number)
{
    return number <= tourney->readiness_count && tourney->readiness[number - 1].session_id
               ? &tourney->readiness[number - 1]
               : NULL;
}

bool league_is_ready(const struct tourney *tourney, int number)
{
    const struct readiness *said = readiness_of(tourney, number);
    const struct player *player = said ? tourney_player(tourney, number) : NULL;
    return player && player->session->id == said->session_id && !player_live_game(player) &&
           tourney->hall->now < said->ends_at && said->round == ROUND_NOW(tourney) &&
           said->opponent == ta_tourney_card_line(tourney->state, number, said->round).opponent;
}

void league_set_ready(struct tourney *tourney, int number, bool is_ready)
{
    while (tourney->readiness_count < number)
        *APPEND(tourney->readiness, tourney->readiness_count) = (struct readiness){0};
    tourney->readiness[number - 1] = (struct readiness){0};
    if (!is_ready)
        return;
    int round = ROUND_NOW(tourney);
    ta_card_line line = ta_tourney_card_line(tourney->state, number, round);
    int64_t now_s = hall_unix_s(tourney->hall),
            agreed_s = ta_league_appointment(tourney->state, round, line.board)->agreed_unix_s;
    tourney->readiness[number - 1] = (struct readiness){
        .session_id = tourney_player(tourney, number)->session->id,
        .ends_at = tourney->hall->now +
                   SECONDS(READY_S + (is_soon_after(agreed_s, now_s, READY_S) ? agreed_s - now_s : 0)),
        .round = round,
        .opponent = line.opponent,
    };
    tourney_wake(tourney);
}

static void notice_lapse(struct tourney *tourney, int number, int opponent)
{
    if (!readiness_of(tourney, number) || league_is_ready(tourney, number))
        return;
    league_set_ready(tourney, number, false);
    league_tell(tourney, number,
                PHRASE("You are no longer ready for your game against %s.", NAME_OF(tourney, opponent)));
    league_tell(tourney, opponent, PHRASE("%s is no longer ready.", NAME_OF(tourney, number)));
}

/* ---- Boards ---- */

/* Only the first counts, or one could turn up late, when the other has been told to go home. */
static void credit_coming(struct tourney *tourney, int board, const ta_pairing *pairing, ta_color color)
{
    int round = ROUND_NOW(tourney), number = pairing->players[color],
        absentee = pairing->players[ta_opponent(color)];
    ta_appointment appointment = *ta_league_appointment(tourney->state, round, board);
    if (appointment.efforts[TA_BLACK] == TA_EFFORT_CAME || appointment.efforts[TA_WHITE] == TA_EFFORT_CAME)
        return;
    appointment.efforts[color] = TA_EFFORT_CAME;
    if (ta_league_set_appointment(tourney->state, round, board, &appointment) != TA_OK)
        return;
    const struct phrase *news =
        PHRASE("%s came at the agreed time, and %s did not. Unless they play by %p, %s wins by forfeit.",
               NAME_OF(tourney, number), NAME_OF(tourney, absentee),
               KEPT(phrase_moment(ta_league_deadline(tourney->state, round))), NAME_OF(tourney, number));
    tourney_log(tourney, BY_REFEREE, "%p", news);
    league_tell(tourney, number, news);
    league_tell(tourney, absentee, news);
}

bool league_forgive(struct tourney *tourney, int round, int board, ta_color absentee)
{
    const ta_pairing *pairing = ta_tourney_board(tourney->state, round, board);
    if (!tourney_is_league(tourney) || round < ROUND_NOW(tourney) || pairing->outcome != TA_OUTCOME_PENDING)
        return false;
    uint64_t game_id = pairing->game;
    ta_appointment appointment = *ta_league_appointment(tourney->state, round, board);
    if (ta_tourney_set_outcome(tourney->state, round, board, TA_OUTCOME_PENDING) != TA_OK)
        return false;
    map_remove(&tourney->hall->tourneys_by_game, game_id);
    appointment.agreed_unix_s = appointment.proposed_unix_s = 0;
    appointment.efforts[absentee] = TA_EFFORT_OFFERED;
    appointment.efforts[ta_opponent(absentee)] = TA_EFFORT_CAME;
    ta_league_set_appointment(tourney->state, round, board, &appointment);
    const struct phrase *news = PHRASE(
        "%s made no first move, so the game can be begun again. Unless it is by %p, %s wins by forfeit.",
        NAME_OF(tourney, pairing->players[absentee]),
        KEPT(phrase_moment(ta_league_deadline(tourney->state, round))),
        NAME_OF(tourney, pairing->players[ta_opponent(absentee)]));
    tourney_log(tourney, BY_REFEREE, "%p", news);
    EACH_COLOR (color)
        league_tell(tourney, pairing->players[color], news);
    return true;
}

static void remind(const struct tourney *tourney, const ta_pairing *pairing)
{
    EACH_COLOR (color)
        if (!league_is_ready(tourney, pairing->players[color]))
            league_tell(tourney, pairing->players[color],
                        PHRASE("It is time for your game against %s.\tTo begin, type: event ready %s",
                               NAME_OF(tourney, pairing->players[ta_opponent(color)]), tourney->name));
}

/* Starts the board's game or forfeits it, and returns TA_NEVER; or returns when to look again. */
static ta_ms serve_board(struct tourney *tourney, int board, const ta_pairing *pairing, int64_t now_s)
{
    const ta_appointment *appointment = ta_league_appointment(tourney->state, ROUND_NOW(tourney), board);
    int64_t agreed_s = appointment->agreed_unix_s;
    bool is_ready[2];
    if (tourney_forfeit_leavers(tourney, board))
        return TA_NEVER;
    EACH_COLOR (color) {
        notice_lapse(tourney, pairing->players[color], pairing->players[ta_opponent(color)]);
        is_ready[color] = league_is_ready(tourney, pairing->players[color]);
    }
    if (is_ready[TA_BLACK] && is_ready[TA_WHITE] && tourney_start_game(tourney, board)) {
        EACH_COLOR (color)
            league_set_ready(tourney, pairing->players[color], false);
        return TA_NEVER;
    }
    if (agreed_s > tourney->looked_unix_s && is_soon_after(now_s, agreed_s, READY_S))
        remind(tourney, pairing);
    if (is_ready[TA_BLACK] != is_ready[TA_WHITE] &&
        is_soon_after(now_s, agreed_s + PATIENCE_S, READY_S - PATIENCE_S))
        credit_coming(tourney, board, pairing, is_ready[TA_BLACK] ? TA_BLACK : TA_WHITE);
    if (tourney->hall->now >= tourney->due_at && now_s >= agreed_s + READY_S) {
        tourney_forfeit(tourney, board, ta_appointment_forfeit(appointment));
        return TA_NEVER;
    }
    if (is_ready[TA_BLACK] || is_ready[TA_WHITE])
        return tourney->hall->now + LOOK_MS;
    return tourney->hall->now +
           SECONDS(agreed_s > now_s ? min_int64(agreed_s - now_s, LOOK_AT_CLOCK_S) : LOOK_AT_CLOCK_S);
}

ta_ms league_serve_round(struct tourney *tourney)
{
    const struct hall *hall = tourney->hall;
    int round = ROUND_NOW(tourney);
    if (!ta_league_deadline(tourney->state, round)) { /* it has become a league in mid-round */
        league_set_first_deadline(tourney);
        tourney_log(tourney, BY_REFEREE, "Round %d has a deadline.", round);
    }
    /* After a restart nobody forfeits before they have had time to come back. */
    if (tourney->countdown != COUNTDOWN_DEADLINE)
        tourney->grace_ends_at = hall->now + SECONDS(ta_tourney_plan(tourney->state)->wait_s);
    int64_t now_s = hall_unix_s(hall);
    tourney_count_down(tourney, COUNTDOWN_DEADLINE, ta_league_deadline(tourney->state, round) - now_s);
    tourney->due_at = max_ms(tourney->due_at, tourney->grace_ends_at);

    ta_ms next = tourney->due_at > hall->now ? tourney->due_at : TA_NEVER;
    const ta_pairing *pairing;
    for (int board = 1, served = 0; (pairing = ta_tourney_board(tourney->state, round, board)); board++) {
        if (pairing->outcome != TA_OUTCOME_PENDING || pairing->game)
            continue;
        ta_ms again = serve_board(tourney, board, pairing, now_s);
        next = min_ms(next, again);
        if (again == TA_NEVER && ++served == BOARDS_IN_A_TURN)
            return hall->now + 1;
    }
    tourney->looked_unix_s = now_s;
    return next;
}
