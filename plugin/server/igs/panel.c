/* The panel's desk, as text. */
#include <inttypes.h>

#include "server/igs/client.h"

enum { SCREEN_COLUMNS = 79, ROW_LABEL_COLUMNS = 4 };

static const ta_color desk_order[] = {TA_BLACK, TA_WHITE, TA_NONE};

void igs_render_cases(struct client *client, const struct cases_view *view)
{
    if (!view->total) {
        put_line(client, CODE_INFO, "There are no such cases.");
        return;
    }
    struct buffer text = {0};
    bool can_appeal = false;
    buffer_print(&text, "Record  Black       White       Kind        Result     Due, or closed\n");
    for (int i = 0; i < view->count; i++) {
        const struct case_row *row = &view->rows[i];
        char result[TA_RESULT_TEXT_SIZE];
        const struct game_card *card = &row->outcome.card;
        buffer_print(&text, "%6" PRIu64 "  %-10s  %-10s  %-10s  %-9s  ", card->id, card->sides[TA_BLACK].name,
                     card->sides[TA_WHITE].name,
                     row->dossier.opened_unix_s ? case_kind_names[row->dossier.kind] : "can appeal",
                     ta_result_format(&row->outcome.result, result));
        buffer_print(&text, "%s",
                     moment_text(row->dossier.closed_unix_s ?: row->dossier.deadline_unix_s).text);
        buffer_print(&text, "\n");
        can_appeal |= !row->dossier.opened_unix_s;
    }
    buffer_print(&text, "%d of %d shown. To see one, type case and its record.\n", view->count, view->total);
    if (can_appeal)
        buffer_print(&text, "To take a result to the panel, type appeal and its record.\n");
    put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
}

static void draw_side_by_side(const ta_board *board, const ta_review *review, struct buffer *text)
{
    static const char *const titles[] = {"Black's", "White's", "Adviser's"};
    int step = 3 * (ROW_LABEL_COLUMNS + 2 * board->width) <= SCREEN_COLUMNS ? 2 : 1;
    int width = step * board->width;
    char point[TA_POINT_TEXT_SIZE];
    for (size_t i = 0; i < LENGTH(desk_order); i++)
        buffer_print(text, "%*s%-*s", ROW_LABEL_COLUMNS, "", width, titles[desk_order[i]]);
    for (int row = -1; row < board->height; row++) {
        buffer_print(text, "\n");
        for (size_t i = 0; i < LENGTH(desk_order); i++) {
            ta_color whose = desk_order[i];
            buffer_print(text, "%*.0d ", ROW_LABEL_COLUMNS - 1, row < 0 ? 0 : board->height - row);
            for (int column = 0; column < board->width; column++)
                buffer_print(text, "%-*c", step,
                             row < 0 ? *ta_point_format(board, ta_point_at(column, 0), point)
                                     : counted_mark(board, &review->dead[whose], &review->tally[whose],
                                                    ta_point_at(column, row)));
        }
    }
    buffer_print(text, "\n");
    for (size_t i = 0; i < LENGTH(desk_order); i++) {
        const double *score = review->tally[desk_order[i]].count.score;
        buffer_print(text, "%s count: Black %g, White %g.\n", titles[desk_order[i]], score[TA_BLACK],
                     score[TA_WHITE]);
    }
    narrate_advice(board, &review->advice, text);
    buffer_print(text, "\n");
}

static void list_votes(const struct dossier *dossier, struct buffer *text)
{
    buffer_print(text, "Matching votes needed: %d.\n", dossier->votes_needed);
    for (int i = 0; i < dossier->vote_count; i++)
        buffer_print(text, "    %s votes %s: %s\n", dossier->votes[i].voter,
                     ruling_names[dossier->votes[i].ruling], dossier->votes[i].reason);
}

void igs_render_hearing(struct client *client, const struct hearing_view *view)
{
    const struct game_view *game = &view->game;
    const struct dossier *dossier = view->dossier;
    const ta_review *review = view->review;
    struct buffer text = {0};
    buffer_print(&text, "Case %" PRIu64 ", %s (Black) against %s: %s", game->card->id,
                 side_name(game, TA_BLACK), side_name(game, TA_WHITE), case_kind_names[dossier->kind]);
    if (dossier->kind == CASE_APPEAL)
        buffer_print(&text, " by %s", side_name(game, dossier->appellant));
    buffer_print(&text, ".\n");
    if (dossier->kind == CASE_REPETITION) {
        draw_game(game, TA_NONE, 0, &text);
        buffer_print(&text, "The last %d moves repeat.\n", ta_game_cycle_length(game->referee));
    } else {
        draw_side_by_side(ta_game_board(game->referee), review, &text);
    }
    buffer_print(&text, dossier->closed_unix_s ? "Closed on " : "Without a ruling by ");
    buffer_print(&text, "%s", moment_text(dossier->closed_unix_s ?: dossier->deadline_unix_s).text);
    buffer_print(&text, ": ");
    narrate_result(game->card, dossier->closed_unix_s ? ta_game_result(game->referee) : &review->fallback,
                   &text);
    buffer_print(&text, "\n");
    if (view->shows_votes)
        list_votes(dossier, &text);
    buffer_print(&text, "For its files, type sgf %" PRIu64 ", alone or with black or white.\n",
                 game->card->id);
    put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
}
