#include "core/chess/ending.h"

#include <string.h>

#include "common/util.h"

static const struct {
    const char *name, *clause;
} endings[] = {
    [TA_CHESS_UNFINISHED] = {"unfinished", "the game is unfinished, and no result is stated"},
    [TA_CHESS_CHECKMATE] = {"checkmate", "by checkmate"},
    [TA_CHESS_STALEMATE] = {"stalemate", "by stalemate"},
    [TA_CHESS_DEAD_POSITION] = {"dead_position", "by insufficient material"},
    [TA_CHESS_FIVEFOLD_REPETITION] = {"fivefold_repetition", "by fivefold repetition"},
    [TA_CHESS_SEVENTY_FIVE_MOVES] = {"seventy_five_moves", "by the 75-move rule"},
    [TA_CHESS_THREEFOLD_REPETITION] = {"threefold_repetition", "by threefold repetition"},
    [TA_CHESS_FIFTY_MOVES] = {"fifty_moves", "by the 50-move rule"},
    [TA_CHESS_AGREEMENT] = {"agreement", "by agreement"},
    [TA_CHESS_RESIGNATION] = {"resignation", "by resignation, on time or by a ruling"},
};

const char *ta_chess_ending_name(ta_chess_ending ending)
{
    return ending < LENGTH(endings) ? endings[ending].name : "unknown";
}

const char *ta_chess_result_name(ta_chess_result result)
{
    static const char *const names[] = {"*", "1-0", "0-1", "1/2-1/2"};
    return result < LENGTH(names) ? names[result] : "unknown";
}

bool ta_chess_can_mate(const ta_chess_position *position, ta_color who)
{
    int own[TA_CHESS_KING + 1] = {0}, other[TA_CHESS_KING + 1] = {0}, bishops_by_shade[2] = {0};
    EACH_SQUARE (square) {
        ta_chess_piece piece = position->squares[square];
        (piece.color == who ? own : other)[piece.kind]++;
        bishops_by_shade[(file_of(square) + rank_of(square)) % 2] += piece.kind == TA_CHESS_BISHOP;
    }
    if (own[TA_CHESS_PAWN] || own[TA_CHESS_ROOK] || own[TA_CHESS_QUEEN])
        return true;
    /* A lone knight, or bishops of one shade, need the king to be shut in by a piece of its own that can
     * neither take the attacker nor step between. */
    bool can_shut_in = other[TA_CHESS_PAWN] || other[TA_CHESS_KNIGHT];
    if (own[TA_CHESS_KNIGHT])
        return own[TA_CHESS_KNIGHT] + own[TA_CHESS_BISHOP] > 1 || can_shut_in || other[TA_CHESS_BISHOP] ||
               other[TA_CHESS_ROOK];
    return own[TA_CHESS_BISHOP] && (can_shut_in || (bishops_by_shade[0] && bishops_by_shade[1]));
}

static bool is_same(const ta_chess_position *a, const ta_chess_position *b)
{
    return a->to_move == b->to_move && a->en_passant == b->en_passant &&
           memcmp(a->may_castle, b->may_castle, sizeof a->may_castle) == 0 &&
           memcmp(a->squares, b->squares, sizeof a->squares) == 0;
}

static ta_chess_ending forced_ending(const ta_chess_game *game)
{
    const ta_chess_position *position = &game->position;
    ta_chess_move moves[TA_CHESS_MAX_MOVES];
    if (ta_chess_moves(position, moves) == 0)
        return ta_chess_is_in_check(position) ? TA_CHESS_CHECKMATE : TA_CHESS_STALEMATE;
    if (!ta_chess_can_mate(position, TA_WHITE) && !ta_chess_can_mate(position, TA_BLACK))
        return TA_CHESS_DEAD_POSITION;
    if (game->occurrences >= 5)
        return TA_CHESS_FIVEFOLD_REPETITION;
    return position->quiet_plies >= FORCED_DRAW_PLIES ? TA_CHESS_SEVENTY_FIVE_MOVES : TA_CHESS_UNFINISHED;
}

static void note_position(ta_chess_game *game)
{
    if (game->ending)
        return;
    if (game->position.quiet_plies == 0)
        game->earlier_count = 0;
    game->earlier[game->earlier_count++] = game->position;
    game->occurrences = 0;
    for (int i = 0; i < game->earlier_count; i++)
        game->occurrences += is_same(&game->earlier[i], &game->position);
    game->ending = forced_ending(game);
    game->ending_plies = game->plies;
    memcpy(game->ending_move, game->last_move, sizeof game->ending_move);
}

void ta_chess_game_begin(ta_chess_game *game, const ta_chess_position *position)
{
    *game = (ta_chess_game){.position = *position};
    note_position(game);
}

void ta_chess_game_play(ta_chess_game *game, ta_chess_move move, const char *label)
{
    ta_chess_play(&game->position, move);
    game->disturbed |= UINT64_C(1) << move.from | UINT64_C(1) << move.to;
    game->plies++;
    ta_pen_print(&(ta_pen){.text = game->last_move, .size = sizeof game->last_move}, "%s", label);
    note_position(game);
}

static ta_chess_ending ending_of(const ta_chess_game *game, ta_chess_result stated)
{
    if (game->ending)
        return game->ending;
    if (stated == TA_CHESS_WHITE_WINS || stated == TA_CHESS_BLACK_WINS)
        return TA_CHESS_RESIGNATION;
    if (game->occurrences >= 3)
        return TA_CHESS_THREEFOLD_REPETITION;
    if (game->position.quiet_plies >= CLAIM_PLIES)
        return TA_CHESS_FIFTY_MOVES;
    return stated == TA_CHESS_DRAW ? TA_CHESS_AGREEMENT : TA_CHESS_UNFINISHED;
}

static void describe(const ta_chess_game *game, const ta_chess_report *report, ta_pen *pen)
{
    static const char *const outcomes[] = {"a draw can be claimed", "White wins", "Black wins",
                                           "the game is drawn"};
    if (report->ending == TA_CHESS_UNFINISHED) {
        ta_pen_print(pen, "%s", endings[report->ending].clause);
    } else {
        ta_pen_print(pen, "%s %s", outcomes[report->forced ? report->forced : report->stated],
                     endings[report->ending].clause);
        if (game->ending_plies)
            ta_pen_print(pen, " after %s", game->ending_move);
    }
    if (game->ending_plies < game->plies)
        ta_pen_print(pen, ", and the later moves do not count");
    else if (game->claims_mate && report->ending != TA_CHESS_CHECKMATE)
        ta_pen_print(pen, ", but the last move is marked # and does not mate");
}

void ta_chess_game_conclude(const ta_chess_game *game, ta_chess_report *report)
{
    ta_pen pen = {.text = report->explanation, .size = sizeof report->explanation};
    report->ending = ending_of(game, report->stated);
    if (game->ending == TA_CHESS_CHECKMATE)
        report->forced = game->position.to_move == TA_BLACK ? TA_CHESS_WHITE_WINS : TA_CHESS_BLACK_WINS;
    else if (game->ending)
        report->forced = TA_CHESS_DRAW;

    ta_color winner = report->stated == TA_CHESS_WHITE_WINS ? TA_WHITE : TA_BLACK;
    bool is_empty_win = report->ending == TA_CHESS_RESIGNATION && !ta_chess_can_mate(&game->position, winner);
    report->is_contradicted =
        is_empty_win || (report->forced && report->stated && report->forced != report->stated);
    if (report->is_contradicted)
        ta_pen_print(&pen,
                     "The result %s contradicts the final position: ", ta_chess_result_name(report->stated));
    else
        ta_pen_print(&pen, "Every move is legal; ");
    if (is_empty_win)
        ta_pen_print(&pen, "%s has too little to give mate, so a resignation or a fallen flag only draws",
                     side_name(winner));
    else
        describe(game, report, &pen);
    ta_pen_print(&pen, ".");
}
