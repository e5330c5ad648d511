#include <tachiai/terms.h>

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "common/util.h"
#include "core/clock/clock.h"
#include "core/fields.h"

/* A wide flag fills a word of the reserved room, since older programs may leave anything in the padding. */
typedef enum { FLAG, WIDE_FLAG, COUNT, DURATION } rule_type;

typedef struct {
    const char *key; /* stored in records: never rename one */
    size_t offset;
    rule_type type;
    int64_t usual; /* what a record without the key means, so it cannot change either */
} rule;

#define RULE(member, type, usual)                                                                            \
    {                                                                                                        \
#member, offsetof(ta_rules, member), type, usual                                                     \
    }

static const rule rules[] = {
    RULE(rated, FLAG, false),
    RULE(undo, FLAG, false),
    RULE(adjourn, FLAG, false),
    RULE(allowance_ms, DURATION, MINUTES(5)),
    RULE(grace_ms, DURATION, SECONDS(5)),
    RULE(free_returns, COUNT, 10),
    RULE(together_ms, DURATION, SECONDS(10)),
    RULE(restart_ms, DURATION, MINUTES(5)),
    RULE(first_move_ms, DURATION, SECONDS(60)),
    RULE(button_ms, DURATION, SECONDS(10)),
    RULE(offer_ms, DURATION, SECONDS(30)),
    RULE(adjourned_ms, DURATION, DAYS(30)),
    RULE(tidy_ms, DURATION, MINUTES(3)),
    RULE(tidy_change_ms, DURATION, SECONDS(20)),
    RULE(tidy_limit_ms, DURATION, MINUTES(6)),
    RULE(hold_ms, DURATION, SECONDS(3)),
    RULE(hold_total_ms, DURATION, SECONDS(60)),
    RULE(lag_ms, DURATION, 500),
    RULE(handicap_is_final, FLAG, false),
    RULE(free_placement, FLAG, false),
    RULE(placement_ms, DURATION, SECONDS(60)),
    RULE(passes_to_stop, COUNT, 10),
    RULE(accept_guard_ms, DURATION, SECONDS(3)),
    RULE(resumptions, COUNT, 3),
    RULE(resume_grace_ms, DURATION, SECONDS(20)),
    RULE(proposal_ms, DURATION, MINUTES(2)),
    RULE(adviser_rules, FLAG, true),
    RULE(advice_nodes, COUNT, 0),
    RULE(work_ms, DURATION, SECONDS(10)),
    RULE(case_ms, DURATION, DAYS(7)),
    RULE(lapsed_case_is_unrated, FLAG, false),
    RULE(is_private, WIDE_FLAG, false),
};

static const int64_t limits[] = {
    [FLAG] = 1, [WIDE_FLAG] = 1, [COUNT] = INT32_MAX, [DURATION] = TA_MAX_RULE_MS};

static int64_t rule_get(const ta_rules *values, const rule *which)
{
    const void *member = (const char *)values + which->offset;
    if (which->type == FLAG)
        return *(const bool *)member;
    return which->type == COUNT ? *(const int *)member : *(const ta_ms *)member;
}

static void rule_put(ta_rules *values, const rule *which, int64_t value)
{
    void *member = (char *)values + which->offset;
    if (which->type == FLAG)
        *(bool *)member = value;
    else if (which->type == COUNT)
        *(int *)member = (int)value;
    else
        *(ta_ms *)member = value;
}

double ta_usual_komi(int handicap)
{
    return ta_rule_set_komi(TA_JAPANESE, handicap);
}

void ta_terms_set_rule_set(ta_terms *terms, ta_rule_set rule_set)
{
    if (terms->komi == ta_rule_set_komi(terms->rule_set, terms->handicap))
        terms->komi = ta_rule_set_komi(rule_set, terms->handicap);
    terms->rule_set = rule_set;
}

ta_terms ta_terms_default(void)
{
    ta_terms terms = {
        .width = 19,
        .height = 19,
        .komi = ta_usual_komi(0),
        .time = {.system = TA_NHK, .period_ms = SECONDS(30), .extra_ms = SECONDS(60), .count = 10},
    };
    for (size_t i = 0; i < LENGTH(rules); i++)
        rule_put(&terms.rules, &rules[i], rules[i].usual);
    return terms;
}

ta_status ta_terms_check(const ta_terms *terms)
{
    ta_board board;
    if (ta_board_init(&board, terms->width, terms->height) != TA_OK)
        return TA_BAD_SIZE;
    if (ta_board_place_handicap(&board, terms->handicap) != TA_OK)
        return TA_BAD_HANDICAP;
    if (!ta_rule_set_about(terms->rule_set))
        return TA_BAD_RULES;
    if (fabs(terms->komi) > TA_MAX_KOMI || terms->komi * 2 != floor(terms->komi * 2))
        return TA_BAD_KOMI;
    for (size_t i = 0; i < LENGTH(rules); i++) {
        int64_t value = rule_get(&terms->rules, &rules[i]);
        if (value < 0 || value > limits[rules[i].type])
            return TA_BAD_RULES;
    }
    return ta_time_check(&terms->time);
}

char *ta_terms_format(const ta_terms *terms, char text[TA_TERMS_TEXT_SIZE])
{
    ta_pen pen = {.text = text, .size = TA_TERMS_TEXT_SIZE};
    char time[TA_TIME_TEXT_SIZE];
    ta_pen_print(&pen, "size=%d/%d handicap=%d time=%s komi=", terms->width, terms->height, terms->handicap,
                 ta_time_format(&terms->time, time));
    ta_pen_points(&pen, terms->komi);
    if (terms->rule_set != TA_JAPANESE)
        ta_pen_print(&pen, " rule_set=%s", ta_rule_set_name(terms->rule_set));
    for (size_t i = 0; i < LENGTH(rules); i++)
        if (rule_get(&terms->rules, &rules[i]) != rules[i].usual)
            ta_pen_print(&pen, " %s=%" PRId64, rules[i].key, rule_get(&terms->rules, &rules[i]));
    return text;
}

static bool read_field(const ta_field *field, ta_terms *terms)
{
    int64_t numbers[2];
    if (strcmp(field->key, "komi") == 0)
        return ta_field_points(field->value, &terms->komi);
    if (strcmp(field->key, "time") == 0)
        return ta_time_parse_recorded(field->value, &terms->time) == TA_OK;
    if (strcmp(field->key, "rule_set") == 0 && ta_rule_set_find(field->value) >= 0) {
        terms->rule_set = (ta_rule_set)ta_rule_set_find(field->value);
        return true;
    }
    if (strcmp(field->key, "size") == 0 && ta_field_numbers(field->value, numbers, 2, TA_MAX_SIZE) == 2) {
        terms->width = (int)numbers[0];
        terms->height = (int)numbers[1];
        return true;
    }
    if (strcmp(field->key, "handicap") == 0 &&
        ta_field_numbers(field->value, numbers, 1, TA_MAX_HANDICAP) == 1) {
        terms->handicap = (int)numbers[0];
        return true;
    }
    for (const rule *which = rules; which < rules + LENGTH(rules); which++) {
        if (strcmp(field->key, which->key) == 0 &&
            ta_field_numbers(field->value, numbers, 1, limits[which->type]) == 1) {
            rule_put(&terms->rules, which, numbers[0]);
            return true;
        }
    }
    return false;
}

ta_status ta_terms_parse(const char *text, ta_terms *terms)
{
    ta_terms parsed = ta_terms_default();
    parsed.width = 0; /* so that a line without a size, such as an empty one, fails the check */
    for (ta_field field; ta_field_next(&text, &field);)
        if (!read_field(&field, &parsed))
            return TA_BAD_RECORD;
    if (ta_terms_check(&parsed) != TA_OK)
        return TA_BAD_RECORD;
    *terms = parsed;
    return TA_OK;
}
