/* The end of a game, and the news of games. */
#include <math.h>
#include <string.h>

#include "server/igs/coded/coded.h"

/* cgoban drops the sign of a score, so komi that White gives is added to Black's. */
static double shown_score(const struct game_view *game, ta_color color)
{
    return ta_game_result(game->referee)->score[color] - fmin(0, ta_game_terms(game->referee)->komi);
}

static void put_final_board(struct client *client, const struct game_view *game, const ta_timing *timing)
{
    const ta_terms *terms = ta_game_terms(game->referee);
    const ta_board *board = ta_game_board(game->referee);
    ta_view view;
    ta_game_view(game->referee, TA_NONE, &view);
    const ta_count *count = &view.tally.count;
    for (int i = 0; i < 2; i++) {
        ta_color color = i ? TA_BLACK : TA_WHITE;
        struct shown_clock clock = show_clock(&terms->time, timing->clock[color]);
        put_line(client, CODE_BOARD, "%s %s %d %d %d T %.1f %d", shown_side(client, game, color),
                 rank_column(RANK_OF(&game->card->sides[color])).text, count->prisoners[color], clock.seconds,
                 clock.stones, terms->komi, shown_handicap(game));
    }
    for (int column = 0; column < board->width; column++) {
        char digits[TA_MAX_SIZE + 1] = {0};
        for (int row = 0; row < board->height; row++) {
            ta_point point = ta_point_at(column, row);
            ta_color stone = points_have(&view.dead, point) && view.tally.roles[point] != TA_ROLE_STANDING
                                 ? TA_NONE
                                 : board->stones[point];
            EACH_COLOR (color)
                if (points_have(&view.fills[color], point))
                    stone = color;
            digits[row] = (char)(stone == TA_NONE ? "543"[count->owner[point]] : "01"[stone]);
        }
        put_line(client, CODE_BOARD, "%2d: %s", column, digits);
    }
}

static bool has_territory(const struct game_view *game)
{
    ta_view view;
    ta_game_view(game->referee, TA_NONE, &view);
    return view.tally.count.territory[TA_BLACK] || view.tally.count.territory[TA_WHITE];
}

static void put_score(struct client *client, const struct game_view *game, const ta_timing *timing)
{
    if (!client->is_q5go || has_territory(game)) /* it crashes on a board without any */
        put_final_board(client, game, timing);
    put_line(client, CODE_SCORE, "%s (W:O): %.1f to %s (B:#): %.1f", shown_side(client, game, TA_WHITE),
             shown_score(game, TA_WHITE), shown_side(client, game, TA_BLACK), shown_score(game, TA_BLACK));
}

void put_end(struct client *client, const struct game_view *game, const ta_event *event)
{
    const ta_result *result = &event->result;
    if (result->reason == TA_BY_COUNT)
        put_score(client, game, &event->timing);
    else if (result->winner != TA_NONE)
        put_text(client, CODE_INFO,
                 result->reason == TA_BY_RESIGNATION ? "%s has resigned the game."
                                                     : "%s has run out of time.",
                 shown_side(client, game, ta_opponent(result->winner)));
}

/* The protocol has no form for a forfeit or for no result, so the nearest closes the board. */
static void put_outcome(struct client *client, enum code code, const struct game_view *game, int number)
{
    const ta_result *result = ta_game_result(game->referee);
    struct buffer line = {0};
    buffer_print(&line, "{Game %d: %s vs %s : ", number, shown_side(client, game, TA_WHITE),
                 shown_side(client, game, TA_BLACK));
    for (char *found = line.bytes;
         (found = strstr(found, "Black"));) /* in a name, qGo takes it for the loser */
        *found = 'b';
    if (result && result->reason == TA_BY_COUNT)
        buffer_print(&line, "W %.1f B %.1f", shown_score(game, TA_WHITE), shown_score(game, TA_BLACK));
    else if (result && result->winner == TA_NONE && !client->is_coded)
        narrate_result(game->card, result, &line);
    else if (!result || result->winner == TA_NONE)
        buffer_print(&line, "has adjourned.");
    else
        buffer_print(&line, "%s %s.", result->winner == TA_WHITE ? "Black" : "White",
                     result->reason == TA_BY_RESIGNATION ? "resigns" : "forfeits on time");
    put_line(client, code, "%s}", line.bytes);
    buffer_free(&line);
}

void igs_render_game_news(struct client *client, const struct game_news_view *view)
{
    const struct game_view *game = &view->game;
    enum news news = view->news;
    bool has_board = board_find(client, game);
    int number = can_draw(client, game) ? game_number(client, game) : 0;
    const char *white = shown_side(client, game, TA_WHITE), *black = shown_side(client, game, TA_BLACK);
    if (news == NEWS_ENDED)
        board_close(client, game);
    if (!number || (has_board && !client->is_coded))
        return;
    if (news == NEWS_BEGAN)
        put_line(client, CODE_SHOUT, "{Match %d: %s [%s] vs. %s [%s] }", number, white,
                 rank_column(RANK_OF(&game->card->sides[TA_WHITE])).text, black,
                 rank_column(RANK_OF(&game->card->sides[TA_BLACK])).text);
    else if (news == NEWS_RESUMED && !has_board)
        put_line(client, CODE_SHOUT, "{Game %d: %s vs %s @ Move %d}", number, white, black,
                 ta_game_move_count(game->referee));
    if (news != NEWS_ENDED)
        return;
    if (has_board && !is_seated(game))
        put_outcome(client, CODE_INFO, game, number);
    put_outcome(client, CODE_SHOUT, game, number);
}
