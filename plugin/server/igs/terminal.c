/* Games for a person at a terminal. */
#include "server/igs/client.h"

static const char stone_marks[] = {[TA_BLACK] = 'X', [TA_WHITE] = 'O'};
static const char dead_marks[] = {[TA_BLACK] = 'x', [TA_WHITE] = 'o'};
static const char territory_marks[] = {[TA_BLACK] = 'b', [TA_WHITE] = 'w', [TA_NONE] = '.'};
static const char *const color_words[] = {"Black", "White"};

char counted_mark(const ta_board *board, const ta_points *dead, const ta_tally *tally, ta_point point)
{
    ta_color stone = board->stones[point];
    if (stone != TA_NONE)
        return (points_have(dead, point) ? dead_marks : stone_marks)[stone];
    if (tally->roles[point] == TA_ROLE_REINFORCEMENT)
        return '!';
    return territory_marks[tally->count.owner[point]];
}

static void draw_letters(const ta_board *board, struct buffer *text)
{
    char point[TA_POINT_TEXT_SIZE];
    buffer_print(text, "   ");
    for (int column = 0; column < board->width; column++)
        buffer_print(text, " %c", *ta_point_format(board, ta_point_at(column, 0), point));
    buffer_print(text, "\n");
}

void letter_stones(const ta_board *board, char letters[TA_MAX_POINTS])
{
    ta_board stars;
    ta_board_init(&stars, board->width, board->height);
    int most_stars = ta_handicap_limit(board->width, board->height);
    ta_board_place_handicap(&stars, most_stars == TA_MAX_HANDICAP && board->width < 15 ? 5 : most_stars);
    EACH_POINT (point, board) {
        letters[point] = stars.stones[point] == TA_NONE ? '.' : '+';
        if (board->stones[point] != TA_NONE)
            letters[point] = stone_marks[board->stones[point]];
    }
}

void draw_grid(const ta_board *board, const char letters[TA_MAX_POINTS], ta_point last, struct buffer *text)
{
    draw_letters(board, text);
    for (int row = 0; row < board->height; row++) {
        char gap = ' ';
        buffer_print(text, "%3d", board->height - row);
        for (int column = 0; column < board->width; column++) {
            ta_point point = ta_point_at(column, row);
            buffer_print(text, "%c%c", point == last ? '(' : gap, letters[point]);
            gap = point == last ? ')' : ' ';
        }
        buffer_print(text, "%c%d\n", gap, board->height - row);
    }
    draw_letters(board, text);
}

static void draw_board(const struct game_view *game, ta_color reader, struct buffer *text)
{
    const ta_game *referee = game->referee;
    ta_view view;
    ta_game_view(referee, reader, &view);
    ta_board filled = *ta_game_board(referee), *board = &filled;
    EACH_COLOR (color)
        for (int i = 0; i < view.fills[color].count; i++)
            if (filled.stones[view.fills[color].at[i]] == TA_NONE)
                filled.stones[view.fills[color].at[i]] = (uint8_t)color;
    char letters[TA_MAX_POINTS] = {0};
    letter_stones(board, letters);
    if (shows_count(referee))
        EACH_POINT (point, board)
            letters[point] = counted_mark(board, &view.dead, &view.tally, point);
    int moves = ta_game_move_count(referee);
    draw_grid(board, letters, (ta_point)(moves ? ta_game_move(referee, moves - 1).point : TA_PASS), text);
}

static void draw_player(const struct game_view *game, ta_color color, ta_clock clock, struct buffer *text)
{
    const ta_time_control *time = &ta_game_terms(game->referee)->time;
    buffer_print(text, "%s %c  %-10s  prisoners %-3d", color_words[color], stone_marks[color],
                 side_name(game, color), ta_game_board(game->referee)->prisoners[color]);
    if (time->system != TA_UNTIMED)
        buffer_print(text, "  %s", DURATION(clock.main_ms ? clock.main_ms : clock.period_ms));
    if (time->system == TA_CANADIAN && !clock.main_ms)
        buffer_print(text, ", stones to play %d", clock.stones);
    if (time->system == TA_BYOYOMI)
        buffer_print(text, ", periods %d", clock.reserves + 1);
    if (time->system == TA_NHK)
        buffer_print(text, ", reserve blocks %d", clock.reserves);
    buffer_print(text, "\n");
}

static void draw_last_move(const ta_game *referee, struct buffer *text)
{
    char point[TA_POINT_TEXT_SIZE];
    int moves = ta_game_move_count(referee);
    if (!moves)
        return;
    ta_move move = ta_game_move(referee, moves - 1);
    buffer_print(text, "Move %d: %s %s. ", moves, color_words[move.who],
                 ta_point_format(ta_game_board(referee), move.point, point));
}

void draw_game(const struct game_view *game, ta_color reader, int number, struct buffer *text)
{
    const ta_game *referee = game->referee;
    ta_timing timing = ta_game_timing(referee, game->now);
    if (number)
        buffer_print(text, "Game %d: ", number);
    narrate_terms(ta_game_terms(referee), text);
    if (ta_game_move_count(referee) == 0 &&
        ta_rule_set_about(ta_game_terms(referee)->rule_set)->counts_area) {
        buffer_print(text, "\n");
        narrate_rule_set(ta_game_terms(referee), text);
    }
    buffer_print(text, "\n");
    draw_board(game, reader, text);
    EACH_COLOR (color)
        draw_player(game, color, timing.clock[color], text);
    if (shows_count(game->referee)) {
        narrate_count(game, reader, text);
    } else {
        draw_last_move(referee, text);
        if (ta_game_phase(referee) == TA_PLAYING)
            buffer_print(text, "%s to play.", color_words[ta_game_turn(referee)]);
    }
    buffer_print(text, "\n");
}

void list_move(int number, ta_color who, const char *point, int index, int count, struct buffer *text)
{
    enum { MOVES_PER_LINE = 6 };
    buffer_print(text, "%4d %c %-4s%c", number, *color_words[who], point,
                 (index + 1) % MOVES_PER_LINE && index + 1 < count ? ' ' : '\n');
}

static void list_moves(const ta_game *referee, struct buffer *text)
{
    char point[TA_POINT_TEXT_SIZE];
    int count = ta_game_move_count(referee);
    for (int i = 0; i < count; i++) {
        ta_move move = ta_game_move(referee, i);
        list_move(i + 1, move.who, ta_point_format(ta_game_board(referee), move.point, point), i, count,
                  text);
    }
    if (!count)
        buffer_print(text, "No move has been made.\n");
}

void terminal_board(struct client *client, const struct game_view *game, enum showing showing)
{
    ta_timing timing = ta_game_timing(game->referee, game->now);
    ta_color own = game->seat;
    bool opens = showing == SHOWING_START || showing == SHOWING_RETURN || showing == SHOWING_WATCH;
    if (opens)
        board_open(client, game);

    struct buffer text = {0};
    if (showing == SHOWING_MOVES)
        list_moves(game->referee, &text);
    else
        draw_game(game, own, game->is_listed ? game_number(client, game) : 0, &text);
    if (timing.scene == TA_SCENE_PLACING && own == TA_BLACK)
        buffer_print(&text, "You are Black. Within %s, type a point such as D4 for each of your %d stones.\n",
                     DURATION(timing.scene_ms), ta_game_terms(game->referee)->handicap);
    else if (opens && own != TA_NONE)
        buffer_print(&text, "You are %s. Type a point such as D4, or pass, or resign.\n", color_words[own]);
    if (timing.scene == TA_SCENE_FIRST_MOVE && own == ta_game_turn(game->referee))
        buffer_print(&text, "You have %s for your first move.\n", DURATION(timing.scene_ms));
    if ((timing.scene == TA_SCENE_TIDYING || timing.scene == TA_SCENE_PROPOSALS) && own != TA_NONE) {
        buffer_print(&text,
                     timing.scene == TA_SCENE_TIDYING
                         ? "You have %s to mark the dead stones and say done.\n"
                         : "The count is disputed, and %s is left for proposals.\n",
                     DURATION(timing.scene_ms));
        narrate_scene_choices(game, own, "", &text);
        buffer_print(&text, "\n");
    }
    if (ta_game_result(game->referee)) {
        narrate_result(game->card, ta_game_result(game->referee), &text);
        narrate_decision(game, &text);
    } else if (own == TA_NONE || !timing.away[own]) { /* for one who is returning, the event follows */
        narrate_standstill(game, &timing, &text);
    }
    put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
}

void terminal_event(struct client *client, const struct game_view *game, const ta_event *event)
{
    ta_color own = game->seat;
    int number = game_number(client, game);
    bool brings_count = event_brings_count(game, event, own);
    bool changes_play =
        !shows_count(game->referee) &&
        (event->point != TA_NO_POINT || event->kind == TA_EVENT_HANDICAP || event->kind == TA_EVENT_RESUME);
    bool shows_settlement = event->kind == TA_EVENT_END && shows_count(game->referee) &&
                            ta_game_proposal(game->referee, TA_BLACK, &(ta_points){0});
    struct buffer text = {0}, told = {0}, choices = {0};
    if ((brings_count || changes_play || shows_settlement) && reader_has(client, TOGGLE_VERBOSE)) {
        draw_game(game, own, number, &text);
    } else if (brings_count || shows_settlement) {
        buffer_print(&text, "Game %d: ", number);
        narrate_count(game, own, &text);
        buffer_print(&text, "\n");
    } else if (event->kind == TA_EVENT_MOVE) {
        buffer_print(&text, "Game %d: ", number);
        draw_last_move(game->referee, &text);
        buffer_print(&text, "\n");
    }
    narrate_event(game, event, own, &told);
    if (told.length)
        buffer_print(&text, "Game %d: %s\n", number, told.bytes);
    if (event->kind == TA_EVENT_STOP && own != TA_NONE)
        buffer_print(&text, "Type a point to mark its stones dead, and again to take that back.\n");
    narrate_choices(game, event, own, "", &choices);
    if (choices.length)
        buffer_print(&text, "%s\n", choices.bytes);
    bool passes_turn = event->kind == TA_EVENT_MOVE || event->kind == TA_EVENT_PLACE;
    if (passes_turn && own == ta_game_turn(game->referee) && own != event->who &&
        reader_has(client, TOGGLE_BELL))
        ring_bell(client);
    if (text.length)
        put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
    buffer_free(&told);
    buffer_free(&choices);
}
