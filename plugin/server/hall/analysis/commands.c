/* Asking for the engine's opinion in a study. What is stored is the answer; the rest comes as news, so that a
 * slow engine holds up no other command. */
#include <stdlib.h>

#include "server/hall/analysis/analysis.h"

enum { LARGEST_ANALYSED_SIZE = 19 };

static bool refuse_if_at_stake(struct call *call, const struct situation *situation)
{
    return !situation_is_at_stake(call->hall, situation) ||
           refuse(call, "game_running", "That position is from a game that is still being played.");
}

static bool engine_takes(struct call *call, const ta_board *board)
{
    if (!call->hall->analysis.most_evaluating)
        return refuse(call, "no_engine", "This server has no engine for analysis.");
    return max_int(board->width, board->height) <= LARGEST_ANALYSED_SIZE ||
           refuse(call, "no_engine", "The engine knows no board larger than 19x19.");
}

/* The caller may have left it while the store was asked. */
static const struct study *study_still_given(struct call *call, uint64_t id)
{
    const struct study *study = player_study(call->player);
    return study && study->card.id == id ? study : NULL;
}

/* ---- One position ---- */

static void after_evaluation(struct call *call, struct job *job)
{
    const struct inquiry *inquiry = inquiry_of(job);
    if (!study_still_given(call, inquiry->spot.study_id))
        return;
    if (job->succeeded)
        reply(call, MESSAGE(MESSAGE_EVALUATION,
                            .evaluation = {inquiry->spot, &inquiry->situation.line, &inquiry->evaluation}));
    else if (engine_takes(call, &inquiry->situation.line.board))
        order_position(call, inquiry_copy(job, &job_evaluate));
}

static void run_evaluate(struct call *call)
{
    struct job *job = inquiry_given(call, &job_read_evaluation, NULL);
    if (job && refuse_if_at_stake(call, &inquiry_of(job)->situation))
        call_defer(call, job, after_evaluation);
    else if (job)
        job_free(job);
}

/* ---- A line ---- */

static void show_line(struct call *call, struct job *job)
{
    const struct stored_line *line = stored_line_of(job);
    const struct study *study = study_still_given(call, line->study_id);
    if (study)
        reply(call, MESSAGE(MESSAGE_ANALYSIS,
                            .analysis = {line->study_id, &study->line.board, line->rows, line->row_count,
                                         .is_whole = true, .has_engine = call->hall->analysis.most_evaluating,
                                         .waiting = orders_waiting_in(call->hall, line->study_id)}));
}

static void complete_line(struct call *call, struct job *job)
{
    const struct study *study = study_still_given(call, stored_line_of(job)->study_id);
    if (study && engine_takes(call, &study->line.board) && order_line(call, stored_line_of(job)))
        show_line(call, job);
}

/* Leaves `situation` at the end of the line. */
static void list_rows(const struct study *study, ta_node through, struct stored_line *line,
                      struct situation *situation)
{
    const ta_tree *tree = study->nodes.tree;
    ta_node last = through;
    while (ta_tree_first_child(tree, last))
        last = ta_tree_first_child(tree, last);
    for (ta_node node = last; node; node = ta_tree_parent(tree, node))
        line->row_count++;
    struct analysis_row *row = line->rows = allocate((size_t)line->row_count * sizeof *line->rows);
    for (int i = line->row_count; i-- > 0; last = ta_tree_parent(tree, last))
        line->rows[i].node = last;

    situation_of_study(situation, study, TA_ROOT);
    for (; row < line->rows + line->row_count; row++) {
        ta_color who = TA_NONE;
        if (row->node != TA_ROOT)
            line_follow(&situation->line, tree, row->node);
        row->move.point = ta_tree_move(tree, row->node, &who);
        row->move.who = (uint8_t)who;
        row->move_number = situation->line.move_number;
        row->key = situation_key(situation);
    }
}

static void read_line(struct call *call, void (*resume)(struct call *call, struct job *job))
{
    const struct study *study = study_given(call, 0);
    ta_node node = study_node_given(call, study);
    if (!node)
        return;
    struct job *job = job_new(&job_read_line);
    struct situation end;
    stored_line_of(job)->study_id = study->card.id;
    list_rows(study, node, stored_line_of(job), &end);
    if (refuse_if_at_stake(call, &end))
        call_defer(call, job, resume);
    else
        job_free(job);
}

static void run_analysis(struct call *call)
{
    read_line(call, show_line);
}

static void run_analyse(struct call *call)
{
    read_line(call, complete_line);
}

// clang-format off
const struct command analysis_commands[] = {
    {"study analyse", "study analyze", FOR_PLAYERS, run_analyse,
     "Have the engine go through the line of a node, from its first move to its last.",
     {MAY("node", NUMBER)}, .since = RELEASE_0_2},
    {"study analysis", NULL, FOR_PLAYERS, run_analysis,
     "Show what the engine has found in that line so far: the lead, and the largest mistakes.",
     {MAY("node", NUMBER)}, COMMAND_READS_ONLY, .since = RELEASE_0_2},
    {"study evaluate", NULL, FOR_PLAYERS, run_evaluate,
     "Show the engine's best moves and its ownership at a node, after some moves of your own if you like.",
     {MAY("node", NUMBER), MAY("moves", TEXT)}, .since = RELEASE_0_2},
    {0},
};
// clang-format on
