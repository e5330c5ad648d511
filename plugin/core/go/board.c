#include "core/go/board.h"

#include <string.h>

#include "core/assert.h"

ta_status ta_board_init(ta_board *board, int width, int height)
{
    if (width < TA_MIN_SIZE || width > TA_MAX_SIZE || height < TA_MIN_SIZE || height > TA_MAX_SIZE)
        return TA_BAD_SIZE;
    *board = (ta_board){.width = width, .height = height, .ko = TA_NO_POINT, .ko_barred = TA_NONE};
    memset(board->stones, TA_NONE, sizeof board->stones);
    return TA_OK;
}

bool ta_board_contains(const ta_board *board, ta_point point)
{
    return point >= 0 && ta_point_column(point) < board->width && ta_point_row(point) < board->height;
}

int ta_board_neighbors(const ta_board *board, ta_point point, ta_point around[4])
{
    int column = ta_point_column(point), row = ta_point_row(point), count = 0;
    if (row > 0)
        around[count++] = ta_point_at(column, row - 1);
    if (column > 0)
        around[count++] = ta_point_at(column - 1, row);
    if (column + 1 < board->width)
        around[count++] = ta_point_at(column + 1, row);
    if (row + 1 < board->height)
        around[count++] = ta_point_at(column, row + 1);
    return count;
}

/* Collects the string at `point`. With `until_liberty` it gives up, returning false, at the first empty
 * neighbour, which is nearly always close by. */
static bool collect(const ta_board *board, ta_point point, ta_points *string, bool until_liberty)
{
    bool seen[TA_MAX_POINTS] = {false};
    seen[point] = true;
    string->at[0] = point;
    string->count = 1;
    for (int done = 0; done < string->count; done++) {
        ta_point around[4];
        for (int i = ta_board_neighbors(board, string->at[done], around); i-- > 0;) {
            ta_point next = around[i];
            if (until_liberty && board->stones[next] == TA_NONE)
                return false;
            if (!seen[next] && board->stones[next] == board->stones[point]) {
                seen[next] = true;
                string->at[string->count++] = next;
            }
        }
    }
    return true;
}

void ta_board_string(const ta_board *board, ta_point point, ta_points *string)
{
    collect(board, point, string, false);
}

static bool is_surrounded(const ta_board *board, ta_point point, ta_points *string)
{
    return collect(board, point, string, true);
}

static void capture_around(ta_board *board, ta_point point, ta_points *captured)
{
    ta_color enemy = ta_opponent(board->stones[point]);
    ta_point around[4];
    for (int i = ta_board_neighbors(board, point, around); i-- > 0;) {
        ta_points string;
        if (board->stones[around[i]] != enemy || !is_surrounded(board, around[i], &string))
            continue;
        for (int k = 0; k < string.count; k++) {
            board->stones[string.at[k]] = TA_NONE;
            captured->at[captured->count++] = string.at[k];
        }
    }
}

/* Article 6: a lone stone that took one stone, and has no other liberty, could be taken straight back. */
static ta_point ko_made_by(const ta_board *board, ta_point point, const ta_points *captured)
{
    if (captured->count != 1)
        return TA_NO_POINT;
    ta_point around[4];
    for (int i = ta_board_neighbors(board, point, around); i-- > 0;)
        if (around[i] != captured->at[0] && board->stones[around[i]] != ta_opponent(board->stones[point]))
            return TA_NO_POINT;
    return captured->at[0];
}

ta_status ta_board_play(ta_board *board, ta_color who, ta_point point, ta_points *captured)
{
    ta_points unwanted, own;
    if (!captured)
        captured = &unwanted;
    captured->count = 0;
    if (point == TA_PASS) {
        board->ko = TA_NO_POINT;
        return TA_OK;
    }
    if (!ta_board_contains(board, point))
        return TA_OFF_BOARD;
    if (board->stones[point] != TA_NONE)
        return TA_OCCUPIED;
    if (point == board->ko && who == board->ko_barred)
        return TA_KO;

    board->stones[point] = (uint8_t)who;
    capture_around(board, point, captured);
    if (captured->count == 0 && is_surrounded(board, point, &own)) {
        board->stones[point] = TA_NONE;
        return TA_SUICIDE;
    }
    board->prisoners[who] += captured->count;
    board->ko = ko_made_by(board, point, captured);
    board->ko_barred = ta_opponent(who);
    return TA_OK;
}

ta_status ta_board_check(const ta_board *board, ta_color who, ta_point point)
{
    ta_board trial = *board;
    return ta_board_play(&trial, who, point, NULL);
}

/* In blocks, of which the compiler makes vector code. */
static int count_stones(const ta_board *board)
{
    enum { BLOCK = 208 };
    _Static_assert(TA_MAX_POINTS % BLOCK == 1 && BLOCK <= UINT8_MAX, "one point is left over");
    int count = board->stones[TA_MAX_POINTS - 1] != TA_NONE;
    for (int from = 0; from + BLOCK < TA_MAX_POINTS; from += BLOCK) {
        uint8_t in_block = 0;
        for (int i = 0; i < BLOCK; i++)
            in_block = (uint8_t)(in_block + (board->stones[from + i] != TA_NONE));
        count += in_block;
    }
    return count;
}

void ta_board_audit(const ta_board *board, int stones_played, const char **fault)
{
    ta_assert(fault,
              count_stones(board) + board->prisoners[TA_BLACK] + board->prisoners[TA_WHITE] == stones_played,
              "the stones on the board and the prisoners are not those that were played");
    ta_assert(fault,
              board->ko == TA_NO_POINT ||
                  (ta_board_contains(board, board->ko) && board->stones[board->ko] == TA_NONE),
              "the point of the ko is not empty");
}
