/* The members of a plan and of an entrant, as text. Keys and their forms are stored, and so are promised. */
#include <math.h>
#include <string.h>

#include <tachiai/handicap.h>
#include <tachiai/rank.h>
#include <tachiai/terms.h>

#include "core/tourney/calendar.h"
#include "core/tourney/state.h"

enum type { TEXT, NUMBER, OPTIONAL_NUMBER, CHOICE, SWITCH, POINTS, TIME, TIEBREAKS, INSTANT, RANK };

struct member {
    ta_detail detail;
    size_t offset, size;
    enum type type;
    int least, most;
    const char *words[3]; /* of a choice or a switch, by value */
};

// clang-format off
#define AT(type, member) offsetof(type, member), sizeof(((type *)0)->member)
#define IN_PLAN(member) AT(ta_plan, member)
#define IN_ENTRANT(member) AT(ta_entrant, member)
#define A_LABEL "text of at most 120 bytes"
#define YES_OR_NO SWITCH, .words = {"no", "yes"}

static const struct member plan_members[] = {
    {{"title", A_LABEL}, IN_PLAN(title), TEXT},
    {{"place", A_LABEL}, IN_PLAN(place), TEXT},
    {{"country", A_LABEL}, IN_PLAN(country), TEXT},
    {{"arbiter", A_LABEL}, IN_PLAN(arbiter), TEXT},
    {{"deputies", A_LABEL}, IN_PLAN(deputies), TEXT},
    {{"first-day", "a date such as 2026-05-17"}, IN_PLAN(first_day), TEXT},
    {{"last-day", "a date such as 2026-05-17"}, IN_PLAN(last_day), TEXT},
    {{"game", "go or chess"}, IN_PLAN(sport), CHOICE, .words = {"go", "chess"}},
    {{"system", "monrad, berger or double-berger"}, IN_PLAN(system), CHOICE,
     .words = {"monrad", "berger", "double-berger"}},
    {{"rounds", "a number from 1 to 100"}, IN_PLAN(rounds), NUMBER, 1, TA_MAX_ROUNDS},
    {{"keep-order", "yes or no"}, IN_PLAN(keeps_order), YES_OR_NO},
    {{"order", "previous or start"}, IN_PLAN(orders_by_start), SWITCH, .words = {"previous", "start"}},
    {{"repeats", "yes or no"}, IN_PLAN(allows_repeats), YES_OR_NO},
    {{"paid-absences", "a number from 0 to 100"}, IN_PLAN(paid_absences), NUMBER, 0, TA_MAX_ROUNDS},
    {{"tiebreaks", "usual, or up to seven of quality, virtual, sos, sos-2, sosos, sodos, direct, blacks and wins, with commas between"},
     IN_PLAN(tiebreaks), TIEBREAKS},
    {{"time", "seconds, as in absolute:900, fischer:300/10, byoyomi:600/30/3, canadian:600/300/25 or nhk:30/60/10"},
     IN_PLAN(time), TIME},
    {{"time-note", A_LABEL}, IN_PLAN(time_note), TEXT},
    {{"size", "a number from 2 to 25"}, IN_PLAN(size), NUMBER, 2, TA_MAX_SIZE},
    {{"komi", "whole or half points, such as 6.5"}, IN_PLAN(komi), POINTS},
    {{"max-stones", "a number from 0 to 9"}, IN_PLAN(max_stones), NUMBER, 0, TA_MAX_HANDICAP},
    {{"handicap-reduction", "a number from 0 to 9"}, IN_PLAN(handicap_reduction), NUMBER, 0, 9},
    {{"room", "the name of a room"}, IN_PLAN(room), TEXT},
    {{"starts", "a time such as 2026-05-17T19:00Z or 2026-05-17T19:00+09:00"}, IN_PLAN(starts_unix_s), INSTANT},
    {{"pause", "seconds, from 0 to a week"}, IN_PLAN(pause_s), NUMBER, 0, 7 * 24 * 3600},
    {{"wait", "seconds, from 1 to a week"}, IN_PLAN(wait_s), NUMBER, 1, 7 * 24 * 3600},
    {{"no-shows", "a number from 0 to 100"}, IN_PLAN(no_shows), NUMBER, 0, TA_MAX_ROUNDS},
    {{"round-days", "a number of days from 1 to 90, or 0"}, IN_PLAN(round_days), NUMBER, 0, 90},
    {{"division-size", "a number from 3 to 40, or 0"}, IN_PLAN(division_size), OPTIONAL_NUMBER, 3, TA_MAX_DIVISION_SIZE},
    {{"promoted", "a number from 0 to 20"}, IN_PLAN(promoted), NUMBER, 0, TA_MAX_DIVISION_SIZE / 2},
    {{0}},
};

static const struct member entrant_members[] = {
    {{"name", A_LABEL}, IN_ENTRANT(name), TEXT},
    {{"club", A_LABEL}, IN_ENTRANT(club), TEXT},
    {{"team", A_LABEL}, IN_ENTRANT(team), TEXT},
    {{"year", "a year from 1900 to 2200"}, IN_ENTRANT(birth_year), OPTIONAL_NUMBER, 1900, 2200},
    {{"rating", "a number from -900 to 3200"}, IN_ENTRANT(rating), OPTIONAL_NUMBER, TA_LOWEST_RATING, 3200},
    {{"rank", "from 9d to 30k, or a class from 1 to 108"}, IN_ENTRANT(class_number), RANK, 1, TA_WEAKEST_CLASS},
    {{"country", "a code such as SE, or a name of at most 47 bytes"}, IN_ENTRANT(country), TEXT},
    {{"id", "at most 23 letters"}, IN_ENTRANT(id), TEXT},
    {{"title", "at most 7 letters"}, IN_ENTRANT(title), TEXT},
    {{"sex", "at most 3 letters"}, IN_ENTRANT(sex), TEXT},
    {{"account", "the name of an account"}, IN_ENTRANT(account), TEXT},
    {{"division", "a number from 1 to 200"}, IN_ENTRANT(division), OPTIONAL_NUMBER, 1, TA_MAX_DIVISIONS},
    {{0}},
};
// clang-format on

ta_plan ta_plan_default(void)
{
    return (ta_plan){
        .rounds = 7, .size = 19, .komi = 6.5, .pause_s = 60, .wait_s = 300, .no_shows = 2, .promoted = 1};
}

const ta_tiebreak *ta_plan_tiebreaks(const ta_plan *plan)
{
    static const ta_tiebreak monrad[] = {TA_TIE_QUALITY, TA_TIE_BLACKS, TA_TIE_WINS, TA_TIE_LOT};
    /* Where all meet, the opponents' points part hardly anybody. */
    static const ta_tiebreak berger[] = {TA_TIE_DIRECT, TA_TIE_SODOS, TA_TIE_WINS, TA_TIE_BLACKS, TA_TIE_LOT};
    if (plan->tiebreaks[0] != TA_TIE_LOT)
        return plan->tiebreaks;
    return plan->system == TA_MONRAD ? monrad : berger;
}

bool ta_text_fits(const char *text, size_t size)
{
    size_t length = 0;
    while (length < size && (unsigned char)text[length] >= ' ' && text[length] != '\x7f')
        length++;
    return length < size && !text[length];
}

static bool are_valid_tiebreaks(const ta_tiebreak *tiebreaks)
{
    unsigned seen = 0;
    for (int i = 0; i < TA_MAX_TIEBREAKS && tiebreaks[i] < TA_TIEBREAK_COUNT && !(seen & 1U << tiebreaks[i]);
         i++) {
        if (tiebreaks[i] == TA_TIE_LOT)
            return true;
        seen |= 1U << tiebreaks[i];
    }
    return false;
}

static bool is_valid(const struct member *member, const void *value)
{
    switch (member->type) {
    case TEXT:
        return ta_text_fits(value, member->size);
    case NUMBER:
        return is_within(*(const int *)value, member->least, member->most);
    case OPTIONAL_NUMBER:
    case RANK:
        return !*(const int *)value || is_within(*(const int *)value, member->least, member->most);
    case CHOICE:
        return *(const unsigned *)value < LENGTH(member->words) && member->words[*(const unsigned *)value];
    case POINTS: {
        double halves = 2 * *(const double *)value;
        return fabs(halves) <= 2 * TA_MAX_KOMI && halves == floor(halves);
    }
    case TIME:
        return ta_time_check(value) == TA_OK;
    case TIEBREAKS:
        return are_valid_tiebreaks(value);
    case INSTANT:
        return is_within(*(const int64_t *)value, 0, TA_LAST_UNIX_S);
    default:
        return true;
    }
}

static bool are_valid(const struct member *members, const void *whole)
{
    while (members->detail.key && is_valid(members, (const char *)whole + members->offset))
        members++;
    return !members->detail.key;
}

bool ta_plan_is_valid(const ta_plan *plan)
{
    return are_valid(plan_members, plan);
}

bool ta_entrant_is_valid(const ta_entrant *entrant)
{
    return *entrant->name && are_valid(entrant_members, entrant);
}

/* ---- From text ---- */

static bool read_int(const char *text, int *number)
{
    int64_t magnitude = 0;
    bool is_negative = *text == '-',
         is_number = ta_field_numbers(text + is_negative, &magnitude, 1, INT32_MAX) == 1;
    *number = (int)(is_negative ? -magnitude : magnitude);
    return is_number;
}

/* Children's ranks go down to 30k, and all below the weakest class count as its rank. */
static int read_rank(const char *text)
{
    bool is_lower = strspn(text, "0123456789") == 2 && (text[2] | ' ') == 'k' && !text[3] &&
                    is_within(10 * (text[0] - '0') + text[1] - '0', 19, 30);
    return ta_rank_parse(is_lower ? "18k" : text);
}

static int word_index(const struct member *member, const char *text)
{
    return ta_field_choice(text, member->words, member->words[2] ? 3 : 2);
}

static bool read_tiebreaks(const char *text, ta_tiebreak *tiebreaks)
{
    if (strcmp(text, "usual") == 0)
        return true;
    for (int count = 0; count < TA_MAX_TIEBREAKS; count++) {
        size_t length = strcspn(text, ", ");
        while (tiebreaks[count] < TA_TIEBREAK_COUNT &&
               (strlen(ta_tiebreak_name(tiebreaks[count])) != length ||
                strncmp(text, ta_tiebreak_name(tiebreaks[count]), length) != 0))
            tiebreaks[count]++;
        text += length + strspn(text + length, ", ");
        if (!*text || tiebreaks[count] == TA_TIE_LOT)
            return !*text && tiebreaks[0] != TA_TIE_LOT;
    }
    return false;
}

/* `value` is zeroed. */
static bool read_value(const struct member *member, const char *text, void *value)
{
    switch (member->type) {
    case TEXT:
        return strlen(text) < member->size && memcpy(value, text, strlen(text) + 1);
    case NUMBER:
        return read_int(text, value);
    case OPTIONAL_NUMBER:
        return !*text || read_int(text, value);
    case RANK:
        *(int *)value = read_rank(text);
        return *(int *)value || !*text || read_int(text, value);
    case CHOICE:
        *(int *)value = word_index(member, text);
        return true;
    case SWITCH:
        *(bool *)value = word_index(member, text) == 1;
        return word_index(member, text) >= 0;
    case POINTS:
        return ta_field_points(text, value);
    case TIME:
        return ta_time_parse(text, value) == TA_OK;
    case TIEBREAKS:
        return read_tiebreaks(text, value);
    default:
        return !*text || ta_instant_parse(text, value);
    }
}

static ta_status set_member(const struct member *members, void *whole, const char *key, const char *text)
{
    while (members->detail.key && strcmp(members->detail.key, key) != 0)
        members++;
    union {
        char text[TA_DETAIL_SIZE];
        int number;
        bool is_on;
        double points;
        ta_time_control time;
        ta_tiebreak tiebreaks[TA_MAX_TIEBREAKS];
        int64_t unix_s;
    } value = {0};
    if (!members->detail.key || !read_value(members, text, &value) || !is_valid(members, &value))
        return TA_BAD_DETAIL;
    memcpy((char *)whole + members->offset, &value, members->size);
    return TA_OK;
}

ta_status ta_plan_set(ta_plan *plan, const char *key, const char *text)
{
    return set_member(plan_members, plan, key, text);
}

ta_status ta_plan_set_strictly(ta_plan *plan, const char *key, const char *text)
{
    bool is_day = strcmp(key, "first-day") == 0 || strcmp(key, "last-day") == 0;
    return is_day && *text && !ta_is_date(text) ? TA_BAD_DETAIL : ta_plan_set(plan, key, text);
}

bool ta_plan_has_days_reversed(const ta_plan *plan)
{
    return ta_is_date(plan->first_day) && ta_is_date(plan->last_day) &&
           strcmp(plan->last_day, plan->first_day) < 0;
}

ta_status ta_entrant_set(ta_entrant *entrant, const char *key, const char *text)
{
    return set_member(entrant_members, entrant, key, text);
}

/* ---- To text ---- */

static char *format_member(const struct member *member, const void *whole, char text[TA_DETAIL_SIZE])
{
    const void *value = (const char *)whole + member->offset;
    const int *number = value;
    ta_pen pen = {text, TA_DETAIL_SIZE};
    *text = '\0';
    switch (member->type) {
    case TEXT:
        ta_pen_print(&pen, "%s", (const char *)value);
        break;
    case RANK:
    case OPTIONAL_NUMBER:
    case NUMBER:
        /* A class is written as its rank where that says the same. */
        if (member->type == RANK && *number && ta_rank_parse(ta_rank_format(*number, text)) == *number)
            break;
        if (*number || member->type == NUMBER)
            ta_pen_print(&pen, "%d", *number);
        break;
    case CHOICE:
    case SWITCH:
        ta_pen_print(&pen, "%s", member->words[member->type == SWITCH ? *(const bool *)value : *number]);
        break;
    case POINTS:
        ta_pen_points(&pen, *(const double *)value);
        break;
    case TIME:
        return ta_time_format(value, text);
    case TIEBREAKS:
        for (const ta_tiebreak *tiebreak = value; *tiebreak != TA_TIE_LOT; tiebreak++)
            ta_pen_print(&pen, "%s%s", pen.length ? "," : "", ta_tiebreak_name(*tiebreak));
        if (!pen.length)
            ta_pen_print(&pen, "usual");
        break;
    case INSTANT:
        if (*(const int64_t *)value)
            ta_instant_write(&pen, *(const int64_t *)value);
        break;
    }
    return text;
}

const ta_detail *ta_plan_detail(int index)
{
    return is_within(index, 0, (int)LENGTH(plan_members) - 2) ? &plan_members[index].detail : NULL;
}

const ta_detail *ta_entrant_detail(int index)
{
    return is_within(index, 0, (int)LENGTH(entrant_members) - 2) ? &entrant_members[index].detail : NULL;
}

char *ta_plan_format(const ta_plan *plan, int index, char text[TA_DETAIL_SIZE])
{
    return format_member(&plan_members[index], plan, text);
}

char *ta_entrant_format(const ta_entrant *entrant, int index, char text[TA_DETAIL_SIZE])
{
    return format_member(&entrant_members[index], entrant, text);
}
