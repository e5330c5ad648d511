/* The count as JSON. */
#include "common/util.h"
#include "server/json/render.h"

void write_advice(struct buffer *out, const ta_board *board, const ta_advice *advice)
{
    if (!advice) {
        write_null(out, "advice");
        return;
    }
    ta_points seki = {0}, unsure = {0};
    EACH_POINT (point, board) {
        if (board->stones[point] != TA_NONE && advice->verdicts[point].life == TA_SEKI)
            seki.at[seki.count++] = point;
        if (board->stones[point] != TA_NONE && !advice->verdicts[point].is_sure)
            unsure.at[unsure.count++] = point;
    }
    open_object(out, "advice");
    write_points(out, "dead", board, &advice->dead);
    write_points(out, "seki", board, &seki);
    write_points(out, "unsure", board, &unsure);
    close_object(out);
}

static void write_sum(struct buffer *out, const ta_board *board, const ta_tally *tally, ta_color color)
{
    write_integer(out, "territory", tally->count.territory[color]);
    write_integer(out, "prisoners", tally->count.prisoners[color]);
    if (tally->count.stones[color])
        write_integer(out, "stones", tally->count.stones[color]);
    write_real(out, "score", tally->count.score[color]);
    write_points(out, "reinforcements", board, &tally->reinforcements[color]);
}

static void write_areas(struct buffer *out, const ta_board *board, const ta_tally *tally)
{
    ta_points seki = {0};
    EACH_POINT (point, board)
        if (tally->roles[point] == TA_ROLE_SEKI_STONE || tally->roles[point] == TA_ROLE_SEKI_POINT)
            seki.at[seki.count++] = point;
    write_grid(out, "territory", board, tally->count.owner);
    write_points(out, "dame", board, &tally->dame);
    write_points(out, "seki", board, &seki);
    write_points(out, "open", board, &tally->open);
}

void write_proposal(struct buffer *out, const char *key, const ta_board *board, const ta_tally *tally,
                    const ta_points *dead)
{
    open_object(out, key);
    EACH_COLOR (color) {
        open_object(out, color_name(color));
        write_sum(out, board, tally, color);
        close_object(out);
    }
    write_areas(out, board, tally);
    write_points(out, "dead", board, dead);
    close_object(out);
}

static void write_party(struct buffer *out, const ta_game *referee, const ta_view *view, ta_color color)
{
    ta_party party = ta_game_party(referee, color);
    open_object(out, color_name(color));
    write_sum(out, ta_game_board(referee), &view->tally, color);
    write_boolean(out, "accepted", party.has_accepted);
    write_boolean(out, "warned", party.is_warned);
    write_boolean(out, "silent", party.is_silent);
    write_boolean(out, "unsettled", party.finds_unsettled);
    write_integer(out, "resumptions", party.resumptions_left);
    write_points(out, "fills", ta_game_board(referee), &view->fills[color]);
    write_flag(out, "no_show", ta_game_no_show(referee) == color);
    close_object(out);
}

static void write_warning(struct buffer *out, const ta_board *board, const ta_warning *warning)
{
    open_object(out, "warning");
    write_points(out, "alive", board, &warning->alive);
    write_points(out, "dead", board, &warning->dead);
    write_points(out, "gaps", board, &warning->gaps);
    write_flag(out, "unfinished", warning->is_unfinished);
    close_object(out);
}

void write_count(struct buffer *out, const struct game_view *game)
{
    const ta_game *referee = game->referee;
    const ta_board *board = ta_game_board(referee);
    ta_view view;
    ta_game_view(referee, game->seat, &view);
    uint8_t marks[TA_MAX_POINTS];
    EACH_POINT (point, board)
        marks[point] = TA_NONE;
    for (int i = 0; i < view.dead.count; i++)
        marks[view.dead.at[i]] = (uint8_t)marker_of(referee, game->seat, view.dead.at[i]);

    open_object(out, "count");
    EACH_COLOR (color)
        write_party(out, referee, &view, color);
    write_areas(out, board, &view.tally);
    write_grid(out, "marks", board, marks);
    write_integer(out, "version", view.version);
    write_boolean(out, "counted", view.is_counted);
    write_advice(out, board, ta_game_advice(referee));
    ta_warning warning;
    if (game->seat != TA_NONE && ta_game_warning(referee, game->seat, &warning))
        write_warning(out, board, &warning);
    close_object(out);
}

void write_decision(struct buffer *out, const ta_board *board, const ta_decision *decision)
{
    open_object(out, "decision");
    write_string(out, "by", ta_decider_name(decision->by));
    write_points(out, "dead", board, &decision->dead);
    write_points(out, "alive", board, &decision->alive);
    write_points(out, "undecided", board, &decision->undecided);
    write_points(out, "gaps", board, &decision->gaps);
    open_array(out, "silent");
    EACH_COLOR (color)
        if (decision->was_silent[color])
            write_string(out, NULL, color_name(color));
    close_array(out);
    write_flag(out, "unfinished", decision->is_unfinished);
    close_object(out);
}
