/* The count and the panel's cases as JSON. */
#include "common/util.h"
#include "server/json/wire.h"

static json_t *encode_verdicts(const ta_board *board, const ta_advice *advice, bool (*holds)(ta_verdict))
{
    ta_points stones = {0};
    EACH_POINT (point, board)
        if (board->stones[point] != TA_NONE && holds(advice->verdicts[point]))
            stones.at[stones.count++] = point;
    return encode_points(board, &stones);
}

static bool is_in_seki(ta_verdict verdict)
{
    return verdict.life == TA_SEKI;
}

static bool is_unsure(ta_verdict verdict)
{
    return !verdict.is_sure;
}

json_t *encode_advice(const ta_board *board, const ta_advice *advice)
{
    if (!advice)
        return json_null();
    return tree_pack("{so so so}", "dead", encode_points(board, &advice->dead), "seki",
                     encode_verdicts(board, advice, is_in_seki), "unsure",
                     encode_verdicts(board, advice, is_unsure));
}

static json_t *encode_sum(const ta_board *board, const ta_tally *tally, ta_color color)
{
    const ta_count *count = &tally->count;
    return tree_pack("{si si sf so}", "territory", count->territory[color], "prisoners",
                     count->prisoners[color], "score", count->score[color], "reinforcements",
                     encode_points(board, &tally->reinforcements[color]));
}

static json_t *encode_tally(const ta_board *board, const ta_tally *tally)
{
    ta_points seki = {0};
    EACH_POINT (point, board)
        if (tally->roles[point] == TA_ROLE_SEKI_STONE || tally->roles[point] == TA_ROLE_SEKI_POINT)
            seki.at[seki.count++] = point;
    return tree_pack("{so so so so so so}", "black", encode_sum(board, tally, TA_BLACK), "white",
                     encode_sum(board, tally, TA_WHITE), "territory", encode_grid(board, tally->count.owner),
                     "dame", encode_points(board, &tally->dame), "seki", encode_points(board, &seki), "open",
                     encode_points(board, &tally->open));
}

/* The member is left out where it would be false. */
static json_t *encode_flag(bool is_true)
{
    return is_true ? json_true() : NULL;
}

static json_t *encode_party(const ta_game *referee, const ta_view *view, ta_color color)
{
    ta_party party = ta_game_party(referee, color);
    return tree_pack("{sb sb sb sb si so so*}", "accepted", party.has_accepted, "warned", party.is_warned,
                     "silent", party.is_silent, "unsettled", party.finds_unsettled, "resumptions",
                     party.resumptions_left, "fills",
                     encode_points(ta_game_board(referee), &view->fills[color]), "no_show",
                     encode_flag(ta_game_no_show(referee) == color));
}

static json_t *encode_warning(const ta_board *board, const ta_warning *warning)
{
    return tree_pack("{so so so so*}", "alive", encode_points(board, &warning->alive), "dead",
                     encode_points(board, &warning->dead), "gaps", encode_points(board, &warning->gaps),
                     "unfinished", encode_flag(warning->is_unfinished));
}

json_t *encode_decision(const ta_board *board, const ta_decision *decision)
{
    json_t *silent = json_array();
    EACH_COLOR (color)
        if (decision->was_silent[color])
            json_array_append_new(silent, encode_color(color));
    return tree_pack("{ss so so so so so so*}", "by", ta_decider_name(decision->by), "dead",
                     encode_points(board, &decision->dead), "alive", encode_points(board, &decision->alive),
                     "undecided", encode_points(board, &decision->undecided), "gaps",
                     encode_points(board, &decision->gaps), "silent", silent, "unfinished",
                     encode_flag(decision->is_unfinished));
}

json_t *encode_count(const struct game *game, ta_color reader)
{
    const ta_game *referee = game->referee;
    const ta_board *board = ta_game_board(referee);
    ta_view view;
    ta_game_view(referee, reader, &view);
    uint8_t marks[TA_MAX_POINTS];
    EACH_POINT (point, board)
        marks[point] = TA_NONE;
    for (int i = 0; i < view.dead.count; i++)
        marks[view.dead.at[i]] = (uint8_t)game_marker_of(game, reader, view.dead.at[i]);
    json_t *json = encode_tally(board, &view.tally);
    json_object_update_new(json_object_get(json, "black"), encode_party(referee, &view, TA_BLACK));
    json_object_update_new(json_object_get(json, "white"), encode_party(referee, &view, TA_WHITE));
    json_object_update_new(json, tree_pack("{so sI sb so}", "marks", encode_grid(board, marks), "version",
                                           (json_int_t)view.version, "counted", view.is_counted, "advice",
                                           encode_advice(board, ta_game_advice(referee))));
    ta_warning warning;
    if (reader != TA_NONE && ta_game_warning(referee, reader, &warning))
        json_object_set_new(json, "warning", encode_warning(board, &warning));
    return json;
}

static json_t *encode_moment(int64_t unix_s)
{
    return unix_s ? json_integer(unix_s) : json_null();
}

static json_t *encode_dossier(json_t *game, const struct dossier *dossier)
{
    bool is_appealed = dossier->kind == CASE_APPEAL && dossier->opened_unix_s;
    return tree_pack("{so ss so so sI so si}", "game", game, "kind", case_kind_names[dossier->kind],
                     "appellant", encode_color(is_appealed ? dossier->appellant : TA_NONE), "opened_unix_s",
                     encode_moment(dossier->opened_unix_s), "deadline_unix_s",
                     (json_int_t)dossier->deadline_unix_s, "closed_unix_s",
                     encode_moment(dossier->closed_unix_s), "votes_needed", dossier->votes_needed);
}

json_t *encode_cases(const struct message *message)
{
    json_t *cases = json_array();
    for (int i = 0; i < message->cases.count; i++)
        json_array_append_new(cases, encode_dossier(encode_outcome(&message->cases.rows[i].outcome),
                                                    &message->cases.rows[i].dossier));
    return tree_pack("{ss so si}", "type", "cases", "cases", cases, "total", message->cases.total);
}

static json_t *encode_proposal(const ta_board *board, const ta_review *review, ta_color whose)
{
    json_t *json = encode_tally(board, &review->tally[whose]);
    json_object_set_new(json, "dead", encode_points(board, &review->dead[whose]));
    return json;
}

static json_t *encode_proposals(const ta_board *board, const ta_review *review)
{
    return tree_pack(
        "{so so so so so}", "black", encode_proposal(board, review, TA_BLACK), "white",
        encode_proposal(board, review, TA_WHITE), "adviser", encode_proposal(board, review, TA_NONE),
        "disputed", encode_points(board, &review->disputed), "advice", encode_advice(board, &review->advice));
}

static json_t *encode_votes(const struct dossier *dossier)
{
    json_t *votes = json_array();
    for (int i = 0; i < dossier->vote_count; i++)
        json_array_append_new(votes, tree_pack("{ss ss ss sI}", "voter", dossier->votes[i].voter, "ruling",
                                               ruling_names[dossier->votes[i].ruling], "reason",
                                               dossier->votes[i].reason, "unix_s",
                                               (json_int_t)dossier->votes[i].unix_s));
    return votes;
}

json_t *encode_case(const struct message *message)
{
    const ta_game *referee = message->game->referee;
    const ta_board *board = ta_game_board(referee);
    const struct dossier *dossier = message->hearing.dossier;
    const ta_review *review = message->hearing.review;
    return tree_pack("{ss so so so si so so}", "type", "case", "case",
                     encode_dossier(encode_summary(message->game), dossier), "stones",
                     encode_grid(board, board->stones), "proposals",
                     dossier->kind == CASE_REPETITION ? json_null() : encode_proposals(board, review),
                     "cycle_moves", dossier->kind == CASE_REPETITION ? ta_game_cycle_length(referee) : 0,
                     "fallback", encode_result(&review->fallback), "votes",
                     message->hearing.shows_votes ? encode_votes(dossier) : json_null());
}
