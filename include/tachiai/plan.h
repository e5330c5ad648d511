/* What is said of a tournament and of its players before any game: plain values, and their details as text.
 */
#ifndef TACHIAI_PLAN_H
#define TACHIAI_PLAN_H

#include <tachiai/clock.h>
#include <tachiai/rank.h>
#include <tachiai/rule_set.h>

TA_BEGIN_DECLS

enum {
    TA_MAX_ROUNDS = 100,
    TA_MAX_TIEBREAKS = 8,
    TA_LABEL_SIZE = 121,  /* a name or a title */
    TA_DETAIL_SIZE = 128, /* any detail as text */
    TA_MAX_DIVISIONS = 200,
    TA_MAX_DIVISION_SIZE = 40,
    TA_NEWCOMER_RATING = 1150,
};

/* A grade is a rank as a tournament has it: one step a rank, from 30k over 9d to 9p. 0 is none. */
enum { TA_GRADE_30K = 1, TA_GRADE_1D = 31, TA_GRADE_9D = 39, TA_GRADE_9P = 48 };

/* The last two pair by weights; see mcmahon.h. */
typedef enum { TA_MONRAD, TA_BERGER, TA_DOUBLE_BERGER, TA_MCMAHON, TA_SWISS } ta_system;
typedef enum { TA_GO, TA_CHESS } ta_sport;

/* More is better in each. A round without an opponent is a term of 0, unless it says otherwise. In
 * McMahon that term is the player's own start score, and an opponent's score counts with the stones given. */
typedef enum {
    TA_TIE_LOT,
    TA_TIE_QUALITY,  /* the opponents' points, less the lowest term */
    TA_TIE_VIRTUAL,  /* the same, but a bye's term is the points before it, and a half for each later round */
    TA_TIE_SOS,      /* the opponents' points, also called Buchholz */
    TA_TIE_SOS_CUT2, /* less the two lowest terms */
    TA_TIE_SOSOS,    /* the opponents' SOS */
    TA_TIE_SODOS,    /* Sonneborn-Berger: the points of those beaten, and half of those drawn with */
    TA_TIE_DIRECT,   /* points among those still tied, if all of them have met */
    TA_TIE_BLACKS,   /* even games played as Black */
    TA_TIE_WINS,     /* with byes and forfeits */
    TA_TIE_SOS_CUT1, /* what Go calls quality */
    /* These five count the opponents' wins, and so differ from the above only in McMahon. */
    TA_TIE_SOSW,
    TA_TIE_SOSW_CUT1,
    TA_TIE_SOSW_CUT2,
    TA_TIE_SOSOSW,
    TA_TIE_SODOSW,
    TA_TIE_CUMULATIVE,     /* the player's scores after each round */
    TA_TIE_CONFRONTATION,  /* the EGF's direct confrontation: among the tied, winners stand above losers */
    TA_TIE_RANK,           /* as a grade */
    TA_TIE_RATING,         /* at the start */
    TA_TIE_EXPLOITS_TRIED, /* the opponents' wins, times 0 to 3 by how hard the handicap was */
    TA_TIE_EXPLOITS_WON,   /* the same, of the games won */
    TA_TIEBREAK_COUNT,
} ta_tiebreak;

/* What a pair gains weight by. */
typedef enum {
    TA_TERM_NEW,      /* they have not met */
    TA_TERM_SCORE,    /* their scores are close */
    TA_TERM_HOME,     /* they are from different clubs and countries */
    TA_TERM_FLOAT,    /* of different groups: it is their turn to play up and down */
    TA_TERM_SEED,     /* of one group: their places in it suit the seeding */
    TA_TERM_COLOR,    /* they are due different colours */
    TA_TERM_CATEGORY, /* they are of one category */
    TA_TERM_HANDICAP, /* the handicap is small */
    TA_TERM_COUNT,
} ta_term;

#define TA_MAX_WEIGHT INT64_C(1000000000000000)

/* A group's upper half meets its lower half: in the same order, the first against the last, or by chance. */
typedef enum { TA_SEED_SLIP, TA_SEED_FOLD, TA_SEED_RANDOM } ta_seeding;
typedef enum { TA_FLOAT_MIDDLE, TA_FLOAT_TOP, TA_FLOAT_BOTTOM } ta_floater;

typedef struct {
    uint8_t score_halves, wins_halves; /* for the McMahon score, and for the count of wins that is Swiss's */
} ta_allowance;

/* The settings of McMahon and weighted Swiss. */
typedef struct {
    int64_t weights[TA_TERM_COUNT];

    /* Pairs of members are for the early rounds, and for the later ones. */
    ta_seeding seedings[2];
    ta_floater floats_down, floats_up; /* which of a group is likeliest to */
    bool seeds_by_rating[2];           /* where the tie-breaks leave two level */
    uint8_t early_rounds;
    bool makes_up_floats; /* one way by one the other */

    uint8_t bar, floor, zero; /* grades: the highest start, the lowest, and the one that scores 0 */
    uint8_t handicap_bar;     /* the grade from which all count as equals for handicaps */
    bool handicaps_by_rank;   /* and not by score */

    ta_allowance bye, absence;
    bool keeps_halves;    /* of byes and absences, whose sum is otherwise rounded down */
    bool halves_unplayed; /* in tie-breaks, an opponent has half a point for each round not played */

    uint8_t club_gap, country_gap;           /* in groups, that is preferred to a game within one */
    uint8_t club_letters;                    /* by which clubs are compared; 0 is all */
    uint8_t exempt_grade;                    /* none of that holds for those whose rank and wins reach it */
    bool exempts_top_group, exempts_winners; /* the latter have won half of the planned rounds */

    uint8_t categories[8]; /* the lowest grade of each but the last, downwards */
    bool ranks_by_category;
} ta_weighting;

typedef struct {
    char title[TA_LABEL_SIZE], place[TA_LABEL_SIZE], country[TA_LABEL_SIZE];
    char arbiter[TA_LABEL_SIZE], deputies[TA_LABEL_SIZE];
    char first_day[32], last_day[32]; /* best as 2026-05-17 */

    ta_sport sport;
    ta_system system;
    int rounds;           /* of Monrad; Berger's follow from the number of players */
    bool keeps_order;     /* start numbers go by entry, and are not drawn */
    bool orders_by_start; /* equal scores lie by start number, and not as in the last pile */
    bool allows_repeats;  /* when no other pairing exists, the earliest meetings are forgotten */
    int paid_absences;    /* that a player may ask for at half a point each */
    ta_tiebreak tiebreaks[TA_MAX_TIEBREAKS]; /* after the score, up to the lot; if that is first, the usual */

    ta_time_control time;          /* TA_UNTIMED where it is not known */
    char time_note[TA_LABEL_SIZE]; /* for a time that the above cannot express */
    int size;
    double komi;            /* of even games */
    int max_stones;         /* 0 makes every game even */
    int handicap_reduction; /* ranks of difference that earn no stone */

    /* For a host that plays the event out by itself. The library only keeps them. */
    char room[32];         /* empty over the board */
    int64_t starts_unix_s; /* 0 if the director says when */
    int pause_s;           /* between rounds */
    int wait_s;            /* for a player, before the game is forfeited */
    int no_shows;          /* running, after which a player is withdrawn; 0 is never */
    int : 32;              /* padding, which a host need not have cleared */

    /* Of a league; see league.h. */
    int round_days;    /* 0 unless the players choose when to play */
    int division_size; /* 0 puts all in one table */
    int promoted;      /* from each division, and as many go down */

    int : 32;
    bool is_played_online; /* elsewhere. One that has a room is in any case */
    ta_weighting weighting;
    ta_rule_set rule_set; /* of its games, in Go */
    TA_RESERVED(14);
} ta_plan;

typedef struct {
    char name[TA_LABEL_SIZE]; /* the only member that may not be empty */
    char club[TA_LABEL_SIZE], team[TA_LABEL_SIZE];
    char country[48], id[24]; /* a federation's */
    char title[8], sex[4];
    char account[24]; /* what the host knows the player by */
    int birth_year;   /* 0 if unknown, as the next two */
    int rating;
    int class_number;
    int : 32;
    int division; /* of a league, from 1; 0 until the player has one */

    int : 32;
    char surname[48];            /* the part of the name that is, if it was given apart */
    char ffg_id[12], aga_id[12]; /* `id` is the EGF's or FIDE's */
    char region[16];             /* clubs of one region are kept apart half as much as clubmates */
    uint8_t far_grade;           /* one that no class stands for; see ta_entrant_grade */
    uint8_t pairing_grade;       /* 0 unless the player is paired at another than the declared one */
    int8_t correction;           /* to the start score */
    int table;                   /* the board at which the player always sits, or 0 */
    TA_RESERVED(3);
} ta_entrant;

/* Seven rounds of Monrad in Go, over the board. Start from this. */
ta_plan ta_plan_default(void);

/* Changes the system. To or from McMahon or Swiss, it also sets the customary handicaps and weighting. */
void ta_plan_adopt_system(ta_plan *plan, ta_system system);

/* Sets the rules, and with them the komi, unless that is not the usual one of the earlier rules. */
void ta_plan_adopt_rules(ta_plan *plan, ta_rule_set rule_set);

bool ta_plan_is_weighted(const ta_plan *plan); /* McMahon or Swiss */
bool ta_plan_is_all_play_all(const ta_plan *plan);

/* The tie-breaks in force, ending with TA_TIE_LOT. Valid as long as the plan is. */
const ta_tiebreak *ta_plan_tiebreaks(const ta_plan *plan);
const char *ta_tiebreak_name(ta_tiebreak tiebreak);

/* ---- Ranks and names ---- */

/* Reads "30k" to "9p", in either case, and gives 0 for anything else. That is written as "". */
int ta_grade_parse(const char *text);
char *ta_grade_format(int grade, char text[TA_RANK_TEXT_SIZE]);

/* Of an extended class too. */
int ta_grade_of_class(int class_number);

/* The declared rank. Setting it sets the nearest class too. */
int ta_entrant_grade(const ta_entrant *entrant);
void ta_entrant_set_grade(ta_entrant *entrant, int grade);
char *ta_entrant_rank_format(const ta_entrant *entrant, char text[TA_RANK_TEXT_SIZE]);

/* The grade that pairing goes by, up to 9d. Without a rank it follows from the rating, or is 30k. */
int ta_entrant_strength(const ta_entrant *entrant);

/* The rating, or else the one that the EGF gives that strength. */
int ta_entrant_go_rating(const ta_entrant *entrant);

typedef struct {
    char surname[TA_LABEL_SIZE], given[TA_LABEL_SIZE];
} ta_name_parts;

/* Unless the surname was given apart, it is what comes before a comma. Failing that it is the first word in
 * scripts other than Latin, and in Latin the last, with any "van der" before it. */
ta_name_parts ta_entrant_name_parts(const ta_entrant *entrant);

/* By surname and then by given name, as strcmp does. */
int ta_name_parts_compare(const ta_name_parts *one, const ta_name_parts *other);

/* The EGF's two letters for a country that is given by any code or by its name. Empty if it is not known. */
char *ta_country_short_code(const char *country, char code[4]);

/* ---- Details ----
 * Every member has a key and a text form, which later versions go on reading. */

typedef struct {
    const char *key;
    const char *expected; /* for an error message: "a number from 1 to 100" */
    bool is_of_weighting; /* so it matters only in McMahon and Swiss */
    TA_RESERVED(1);
} ta_detail;

/* NULL past the last. */
const ta_detail *ta_plan_detail(int index);
const ta_detail *ta_entrant_detail(int index);

/* These fail with TA_BAD_DETAIL, for the key or the text, and then change nothing. */
ta_status ta_plan_set(ta_plan *plan, const char *key, const char *text);
ta_status ta_entrant_set(ta_entrant *entrant, const char *key, const char *text);

/* For what a person types. It also refuses a day that is neither empty nor a date, which ta_plan_set takes
 * because imported files have days of any form. */
ta_status ta_plan_set_strictly(ta_plan *plan, const char *key, const char *text);

/* Whether both days are dates, and the last is before the first. Such a plan is valid all the same. */
bool ta_plan_has_days_reversed(const ta_plan *plan);

char *ta_plan_format(const ta_plan *plan, int index, char text[TA_DETAIL_SIZE]);
char *ta_entrant_format(const ta_entrant *entrant, int index, char text[TA_DETAIL_SIZE]);

/* ---- Time classes ---- */

typedef enum { TA_PACE_UNKNOWN, TA_PACE_BLITZ, TA_PACE_RAPID, TA_PACE_LONG } ta_pace;

/* A player's time with overtime reckoned in: as the EGF does in Go, and with 60 moves in chess. */
ta_ms ta_plan_adjusted_ms(const ta_plan *plan);

/* Blitz is up to 5 adjusted minutes, and long from 60. */
ta_pace ta_plan_pace(const ta_plan *plan);
const char *ta_pace_name(ta_pace pace);

/* The EGF's class by the time: 'A' to 'C' over the board, and 'D' online with the time of a 'B'. 0 for a
 * faster event, and without a time. */
char ta_plan_egf_class(const ta_plan *plan);

TA_END_DECLS
#endif
