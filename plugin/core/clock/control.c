/* Checking, reading and writing a time control. */
#include "core/clock/clock.h"

#include <string.h>

#include "common/util.h"
#include "core/fields.h"

typedef enum { MAIN, PERIOD, EXTRA, COUNT, PARTS } part;

/* The parts that each system has, in the order of its text, and which of them may be 0. */
static const struct {
    const char *name;
    int length, shortest;
    part order[PARTS];
    bool may_be_zero[PARTS];
} systems[] = {
    [TA_UNTIMED] = {"untimed", 0, 0, {MAIN}, {false}},
    [TA_ABSOLUTE] = {"absolute", 1, 1, {MAIN}, {false}},
    [TA_FISCHER] = {"fischer", 2, 2, {MAIN, EXTRA}, {[EXTRA] = true}},
    [TA_CANADIAN] = {"canadian", 3, 3, {MAIN, PERIOD, COUNT}, {[MAIN] = true}},
    [TA_BYOYOMI] = {"byoyomi", 3, 3, {MAIN, PERIOD, COUNT}, {[MAIN] = true}},
    [TA_NHK] = {"nhk", 4, 3, {PERIOD, EXTRA, COUNT, MAIN}, {[MAIN] = true, [COUNT] = true}},
    [TA_CORRESPONDENCE] = {"correspondence", 1, 1, {PERIOD}, {false}},
};

static const int32_t units[PARTS] = {1000, 1000, 1000, 1};
static const int32_t limits[PARTS] = {TA_MAX_MAIN_MS, TA_MAX_PERIOD_MS, TA_MAX_PERIOD_MS, TA_MAX_TIME_COUNT};

static int32_t value_of(const ta_time_control *control, part which)
{
    return (int32_t[PARTS]){control->main_ms, control->period_ms, control->extra_ms, control->count}[which];
}

const char *ta_time_system_name(ta_time_system system)
{
    return system < LENGTH(systems) ? systems[system].name : "unknown";
}

ta_status ta_time_check(const ta_time_control *control)
{
    if (control->system >= LENGTH(systems))
        return TA_BAD_TIME;
    bool used[PARTS] = {false};
    for (int i = 0; i < systems[control->system].length; i++)
        used[systems[control->system].order[i]] = true;
    for (part which = MAIN; which < PARTS; which++) {
        int32_t value = value_of(control, which);
        int32_t least = used[which] && !systems[control->system].may_be_zero[which];
        ta_ms most = control->system == TA_CORRESPONDENCE ? DAYS(TA_MAX_MOVE_DAYS) : limits[which];
        if (value < least || value > (used[which] ? most : 0) || value % units[which])
            return TA_BAD_TIME;
    }
    return TA_OK;
}

ta_status ta_time_parse_recorded(const char *text, ta_time_control *control)
{
    size_t name_length = strcspn(text, ":");
    int64_t numbers[PARTS];
    int count = text[name_length]
                    ? ta_field_numbers(text + name_length + 1, numbers, PARTS, DAYS(TA_MAX_MOVE_DAYS) / 1000)
                    : 0;
    for (ta_time_system system = 0; system < LENGTH(systems); system++) {
        if (strlen(systems[system].name) != name_length ||
            strncmp(text, systems[system].name, name_length) != 0)
            continue;
        if (count < systems[system].shortest || count > systems[system].length)
            break;
        int32_t values[PARTS] = {0};
        for (int i = 0; i < count; i++)
            values[systems[system].order[i]] = (int32_t)numbers[i] * units[systems[system].order[i]];
        ta_time_control parsed = {system, values[MAIN], values[PERIOD], values[EXTRA], values[COUNT]};
        if (ta_time_check(&parsed) != TA_OK)
            break;
        *control = parsed;
        return TA_OK;
    }
    return TA_BAD_TIME;
}

ta_status ta_time_parse(const char *text, ta_time_control *control)
{
    ta_time_control parsed;
    if (ta_time_parse_recorded(text, &parsed) != TA_OK || parsed.system == TA_CORRESPONDENCE)
        return TA_BAD_TIME;
    *control = parsed;
    return TA_OK;
}

char *ta_time_format(const ta_time_control *control, char text[TA_TIME_TEXT_SIZE])
{
    ta_pen pen = {.text = text, .size = TA_TIME_TEXT_SIZE};
    ta_pen_print(&pen, "%s", systems[control->system].name);
    for (int i = 0; i < systems[control->system].length; i++) {
        part which = systems[control->system].order[i];
        if (i < systems[control->system].shortest || value_of(control, which))
            ta_pen_print(&pen, "%c%d", i ? '/' : ':', value_of(control, which) / units[which]);
    }
    return text;
}
