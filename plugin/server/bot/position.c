/* Keeping an engine's position the same as the game's. What it has been told is compared with the game, and
 * whatever is not a mere continuation is played again from an empty board: GTP's undo is optional. */
#include <stdio.h>
#include <string.h>

#include "server/bot/inside.h"

const char *gtp_color(ta_color color)
{
    return color == TA_BLACK ? "black" : "white";
}

bool read_points(char *text, const ta_board *board, ta_points *points)
{
    points->count = 0;
    for (char *word, *rest; (word = strtok_r(text, " ", &rest)); text = NULL) {
        ta_point point = ta_point_parse(board, word);
        if (point == TA_NO_POINT || points->count == TA_MAX_POINTS)
            return false;
        points->at[points->count++] = point;
    }
    return true;
}

bool is_placing(const struct table *table, const struct game *game)
{
    return ta_game_timing(game->referee, table_now(table)).scene == TA_SCENE_PLACING;
}

/* GTP takes them all at once, so there are none while some are still in Black's hand. */
static void handicap_stones(const struct table *table, const struct game *game, ta_points *stones)
{
    stones->count = 0;
    if (is_placing(table, game))
        return;
    ta_board first;
    ta_game_first_board(game->referee, &first);
    EACH_POINT (point, &first)
        if (first.stones[point] == TA_BLACK)
            stones->at[stones->count++] = point;
}

static bool leads_to_game(const struct table *table, const struct game *game)
{
    const struct position *position = &table->position;
    ta_points stones;
    handicap_stones(table, game, &stones);
    if (!position->has_board || position->move_count > ta_game_move_count(game->referee) ||
        position->handicap.count != stones.count ||
        memcmp(position->handicap.at, stones.at, (size_t)stones.count * sizeof *stones.at) != 0)
        return false;
    for (int i = 0; i < position->move_count; i++) {
        ta_move move = ta_game_move(game->referee, i);
        if (move.point != position->moves[i].point || move.who != position->moves[i].who)
            return false;
    }
    return true;
}

bool position_is_current(const struct table *table, const struct game *game)
{
    return leads_to_game(table, game) && table->position.move_count == ta_game_move_count(game->referee) &&
           table->position.komi == ta_game_terms(game->referee)->komi;
}

void position_add_move(struct table *table, ta_color who, ta_point point)
{
    struct position *position = &table->position;
    position->moves[position->move_count].who = who;
    position->moves[position->move_count++].point = point;
    table->opinion = (struct opinion){0};
}

/* The position is updated as each question is asked, since an engine that refuses one is dismissed. */
static void must_succeed(struct table *table, const struct game *game, struct answer answer)
{
    if (!answer.is_success)
        table_reject_answer(table, game, "refused the position");
}

static void clear_board(struct table *table, const struct game *game)
{
    struct position *position = &table->position;
    position->has_board = true;
    position->has_komi = position->has_time = false;
    position->handicap_given = position->move_count = 0;
    handicap_stones(table, game, &position->handicap);
    table->opinion = (struct opinion){0};
    table_ask(table, must_succeed, "clear_board");
}

static void give_stone(struct table *table, const struct game *game, ta_color who, ta_point point)
{
    char text[TA_POINT_TEXT_SIZE];
    table_ask(table, must_succeed, "play %s %s", gtp_color(who),
              ta_point_format(ta_game_board(game->referee), point, text));
}

static void after_handicap(struct table *table, const struct game *game, struct answer answer)
{
    (void)game;
    table->position.lacks_set_free_handicap = !answer.is_success;
    table->position.handicap_given = answer.is_success ? table->position.handicap.count : 0;
}

static void give_handicap(struct table *table, const struct game *game)
{
    struct position *position = &table->position;
    if (position->lacks_set_free_handicap) {
        give_stone(table, game, TA_BLACK, position->handicap.at[position->handicap_given++]);
        return;
    }
    char list[TA_MAX_HANDICAP * TA_POINT_TEXT_SIZE + 1] = "", text[TA_POINT_TEXT_SIZE];
    for (int i = 0, length = 0; i < position->handicap.count; i++)
        length += snprintf(list + length, sizeof list - (size_t)length, " %s",
                           ta_point_format(ta_game_board(game->referee), position->handicap.at[i], text));
    table_ask(table, after_handicap, "set_free_handicap%s", list);
}

void position_ask_rule_set(struct table *table, ta_rule_set rule_set)
{
    static const char *const commands[] = {
        [TA_JAPANESE] = "kgs-rules japanese",
        [TA_KOREAN] = "kgs-rules japanese",
        [TA_CHINESE] = "kgs-rules chinese",
        [TA_AGA] = "kgs-rules aga",
        [TA_NEW_ZEALAND] = "kgs-rules new_zealand",
        [TA_ING] = "kata-set-rules tromp-taylor",
        [TA_TROMP_TAYLOR] = "kata-set-rules tromp-taylor",
    };
    table->position.has_rule_set = true;
    table_ask(table, NULL, "%s", commands[rule_set]);
}

void position_tell_refused_komi(struct table *table, const char *opponent, double komi)
{
    if (komi != table->refused_komi)
        bot_tell(
            table->bot, opponent,
            "My engine does not take a komi of %g, and plays without knowing it. The count still has it.",
            komi);
    table->refused_komi = komi;
}

/* The komi may have changed since the audition. */
static void after_komi(struct table *table, const struct game *game, struct answer answer)
{
    if (!answer.is_success)
        position_tell_refused_komi(table, game_name(game, ta_opponent(table->color)), table->position.komi);
}

bool position_catch_up(struct table *table, const struct game *game)
{
    struct position *position = &table->position;
    const ta_terms *terms = ta_game_terms(game->referee);
    if (!position->has_size) {
        position->has_size = true;
        table_ask(table, must_succeed, "boardsize %d", terms->width);
    } else if (!position->has_rule_set) {
        position_ask_rule_set(table, terms->rule_set);
    } else if (!leads_to_game(table, game)) {
        clear_board(table, game);
    } else if (!position->has_komi || position->komi != terms->komi) {
        position->has_komi = true;
        position->komi = terms->komi;
        table_ask(table, after_komi, "komi %g", terms->komi);
    } else if (!position->has_time && time_tell_settings(table, game)) {
        position->has_time = true;
    } else if (position->handicap_given < position->handicap.count) {
        give_handicap(table, game);
    } else if (position->move_count < ta_game_move_count(game->referee)) {
        ta_move move = ta_game_move(game->referee, position->move_count);
        position_add_move(table, move.who, move.point);
        /* Engines refuse the suicide of one stone, which changes no more than a pass. */
        give_stone(table, game, move.who, (ta_point)(move.stones_lost == 1 ? TA_PASS : move.point));
    } else {
        return false;
    }
    return true;
}
