#include "server/hall/study/line.h"

#include <math.h>
#include <stdlib.h>

#include "common/util.h"
#include "server/base/invariant.h"

static void begin_afresh(struct study_line *line)
{
    line->board.ko = TA_NO_POINT;
    line->start = line->board;
    line->move_count = 0;
}

/* "dd", or a block such as "aa:cc". */
static void set_block(ta_board *board, const char *value, ta_color color)
{
    size_t length = strlen(value);
    if (length != strlen("dd") && length != strlen("aa:cc"))
        return;
    const char *last = value + length - 2;
    for (int row = max_int(value[1] - 'a', 0); row <= last[1] - 'a' && row < board->height; row++)
        for (int column = max_int(value[0] - 'a', 0); column <= last[0] - 'a' && column < board->width;
             column++)
            board->stones[ta_point_at(column, row)] = (uint8_t)color;
}

static void set_stones_up(struct study_line *line, const ta_tree *tree, ta_node node)
{
    static const char *const properties[] = {[TA_BLACK] = "AB", [TA_WHITE] = "AW", [TA_NONE] = "AE"};
    for (ta_color color = TA_BLACK; color <= TA_NONE; color++) {
        int count = 0;
        for (const char *value; (value = ta_tree_value(tree, node, properties[color], count)); count++)
            set_block(&line->board, value, color);
        if (count)
            begin_afresh(line);
    }
}

static void force_stone(ta_board *board, ta_color who, ta_point point)
{
    board->stones[point] = TA_NONE;
    board->ko = TA_NO_POINT;
    if (ta_board_play(board, who, point, NULL) == TA_OK)
        return;
    ta_points string;
    board->stones[point] = (uint8_t)who;
    ta_board_string(board, point, &string);
    for (int i = 0; i < string.count; i++)
        board->stones[string.at[i]] = TA_NONE;
    board->prisoners[ta_opponent(who)] += string.count;
}

static void count_move(struct study_line *line, ta_color who, ta_point point)
{
    line->last = point;
    line->turn = line->recorded_turn = ta_opponent(who);
    line->move_number++;
}

ta_status line_play(struct study_line *line, ta_color who, ta_point point)
{
    ta_status status = line->move_count == LENGTH(line->moves)
                           ? TA_TREE_FULL
                           : ta_board_play(&line->board, who, point, NULL);
    if (status == TA_OK) {
        line->moves[line->move_count++] = (struct line_move){point, (uint8_t)who};
        count_move(line, who, point);
    }
    return status;
}

void line_follow(struct study_line *line, const ta_tree *tree, ta_node node)
{
    ta_color who;
    ta_point point = ta_tree_move(tree, node, &who);
    set_stones_up(line, tree, node);
    line->node = node;
    line->last = TA_NO_POINT;
    if (point != TA_NO_POINT && line_play(line, who, point) != TA_OK) {
        force_stone(&line->board, who, point);
        count_move(line, who, point);
        begin_afresh(line);
    }
    const char *player = ta_tree_value(tree, node, "PL", 0), *handicap = ta_tree_value(tree, node, "HA", 0);
    if (player)
        line->recorded_turn = *player == 'W' || *player == '2' ? TA_WHITE : TA_BLACK;
    else if (point == TA_NO_POINT && handicap && strtol(handicap, NULL, 10) > 1)
        line->recorded_turn = TA_WHITE;
    ta_color next;
    bool heeds_next = !player && point == TA_NO_POINT &&
                      ta_tree_move(tree, ta_tree_first_child(tree, node), &next) != TA_NO_POINT;
    line->turn = heeds_next ? next : line->recorded_turn;
}

void line_find(struct study_line *line, const ta_tree *tree, ta_node node)
{
    ta_node path[MAX_STUDY_DEPTH + 1];
    size_t length = 0;
    for (ta_node at = node; at; at = ta_tree_parent(tree, at)) {
        ASSERT(length < LENGTH(path));
        path[length++] = at;
    }
    line->recorded_turn = TA_BLACK;
    line->move_number = 0;
    ta_tree_empty_board(tree, &line->board);
    begin_afresh(line);
    while (length)
        line_follow(line, tree, path[--length]);
}

double tree_komi(const ta_tree *tree)
{
    double komi = strtod(ta_tree_value(tree, TA_ROOT, "KM", 0) ?: "", NULL);
    return fabs(komi) <= TA_MAX_POINTS ? komi : 0;
}
