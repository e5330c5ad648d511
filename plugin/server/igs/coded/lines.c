/* Headers, moves and kibitzes, of which all else is made. */
#include "server/igs/coded/coded.h"

struct shown_clock show_clock(const ta_time_control *time, ta_clock clock)
{
    int left_ms = clock.main_ms ? clock.main_ms : clock.period_ms;
    struct shown_clock shown = {(left_ms + 999) / 1000, -1};
    if (time->system == TA_UNTIMED && left_ms > TA_MAX_PERIOD_MS - 1000)
        shown.seconds--; /* qGo shows a whole day as 0:00:00 */
    if (!clock.main_ms && time->period_ms)
        shown.stones = time->system == TA_CANADIAN ? clock.stones : 1;
    return shown;
}

/* Sets a client's clocks, and says which game the lines that follow are about. */
void put_header(struct client *client, const struct game_view *game, const ta_timing *timing)
{
    const ta_time_control *time = &ta_game_terms(game->referee)->time;
    const int *prisoners = ta_game_board(game->referee)->prisoners;
    struct shown_clock white = show_clock(time, timing->clock[TA_WHITE]),
                       black = show_clock(time, timing->clock[TA_BLACK]);
    put_line(client, CODE_MOVE, "Game %d I: %s (%d %d %d) vs %s (%d %d %d)", game_number(client, game),
             shown_side(client, game, TA_WHITE), prisoners[TA_WHITE], white.seconds, white.stones,
             shown_side(client, game, TA_BLACK), prisoners[TA_BLACK], black.seconds, black.stones);
}

/* A client that is told of a handicap puts the stones on star points. So free ones are no handicap to it,
 * but Black's moves with White's passes between. */
int shown_handicap(const struct game_view *game)
{
    const ta_terms *terms = ta_game_terms(game->referee);
    return terms->rules.free_placement ? 0 : terms->handicap;
}

void put_placed_stone(struct client *client, const struct game_view *game, int index)
{
    char point[TA_POINT_TEXT_SIZE];
    ta_point stones[TA_MAX_HANDICAP];
    ta_game_placed_stones(game->referee, stones);
    put_line(client, CODE_MOVE, "%3d(B): %s", 2 * index,
             ta_point_format(ta_game_board(game->referee), stones[index], point));
}

void put_placement(struct client *client, const struct game_view *game, int index)
{
    if (index)
        put_line(client, CODE_MOVE, "%3d(W): Pass", 2 * index - 1);
    put_placed_stone(client, game, index);
}

void put_handicap(struct client *client, const struct game_view *game)
{
    if (shown_handicap(game))
        put_line(client, CODE_MOVE, "  0(B): Handicap %d", shown_handicap(game));
    for (int i = 0; i < placed_count(game); i++)
        put_placement(client, game, i);
}

/* qGo reads these fields one place off, so it is sent the number twice. Nobody else needs the line. */
void put_properties(struct client *client, const struct game_view *game)
{
    const ta_terms *terms = ta_game_terms(game->referee);
    int number = game_number(client, game);
    if (client->is_qgo)
        put_line(client, CODE_MOVE, "GAMERPROPS:%d: %d %d %d %.2f", number, number, terms->width,
                 shown_handicap(game), terms->komi);
}

void put_kibitz(struct client *client, const struct game_view *game, const char *name, struct rank_label rank,
                const char *text)
{
    if (!client->is_coded) {
        put_text(client, CODE_KIBITZ, "Game %d, %s kibitzes: %s", game_number(client, game), name, text);
    } else if (board_find(client, game)) {
        put_line(client, CODE_KIBITZ, "Kibitz %s [%s]: Game %s vs %s [%d]", name, rank_column(rank).text,
                 shown_side(client, game, TA_WHITE), shown_side(client, game, TA_BLACK),
                 game_number(client, game));
        put_text(client, CODE_KIBITZ, "   %s", text);
    }
}

/* The referee speaks as a kibitzer, which both clients show beside the board. Frees `text`. */
void put_referee(struct client *client, const struct game_view *game, struct buffer *text)
{
    if (text->length)
        put_kibitz(client, game, "Tachiai", NO_RANK, text->bytes);
    buffer_free(text);
}
