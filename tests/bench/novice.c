/* The beginners' engine on 9x9, against a model of somebody on their first day and against its other levels.
 */
#include <stdio.h>
#include <stdlib.h>

#include "common/util.h"
#include "server/bot/novice.h"

enum { GAMES = 200, MOST_MOVES = 400, FIRST_DAY = 0 };
static const double KOMI = 6.5;

static bool fills_own_eye(const ta_board *board, ta_color who, ta_point point)
{
    ta_point around[4];
    for (int n = ta_board_neighbors(board, point, around); n-- > 0;)
        if (board->stones[around[n]] != who)
            return false;
    return true;
}

/* It knows two things: take stones if you can, and do not fill your own eyes. Otherwise it plays at random.
 */
static ta_point first_day_move(struct novice *player, const ta_board *board, ta_color who)
{
    ta_points moves = {0};
    EACH_POINT (point, board) {
        ta_board after = *board;
        ta_points captured;
        if (fills_own_eye(board, who, point) || ta_board_play(&after, who, point, &captured) != TA_OK)
            continue;
        if (captured.count)
            return point;
        moves.at[moves.count++] = point;
    }
    return (ta_point)(moves.count ? moves.at[nrand48(player->chance) % moves.count] : TA_PASS);
}

/* By area, once the adviser's dead stones are off: the model fills its own territory, as no person would. */
static ta_color winner_of(ta_board board)
{
    ta_points dead, region;
    novice_find_dead(&board, &dead);
    for (int i = 0; i < dead.count; i++)
        board.stones[dead.at[i]] = TA_NONE;
    int lead = 0;
    EACH_POINT (point, &board) {
        bool reaches[TA_NONE + 1] = {false};
        reaches[board.stones[point]] = true;
        ta_board_string(&board, point, &region);
        for (int i = 0; board.stones[point] == TA_NONE && i < region.count; i++) {
            ta_point around[4];
            for (int n = ta_board_neighbors(&board, region.at[i], around); n-- > 0;)
                reaches[board.stones[around[n]]] = true;
        }
        lead += reaches[TA_BLACK] - reaches[TA_WHITE];
    }
    return lead > KOMI ? TA_BLACK : TA_WHITE;
}

static ta_color play_game(struct novice players[2])
{
    ta_board board;
    ta_board_init(&board, 9, 9);
    ta_color who = TA_BLACK;
    for (int moves = 0, passes = 0; passes < 2 && moves < MOST_MOVES; moves++, who = ta_opponent(who)) {
        struct novice *player = &players[who];
        ta_point point = (ta_point)(player->level == FIRST_DAY ? first_day_move(player, &board, who)
                                                               : novice_choose(player, &board, who, passes));
        if (ta_board_play(&board, who, point, NULL) != TA_OK)
            abort();
        passes = point == TA_PASS ? passes + 1 : 0;
    }
    return winner_of(board);
}

static int wins_of(int level, int other_level)
{
    int wins = 0;
    for (int game = 0; game < GAMES; game++) {
        ta_color own = game % 2 ? TA_BLACK : TA_WHITE;
        struct novice players[2];
        players[own] = (struct novice){level, {1, 1, (unsigned short)game}};
        players[ta_opponent(own)] = (struct novice){other_level, {2, 2, (unsigned short)game}};
        wins += play_game(players) == own;
    }
    return wins;
}

int main(void)
{
    for (int level = 1; level <= NOVICE_LEVELS; level++) {
        printf("Of %d games, level %d wins %d against the first-day player", GAMES, level,
               wins_of(level, FIRST_DAY));
        if (level > 1)
            printf(", and %d against level %d", wins_of(level, level - 1), level - 1);
        printf(".\n");
    }
}
