/* A tournament that plays itself out. What to do next follows from its stored state, so a restart needs no
 * more than to look again. */
#include <inttypes.h>

#include "server/hall/matching/matching.h"
#include "server/hall/notation.h"
#include "server/hall/play/play.h"
#include "server/hall/tourney/league.h"
#include "server/hall/tourney/tourney.h"

void tourney_wake(struct tourney *tourney)
{
    if (tourney->hall->runs_tourneys && tourney_is_online(tourney) && !tourney->is_damaged)
        timers_set(&tourney->hall->timers, &tourney->timer, tourney->hall->now + 1);
}

void hall_take_up_tourneys(struct hall *hall, ta_ms now)
{
    hall->now = now;
    hall->runs_tourneys = true;
    LIST_EACH (tourney, &hall->tourneys, struct tourney, in_hall)
        tourney_wake(tourney);
}

void tourney_count_down(struct tourney *tourney, enum countdown countdown, int64_t seconds)
{
    tourney->countdown = countdown;
    tourney->due_at = tourney->hall->now + SECONDS(seconds);
}

/* ---- Telling ---- */

void tourney_tell_pairing(const struct tourney *tourney, int number)
{
    if (!tourney_player(tourney, number) || ta_tourney_presence(tourney->state, number) != TA_PRESENT)
        return;
    int round = ROUND_NOW(tourney);
    ta_card_line line = ta_tourney_card_line(tourney->state, number, round);
    struct phrase news;
    if (line.board)
        news = phrase_print("Round %d of %s: you are %p against %s, on board %d.", round, tourney->name,
                            line.color == TA_BLACK ? PHRASE("Black") : PHRASE("White"),
                            NAME_OF(tourney, line.opponent), line.board);
    else if (line.sitting == TA_SIT_BYE)
        news = phrase_print("Round %d of %s: you have the bye, and its point.", round, tourney->name);
    else
        news = phrase_print("Round %d of %s: you have no game.", round, tourney->name);
    if (line.board && line.outcome == TA_OUTCOME_PENDING && tourney_is_league(tourney))
        news = phrase_print("%p %p", &news, KEPT(league_advice(tourney, number)));
    else if (line.board && line.outcome == TA_OUTCOME_PENDING && tourney->countdown == COUNTDOWN_WAIT)
        news = phrase_print(
            "%p The game begins when you are both here and free. Whoever is not within %s forfeits.", &news,
            DURATION(tourney_left_ms(tourney, tourney->hall->now)));
    tourney_tell(tourney, number, MESSAGE(.bulletin = {TOURNEY_PAIRED, &news}));
}

static void tell_pause(const struct tourney *tourney, int number)
{
    const struct phrase *news =
        PHRASE("Round %d of %s begins in %s. Be here, and in no other game.", ROUND_NOW(tourney) + 1,
               tourney->name, DURATION(tourney_left_ms(tourney, tourney->hall->now)));
    if (ta_tourney_presence(tourney->state, number) == TA_PRESENT && !tourney_is_league(tourney))
        tourney_tell(tourney, number, MESSAGE(.bulletin = {TOURNEY_PAUSED, news}));
}

void tourneys_greet(struct hall *hall, const struct player *player)
{
    LIST_EACH (tourney, &hall->tourneys, struct tourney, in_hall) {
        int number = tourney->countdown ? tourney_number_of(tourney, player) : 0;
        if (number && (tourney->countdown == COUNTDOWN_START || tourney->countdown == COUNTDOWN_PAUSE))
            tell_pause(tourney, number);
        else if (number && ROUND_NOW(tourney) && !player_live_game(player) &&
                 ta_tourney_card_line(tourney->state, number, ROUND_NOW(tourney)).outcome ==
                     TA_OUTCOME_PENDING)
            tourney_tell_pairing(tourney, number);
    }
}

/* ---- Games ---- */

bool tourney_check_live_game(struct call *call, const ta_pairing *pairing, struct game **game)
{
    struct game *live = pairing->game ? map_get(&call->hall->games_by_id, pairing->game) : NULL;
    if (game)
        *game = live;
    if (live && !game)
        return refuse(call, "playing",
                      "That game is under way. End it with the penalty lose-game, or with annul.");
    /* A hall that only runs a subcommand has not taken up its games. */
    return call->hall->runs_tourneys || !pairing->game || pairing->reported != TA_OUTCOME_PENDING ||
           refuse(call, "playing", "That game is under way, and the server is not running. Start it first.");
}

/* NULL unless they can begin a game now. */
static struct player *free_player(const struct tourney *tourney, int number)
{
    struct player *player = tourney_player(tourney, number);
    return player && player->has_profile && !player_live_game(player) && !player->session->is_in_doubt
               ? player
               : NULL;
}

bool tourney_start_game(struct tourney *tourney, int board)
{
    struct hall *hall = tourney->hall;
    struct player *players[2];
    EACH_COLOR (color)
        players[color] =
            free_player(tourney, ta_tourney_board(tourney->state, ROUND_NOW(tourney), board)->players[color]);
    if (!players[TA_BLACK] || !players[TA_WHITE] || hall->games_by_id.count >= MAX_GAMES)
        return false;
    const ta_plan *plan = ta_tourney_plan(tourney->state);
    const struct room *room = hall_room(hall, plan->room) ?: hall_room_at(hall, 0);
    int round = ROUND_NOW(tourney), stones = ta_tourney_board(tourney->state, round, board)->handicap;
    double komi = stones ? ta_rule_set_komi(plan->rule_set, stones) : plan->komi;
    ta_terms terms = {
        plan->size, plan->size, 0, komi, plan->time, room->terms.rules, .rule_set = plan->rule_set};
    if (stones > 1 && stones <= ta_handicap_limit(plan->size, plan->size))
        terms.handicap = stones;
    terms.rules.adjourn = false; /* the round would wait for it */
    terms.rules.handicap_is_final = true;
    terms.rules.free_placement &=
        !player_needs_fixed_stones(players[TA_BLACK]) && !player_needs_fixed_stones(players[TA_WHITE]);

    /* Noted first, since a game can end as it begins. Both are stored in one batch. */
    uint64_t id = hall->setup.last_game_id + 1;
    ta_tourney_report_game(tourney->state, round, board, id, TA_OUTCOME_PENDING);
    map_put(&hall->tourneys_by_game, id, tourney);
    tourney_log(tourney, BY_REFEREE, "%s begins as game %" PRIu64 ".",
                game_phrase(tourney, round, board).text, id);
    game_start(hall, players, room, &terms);
    return true;
}

static bool has_forfeited(const struct tourney *tourney, int number, int round)
{
    ta_card_line line = ta_tourney_card_line(tourney->state, number, round);
    return ta_outcome_is_forfeit(line.outcome) && line.points == 0;
}

/* Each further round would leave one more opponent without a game. */
static void withdraw_if_gone(struct tourney *tourney, int number)
{
    int limit = ta_tourney_plan(tourney->state)->no_shows, running = 0;
    for (int round = ROUND_NOW(tourney); round > 0 && has_forfeited(tourney, number, round); round--)
        running++;
    if (!limit || running < limit || ta_tourney_presence(tourney->state, number) != TA_PRESENT ||
        ta_tourney_withdraw(tourney->state, number, true) != TA_OK)
        return;
    const struct phrase *news =
        PHRASE("%s is withdrawn from %s for not showing up, and can come back with event enter.",
               NAME_OF(tourney, number), tourney->name);
    tourney_log(tourney, BY_REFEREE, "%p", news);
    tourney_tell(tourney, number, MESSAGE(.bulletin = {TOURNEY_WITHDRAWN, news}));
}

static struct phrase forfeit_phrase(const struct tourney *tourney, int round, int number)
{
    ta_card_line line = ta_tourney_card_line(tourney->state, number, round);
    if (line.outcome == TA_OUTCOME_BOTH_FORFEIT)
        return phrase_print("Round %d of %s: your game against %s was not played, and you both lose it.",
                            round, tourney->name, NAME_OF(tourney, line.opponent));
    return line.points > 0 ? phrase_print("Round %d of %s: you win by forfeit, since %s did not come.", round,
                                          tourney->name, NAME_OF(tourney, line.opponent))
                           : phrase_print("Round %d of %s: you did not come, so %s wins by forfeit.", round,
                                          tourney->name, NAME_OF(tourney, line.opponent));
}

static void log_outcome(struct tourney *tourney, int round, int board)
{
    const ta_pairing *pairing = ta_tourney_board(tourney->state, round, board);
    tourney_log(tourney, BY_REFEREE, "%p: %p.", KEPT(game_phrase(tourney, round, board)),
                KEPT(outcome_phrase(pairing->outcome)));
    if (!ta_outcome_is_forfeit(pairing->outcome))
        return;
    EACH_COLOR (color) {
        const struct phrase *news = KEPT(forfeit_phrase(tourney, round, pairing->players[color]));
        tourney_tell(tourney, pairing->players[color], MESSAGE(.bulletin = {TOURNEY_FORFEITED, news}));
        withdraw_if_gone(tourney, pairing->players[color]);
    }
}

static ta_outcome forfeit_of(bool has_black, bool has_white)
{
    if (has_black == has_white)
        return TA_OUTCOME_BOTH_FORFEIT;
    return has_black ? TA_OUTCOME_BLACK_BY_FORFEIT : TA_OUTCOME_WHITE_BY_FORFEIT;
}

/* `game` is NULL for a result that was corrected. */
static ta_outcome outcome_of(const ta_result *result, const struct game *game)
{
    if (game && result->reason == TA_BY_NO_FIRST_MOVE) /* in an unrated room too, somebody did not turn up */
        return forfeit_of(ta_game_turn(game->referee) != TA_BLACK, ta_game_turn(game->referee) != TA_WHITE);
    if (result->winner != TA_NONE)
        return result->winner == TA_WHITE ? TA_OUTCOME_WHITE : TA_OUTCOME_BLACK;
    if (ta_result_is_held(result))
        return TA_OUTCOME_HELD;
    if (ta_result_is_both_lose(result))
        return TA_OUTCOME_BOTH_LOSE;
    return ta_result_is_jigo(result) ? TA_OUTCOME_DRAW : TA_OUTCOME_NONE;
}

void hall_report_result(struct hall *hall, uint64_t game_id, const ta_result *result)
{
    struct tourney *tourney = map_get(&hall->tourneys_by_game, game_id);
    for (int round = tourney ? ROUND_NOW(tourney) : 0; round > 0; round--) {
        const ta_pairing *pairing;
        for (int board = 1; (pairing = ta_tourney_board(tourney->state, round, board)); board++) {
            if (pairing->game != game_id)
                continue;
            const struct game *game = hall_game(hall, game_id);
            if (game && result->reason == TA_BY_NO_FIRST_MOVE &&
                league_forgive(tourney, round, board, ta_game_turn(game->referee)))
                return;
            ta_outcome outcome = outcome_of(result, game);
            if (outcome != pairing->reported &&
                ta_tourney_report_game(tourney->state, round, board, game_id, outcome) == TA_OK)
                log_outcome(tourney, round, board);
            return;
        }
    }
}

bool hall_has_tourney_game(const struct hall *hall, uint64_t game_id)
{
    return map_get(&hall->tourneys_by_game, game_id);
}

void tourney_forfeit(struct tourney *tourney, int board, ta_outcome outcome)
{
    ta_tourney_set_outcome(tourney->state, ROUND_NOW(tourney), board, outcome);
    log_outcome(tourney, ROUND_NOW(tourney), board);
}

bool tourney_forfeit_leavers(struct tourney *tourney, int board)
{
    const int *players = ta_tourney_board(tourney->state, ROUND_NOW(tourney), board)->players;
    bool has_black = ta_tourney_presence(tourney->state, players[TA_BLACK]) == TA_PRESENT,
         has_white = ta_tourney_presence(tourney->state, players[TA_WHITE]) == TA_PRESENT;
    if (has_black && has_white)
        return false;
    tourney_forfeit(tourney, board, forfeit_of(has_black, has_white));
    return true;
}

/* Starts the board's game or forfeits it, unless it must wait. */
static bool serve_board(struct tourney *tourney, int board, const ta_pairing *pairing)
{
    if (tourney_forfeit_leavers(tourney, board) || tourney_start_game(tourney, board))
        return true;
    bool has_black = free_player(tourney, pairing->players[TA_BLACK]),
         has_white = free_player(tourney, pairing->players[TA_WHITE]);
    if ((has_black && has_white) || tourney->hall->now < tourney->due_at)
        return false;
    tourney_forfeit(tourney, board, forfeit_of(has_black, has_white));
    return true;
}

/* ---- Rounds ----
 * Each step returns when to look again. A change does that too. */

static ta_ms serve_round(struct tourney *tourney)
{
    tourney->awaits_answer = false;
    if (tourney_is_league(tourney))
        return league_serve_round(tourney);
    if (tourney->countdown != COUNTDOWN_WAIT)
        tourney_count_down(tourney, COUNTDOWN_WAIT, ta_tourney_plan(tourney->state)->wait_s);
    ta_ms next = TA_NEVER;
    const ta_pairing *pairing;
    for (int board = 1, served = 0;
         served < BOARDS_IN_A_TURN && (pairing = ta_tourney_board(tourney->state, ROUND_NOW(tourney), board));
         board++) {
        if (pairing->outcome != TA_OUTCOME_PENDING || pairing->game)
            continue;
        if (serve_board(tourney, board, pairing))
            served++;
        else
            next = tourney->hall->now + LOOK_MS;
    }
    return next;
}

static ta_ms pair_next(struct tourney *tourney)
{
    tourney_pair_by_itself(tourney);
    return TA_NEVER;
}

static ta_ms miss_start(struct tourney *tourney)
{
    ta_plan plan = *ta_tourney_plan(tourney->state);
    tourney->missed_start_unix_s = plan.starts_unix_s;
    plan.starts_unix_s = 0;
    if (ta_tourney_set_plan(tourney->state, &plan) != TA_OK)
        return TA_NEVER;
    tourney->countdown = COUNTDOWN_NONE;
    const struct phrase *news = PHRASE(
        "The start of %s has passed without two players. It stays open for entries until its director begins it.",
        tourney->name);
    tourney_log(tourney, BY_REFEREE, "%p", news);
    LOG(tourney->hall, "%s", news->text);
    tourney_tell_hall(tourney, TOURNEY_DELAYED, news);
    if (ta_tourney_player_count(tourney->state))
        tourney_tell(tourney, 1, MESSAGE(.bulletin = {TOURNEY_DELAYED, news}));
    return TA_NEVER;
}

static ta_ms await_start(struct tourney *tourney)
{
    int64_t starts_unix_s = ta_tourney_plan(tourney->state)->starts_unix_s;
    int64_t left_s = starts_unix_s - hall_unix_s(tourney->hall);
    tourney_count_down(tourney, starts_unix_s ? COUNTDOWN_START : COUNTDOWN_NONE, left_s);
    if (!starts_unix_s)
        return TA_NEVER;
    if (left_s > 0)
        return tourney->hall->now + SECONDS(min_int64(left_s, LOOK_AT_CLOCK_S));
    return ta_tourney_player_count(tourney->state) < 2 ? miss_start(tourney) : pair_next(tourney);
}

static ta_ms await_round(struct tourney *tourney)
{
    if (tourney->awaits_answer) /* the round could not be paired */
        return pair_next(tourney);
    if (tourney_is_league(tourney)) { /* it keeps to its calendar */
        int64_t left_s = ta_league_deadline(tourney->state, ROUND_NOW(tourney)) - hall_unix_s(tourney->hall);
        tourney_count_down(tourney, COUNTDOWN_PAUSE, left_s);
        return left_s > 0 ? tourney->hall->now + SECONDS(min_int64(left_s, LOOK_AT_CLOCK_S))
                          : pair_next(tourney);
    }
    if (tourney->countdown != COUNTDOWN_PAUSE) {
        tourney_count_down(tourney, COUNTDOWN_PAUSE, ta_tourney_plan(tourney->state)->pause_s);
        for (int number = 1; number <= ta_tourney_player_count(tourney->state); number++)
            tell_pause(tourney, number);
    }
    return tourney->hall->now < tourney->due_at ? tourney->due_at : pair_next(tourney);
}

void tourney_advance(struct timer *timer)
{
    struct tourney *tourney = CONTAINER_OF(timer, struct tourney, timer);
    const ta_tourney *state = tourney->state;
    ta_ms next = TA_NEVER;
    if (ta_tourney_stage(state) == TA_STAGE_CLOSED || !tourney_is_online(tourney) ||
        tourney->hall->is_closing || ta_tourney_fault(state))
        tourney->countdown = COUNTDOWN_NONE;
    else if (ta_tourney_stage(state) == TA_STAGE_ENTRY)
        next = await_start(tourney);
    else if (ta_tourney_count_outcomes(state, ROUND_NOW(tourney), TA_OUTCOME_PENDING))
        next = serve_round(tourney);
    else if (ROUND_NOW(tourney) < ta_tourney_planned_rounds(state))
        next = await_round(tourney);
    else
        tourney_close(tourney, WORDS("All its rounds are played."));
    if (!timer->position)
        timers_set(&tourney->hall->timers, timer, next);
}
