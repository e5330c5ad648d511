/* Time, colours and status codes.
 *
 * These hold in every header, unless a function's comment says otherwise:
 *
 *   - A function that returns a ta_status gives TA_OK or an error that its comment names, and the others
 *     cannot fail. What a comment asks of the caller is not checked.
 *   - A pointer is never NULL, and is not kept after the call. Text is UTF-8 that ends in a NUL.
 *   - Functions named *_format fill the buffer they were given, which is always large enough, and return
 *     it. Those named *_name return constant text that is never freed.
 *   - Different objects may be used on different threads at once.
 *
 * Later versions add enumerators and struct members at the end, so give every switch a default. Make a struct
 * with an initialiser that names its members, by zeroing it, or from its *_default function. */
#ifndef TACHIAI_BASE_H
#define TACHIAI_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// clang-format off
/* The shared library exports what is declared between these two, and nothing else. */
#ifdef __cplusplus
#define TA_BEGIN_DECLS _Pragma("GCC visibility push(default)") extern "C" {
#define TA_END_DECLS } _Pragma("GCC visibility pop")
#else
#define TA_BEGIN_DECLS _Pragma("GCC visibility push(default)")
#define TA_END_DECLS _Pragma("GCC visibility pop")
#endif
// clang-format on

/* Room for the members of later versions, so that the struct keeps its size. Leave it zero: that is what such
 * a member takes to mean "as before". A struct without it is complete. */
#define TA_RESERVED(words) uint64_t reserved[words]

TA_BEGIN_DECLS

/* A duration, or an instant on any monotonic clock that the host likes. */
typedef int64_t ta_ms;
#define TA_NEVER INT64_MAX

/* Black and White index arrays of two. TA_NONE is an empty point, or neither player. */
typedef enum { TA_BLACK, TA_WHITE, TA_NONE } ta_color;

/* Of TA_BLACK or TA_WHITE. */
static inline ta_color ta_opponent(ta_color color)
{
    return color == TA_BLACK ? TA_WHITE : TA_BLACK;
}

/* Every error but TA_BROKEN is a refusal, after which the object is still fit for use. */
typedef enum {
    TA_OK,
    TA_NO_MEMORY,
    TA_BAD_SIZE,
    TA_BAD_HANDICAP,
    TA_BAD_KOMI,
    TA_BAD_TIME,
    TA_BAD_RULES,
    TA_BAD_RECORD,
    TA_OFF_BOARD,
    TA_OCCUPIED,
    TA_KO,
    TA_SUICIDE,
    TA_NOT_YOUR_TURN,
    TA_NOT_IN_PLAY,
    TA_NOT_STOPPED,
    TA_NOT_ADJOURNED,
    TA_GAME_OVER,
    TA_PLAYER_AWAY,
    TA_HAND_BUSY,
    TA_PLAY_HAS_BEGUN,
    TA_NOT_ALLOWED,
    TA_NOTHING_TO_UNDO,
    TA_ALREADY_OFFERED,
    TA_OFFER_PENDING,
    TA_NO_OFFER,
    TA_NO_STONE,
    TA_NOT_YOUR_MARK,
    TA_TOO_MANY_REQUESTS,
    TA_STILL_PLACING,
    TA_BAD_CLASS,
    TA_BAD_TABLE,
    TA_UNLISTED_SIZE,
    TA_BAD_CONDITIONS,
    TA_NO_GAME,
    TA_NO_EVEN_GAMES,
    TA_OUTSIDE_OVERLAP,
    TA_QUEUE_FULL,
    TA_CANNOT_DIE,
    TA_BOARD_CHANGED,
    TA_TOO_SOON,
    TA_NOT_FILLABLE,
    TA_WOULD_CAPTURE,
    TA_NOT_YOUR_FILL,
    TA_DISPUTED,
    TA_PROPOSAL_MADE,
    TA_COUNTING,
    TA_OPPONENT_AWAY,
    TA_NO_RESUMPTIONS,
    TA_TOO_FEW_PASSES,
    TA_NO_REPETITION,
    TA_NO_CASE,
    TA_BAD_DETAIL,
    TA_NO_ENTRANT,
    TA_NO_ROUND,
    TA_NO_BOARD,
    TA_NO_ENTRY,
    TA_FIELD_FULL,
    TA_DESK_FULL,
    TA_TOURNEY_CLOSED,
    TA_ROUNDS_BEGUN,
    TA_PLAYER_EXCLUDED,
    TA_RESULTS_MISSING,
    TA_ALL_ROUNDS_PAIRED,
    TA_TOO_FEW_PLAYERS,
    TA_UNPAIRABLE,
    TA_ROUND_HAS_RESULTS,
    TA_NOT_FINISHED,
    TA_BROKEN, /* a bug: an assertion has failed in this game, queue or tournament; see its *_fault function
                */
    TA_BAD_NODE,
    TA_BAD_PROPERTY,
    TA_TREE_FULL,
    TA_SUPERKO,
} ta_status;

/* A stable word for programs, such as "not_your_turn", or "unknown" for what is no status. */
const char *ta_status_name(ta_status status);

/* An English sentence for players, such as "It is not your move." It is constant, and there is one for
 * any value. */
const char *ta_status_text(ta_status status);

TA_END_DECLS
#endif
