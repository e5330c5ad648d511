/* The panel's cases as JSON. */
#include "common/util.h"
#include "server/json/render.h"

static void write_dossier(struct buffer *out, const struct dossier *dossier)
{
    bool is_appealed = dossier->kind == CASE_APPEAL && dossier->opened_unix_s;
    write_string(out, "kind", case_kind_names[dossier->kind]);
    write_string(out, "appellant", is_appealed ? color_name(dossier->appellant) : NULL);
    write_integer_or_null(out, "opened_unix_s", dossier->opened_unix_s);
    write_integer(out, "deadline_unix_s", dossier->deadline_unix_s);
    write_integer_or_null(out, "closed_unix_s", dossier->closed_unix_s);
    write_integer(out, "votes_needed", dossier->votes_needed);
}

void json_render_cases(struct buffer *out, const struct cases_view *view)
{
    write_string(out, "type", "cases");
    open_array(out, "cases");
    for (int i = 0; i < view->count; i++) {
        open_object(out, NULL);
        write_outcome(out, "game", &view->rows[i].outcome);
        write_dossier(out, &view->rows[i].dossier);
        close_object(out);
    }
    close_array(out);
    write_integer(out, "total", view->total);
}

static void write_proposals(struct buffer *out, const ta_board *board, const ta_review *review)
{
    open_object(out, "proposals");
    for (ta_color whose = TA_BLACK; whose <= TA_NONE; whose++)
        write_proposal(out, color_name(whose) ?: "adviser", board, &review->tally[whose],
                       &review->dead[whose]);
    write_points(out, "disputed", board, &review->disputed);
    write_advice(out, board, &review->advice);
    close_object(out);
}

static void write_votes(struct buffer *out, const struct dossier *dossier)
{
    open_array(out, "votes");
    for (int i = 0; i < dossier->vote_count; i++) {
        const struct vote *vote = &dossier->votes[i];
        open_object(out, NULL);
        write_string(out, "voter", vote->voter);
        write_string(out, "ruling", ruling_names[vote->ruling]);
        write_string(out, "reason", vote->reason);
        write_integer(out, "unix_s", vote->unix_s);
        close_object(out);
    }
    close_array(out);
}

void json_render_hearing(struct buffer *out, const struct hearing_view *view)
{
    const ta_board *board = ta_game_board(view->game.referee);
    bool is_repetition = view->dossier->kind == CASE_REPETITION;
    write_string(out, "type", "case");
    open_object(out, "case");
    write_summary(out, "game", &view->game);
    write_dossier(out, view->dossier);
    close_object(out);
    write_grid(out, "stones", board, board->stones);
    if (is_repetition)
        write_null(out, "proposals");
    else
        write_proposals(out, board, view->review);
    write_integer(out, "cycle_moves", is_repetition ? ta_game_cycle_length(view->game.referee) : 0);
    write_result(out, "fallback", &view->review->fallback);
    if (view->shows_votes)
        write_votes(out, view->dossier);
    else
        write_null(out, "votes");
}
