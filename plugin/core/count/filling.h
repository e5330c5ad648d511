/* Filling the dame in thought, as two careful players would before they count. */
#pragma once

#include "core/count/threat.h"
#include "core/count/trial.h"

/* Positions read in one filling: for the order of the knots, and kept back for all else. */
enum { ORDER_NODES = 400000, REST_NODES = 200000 };

/* Positions in all the trials of one count. */
enum { SECURING_NODES = 50000 };

/* A plain value, which the stages below bring from the stop to the end. */
struct scene {
    struct grid grid; /* the walls of the territories are vital, and so is every dame filled */
    cell_set territory[2];
    cell_set dame;           /* empty, nobody's, and beside a stone of the stop */
    cell_set reinforcements; /* played in territory */
    cell_set hopeless;       /* living stones that no move would save, and which are no longer vital */
};

enum { MAX_KNOTS = 32, ORDER_MAX_PLIES = 40, ORDER_MEMORY = 1 << 14 };

struct order_entry {
    uint64_t key;
    int16_t least, most, move, wide_plies;
};

enum { LINE_MOVES = TA_MAX_POINTS }; /* any more are not kept */

struct line {
    int count;
    struct move {
        int color, cell;
    } moves[LINE_MOVES];
};

struct filling {
    struct grid stop;
    struct scene start; /* the scene of the stop */
    struct line line;   /* the moves that ta_filling_play has made since */
    cell_set dead;
    cell_set claimable[2];  /* dame that become territory if the filling should enclose them */
    cell_set behind_gap[2]; /* those of them that form an area */
    cell_set open;          /* gaps in borders */
    cell_set unfinished;    /* neutral regions too wide to be called dame, which are not filled */
    cell_set weak;          /* what the knots are tied round */
    struct scene scene;
    struct reader reader;
    struct trial trial;
    struct scene scenes[ORDER_MAX_PLIES];
    struct order_entry orders[ORDER_MEMORY];
};

static inline bool is_dead_stone(const struct filling *filling, const struct grid *grid, int cell)
{
    return set_has(&filling->dead, cell) && color_at(grid, cell) == color_at(&filling->stop, cell);
}

static inline bool is_living_stone(const struct filling *filling, const struct grid *grid, int cell)
{
    return is_stone(grid, cell) && !is_dead_stone(filling, grid, cell);
}

static inline bool is_threatened(struct filling *filling, const struct grid *grid, int color, int focus)
{
    return ta_threat_find(&filling->reader, grid, !color, focus, &(struct threat){0});
}

/* filling.c */

/* Sets the scene from `stop` and `dead`. */
void ta_filling_start(struct filling *filling);

/* Collects the empty and dead cells joined to `cell`. Returns the colour that alone encloses them, or
 * TA_NONE. */
int ta_filling_region(const struct filling *filling, const struct grid *grid, int cell, cell_list *region);

/* Makes `after` from `before` and a move. False if that would be illegal, invade, or take or save a group. */
bool ta_filling_try(const struct filling *filling, const struct scene *before, int color, int cell,
                    struct scene *after);

/* The points of territory that `color` has more in `after`. */
int ta_filling_gain(const struct scene *before, const struct scene *after, int color);

/* Plays in the scene a move that ta_filling_try has accepted. */
void ta_filling_play(struct filling *filling, int color, int cell);

/* Makes `without` from `with`, as if a reinforcement had not been played. False if others depend on it. */
bool ta_filling_take_back(const struct filling *filling, const struct scene *with, int reinforcement,
                          struct scene *without);

/* border.c */

/* Fills `claimable`, `behind_gap`, `open` and `unfinished`. */
void ta_border_survey(struct filling *filling);

/* After a filling: a large area of which the reading has held less than half is unfinished after all.
 * Returns whether there was one. */
bool ta_border_retract(struct filling *filling);

/* Nobody plays in an area that is as good as closed, except beside an intruder, or its owner beside a gap. */
bool ta_border_is_behind(const struct filling *filling, const struct grid *grid, int mover, int cell);

/* defence.c */

/* Whether the move is possible and leaves nothing threatened around it or around `focus`. */
bool ta_defence_holds(struct filling *filling, const struct scene *before, int color, int move, int focus,
                      struct scene *after);

/* The zone of a threat, and the moves around it that might do as well or better. */
void ta_defence_list(const struct grid *grid, const struct threat *threat, cell_list *moves);

/* Answers what threatens `color` around `focus`. Returns whether that took a move. */
bool ta_defence_answer(struct filling *filling, int color, int focus);
void ta_defence_answer_all(struct filling *filling, int first);

/* knot.c */

/* How many of the strings of `color` would be threatened if the opponent got every dame. */
int ta_knot_count_weaknesses(struct filling *filling, const struct scene *scene, int color);

/* Sorts the dame whose order matters into independent sets, and returns how many there are. */
int ta_knot_find(struct filling *filling, cell_set knots[MAX_KNOTS]);

/* order.c */

struct plan {
    int move;       /* NO_CELL if the player does better to leave the knot alone */
    int points;     /* what the player has gained once the knot is filled */
    int wide_plies; /* how far every order was tried */
};

struct plan ta_order_plan(struct filling *filling, const cell_set *knot, int color, int last_move,
                          int max_wide_plies);

/* dame.c: fills all that can be filled. Stones in `frail` get the dame that connect them before anything
 * else. */
void ta_dame_fill(struct filling *filling, int first, const cell_set *frail);

/* thrift.c: once the dame are filled, puts one reinforcement in the place of two wherever it would do. */
void ta_thrift_merge(struct filling *filling);

/* seki.c: afterwards, collects the stones and the eyes of the groups in seki. */
void ta_seki_find(const struct filling *filling, cell_set *seki);

/* secure.c: last, adds the reinforcements that only a trial finds. */
void ta_secure_territories(struct filling *filling, const cell_set *seki);
