/* Online events, one after another: their director, their players, and their audit. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "world.h"

struct event_name {
    char text[TOURNEY_NAME_SIZE];
};

static struct event_name name_of(int number)
{
    struct event_name name;
    snprintf(name.text, sizeof name.text, "cup%d", number);
    return name;
}

/* The secretary's events are over the board, and have other names. */
static int count_events(void)
{
    int count = 0;
    while (hall_tourney(world.hall, name_of(count + 1).text))
        count++;
    return count;
}

static struct tourney *event_numbered(int number)
{
    return hall_tourney(world.hall, name_of(number).text);
}

static struct tourney *latest_event(void)
{
    return event_numbered(count_events());
}

const char *events_latest_name(void)
{
    return latest_event() ? latest_event()->name : "cup1";
}

static bool is_league(const struct tourney *event)
{
    return ta_tourney_plan(event->state)->round_days;
}

/* Its start has passed without two players, and only the director could begin it now. */
static bool is_deserted(const struct tourney *event)
{
    return ta_tourney_stage(event->state) == TA_STAGE_ENTRY && !ta_tourney_plan(event->state)->starts_unix_s;
}

bool events_await_nights(void)
{
    const struct tourney *event = latest_event();
    return event && is_league(event) && ta_tourney_stage(event->state) != TA_STAGE_CLOSED &&
           !is_deserted(event);
}

/* ---- The director ---- */

static void announce_event(void)
{
    char starts[32], settings[256];
    time_t start_unix_s = hall_unix_s(world.hall) + 90;
    strftime(starts, sizeof starts, "%FT%RZ", gmtime_r(&start_unix_s, &(struct tm){0}));
    snprintf(
        settings, sizeof settings,
        "room=club size=6 komi=0 time=fischer:15/2 starts=%s pause=5 wait=20 system=%s rounds=%d no-shows=%d "
        "rules=%s round-days=%d",
        starts, one_in(4) ? "berger" : "monrad", 2 + (int)(world.now % 3), 1 + (int)(world.now % 2),
        ta_rule_set_name((ta_rule_set)(world.now % (TA_TROMP_TAYLOR + 1))), count_events() % 3 == 1);
    SAY(&world.operator, "event new", name_of(count_events() + 1).text, settings);
}

/* Only in a game under way, since a later penalty is meant to overrule the game's result. */
static void penalize(const struct tourney *event)
{
    int round = ta_tourney_paired_rounds(event->state);
    const ta_pairing *pairing = ta_tourney_board(event->state, round, 1 + roll(2));
    if (pairing && hall_game(world.hall, pairing->game))
        SAY(&world.operator, "event penalize", event->name, WORD(pairing->players[roll(2)]),
            ANY_OF("give-time=5", "take-time=3", "take-time=3", "lose-game", "exclude"), "For talking.");
}

void events_direct(void)
{
    const struct tourney *event = latest_event();
    if (!event || ta_tourney_stage(event->state) == TA_STAGE_CLOSED)
        announce_event();
    else if (is_league(event) && one_in(2))
        whim_send_named(&world.operator, "event deadline");
    else if (one_in(4))
        SAY(&world.operator, "event pair", event->name);
    else
        penalize(event);
}

/* ---- Players ---- */

bool events_occupy(struct line *line)
{
    const struct tourney *event = latest_event();
    if (!event || ta_tourney_stage(event->state) == TA_STAGE_CLOSED)
        return false;
    int number = tourney_number_of(event, line->session.player);
    bool is_in = number && ta_tourney_presence(event->state, number) == TA_PRESENT;
    if (!is_in && one_in(ta_tourney_stage(event->state) == TA_STAGE_ENTRY ? 12 : 200))
        SAY(line, "event enter", event->name);
    else if (is_in && one_in(150))
        SAY(line, ANY_OF("event withdraw", "event absent", "event standings"), event->name);
    else if (is_in && is_league(event) && one_in(3))
        whim_send_named(line, ANY_OF("event propose", "event agree", "event ready", "event ready"));
    else
        return is_in && !is_league(event) && !one_in(30); /* most keep themselves free for the next round */
    return true;
}

/* ---- Checks ---- */

uint64_t events_hash(void)
{
    const struct tourney *listed[MAX_LISTED];
    uint64_t hash = 1;
    for (int i = hall_list_tourneys(world.hall, listed); i-- > 0;) {
        const ta_tourney *state = listed[i]->state;
        hash = mix(mix(hash, listed[i]->log_count), (int)ta_tourney_stage(state));
        for (int player = 1; player <= ta_tourney_player_count(state); player++) {
            hash = mix_text(mix_text(hash, ta_tourney_entrant(state, player)->account),
                            ta_tourney_entrant(state, player)->name);
            hash = mix(hash, (int)ta_tourney_presence(state, player));
            for (int round = 1; round <= ta_tourney_paired_rounds(state); round++) {
                ta_card_line line = ta_tourney_card_line(state, player, round);
                hash = mix(mix(mix(hash, line.opponent), (int)line.outcome), (int)(2 * line.score));
            }
        }
    }
    return hash;
}

static bool agrees(ta_outcome outcome, const char *result, bool has_no_first_move)
{
    if (has_no_first_move) /* which has a winner only in a rated game */
        return (outcome == TA_OUTCOME_BLACK_BY_FORFEIT && *result != 'W') ||
               (outcome == TA_OUTCOME_WHITE_BY_FORFEIT && *result != 'B');
    static const char *const starts[TA_OUTCOME_COUNT] = {
        [TA_OUTCOME_HELD] = "?", [TA_OUTCOME_BLACK] = "B+",  [TA_OUTCOME_WHITE] = "W+",
        [TA_OUTCOME_DRAW] = "0", [TA_OUTCOME_NONE] = "Void", [TA_OUTCOME_BOTH_LOSE] = "Both lost"};
    return starts[outcome] && strncmp(result, starts[outcome], strlen(starts[outcome])) == 0;
}

/* The win that a penalty gave, which stands even if the game is annulled. Otherwise TA_OUTCOME_PENDING. */
static ta_outcome awarded(const struct tourney *event, int round, const ta_pairing *pairing)
{
    const ta_penalty *penalty;
    for (int i = 1; (penalty = ta_tourney_penalty(event->state, i)); i++)
        EACH_COLOR (color)
            if (penalty->kind >= TA_PENALTY_GAME_LOST && penalty->round == round &&
                penalty->player == pairing->players[color])
                return color == TA_BLACK ? TA_OUTCOME_WHITE : TA_OUTCOME_BLACK;
    return TA_OUTCOME_PENDING;
}

static void audit_board(const struct tourney *event, int round, int board)
{
    const ta_pairing *pairing = ta_tourney_board(event->state, round, board);
    bool is_borne_out =
        !pairing->game && (ta_outcome_is_forfeit(pairing->outcome) || pairing->outcome == TA_OUTCOME_PENDING);
    sqlite3_stmt *query = QUERY(
        &world.database,
        "SELECT result, last_event LIKE '% by=no_first_move%' FROM games WHERE id = ?1 AND black = ?2 AND white = ?3",
        INTEGER(pairing->game), TEXT(ta_tourney_entrant(event->state, pairing->players[TA_BLACK])->account),
        TEXT(ta_tourney_entrant(event->state, pairing->players[TA_WHITE])->account));
    while (database_row(&world.database, query))
        is_borne_out = !*column_text(query, 0) ||
                       agrees(pairing->outcome, column_text(query, 0), sqlite3_column_int(query, 1));
    if (awarded(event, round, pairing))
        is_borne_out = pairing->outcome == awarded(event, round, pairing);
    CHECK(is_borne_out, "%s has %s on board %d of round %d, and game %" PRIu64 " does not", event->name,
          ta_outcome_name(pairing->outcome), board, round, pairing->game);
}

/* A game that the store has not seen end yet is passed over. */
void events_audit_boards(void)
{
    const struct tourney *event;
    for (int number = 1; (event = event_numbered(number)); number++)
        for (int round = 1; round <= ta_tourney_paired_rounds(event->state); round++)
            for (int board = 1; board <= ta_tourney_board_count(event->state, round); board++)
                audit_board(event, round, board);
}

/* Each score is that of the player's boards, and of the rounds without one. */
static void audit_table(const struct tourney *event)
{
    const ta_tourney *state = event->state;
    ta_standing *table = allocate(PEOPLE * sizeof *table);
    double scores[PEOPLE + 1] = {0};
    static const double sitting_points[] = {
        [TA_SIT_BYE] = 1, [TA_SIT_ABSENT_HALF] = 0.5, [TA_SIT_ABSENT_FULL] = 1, [TA_SIT_IDLE] = 0};
    for (int round = 1; round <= ta_tourney_paired_rounds(state); round++) {
        const ta_pairing *pairing;
        for (int board = 1; (pairing = ta_tourney_board(state, round, board)); board++) {
            CHECK(pairing->outcome != TA_OUTCOME_PENDING, "%s is closed with a game to play", event->name);
            world.figures[pairing->game ? FIGURE_EVENT_GAMES : FIGURE_FORFEITS]++;
            world.figures[FIGURE_LEAGUE_GAMES] += pairing->game && is_league(event);
            EACH_COLOR (color)
                scores[pairing->players[color]] += ta_outcome_points(pairing->outcome, color);
        }
        for (int player = 1; player <= ta_tourney_player_count(state); player++)
            scores[player] += sitting_points[ta_tourney_card_line(state, player, round).sitting];
    }
    ta_tourney_standings(state, ta_tourney_paired_rounds(state), table);
    for (int i = 0; i < ta_tourney_player_count(state); i++) {
        CHECK(table[i].score == scores[table[i].player], "place %d of %s has %g points, and has earned %g",
              i + 1, event->name, table[i].score, scores[table[i].player]);
        CHECK(i == 0 || table[i].score <= table[i - 1].score,
              "place %d of %s has more points than the one above", i + 1, event->name);
    }
    free(table);
}

void events_audit_tables(void)
{
    const struct tourney *listed[MAX_LISTED];
    int count = hall_list_tourneys(world.hall, listed);
    CHECK(count == count_rows("SELECT count(DISTINCT event) FROM event_log"), "an event cannot be read back");
    const struct tourney *event;
    for (int number = 1; (event = event_numbered(number)); number++) {
        CHECK(ta_tourney_stage(event->state) == TA_STAGE_CLOSED || is_deserted(event), "%s never ends",
              event->name);
        audit_table(event);
        world.figures[FIGURE_EVENTS] += ta_tourney_paired_rounds(event->state) > 0;
    }
}
