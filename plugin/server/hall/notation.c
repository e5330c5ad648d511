#include "server/hall/notation.h"

#include <stdio.h>

#include <string.h>

#include "common/util.h"

enum { MATCH_STONES = 25 };

static int32_t clamped_ms(ta_ms duration_ms)
{
    return (int32_t)min_ms(duration_ms, INT32_MAX);
}

static int whole_minutes(ta_ms duration_ms)
{
    return (int)((duration_ms + MINUTES(1) - 1) / MINUTES(1));
}

struct match_time match_time_nearest(const ta_time_control *control)
{
    int stones = control->system == TA_CANADIAN ? control->count : 1;
    ta_ms period_ms = control->system == TA_FISCHER ? control->extra_ms : control->period_ms;
    return (struct match_time){whole_minutes(control->main_ms),
                               whole_minutes(period_ms * MATCH_STONES / stones)};
}

struct nmatch_time nmatch_time_nearest(const ta_time_control *control)
{
    int main_s = control->main_ms / 1000, period_s = control->period_ms / 1000,
        extra_s = control->extra_ms / 1000;
    switch (control->system) {
    case TA_CANADIAN:
        return (struct nmatch_time){main_s, period_s, control->count, 0, 0};
    case TA_BYOYOMI:
        return (struct nmatch_time){main_s, period_s, 1, control->count - 1,
                                    control->count > 1 ? period_s : 0};
    case TA_NHK:
        return (struct nmatch_time){main_s, period_s, 1, control->count, extra_s};
    case TA_CORRESPONDENCE:
        return (struct nmatch_time){0, period_s, 1, 0, 0};
    case TA_FISCHER:
        return (struct nmatch_time){main_s, extra_s, extra_s > 0, 0, 0};
    default:
        return (struct nmatch_time){main_s, 0, 0, 0, 0};
    }
}

struct nmatch_time nmatch_time_shown(const ta_time_control *control, enum dialog dialog)
{
    enum { QGO_BYOYOMI_S = 300, Q5GO_LONGEST_S = 6000 };
    struct nmatch_time exact = nmatch_time_nearest(control);
    struct match_time minutes = match_time_nearest(control);
    int main_s = 60 * minutes.main_minutes, period_s = 60 * minutes.overtime_minutes;
    if (dialog == DIALOG_OF_Q5GO)
        return (struct nmatch_time){min_int(main_s, Q5GO_LONGEST_S), min_int(period_s, Q5GO_LONGEST_S),
                                    MATCH_STONES};
    if (dialog == DIALOG_OF_QGO && exact.main_s >= QGO_BYOYOMI_S && exact.period_s &&
        exact.period_s < QGO_BYOYOMI_S)
        return (struct nmatch_time){exact.main_s, max_int(period_s, QGO_BYOYOMI_S), MATCH_STONES};
    return exact;
}

ta_time_control nmatch_time_control(struct nmatch_time time)
{
    ta_time_control control = {.main_ms = clamped_ms(SECONDS(time.main_s)),
                               .period_ms = clamped_ms(SECONDS(time.period_s))};
    if (time.blocks && (time.stones != 1 || time.block_s != time.period_s)) {
        control.system = TA_NHK;
        control.extra_ms = clamped_ms(SECONDS(time.block_s));
        control.count = time.stones == 1 ? time.blocks : -1; /* only a time for each move has reserves */
    } else if (!time.period_s) {
        control.system = time.main_s ? TA_ABSOLUTE : TA_UNTIMED;
    } else if (time.stones == 1) {
        control.system = TA_BYOYOMI;
        control.count = time.blocks + 1;
    } else {
        control.system = TA_CANADIAN;
        control.count = time.stones;
    }
    return control;
}

ta_time_control match_time_control(struct match_time time)
{
    return nmatch_time_control(
        (struct nmatch_time){time.main_minutes * 60, time.overtime_minutes * 60, MATCH_STONES, 0, 0});
}

bool match_time_is_exact(const ta_time_control *control)
{
    ta_time_control nearest = match_time_control(match_time_nearest(control));
    return memcmp(&nearest, control, sizeof nearest) == 0;
}

ta_terms match_terms_nearest(const ta_terms *terms)
{
    struct match_time time = match_time_nearest(&terms->time);
    if (time.overtime_minutes && !time.main_minutes) /* which NNGS would take for untimed */
        time.main_minutes = 1;
    ta_terms plain = ta_terms_default();
    plain.width = terms->width;
    plain.height = terms->height;
    plain.handicap = terms->handicap;
    plain.komi = terms->komi;
    plain.time = match_time_control(time);
    plain.rules.adjourn = true;
    return plain;
}

struct duration_text duration_text(ta_ms duration_ms)
{
    struct duration_text duration;
    int s = (int)((duration_ms + 999) / 1000);
    int days = s / 3600 / 24, hours = s / 3600 % 24;
    if (days >= 2 && hours)
        snprintf(duration.text, sizeof duration.text, "%d days %d h", days, hours);
    else if (days >= 2)
        snprintf(duration.text, sizeof duration.text, "%d days", days);
    else if (s >= 3600)
        snprintf(duration.text, sizeof duration.text, "%d:%02d:%02d", s / 3600, s / 60 % 60, s % 60);
    else
        snprintf(duration.text, sizeof duration.text, "%d:%02d", s / 60, s % 60);
    return duration;
}
