/* The stones that players put down after the stop, to fill dame and to reinforce (Article 9.2). */
#pragma once

#include <tachiai/count.h>

/* Puts down the fills of `marks` that `tally` allows. Returns whether there were any. */
bool ta_fills_place(ta_board *board, const ta_marks *marks, const ta_tally *tally);
