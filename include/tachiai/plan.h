/* What is said of a tournament and of its players before any game: plain values, and their details as text.
 */
#ifndef TACHIAI_PLAN_H
#define TACHIAI_PLAN_H

#include <tachiai/clock.h>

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

typedef enum { TA_MONRAD, TA_BERGER, TA_DOUBLE_BERGER } ta_system;
typedef enum { TA_GO, TA_CHESS } ta_sport;

/* More is better in each. A round without an opponent is a term of 0, unless it says otherwise. */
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
    TA_TIEBREAK_COUNT,
} ta_tiebreak;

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
    TA_RESERVED(30);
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
    TA_RESERVED(15);
} ta_entrant;

/* Seven rounds of Monrad in Go, over the board. Start from this. */
ta_plan ta_plan_default(void);

/* The tie-breaks in force, ending with TA_TIE_LOT. Valid as long as the plan is. */
const ta_tiebreak *ta_plan_tiebreaks(const ta_plan *plan);
const char *ta_tiebreak_name(ta_tiebreak tiebreak);

/* ---- Details ----
 * Every member has a key and a text form, which later versions go on reading. */

typedef struct {
    const char *key;
    const char *expected; /* for an error message: "a number from 1 to 100" */
    TA_RESERVED(2);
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

/* The EGF's class 'A' to 'C' by the time, or 'D' for an event that is online or faster. 0 without a time. */
char ta_plan_egf_class(const ta_plan *plan);

TA_END_DECLS
#endif
