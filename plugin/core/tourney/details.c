/* The members of a plan and of an entrant, as text. Keys and their forms are stored, and so are promised. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include <tachiai/handicap.h>
#include <tachiai/rank.h>
#include <tachiai/terms.h>

#include "core/tourney/calendar.h"
#include "core/tourney/state.h"

enum type {
    TEXT,
    NUMBER,
    OPTIONAL_NUMBER,
    CHOICE,
    SWITCH,
    POINTS,
    RULE_SET,
    TIME,
    TIEBREAKS,
    INSTANT,
    RANK,
    GRADE,
    GRADES,
    HALVES,
    WEIGHT
};

struct member {
    ta_detail detail;
    size_t offset, size;
    enum type type;
    int least, most;
    const char *words[5]; /* of a choice or a switch, by value */
};

// clang-format off
#define AT(type, member) offsetof(type, member), sizeof(((type *)0)->member)
#define IN_PLAN(member) AT(ta_plan, member)
#define IN_ENTRANT(member) AT(ta_entrant, member)
#define IN_WEIGHTING(member) IN_PLAN(weighting.member)
#define A_LABEL "text of at most 120 bytes"
#define YES_OR_NO SWITCH, .words = {"no", "yes"}
#define A_GRADE(key, member) {{key, "a rank from 30k to 9d", true}, IN_WEIGHTING(member), GRADE, 0, TA_GRADE_9D}
#define A_SWITCH(key, member) {{key, "yes or no", true}, IN_WEIGHTING(member), YES_OR_NO}
#define A_COUNT(key, member) {{key, "a number from 0 to 100", true}, IN_WEIGHTING(member), NUMBER, 0, 100}
#define AN_ALLOWANCE(key, member) {{key, "0, 0.5 or 1", true}, IN_WEIGHTING(member), HALVES, 0, 2}
#define A_WEIGHT(key, term) {{key, "a number from 0 to 1000000000000000", true}, IN_WEIGHTING(weights[term]), WEIGHT}
#define A_SEEDING(key, member) \
    {{key, "slip, fold or random", true}, IN_WEIGHTING(member), CHOICE, .words = {"slip", "fold", "random"}}
#define A_FLOATER(key, member) \
    {{key, "middle, top or bottom", true}, IN_WEIGHTING(member), CHOICE, .words = {"middle", "top", "bottom"}}

static const struct member plan_members[] = {
    {{"title", A_LABEL}, IN_PLAN(title), TEXT},
    {{"place", A_LABEL}, IN_PLAN(place), TEXT},
    {{"country", A_LABEL}, IN_PLAN(country), TEXT},
    {{"arbiter", A_LABEL}, IN_PLAN(arbiter), TEXT},
    {{"deputies", A_LABEL}, IN_PLAN(deputies), TEXT},
    {{"first-day", "a date such as 2026-05-17"}, IN_PLAN(first_day), TEXT},
    {{"last-day", "a date such as 2026-05-17"}, IN_PLAN(last_day), TEXT},
    {{"game", "go or chess"}, IN_PLAN(sport), CHOICE, .words = {"go", "chess"}},
    {{"system", "monrad, berger, double-berger, mcmahon or swiss"}, IN_PLAN(system), CHOICE,
     .words = {"monrad", "berger", "double-berger", "mcmahon", "swiss"}},
    {{"rounds", "a number from 1 to 100"}, IN_PLAN(rounds), NUMBER, 1, TA_MAX_ROUNDS},
    {{"keep-order", "yes or no"}, IN_PLAN(keeps_order), YES_OR_NO},
    {{"order", "previous or start"}, IN_PLAN(orders_by_start), SWITCH, .words = {"previous", "start"}},
    {{"repeats", "yes or no"}, IN_PLAN(allows_repeats), YES_OR_NO},
    {{"paid-absences", "a number from 0 to 100"}, IN_PLAN(paid_absences), NUMBER, 0, TA_MAX_ROUNDS},
    {{"tiebreaks", "usual, or up to seven of quality, virtual, sos, sos-1, sos-2, sosos, sodos, direct, dc, blacks, wins, sosw, sosw-1, sosw-2, sososw, sodosw, cuss, start-rank, start-rating, ext and exr, with commas between"},
     IN_PLAN(tiebreaks), TIEBREAKS},
    {{"time", "seconds, as in absolute:900, fischer:300/10, byoyomi:600/30/3, canadian:600/300/25 or nhk:30/60/10"},
     IN_PLAN(time), TIME},
    {{"time-note", A_LABEL}, IN_PLAN(time_note), TEXT},
    {{"size", "a number from 2 to 25"}, IN_PLAN(size), NUMBER, 2, TA_MAX_SIZE},
    {{"rules", "japanese, korean, chinese, aga, nz, ing or tromp-taylor"}, IN_PLAN(rule_set), RULE_SET},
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
    {{"played-online", "yes or no"}, IN_PLAN(is_played_online), YES_OR_NO},

    A_GRADE("bar", bar),
    A_GRADE("floor", floor),
    A_GRADE("zero", zero),
    A_GRADE("handicap-bar", handicap_bar),
    {{"handicap-by", "score or rank", true}, IN_WEIGHTING(handicaps_by_rank), SWITCH, .words = {"score", "rank"}},
    AN_ALLOWANCE("bye-score", bye.score_halves),
    AN_ALLOWANCE("bye-wins", bye.wins_halves),
    AN_ALLOWANCE("absent-score", absence.score_halves),
    AN_ALLOWANCE("absent-wins", absence.wins_halves),
    A_SWITCH("keep-halves", keeps_halves),
    A_SWITCH("unplayed-half", halves_unplayed),
    A_COUNT("early-rounds", early_rounds),
    A_SEEDING("seeding", seedings[0]),
    A_SEEDING("later-seeding", seedings[1]),
    A_SWITCH("by-rating", seeds_by_rating[0]),
    A_SWITCH("later-by-rating", seeds_by_rating[1]),
    A_FLOATER("float-down", floats_down),
    A_FLOATER("float-up", floats_up),
    A_SWITCH("make-up-floats", makes_up_floats),
    A_COUNT("club-gap", club_gap),
    A_COUNT("country-gap", country_gap),
    A_COUNT("club-letters", club_letters),
    A_GRADE("exempt-rank", exempt_grade),
    A_SWITCH("exempt-top", exempts_top_group),
    A_SWITCH("exempt-winners", exempts_winners),
    {{"categories", "up to eight ranks, the highest first, as in 1d,10k", true}, IN_WEIGHTING(categories), GRADES},
    A_SWITCH("rank-by-category", ranks_by_category),
    A_WEIGHT("weight-new", TA_TERM_NEW),
    A_WEIGHT("weight-score", TA_TERM_SCORE),
    A_WEIGHT("weight-home", TA_TERM_HOME),
    A_WEIGHT("weight-float", TA_TERM_FLOAT),
    A_WEIGHT("weight-seed", TA_TERM_SEED),
    A_WEIGHT("weight-colour", TA_TERM_COLOR),
    A_WEIGHT("weight-category", TA_TERM_CATEGORY),
    A_WEIGHT("weight-handicap", TA_TERM_HANDICAP),
    {{0}},
};

static const struct member entrant_members[] = {
    {{"name", A_LABEL}, IN_ENTRANT(name), TEXT},
    {{"club", A_LABEL}, IN_ENTRANT(club), TEXT},
    {{"team", A_LABEL}, IN_ENTRANT(team), TEXT},
    {{"year", "a year from 1900 to 2200"}, IN_ENTRANT(birth_year), OPTIONAL_NUMBER, 1900, 2200},
    {{"rating", "a number from -900 to 3200"}, IN_ENTRANT(rating), OPTIONAL_NUMBER, TA_LOWEST_RATING, 3200},
    {{"rank", "from 30k to 9p, or a class from 1 to 108"}, IN_ENTRANT(class_number), RANK, 1, TA_WEAKEST_CLASS},
    {{"country", "a code such as SE, or a name of at most 47 bytes"}, IN_ENTRANT(country), TEXT},
    {{"id", "at most 23 letters"}, IN_ENTRANT(id), TEXT},
    {{"title", "at most 7 letters"}, IN_ENTRANT(title), TEXT},
    {{"sex", "at most 3 letters"}, IN_ENTRANT(sex), TEXT},
    {{"account", "the name of an account"}, IN_ENTRANT(account), TEXT},
    {{"division", "a number from 1 to 200"}, IN_ENTRANT(division), OPTIONAL_NUMBER, 1, TA_MAX_DIVISIONS},
    {{"surname", "the part of the name that is, in at most 47 bytes"}, IN_ENTRANT(surname), TEXT},
    {{"ffg", "a licence of at most 11 letters"}, IN_ENTRANT(ffg_id), TEXT},
    {{"aga", "an id of at most 11 letters"}, IN_ENTRANT(aga_id), TEXT},
    {{"region", "text of at most 15 bytes", true}, IN_ENTRANT(region), TEXT},
    {{"pairing-rank", "a rank from 30k to 9d"}, IN_ENTRANT(pairing_grade), GRADE, 0, TA_GRADE_9D},
    {{"correction", "a number from -9 to 9", true}, IN_ENTRANT(correction), OPTIONAL_NUMBER, -9, 9},
    {{"table", "the number of a board", true}, IN_ENTRANT(table), OPTIONAL_NUMBER, 1, TA_MAX_ENTRANTS / 2},
    {{0}},
};
// clang-format on

ta_plan ta_plan_default(void)
{
    return (ta_plan){.rounds = 7,
                     .size = 19,
                     .komi = 6.5,
                     .pause_s = 60,
                     .wait_s = 300,
                     .no_shows = 2,
                     .promoted = 1,
                     .weighting = ta_weighting_for(TA_MCMAHON)};
}

void ta_plan_adopt_rules(ta_plan *plan, ta_rule_set rule_set)
{
    const ta_rule_set_info *earlier = ta_rule_set_about(plan->rule_set), *later = ta_rule_set_about(rule_set);
    if (earlier && later && plan->komi == earlier->even_komi)
        plan->komi = later->even_komi;
    plan->rule_set = rule_set;
}

const ta_tiebreak *ta_plan_tiebreaks(const ta_plan *plan)
{
    static const ta_tiebreak monrad[] = {TA_TIE_QUALITY, TA_TIE_BLACKS, TA_TIE_WINS, TA_TIE_LOT};
    /* Where all meet, the opponents' points part hardly anybody. */
    static const ta_tiebreak berger[] = {TA_TIE_DIRECT, TA_TIE_SODOS, TA_TIE_WINS, TA_TIE_BLACKS, TA_TIE_LOT};
    static const ta_tiebreak weighted[] = {TA_TIE_SOS, TA_TIE_SOSOS, TA_TIE_LOT};
    if (plan->tiebreaks[0] != TA_TIE_LOT)
        return plan->tiebreaks;
    if (ta_plan_is_weighted(plan))
        return weighted;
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

/* Small ones are kept in a byte. */
static int number_in(const struct member *member, const void *value)
{
    return member->size == 1 ? *(const int8_t *)value : *(const int *)value;
}

static bool are_valid_grades(const uint8_t *grades, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (grades[i] && grades[i] > (i ? grades[i - 1] - 1 : TA_GRADE_9D))
            return false;
    return true;
}

static bool is_valid(const struct member *member, const void *value)
{
    switch (member->type) {
    case TEXT:
        return ta_text_fits(value, member->size);
    case NUMBER:
    case GRADE:
    case HALVES:
        return is_within(number_in(member, value), member->least, member->most);
    case OPTIONAL_NUMBER:
    case RANK:
        return !number_in(member, value) || is_within(number_in(member, value), member->least, member->most);
    case GRADES:
        return are_valid_grades(value, member->size);
    case WEIGHT:
        return is_within(*(const int64_t *)value, 0, TA_MAX_WEIGHT);
    case CHOICE:
        return *(const unsigned *)value < LENGTH(member->words) && member->words[*(const unsigned *)value];
    case POINTS: {
        double halves = 2 * *(const double *)value;
        return fabs(halves) <= 2 * TA_MAX_KOMI && halves == floor(halves);
    }
    case RULE_SET:
        return ta_rule_set_about(*(const ta_rule_set *)value);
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
    const ta_weighting *rules = &plan->weighting;
    bool has_range = rules->zero && rules->handicap_bar && is_within(rules->floor, TA_GRADE_30K, rules->bar);
    return are_valid(plan_members, plan) && (has_range || !ta_plan_is_weighted(plan));
}

bool ta_entrant_is_valid(const ta_entrant *entrant)
{
    return *entrant->name && entrant->far_grade <= TA_GRADE_9P && are_valid(entrant_members, entrant);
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

static bool put_number(const struct member *member, int number, void *value)
{
    if (member->size == 1)
        *(int8_t *)value = (int8_t)number;
    else
        *(int *)value = number;
    return number_in(member, value) == number;
}

static int word_index(const struct member *member, const char *text)
{
    size_t count = 0;
    while (count < LENGTH(member->words) && member->words[count])
        count++;
    return ta_field_choice(text, member->words, count);
}

static bool read_grades(const char *text, uint8_t *grades, size_t room)
{
    for (size_t count = 0; *text; count++) {
        char rank[TA_RANK_TEXT_SIZE] = "";
        size_t length = strcspn(text, ", ");
        if (count == room || length >= sizeof rank ||
            !(grades[count] = (uint8_t)ta_grade_parse(memcpy(rank, text, length))))
            return false;
        text += length + strspn(text + length, ", ");
    }
    return true;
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
    int number;
    double points;
    switch (member->type) {
    case TEXT:
        return strlen(text) < member->size && memcpy(value, text, strlen(text) + 1);
    case NUMBER:
        return read_int(text, &number) && put_number(member, number, value);
    case OPTIONAL_NUMBER:
    case RANK:
        return !*text || (read_int(text + (*text == '+'), &number) && put_number(member, number, value));
    case GRADE:
    case GRADES:
        return read_grades(text, value, member->size);
    case HALVES:
        return ta_field_points(text, &points) && put_number(member, (int)(2 * points), value);
    case WEIGHT:
        return ta_field_numbers(text, value, 1, TA_MAX_WEIGHT) == 1;
    case CHOICE:
        *(int *)value = word_index(member, text);
        return true;
    case SWITCH:
        *(bool *)value = word_index(member, text) == 1;
        return word_index(member, text) >= 0;
    case POINTS:
        return ta_field_points(text, value);
    case RULE_SET:
        return put_number(member, ta_rule_set_find(text), value);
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
    bool is_rank = strcmp(key, "rank") == 0;
    if (is_rank && ta_grade_parse(text)) {
        ta_entrant_set_grade(entrant, ta_grade_parse(text));
        return TA_OK;
    }
    ta_status status = set_member(entrant_members, entrant, key, text);
    if (is_rank && status == TA_OK)
        entrant->far_grade = 0;
    return status;
}

/* ---- To text ---- */

/* A class is written as its rank where that says the same. */
static bool is_named_by_rank(const ta_entrant *entrant)
{
    ta_entrant named = {0};
    ta_entrant_set_grade(&named, ta_entrant_grade(entrant));
    return named.far_grade || named.class_number == entrant->class_number;
}

static char *format_member(const struct member *member, const void *whole, char text[TA_DETAIL_SIZE])
{
    const void *value = (const char *)whole + member->offset;
    const uint8_t *grades = value;
    char rank[TA_RANK_TEXT_SIZE];
    ta_pen pen = {text, TA_DETAIL_SIZE};
    *text = '\0';
    switch (member->type) {
    case TEXT:
        ta_pen_print(&pen, "%s", (const char *)value);
        break;
    case RANK:
    case OPTIONAL_NUMBER:
    case NUMBER:
        if (member->type == RANK && is_named_by_rank(whole))
            return ta_entrant_rank_format(whole, text);
        if (number_in(member, value) || member->type == NUMBER)
            ta_pen_print(&pen, "%d", number_in(member, value));
        break;
    case GRADE:
    case GRADES:
        for (size_t i = 0; i < member->size && grades[i]; i++)
            ta_pen_print(&pen, "%s%s", i ? "," : "", ta_grade_format(grades[i], rank));
        break;
    case HALVES:
        ta_pen_points(&pen, number_in(member, value) / 2.0);
        break;
    case WEIGHT:
        ta_pen_print(&pen, "%" PRId64, *(const int64_t *)value);
        break;
    case CHOICE:
    case SWITCH:
        ta_pen_print(&pen, "%s", member->words[number_in(member, value)]);
        break;
    case POINTS:
        ta_pen_points(&pen, *(const double *)value);
        break;
    case RULE_SET:
        ta_pen_print(&pen, "%s", ta_rule_set_name(*(const ta_rule_set *)value));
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
