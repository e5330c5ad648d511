/* The moves on a client's board.
 *
 * Clients want colours to alternate, and know nothing of fills or of resuming. So they are given the stones
 * of the game, with a pass wherever one colour played twice, and then a tail that is taken back and sent
 * again as needed: in play a pass that makes the turn right, and in the count the fills and two passes. */
#include "server/igs/coded/coded.h"

/* How many of a client's moves stand for the handicap. */
static int handicap_moves(const struct game_view *game)
{
    return placed_count(game) ? 2 * placed_count(game) - 1 : shown_handicap(game) > 0;
}

/* Every line begins with Black, for whom a handicap counts as a move. */
static ta_color color_at(int index)
{
    return index % 2 ? TA_WHITE : TA_BLACK;
}

/* The length of the line up to the last stone. */
static int firm_count(const struct game_view *game)
{
    int count = handicap_moves(game);
    for (int i = 0; i < ta_game_move_count(game->referee); i++) {
        ta_move move = ta_game_move(game->referee, i);
        if (move.point != TA_PASS)
            count += 1 + (color_at(count) != move.who);
    }
    return count;
}

void put_numbered_move(struct client *client, const ta_board *board, int index, ta_point at,
                       const ta_points *captured)
{
    char point[TA_POINT_TEXT_SIZE];
    struct buffer taken = {0};
    for (int i = 0; captured && i < captured->count; i++)
        buffer_print(&taken, " %s", ta_point_format(board, captured->at[i], point));
    put_line(client, CODE_MOVE, "%3d(%c): %s%s", index, "BW"[color_at(index)],
             at == TA_PASS ? "Pass" : ta_point_format(board, at, point), taken.bytes ?: "");
    buffer_free(&taken);
}

static void put_move(struct client *client, const struct game_view *game, int index, ta_point at,
                     const ta_points *captured)
{
    put_numbered_move(client, ta_game_board(game->referee), index, at, captured);
}

/* ---- The tail ---- */

struct tail {
    int count;
    ta_point at[2 * TA_MAX_POINTS + 2];
};

static void add_fills(const struct game_view *game, ta_color reader, int firm, struct tail *tail)
{
    ta_view view;
    ta_game_view(game->referee, reader, &view);
    ta_board board = *ta_game_board(game->referee);
    int next[2] = {0};
    while (next[TA_BLACK] < view.fills[TA_BLACK].count || next[TA_WHITE] < view.fills[TA_WHITE].count) {
        ta_color turn = color_at(firm + tail->count);
        ta_color who = next[turn] < view.fills[turn].count ? turn : ta_opponent(turn);
        ta_point point = view.fills[who].at[next[who]++];
        /* A client keeps dead stones on its board, and must not capture them. */
        ta_board after = board;
        ta_points captured;
        after.ko = TA_NO_POINT;
        if (ta_board_play(&after, who, point, &captured) != TA_OK || captured.count)
            continue;
        board = after;
        if (who != turn)
            tail->at[tail->count++] = TA_PASS;
        tail->at[tail->count++] = point;
    }
}

static void find_tail(const struct game_view *game, int firm, struct tail *tail)
{
    tail->count = 0;
    if (shows_count(game->referee)) {
        add_fills(game, game->seat, firm, tail);
        tail->at[tail->count++] = TA_PASS;
        tail->at[tail->count++] = TA_PASS;
    } else if (ta_game_scene(game->referee) != TA_SCENE_PLACING &&
               color_at(firm) != ta_game_turn(game->referee)) {
        tail->at[tail->count++] = TA_PASS;
    }
}

static void put_tail(struct client *client, const struct game_view *game, struct open_board *board,
                     const struct tail *tail)
{
    for (; board->tail_count < tail->count; board->tail_count++)
        put_move(client, game, board->firm_count + board->tail_count, tail->at[board->tail_count], NULL);
    board->fills_print = fingerprint(tail->at, tail->count - 2);
}

static void put_undo(struct client *client, const struct game_view *game, ta_color who, ta_point at)
{
    char text[TA_POINT_TEXT_SIZE];
    const char *point = at == TA_PASS ? "Pass" : ta_point_format(ta_game_board(game->referee), at, text);
    if (is_seated(game))
        put_line(client, CODE_UNDO, "%s undid the last move (%s).", shown_side(client, game, who), point);
    else
        put_line(client, CODE_UNDO, "Undo in game %d: %s vs %s:  %s", game_number(client, game),
                 shown_side(client, game, TA_WHITE), shown_side(client, game, TA_BLACK), point);
}

/* For q5Go, a handicap that it has already is the one move that raises its move number and changes nothing
 * else. */
static void put_empty_move(struct client *client, const struct game_view *game, int index)
{
    ta_timing timing = ta_game_timing(game->referee, game->now);
    put_header(client, game, &timing);
    put_line(client, CODE_MOVE, "%3d(%c): Handicap %d", index, "BW"[color_at(index)], shown_handicap(game));
}

/* In a count, it lowers that number at an undo but keeps the move. */
static void end_count_of_q5go(struct client *client, const struct game_view *game, int last)
{
    put_undo(client, game, color_at(last), TA_PASS);
    put_empty_move(client, game, last);
}

/* It puts a stone down at the click, and counts it only at our answer. */
void take_back_click(struct client *client, const struct game_view *game)
{
    const ta_board *board = ta_game_board(game->referee);
    if (client->clicked < 0 || board->stones[client->clicked] != TA_NONE ||
        ta_game_phase(game->referee) != TA_PLAYING || ta_game_turn(game->referee) != game->seat)
        return;
    put_empty_move(client, game, shown_move_count(client, game));
    put_undo(client, game, game->seat, client->clicked);
}

/* The first undo ends a client's count and clears its marks. There qGo takes back both passes at once. */
static void cut_tail(struct client *client, const struct game_view *game, struct open_board *board,
                     int length)
{
    if (board->is_counting) {
        put_line(client, CODE_INFO, "Board is restored to what it was when you started scoring");
        if (client->is_q5go)
            end_count_of_q5go(client, game, board->firm_count + board->tail_count - 1);
        board->tail_count -= client->is_qgo;
        board->is_counting = board->has_said_done = false;
    }
    for (; board->tail_count > length; board->tail_count--)
        put_undo(client, game, color_at(board->firm_count + board->tail_count - 1), TA_PASS);
}

bool tail_is_stale(struct client *client, const struct game_view *game)
{
    const struct open_board *board = board_find(client, game);
    struct tail tail;
    find_tail(game, board->firm_count, &tail);
    return tail.count != board->tail_count || fingerprint(tail.at, tail.count - 2) != board->fills_print;
}

void put_new_tail(struct client *client, const struct game_view *game, const ta_timing *timing)
{
    struct open_board *board = board_find(client, game);
    struct tail tail;
    find_tail(game, board->firm_count, &tail);
    cut_tail(client, game, board, 0);
    put_header(client, game, timing);
    put_tail(client, game, board, &tail);
}

void put_last_passes(struct client *client, const struct game_view *game)
{
    put_tail(client, game, board_find(client, game), &(struct tail){2, {TA_PASS, TA_PASS}});
}

/* ---- The whole line ---- */

int shown_move_count(struct client *client, const struct game_view *game)
{
    const struct open_board *board = client->is_coded ? board_find(client, game) : NULL;
    if (board)
        return board->firm_count + board->tail_count;
    struct tail tail;
    int firm = firm_count(game);
    find_tail(game, firm, &tail);
    return firm + tail.count;
}

void note_moves(struct client *client, const struct game_view *game)
{
    struct open_board *board = board_find(client, game);
    struct tail tail;
    board->firm_count = firm_count(game);
    find_tail(game, board->firm_count, &tail);
    board->tail_count = tail.count;
    board->fills_print = fingerprint(tail.at, tail.count - 2);
}

void put_new_move(struct client *client, const struct game_view *game, const ta_event *event)
{
    struct open_board *board = board_find(client, game);
    if (event->point == TA_PASS) {
        if (board->tail_count < 2)
            put_move(client, game, board->firm_count + board->tail_count++, TA_PASS, NULL);
        return;
    }
    cut_tail(client, game, board, board->tail_count % 2);
    board->firm_count += board->tail_count;
    board->tail_count = 0;
    put_move(client, game, board->firm_count++, event->point, event->captured);
}

void put_undone_move(struct client *client, const struct game_view *game, const ta_event *event)
{
    struct open_board *board = board_find(client, game);
    int had = board->firm_count + board->tail_count;
    note_moves(client, game);
    int has = board->firm_count + board->tail_count;
    for (; had > has; had--)
        put_undo(client, game, event->who, (ta_point)(had == has + 1 ? event->point : TA_PASS));
    put_header(client, game, &event->timing);
    if (had < has)
        put_move(client, game, had, TA_PASS, NULL);
    put_last_stone(client, game);
}

void put_all_moves(struct client *client, const struct game_view *game)
{
    ta_board position;
    ta_points captured;
    struct open_board unopened = {0}, *board = board_find(client, game) ?: &unopened;
    ta_game_first_board(game->referee, &position);
    put_handicap(client, game);
    board->firm_count = handicap_moves(game);
    for (int i = 0; i < ta_game_move_count(game->referee); i++) {
        ta_move move = ta_game_move(game->referee, i);
        ta_rule_set_play(ta_game_terms(game->referee)->rule_set, &position, move.who, move.point, &captured);
        if (move.point == TA_PASS)
            continue;
        if (color_at(board->firm_count) != move.who)
            put_move(client, game, board->firm_count++, TA_PASS, NULL);
        put_move(client, game, board->firm_count++, move.point, &captured);
    }
    struct tail tail;
    find_tail(game, board->firm_count, &tail);
    board->tail_count = 0;
    put_tail(client, game, board, &tail);
}

/* qGo knows a stone that it has already, but would add a pass again. */
void put_last_stone(struct client *client, const struct game_view *game)
{
    int last = ta_game_move_count(game->referee) - 1, firm = firm_count(game);
    if (last >= 0 && ta_game_move(game->referee, last).point != TA_PASS &&
        shown_move_count(client, game) == firm)
        put_move(client, game, firm - 1, ta_game_move(game->referee, last).point, NULL);
    else if (last < 0 && placed_count(game))
        put_placed_stone(client, game, placed_count(game) - 1);
}
