/* Tournaments as JSON: the messages, and the lists of players, boards and standings. */
#include <math.h>
#include <stdio.h>

#include "server/clerk/describe.h"
#include "server/json/tourney.h"

const char *entrant_name_or_null(const ta_tourney *state, int player)
{
    return player ? ta_tourney_entrant(state, player)->name : NULL;
}

void write_tourney_score(struct buffer *out, const char *key, double points)
{
    if (points == floor(points))
        write_integer(out, key, (int64_t)points);
    else
        write_real(out, key, points);
}

void write_entrant_key(struct buffer *out, const char *member, const ta_tourney *state, int player)
{
    char key[16];
    snprintf(key, sizeof key, "@%d", player ? ta_tourney_player_key(state, player) : 0);
    write_string(out, member, player ? key : NULL);
}

void write_stamp(struct buffer *out, const char *key, const struct tourney_page *page, struct stamp stamp)
{
    if (page->is_private)
        write_string(out, key, stamp.text);
}

static bool is_on_page(const struct tourney_page *page, int row, int total)
{
    return row <= total && row < page->first + page->most;
}

static void write_names(struct buffer *out, const struct tourney_page *page, int number)
{
    const ta_tourney *state = page->tourney.state;
    char rank[TA_RANK_TEXT_SIZE];
    const ta_entrant *entrant = ta_tourney_entrant(state, number);
    write_integer(out, "number", number);
    write_entrant_key(out, "key", state, number);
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

void write_tourney_person(struct buffer *out, const char *key, const struct tourney_page *page, int number)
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
    write_string(out, "white_name", entrant_name_or_null(state, pairing->players[TA_WHITE]));
    write_string(out, "black_name", entrant_name_or_null(state, pairing->players[TA_BLACK]));
    write_tourney_person(out, "white_player", page, pairing->players[TA_WHITE]);
    write_tourney_person(out, "black_player", page, pairing->players[TA_BLACK]);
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
    write_tourney_score(out, "score", row->score);
    write_integer(out, "start", ta_tourney_start_score(state, row->player));
    write_tourney_score(out, "deducted", standing_deduction(state, row->player, round));
    write_integer(out, "rating", lround(row->rating_before));
    write_integer(out, "new_rating", lround(row->rating_after));
    for (ta_tiebreak tiebreak = TA_TIE_LOT + 1; tiebreak < TA_TIEBREAK_COUNT; tiebreak++)
        write_tourney_score(out, ta_tiebreak_name(tiebreak), row->ties[tiebreak]);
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
        write_card_line(out, NULL, state, page->player, round);
    close_array(out);
    if (page->is_private || page->tourney.own_number == page->player)
        write_penalties_and_protests(out, state, page->player);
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
        [SECTION_PLAN] = {"plan", write_tourney_plan},
        [SECTION_PLAYERS] = {"players", write_entrants},
        [SECTION_PAIRINGS] = {"pairings", write_pairings},
        [SECTION_STANDINGS] = {"standings", write_standings},
        [SECTION_CARD] = {"card", write_card},
        [SECTION_DESK] = {"desk", write_tourney_desk},
        [SECTION_LOG] = {"log", write_tourney_log},
    };
    struct buffer text = {0};
    if (view->wants_text)
        clerk_describe_page(view, &text);
    write_string(out, "type", "tournament");
    write_string(out, "view", sections[view->section].name);
    write_tourney_heading(out, "tournament", &view->tourney);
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
        write_tourney_heading(out, NULL, &view->rows[i]);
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
    write_tourney_heading(out, "tournament", &view->tourney);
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
