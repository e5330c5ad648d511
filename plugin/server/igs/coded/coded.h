/* Games in client mode. The order of the lines matters: proto/igs.md says what each client makes of them,
 * and tests/clients/ holds qGo and cgoban to it. */
#pragma once

#include "server/igs/client.h"

struct shown_clock {
    int seconds, stones;
};

static inline bool is_seated(const struct client *client, const struct game *game)
{
    return game_color_of(game, player_of(client)) != TA_NONE;
}

static inline int placed_count(const struct game *game)
{
    ta_point stones[TA_MAX_HANDICAP];
    return ta_game_placed_stones(game->referee, stones);
}

/* lines.c */
struct shown_clock show_clock(const ta_time_control *time, ta_clock clock);
void put_header(struct client *client, const struct game *game, const ta_timing *timing);
int shown_handicap(const struct game *game);
int shown_move_count(const struct game *game);
void put_handicap(struct client *client, const struct game *game);
void put_placement(struct client *client, const struct game *game, int index);
void put_move(struct client *client, const struct game *game, int index, const ta_points *captured);
void put_all_moves(struct client *client, const struct game *game);
void put_last_stone(struct client *client, const struct game *game);
void put_properties(struct client *client, const struct game *game);
void put_referee(struct client *client, const struct game *game, struct buffer *text);

/* marks.c */
void put_start_of_count(struct client *client, const struct game *game);
void put_change_of_marks(struct client *client, const struct game *game, const ta_event *event);

/* result.c */
void put_end(struct client *client, const struct game *game, const ta_event *event);
