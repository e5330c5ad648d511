/* Times as players write them. First, time controls in the numbers of the `match` and `nmatch` commands.
 * Neither can express every control, so a client is shown the nearest, and accepts the true terms by sending
 * that back. */
#pragma once

#include <tachiai/terms.h>

#define RULE_SET_NAMES "japanese, korean, chinese, aga, nz, ing, tromp-taylor"

struct match_time {
    int main_minutes, overtime_minutes;
};

struct nmatch_time {
    int main_s, period_s, stones, blocks, block_s;
};

struct match_time match_time_nearest(const ta_time_control *control);
struct nmatch_time nmatch_time_nearest(const ta_time_control *control);

/* What a client's dialog makes of an nmatch. */
enum dialog {
    DIALOG_EXACT,
    DIALOG_OF_QGO,  /* with a period under five minutes, it shows any longer main time as 4:00 */
    DIALOG_OF_Q5GO, /* it has only whole minutes, up to 100, and 25 stones */
};

/* The nearest that it shows truly, and sends back unchanged. */
struct nmatch_time nmatch_time_shown(const ta_time_control *control, enum dialog dialog);

/* What is out of range comes back as a control that fails ta_time_check. */
ta_time_control match_time_control(struct match_time time);
ta_time_control nmatch_time_control(struct nmatch_time time);

bool match_time_is_exact(const ta_time_control *control);

/* What is left of the terms in a game that another server referees. */
ta_terms match_terms_nearest(const ta_terms *terms);

struct duration_text {
    char text[32];
};
/* "4:59", "1:00:00" or "2 days 23 h". A second is rounded up, but never an hour: it may be a deadline. */
struct duration_text duration_text(ta_ms duration_ms);
#define DURATION(duration_ms) duration_text(duration_ms).text
