/* Games in client mode. The order of these lines matters: proto/igs.md says what each client makes of
 * them, and tests/clients/ holds qGo and cgoban to it. */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "server/igs/client.h"

struct shown_clock {
    int seconds, stones;
};

static struct shown_clock show_clock(const ta_time_control *time, ta_clock clock)
{
    int left_ms = clock.main_ms ? clock.main_ms : clock.period_ms;
    struct shown_clock shown = {(left_ms + 999) / 1000, -1};
    if (!clock.main_ms && time->period_ms)
        shown.stones = time->system == TA_CANADIAN ? clock.stones : 1;
    return shown;
}

/* Sets a client's clocks, and says which game the lines that follow are about. */
static void put_header(struct client *client, const struct game *game, const ta_timing *timing)
{
    const ta_time_control *time = &ta_game_terms(game->referee)->time;
    const int *prisoners = ta_game_board(game->referee)->prisoners;
    struct shown_clock white = show_clock(time, timing->clock[TA_WHITE]),
                       black = show_clock(time, timing->clock[TA_BLACK]);
    put_line(client, CODE_MOVE, "Game %d I: %s (%d %d %d) vs %s (%d %d %d)", game_number(client, game),
             game_name(game, TA_WHITE), prisoners[TA_WHITE], white.seconds, white.stones,
             game_name(game, TA_BLACK), prisoners[TA_BLACK], black.seconds, black.stones);
}

static void put_handicap(struct client *client, const struct game *game)
{
    int stones = ta_game_terms(game->referee)->handicap;
    if (stones)
        put_line(client, CODE_MOVE, "  0(B): Handicap %d", stones);
}

static void put_move(struct client *client, const struct game *game, int index, const ta_points *captured)
{
    const ta_board *board = ta_game_board(game->referee);
    ta_move move = ta_game_move(game->referee, index);
    char point[TA_POINT_TEXT_SIZE];
    struct buffer points = {0};
    buffer_print(&points, "%s", move.point == TA_PASS ? "Pass" : ta_point_format(board, move.point, point));
    for (int i = 0; captured && i < captured->count; i++)
        buffer_print(&points, " %s", ta_point_format(board, captured->at[i], point));
    put_line(client, CODE_MOVE, "%3d(%c): %s", index + (ta_game_terms(game->referee)->handicap > 0),
             "BW"[move.who], points.bytes);
    buffer_free(&points);
}

static void put_all_moves(struct client *client, const struct game *game)
{
    ta_board board;
    ta_points captured;
    ta_game_first_board(game->referee, &board);
    put_handicap(client, game);
    for (int i = 0; i < ta_game_move_count(game->referee); i++) {
        ta_move move = ta_game_move(game->referee, i);
        ta_board_play(&board, move.who, move.point, &captured);
        put_move(client, game, i, &captured);
    }
}

/* qGo knows a stone that it has already, but would add a pass again. */
static void put_last_stone(struct client *client, const struct game *game)
{
    int last = ta_game_move_count(game->referee) - 1;
    if (last >= 0 && ta_game_move(game->referee, last).point != TA_PASS)
        put_move(client, game, last, NULL);
}

/* qGo reads these fields one place off, so it is sent the number twice. Nobody else needs the line. */
static void put_properties(struct client *client, const struct game *game)
{
    const ta_terms *terms = ta_game_terms(game->referee);
    int number = game_number(client, game);
    if (is_qgo(client))
        put_line(client, CODE_MOVE, "GAMERPROPS:%d: %d %d %d %.2f", number, number, terms->width,
                 terms->handicap, terms->komi);
}

void put_kibitz(struct client *client, const struct game *game, const char *name, int class_number,
                const char *text)
{
    if (!client->is_coded) {
        put_text(client, CODE_KIBITZ, "Game %d, %s kibitzes: %s", game_number(client, game), name, text);
    } else if (board_find(client, game)) {
        put_line(client, CODE_KIBITZ, "Kibitz %s [%s]: Game %s vs %s [%d]", name,
                 rank_column(class_number).text, game_name(game, TA_WHITE), game_name(game, TA_BLACK),
                 game_number(client, game));
        put_text(client, CODE_KIBITZ, "   %s", text);
    }
}

/* The referee speaks as a kibitzer, which both clients show beside the board. Frees `text`. */
static void put_referee(struct client *client, const struct game *game, struct buffer *text)
{
    if (text->length)
        put_kibitz(client, game, "Tachiai", TA_NO_CLASS, text->bytes);
    buffer_free(text);
}

/* ---- The count ---- */

static bool is_seated(const struct client *client, const struct game *game)
{
    return game_color_of(game, player_of(client)) != TA_NONE;
}

static void put_removal(struct client *client, const struct game *game, ta_color who, ta_point at)
{
    char point[TA_POINT_TEXT_SIZE];
    ta_point_format(ta_game_board(game->referee), at, point);
    if (is_seated(client, game)) /* cgoban takes it to be about its own game, and crashes without one */
        put_line(client, CODE_INFO, "Removing @ %s", point);
    put_line(client, CODE_REMOVED, "Game %d %s is removing @ %s", game_number(client, game),
             game_name(game, who), point);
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

static void put_start_of_count(struct client *client, const struct game *game)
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

/* ---- Opening a board ---- */

static void open_as_player(struct client *client, const struct game *game, enum showing showing,
                           const ta_timing *timing)
{
    const char *opponent = game_name(game, ta_opponent(game_color_of(game, player_of(client))));
    int number = game_number(client, game);
    /* With the row first, cgoban opens its board at the header. "Restarted" makes qGo open its own at the
     * next row, and only then does it take the size and the komi from the server. */
    put_game_row(client, game, number);
    if (showing == SHOWING_START)
        put_text(client, CODE_INFO, "Creating match [%d] with %s.", number, opponent);
    if (showing == SHOWING_RETURN || is_qgo(client))
        put_text(client, CODE_INFO, "%s has restarted your game.", opponent);
    put_header(client, game, timing);
    if (showing == SHOWING_START)
        put_handicap(client, game);
    else
        put_last_stone(client, game);
    put_game_row(client, game, number);
}

static void open_as_observer(struct client *client, const struct game *game, const ta_timing *timing,
                             struct buffer *greeting)
{
    put_game_row(client, game, game_number(client, game));
    put_line(client, CODE_INFO, "Adding game to observation list.");
    if (is_qgo(client)) /* a kibitz makes the board that it lacks if "observe" was typed and not clicked */
        put_kibitz(client, game, "Tachiai", TA_NO_CLASS, greeting->bytes);
    put_properties(client, game);
    put_header(client, game, timing);
    put_last_stone(client, game);
}

static void open_board(struct client *client, const struct game *game, enum showing showing,
                       const ta_timing *timing)
{
    ta_color own = game_color_of(game, player_of(client));
    struct buffer text = {0};
    narrate_terms(ta_game_terms(game->referee), &text);
    buffer_print(&text, ". ");
    if (timing->scene == TA_SCENE_FIRST_MOVE && own == ta_game_turn(game->referee))
        buffer_print(&text, "You have %s for your first move. ", duration_text(timing->scene_ms).text);
    if (timing->scene == TA_SCENE_TIDYING)
        buffer_print(&text, "%s is left to agree on the dead stones. ", duration_text(timing->scene_ms).text);
    if (own == TA_NONE || !timing->away[own]) /* for one who is returning, the event follows */
        narrate_standstill(game, timing, &text);

    board_open(client, game)->awaits_marks = ta_game_phase(game->referee) == TA_TIDYING;
    if (own == TA_NONE)
        open_as_observer(client, game, timing, &text);
    else
        open_as_player(client, game, showing, timing);
    put_referee(client, game, &text);
}

static void put_drawing(struct client *client, const struct game *game)
{
    struct buffer text = {0};
    draw_game(game, 0, hall_now(hall_of(client)), &text);
    if (ta_game_result(game->referee))
        narrate_result(&game->card, ta_game_result(game->referee), &text);
    else if (!player_can_see(player_of(client), ta_game_terms(game->referee)))
        buffer_print(&text, "Your client cannot show this board. Use a browser, or toggle client off.");
    put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
}

void coded_board(struct client *client, const struct game *game, enum showing showing)
{
    ta_timing timing = ta_game_timing(game->referee, hall_now(hall_of(client)));
    struct open_board *board = board_find(client, game);
    bool opens = showing == SHOWING_START || showing == SHOWING_RETURN || showing == SHOWING_WATCH;
    /* qGo crashes on the header of a game that it has no board for. */
    bool is_unexpected = !opens && !board && (is_qgo(client) || !game_number(client, game));
    if (showing == SHOWING_REVIEW || is_unexpected) {
        put_drawing(client, game);
    } else if (!player_can_see(player_of(client), ta_game_terms(game->referee))) {
        board_close(client, game);
        put_drawing(client, game);
    } else if (opens) {
        open_board(client, game, showing, &timing);
    } else if (showing == SHOWING_MOVES) {
        put_header(client, game, &timing);
        put_all_moves(client, game);
        if (board && board->awaits_marks) {
            board->awaits_marks = false;
            put_start_of_count(client, game);
        }
    } else {
        put_header(client, game, &timing);
        put_last_stone(client, game);
        struct buffer text = {0};
        if (ta_game_phase(game->referee) == TA_TIDYING)
            narrate_count(game, &text);
        put_referee(client, game, &text);
    }
}

/* ---- Results ---- */

/* cgoban drops the sign of a score, so komi that White gives is added to Black's. */
static double shown_score(const struct game *game, ta_color color)
{
    return ta_game_result(game->referee)->score[color] - fmin(0, ta_game_terms(game->referee)->komi);
}

static void put_final_board(struct client *client, const struct game *game, const ta_timing *timing)
{
    const ta_terms *terms = ta_game_terms(game->referee);
    const ta_board *board = ta_game_board(game->referee);
    ta_count count;
    ta_game_count(game->referee, &count);
    for (int i = 0; i < 2; i++) {
        ta_color color = i ? TA_BLACK : TA_WHITE;
        struct shown_clock clock = show_clock(&terms->time, timing->clock[color]);
        put_line(client, CODE_BOARD, "%s %s %d %d %d T %.1f %d", game_name(game, color),
                 rank_column(game->card.sides[color].class_number).text, count.prisoners[color],
                 clock.seconds, clock.stones, terms->komi, terms->handicap);
    }
    for (int column = 0; column < board->width; column++) {
        char digits[TA_MAX_SIZE + 1] = {0};
        for (int row = 0; row < board->height; row++) {
            ta_point point = ta_point_at(column, row);
            bool stands =
                board->stones[point] != TA_NONE && ta_game_marked_by(game->referee, point) == TA_NONE;
            digits[row] = (char)(stands ? "01"[board->stones[point]] : "543"[count.owner[point]]);
        }
        put_line(client, CODE_BOARD, "%2d: %s", column, digits);
    }
    put_line(client, CODE_SCORE, "%s (W:O): %.1f to %s (B:#): %.1f", game_name(game, TA_WHITE),
             shown_score(game, TA_WHITE), game_name(game, TA_BLACK), shown_score(game, TA_BLACK));
}

static void put_end(struct client *client, const struct game *game, const ta_event *event)
{
    const ta_result *result = &event->result;
    if (result->reason == TA_BY_COUNT)
        put_final_board(client, game, &event->timing);
    else if (result->winner != TA_NONE)
        put_text(client, CODE_INFO,
                 result->reason == TA_BY_RESIGNATION ? "%s has resigned the game."
                                                     : "%s has run out of time.",
                 game_name(game, ta_opponent(result->winner)));
}

/* The protocol has no form for a forfeit or for no result, so the nearest closes the board. */
static void put_outcome(struct client *client, enum code code, const struct game *game, int number)
{
    const ta_result *result = ta_game_result(game->referee);
    struct buffer line = {0};
    buffer_print(&line, "{Game %d: %s vs %s : ", number, game_name(game, TA_WHITE),
                 game_name(game, TA_BLACK));
    for (char *found = line.bytes;
         (found = strstr(found, "Black"));) /* in a name, qGo takes it for the loser */
        *found = 'b';
    if (result && result->reason == TA_BY_COUNT)
        buffer_print(&line, "W %.1f B %.1f}", shown_score(game, TA_WHITE), shown_score(game, TA_BLACK));
    else if (!result || result->winner == TA_NONE)
        buffer_print(&line, "has adjourned.}");
    else
        buffer_print(&line, "%s %s.}", result->winner == TA_WHITE ? "Black" : "White",
                     result->reason == TA_BY_RESIGNATION ? "resigns" : "forfeits on time");
    put_line(client, code, "%s", line.bytes);
    buffer_free(&line);
}

void put_game_news(struct client *client, const struct game *game, enum news news)
{
    bool has_board = board_find(client, game);
    int number =
        player_can_see(player_of(client), ta_game_terms(game->referee)) ? game_number(client, game) : 0;
    const char *white = game_name(game, TA_WHITE), *black = game_name(game, TA_BLACK);
    if (news == NEWS_ENDED)
        board_close(client, game);
    if (!number || (has_board && !client->is_coded))
        return;
    if (news == NEWS_BEGAN)
        put_line(client, CODE_SHOUT, "{Match %d: %s [%s] vs. %s [%s] }", number, white,
                 rank_column(game->card.sides[TA_WHITE].class_number).text, black,
                 rank_column(game->card.sides[TA_BLACK].class_number).text);
    else if (news == NEWS_RESUMED && !has_board)
        put_line(client, CODE_SHOUT, "{Game %d: %s vs %s @ Move %d}", number, white, black,
                 ta_game_move_count(game->referee));
    if (news != NEWS_ENDED)
        return;
    if (has_board && !is_seated(client, game))
        put_outcome(client, CODE_INFO, game, number);
    put_outcome(client, CODE_SHOUT, game, number);
}

/* ---- Events ---- */

static void put_undo(struct client *client, const struct game *game, const ta_event *event)
{
    char point[TA_POINT_TEXT_SIZE];
    ta_point_format(ta_game_board(game->referee), event->point, point);
    *point = (char)toupper((unsigned char)*point);
    if (is_seated(client, game))
        put_line(client, CODE_UNDO, "%s undid the last move (%s).", game_name(game, event->who), point);
    else
        put_line(client, CODE_UNDO, "Undo in game %d: %s vs %s:  %s", game_number(client, game),
                 game_name(game, TA_WHITE), game_name(game, TA_BLACK), point);
}

/* The lines that open and close a client's own dialogs, for the player who must answer or is answered. */
static void put_dialog(struct client *client, const struct game *game, const ta_event *event)
{
    const char *name = game_name(game, event->who);
    bool is_offer = event->kind == TA_EVENT_OFFER;
    if (event->kind == TA_EVENT_ACCEPT)
        put_text(client, CODE_INFO, "%s has typed done.", name);
    else if (is_offer && event->offer == TA_OFFER_UNDO)
        put_line(client, CODE_TELL, "*SYSTEM*: %s requests undo.", name);
    else if (is_offer && event->offer == TA_OFFER_ADJOURN)
        put_line(client, CODE_INFO, "Use adjourn to adjourn the game.");
    else if (is_offer)
        put_text(client, CODE_INFO, "%s offers a new komi of %g.", name, event->komi);
    else if (event->offer == TA_OFFER_ADJOURN)
        put_line(client, CODE_ADJOURN_REFUSED, "Game %d adjournment is declined", game_number(client, game));
    else if (event->offer != TA_OFFER_NONE)
        put_text(client, CODE_INFO, "%s declines %s.", name, ta_offer_name(event->offer));
}

static void put_change(struct client *client, const struct game *game, const ta_event *event)
{
    bool has_marks = !board_find(client, game)->awaits_marks;
    switch (event->kind) {
    case TA_EVENT_MOVE:
        put_move(client, game, ta_game_move_count(game->referee) - 1, event->captured);
        break;
    case TA_EVENT_UNDO:
        put_last_stone(client, game);
        break;
    case TA_EVENT_HANDICAP:
    case TA_EVENT_KOMI:
        if (event->kind == TA_EVENT_HANDICAP)
            put_handicap(client, game);
        put_line(client, CODE_INFO, "Komi is now set to %g", event->komi);
        put_game_row(client, game, game_number(client, game));
        put_properties(client, game);
        break;
    case TA_EVENT_STOP:
        put_start_of_count(client, game);
        break;
    case TA_EVENT_MARK:
        if (has_marks)
            put_removal(client, game, event->who, event->point);
        break;
    case TA_EVENT_UNMARK:
        if (has_marks)
            put_unmark(client, game, event);
        break;
    default:
        break;
    }
}

void coded_event(struct client *client, const struct game *game, const ta_event *event)
{
    ta_color own = game_color_of(game, player_of(client));
    if (event->kind == TA_EVENT_UNDO)
        put_undo(client, game, event);
    /* Clients cannot stop a clock, so a header at every event is what keeps theirs right. */
    if (event->kind != TA_EVENT_HAND)
        put_header(client, game, &event->timing);
    put_change(client, game, event);

    struct buffer text = {0};
    narrate_event(game, event, own, &text);
    if (event->kind == TA_EVENT_END &&
        event->result.winner == TA_NONE) /* the board may close with its chat */
        put_text(client, CODE_INFO, "%s", text.bytes);
    put_referee(client, game, &text);

    if (own == TA_NONE)
        return;
    if (event->who == ta_opponent(own))
        put_dialog(client, game, event);
    if (event->kind == TA_EVENT_END)
        put_end(client, game, event);
    if (event->kind == TA_EVENT_ADJOURN)
        put_line(client, CODE_INFO, "Game has been adjourned.");
}
