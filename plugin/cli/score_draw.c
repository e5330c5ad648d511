/* A counted game in the terminal. */
#include "cli/score.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/util.h"

enum { LINE_COLUMNS = 78, LABEL_COLUMNS = 22, MAX_NAMED_POINTS = 60 };

static char sign_of(const struct scored *scored, ta_point point)
{
    ta_color stone = scored->board.stones[point];
    switch (scored->tally.roles[point]) {
    case TA_ROLE_STONE:
    case TA_ROLE_SEKI_STONE:
        return "XO"[stone];
    case TA_ROLE_PRISONER:
    case TA_ROLE_STANDING:
        return "xo"[stone];
    case TA_ROLE_TERRITORY:
        return "+-"[scored->tally.count.owner[point]];
    case TA_ROLE_REINFORCEMENT:
        return '!';
    case TA_ROLE_SEKI_POINT:
        return '=';
    default:
        return '.';
    }
}

/* Black's points on grey and White's on cream, both against wood. */
static const char *colors_of(const struct scored *scored, ta_point point)
{
    static const char *const on_ground[] = {"38;5;16;48;5;246", "38;5;16;48;5;230", "38;5;16;48;5;179"};
    if (scored->tally.roles[point] == TA_ROLE_REINFORCEMENT)
        return "1;38;5;231;48;5;160";
    if (sign_of(scored, point) == 'O')
        return "1;38;5;231;48;5;179";
    return on_ground[scored->tally.count.owner[point]];
}

void score_draw_columns(const ta_board *board, FILE *stream)
{
    fputs("  ", stream);
    for (int column = 0; column < board->width; column++) {
        char name[TA_POINT_TEXT_SIZE];
        fprintf(stream, " %c", *ta_point_format(board, ta_point_at(column, 0), name));
    }
    fputc('\n', stream);
}

static void draw_board(const struct scored *scored, FILE *stream)
{
    const ta_board *board = &scored->board;
    const char *terminal = getenv("TERM"), *no_color = getenv("NO_COLOR");
    bool has_color =
        isatty(fileno(stream)) && !(no_color && *no_color) && terminal && strcmp(terminal, "dumb") != 0;
    score_draw_columns(board, stream);
    for (int row = 0; row < board->height; row++) {
        fprintf(stream, "%2d ", board->height - row);
        for (int column = 0; column < board->width; column++) {
            ta_point point = ta_point_at(column, row);
            if (has_color)
                fprintf(stream, "\033[%sm%c \033[m", colors_of(scored, point), sign_of(scored, point));
            else
                fprintf(stream, "%c ", sign_of(scored, point));
        }
        fprintf(stream, "%d\n", board->height - row);
    }
    score_draw_columns(board, stream);
    fputs("\nX O alive  x o dead  + Black's  - White's  ! reinforcement  . dame  = seki\n\n", stream);
}

static void name_points(const struct scored *scored, const char *label, const ta_points *points, FILE *stream)
{
    if (points->count == 0)
        return;
    int column = fprintf(stream, "%-*s", LABEL_COLUMNS, label);
    for (int i = 0; i < points->count && i < MAX_NAMED_POINTS; i++) {
        char name[TA_POINT_TEXT_SIZE];
        if (column + TA_POINT_TEXT_SIZE > LINE_COLUMNS)
            column = fprintf(stream, "\n%*s", LABEL_COLUMNS, "") - 1;
        column += fprintf(stream, " %s", ta_point_format(&scored->board, points->at[i], name));
    }
    if (points->count > MAX_NAMED_POINTS)
        fprintf(stream, " and %d more", points->count - MAX_NAMED_POINTS);
    fputc('\n', stream);
}

static void name_role(const struct scored *scored, const char *label, ta_role role, FILE *stream)
{
    ta_points points;
    score_list_role(scored, role, &points);
    name_points(scored, label, &points, stream);
}

static void name_doubts(const struct scored *scored, FILE *stream)
{
    static const char *const labels[] = {[TA_ALIVE] = "Unsure, taken as alive",
                                         [TA_DEAD] = "Unsure, taken as dead",
                                         [TA_SEKI] = "Unsure, taken as seki"};
    for (size_t life = 0; life < LENGTH(labels); life++) {
        ta_points groups = {0}, stones;
        for (int group = 0; group < scored->advice.group_count; group++) {
            score_list_group(scored, group, &stones);
            ta_verdict verdict = scored->advice.verdicts[stones.at[0]];
            if (!verdict.is_sure && verdict.life == life)
                groups.at[groups.count++] = stones.at[0];
        }
        name_points(scored, labels[life], &groups, stream);
    }
}

static void explain_points(const struct scored *scored, FILE *stream)
{
    const ta_tally *tally = &scored->tally;
    name_role(scored, "Dead, and lifted", TA_ROLE_PRISONER, stream);
    name_role(scored, "Dead, in no territory", TA_ROLE_STANDING, stream);
    name_role(scored, "In seki", TA_ROLE_SEKI_STONE, stream);
    name_points(scored, "Black must reinforce", &tally->reinforcements[TA_BLACK], stream);
    name_points(scored, "White must reinforce", &tally->reinforcements[TA_WHITE], stream);
    name_points(scored, "Dame", &tally->dame, stream);
    name_points(scored, "Border left open", &tally->open, stream);
    name_points(scored, "Alive, yet capturable", &tally->unsettled, stream);
    if (scored->is_advised)
        name_doubts(scored, stream);
    if (tally->is_cut_short)
        fputs("The position is too open to be read to the end, so reinforcements may be missing.\n", stream);
}

static void explain_sum(const struct scored *scored, FILE *stream)
{
    const ta_count *count = &scored->tally.count;
    const int *taken = scored->board.prisoners;
    int needed[] = {scored->tally.reinforcements[TA_BLACK].count,
                    scored->tally.reinforcements[TA_WHITE].count};
    bool by_area = score_counts_area(scored);
    const struct {
        const char *label;
        bool applies;
        double black, white;
    } rows[] = {
        {"Points enclosed", true, count->territory[TA_BLACK] + needed[TA_BLACK],
         count->territory[TA_WHITE] + needed[TA_WHITE]},
        {"Living stones", by_area, count->stones[TA_BLACK], count->stones[TA_WHITE]},
        {"Reinforcements", !by_area, -needed[TA_BLACK], -needed[TA_WHITE]},
        {"Stones taken in play", !by_area, taken[TA_BLACK], taken[TA_WHITE]},
        {"Dead stones lifted", !by_area, count->prisoners[TA_BLACK] - taken[TA_BLACK],
         count->prisoners[TA_WHITE] - taken[TA_WHITE]},
        {"Komi", true, 0, scored->record.komi},
        {"For the handicap", score_compensation(scored) > 0, 0, score_compensation(scored)},
        {"Total", true, count->score[TA_BLACK], count->score[TA_WHITE]},
    };
    fprintf(stream, "\n%*s %7s %7s\n", LABEL_COLUMNS, "", "Black", "White");
    for (size_t i = 0; i < LENGTH(rows); i++)
        if (rows[i].applies)
            fprintf(stream, "%-*s %7g %7g\n", LABEL_COLUMNS, rows[i].label, rows[i].black, rows[i].white);

    fprintf(stream, "\nResult: %s%s", scored->result, *scored->result == '0' ? " (jigo)" : "");
    if (*scored->record.result)
        fprintf(stream, "   The record says: %s", scored->record.result);
    fputc('\n', stream);
}

void score_draw_heading(const struct scored *scored, FILE *stream)
{
    fputs(scored->records->name, stream);
    if (scored->is_one_of_many)
        fprintf(stream, ", game %d", scored->number);
    fprintf(stream, ", after %d move%s\n", scored->record.move_count,
            scored->record.move_count == 1 ? "" : "s");
    fputs(scored->notes.bytes, stream);
    fprintf(stream, "Rules: %s\n", ta_rule_set_name(scored->record.rule_set));
    EACH_COLOR (color)
        if (*scored->record.name[color])
            fprintf(stream, "%s: %s\n", score_color_name(color), scored->record.name[color]);
    fputc('\n', stream);
}

void score_draw(const struct scored *scored, FILE *stream)
{
    score_draw_heading(scored, stream);
    draw_board(scored, stream);
    explain_points(scored, stream);
    explain_sum(scored, stream);
}
