/* From upstream's lines about a remote game to the events of its follower. */
#include <string.h>

#include "server/upstream/uplink.h"

#define EVENT(event_kind, color, ...) ((ta_event){.kind = (event_kind), .who = (color), __VA_ARGS__})

static ta_clock clock_of_header(const ta_time_control *time, int seconds, int stones)
{
    ta_clock clock = ta_clock_start(time);
    if (time->system == TA_UNTIMED)
        return clock;
    clock.main_ms = (int32_t)max_ms(0, min_ms(SECONDS(seconds), TA_MAX_MAIN_MS));
    if (stones >= 0 && time->period_ms) {
        clock.period_ms = (int32_t)min_ms(clock.main_ms, TA_MAX_PERIOD_MS);
        clock.stones = (int16_t)min_int64(stones, TA_MAX_TIME_COUNT);
        clock.main_ms = 0;
    }
    return clock;
}

void follow_event(struct uplink *link, struct game *game, ta_event event)
{
    const struct report *header = &link->header;
    const ta_time_control *time = &ta_game_terms(game->referee)->time;
    event.timing = ta_game_timing(game->referee, now_of(link));
    if (link->header_is_fresh && report_integer(header, HEADER_GAME) == game->remote.number) {
        event.timing.clock[TA_WHITE] = clock_of_header(time, report_integer(header, HEADER_WHITE_SECONDS),
                                                       report_integer(header, HEADER_WHITE_STONES));
        event.timing.clock[TA_BLACK] = clock_of_header(time, report_integer(header, HEADER_BLACK_SECONDS),
                                                       report_integer(header, HEADER_BLACK_STONES));
    }
    if (remote_game_follow(game, &event) == TA_OK || event.kind != TA_EVENT_MOVE)
        return;
    game->remote.is_astray = true;
    log_info("game %d of the old server has a move that cannot be followed", game->remote.number);
    uplink_announce(link, "remote_game",
                    "The old server has sent a move that does not fit this board, which now stands still.");
}

static void hear_move(struct uplink *link, struct game *game, int index, ta_color who, ta_point point)
{
    const ta_game *follower = game->referee;
    index -= ta_game_terms(follower)->handicap > 0;
    if (game->remote.is_astray || index < 0 ||
        (index < ta_game_move_count(follower) && ta_game_move(follower, index).point == point))
        return;
    if (index > ta_game_move_count(follower)) {
        views_ask_moves(link, game->remote.number);
        return;
    }
    while (index < ta_game_move_count(follower))
        follow_event(link, game, EVENT(TA_EVENT_UNDO, TA_NONE));
    if (ta_game_phase(follower) == TA_PLAYING || point != TA_PASS) /* IGS has a third pass */
        follow_event(link, game, EVENT(TA_EVENT_MOVE, who, .point = point));
}

/* On NNGS a handicap of one is a stone, on the upper right star point. */
static ta_point first_star_point(const ta_board *board)
{
    ta_board stars;
    ta_board_init(&stars, board->width, board->height);
    ta_board_place_handicap(&stars, 2);
    EACH_POINT (point, &stars)
        if (stars.stones[point] == TA_BLACK)
            return point;
    return TA_NO_POINT;
}

static void hear_handicap(struct uplink *link, struct game *game, int stones)
{
    if (stones == 1)
        hear_move(link, game, 0, TA_BLACK, first_star_point(ta_game_board(game->referee)));
    else if (stones != ta_game_terms(game->referee)->handicap)
        follow_event(link, game,
                     EVENT(TA_EVENT_HANDICAP, TA_BLACK, .amount = stones, .komi = ta_usual_komi(stones)));
}

static void hear_undo(struct uplink *link, struct game *game)
{
    ta_terms terms = *ta_game_terms(game->referee);
    if (ta_game_move_count(game->referee)) {
        follow_event(link, game, EVENT(TA_EVENT_UNDO, TA_NONE));
    } else if (terms.handicap) {
        terms.handicap = 0;
        remote_game_rewind(game, &terms);
    }
}

static bool ends_in_two_passes(const ta_game *follower)
{
    int count = ta_game_move_count(follower);
    return count >= 2 && ta_game_move(follower, count - 1).point == TA_PASS &&
           ta_game_move(follower, count - 2).point == TA_PASS;
}

/* NNGS does not send its players the pass that stops play. */
static void stop_play(struct uplink *link, struct game *game)
{
    if (ta_game_phase(game->referee) != TA_PLAYING || game->remote.is_astray)
        return;
    for (int i = 0; i < 2 && !ends_in_two_passes(game->referee); i++)
        follow_event(link, game, EVENT(TA_EVENT_MOVE, ta_game_turn(game->referee), .point = TA_PASS));
    follow_event(link, game, EVENT(TA_EVENT_STOP, TA_NONE));
}

static void mark(struct uplink *link, struct game *game, ta_color who, ta_point point)
{
    const ta_board *board = ta_game_board(game->referee);
    if (!ta_board_contains(board, point) || board->stones[point] == TA_NONE ||
        ta_game_marked_by(game->referee, point) != TA_NONE)
        return;
    stop_play(link, game);
    follow_event(
        link, game,
        EVENT(TA_EVENT_MARK, who == TA_NONE ? ta_opponent(board->stones[point]) : who, .point = point));
}

static void unmark_all(struct uplink *link, struct game *game)
{
    EACH_POINT (point, ta_game_board(game->referee))
        if (ta_game_marked_by(game->referee, point) != TA_NONE)
            follow_event(link, game,
                         EVENT(TA_EVENT_UNMARK, ta_game_marked_by(game->referee, point), .point = point));
}

/* Observers on NNGS learn of the dead stones only from the final board, which lacks them. */
static void hear_column(struct uplink *link, int column, const char *digits)
{
    const struct player *white = player_find(hall_of(link), link->board_names[0]);
    const struct game *played = player_live_game(white);
    struct game *game =
        played && game_is_remote(played) ? uplink_followed_game(link, played->remote.number) : NULL;
    if (!game || !ends_in_two_passes(game->referee) || column < 0 || column >= TA_MAX_SIZE)
        return;
    for (int row = 0; digits[row]; row++)
        if (digits[row] != '0' && digits[row] != '1')
            mark(link, game, TA_NONE, ta_point_at(column, row));
}

static void hear_end(struct uplink *link, const struct report *report)
{
    int number = report_integer(report, 0);
    struct game *game = hall_remote_game(hall_of(link), number);
    if (number <= 0)
        return;
    if (view_of(link, number))
        *view_of(link, number) = (struct view){0};
    if (link->unshown_number == number)
        link->unshown_number = 0;
    if (!game || !report_names_game(report, game) ||
        (game->remote.source ? !uplink_followed_game(link, number) : link != link->upstream->scout))
        return;
    ta_event end = EVENT(TA_EVENT_END, TA_NONE);
    if (report_read_result(report, &end.result))
        follow_event(link, game, end);
    else
        remote_game_adjourn(game);
}

/* What only the players of a game are told. */
static void hear_as_player(struct uplink *link, struct game *game, const struct report *report)
{
    ta_color opponent = ta_opponent(game_color_of(game, player_of(link)));
    if (report->kind == REPORT_SCORING)
        stop_play(link, game);
    else if (report->kind == REPORT_RESTORED)
        unmark_all(link, game);
    else if (report->kind == REPORT_DONE)
        follow_event(link, game, EVENT(TA_EVENT_ACCEPT, opponent));
    else if (report->kind == REPORT_KOMI_OFFER)
        follow_event(link, game,
                     EVENT(TA_EVENT_OFFER, opponent, .offer = TA_OFFER_KOMI, .komi = report->numbers[0]));
    else if (report->kind == REPORT_UNDO_OFFER || report->kind == REPORT_ADJOURN_OFFER)
        follow_event(link, game,
                     EVENT(TA_EVENT_OFFER, opponent,
                           .offer = report->kind == REPORT_UNDO_OFFER ? TA_OFFER_UNDO : TA_OFFER_ADJOURN));
}

static ta_point point_of(const ta_board *board, const char *word)
{
    return (ta_point)(strcasecmp(word, "pass") == 0 ? TA_PASS : ta_point_parse(board, word));
}

static void hear_in_game(struct uplink *link, struct game *game, const struct report *report)
{
    const ta_board *board = ta_game_board(game->referee);
    if (report->kind == REPORT_MOVE)
        hear_move(link, game, report_integer(report, 0), *report->words[0] == 'B' ? TA_BLACK : TA_WHITE,
                  point_of(board, report->words[1]));
    else if (report->kind == REPORT_HANDICAP)
        hear_handicap(link, game, report_integer(report, 0));
    else if (report->kind == REPORT_UNDO)
        hear_undo(link, game);
    else if (report->kind == REPORT_KOMI && report->numbers[0] != ta_game_terms(game->referee)->komi)
        follow_event(link, game, EVENT(TA_EVENT_KOMI, TA_NONE, .komi = report->numbers[0]));
    else if (report->kind == REPORT_REMOVAL)
        mark(link, game, TA_NONE, ta_point_parse(board, report->words[0]));
    else if (game == uplink_own_game(link))
        hear_as_player(link, game, report);
}

/* 0 for the reader's own. */
static int game_number_of(const struct uplink *link, const struct report *report)
{
    if (report->kind == REPORT_MOVE || report->kind == REPORT_HANDICAP)
        return report_integer(&link->header, HEADER_GAME);
    if (report->kind == REPORT_UNDO || report->kind == REPORT_REMOVAL)
        return report_integer(report, 0);
    return report->kind == REPORT_KOMI ? report_integer(report, 1) : 0;
}

void follow_hear(struct uplink *link, const struct report *report)
{
    if (report->kind == REPORT_GAME_ENDED) {
        hear_end(link, report);
    } else if (report->kind == REPORT_HEADER) {
        link->header = *report;
        link->header_is_fresh = true;
        views_hear_header(link);
    } else if (report->kind == REPORT_UNOBSERVED) {
        views_hear_unobserved(link, report_integer(report, 0));
    } else if (report->kind == REPORT_BOARD_PLAYER) {
        COPY_TEXT(link->board_names[0], link->board_names[1]);
        COPY_TEXT(link->board_names[1], report->names[0]);
    } else if (report->kind == REPORT_BOARD_COLUMN) {
        hear_column(link, report_integer(report, 0), report->words[0]);
    } else if (uplink_followed_game(link, game_number_of(link, report))) {
        hear_in_game(link, uplink_followed_game(link, game_number_of(link, report)), report);
    }
}
