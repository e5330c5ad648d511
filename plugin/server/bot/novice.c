#include "server/bot/novice.h"

#include <stdlib.h>
#include <tachiai/advice.h>

#include "common/util.h"

enum { GLANCE_NODES = 300000 };

/* How often in a hundred moves it thinks of each thing. */
static const struct attention {
    int capture, rescue, own_atari, edge, atari, connection;
} attentions[NOVICE_LEVELS] = {
    {25, 0, 0, 0, 0, 0},
    {75, 50, 75, 50, 0, 0},
    {100, 100, 100, 100, 75, 100},
};

/* What each is worth. Chance adds less than CHANCE. */
enum { CHANCE = 100, CONNECTION = 40, EDGE = -100, ATARI = 200, RESCUE = 400, CAPTURE = 800 };

static int roll(struct novice *novice, int sides)
{
    return (int)(nrand48(novice->chance) % sides);
}

/* Each member becomes true or false for this move. */
static struct attention roll_attention(struct novice *novice)
{
    struct attention mind = attentions[novice->level - 1];
    int *things[] = {&mind.capture, &mind.rescue, &mind.own_atari, &mind.edge, &mind.atari, &mind.connection};
    for (size_t i = 0; i < LENGTH(things); i++)
        *things[i] = roll(novice, 100) < *things[i];
    return mind;
}

/* Counts the different points of each colour, and the empty ones, next to a string or an empty region. */
static void count_border(const ta_board *board, const ta_points *string, int counts[TA_NONE + 1])
{
    bool is_seen[TA_MAX_POINTS] = {false};
    for (int i = 0; i < string->count; i++) {
        ta_point around[4];
        for (int n = ta_board_neighbors(board, string->at[i], around); n-- > 0; is_seen[around[n]] = true)
            counts[board->stones[around[n]]] += !is_seen[around[n]];
    }
}

static bool is_in_atari(const ta_board *board, ta_point stone)
{
    ta_points string;
    int border[TA_NONE + 1] = {0};
    ta_board_string(board, stone, &string);
    count_border(board, &string, border);
    return border[TA_NONE] == 1;
}

/* Empty points next to one colour alone are its territory, unless it has too few stones to be a wall. */
static bool is_shared_out(const ta_board *board, ta_point point)
{
    ta_points region;
    int border[TA_NONE + 1] = {0};
    ta_board_string(board, point, &region);
    count_border(board, &region, border);
    int wall = border[TA_BLACK] + border[TA_WHITE];
    return !(border[TA_BLACK] && border[TA_WHITE]) && wall * wall >= region.count;
}

static bool is_on_edge(const ta_board *board, ta_point point)
{
    return ta_board_neighbors(board, point, (ta_point[4]){0}) < 4;
}

/* False for a move that it will not play. */
static bool weigh(const struct attention *mind, const ta_board *board, ta_color who, ta_point point,
                  int *worth)
{
    ta_board after = *board;
    ta_points captured;
    if (ta_board_play(&after, who, point, &captured) != TA_OK)
        return false;
    bool is_safe = !is_in_atari(&after, point), rescues = false, gives_atari = false, connects = false;
    bool is_own_eye = true;
    ta_point around[4];
    for (int n = ta_board_neighbors(board, point, around); n-- > 0;) {
        bool is_own = board->stones[around[n]] == who;
        connects |= is_own;
        is_own_eye &= is_own;
        rescues |= mind->rescue && is_own && is_safe && is_in_atari(board, around[n]);
        gives_atari |=
            mind->atari && after.stones[around[n]] == ta_opponent(who) && is_in_atari(&after, around[n]);
    }
    bool captures = mind->capture && captured.count;
    *worth = CAPTURE * captures + RESCUE * rescues + ATARI * gives_atari +
             EDGE * (mind->edge && is_on_edge(board, point)) + CONNECTION * (mind->connection && connects);
    return captures || rescues ||
           (!is_own_eye && (is_safe || !mind->own_atari) && !is_shared_out(board, point));
}

void novice_find_dead(const ta_board *board, ta_points *dead)
{
    ta_advice advice;
    dead->count = 0;
    if (ta_advise(board, &(ta_advice_options){.max_nodes = GLANCE_NODES}, &advice) == TA_OK)
        *dead = advice.dead;
}

ta_point novice_choose(struct novice *novice, const ta_board *board, ta_color who, bool has_opponent_passed)
{
    /* Once the opponent has passed, it plays on only to close borders, and not around dead stones. */
    ta_board tidied = *board;
    ta_points dead = {0};
    if (has_opponent_passed)
        novice_find_dead(board, &dead);
    for (int i = 0; i < dead.count; i++)
        tidied.stones[dead.at[i]] = TA_NONE;

    struct attention mind = roll_attention(novice);
    ta_point best = TA_PASS;
    int best_worth = 0;
    EACH_POINT (point, board) {
        int worth;
        if (!weigh(&mind, board, who, point, &worth) ||
            (has_opponent_passed && is_shared_out(&tidied, point)))
            continue;
        worth += roll(novice, CHANCE);
        if (best == TA_PASS || worth > best_worth) {
            best = point;
            best_worth = worth;
        }
    }
    return best;
}
