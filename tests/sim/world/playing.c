/* People at the board. */
#include <stdio.h>

#include "world.h"

/* An empty one, or one with a stone, if a few tries find it. */
static const char *any_point(const ta_game *referee, bool is_empty, char text[TA_POINT_TEXT_SIZE])
{
    const ta_board *board = ta_game_board(referee);
    ta_point point = TA_NO_POINT;
    for (int tries = 0; tries < 8; tries++) {
        point = ta_point_at(roll(board->width), roll(board->height));
        if ((board->stones[point] == TA_NONE) == is_empty)
            break;
    }
    return ta_point_format(board, point, text);
}

/* Each builds a wall down the middle, which makes a board that anybody can count. False once it stands. */
static bool find_gap(const ta_game *referee, ta_color color, char text[TA_POINT_TEXT_SIZE])
{
    const ta_board *board = ta_game_board(referee);
    for (int i = 0, first = roll(board->height); i < board->height; i++) {
        ta_point point = ta_point_at(board->width / 2 - (color == TA_BLACK), (first + i) % board->height);
        if (ta_board_check(board, color, point) == TA_OK)
            return ta_point_format(board, point, text);
    }
    return false;
}

static void use_hand(struct line *line, const struct game *game, ta_color color, const char *command,
                     const char *word)
{
    const ta_rules *rules = &ta_game_terms(game->referee)->rules;
    clocks_allow_hand(game, color, max_ms(rules->hold_ms, rules->button_ms));
    COUNT(HANDS);
    SAY(line, command, word);
}

/* Black plays on and on, while White only passes. */
static bool is_stalled(const struct game *game)
{
    return game->card.id % 25 == 7;
}

/* The clocks stand still while the adviser looks. */
static void ask_to_stop(struct line *line, const struct game *game)
{
    EACH_COLOR (color)
        clocks_allow_hand(game, color, SLOWEST_WORK_MS);
    SAY(line, "stop", NULL);
}

static void stall(struct line *line, const struct game *game, ta_color color, const char *point)
{
    if (color == TA_BLACK)
        SAY(line, "play", point);
    else if (ta_game_move_count(game->referee) > 20 && one_in(2))
        ask_to_stop(line, game);
    else
        SAY(line, "pass", NULL);
}

static void take_turn(struct line *line, const struct game *game, ta_color color)
{
    char point[TA_POINT_TEXT_SIZE];
    bool has_gap = find_gap(game->referee, color, point);
    if (!has_gap) /* a few stray stones, to quarrel over */
        any_point(game->referee, true, point);
    bool has_had_enough =
        !has_gap && ta_game_move_count(game->referee) >= 11 + (int)(game->card.id % 5) && !one_in(8);
    if (is_stalled(game) && (color == TA_WHITE || ta_game_move_count(game->referee) < 26))
        stall(line, game, color, point);
    else if (!ta_game_move_count(game->referee) && one_in(6))
        SAY(line, ANY_OF("handicap", "komi"), ANY_OF("0", "2"));
    else if (one_in(10))
        use_hand(line, game, color, "hold", point);
    else if (one_in(50))
        use_hand(line, game, color, "press", "pass");
    else if (has_had_enough)
        SAY(line, one_in(8) ? "resign" : "pass", NULL);
    else
        SAY(line, "play", point);
}

static void fidget(struct line *line, const struct game *game, ta_color color)
{
    if (one_in(8))
        use_hand(line, game, color, "press", "resign");
    else if (one_in(8))
        SAY(line, ANY_OF("addtime", "handicap", "komi"), "2");
    else if (one_in(7))
        ask_to_stop(line, game);
    else
        SAY(line, ANY_OF("undo", "adjourn", "adjourn", "release", "release", "refresh", "adjudicate"), NULL);
}

static void tidy_up(struct line *line, const struct game *game, ta_color color)
{
    char point[TA_POINT_TEXT_SIZE];
    bool is_proposal = ta_game_scene(game->referee) == TA_SCENE_PROPOSALS;
    int whim = roll(100);
    if (ta_game_has_accepted(game->referee, color) || (game->card.id % 16 == 0 && color == TA_WHITE))
        return;
    if (whim < (is_proposal ? 40 : 15))
        SAY(line, one_in(5) ? "unmark" : "mark", any_point(game->referee, false, point));
    else if (whim < 20)
        SAY(line, "fill", any_point(game->referee, true, point));
    else if (whim < 37)
        SAY(line, ANY_OF("dispute", "dispute", "dispute", "resume", "unsettled", "advice"), NULL);
    else
        SAY(line, "done", NULL);
}

static void prepare_answer(struct line *line, const struct game *game, ta_color color)
{
    char expected[TA_POINT_TEXT_SIZE], answer[TA_POINT_TEXT_SIZE], moves[2 * sizeof "pass"];
    snprintf(moves, sizeof moves, "%s,%s",
             find_gap(game->referee, ta_opponent(color), expected) ? expected : "pass",
             find_gap(game->referee, color, answer) ? answer : "pass");
    SAY(line, "conditional", one_in(20) ? "none" : moves);
}

void play_in(struct person *person, const struct game *game)
{
    struct line *line = person->line;
    ta_color color = game_color_of(game, line->session.player);
    ta_open_offer open = ta_game_open_offer(game->referee);
    if (ta_game_phase(game->referee) == TA_TIDYING)
        tidy_up(line, game, color);
    else if (open.by == ta_opponent(color) &&
             (open.offer == TA_OFFER_UNDO || open.offer == TA_OFFER_ADJOURN) && one_in(3))
        SAY(line, ta_offer_name(open.offer), NULL);
    else if (open.by == ta_opponent(color) && open.offer == TA_OFFER_UNDO && one_in(3))
        SAY(line, "noundo", NULL);
    else if (one_in(30))
        fidget(line, game, color);
    else if (ta_game_turn(game->referee) == color)
        take_turn(line, game, color);
    else if (game->slow)
        prepare_answer(line, game, color);
}
