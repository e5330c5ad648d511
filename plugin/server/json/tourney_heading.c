/* What every message says of its tournament, and of the reader's place in it. */
#include "server/clerk/describe.h"
#include "server/json/tourney.h"

void write_card_line(struct buffer *out, const char *key, const ta_tourney *state, int player, int round)
{
    ta_card_line line = ta_tourney_card_line(state, player, round);
    const ta_pairing *pairing = ta_tourney_board(state, round, line.board);
    open_object(out, key);
    write_integer(out, "round", round);
    write_string(out, "sitting", ta_sitting_name(line.sitting));
    write_integer_or_null(out, "pile", line.pile);
    write_integer_or_null(out, "board", line.board);
    write_integer_or_null(out, "opponent", line.opponent);
    write_string(out, "opponent_name", entrant_name_or_null(state, line.opponent));
    write_entrant_key(out, "opponent_key", state, line.opponent);
    write_integer(out, "handicap", pairing ? pairing->handicap : 0);
    write_string(out, "color", color_name(line.color));
    write_string(out, "result", pairing ? ta_outcome_name(line.outcome) : NULL);
    write_integer_or_null(out, "game", pairing ? (int64_t)pairing->game : 0);
    write_tourney_score(out, "points", line.points);
    write_tourney_score(out, "score", line.score);
    close_object(out);
}

/* Of the reader's league game, until it begins. */
static void write_appointment(struct buffer *out, const struct tourney_view *tourney)
{
    const ta_tourney *state = tourney->state;
    int round = ta_tourney_paired_rounds(state);
    if (!tourney_has_deadline(tourney))
        return;
    ta_card_line line = ta_tourney_card_line(state, tourney->own_number, round);
    const ta_appointment *appointment = ta_league_appointment(state, round, line.board);
    if (!appointment || line.outcome != TA_OUTCOME_PENDING ||
        ta_tourney_board(state, round, line.board)->game)
        return;
    open_object(out, "appointment");
    write_integer_or_null(out, "agreed_unix_s", appointment->agreed_unix_s);
    write_integer_or_null(out, "proposed_unix_s", appointment->proposed_unix_s);
    write_boolean(out, "proposed_by_you",
                  appointment->proposed_unix_s && appointment->proposer == line.color);
    write_boolean(out, "ready", tourney->is_ready);
    write_boolean(out, "opponent_ready", tourney->is_opponent_ready);
    write_string(out, "if_unplayed", ta_outcome_name(ta_appointment_forfeit(appointment)));
    close_object(out);
}

static void write_own_place(struct buffer *out, const struct tourney_view *tourney)
{
    const ta_tourney *state = tourney->state;
    int number = tourney->own_number;
    if (!number) {
        write_null(out, "you");
        return;
    }
    open_object(out, "you");
    write_integer(out, "number", number);
    write_string(out, "presence", ta_presence_name(ta_tourney_presence(state, number)));
    if (ta_tourney_paired_rounds(state))
        write_card_line(out, "line", state, number, ta_tourney_paired_rounds(state));
    else
        write_null(out, "line");
    write_appointment(out, tourney);
    close_object(out);
}

void write_tourney_heading(struct buffer *out, const char *key, const struct tourney_view *tourney)
{
    static const char *const countdown_names[] = {NULL, "start", "forfeit", "round", "deadline"};
    const ta_tourney *state = tourney->state;
    const ta_plan *plan = ta_tourney_plan(state);
    int round = ta_tourney_paired_rounds(state);
    open_object(out, key);
    write_string(out, "name", tourney->name);
    write_string(out, "title", plan->title);
    write_string(out, "game", plan->sport == TA_CHESS ? "chess" : "go");
    write_string(out, "room", *plan->room ? plan->room : NULL);
    write_string(out, "stage", ta_stage_name(ta_tourney_stage(state)));
    write_integer(out, "players", ta_tourney_player_count(state));
    write_integer(out, "rounds", ta_tourney_planned_rounds(state));
    write_integer(out, "round", round);
    write_integer(out, "pending", ta_tourney_count_outcomes(state, round, TA_OUTCOME_PENDING));
    write_integer_or_null(out, "starts_unix_s", plan->starts_unix_s);
    if (tourney->is_online && plan->round_days)
        write_integer(out, "round_days", plan->round_days);
    if (tourney_has_deadline(tourney))
        write_integer(out, "deadline_unix_s", ta_league_deadline(state, round));
    if (tourney->countdown) {
        open_object(out, "countdown");
        write_string(out, "to", countdown_names[tourney->countdown]);
        write_integer(out, "left_ms", tourney->left_ms);
        close_object(out);
    } else {
        write_null(out, "countdown");
    }
    write_own_place(out, tourney);
    close_object(out);
}
