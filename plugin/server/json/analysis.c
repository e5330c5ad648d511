/* Estimates, and the engine's analysis. */
#include "common/util.h"
#include "server/json/estimate.h"
#include "server/json/render.h"

static void write_spot(struct buffer *out, const struct spot *spot, const struct study_line *line)
{
    write_integer_or_null(out, "study", (int64_t)spot->study_id);
    write_integer_or_null(out, "node", spot->node);
    write_integer_or_null(out, "game", (int64_t)spot->game_id);
    write_string(out, "moves", spot->moves ?: "");
    write_integer(out, "move_number", line->move_number);
}

void json_render_estimate(struct buffer *out, const struct estimate_view *view)
{
    write_string(out, "type", "estimate");
    write_spot(out, &view->spot, view->line);
    write_estimate(out, &view->line->board, view->estimate);
}

void json_render_evaluation(struct buffer *out, const struct evaluation_view *view)
{
    const struct evaluation *evaluation = view->evaluation;
    write_string(out, "type", "evaluation");
    write_spot(out, &view->spot, view->line);
    write_real(out, "lead", evaluation->lead);
    write_integer(out, "black_wins_percent", evaluation->black_wins_percent);
    write_ownership(out, &view->line->board, evaluation->owner_percent);
    open_array(out, "suggestions");
    for (int i = 0; i < evaluation->suggestion_count; i++) {
        const struct suggestion *suggestion = &evaluation->suggestions[i];
        open_object(out, NULL);
        write_real(out, "lead", suggestion->lead);
        open_array(out, "moves");
        for (int k = 0; k < suggestion->move_count; k++)
            write_point(out, NULL, &view->line->board, suggestion->moves[k]);
        close_array(out);
        close_object(out);
    }
    close_array(out);
}

void json_render_analysis(struct buffer *out, const struct analysis_view *view)
{
    write_string(out, "type", "analysis");
    write_integer(out, "study", (int64_t)view->study_id);
    write_boolean(out, "engine", view->has_engine);
    write_integer(out, "waiting", view->waiting);
    open_array(out, "nodes");
    for (const struct analysis_row *row = view->rows; row < view->rows + view->row_count; row++) {
        if (!row->is_known)
            continue;
        open_object(out, NULL);
        write_integer(out, "id", row->node);
        write_real(out, "lead", row->lead);
        if (row->best != TA_NO_POINT)
            write_point(out, "best", view->board, row->best);
        close_object(out);
    }
    close_array(out);
}
