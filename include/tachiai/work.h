/* The slow work of an ending, for a host that wants it on other threads.
 *
 * By default a game asks the adviser and counts by itself, inside the call that makes it necessary, which may
 * then take a second and 1 MB of stack. After ta_game_delegate it hands that work out:
 *
 *     after every call that changes the game:  while (has room && ta_game_take_work(game, &work)) queue it
 *     on any thread:                           ta_work_run(&work)
 *     back on the game's thread:               ta_game_give_work(game, &work, now)
 *
 * Work may be dropped, or come back late or out of order. What is unanswered after the rules' `work_ms` is
 * handed out again; until then a game has at most one piece of each kind out, and one count for each board.
 * The answers, and so the result, do not depend on when they come. But if the game cannot go on without one,
 * and none comes for twice `work_ms`, the adviser has failed: a stop that was asked for is granted, and a
 * result is held for a panel. A host that is merely busy says so with ta_game_set_waiting. */
#ifndef TACHIAI_WORK_H
#define TACHIAI_WORK_H

#include <tachiai/advice.h>
#include <tachiai/game.h>

TA_BEGIN_DECLS

typedef enum {
    TA_WORK_COUNT,       /* one count: usually milliseconds */
    TA_WORK_ADVICE,      /* up to a second or so */
    TA_WORK_SETTLEMENT,  /* a count or two for each way that the unsure groups may fall, up to 16 */
    TA_WORK_SECOND_LOOK, /* at unsure groups that decide the game: four times the advice */
    TA_WORK_STOP_CHECK,  /* whether the game is over: up to all of these */
} ta_work_kind;

/* A plain value of 32 KB that points at nothing: copy it, and forget it when you like. */
typedef struct {
    ta_work_kind kind;
    struct {
        uint64_t alignment;
        unsigned char bytes[32 * 1024];
    } inside; /* the referee's own, and no part of the interface */
} ta_work;

/* From now on the game hands its work out. Call it on a new game, or between ta_game_restore and
 * ta_game_suspend. */
void ta_game_delegate(ta_game *game);

/* Whether ta_game_take_work would give some. It is cheap; ask whenever you ask for the deadline. */
bool ta_game_wants_work(const ta_game *game);

/* Whether that would be TA_WORK_ADVICE, which takes longer than a count. */
bool ta_game_wants_advice(const ta_game *game);

/* Fills `work` with the most urgent piece, or returns false. It causes no event but changes the deadline:
 * `work_ms` runs from the last time that the game was told, so after a wait call ta_game_expire first. */
bool ta_game_take_work(ta_game *game, ta_work *work);

/* Does the work. It needs 1 MB of stack and shares nothing. If memory runs out, the work stays unanswered. */
void ta_work_run(ta_work *work);

/* Gives work back to the game that handed it out. What is stale or unanswered is ignored. Otherwise there are
 * events: TA_EVENT_COUNT, TA_EVENT_ADVICE, and whatever was waiting for them. */
void ta_game_give_work(ta_game *game, const ta_work *work, ta_ms now);

/* Says that the game's work is being kept waiting, or no longer is. Meanwhile the players' countdown stands
 * still, and the adviser does not count as failed. Each change is a TA_EVENT_WAIT, so call it only once the
 * wait is long enough to notice. */
void ta_game_set_waiting(ta_game *game, bool waits, ta_ms now);

TA_END_DECLS
#endif
