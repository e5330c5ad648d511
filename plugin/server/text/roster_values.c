#include "server/text/roster_values.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <tachiai/plan.h>

#include "common/util.h"
#include "server/text/text.h"

#define DIGITS "0123456789"

enum { FIRST_YEAR = 1900, YOUNGEST_AGE = 3, MAX_RUNS = 8, MAX_FOLDED_BYTES = 64 };

/* False if the cell says nothing. One that is too long comes back as "!", which no reader takes. */
static bool fold_value(const char *cell, char folded[MAX_FOLDED_BYTES])
{
    static const char *const nothings[] = {
        "",      "-",      "--",    "–",  "—",    "ー",   "−",       "?",       "0",
        "n/a",   "#n/a",   "na",    "nr", "nan",  "none", "unknown", "unrated", "okänd",
        "okänt", "saknas", "ingen", "無", "なし", "無し", "不明",
    };
    char *text = text_fold(cell);
    snprintf(folded, MAX_FOLDED_BYTES, "%s", strlen(text) < MAX_FOLDED_BYTES ? text + (*text == '\'') : "!");
    free(text);
    for (size_t i = 0; i < LENGTH(nothings); i++)
        if (strcmp(folded, nothings[i]) == 0)
            return false;
    return true;
}

bool roster_says_nothing(const char *cell)
{
    char folded[MAX_FOLDED_BYTES];
    return !fold_value(cell, folded);
}

bool roster_read_yes(const char *cell, bool *is_yes)
{
    char text[MAX_FOLDED_BYTES], word[MAX_FOLDED_BYTES + 2];
    bool says_something = fold_value(cell, text);
    snprintf(word, sizeof word, " %s ", text);
    *is_yes = says_something && strstr(" yes y x 1 true ja j sant wahr ✓ ✔ ○ 〇 はい 예 네 是 ", word);
    return *is_yes || !says_something ||
           strstr(" no n false nej nein falskt falsch × いいえ 아니요 否 ", word);
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Takes the marks out of "1,234", "1.234" and "1 234", and a fraction off "1234.5". Writes out "1.234E+03",
 * and leaves all else. */
static void simplify_number(char text[MAX_FOLDED_BYTES])
{
    if (strlen(text) > 2 && strchr(".,", text[1]) &&
        strncmp(text + 2 + strspn(text + 2, DIGITS), "e+", 2) == 0) {
        text[1] = '.';
        snprintf(text, MAX_FOLDED_BYTES, "%.0f", strtod(text, NULL));
    }
    text += *text == '-';
    size_t head = strspn(text, DIGITS);
    if (head >= 1 && head <= 2 && text[head] && strchr(",. '", text[head]) &&
        strspn(text + head + 1, DIGITS) == 3)
        memmove(text + head, text + head + 1, strlen(text + head));
    char *mark = text + strspn(text, DIGITS);
    if (mark - text >= 3 && (*mark == '.' || *mark == ',') && !mark[1 + strspn(mark + 1, DIGITS)])
        *mark = '\0';
}

/* Birth */

struct run {
    int64_t value;
    int digits;
};

static int find_runs(const char *text, struct run runs[MAX_RUNS])
{
    int count = 0;
    while (count < MAX_RUNS && *(text += strcspn(text, DIGITS))) {
        char *end;
        runs[count].value = strtoll(text, &end, 10);
        runs[count++].digits = (int)(end - text);
        text = end;
    }
    return count;
}

/* 平成26年, H26.3.4 and 令和元年. */
static int year_in_era(const char *text)
{
    static const struct {
        const char *name, *letter;
        int first_year, years;
    } eras[] = {{"昭和", "s", 1926, 64}, {"平成", "h", 1989, 31}, {"令和", "r", 2019, 99}};
    for (size_t i = 0; i < LENGTH(eras); i++) {
        const char *name = starts_with(text, eras[i].name) ? eras[i].name : eras[i].letter;
        if (!starts_with(text, name))
            continue;
        const char *rest = text + strlen(name);
        long year = starts_with(rest, "元") ? 1 : strtol(rest, NULL, 10);
        if (year >= 1 && year <= eras[i].years)
            return eras[i].first_year + (int)year - 1;
    }
    return 0;
}

static bool is_day(int64_t month, int64_t day)
{
    return month >= 1 && month <= 12 && day >= 1 && day <= 31;
}

/* Spreadsheets count days from the end of 1899. */
static int year_of_serial(int64_t days)
{
    enum { DAYS_TO_1970 = 25569 };
    struct tm date;
    gmtime_r(&(time_t){(days - DAYS_TO_1970) * 86400}, &date);
    return 1900 + date.tm_year;
}

enum { NO_YEAR = -1, TWO_YEARS = -2 };

/* A date in three short numbers has its year first or last. */
static int short_year_among(const struct run runs[3])
{
    bool is_first = runs[0].digits == 2 && is_day(runs[1].value, runs[2].value);
    bool is_last =
        runs[2].digits == 2 && (is_day(runs[0].value, runs[1].value) || is_day(runs[1].value, runs[0].value));
    if (is_first && is_last && runs[0].value != runs[2].value)
        return TWO_YEARS;
    return is_first ? (int)runs[0].value : is_last ? (int)runs[2].value : NO_YEAR;
}

/* Below 100 if the century is left out. */
static int year_among(const char *text, const struct run *runs, int count, enum column kind)
{
    int64_t first = runs[0].value;
    int digits = runs[0].digits;
    /* A Swedish personal number is the date, and four more digits. */
    if (digits == 10 || digits == 12)
        return (int)(first / 100000000);
    if (digits == 6 && count == 2 && runs[1].digits == 4)
        return (int)(first / 10000);
    if (digits == 8) /* no month is 19 or 20, so the two orders cannot be confused */
        return (int)(is_day(first / 100 % 100, first % 100) ? first / 10000 : first % 10000);
    if (count == 1 && digits == 6)
        return short_year_among((struct run[]){{first / 10000, 2}, {first / 100 % 100, 2}, {first % 100, 2}});
    if (count == 1 && digits == 5)
        return kind == COLUMN_BIRTH_DATE ? year_of_serial(first) : NO_YEAR;

    int year = NO_YEAR;
    for (int i = 0; i < count && i < 3; i++) {
        if (runs[i].digits == 4 && runs[i].value >= 100)
            year = year == NO_YEAR ? (int)runs[i].value : TWO_YEARS;
        else if (runs[i].digits > 2)
            return NO_YEAR;
    }
    if (year != NO_YEAR)
        return year;
    if (count >= 3)
        return short_year_among(runs);
    /* Excel's 4-Mar-14 */
    if (count == 2 && runs[1].digits == 2 && strpbrk(text, "abcdefgjlmnoprstuvy"))
        return (int)runs[1].value;
    bool is_bare = strlen(text + (*text == '-')) == 2; /* Swedes write -14 */
    return digits == 2 && is_bare && kind != COLUMN_YEAR ? (int)first : NO_YEAR;
}

const char *roster_read_birth(const char *cell, enum column kind, int this_year, int *year)
{
    char text[MAX_FOLDED_BYTES];
    *year = 0;
    if (!fold_value(cell, text))
        return NULL;
    if (strspn(text, DIGITS) != 4 || strcmp(text + 4, ".0") == 0)
        simplify_number(text);
    struct run runs[MAX_RUNS];
    int count = find_runs(text, runs), found = year_in_era(text);
    if (!found)
        found = count ? year_among(text, runs, count, kind) : NO_YEAR;
    if (found >= 0 && found < 100) {
        int age = (this_year - found) % 100;
        found = age < YOUNGEST_AGE ? TWO_YEARS : this_year - age;
    }
    if (found == TWO_YEARS)
        return "could mean either of two years of birth. Write the year in four digits";
    if (found < FIRST_YEAR || found > this_year)
        return "is not a year or a date of birth. Write it as 2014 or 2014-03-25";
    *year = found;
    return NULL;
}

/* Strength */

const char *roster_read_rating(const char *cell, int *rating)
{
    enum { LOWEST = -900, HIGHEST = 3200 };
    char text[MAX_FOLDED_BYTES], *end;
    *rating = 0;
    if (!fold_value(cell, text))
        return NULL;
    simplify_number(text);
    long value = strtol(text, &end, 10);
    if (end == text || *end || value < LOWEST || value > HIGHEST)
        return "is not a rating. Write a number up to 3200, or nothing";
    *rating = (int)value;
    return NULL;
}

/* 初, 三, 十五 or 15, and what follows. 0 if there is no number. */
static int read_grade(const char **cursor)
{
    static const char *const numerals[] = {"初", "一", "二", "三", "四", "五", "六", "七", "八", "九", "十"};
    char *end;
    long number = strtol(*cursor, &end, 10);
    if (end > *cursor) {
        *cursor = end;
        return number >= 1 && number <= 50 ? (int)number : 0;
    }
    for (int i = 0; i <= 10 && number < 50; i++) {
        if (!starts_with(*cursor, numerals[i]))
            continue;
        *cursor += strlen(numerals[i]);
        number = i == 10 && number ? number * 10 : number + (i ? i : 1);
        i = -1;
    }
    return (int)number;
}

const char *roster_read_rank(const char *cell, int *grade)
{
    static const char *const units[][2] = {
        {"k", "k"},   {"kyu", "k"}, {"kyū", "k"}, {"級", "k"},  {"d", "d"},
        {"dan", "d"}, {"段", "d"},  {"p", "p"},   {"pro", "p"},
    };
    char text[MAX_FOLDED_BYTES];
    *grade = 0;
    /* In a list for chess, a "rank" that is a bare number is a place. */
    if (!fold_value(cell, text) || !text[strspn(text, DIGITS ".")])
        return NULL;
    text[strcspn(text, "?*")] = '\0';
    const char *unit = text;
    int number = read_grade(&unit);
    unit += strspn(unit, " -.");
    for (size_t i = 0; number && i < LENGTH(units); i++) {
        if (strcmp(unit, units[i][0]) != 0)
            continue;
        char rank[16];
        snprintf(rank, sizeof rank, "%d%s", number, units[i][1]);
        *grade = ta_grade_parse(rank) ?: *units[i][1] == 'k' ? TA_GRADE_30K : 0; /* the weakest there is */
    }
    return *grade ? NULL : "is not a rank. Write it as 12k or 3d, from 30k to 9p, or write nothing";
}
