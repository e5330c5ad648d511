/* The messages of studies. */
#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

#include "server/igs/study/study.h"

/* Frees the text. */
static void put_page(struct client *client, struct buffer *text)
{
    put_spoken_file(client, CODE_HELP, text);
}

static void list_line(const struct study_line *line, struct buffer *text)
{
    char point[TA_POINT_TEXT_SIZE];
    for (int i = 0; i < line->move_count; i++)
        list_move(line->move_number - line->move_count + i + 1, line->moves[i].who,
                  ta_point_format(&line->board, line->moves[i].point, point), i, line->move_count, text);
    if (!line->move_count)
        buffer_print(text, "No move has been made.\n");
}

static void show_as_text(struct client *client, const struct study_view *study, enum study_showing showing)
{
    struct buffer text = {0};
    if (showing == STUDY_MOVES)
        list_line(study->line, &text);
    else
        describe_study(study, &text);
    if (showing == STUDY_OPENED || showing == STUDY_REFRESHED)
        draw_study_line(study->line, study->nodes->tree, &text);
    if (showing == STUDY_OPENED)
        buffer_print(&text, client->is_coded ? "Your client cannot show this board, so it comes as text.\n"
                                             : "Type help study for what you can do here.\n");
    put_page(client, &text);
}

void igs_render_study(struct client *client, const struct study_board_view *view)
{
    const struct study_card *card = view->study.card;
    struct open_study *open = &client->study;
    bool can_have_board = client->is_coded && card->width == card->height;
    bool opens = view->showing == STUDY_OPENED && (open->id != card->id || open->has_board != can_have_board);
    if (opens) {
        *open = (struct open_study){card->id, board_open_for(client, study_mention(card))->number};
        COPY_TEXT(open->owner, card->owner);
    }
    open->current = card->current;
    open->may_play = view->study.powers & (POWER_CONTROL | POWER_SEATED);
    if (opens && can_have_board)
        teaching_open(client, &view->study);
    else if (open->has_board)
        teaching_show(client, &view->study, view->showing);
    else
        show_as_text(client, &view->study, view->showing);
}

void igs_render_study_change(struct client *client, const struct study_change_view *view)
{
    const struct study_line *line = view->study.line;
    client->study.current = line->node;
    if (client->study.has_board) {
        teaching_change(client, view);
        return;
    }
    struct buffer text = {0};
    buffer_print(&text, "Study %" PRIu64 ", %s by %s:\n", view->study.card->id,
                 view->images->count ? "changed" : "shown", view->by);
    draw_study_line(line, view->study.nodes->tree, &text);
    put_page(client, &text);
}

void igs_render_study_nodes(struct client *client, const struct study_nodes_view *view)
{
    const struct nodes *nodes = view->study.nodes;
    struct buffer text = {0};
    buffer_print(&text, "   Node  Parent  SGF\n");
    for (ta_node node = view->from; node < view->to; node++) {
        struct node_image image = nodes_image(nodes, node);
        if (image.text) {
            buffer_print(&text, "%7d %7d  ", node, image.parent);
            add_foreign_text(image.text, &text);
        }
        free(image.text);
    }
    if (view->has_more)
        buffer_print(&text, "For more, type study nodes %d.\n", view->to);
    put_page(client, &text);
}

/* A class that comes in would push the board off a terminal, and `study who` tells. */
void igs_render_study_presence(struct client *client, const struct study_presence_view *view)
{
    (void)client, (void)view;
}

void igs_render_study_people(struct client *client, const struct study_people_view *view)
{
    const struct open_study *open = &client->study;
    if (open->has_board)
        put_line(client, CODE_INFO, "Observing game %2d (%s vs. %s) :", open->number, open->sides[TA_WHITE],
                 open->sides[TA_BLACK]);
    for (int i = 0; i < view->study.audience_count; i++)
        put_text(client, CODE_INFO, "%14s %s", view->rows[i]->name, rank_column(RANK_OF(view->rows[i])).text);
    put_line(client, CODE_INFO, "Found %d observers.", view->study.audience_count);
}

void igs_render_study_exit(struct client *client, const struct study_exit_view *view)
{
    static const char *const reasons[] = {[STUDY_EXIT_ASKED] = "",
                                          [STUDY_EXIT_SENT_OUT] = " It is no longer open to you.",
                                          [STUDY_EXIT_DELETED] = " It has been deleted.",
                                          [STUDY_EXIT_PLAYING] = " Your game begins.",
                                          [STUDY_EXIT_CHANGED] = " A name in it has changed. Open it again."};
    if (client->study.has_board)
        teaching_close(client, view->exit == STUDY_EXIT_ASKED);
    put_line(client, CODE_INFO, "You are out of study %" PRIu64 ".%s", view->id, reasons[view->exit]);
    board_close_for(client, FIRST_STUDY_MENTION + view->id);
    client->study = (struct open_study){0};
}

void igs_render_study_invitation(struct client *client, const struct study_invitation_view *view)
{
    put_text(client, CODE_INFO, "%s invites you to a study. To come in, type: study open %" PRIu64,
             view->from, view->card->id);
}

void igs_render_studies(struct client *client, const struct studies_view *view)
{
    const struct study_row *end = view->rows + view->count;
    if (view->is_among_games) {
        for (const struct study_row *row = view->rows; row < end; row++)
            teaching_put_row(client, row);
        return;
    }
    struct buffer text = {0};
    buffer_print(&text, view->count ? "  Study  Changed     Owner       Access   People  Title\n"
                                    : "There are no studies to list.\n");
    for (const struct study_row *row = view->rows; row < end; row++) {
        char date[16];
        time_t changed = row->card.changed_unix_s;
        strftime(date, sizeof date, "%F", gmtime_r(&changed, &(struct tm){0}));
        buffer_print(&text, "%7" PRIu64 "  %s  %-10s  %-7s  %6d  %s\n", row->card.id, date, row->card.owner,
                     study_access_names[row->card.access], row->audience_count, row->card.title);
    }
    put_page(client, &text);
}

void igs_render_study_sgf(struct client *client, const struct study_sgf_view *view)
{
    struct buffer text = {0};
    add_foreign_text(view->text, &text);
    put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
    if (view->next_piece)
        put_line(client, CODE_INFO, "The file goes on. Type study sgf %d.", view->next_piece);
}

void igs_render_variation(struct client *client, const struct variation_view *view)
{
    struct buffer text = {0};
    draw_study_line(view->line, view->is_at_node ? view->nodes->tree : NULL, &text);
    put_page(client, &text);
}
