/* What a game needs only from the stop on. It is allocated then, and freed if play resumes.
 *
 * A version is the number of the event that last changed a thing, so none is ever used twice, and an answer
 * that quotes another one is stale. */
#pragma once

#include <tachiai/ending.h>
#include <tachiai/work.h>

#include "common/result.h"
#include "core/referee/referee.h"

/* Marks and fills over the position at the stop. */
struct sheet {
    uint8_t marked_by[TA_MAX_POINTS], filled_by[TA_MAX_POINTS];
    uint32_t version;
    uint32_t marks_version;
    uint32_t tally_version; /* 0 while there is none */
    ta_tally tally;
};

/* The first three count the sheet with that index. */
enum { ERRAND_ADVICE = TA_NONE + 1, ERRAND_SETTLEMENT, ERRANDS };

struct ending {
    uint32_t version;       /* of the stop */
    struct sheet sheets[3]; /* each player's proposal, and at TA_NONE the common board */
    ta_party parties[2];    /* without `resumptions_left` */
    ta_ms guard_ends_at[2];
    bool has_proposals;
    bool cannot_die[TA_MAX_POINTS];
    bool was_conceded[TA_MAX_POINTS]; /* on the common board, even if that was taken back */

    enum { ADVICE_AWAITED, ADVICE_GIVEN, ADVICE_LATE } advice_state;
    ta_advice advice;     /* unsure of everything unless it is given */
    ta_color sure_winner; /* however the stones fall of which the adviser is unsure */

    ta_ms retry_at[ERRANDS]; /* TA_NEVER unless that work is out */
    ta_ms late_at;           /* in TA_SCENE_COUNTING */
};

/* The index of the sheet that a player works on, or that an observer sees. */
static inline ta_color sheet_of(const ta_game *game, ta_color who)
{
    return game->phase == TA_TIDYING && game->ending->has_proposals ? who : TA_NONE;
}

static inline bool is_counted(const struct sheet *sheet)
{
    return sheet->tally_version && sheet->tally_version == sheet->version;
}

static inline bool is_silent(const ta_game *game, ta_color who)
{
    return game->phase == TA_TIDYING && game->ending->parties[who].is_silent;
}

static inline bool has_finished(const ta_party *party)
{
    return party->has_accepted || party->is_silent;
}

static inline bool is_counting(const ta_game *game)
{
    return game->phase == TA_TIDYING && has_finished(&game->ending->parties[TA_BLACK]) &&
           has_finished(&game->ending->parties[TA_WHITE]);
}

/* Whether the game stands still for this player. Nobody waits for one who is out of time. */
static inline bool is_missed(const ta_game *game, ta_color who)
{
    return game->seats[who].line.state == LINE_DOWN && !is_silent(game, who);
}

static inline ta_result result_of(const ta_count *count)
{
    return result_by_count(count->score[TA_BLACK], count->score[TA_WHITE]);
}

static inline ta_color leader_of(const ta_count *count)
{
    return result_of(count).winner;
}

static inline bool has_case(const ta_game *game)
{
    const ta_result *result = &game->result;
    return game->phase == TA_OVER &&
           (ta_result_is_held(result) || result->may_appeal[TA_BLACK] || result->may_appeal[TA_WHITE]);
}

/* ending_record.c */
ta_status ta_ref_reserve_ending(ta_game *game);
void ta_ref_free_ending(ta_game *game);
bool ta_ref_ending_fits(const ta_game *game, const ta_event *event);
void ta_ref_apply_ending(ta_game *game, const ta_event *event);

/* map.c: readers want a map that fits. */
void ta_ref_write_advice(const ta_board *board, const ta_advice *advice, ta_color sure_winner, char *map);
bool ta_ref_advice_fits(const ta_board *board, const char *map);
void ta_ref_read_advice(const ta_board *board, const char *map, ta_advice *advice, ta_color *sure_winner);
void ta_ref_write_tally(const ta_board *board, const ta_tally *tally, char *map);
bool ta_ref_tally_fits(const ta_board *board, const char *map);
void ta_ref_read_tally(const ta_board *board, double komi, const char *map, ta_tally *tally);

/* stop.c */
bool ta_ref_play_has_stopped(const ta_game *game);
void ta_ref_stop(ta_game *game, ta_color forcer);
void ta_ref_silence(ta_game *game, bool black, bool white);

/* tidy.c: as ta_ref_admit, for an action on the player's sheet, or on the common board only. */
ta_status ta_ref_admit_to_sheet(ta_game *game, ta_color who, ta_ms now);
ta_status ta_ref_admit_to_common(ta_game *game, ta_color who, ta_ms now);

/* view.c */
void ta_ref_marks(const ta_game *game, const struct sheet *sheet, ta_marks *marks);
void ta_ref_plain_tally(const ta_board *board, const ta_marks *marks, ta_tally *tally);
int ta_ref_resumptions_left(const ta_game *game, ta_color who);

/* settle.c */
int ta_ref_number_groups(const ta_board *board, const uint8_t *kinds, int16_t *groups);
bool ta_ref_proposes_dead(const ta_game *game, ta_color whose, ta_point stone);
bool ta_ref_frame_dispute(const ta_game *game, const ta_advice *judge, ta_marks *marks, bool *is_open);
bool ta_ref_was_overruled(const ta_game *game, ta_color who);
ta_status ta_ref_weigh(const ta_board *board, const ta_marks *marks, const bool *is_open, int most_bundles,
                       ta_tally *closest, bool *is_decided);
enum { SETTLEMENT_BUNDLES = 4 }; /* each doubles the counts, which on an open board are slow */

/* work.c */
bool ta_ref_take_work(ta_game *game, ta_work *work);
void ta_ref_frame_work(const ta_game *game, int errand, ta_work *work);

/* verdict.c */
bool ta_ref_needs_warning(const ta_game *game, ta_color who);
bool ta_ref_needs_settlement(const ta_game *game);
void ta_ref_advance(ta_game *game);
void ta_ref_work_is_late(ta_game *game);
