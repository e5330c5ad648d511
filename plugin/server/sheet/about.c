#include <string.h>

#include "server/sheet/table.h"

static void begin_item(struct sheet *sheet)
{
    if (sheet->about.length)
        buffer_print(&sheet->about, sheet->request.format == SHEET_HTML ? " · " : "; ");
}

static void add_item(struct sheet *sheet, enum word label, const char *text)
{
    if (!*text)
        return;
    begin_item(sheet);
    buffer_print(&sheet->about, "%s%s", say(sheet, label), text);
}

static void add_duration(struct sheet *sheet, const char *before, int duration_ms)
{
    bool is_minutes = duration_ms % 60000 == 0;
    buffer_print(&sheet->about, "%s", before);
    word_print(&sheet->about, sheet->request.language, is_minutes ? WORD_MINUTES : WORD_SECONDS,
               (int[]){duration_ms / (is_minutes ? 60000 : 1000)});
}

static void add_time(struct sheet *sheet, const ta_time_control *time)
{
    begin_item(sheet);
    add_duration(sheet, "", time->main_ms);
    if (time->system == TA_FISCHER)
        add_duration(sheet, " + ", time->extra_ms);
    if (time->system == TA_NHK)
        add_duration(sheet, " + ", time->period_ms);
    if (time->count) {
        buffer_print(&sheet->about, " + %d", time->count);
        add_duration(sheet, time->system == TA_CANADIAN ? " / " : " x ",
                     time->system == TA_NHK ? time->extra_ms : time->period_ms);
    }
    buffer_print(&sheet->about, " (%s)", say(sheet, WORD_BLITZ + ta_plan_pace(sheet->plan) - TA_PACE_BLITZ));
}

void describe_event(struct sheet *sheet)
{
    const ta_plan *plan = sheet->plan;
    add_item(sheet, WORD_NOTHING, plan->place);
    add_item(sheet, WORD_NOTHING, plan->first_day);
    if (*plan->first_day && *plan->last_day && strcmp(plan->first_day, plan->last_day) != 0)
        buffer_print(&sheet->about, " - %s", plan->last_day);
    add_item(sheet, WORD_NOTHING, say(sheet, WORD_GO + plan->sport));
    buffer_print(&sheet->about, "%s", say(sheet, WORD_COMMA));
    word_print(&sheet->about, sheet->request.language, WORD_MONRAD + plan->system, &plan->rounds);
    if (*plan->time_note || plan->time.system == TA_UNTIMED)
        add_item(sheet, WORD_NOTHING, plan->time_note);
    else
        add_time(sheet, &plan->time);
    add_item(sheet, WORD_ARBITER, plan->arbiter);
}
