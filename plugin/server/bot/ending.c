/* A bot once play has stopped. Each step looks at the marks as they are, and does one thing about them. */
#include <stdio.h>

#include "server/bot/inside.h"

enum { RETRY_DONE_MS = 500, OBJECTION_MS = 20000 };

static void believe(struct table *table, ta_point stone, bool is_dead, enum authority by)
{
    if (by >= table->opinion.of[stone].by)
        table->opinion.of[stone] = (struct belief){is_dead, by};
}

static void believe_of_string(struct table *table, const ta_board *board, ta_point stone, bool is_dead,
                              enum authority by)
{
    ta_points string;
    ta_board_string(board, stone, &string);
    for (int i = 0; i < string.count; i++)
        believe(table, string.at[i], is_dead, by);
}

/* Some engines give an empty list whatever the board, so that says no more than a refusal does. */
static void on_dead_stones(struct table *table, const struct game *game, struct answer answer)
{
    const ta_board *board = ta_game_board(game->referee);
    ta_points dead = {0};
    if (!position_is_current(table, game))
        return;
    if (answer.is_success && !read_points(answer.text, board, &dead)) {
        table_reject_answer(table, game, "gave no list of stones");
        return;
    }
    table->opinion.has_heard_engine = true;
    EACH_POINT (point, board)
        believe(table, point, false, dead.count ? BY_ENGINE : BY_NOBODY);
    for (int i = 0; i < dead.count; i++)
        if (board->stones[dead.at[i]] != TA_NONE)
            believe_of_string(table, board, dead.at[i], true, BY_ENGINE);
    table_note_success(table);
}

static bool has_proposal(const struct game *game)
{
    return ta_game_scene(game->referee) == TA_SCENE_PROPOSALS;
}

static ta_color marker_at(const struct table *table, const struct game *game, ta_point point)
{
    ta_view view;
    ta_game_view(game->referee, table->color, &view);
    return points_have(&view.dead, point) ? marker_of(game->referee, table->color, point) : TA_NONE;
}

/* Marks a string that it believes dead, of either colour, or takes back a mark of its own that it does not.
 */
static bool correct_a_mark(struct table *table, const struct game *game)
{
    ta_board board = *ta_game_board(game->referee);
    EACH_POINT (point, &board) {
        if (board.stones[point] == TA_NONE || table->opinion.of[point].by == BY_NOBODY)
            continue;
        ta_color marker = marker_at(table, game, point);
        bool is_dead = table->opinion.of[point].is_dead;
        if (marker != (is_dead ? TA_NONE : table->color))
            continue;
        char text[TA_POINT_TEXT_SIZE];
        table_do(table, is_dead ? "mark" : "unmark", ta_point_format(&board, point, text));
        /* Where nothing came of it the referee knows better, and trying again would never end. */
        if ((game = table_game(table)) && marker_at(table, game, point) == marker)
            believe_of_string(table, &board, point, !is_dead, BY_REFEREE);
        table_wake_by(table, AT_ONCE);
        return true;
    }
    return false;
}

/* What the adviser is unsure of counts only in a proposal: where the engine has no opinion, or one that would
 * throw a won game away. */
static void heed_adviser(struct table *table, const struct game *game, bool is_warned)
{
    const ta_advice *advice = ta_game_advice(game->referee);
    const ta_board *board = ta_game_board(game->referee);
    if (!advice)
        return;
    EACH_POINT (point, board) {
        ta_verdict verdict = advice->verdicts[point];
        if (board->stones[point] != TA_NONE && (verdict.is_sure || has_proposal(game)))
            believe(table, point, verdict.life == TA_DEAD,
                    verdict.is_sure || is_warned ? BY_ADVISER : BY_GUESS);
    }
}

/* In a rated game the opinion stays hidden while the opponent can resume, but a warning names what matters.
 */
static void heed_warning(struct table *table, const struct game *game)
{
    ta_warning warning;
    if (!ta_game_warning(game->referee, table->color, &warning))
        return;
    for (int i = 0; i < warning.alive.count; i++)
        believe(table, warning.alive.at[i], false, BY_WARNING);
    for (int i = 0; i < warning.dead.count; i++)
        believe(table, warning.dead.at[i], true, BY_WARNING);
}

/* With its own marks down, only this can make the board worse for it than it believes. */
static ta_point living_stone_marked(const struct table *table, const struct game *game)
{
    const ta_board *board = ta_game_board(game->referee);
    EACH_POINT (point, board) {
        struct belief belief = table->opinion.of[point];
        if (board->stones[point] == table->color && belief.by != BY_NOBODY && !belief.is_dead &&
            ta_game_marked_by(game->referee, point) != TA_NONE)
            return point;
    }
    return TA_NO_POINT;
}

/* The mark may be a slip, so its maker is given a little time to take it back. */
static void object(struct table *table, const struct game *game, ta_point stone)
{
    char text[TA_POINT_TEXT_SIZE];
    if (!table->opinion.dispute_at) {
        char objection[MAX_CHAT_BYTES];
        snprintf(objection, sizeof objection,
                 "I think that my stones at %s are alive, so I cannot accept this count.",
                 ta_point_format(ta_game_board(game->referee), stone, text));
        bot_say(table->bot, table->game_id, objection);
        table->opinion.dispute_at =
            table_now(table) +
            min_ms(OBJECTION_MS, ta_game_timing(game->referee, table_now(table)).scene_ms / 2);
    }
    if (table_now(table) < table->opinion.dispute_at)
        table_wake_by(table, table->opinion.dispute_at);
    else
        table_do(table, "dispute", NULL);
}

/* It may be refused for a while, so that nobody accepts a board unseen. */
static void accept_count(struct table *table, const struct game *game)
{
    if (ta_game_has_accepted(game->referee, table->color))
        return;
    table_wake_by(table, table_now(table) + RETRY_DONE_MS);
    table_do(table, "done", NULL);
}

void ending_step(struct table *table, const struct game *game)
{
    ta_party party = ta_game_party(game->referee, table->color);
    bool has_finished = has_proposal(game) && (party.has_accepted || party.is_silent);
    if (ta_game_phase(game->referee) != TA_TIDYING || ta_game_scene(game->referee) == TA_SCENE_COUNTING ||
        has_finished)
        return;
    if (!table->opinion.has_heard_engine) {
        table_ask(table, on_dead_stones, "final_status_list dead");
        return;
    }
    heed_adviser(table, game, party.is_warned);
    heed_warning(table, game);
    if (correct_a_mark(table, game))
        return;
    ta_point contested = living_stone_marked(table, game);
    if (!has_proposal(game) && contested != TA_NO_POINT)
        object(table, game, contested);
    else if (!has_proposal(game) && party.is_warned)
        table_do(table, "dispute", NULL);
    else
        accept_count(table, game);
}
