/* The count, on a client's board. */
#include "server/igs/coded/coded.h"

static void put_removal(struct client *client, const struct game_view *game, ta_color who, ta_point at)
{
    if (client->is_q5go && !is_seated(game)) /* it would leave the count as a player, if play is resumed */
        return;
    char point[TA_POINT_TEXT_SIZE];
    ta_point_format(ta_game_board(game->referee), at, point);
    if (is_seated(game)) /* cgoban takes it to be about its own game, and crashes without one */
        put_line(client, CODE_INFO, "Removing @ %s", point);
    put_line(client, CODE_REMOVED, "Game %d %s is removing @ %s", game_number(client, game),
             shown_side(client, game, who), point);
}

static void put_all_removals(struct client *client, const struct game_view *game)
{
    ta_color reader = game->seat;
    ta_view view;
    ta_game_view(game->referee, reader, &view);
    bool is_sent[TA_MAX_POINTS] = {false};
    for (const ta_point *point = view.dead.at; point < view.dead.at + view.dead.count; point++) {
        if (is_sent[*point])
            continue;
        ta_points string;
        ta_board_string(ta_game_board(game->referee), *point, &string);
        for (int i = 0; i < string.count; i++)
            is_sent[string.at[i]] = true;
        put_removal(client, game, marker_of(game->referee, reader, *point), *point);
    }
}

static uint32_t dead_print(const struct game_view *game)
{
    ta_view view;
    ta_game_view(game->referee, game->seat, &view);
    return fingerprint(view.dead.at, view.dead.count);
}

void put_start_of_count(struct client *client, const struct game_view *game)
{
    struct open_board *board = board_find(client, game);
    board->is_counting = is_seated(game);
    board->dead_print = dead_print(game);
    if (board->is_counting)
        put_line(client, CODE_INFO,
                 "You can check your score with the score command, type 'done' when finished.");
    put_all_removals(client, game);
}

/* No line revives one group. qGo obeys "Board is restored", and cgoban flips a group at each removal, so
 * removing everything once more clears the one as that line clears the other. */
static void put_unmark(struct client *client, const struct game_view *game, const ta_event *event)
{
    put_removal(client, game, event->who, event->point);
    put_all_removals(client, game);
    put_line(client, CODE_INFO, "Board is restored to what it was when you started scoring");
    put_all_removals(client, game);
}

/* qGo's Done button works once for each count. */
static bool needs_done_again(struct client *client, const struct game_view *game)
{
    return client->is_qgo && board_find(client, game)->has_said_done &&
           ta_game_phase(game->referee) == TA_TIDYING && !ta_game_has_accepted(game->referee, game->seat);
}

static void restart_count(struct client *client, const struct game_view *game)
{
    ta_timing timing = ta_game_timing(game->referee, game->now);
    put_new_tail(client, game, &timing);
    put_start_of_count(client, game);
}

void put_change_of_count(struct client *client, const struct game_view *game, const ta_event *event)
{
    struct open_board *board = board_find(client, game);
    if (board->awaits_marks || !shows_count(game->referee))
        return;
    bool adds = event->kind == TA_EVENT_MARK || event->kind == TA_EVENT_PROPOSE_DEAD;
    bool takes_back = event->kind == TA_EVENT_UNMARK || event->kind == TA_EVENT_PROPOSE_ALIVE;
    bool has_other_marks = !adds && !takes_back && dead_print(game) != board->dead_print;
    if (has_other_marks || needs_done_again(client, game) || tail_is_stale(client, game))
        restart_count(client, game);
    else if (adds)
        put_removal(client, game, event->who, event->point);
    else if (takes_back)
        put_unmark(client, game, event);
    board->dead_print = dead_print(game);
}

static struct open_board *board_in_count(struct client *client, const struct game_view *game)
{
    return client->is_coded && game->referee && ta_game_phase(game->referee) == TA_TIDYING
               ? board_find(client, game)
               : NULL;
}

void coded_before_done(struct client *client, const struct game_view *own)
{
    struct open_board *board = board_in_count(client, own);
    if (board)
        board->has_said_done = true;
}

/* After a click in the count qGo sends no other until it hears of a removal, so give it one of nothing. */
static void release_clicks(struct client *client, const struct game_view *game)
{
    const ta_board *board = ta_game_board(game->referee);
    ta_color own = game->seat;
    ta_view view;
    ta_game_view(game->referee, own, &view);
    EACH_POINT (point, board) {
        if (board->stones[point] == TA_NONE && !points_have(&view.fills[TA_BLACK], point) &&
            !points_have(&view.fills[TA_WHITE], point)) {
            put_removal(client, game, own, point);
            return;
        }
    }
}

/* A client shows an error in its main window, which the board hides. */
void coded_after_refusal(struct client *client, const char *text)
{
    const struct game_view *game = &client->reader->game;
    if (client->is_q5go && client->is_coded && game->referee && board_find(client, game))
        take_back_click(client, game);
    const struct open_board *board = board_in_count(client, game);
    if (!board || board->awaits_marks)
        return;
    put_kibitz(client, game, "Tachiai", NO_RANK, text);
    if (needs_done_again(client, game))
        restart_count(client, game);
    if (client->is_qgo)
        release_clicks(client, game);
}
