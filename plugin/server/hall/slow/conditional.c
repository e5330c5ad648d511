/* Conditional moves: the answers that a player prepares during the opponent's turn. A line such as
 * "D4,Q16,C3,R4" has the opponent's moves and the answers in turn. Lines are kept as text, each with a blank
 * after it. */
#include <stdio.h>
#include <strings.h>

#include "server/hall/play/play.h"
#include "server/hall/slow/slow.h"

// NOLINTNEXTLINE(bugprone-macro-parentheses): a declaration cannot have them
#define EACH_LINE(line, text) for (const char *line = (text); *(line); (line) = strchr(line, ' ') + 1)

/* Up to the next comma or blank. */
static ta_point read_move(const ta_board *board, const char *text)
{
    char word[sizeof "pass" + 1];
    copy_text(word, sizeof word, text);
    word[strcspn(word, ", ")] = '\0';
    return (ta_point)(strcasecmp(word, "pass") == 0 ? TA_PASS : ta_point_parse(board, word));
}

static const char *after_move(const char *text)
{
    text += strcspn(text, ", ");
    return text + (*text == ',');
}

static void add_line(struct buffer *lines, const char *line)
{
    buffer_add(lines, line, strcspn(line, " ") + 1);
}

static void keep_lines(struct game *game, struct buffer *lines)
{
    COPY_TEXT(game->slow->state.conditional, lines->bytes ?: "");
    game->slow->is_unsaved = true;
    buffer_free(lines);
}

void conditional_answer(struct game *game)
{
    struct slow_game *slow = game->slow;
    ta_game *referee = game->referee;
    if (!slow->has_move_to_answer || ta_game_phase(referee) != TA_PLAYING || !ta_game_move_count(referee)) {
        slow->has_move_to_answer = false;
        return;
    }
    const ta_board *board = ta_game_board(referee);
    ta_point played = ta_game_move(referee, ta_game_move_count(referee) - 1).point, answer = TA_NO_POINT;
    struct buffer rest = {0};
    EACH_LINE (line, slow->state.conditional) {
        if (read_move(board, line) != played)
            continue;
        answer = read_move(board, after_move(line));
        if (*after_move(after_move(line)) != ' ')
            add_line(&rest, after_move(after_move(line)));
    }
    keep_lines(game, &rest);
    if (answer != TA_NO_POINT &&
        ta_game_play(referee, ta_game_turn(referee), answer, game->hall->now) != TA_OK)
        *slow->state.conditional = '\0'; /* a superko, which a board alone could not foresee */
    slow->has_move_to_answer = false;
}

/* Writes the moves as they are kept. */
static bool read_line(struct call *call, const char *moves, struct buffer *line)
{
    const ta_game *referee = call->game->referee;
    ta_board board = *ta_game_board(referee);
    ta_color who = ta_game_turn(referee);
    int count = 0;
    for (; *moves && *moves != ' '; moves = after_move(moves), who = ta_opponent(who)) {
        ta_point point = read_move(&board, moves);
        if (point == TA_NO_POINT ||
            ta_rule_set_play(ta_game_terms(referee)->rule_set, &board, who, point, NULL) != TA_OK)
            return refuse(call, "bad_argument", "Move %d of that line cannot be played.", count + 1);
        buffer_print(line, "%s%s", count++ ? "," : "",
                     ta_point_format(&board, point, (char[TA_POINT_TEXT_SIZE]){""}));
    }
    buffer_print(line, " ");
    return (!*moves && count && count % 2 == 0 && count <= MAX_CONDITIONAL_MOVES) ||
           refuse(call, "bad_argument",
                  "A line has up to %d moves, and ends with your answer.\tWrite it like D4,Q16,C3,R4.",
                  MAX_CONDITIONAL_MOVES);
}

/* Two lines can both stand only if they part at a move of the opponent's. */
static bool can_both_stand(const char *one, const char *other)
{
    int common_moves = 0;
    for (; *one == *other && *one != ' '; one++, other++)
        common_moves += *one == ',';
    return common_moves % 2 == 0;
}

static bool add_moves(struct call *call, const char *moves)
{
    struct buffer lines = {0}, added = {0};
    int count = 0;
    buffer_add(&added, "", 0);
    if (read_line(call, moves, &added))
        EACH_LINE (line, call->game->slow->state.conditional)
            if (can_both_stand(line, added.bytes)) {
                add_line(&lines, line);
                count++;
            }
    if (count >= MAX_CONDITIONAL_LINES)
        refuse(call, "too_many", "You can prepare %d lines in a game.", MAX_CONDITIONAL_LINES);
    if (!call->is_answered) {
        add_line(&lines, added.bytes);
        keep_lines(call->game, &lines);
    }
    buffer_free(&lines);
    buffer_free(&added);
    return !call->is_answered;
}

static void run_conditional(struct call *call)
{
    struct game *game = call->game;
    const char *moves = call_word(call, "moves");
    if (!game->slow) {
        refuse(call, "not_allowed", "Conditional moves are for correspondence games.");
        return;
    }
    /* In any other state, whatever is kept is the opponent's secret. */
    if (ta_game_phase(game->referee) != TA_PLAYING || ta_game_turn(game->referee) == call->color) {
        refuse(call, "not_allowed", "You can prepare moves only during your opponent's turn.");
        return;
    }
    if (moves && strcasecmp(moves, "none") == 0)
        keep_lines(game, &(struct buffer){0});
    else if (moves && !add_moves(call, moves))
        return;
    slow_game_settle(game);
    reply(call, MESSAGE(MESSAGE_CONDITIONAL, .conditional = {game->card.id, game->slow->state.conditional}));
}

// clang-format off
const struct command conditional_commands[] = {
    {"conditional", NULL, FOR_SEATED, run_conditional,
     "Prepare answers to your opponent's next moves in a correspondence game, or list them.\n"
     "With MOVES D4,Q16,C3,R4 you answer D4 with Q16, and then C3 with R4. Each use adds a line, and none\n"
     "removes them all. Any other move of your opponent's removes them too.",
     {MAY("moves", WORD), MAY("game", GAME)}, COMMAND_NEEDS_OWN_ACCOUNTS, .since = RELEASE_0_2},
    {0},
};
// clang-format on
