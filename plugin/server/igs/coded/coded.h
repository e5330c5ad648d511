/* Games in client mode. The order of the lines matters: proto/igs.md says what each client makes of them,
 * and tests/clients/ holds qGo and cgoban to it. */
#pragma once

#include "server/igs/client.h"

struct shown_clock {
    int seconds, stones;
};

static inline bool is_seated(const struct game_view *game)
{
    return game->seat != TA_NONE;
}

static inline int placed_count(const struct game_view *game)
{
    ta_point stones[TA_MAX_HANDICAP];
    return ta_game_placed_stones(game->referee, stones);
}

/* FNV-1a, to notice a change without keeping a copy. */
static inline uint32_t fingerprint(const ta_point *points, int count)
{
    uint32_t print = 2166136261U;
    for (int i = 0; i < count; i++)
        print = (print ^ (uint16_t)points[i]) * 16777619U;
    return print;
}

/* lines.c */
struct shown_clock show_clock(const ta_time_control *time, ta_clock clock);
void put_header(struct client *client, const struct game_view *game, const ta_timing *timing);
int shown_handicap(const struct game_view *game);

void put_handicap(struct client *client, const struct game_view *game);
void put_placement(struct client *client, const struct game_view *game, int index);
void put_placed_stone(struct client *client, const struct game_view *game, int index);
void put_properties(struct client *client, const struct game_view *game);
void put_referee(struct client *client, const struct game_view *game, struct buffer *text);

/* tail.c. All but the first three need the board to be open. */
int shown_move_count(struct client *client, const struct game_view *game);
void put_all_moves(struct client *client, const struct game_view *game);
void put_last_stone(struct client *client, const struct game_view *game);
/* For a client that has, or will ask for, all the moves as they now stand. */
void note_moves(struct client *client, const struct game_view *game);
void put_new_move(struct client *client, const struct game_view *game, const ta_event *event);
void put_undone_move(struct client *client, const struct game_view *game, const ta_event *event);
void put_last_passes(struct client *client, const struct game_view *game);
void take_back_click(struct client *client, const struct game_view *game); /* of q5Go's, which was refused */
bool tail_is_stale(struct client *client, const struct game_view *game);
void put_new_tail(struct client *client, const struct game_view *game, const ta_timing *timing);

/* marks.c */
void put_start_of_count(struct client *client, const struct game_view *game);
void put_change_of_count(struct client *client, const struct game_view *game, const ta_event *event);

/* result.c */
void put_end(struct client *client, const struct game_view *game, const ta_event *event);
