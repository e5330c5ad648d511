/* What happens in a game. The terms and the numbered events are its whole record. */
#ifndef TACHIAI_EVENT_H
#define TACHIAI_EVENT_H

#include <tachiai/board.h>
#include <tachiai/clock.h>

TA_BEGIN_DECLS

enum { TA_EVENT_TEXT_SIZE = 1024, TA_RESULT_TEXT_SIZE = 16, TA_EVENT_MAP_SIZE = TA_MAX_POINTS + 2 };

typedef enum { TA_OFFER_NONE, TA_OFFER_UNDO, TA_OFFER_ADJOURN, TA_OFFER_KOMI, TA_OFFER_NO_RESULT } ta_offer;

/* The countdown of the game as a whole. */
typedef enum {
    TA_SCENE_NONE,
    TA_SCENE_FIRST_MOVE,
    TA_SCENE_TIDYING,
    TA_SCENE_ADJOURNED,
    TA_SCENE_PLACING,
    TA_SCENE_PROPOSALS,
    TA_SCENE_COUNTING, /* the players have finished and the referee awaits its work; no drop stops this one */
} ta_scene;

typedef enum {
    TA_BY_COUNT, /* without a winner: jigo */
    TA_BY_RESIGNATION,
    TA_BY_TIME,
    TA_BY_ABSENCE,         /* without a winner: both dropped together, and neither came back */
    TA_BY_NO_FIRST_MOVE,   /* has a winner only in a rated game */
    TA_BY_NO_AGREEMENT,    /* only in older records: the loser never accepted the count; no result */
    TA_BY_EXPIRY,          /* an adjourned game was not taken up: no result */
    TA_BY_RULING,          /* of the host or a panel; without a winner: no result */
    TA_BY_UNSETTLED,       /* both declared that a deciding move is left: both lose */
    TA_BY_REPETITION,      /* no result */
    TA_BY_HELD_DISPUTE,    /* held for a panel, with two proposals */
    TA_BY_HELD_REPETITION, /* held for a panel, with a cycle */
    TA_BY_RULED_JIGO,
    TA_BY_RULED_BOTH_LOSE,
} ta_reason;

typedef struct {
    ta_color winner;
    ta_reason reason;
    double score[2];    /* for TA_BY_COUNT */
    bool may_appeal[2]; /* did not win, and did not accept that, or the adviser counts it otherwise */
    TA_RESERVED(2);
} ta_result;

/* Every clock and countdown at one instant. Durations say how much is left. */
typedef struct {
    ta_clock clock[2];
    ta_color running; /* whose clock runs once `grace_ms` and `paused_ms` have passed, or TA_NONE */
    ta_ms paused_ms;  /* a held stone or a pressed button keeps that clock still */
    ta_ms grace_ms;   /* nothing runs before this has passed */

    bool away[2];        /* while either is, only absences run */
    ta_ms excused_ms[2]; /* absence that is free, and is spent first */
    ta_ms allowance_ms[2];

    ta_scene scene;
    ta_ms scene_ms;
    ta_ms offer_ms;
    ta_ms button_ms[2]; /* each player's own business */
    ta_ms guard_ms[2];  /* before each player can accept; no drop stops it */

    bool is_waiting; /* for a busy adviser, and meanwhile `scene_ms` does not run */
    TA_RESERVED(4);
} ta_timing;

typedef enum {
    TA_EVENT_MOVE,       /* `who` played `point`, which may be TA_PASS */
    TA_EVENT_UNDO,       /* the last move, `who`'s at `point`, was taken back */
    TA_EVENT_HANDICAP,   /* `who` set a handicap of `amount` stones, and the komi became `komi` */
    TA_EVENT_KOMI,       /* both agreed on `komi` */
    TA_EVENT_OFFER,      /* `who` made an `offer`, with `komi` if it is of that kind */
    TA_EVENT_REFUSAL,    /* `who` refused the `offer`; TA_NONE if it lapsed */
    TA_EVENT_TIME_ADDED, /* `who` was given `amount` milliseconds */
    TA_EVENT_PERIOD,     /* `who` ran into overtime, or into the next period or block */
    TA_EVENT_HAND,       /* `who` held a stone, pressed a button, let go or asked to stop; not numbered */
    TA_EVENT_DROP,       /* `who` lost the line */
    TA_EVENT_RETURN,     /* `who` is back; `amount` is 1 if that counts against the free returns */
    TA_EVENT_GRACE_OVER,
    TA_EVENT_SUSPEND, /* the host stopped or restarted, and both are away */
    TA_EVENT_ADJOURN,
    TA_EVENT_RECONVENE, /* the adjourned game goes on */
    TA_EVENT_STOP,      /* tidying up begins; `who` forced that, or is TA_NONE; see ta_game_no_show */
    TA_EVENT_MARK,      /* `who` marked the string at `point` dead */
    TA_EVENT_UNMARK,
    TA_EVENT_ACCEPT, /* `who` accepts the common board as it stands, or has made their proposal */
    TA_EVENT_END,    /* with `result` */
    TA_EVENT_PLACE,  /* a free handicap stone went on `point`; `who` is TA_NONE if the referee chose it */
    TA_EVENT_FILL,   /* `who` put a stone on `point` while tidying up */
    TA_EVENT_UNFILL,
    TA_EVENT_WARNING,   /* `who` accepted less than the adviser gives them, and has to accept again */
    TA_EVENT_UNSETTLED, /* `who` declared that a deciding move is left */
    TA_EVENT_RESUME,    /* `who` asked for play to go on, and the opponent is to move */
    TA_EVENT_DISPUTE,   /* `who` closed the common board, and proposals begin */
    TA_EVENT_SILENCE, /* `who` ran out of time after the stop, TA_NONE if both did; it too begins proposals */
    TA_EVENT_PROPOSE_DEAD,  /* in `who`'s proposal, the string at `point`; private */
    TA_EVENT_PROPOSE_ALIVE, /* likewise */
    TA_EVENT_COUNT,         /* of the common board, or privately of `who`'s proposal; not numbered */
    TA_EVENT_ADVICE,     /* the adviser has answered, or looked again; ta_game_advice has what may be shown */
    TA_EVENT_RULING,     /* after the end, a case was closed with `result` */
    TA_EVENT_TIME_TAKEN, /* `who` lost `amount` milliseconds as a penalty */
    TA_EVENT_NOT_FINISHED, /* the stop that `who` asked for is refused; private, and not numbered */
    TA_EVENT_WAIT,         /* `timing.is_waiting` has changed; not numbered */
} ta_event_kind;

typedef struct {
    uint32_t number; /* from 1 without gaps; 0 for an event that is no part of the record */
    ta_event_kind kind;
    ta_color who;
    ta_point point;
    ta_offer offer;
    int32_t amount; /* of a move: the free holding that it took from the game's total, in milliseconds;
                       in an ending: the referee's own */
    double komi;
    ta_result result;
    ta_timing timing;            /* just after the event */
    const ta_points *captured;   /* by a move, valid during the listener's call; otherwise NULL */
    char map[TA_EVENT_MAP_SIZE]; /* the opinion or the final count, for the record only: show nobody */
    TA_RESERVED(4);
} ta_event;

/* The only player who may be told of an event while the game lasts, or TA_NONE if anybody may. For the same
 * reason, the record of an unfinished game is shown to nobody. */
ta_color ta_event_audience(const ta_event *event);

/* One line of text that every later version reads. Of `timing` it keeps what outlives a restart. */
char *ta_event_format(const ta_event *event, char text[TA_EVENT_TEXT_SIZE]);

/* Reads such a line, up to a newline or the end. Fails with TA_BAD_RECORD. */
ta_status ta_event_parse(const char *text, ta_event *event);

/* A result without a winner is one of these three, or else no result. */
bool ta_result_is_jigo(const ta_result *result);
bool ta_result_is_both_lose(const ta_result *result);
bool ta_result_is_held(const ta_result *result);

/* As in SGF: "B+6.5", "W+R", "B+T", "W+F", "B+" by a ruling, "0", "Void", "?" while held, or "Both lost". */
char *ta_result_format(const ta_result *result, char text[TA_RESULT_TEXT_SIZE]);

/* Stable words for programs. */
const char *ta_event_name(ta_event_kind kind);
const char *ta_offer_name(ta_offer offer);
const char *ta_reason_name(ta_reason reason);
const char *ta_scene_name(ta_scene scene);

TA_END_DECLS
#endif
