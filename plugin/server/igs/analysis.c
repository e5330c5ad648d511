/* Estimates and analysis as text. A client gets the figures, and a terminal the board too. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/util.h"
#include "server/igs/client.h"

enum { LIKELY_PERCENT = 50, MOST_MISTAKES = 5, LEAST_MISTAKE_POINTS = 2, GRAPH_ROWS = 10 };

struct lead_text {
    char text[24];
};

static struct lead_text lead_text(double lead)
{
    struct lead_text written = {"even"};
    if (lead != 0)
        snprintf(written.text, sizeof written.text, "%c+%.1f", lead > 0 ? 'B' : 'W', fabs(lead));
    return written;
}

#define LEAD(lead) (lead_text(lead).text)
#define POINT(board, point) ta_point_format(board, point, (char[TA_POINT_TEXT_SIZE]){""})

static void put_ownership(struct client *client, const ta_board *board, const int8_t *owner_percent)
{
    if (client->is_coded)
        return;
    struct buffer text = {0};
    buffer_print(&text, "  ");
    for (int column = 0; column < board->width; column++)
        buffer_print(&text, " %c", *POINT(board, ta_point_at(column, 0)));
    for (int row = 0; row < board->height; row++) {
        buffer_print(&text, "\n%2d", board->height - row);
        for (int column = 0; column < board->width; column++) {
            ta_point point = ta_point_at(column, row);
            ta_color stone = board->stones[point];
            ta_color owner = abs(owner_percent[point]) < LIKELY_PERCENT ? TA_NONE
                             : owner_percent[point] > 0                 ? TA_BLACK
                                                                        : TA_WHITE;
            buffer_print(&text, " %c",
                         stone == TA_NONE ? "+-."[owner]
                                          : (owner == ta_opponent(stone) ? "xo" : "XO")[stone]);
        }
    }
    buffer_print(&text, "\nX O alive  x o dead  + Black's  - White's  . open\n");
    put_spoken_file(client, CODE_HELP, &text);
}

void igs_render_estimate(struct client *client, const struct estimate_view *view)
{
    put_ownership(client, &view->line->board, view->estimate->owner_percent);
    put_text(client, CODE_INFO, "Estimate after move %d: about %s, with komi.", view->line->move_number,
             LEAD(view->estimate->lead));
}

void igs_render_evaluation(struct client *client, const struct evaluation_view *view)
{
    const struct evaluation *evaluation = view->evaluation;
    put_ownership(client, &view->line->board, evaluation->owner_percent);
    put_text(client, CODE_INFO, "The engine after move %d: %s. Black wins %d%%.", view->line->move_number,
             LEAD(evaluation->lead), evaluation->black_wins_percent);
    for (int i = 0; i < evaluation->suggestion_count; i++) {
        const struct suggestion *suggestion = &evaluation->suggestions[i];
        struct buffer moves = {0};
        for (int k = 0; k < suggestion->move_count; k++)
            buffer_print(&moves, " %s", POINT(&view->line->board, suggestion->moves[k]));
        put_text(client, CODE_INFO, "  %-7s after%s", LEAD(suggestion->lead), moves.bytes);
        buffer_free(&moves);
    }
}

/* What the move of a row, which is not the first, cost its player. Nothing if the engine would have made it
 * too. */
static double loss_of(const struct analysis_row *row)
{
    if (!row->is_known || !row[-1].is_known || row->move.point == TA_NO_POINT ||
        row->move.point == row[-1].best)
        return 0;
    return (row[-1].lead - row->lead) * (row->move.who == TA_BLACK ? 1 : -1);
}

static int compare_losses(const void *one, const void *other)
{
    double difference = loss_of(*(const struct analysis_row *const *)other) -
                        loss_of(*(const struct analysis_row *const *)one);
    return (difference > 0) - (difference < 0);
}

static void put_mistakes(struct client *client, const struct analysis_view *view)
{
    const struct analysis_row *rows[MAX_STUDY_DEPTH + 1];
    int count = 0;
    for (int i = 1; i < view->row_count; i++)
        if (loss_of(&view->rows[i]) >= LEAST_MISTAKE_POINTS)
            rows[count++] = &view->rows[i];
    qsort(rows, (size_t)count, sizeof(const struct analysis_row *), compare_losses);
    for (int i = 0; i < min_int(count, MOST_MISTAKES); i++) {
        const struct analysis_row *row = rows[i];
        bool has_better = row[-1].best != TA_NO_POINT;
        put_text(client, CODE_INFO, "Move %d (node %d), %s %s, lost %.1f points.%s%s", row->move_number,
                 row->node, row->move.who == TA_BLACK ? "Black" : "White",
                 POINT(view->board, row->move.point), loss_of(row), has_better ? " Better: " : "",
                 has_better ? POINT(view->board, row[-1].best) : "");
    }
}

void igs_render_analysis(struct client *client, const struct analysis_view *view)
{
    if (!view->is_whole) {
        if (view->is_last)
            put_text(client, CODE_INFO,
                     "The engine has gone through the line. To see it, type study analysis.");
        return;
    }
    int known = 0, step = (view->row_count + GRAPH_ROWS - 1) / GRAPH_ROWS;
    for (int i = 0; i < view->row_count; i++) {
        known += view->rows[i].is_known;
        if (view->rows[i].is_known && (view->row_count - 1 - i) % step == 0)
            put_text(client, CODE_INFO, "After move %3d: %s", view->rows[i].move_number,
                     LEAD(view->rows[i].lead));
    }
    put_mistakes(client, view);
    put_text(client, CODE_INFO, "%d of %d positions have been analysed.%s", known, view->row_count,
             known == view->row_count || !view->has_engine ? ""
             : view->waiting                               ? " The rest are on their way."
                                                           : " For the rest, type study analyse.");
}
