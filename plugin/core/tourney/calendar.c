#include "core/tourney/calendar.h"

#include <string.h>

enum { FIRST_YEAR = 1970, DAY_S = 24 * 3600 };

static int days_in(int year, int month)
{
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return days[month - 1] + (month == 2 && is_leap);
}

/* One of `marks`, if any are given, and then so many digits. After a mismatch it gives -1 and stays put. */
static int read_part(const char **text, const char *marks, size_t digit_count)
{
    const char *digits = *text + (*marks != '\0');
    if ((*marks && (!**text || !strchr(marks, **text))) || strspn(digits, "0123456789") != digit_count)
        return -1;
    int number = 0;
    for (*text = digits; *text < digits + digit_count; ++*text)
        number = 10 * number + (**text - '0');
    return number;
}

/* "19:00" after one of `marks`, as seconds; or -1. */
static int read_hours(const char **text, const char *marks)
{
    int hour = read_part(text, marks, 2), minute = read_part(text, ":", 2);
    return hour < 0 || hour > 23 || minute < 0 || minute > 59 ? -1 : 3600 * hour + 60 * minute;
}

struct date {
    int year, month, day;
};

static bool read_date(const char **text, struct date *date)
{
    date->year = read_part(text, "", 4);
    date->month = read_part(text, "-", 2);
    date->day = read_part(text, "-", 2);
    return date->year >= 0 && date->month >= 1 && date->month <= 12 && date->day >= 1 &&
           date->day <= days_in(date->year, date->month);
}

bool ta_is_date(const char *text)
{
    return read_date(&text, &(struct date){0}) && !*text;
}

bool ta_instant_parse(const char *text, int64_t *unix_s)
{
    struct date date;
    if (!read_date(&text, &date) || date.year < FIRST_YEAR)
        return false;
    int time_s = read_hours(&text, "T "), second = *text == ':' ? read_part(&text, ":", 2) : 0;
    int zone_sign = *text == '-' ? -1 : 1,
        zone_s = *text == '+' || *text == '-' ? read_hours(&text, "+-") : 0;
    if (time_s < 0 || second < 0 || second > 59 || zone_s < 0 ||
        (*text && (zone_s || strcmp(text, "Z") != 0)))
        return false;
    int64_t days = date.day - 1;
    for (int past = 0; past < 12 * (date.year - FIRST_YEAR) + date.month - 1; past++)
        days += days_in(FIRST_YEAR + past / 12, past % 12 + 1);
    *unix_s = days * DAY_S + time_s + second - (int64_t)zone_sign * zone_s;
    return true;
}

void ta_instant_write(ta_pen *pen, int64_t unix_s)
{
    int days = (int)(unix_s / DAY_S), time_s = (int)(unix_s % DAY_S), months = 0;
    for (; days >= days_in(FIRST_YEAR + months / 12, months % 12 + 1); months++)
        days -= days_in(FIRST_YEAR + months / 12, months % 12 + 1);
    ta_pen_print(pen, "%d-%02d-%02dT%02d:%02d", FIRST_YEAR + months / 12, months % 12 + 1, days + 1,
                 time_s / 3600, time_s / 60 % 60);
    if (time_s % 60)
        ta_pen_print(pen, ":%02d", time_s % 60);
    ta_pen_print(pen, "Z");
}
