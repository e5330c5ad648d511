/* Tournaments as JSON. */
#include <math.h>

#include "server/clerk/clerk.h"
#include "server/json/wire.h"

static const char *const view_names[] = {"plan", "players", "pairings", "standings", "card", "desk", "log"};
static const char *const countdown_names[] = {NULL, "start", "forfeit", "round"};
static const char *const news_names[] = {"opened",    "changed", "deleted",   "paired",
                                         "paused",    "closed",  "forfeited", "withdrawn",
                                         "penalized", "settled", "protested"};

static bool is_on_page(const struct tourney_page *page, int row, int total)
{
    return row <= total && row < page->first + page->most;
}

static json_t *encode_score(double points)
{
    return points == floor(points) ? json_integer((json_int_t)points) : json_real(points);
}

static json_t *encode_optional(int64_t number)
{
    return number ? json_integer(number) : json_null();
}

static const char *name_of(const ta_tourney *state, int player)
{
    return player ? ta_tourney_entrant(state, player)->name : NULL;
}

static json_t *encode_line(const ta_tourney *state, int player, int round)
{
    ta_card_line line = ta_tourney_card_line(state, player, round);
    const ta_pairing *pairing = ta_tourney_board(state, round, line.board);
    return tree_pack("{si ss so so so ss so ss so so so}", "round", round, "sitting",
                     ta_sitting_name(line.sitting), "pile", encode_optional(line.pile), "board",
                     encode_optional(line.board), "opponent", encode_optional(line.opponent), "opponent_name",
                     name_of(state, line.opponent), "color", encode_color(line.color), "result",
                     pairing ? ta_outcome_name(line.outcome) : NULL, "game",
                     encode_optional(pairing ? (int64_t)pairing->game : 0), "points",
                     encode_score(line.points), "score", encode_score(line.score));
}

static json_t *encode_own_place(const struct tourney *tourney, const struct player *reader)
{
    int number = tourney_number_of(tourney, reader), round = ta_tourney_paired_rounds(tourney->state);
    if (!number)
        return json_null();
    return tree_pack("{si ss so}", "number", number, "presence",
                     ta_presence_name(ta_tourney_presence(tourney->state, number)), "line",
                     round ? encode_line(tourney->state, number, round) : json_null());
}

static json_t *encode_heading(const struct hall *hall, const struct player *reader,
                              const struct tourney *tourney)
{
    const ta_tourney *state = tourney->state;
    const ta_plan *plan = ta_tourney_plan(state);
    int round = ta_tourney_paired_rounds(state);
    json_t *countdown = tourney->countdown
                            ? tree_pack("{ss sI}", "to", countdown_names[tourney->countdown], "left_ms",
                                        (json_int_t)tourney_left_ms(tourney, hall_now(hall)))
                            : json_null();
    return tree_pack("{ss ss ss ss ss si si si si so so so}", "name", tourney->name, "title", plan->title,
                     "game", plan->sport == TA_CHESS ? "chess" : "go", "room",
                     *plan->room ? plan->room : NULL, "stage", ta_stage_name(ta_tourney_stage(state)),
                     "players", ta_tourney_player_count(state), "rounds", ta_tourney_planned_rounds(state),
                     "round", round, "pending", ta_tourney_count_outcomes(state, round, TA_OUTCOME_PENDING),
                     "starts_unix_s", encode_optional(plan->starts_unix_s), "countdown", countdown, "you",
                     encode_own_place(tourney, reader));
}

static json_t *encode_tiebreaks(const ta_tourney *state)
{
    json_t *names = json_array();
    for (const ta_tiebreak *tiebreak = ta_plan_tiebreaks(ta_tourney_plan(state)); *tiebreak != TA_TIE_LOT;
         tiebreak++)
        json_array_append_new(names, tree_string(ta_tiebreak_name(*tiebreak)));
    return names;
}

static json_t *encode_plan(const ta_tourney *state)
{
    const ta_plan *plan = ta_tourney_plan(state);
    json_t *settings = json_object();
    char value[TA_DETAIL_SIZE], egf_class[2] = "";
    for (int i = 0; ta_plan_detail(i); i++)
        json_object_set_new(settings, ta_plan_detail(i)->key, tree_string(ta_plan_format(plan, i, value)));
    if (plan->sport == TA_GO)
        *egf_class = ta_plan_egf_class(plan);
    return tree_pack("{so so so ss ss sb}", "settings", settings, "time", encode_time(&plan->time),
                     "tiebreaks", encode_tiebreaks(state), "time_class", ta_pace_name(ta_plan_pace(plan)),
                     "egf_class", *egf_class ? egf_class : NULL, "may_get_stuck",
                     ta_tourney_may_get_stuck(state));
}

static json_t *encode_entrant(const ta_tourney *state, int number, bool is_private)
{
    const ta_entrant *entrant = ta_tourney_entrant(state, number);
    char rank[TA_RANK_TEXT_SIZE];
    json_t *absences = json_array();
    for (int round = ta_tourney_paired_rounds(state) + 1; round <= ta_tourney_planned_rounds(state); round++)
        if (ta_tourney_excuse_of(state, number, round) != TA_SIT_AT_BOARD)
            json_array_append_new(absences, json_integer(round));
    json_t *json =
        tree_pack("{si ss ss ss so ss ss so}", "number", number, "name", entrant->name, "club", entrant->club,
                  "team", entrant->team, "rating", encode_optional(entrant->rating), "rank",
                  entrant->class_number ? ta_rank_format(entrant->class_number, rank) : NULL, "presence",
                  ta_presence_name(ta_tourney_presence(state, number)), "absences", absences);
    if (is_private)
        json_object_update_new(json, tree_pack("{so ss ss ss}", "year", encode_optional(entrant->birth_year),
                                               "country", entrant->country, "id", entrant->id, "account",
                                               entrant->account));
    return json;
}

static json_t *encode_entrants(const ta_tourney *state, const struct tourney_page *page)
{
    json_t *players = json_array();
    for (int number = page->first; is_on_page(page, number, ta_tourney_player_count(state)); number++)
        json_array_append_new(players, encode_entrant(state, number, page->is_private));
    return tree_pack("{so si}", "players", players, "total", ta_tourney_player_count(state));
}

static json_t *encode_pairing(const struct tourney *tourney, int round, int board)
{
    const ta_pairing *pairing = ta_tourney_board(tourney->state, round, board);
    int white = pairing->players[TA_WHITE], black = pairing->players[TA_BLACK];
    return tree_pack("{si si si ss ss si ss so ss}", "board", board, "white", white, "black", black,
                     "white_name", name_of(tourney->state, white), "black_name",
                     name_of(tourney->state, black), "handicap", pairing->handicap, "result",
                     ta_outcome_name(pairing->outcome), "game", encode_optional((int64_t)pairing->game),
                     "scoresheet", scoresheet_state(tourney, round, board));
}

static json_t *encode_pairings(const struct tourney *tourney, const struct tourney_page *page)
{
    const ta_tourney *state = tourney->state;
    json_t *boards = json_array(), *sitting_out = json_array();
    int bye = 0, total = ta_tourney_board_count(state, page->round);
    for (int board = page->first; is_on_page(page, board, total); board++)
        json_array_append_new(boards, encode_pairing(tourney, page->round, board));
    for (int player = 1; player <= ta_tourney_player_count(state); player++) {
        ta_sitting sitting = ta_tourney_card_line(state, player, page->round).sitting;
        bye = sitting == TA_SIT_BYE || sitting == TA_SIT_IDLE ? player : bye;
        if (sitting != TA_SIT_AT_BOARD && json_array_size(sitting_out) < (size_t)page->most)
            json_array_append_new(sitting_out,
                                  tree_pack("{si ss ss}", "number", player, "name", name_of(state, player),
                                            "sitting", ta_sitting_name(sitting)));
    }
    return tree_pack("{si so so so si}", "round", page->round, "boards", boards, "bye", encode_optional(bye),
                     "sitting_out", sitting_out, "total", total);
}

static json_t *encode_standing(const ta_tourney *state, const ta_standing *row)
{
    const ta_entrant *entrant = ta_tourney_entrant(state, row->player);
    json_t *json = tree_pack("{si si ss ss ss ss so si si}", "place", row->place, "number", row->player,
                             "name", entrant->name, "club", entrant->club, "team", entrant->team, "presence",
                             ta_presence_name(ta_tourney_presence(state, row->player)), "score",
                             encode_score(row->score), "rating", (int)lround(row->rating_before),
                             "new_rating", (int)lround(row->rating_after));
    for (ta_tiebreak tiebreak = TA_TIE_LOT + 1; tiebreak < TA_TIEBREAK_COUNT; tiebreak++)
        json_object_set_new(json, ta_tiebreak_name(tiebreak), encode_score(row->ties[tiebreak]));
    return json;
}

static json_t *encode_standings(const ta_tourney *state, const struct tourney_page *page)
{
    json_t *rows = json_array();
    int open_count = 0;
    for (int place = page->first; is_on_page(page, place, ta_tourney_player_count(state)); place++)
        json_array_append_new(rows, encode_standing(state, &page->standings[place - 1]));
    for (int round = 1; round <= page->round; round++)
        open_count += ta_tourney_count_outcomes(state, round, TA_OUTCOME_PENDING) +
                      ta_tourney_count_outcomes(state, round, TA_OUTCOME_HELD);
    return tree_pack("{si so so sb si}", "round", page->round, "tiebreaks", encode_tiebreaks(state),
                     "standings", rows, "provisional", open_count > 0, "total",
                     ta_tourney_player_count(state));
}

static json_t *encode_penalty(const ta_tourney *state, int number)
{
    const ta_penalty *penalty = ta_tourney_penalty(state, number);
    return tree_pack("{si si ss si ss so ss sb}", "number", number, "player", penalty->player, "name",
                     name_of(state, penalty->player), "round", penalty->round, "kind",
                     ta_penalty_name(penalty->kind), "amount",
                     encode_score(penalty->amount / (penalty->kind == TA_PENALTY_POINTS ? 2.0 : 1)), "reason",
                     penalty->reason, "lifted", penalty->is_lifted);
}

static json_t *encode_protest(const ta_tourney *state, int number)
{
    const ta_protest *protest = ta_tourney_protest_at(state, number);
    return tree_pack("{si si ss si ss ss ss}", "number", number, "player", protest->player, "name",
                     name_of(state, protest->player), "round", protest->round, "state",
                     ta_protest_state_name(protest->state), "complaint", protest->complaint, "answer",
                     protest->answer);
}

/* Of one player, or with 0 of all. */
static void add_desk(json_t *json, const ta_tourney *state, int player)
{
    json_t *penalties = json_array(), *protests = json_array();
    for (int i = 1; ta_tourney_penalty(state, i); i++)
        if (!player || ta_tourney_penalty(state, i)->player == player)
            json_array_append_new(penalties, encode_penalty(state, i));
    for (int i = 1; ta_tourney_protest_at(state, i); i++)
        if (!player || ta_tourney_protest_at(state, i)->player == player)
            json_array_append_new(protests, encode_protest(state, i));
    json_object_set_new(json, "penalties", penalties);
    json_object_set_new(json, "protests", protests);
}

static json_t *encode_player_card(const struct tourney *tourney, const struct player *reader,
                                  const struct tourney_page *page)
{
    const ta_tourney *state = tourney->state;
    const ta_standing *row = page->standings;
    while (row->player != page->player)
        row++;
    json_t *lines = json_array();
    for (int round = 1; round <= ta_tourney_paired_rounds(state); round++)
        json_array_append_new(lines, encode_line(state, page->player, round));
    json_t *json = tree_pack("{so so so}", "player", encode_entrant(state, page->player, page->is_private),
                             "standing", encode_standing(state, row), "lines", lines);
    if (page->is_private || tourney_number_of(tourney, reader) == page->player)
        add_desk(json, state, page->player);
    return json;
}

static json_t *encode_desk(const struct tourney *tourney, const struct tourney_page *page)
{
    json_t *sheets = json_array(), *json = tree_pack("{so}", "scoresheets", sheets);
    for (int round = 1; round <= ta_tourney_paired_rounds(tourney->state); round++)
        for (int board = 1; board <= ta_tourney_board_count(tourney->state, round); board++)
            if (scoresheet_wants_attention(tourney, round, board) &&
                json_array_size(sheets) < (size_t)page->most)
                json_array_append_new(sheets,
                                      tree_pack("{si si ss}", "round", round, "board", board, "scoresheet",
                                                scoresheet_state(tourney, round, board)));
    add_desk(json, tourney->state, 0);
    return json;
}

static json_t *encode_log(const struct tourney *tourney, const struct tourney_page *page)
{
    json_t *rows = json_array();
    for (const struct log_row *row = page->log; row < page->log + page->log_count; row++)
        json_array_append_new(rows, tree_pack("{si sI ss ss}", "number", row->number, "unix_s",
                                              (json_int_t)row->unix_s, "by", row->by, "text", row->summary));
    return tree_pack("{so si}", "log", rows, "total", tourney->log_count);
}

static json_t *encode_page(const struct tourney *tourney, const struct player *reader,
                           const struct tourney_page *page)
{
    switch (page->view) {
    case VIEW_PLAN:
        return encode_plan(tourney->state);
    case VIEW_PLAYERS:
        return encode_entrants(tourney->state, page);
    case VIEW_PAIRINGS:
        return encode_pairings(tourney, page);
    case VIEW_STANDINGS:
        return encode_standings(tourney->state, page);
    case VIEW_CARD:
        return encode_player_card(tourney, reader, page);
    case VIEW_DESK:
        return encode_desk(tourney, page);
    default:
        return encode_log(tourney, page);
    }
}

/* The command line shows either the members or this text. */
static json_t *described(json_t *json, const struct hall *hall, const struct session *session,
                         const struct message *message)
{
    if (session->is_operator) {
        struct buffer text = {0};
        clerk_describe(hall, NULL, message, &text);
        json_object_set_new(json, "text", tree_string(text.bytes));
        buffer_free(&text);
    }
    return json;
}

json_t *encode_tourneys(const struct hall *hall, const struct session *session, const struct message *message)
{
    const struct tourney *listed[MAX_LISTED];
    json_t *headings = json_array();
    for (int i = 0, count = hall_list_tourneys(hall, listed); i < count; i++)
        json_array_append_new(headings, encode_heading(hall, session->player, listed[i]));
    json_t *json = tree_pack("{ss so}", "type", "tournaments", "tournaments", headings);
    return described(json, hall, session, message);
}

json_t *encode_tourney(const struct hall *hall, const struct session *session, const struct message *message)
{
    json_t *json = tree_pack("{ss ss so}", "type", "tournament", "view", view_names[message->page.view],
                             "tournament", encode_heading(hall, session->player, message->tourney));
    json_object_update_new(json, encode_page(message->tourney, session->player, &message->page));
    return described(json, hall, session, message);
}

json_t *encode_tourney_news(const struct hall *hall, const struct session *session,
                            const struct message *message)
{
    const ta_tourney *state = message->tourney->state;
    enum tourney_news news = message->bulletin.news;
    return tree_pack("{ss ss so ss* so* so*}", "type", "tournament_news", "news", news_names[news],
                     "tournament", encode_heading(hall, session->player, message->tourney), "text",
                     message->phrase ? message->phrase->text : NULL, "penalty",
                     news == TOURNEY_PENALIZED ? encode_penalty(state, message->bulletin.number) : NULL,
                     "protest",
                     news == TOURNEY_SETTLED ? encode_protest(state, message->bulletin.number) : NULL);
}
