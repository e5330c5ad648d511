/* The count, on a client's board. */
#include "server/igs/coded/coded.h"

static void put_removal(struct client *client, const struct game *game, ta_color who, ta_point at)
{
    char point[TA_POINT_TEXT_SIZE];
    ta_point_format(ta_game_board(game->referee), at, point);
    if (is_seated(client, game)) /* cgoban takes it to be about its own game, and crashes without one */
        put_line(client, CODE_INFO, "Removing @ %s", point);
    put_line(client, CODE_REMOVED, "Game %d %s is removing @ %s", game_number(client, game),
             shown_side(client, game, who), point);
}

static void put_all_removals(struct client *client, const struct game *game)
{
    const ta_board *board = ta_game_board(game->referee);
    bool is_sent[TA_MAX_POINTS] = {false};
    EACH_POINT (point, board) {
        if (is_sent[point] || ta_game_marked_by(game->referee, point) == TA_NONE)
            continue;
        ta_points string;
        ta_board_string(board, point, &string);
        for (int i = 0; i < string.count; i++)
            is_sent[string.at[i]] = true;
        put_removal(client, game, ta_game_marked_by(game->referee, point), point);
    }
}

void put_start_of_count(struct client *client, const struct game *game)
{
    if (is_seated(client, game))
        put_line(client, CODE_INFO,
                 "You can check your score with the score command, type 'done' when finished.");
    put_all_removals(client, game);
}

/* No line revives one group. qGo obeys "Board is restored", and cgoban flips a group at each removal, so
 * removing everything once more clears the one as that line clears the other. */
static void put_unmark(struct client *client, const struct game *game, const ta_event *event)
{
    put_removal(client, game, event->who, event->point);
    put_all_removals(client, game);
    put_line(client, CODE_INFO, "Board is restored to what it was when you started scoring");
    put_all_removals(client, game);
}

/* qGo's Done button works once for each count. Taking back a move ends the count there, and takes both
 * passes with it, so they are played again. */
static void restart_count(struct client *client, const struct game *game, const ta_event *event)
{
    int moves = ta_game_move_count(game->referee);
    put_line(client, CODE_INFO, "Board is restored to what it was when you started scoring");
    put_line(client, CODE_UNDO, "%s undid the last move (Pass).", shown_side(client, game, event->who));
    put_move(client, game, moves - 2, NULL);
    put_move(client, game, moves - 1, NULL);
    put_start_of_count(client, game);
}

void put_change_of_marks(struct client *client, const struct game *game, const ta_event *event)
{
    struct open_board *board = board_find(client, game);
    if (board->awaits_marks)
        return;
    if (board->has_said_done && is_qgo(client))
        restart_count(client, game, event);
    else if (event->kind == TA_EVENT_MARK)
        put_removal(client, game, event->who, event->point);
    else
        put_unmark(client, game, event);
    board->has_said_done = false;
}

/* After a click in the count qGo sends no other until it hears of a removal, so give it one of nothing. */
void coded_after_refusal(struct client *client)
{
    const struct game *game = player_of(client)->game;
    if (!is_qgo(client) || !game || !board_find(client, game) || ta_game_phase(game->referee) != TA_TIDYING)
        return;
    const ta_board *board = ta_game_board(game->referee);
    EACH_POINT (point, board) {
        if (board->stones[point] == TA_NONE) {
            put_removal(client, game, game_color_of(game, player_of(client)), point);
            return;
        }
    }
}
