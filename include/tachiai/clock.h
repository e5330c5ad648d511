/* Time systems, as arithmetic on one player's clock. */
#ifndef TACHIAI_CLOCK_H
#define TACHIAI_CLOCK_H

#include <tachiai/base.h>

TA_BEGIN_DECLS

enum {
    TA_MAX_MAIN_MS = 7 * 24 * 3600 * 1000,
    TA_MAX_PERIOD_MS = 24 * 3600 * 1000, /* also what an untimed game allows for a move */
    TA_MAX_TIME_COUNT = 100,             /* of periods, blocks or stones */
    TA_TIME_TEXT_SIZE = 48,
    TA_MAX_MOVE_DAYS = 14,
};

typedef enum {
    TA_UNTIMED,
    TA_ABSOLUTE,
    TA_FISCHER,
    TA_CANADIAN,
    TA_BYOYOMI,
    TA_NHK,
    TA_CORRESPONDENCE
} ta_time_system;

/* Durations are whole seconds. Members that the system does not use are 0.
 *
 *   system       as text                            rule
 *   TA_UNTIMED   untimed                            24 hours a move
 *   TA_ABSOLUTE  absolute:MAIN
 *   TA_FISCHER   fischer:MAIN/EXTRA                 each move adds EXTRA
 *   TA_CANADIAN  canadian:MAIN/PERIOD/COUNT         COUNT stones a period
 *   TA_BYOYOMI   byoyomi:MAIN/PERIOD/COUNT          COUNT periods that start afresh with each move
 *   TA_NHK       nhk:PERIOD/EXTRA/COUNT[/MAIN]      PERIOD a move, and COUNT reserve blocks of EXTRA
 *
 * TA_CORRESPONDENCE has a PERIOD of up to TA_MAX_MOVE_DAYS for each move, and is written
 * correspondence:PERIOD. ta_time_parse refuses that, since such a game needs other countdowns too: see
 * correspondence.h. */
typedef struct {
    ta_time_system system;
    int32_t main_ms;
    int32_t period_ms;
    int32_t extra_ms;
    int32_t count;
} ta_time_control;

/* A reading. Main time is spent first, then the period, then one reserve after another. */
typedef struct {
    int32_t main_ms;
    int32_t period_ms; /* what is left of the current period or block */
    int16_t reserves;  /* periods or blocks that can follow it */
    int16_t stones;    /* still to play in a Canadian period, otherwise 0 */
} ta_clock;

/* Fails with TA_BAD_TIME for an unknown system, a fraction of a second, a member above its limit, one that
 * is set but not used, or a 0 anywhere but in Fischer's EXTRA, NHK's COUNT and a MAIN that a period follows.
 * The functions below want a control that passes, and a reading that was made with it. */
ta_status ta_time_check(const ta_time_control *control);

/* Reads the text form above, with durations in seconds. Fails with TA_BAD_TIME for any other text or as
 * ta_time_check does, leaving `control` unchanged. */
ta_status ta_time_parse(const char *text, ta_time_control *control);

/* Writes what ta_time_parse reads. */
char *ta_time_format(const ta_time_control *control, char text[TA_TIME_TEXT_SIZE]);

/* The first word of the text form, or "unknown" for what is no system. */
const char *ta_time_system_name(ta_time_system system);

/* The reading with which a game begins. */
ta_clock ta_clock_start(const ta_time_control *control);

/* Thinking for this long, or longer, loses. */
ta_ms ta_clock_remaining_ms(const ta_time_control *control, ta_clock clock);

/* The reading after thinking for `elapsed_ms`, which must not be negative. It stops at zero. */
ta_clock ta_clock_after(const ta_time_control *control, ta_clock clock, ta_ms elapsed_ms);

/* The reading with which the next turn begins, when a move is made at this one. Fischer time grows no
 * further than TA_MAX_MAIN_MS. */
ta_clock ta_clock_moved(const ta_time_control *control, ta_clock clock);

/* Whether the time now running starts afresh with each move. */
bool ta_clock_is_per_move(const ta_time_control *control, ta_clock clock);

TA_END_DECLS
#endif
