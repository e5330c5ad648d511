/* Tournaments as JSON. */
#include <math.h>
#include <stdio.h>

#include "server/clerk/describe.h"
#include "server/hall/tourney/stamp.h"
#include "server/json/render.h"

static bool is_on_page(const struct tourney_page *page, int row, int total)
{
    return row <= total && row < page->first + page->most;
}

static const char *name_of(const ta_tourney *state, int player)
{
    return player ? ta_tourney_entrant(state, player)->name : NULL;
}

static void write_score(struct buffer *out, const char *key, double points)
{
    if (points == floor(points))
        write_integer(out, key, (int64_t)points);
    else
        write_real(out, key, points);
}

static void write_key(struct buffer *out, const char *member, const ta_tourney *state, int player)
{
    char key[16];
    snprintf(key, sizeof key, "@%d", player ? ta_tourney_player_key(state, player) : 0);
    write_string(out, member, player ? key : NULL);
}

static void write_stamp(struct buffer *out, const char *key, const struct tourney_page *page,
                        struct stamp stamp)
{
    if (page->is_private)
        write_string(out, key, stamp.text);
}

static void write_line(struct buffer *out, const char *key, const ta_tourney *state, int player, int round)
{
    ta_card_line line = ta_tourney_card_line(state, player, round);
    const ta_pairing *pairing = ta_tourney_board(state, round, line.board);
    open_object(out, key);
    write_integer(out, "round", round);
    write_string(out, "sitting", ta_sitting_name(line.sitting));
    write_integer_or_null(out, "pile", line.pile);
    write_integer_or_null(out, "board", line.board);
    write_integer_or_null(out, "opponent", line.opponent);
    write_string(out, "opponent_name", name_of(state, line.opponent));
    write_key(out, "opponent_key", state, line.opponent);
    write_integer(out, "handicap", pairing ? pairing->handicap : 0);
    write_string(out, "color", color_name(line.color));
    write_string(out, "result", pairing ? ta_outcome_name(line.outcome) : NULL);
    write_integer_or_null(out, "game", pairing ? (int64_t)pairing->game : 0);
    write_score(out, "points", line.points);
    write_score(out, "score", line.score);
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
        write_line(out, "line", state, number, ta_tourney_paired_rounds(state));
    else
        write_null(out, "line");
    write_appointment(out, tourney);
    close_object(out);
}

static void write_heading(struct buffer *out, const char *key, const struct tourney_view *tourney)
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

static void write_tiebreaks(struct buffer *out, const ta_plan *plan)
{
    open_array(out, "tiebreaks");
    for (const ta_tiebreak *tiebreak = ta_plan_tiebreaks(plan); *tiebreak != TA_TIE_LOT; tiebreak++)
        write_string(out, NULL, ta_tiebreak_name(*tiebreak));
    close_array(out);
}

static void write_suggested_bar(struct buffer *out, const ta_tourney *state)
{
    int bar = bar_to_suggest(state);
    char rank[TA_RANK_TEXT_SIZE];
    if (!bar) {
        write_null(out, "suggested_bar");
        return;
    }
    open_object(out, "suggested_bar");
    write_string(out, "rank", ta_grade_format(bar, rank));
    write_integer(out, "players", ta_tourney_count_from_grade(state, bar));
    close_object(out);
}

static void write_person(struct buffer *out, const char *key, const struct tourney_page *page, int number);

static void write_wishes(struct buffer *out, const struct tourney_page *page)
{
    const ta_pair_wish *wish;
    open_array(out, "wishes");
    for (int i = 1; (wish = ta_tourney_wish_at(page->tourney.state, i)); i++) {
        if (!wish_is_open(page->tourney.state, wish))
            continue;
        open_object(out, NULL);
        write_string(out, "kind", wish->round ? "match" : "apart");
        write_integer_or_null(out, "round", wish->round);
        write_person(out, "player", page, wish->player);
        if (wish->opponent)
            write_person(out, "opponent", page, wish->opponent);
        else
            write_null(out, "opponent");
        close_object(out);
    }
    close_array(out);
}

static void write_plan(struct buffer *out, const struct tourney_page *page)
{
    const ta_plan *plan = ta_tourney_plan(page->tourney.state);
    char value[TA_DETAIL_SIZE], egf_class[2] = "";
    if (plan->sport == TA_GO)
        *egf_class = ta_plan_egf_class(plan);
    open_object(out, "settings");
    for (int i = 0; ta_plan_detail(i); i++)
        if (detail_matters(plan, ta_plan_detail(i)))
            write_string(out, ta_plan_detail(i)->key, ta_plan_format(plan, i, value));
    close_object(out);
    write_suggested_bar(out, page->tourney.state);
    if (page->is_private)
        write_wishes(out, page);
    write_time(out, "time", &plan->time);
    write_tiebreaks(out, plan);
    write_string(out, "time_class", ta_pace_name(ta_plan_pace(plan)));
    write_string(out, "egf_class", *egf_class ? egf_class : NULL);
    write_boolean(out, "may_get_stuck", ta_tourney_may_get_stuck(page->tourney.state));
    write_boolean(out, "awaits_draw", tourney_awaits_draw(page->tourney.state));
    write_boolean(out, "may_unpair", ta_tourney_check_unpair(page->tourney.state) == TA_OK);
    write_stamp(out, "stamp", page, stamp_of_settings(page->tourney.state));
    if (page->is_private)
        write_stamp(out, "round_stamp", page, stamp_of_last_round(page->tourney.state));
}

static void write_names(struct buffer *out, const struct tourney_page *page, int number)
{
    const ta_tourney *state = page->tourney.state;
    char rank[TA_RANK_TEXT_SIZE];
    const ta_entrant *entrant = ta_tourney_entrant(state, number);
    write_integer(out, "number", number);
    write_key(out, "key", state, number);
    write_string(out, "name", entrant->name);
    write_string(out, "rank", entrant->class_number ? ta_entrant_rank_format(entrant, rank) : NULL);
    if (entrant->division && ta_plan_has_divisions(ta_tourney_plan(state)))
        write_integer(out, "division", entrant->division);
    write_string(out, "club", entrant->club);
    write_string(out, "team", entrant->team);
}

static void write_entrant(struct buffer *out, const char *key, const struct tourney_page *page, int number)
{
    const ta_tourney *state = page->tourney.state;
    const ta_entrant *entrant = ta_tourney_entrant(state, number);
    open_object(out, key);
    write_names(out, page, number);
    write_integer_or_null(out, "rating", entrant->rating);
    write_string(out, "presence", ta_presence_name(ta_tourney_presence(state, number)));
    open_array(out, "absences");
    for (int round = ta_tourney_paired_rounds(state) + 1; round <= ta_tourney_planned_rounds(state); round++)
        if (ta_tourney_excuse_of(state, number, round) != TA_SIT_AT_BOARD)
            write_integer(out, NULL, round);
    close_array(out);
    if (page->is_private) {
        write_integer_or_null(out, "year", entrant->birth_year);
        write_string(out, "country", entrant->country);
        write_string(out, "id", entrant->id);
        write_string(out, "account", entrant->account);
        write_string(out, "surname", entrant->surname);
        write_string(out, "ffg", entrant->ffg_id);
        write_string(out, "aga", entrant->aga_id);
        write_string(out, "region", entrant->region);
        write_string(out, "pairing_rank",
                     ta_grade_format(entrant->pairing_grade, (char[TA_RANK_TEXT_SIZE]){0}));
        write_integer(out, "correction", entrant->correction);
        write_integer_or_null(out, "table", entrant->table);
        write_stamp(out, "stamp", page, stamp_of_player(state, number));
    }
    close_object(out);
}

static void write_entrants(struct buffer *out, const struct tourney_page *page)
{
    int total = ta_tourney_player_count(page->tourney.state);
    open_array(out, "players");
    for (int number = page->first; is_on_page(page, number, total); number++)
        write_entrant(out, NULL, page, number);
    close_array(out);
    write_integer(out, "total", total);
}

static void write_person(struct buffer *out, const char *key, const struct tourney_page *page, int number)
{
    open_object(out, key);
    write_names(out, page, number);
    close_object(out);
}

static void write_pairing(struct buffer *out, const struct tourney_page *page, int round, int board)
{
    const ta_tourney *state = page->tourney.state;
    const ta_pairing *pairing = ta_tourney_board(state, round, board);
    open_object(out, NULL);
    write_integer(out, "board", board);
    write_integer(out, "white", pairing->players[TA_WHITE]);
    write_integer(out, "black", pairing->players[TA_BLACK]);
    write_string(out, "white_name", name_of(state, pairing->players[TA_WHITE]));
    write_string(out, "black_name", name_of(state, pairing->players[TA_BLACK]));
    write_person(out, "white_player", page, pairing->players[TA_WHITE]);
    write_person(out, "black_player", page, pairing->players[TA_BLACK]);
    write_stamp(out, "stamp", page, stamp_of_board(state, round, board));
    write_integer(out, "handicap", pairing->handicap);
    write_string(out, "result", ta_outcome_name(pairing->outcome));
    write_integer_or_null(out, "game", (int64_t)pairing->game);
    write_string(out, "scoresheet", scoresheet_state(state, round, board));
    const ta_appointment *appointment = ta_league_appointment(state, round, board);
    if (appointment->agreed_unix_s)
        write_integer(out, "agreed_unix_s", appointment->agreed_unix_s);
    if (page->is_private && ta_league_deadline(state, round))
        write_string(out, "if_unplayed", ta_outcome_name(ta_appointment_forfeit(appointment)));
    close_object(out);
}

/* 0 if nobody has it. */
static int bye_of(const ta_tourney *state, int round)
{
    for (int player = ta_tourney_player_count(state); player > 0; player--) {
        ta_sitting sitting = ta_tourney_card_line(state, player, round).sitting;
        if (sitting == TA_SIT_BYE || sitting == TA_SIT_IDLE)
            return player;
    }
    return 0;
}

static void write_pairings(struct buffer *out, const struct tourney_page *page)
{
    const ta_tourney *state = page->tourney.state;
    int total = ta_tourney_board_count(state, page->round);
    write_integer(out, "round", page->round);
    open_array(out, "boards");
    for (int board = page->first; is_on_page(page, board, total); board++)
        write_pairing(out, page, page->round, board);
    close_array(out);
    write_integer_or_null(out, "bye", bye_of(state, page->round));
    open_array(out, "sitting_out");
    for (int player = 1, count = 0; player <= ta_tourney_player_count(state) && count < page->most;
         player++) {
        ta_sitting sitting = ta_tourney_card_line(state, player, page->round).sitting;
        if (sitting == TA_SIT_AT_BOARD)
            continue;
        count++;
        open_object(out, NULL);
        write_names(out, page, player);
        write_string(out, "sitting", ta_sitting_name(sitting));
        close_object(out);
    }
    close_array(out);
    write_integer(out, "total", total);
}

static void write_standing(struct buffer *out, const char *key, const struct tourney_page *page,
                           const ta_standing *row)
{
    const ta_tourney *state = page->tourney.state;
    int round = page->section == SECTION_STANDINGS ? page->round : TA_MAX_ROUNDS;
    open_object(out, key);
    write_integer(out, "place", ta_league_place(state, row));
    write_names(out, page, row->player);
    write_string(out, "presence", ta_presence_name(ta_tourney_presence(state, row->player)));
    if (page->next_divisions && page->next_divisions[row->place - 1])
        write_integer(out, "next_division", page->next_divisions[row->place - 1]);
    write_score(out, "score", row->score);
    write_integer(out, "start", ta_tourney_start_score(state, row->player));
    write_score(out, "deducted", standing_deduction(state, row->player, round));
    write_integer(out, "rating", lround(row->rating_before));
    write_integer(out, "new_rating", lround(row->rating_after));
    for (ta_tiebreak tiebreak = TA_TIE_LOT + 1; tiebreak < TA_TIEBREAK_COUNT; tiebreak++)
        write_score(out, ta_tiebreak_name(tiebreak), row->ties[tiebreak]);
    close_object(out);
}

static void write_standings(struct buffer *out, const struct tourney_page *page)
{
    const ta_tourney *state = page->tourney.state;
    int open_count = 0;
    for (int round = 1; round <= page->round; round++)
        open_count += ta_tourney_count_outcomes(state, round, TA_OUTCOME_PENDING) +
                      ta_tourney_count_outcomes(state, round, TA_OUTCOME_HELD);
    write_integer(out, "round", page->round);
    write_tiebreaks(out, ta_tourney_plan(state));
    open_array(out, "standings");
    for (int place = page->first; is_on_page(page, place, ta_tourney_player_count(state)); place++)
        write_standing(out, NULL, page, &page->standings[place - 1]);
    close_array(out);
    write_boolean(out, "provisional", open_count > 0);
    write_integer(out, "total", ta_tourney_player_count(state));
}

/* How a penalty and a protest both begin. */
static void write_docket(struct buffer *out, const ta_tourney *state, int number, int player, int round)
{
    write_integer(out, "number", number);
    write_integer(out, "player", player);
    write_key(out, "key", state, player);
    write_string(out, "name", name_of(state, player));
    write_integer(out, "round", round);
}

static void write_penalty(struct buffer *out, const char *key, const ta_tourney *state, int number)
{
    const ta_penalty *penalty = ta_tourney_penalty(state, number);
    open_object(out, key);
    write_docket(out, state, number, penalty->player, penalty->round);
    write_string(out, "kind", ta_penalty_name(penalty->kind));
    write_score(out, "amount", penalty->amount / (penalty->kind == TA_PENALTY_POINTS ? 2.0 : 1));
    write_string(out, "reason", penalty->reason);
    write_boolean(out, "lifted", penalty->is_lifted);
    close_object(out);
}

static void write_protest(struct buffer *out, const char *key, const ta_tourney *state, int number)
{
    const ta_protest *protest = ta_tourney_protest_at(state, number);
    open_object(out, key);
    write_docket(out, state, number, protest->player, protest->round);
    write_string(out, "state", ta_protest_state_name(protest->state));
    write_string(out, "complaint", protest->complaint);
    write_string(out, "answer", protest->answer);
    write_string(out, "stamp", stamp_of_protest(state, number).text);
    close_object(out);
}

/* Of one player, or with 0 of all. */
static void write_penalties_and_protests(struct buffer *out, const ta_tourney *state, int player)
{
    open_array(out, "penalties");
    for (int i = 1; ta_tourney_penalty(state, i); i++)
        if (!player || ta_tourney_penalty(state, i)->player == player)
            write_penalty(out, NULL, state, i);
    close_array(out);
    open_array(out, "protests");
    for (int i = 1; ta_tourney_protest_at(state, i); i++)
        if (!player || ta_tourney_protest_at(state, i)->player == player)
            write_protest(out, NULL, state, i);
    close_array(out);
}

static void write_card(struct buffer *out, const struct tourney_page *page)
{
    const ta_tourney *state = page->tourney.state;
    const ta_standing *row = page->standings;
    while (row->player != page->player)
        row++;
    write_entrant(out, "player", page, page->player);
    write_standing(out, "standing", page, row);
    open_array(out, "lines");
    for (int round = 1; round <= ta_tourney_paired_rounds(state); round++)
        write_line(out, NULL, state, page->player, round);
    close_array(out);
    if (page->is_private || page->tourney.own_number == page->player)
        write_penalties_and_protests(out, state, page->player);
}

static void write_desk(struct buffer *out, const struct tourney_page *page)
{
    const ta_tourney *state = page->tourney.state;
    open_array(out, "scoresheets");
    for (int round = 1, count = 0; round <= ta_tourney_paired_rounds(state); round++) {
        for (int board = 1; board <= ta_tourney_board_count(state, round) && count < page->most; board++) {
            if (!scoresheet_wants_attention(state, round, board))
                continue;
            count++;
            open_object(out, NULL);
            write_integer(out, "round", round);
            write_integer(out, "board", board);
            write_string(out, "scoresheet", scoresheet_state(state, round, board));
            write_string(out, "finding", finding_at(page, round, board));
            close_object(out);
        }
    }
    close_array(out);
    write_penalties_and_protests(out, state, 0);
}

static void write_log(struct buffer *out, const struct tourney_page *page)
{
    open_array(out, "log");
    for (int i = 0; i < page->log_count; i++) {
        open_object(out, NULL);
        write_integer(out, "number", page->log[i].number);
        write_integer(out, "unix_s", page->log[i].unix_s);
        write_string(out, "by", page->log[i].by);
        write_string(out, "text", page->log[i].summary);
        close_object(out);
    }
    close_array(out);
    write_integer(out, "total", page->tourney.log_count);
}

/* The start numbers of those whom a name does not tell apart. */
static void write_namesakes(struct buffer *out, const struct tourney_page *page)
{
    open_array(out, "namesakes");
    for (int player = 1; player <= ta_tourney_player_count(page->tourney.state); player++)
        if (page->namesakes[player])
            write_integer(out, NULL, player);
    close_array(out);
}

void json_render_page(struct buffer *out, const struct tourney_page *view)
{
    static const struct {
        const char *name;
        void (*write)(struct buffer *out, const struct tourney_page *page);
    } sections[] = {
        [SECTION_PLAN] = {"plan", write_plan},
        [SECTION_PLAYERS] = {"players", write_entrants},
        [SECTION_PAIRINGS] = {"pairings", write_pairings},
        [SECTION_STANDINGS] = {"standings", write_standings},
        [SECTION_CARD] = {"card", write_card},
        [SECTION_DESK] = {"desk", write_desk},
        [SECTION_LOG] = {"log", write_log},
    };
    struct buffer text = {0};
    if (view->wants_text)
        clerk_describe_page(view, &text);
    write_string(out, "type", "tournament");
    write_string(out, "view", sections[view->section].name);
    write_heading(out, "tournament", &view->tourney);
    sections[view->section].write(out, view);
    write_namesakes(out, view);
    write_optional_string(out, "text", text.bytes);
    buffer_free(&text);
}

void json_render_tourneys(struct buffer *out, const struct tourneys_view *view)
{
    struct buffer text = {0};
    if (view->wants_text)
        clerk_describe_list(view, &text);
    write_string(out, "type", "tournaments");
    open_array(out, "tournaments");
    for (int i = 0; i < view->count; i++)
        write_heading(out, NULL, &view->rows[i]);
    close_array(out);
    write_optional_string(out, "text", text.bytes);
    buffer_free(&text);
}

void json_render_bulletin(struct buffer *out, const struct bulletin_view *view)
{
    static const char *const names[] = {"opened",    "changed",   "deleted",   "paired",    "paused",
                                        "closed",    "forfeited", "withdrawn", "penalized", "settled",
                                        "protested", "delayed",   "arranged"};
    write_string(out, "type", "tournament_news");
    write_string(out, "news", names[view->news]);
    write_heading(out, "tournament", &view->tourney);
    if (view->phrase)
        write_string(out, "text", view->phrase->text);
    if (view->news == TOURNEY_PENALIZED)
        write_penalty(out, "penalty", view->tourney.state, view->number);
    if (view->news == TOURNEY_SETTLED)
        write_protest(out, "protest", view->tourney.state, view->number);
    if (view->phrase)
        write_phrase(out, view->phrase);
}

void json_render_sheet(struct buffer *out, const struct sheet_view *view)
{
    write_string(out, "type", "sheet");
    write_string(out, "text", view->text);
    write_optional_string(out, "finding", view->finding);
}
