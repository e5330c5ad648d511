#include "server/bot/borrowed.h"

#include <stdlib.h>

#include "server/bot/inside.h"

enum { LARGEST_SIZE = 19, DEAD_PERCENT = 50 };

struct borrowed {
    struct analyst *analyst;
    void (*say)(void *context, const char *answer);
    void *context;
    double komi;
    int handicap;
    struct situation situation;
    struct evaluation evaluation;
    struct analyst_query query;
    bool is_asking;
};

/* A suicide begins the line afresh, as a line has only moves that any rules allow. */
static bool play(struct situation *situation, ta_color who, ta_point point)
{
    struct study_line *line = &situation->line;
    ta_status status = line_play(line, who, point);
    if (status != TA_SUICIDE)
        return status == TA_OK;
    status = ta_rule_set_play(situation->rule_set, &line->board, who, point, NULL);
    line->start = line->board;
    line->move_count = 0;
    line->turn = ta_opponent(who);
    return status == TA_OK;
}

static struct borrowed *take_answer(struct analyst_query *query)
{
    struct borrowed *borrowed = CONTAINER_OF(query, struct borrowed, query);
    borrowed->is_asking = false;
    return borrowed;
}

static void on_move_found(struct analyst_query *query, bool has_succeeded)
{
    struct borrowed *borrowed = take_answer(query);
    struct study_line *line = &borrowed->situation.line;
    if (!has_succeeded || !borrowed->evaluation.suggestion_count) {
        borrowed->say(borrowed->context, NULL);
        return;
    }
    ta_point point = borrowed->evaluation.suggestions[0].moves[0];
    char answer[2 + TA_POINT_TEXT_SIZE] = "= ";
    ta_point_format(&line->board, point, answer + 2);
    play(&borrowed->situation, line->turn, point);
    borrowed->say(borrowed->context, answer);
}

static void on_stones_judged(struct analyst_query *query, bool has_succeeded)
{
    struct borrowed *borrowed = take_answer(query);
    const ta_board *board = &borrowed->situation.line.board;
    struct buffer answer = {0};
    buffer_print(&answer, "=");
    EACH_POINT (point, board) {
        int8_t percent = borrowed->evaluation.owner_percent[point];
        if (board->stones[point] == (percent <= -DEAD_PERCENT ? TA_BLACK : TA_WHITE) &&
            abs(percent) >= DEAD_PERCENT)
            buffer_print(&answer, " %s", ta_point_format(board, point, (char[TA_POINT_TEXT_SIZE]){""}));
    }
    borrowed->say(borrowed->context, has_succeeded ? answer.bytes : NULL);
    buffer_free(&answer);
}

static void consult(struct borrowed *borrowed, void (*done)(struct analyst_query *query, bool has_succeeded))
{
    struct situation *situation = &borrowed->situation;
    situation->komi = borrowed->komi + ta_rule_set_compensation(situation->rule_set, borrowed->handicap);
    borrowed->query.done = done;
    borrowed->is_asking = true;
    analyst_ask(borrowed->analyst, &borrowed->query);
}

static bool clear_board(struct borrowed *borrowed, int size)
{
    struct study_line *line = &borrowed->situation.line;
    if (size > LARGEST_SIZE || ta_board_init(&line->board, size, size) != TA_OK)
        return false;
    line->start = line->board;
    line->move_count = borrowed->handicap = 0;
    return true;
}

static bool place_handicap(struct borrowed *borrowed, char *list)
{
    struct study_line *line = &borrowed->situation.line;
    ta_points stones;
    if (!read_points(list, &line->board, &stones))
        return false;
    for (int i = 0; i < stones.count; i++)
        line->board.stones[stones.at[i]] = TA_BLACK;
    line->start = line->board;
    borrowed->handicap = stones.count;
    return true;
}

static ta_color color_named(const char *word)
{
    return *word == 'b' ? TA_BLACK : TA_WHITE;
}

/* For the commands that need no thought. Only a table speaks to it, so their form is not in doubt. */
static bool obey(struct borrowed *borrowed, const char *command, char *rest)
{
    struct situation *situation = &borrowed->situation;
    if (strcmp(command, "boardsize") == 0)
        return clear_board(borrowed, (int)strtol(rest, NULL, 10));
    if (strcmp(command, "clear_board") == 0)
        return clear_board(borrowed, situation->line.board.width);
    if (strcmp(command, "set_free_handicap") == 0)
        return place_handicap(borrowed, rest);
    if (strcmp(command, "play") == 0) {
        const char *point = strchr(rest, ' ') + 1;
        return play(
            situation, color_named(rest),
            (ta_point)(strcmp(point, "pass") == 0 ? TA_PASS : ta_point_parse(&situation->line.board, point)));
    }
    if (strcmp(command, "komi") == 0)
        borrowed->komi = strtod(rest, NULL);
    else if (strstr(command, "-rules"))
        situation->rule_set = (ta_rule_set)ta_rule_set_find(rest);
    else
        return false;
    return true;
}

void borrowed_ask(struct borrowed *borrowed, const char *question)
{
    char line[QUESTION_SIZE], *rest = line;
    COPY_TEXT(line, question);
    const char *command = strsep(&rest, " ");
    rest = rest ?: line + strlen(line);
    if (strcmp(command, "genmove") == 0) {
        borrowed->situation.line.turn = color_named(rest);
        consult(borrowed, on_move_found);
    } else if (strcmp(command, "final_status_list") == 0) {
        consult(borrowed, on_stones_judged);
    } else {
        borrowed->say(borrowed->context, obey(borrowed, command, rest) ? "=" : "? cannot");
    }
}

struct borrowed *borrowed_new(struct analyst *analyst, int visits,
                              void (*say)(void *context, const char *answer), void *context)
{
    struct borrowed *borrowed = NEW(struct borrowed);
    borrowed->analyst = analyst;
    borrowed->say = say;
    borrowed->context = context;
    borrowed->query =
        (struct analyst_query){&borrowed->situation, &borrowed->evaluation, visits, .is_urgent = true};
    clear_board(borrowed, LARGEST_SIZE);
    return borrowed;
}

void borrowed_free(struct borrowed *borrowed)
{
    if (borrowed->is_asking)
        analyst_forget(&borrowed->query);
    free(borrowed);
}
