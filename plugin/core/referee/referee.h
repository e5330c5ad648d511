/* The inside of a game.
 *
 * An action checks the rules, decides what happened, and passes that to ta_ref_commit as an event. Only
 * record.c and ending_record.c change what the record must keep, so restoring a game takes the same path as
 * playing it.
 *
 * Members that end in `_at` hold the host's time. Those that end in `_play_ms` are readings of the
 * stopwatch, and so do not move while the game stands still. */
#pragma once

#include <tachiai/game.h>

#include "core/clock/stopwatch.h"

struct hand {
    enum { HAND_FREE, HAND_HOLDING, HAND_PRESSING } state;
    ta_point point;
    ta_button button;
    ta_ms since_play_ms;
    ta_ms free_ms;   /* of this hold */
    bool uses_total; /* whether that comes out of the game's total */
};

struct line {
    enum { LINE_UP, LINE_IN_DOUBT, LINE_DOWN } state;
    ta_ms left_at; /* in doubt or down: the last sign of life */
    ta_ms came_at;
    ta_ms excused_ms;   /* as of `left_at` */
    ta_ms allowance_ms; /* likewise */
    ta_ms lag_ms;
    int returns;
};

struct seat {
    ta_clock clock; /* for the player to move: as of `turn_play_ms` */
    struct hand hand;
    struct line line;
    ta_ms held_ms; /* taken from the game's total of free holding */
    int requests, resumptions;
    bool has_moved, has_offered, was_refused_stop;
    bool had_disputed_unprovoked; /* the stop from which play was last resumed */
};

struct kept_move {
    ta_clock before, after;
    uint32_t hash; /* of the stones afterwards */
    ta_point point;
    uint8_t who;
    int16_t stones_lost; /* by suicide */
    uint8_t askers;      /* a bit for each player who then asked for no result */
};

/* The slow work. The first three count the marking with that index. */
enum { TASK_ADVICE = TA_NONE + 1, TASK_SETTLEMENT, TASK_SECOND_LOOK, TASK_STOP_CHECK, TASKS };

struct tasks {
    ta_ms retry_at[TASKS];     /* TA_NEVER unless that work is out */
    ta_ms fails_at;            /* if the game cannot go on without an answer */
    ta_ms waits_since_play_ms; /* TA_NEVER unless the host is keeping the work waiting */
};

struct ta_game {
    ta_terms terms;
    ta_phase phase;
    ta_color turn;
    ta_board board;
    ta_point placed[TA_MAX_HANDICAP];
    int placed_count;
    struct kept_move *moves;
    int move_count, move_capacity;
    int stones_played;   /* by those moves */
    int resumed_at_move; /* passes, cycles and undo reach no further back */
    struct seat seats[2];
    ta_open_offer offer;
    struct ending *ending; /* never NULL in TA_TIDYING */
    ta_result result;
    ta_color stop_asker;    /* or TA_NONE */
    uint32_t asked_version; /* of the position that the answer must be about */
    struct tasks tasks;

    ta_ms now;
    stopwatch watch;
    ta_ms turn_play_ms;  /* when the turn, or the tidying up, began */
    ta_ms announced_ms;  /* how far into the turn the last TA_EVENT_PERIOD was */
    ta_ms scene_play_ms; /* when the scene's countdown ends */
    ta_ms offer_play_ms;
    ta_ms owed_grace_ms; /* of a resumption, so that a drop cannot shorten it */
    bool in_grace;
    bool dropped_together;
    bool is_follower;
    bool delegates;

    const char *fault; /* see core/assert.h */

    uint32_t event_count;
    ta_listener *listener;
    void *listener_context;
};

static inline const ta_rule_set_info *rule_set_of(const ta_game *game)
{
    return ta_rule_set_about(game->terms.rule_set);
}

static inline double counted_komi(const ta_game *game)
{
    return game->terms.komi + ta_rule_set_compensation(game->terms.rule_set, game->terms.handicap);
}

/* `next` is the board after the move. */
static inline bool was_suicide(const ta_board *next, ta_point point)
{
    return point != TA_PASS && next->stones[point] == TA_NONE;
}

static inline ta_ms play_ms(const ta_game *game)
{
    return stopwatch_read(&game->watch, game->now);
}

static inline bool is_waiting(const ta_game *game)
{
    return game->tasks.waits_since_play_ms != TA_NEVER;
}

static inline void forget_tasks(ta_game *game)
{
    for (int task = 0; task < TASKS; task++)
        game->tasks.retry_at[task] = TA_NEVER;
}

/* Whether free handicap stones are still to be put down. */
static inline bool is_placing(const ta_game *game)
{
    return game->terms.rules.free_placement && game->placed_count < game->terms.handicap;
}

/* The countdown with which a turn begins, if it has one. */
static inline ta_ms opening_countdown_ms(const ta_game *game)
{
    return is_placing(game) ? game->terms.rules.placement_ms : game->terms.rules.first_move_ms;
}

static inline ta_color first_to_act(const ta_game *game)
{
    return game->terms.handicap && !is_placing(game) ? TA_WHITE : TA_BLACK;
}

/* What an action returns once it has been carried out. */
static inline ta_status soundness(const ta_game *game)
{
    return game->fault ? TA_BROKEN : TA_OK;
}

static inline ta_event event_by(ta_event_kind kind, ta_color who)
{
    return (ta_event){.kind = kind, .who = who, .point = TA_NO_POINT, .result.winner = TA_NONE};
}

/* record.c */
ta_status ta_ref_reserve_move(ta_game *game);
void ta_ref_apply(ta_game *game, const ta_event *event, ta_points *captured);
void ta_ref_announce(ta_game *game, ta_event *event);
void ta_ref_commit(ta_game *game, ta_event event); /* it does nothing in a broken game */
void ta_ref_finish(ta_game *game, ta_color winner, ta_reason reason);
void ta_ref_finish_with(ta_game *game, const ta_result *result, const ta_tally *tally);
void ta_ref_commit_end(ta_game *game, ta_event end);

/* audit.c: before an event is applied, and after. */
void ta_ref_audit_event(ta_game *game, const ta_event *event);
void ta_ref_audit_game(ta_game *game);
void ta_ref_end_broken(ta_game *game, const ta_result *result);

/* restore.c */
bool ta_ref_fits(const ta_game *game, const ta_event *event);

/* game.c */
void ta_ref_board_after(const ta_game *game, int moves, ta_board *board);

/* deadline.c: brings the game up to `now` for an action of `who`. */
ta_status ta_ref_admit(ta_game *game, ta_color who, ta_ms now);

/* timing.c */
ta_ms ta_ref_thinking_ms(const ta_game *game, ta_ms at_play_ms);
void ta_ref_bank_thinking(ta_game *game);

/* play.c */
void ta_ref_time_is_up(ta_game *game, ta_reason reason);
void ta_ref_let_go(ta_game *game, ta_color who);

/* placing.c */
void ta_ref_place(ta_game *game, ta_color who, ta_point point);
void ta_ref_placing_is_up(ta_game *game);

/* offer.c */
void ta_ref_close_offer(ta_game *game, ta_color refuser);

/* repetition.c */
uint32_t ta_ref_next_hash(const ta_game *game, const ta_board *next, ta_color who, ta_point point,
                          const ta_points *captured);
bool ta_ref_breaks_superko(const ta_game *game, const ta_board *next, ta_color who, uint32_t hash);
ta_status ta_ref_check_adjudication(const ta_game *game, ta_color who);

/* line.c */
ta_ms ta_ref_absence_deadline(const ta_game *game);
void ta_ref_absence_is_up(ta_game *game);
void ta_ref_read_line(const struct line *line, ta_ms now, ta_ms *excused_ms, ta_ms *allowance_ms);
void ta_ref_settle_line(struct line *line, ta_ms now);
void ta_ref_begin_grace(ta_game *game, ta_ms grace_ms);
