#include <string.h>

#include <tachiai/rank.h>

#include "server/sheet/table.h"

static void begin_item(struct sheet *sheet)
{
    if (sheet->about.length)
        buffer_print(&sheet->about, sheet->request.format == SHEET_HTML ? " · " : "; ");
}

static void add_item(struct sheet *sheet, const char *label, const char *text)
{
    if (!*text)
        return;
    begin_item(sheet);
    buffer_print(&sheet->about, "%s%s", say(sheet, label), text);
}

static void add_duration(struct sheet *sheet, const char *before, int duration_ms)
{
    buffer_print(&sheet->about, "%s", before);
    phrase_say(&sheet->about,
               duration_ms % 60000 ? PHRASE("%d s", duration_ms / 1000)
                                   : PHRASE("%d min", duration_ms / 60000),
               sheet->request.language);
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
    static const char *const paces[] = {WORDS("blitz"), WORDS("rapid"), WORDS("long games")};
    buffer_print(&sheet->about, " (%s)", say(sheet, paces[ta_plan_pace(sheet->plan) - TA_PACE_BLITZ]));
}

static void add_range(struct sheet *sheet, const ta_weighting *rules)
{
    char bar[TA_RANK_TEXT_SIZE], floor[TA_RANK_TEXT_SIZE];
    begin_item(sheet);
    phrase_say(
        &sheet->about,
        PHRASE("bar %s, floor %s", ta_grade_format(rules->bar, bar), ta_grade_format(rules->floor, floor)),
        sheet->request.language);
}

void describe_event(struct sheet *sheet)
{
    const ta_plan *plan = sheet->plan;
    add_item(sheet, "", plan->place);
    add_item(sheet, "", plan->first_day);
    if (*plan->first_day && *plan->last_day && strcmp(plan->first_day, plan->last_day) != 0)
        buffer_print(&sheet->about, " - %s", plan->last_day);
    add_item(sheet, "", say(sheet, sport_words[plan->sport]));
    buffer_print(&sheet->about, "%s", say(sheet, IN_CONTEXT("between the items of a list", ", ")));
    const struct phrase *system =
        plan->system == TA_MONRAD
            ? PLURAL(plan->rounds, "Monrad, %d round", "Monrad, %d rounds", plan->rounds)
        : plan->system == TA_MCMAHON
            ? PLURAL(plan->rounds, "McMahon, %d round", "McMahon, %d rounds", plan->rounds)
        : plan->system == TA_SWISS
            ? PLURAL(plan->rounds, "Swiss, %d round", "Swiss, %d rounds", plan->rounds)
            : PHRASE_OF(plan->system == TA_BERGER ? WORDS("all play all") : WORDS("all play all twice"));
    phrase_say(&sheet->about, system, sheet->request.language);
    if (plan->system == TA_MCMAHON)
        add_range(sheet, &plan->weighting);
    if (*plan->time_note || plan->time.system == TA_UNTIMED)
        add_item(sheet, "", plan->time_note);
    else
        add_time(sheet, &plan->time);
    add_item(sheet, WORDS("Arbiter: "), plan->arbiter);
}
