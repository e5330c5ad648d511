/* From the stop to the result: marking dead stones, and accepting the count (Articles 9 and 10). */
#include "core/referee/referee.h"

ta_color ta_game_marked_by(const ta_game *game, ta_point point)
{
    return game->marked_by[point];
}

bool ta_game_has_accepted(const ta_game *game, ta_color who)
{
    return game->seats[who].has_accepted;
}

void ta_game_dead_stones(const ta_game *game, ta_points *dead)
{
    dead->count = 0;
    EACH_POINT (point, &game->board)
        if (game->marked_by[point] != TA_NONE)
            dead->at[dead->count++] = point;
}

void ta_game_count(const ta_game *game, ta_count *count)
{
    ta_points dead;
    ta_game_dead_stones(game, &dead);
    ta_count_plain(&game->board, &dead, game->terms.komi, count);
}

static ta_color leader(const ta_game *game)
{
    ta_count count;
    ta_game_count(game, &count);
    if (count.score[TA_BLACK] == count.score[TA_WHITE])
        return TA_NONE;
    return count.score[TA_BLACK] > count.score[TA_WHITE] ? TA_BLACK : TA_WHITE;
}

static ta_status admit_tidying(ta_game *game, ta_color who, ta_ms now)
{
    ta_status status = ta_ref_admit(game, who, now);
    return status == TA_OK && game->phase != TA_TIDYING ? TA_NOT_STOPPED : status;
}

ta_status ta_game_mark(ta_game *game, ta_color who, ta_point point, bool dead, ta_ms now)
{
    ta_status status = admit_tidying(game, who, now);
    if (status != TA_OK)
        return status;
    if (!ta_board_contains(&game->board, point))
        return TA_OFF_BOARD;
    if (game->board.stones[point] == TA_NONE)
        return TA_NO_STONE;
    if (dead == (game->marked_by[point] != TA_NONE))
        return TA_OK;
    if (!dead && game->marked_by[point] != who)
        return TA_NOT_YOUR_MARK;
    if (game->seats[who].requests >= TA_MAX_REQUESTS)
        return TA_TOO_MANY_REQUESTS;
    ta_event change = event_by(dead ? TA_EVENT_MARK : TA_EVENT_UNMARK, who);
    change.point = point;
    ta_ref_commit(game, change);
    return TA_OK;
}

ta_status ta_game_accept(ta_game *game, ta_color who, ta_ms now)
{
    ta_status status = admit_tidying(game, who, now);
    if (status != TA_OK)
        return status;
    if (!game->seats[who].has_accepted)
        ta_ref_commit(game, event_by(TA_EVENT_ACCEPT, who));
    if (game->seats[ta_opponent(who)].has_accepted)
        ta_ref_finish(game, leader(game), TA_BY_COUNT);
    return TA_OK;
}

/* The referee does not judge life and death, so nobody loses by marks that they have not accepted. */
void ta_ref_silence(ta_game *game)
{
    ta_color winner = leader(game);
    if (winner != TA_NONE && game->seats[ta_opponent(winner)].has_accepted)
        ta_ref_finish(game, winner, TA_BY_COUNT);
    else
        ta_ref_finish(game, TA_NONE, TA_BY_NO_AGREEMENT);
}

ta_status ta_game_rule(ta_game *game, const ta_result *result, ta_ms now)
{
    ta_game_expire(game, now);
    if (game->is_follower || game->phase == TA_OVER)
        return game->is_follower ? TA_NOT_ALLOWED : TA_GAME_OVER;
    ta_ref_finish(game, result->winner, result->reason);
    return TA_OK;
}
