/* Time, colours and status codes.
 *
 * Later versions add enumerators and struct members at the end, so give every switch a default and
 * initialise structs by member name. Functions named *_format return the buffer they were given. */
#ifndef TACHIAI_BASE_H
#define TACHIAI_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define TA_BEGIN_DECLS extern "C" {
#define TA_END_DECLS }
#else
#define TA_BEGIN_DECLS
#define TA_END_DECLS
#endif

TA_BEGIN_DECLS

/* A duration, or an instant on any monotonic clock that the host likes. */
typedef int64_t ta_ms;
#define TA_NEVER INT64_MAX

/* Black and White index arrays of two. TA_NONE is an empty point, or neither player. */
typedef enum { TA_BLACK, TA_WHITE, TA_NONE } ta_color;

static inline ta_color ta_opponent(ta_color color)
{
    return color == TA_BLACK ? TA_WHITE : TA_BLACK;
}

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
} ta_status;

/* A stable word for programs, such as "not_your_turn". */
const char *ta_status_name(ta_status status);

/* An English sentence for players, such as "It is not your move." */
const char *ta_status_text(ta_status status);

TA_END_DECLS
#endif
