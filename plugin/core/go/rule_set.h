/* What rule sets differ in. A rule set is a row of these, and no code asks which one it has. Each choice is
 * read by one switch, so the compiler names the place that a new value needs. */
#pragma once

#include <tachiai/rule_set.h>

struct rule_set {
    const char *name;     /* stored in records: never rename one */
    const char *sgf_name; /* for RU */
    enum { KO_SIMPLE } ko;
    enum { SUICIDE_FORBIDDEN } suicide;
    enum { COUNT_TERRITORY } count;
    int compensation;    /* points for White, for each handicap stone */
    int stopping_passes; /* in a row, which stop play */
    double even_komi, handicap_komi;
};

/* NULL for what is no rule set. */
const struct rule_set *ta_rule_set_row(ta_rule_set rule_set);
