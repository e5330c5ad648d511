/* Pandanet's UGF and UGI: sections such as [Header] and [Data], whose lines have commas between fields. */
#pragma once

#include "core/record/reading.h"

struct ugf {
    struct reading *reading;
    bool counts_from_bottom; /* the rows of [Data] and [Figure] */
    ta_node last;            /* of the game itself, in which move n is the node TA_ROOT + n */
};

/* "QP,B1,1,0": the point, the colour with the player of a pair, the move's number and its seconds. */
struct ugf_stone {
    ta_point point;
    ta_color color;
    bool is_move; /* and not set up */
};

/* False for a line that is refused. A pass without a colour is `to_move`'s. */
bool ta_ugf_read_stone(const struct ugf *ugf, ta_span line, ta_color to_move, struct ugf_stone *stone);

/* ugf_commentary.c */
void ta_ugf_read_figures(const struct ugf *ugf, ta_span section);
void ta_ugf_read_review(const struct ugf *ugf, ta_span nodes, ta_span comments);
