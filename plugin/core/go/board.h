#pragma once

#include <tachiai/board.h>

/* Asserts what holds of a board after `stones_played` have been put down, handicap stones included. */
void ta_board_audit(const ta_board *board, int stones_played, const char **fault);
