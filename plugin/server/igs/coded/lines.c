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

/* The phase, and then what is left of each part of the clock and its whole: main time, period, stones,
 * reserves, a reserve, and the delay that we never have. */
static void put_time(struct client *client, const struct game_view *game, ta_color color, ta_clock clock)
{
    const ta_time_control *control = &ta_game_terms(game->referee)->time;
    struct nmatch_time whole = nmatch_time_nearest(control);
    struct shown_clock shown = show_clock(control, clock);
    bool is_overtime = shown.stones >= 0, is_in_reserve = is_overtime && clock.reserves < whole.blocks;
    put_line(client, CODE_MOVE, "TIME:%d:%s(%c): %d %d/%d %d/%d %d/%d %d/%d %d/%d 0/0",
             game_number(client, game), shown_side(client, game, color), "BW"[color], is_overtime,
             is_overtime ? 0 : shown.seconds, whole.main_s, is_overtime ? shown.seconds : 0, whole.period_s,
             is_overtime ? shown.stones : whole.stones, whole.stones, whole.blocks ? clock.reserves : 0,
             whole.blocks, is_in_reserve ? shown.seconds : 0, whole.block_s);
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
    /* qGo shows no more for having these, and misreads the last. */
    if (!reader_has(client, TOGGLE_NMATCH) || client->is_qgo)
        return;
    const ta_terms *terms = ta_game_terms(game->referee);
    put_time(client, game, TA_WHITE, timing->clock[TA_WHITE]);
    put_time(client, game, TA_BLACK, timing->clock[TA_BLACK]);
    put_line(client, CODE_MOVE, "GAMERPROPS:%d: %d %d %.2f", game_number(client, game), terms->width,
             shown_handicap(game), terms->komi);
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

/* qGo reads these fields one place off, so it is sent the number twice. */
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
