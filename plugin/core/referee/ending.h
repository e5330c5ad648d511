/* What a game needs only from the stop on. It is allocated then, and freed if play resumes.
 *
 * A version is the number of the event that last changed a thing, so none is ever used twice, and an answer
 * that quotes another one is stale. */
#pragma once

#include <tachiai/ending.h>

#include "core/count/tally.h"
#include "core/outlook/outlook.h"
#include "core/referee/referee.h"
#include "core/referee/work.h"

/* Marks and fills over the position at the stop. */
struct marking {
    uint8_t marked_by[TA_MAX_POINTS], filled_by[TA_MAX_POINTS];
    uint32_t version;
    uint32_t marks_version;
    uint32_t tally_version; /* 0 while there is none */
    ta_tally tally;
};

/* What came with the adviser's opinion, but for a record of release 0.1. */
struct outlook {
    bool is_known;
    ta_color winner; /* of the best count */
    bool is_wide_open;
    bool is_barren; /* then the best count means nothing */
    bool is_gap[TA_MAX_POINTS], is_thrown[TA_MAX_POINTS];
};

struct ending {
    uint32_t version;           /* of the stop */
    uint32_t word_version;      /* of the last word of a player or the adviser */
    struct marking markings[3]; /* each player's proposal, and at TA_NONE the common board */
    ta_party parties[2];        /* without `resumptions_left` */
    ta_ms guard_ends_at[2];
    bool has_proposals, is_disputed;
    bool has_waived[2]; /* the right to resume */
    ta_color no_show;
    bool cannot_die[TA_MAX_POINTS];
    bool was_conceded[TA_MAX_POINTS];    /* on the common board, even if that was taken back */
    bool was_accepted[2][TA_MAX_POINTS]; /* dead on the common board when the player last accepted it */

    bool has_advice, wants_second_look, has_looked_again;
    ta_advice advice; /* unsure of everything until it has come */
    struct outlook outlook;

    ta_result first_result; /* before any ruling */
    bool has_failed;        /* the adviser, which is why that is held */
};

/* The `amount` of an event in an ending, which is otherwise 0. These are stored in records. */
enum {
    STOP_FOR_NO_SHOW = 1,
    PROPOSALS_FROM_OWN_MARKS = 1, /* in release 0.1 they began with all marks, and nobody could resume */
    WARNING_OF_SETTLEMENT = 1,
    ADVICE_LOOKED_AGAIN = 1,
    END_BY_FAILURE = 1,
};

/* An event is numbered after it has been applied. */
static inline uint32_t next_version(const ta_game *game)
{
    return game->event_count + 1;
}

/* Until unanswered work is handed out again. */
static inline ta_ms retry_ms(const ta_game *game)
{
    return max_ms(game->terms.rules.work_ms, SECONDS(1));
}

/* Until an adviser that gives no answer has failed. */
static inline ta_ms patience_ms(const ta_game *game)
{
    return 2 * retry_ms(game);
}

static inline void renew_patience(ta_game *game)
{
    game->tasks.fails_at = game->now + patience_ms(game);
}

/* The index of the marking that a player works on, or that an observer sees. */
static inline ta_color marking_of(const ta_game *game, ta_color who)
{
    return game->phase == TA_TIDYING && game->ending->has_proposals ? who : TA_NONE;
}

static inline bool is_counted(const struct marking *marking)
{
    return marking->tally_version && marking->tally_version == marking->version;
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

/* Whether a player would rather have this winner than that one. TA_NONE is jigo. */
static inline bool prefers(ta_color who, ta_color winner, ta_color other)
{
    return winner != other && (winner == who || other == ta_opponent(who));
}

static inline bool calls_for_case(const ta_result *result)
{
    return ta_result_is_held(result) || result->may_appeal[TA_BLACK] || result->may_appeal[TA_WHITE];
}

static inline bool has_case(const ta_game *game)
{
    return game->phase == TA_OVER && calls_for_case(&game->result);
}

/* ending_record.c */
ta_status ta_ref_reserve_ending(ta_game *game);
void ta_ref_free_ending(ta_game *game);
bool ta_ref_ending_fits(const ta_game *game, const ta_event *event);
void ta_ref_apply_ending(ta_game *game, const ta_event *event);

/* map.c: readers want a map that fits. */
void ta_ref_write_advice(const ta_board *board, const ta_advice *advice, const struct outlook *outlook,
                         char *map);
bool ta_ref_advice_fits(const ta_board *board, const char *map);
void ta_ref_read_advice(const ta_board *board, const char *map, ta_advice *advice, struct outlook *outlook);
void ta_ref_write_tally(const ta_board *board, const ta_tally *tally, char *map);
bool ta_ref_tally_fits(const ta_board *board, const char *map);
void ta_ref_read_tally(const ta_game *game, const char *map, ta_tally *tally);

/* stop.c */
int ta_ref_passes_lacking(const ta_game *game);
bool ta_ref_play_has_stopped(const ta_game *game);
void ta_ref_stop(ta_game *game);
void ta_ref_silence(ta_game *game, bool black, bool white);

/* resume.c */
bool ta_ref_awaits_first_resumed_move(const ta_game *game);
void ta_ref_stop_for_no_show(ta_game *game);
int ta_ref_resumptions_left(const ta_game *game, ta_color who);
bool ta_ref_may_yet_be_resumed(const ta_game *game);

/* forced_stop.c */
void ta_ref_grant_stop(ta_game *game);
void ta_ref_take_stop_check(ta_game *game, const struct work *work);

/* tidy.c: as ta_ref_admit, for an action on the player's marking, or on the common board only. */
ta_status ta_ref_admit_to_marking(ta_game *game, ta_color who, ta_ms now);
ta_status ta_ref_admit_to_common(ta_game *game, ta_color who, ta_ms now);

/* view.c */
void ta_ref_marks(const ta_game *game, const struct marking *marking, ta_marks *marks);

/* proposal.c */
bool ta_ref_proposes_dead(const ta_game *game, ta_color whose, ta_point stone);
bool ta_ref_is_disputed(const ta_game *game, ta_point point);
bool ta_ref_frame_dispute(const ta_game *game, ta_marks *marks, bool *is_undecided);

/* work.c */
bool ta_ref_take_work(ta_game *game, struct work *work);
void ta_ref_frame_work(const ta_game *game, int task, struct work *work);
void ta_ref_refund_wait(ta_game *game);

/* conclusion.c */
bool ta_ref_needs_warning(const ta_game *game, ta_color who);
bool ta_ref_is_acceptance_final(const ta_game *game, ta_color who);
bool ta_ref_needs_settlement(const ta_game *game);
void ta_ref_take_advice(ta_game *game, const struct work *work);
void ta_ref_advance(ta_game *game);
void ta_ref_adviser_has_failed(ta_game *game);
