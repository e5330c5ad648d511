/* The terms of a game, worked out from two players' conditions, for the queue and for challenges alike. */
#ifndef TACHIAI_MATCH_H
#define TACHIAI_MATCH_H

#include <tachiai/conditions.h>

TA_BEGIN_DECLS

enum { TA_NEVER_MET = INT32_MAX };

/* What a room decides. Defaults are in brackets. */
typedef struct {
    ta_handicap_table table;
    bool allows_even;     /* games by choice, between any classes [yes] */
    bool balances;        /* its queue evens out stronger and weaker opponents [no] */
    int periods;          /* of byo-yomi after main time [1] */
    ta_rules game;        /* goes into the terms, apart from what the players decide */
    bool extends_classes; /* to TA_WEAKEST_EXTENDED_CLASS [no] */
    ta_rule_set rule_set; /* of those who name none, and for which the table's komi is meant [Japanese] */
    TA_RESERVED(3);
} ta_match_rules;

/* IGS's `seek entry`. */
typedef struct {
    int size;
    int stronger_stones, weaker_stones; /* how far away an opponent may be, at four classes a stone */
    ta_time_control time;               /* one of the room's presets, in any system */
    TA_RESERVED(2);
} ta_seek;

/* Somebody who wants a game. */
typedef struct {
    int class_number; /* TA_NO_CLASS plays as TA_NEWCOMER_CLASS */
    ta_conditions conditions;
    bool needs_fixed_stones; /* uses an IGS client; this overrides their own choice of placement */
    ta_seek seek;            /* all zero, unless ta_contender_seek has set it */
    TA_RESERVED(2);
} ta_contender;

typedef struct {
    ta_terms terms;
    ta_color first_color; /* of the first contender */

    /* The overlap of their wishes: each member of the time may lie anywhere between these two. */
    ta_time_control shortest, longest;
    bool is_adjustable; /* false against a seek */
    TA_RESERVED(2);
} ta_match;

typedef struct {
    ta_setting setting;
    ta_board_kind board; /* for a setting that is per board */
} ta_obstacle;

ta_match_rules ta_match_rules_default(void);

/* Fails with TA_BAD_TABLE, TA_BAD_TIME (for the periods) or TA_BAD_RULES. */
ta_status ta_match_rules_check(const ta_match_rules *rules);

/* Whether anybody could play them in such a room. Fails with TA_BAD_CLASS, TA_BAD_CONDITIONS,
 * TA_NO_EVEN_GAMES, or as ta_contender_seek does. */
ta_status ta_contender_check(const ta_contender *contender, const ta_match_rules *rules);

/* Lets a seek override the board, the class range, the time and the placement; the saved conditions stay
 * as they are, and the rest of them hold. Two seeks need the same time. Anybody else's ranges must cover
 * it, and a system other than their two counts as main time at its pace a move, for those whose choice of
 * time is not absolute. Fails with TA_UNLISTED_SIZE, TA_BAD_HANDICAP (for less than none) or TA_BAD_TIME. */
ta_status ta_contender_seek(ta_contender *contender, const ta_seek *seek);

/* Decides the terms. `first` has waited longer or is the one challenged, and has their way between two
 * preferences. If that leaves no game they give up, in this order, their handicap, their time system and
 * their board. A value that neither has named is never tried.
 *
 * `games_since` says how many games each has played since they last met, or TA_NEVER_MET. The lowest bit
 * of `random` draws the colours of an even game. Fails with TA_NO_GAME, and then `obstacle`, unless it is
 * NULL, says what stood in the way of the first combination tried. Also fails as ta_match_rules_check and
 * ta_contender_check do, except that TA_NO_EVEN_GAMES is only an obstacle. */
ta_status ta_match_decide(const ta_match_rules *rules, const ta_contender *first, const ta_contender *second,
                          const int games_since[2], unsigned random, ta_match *match, ta_obstacle *obstacle);

/* An English sentence for either player, which names the setting. */
char *ta_obstacle_format(ta_obstacle obstacle, char text[TA_REASON_TEXT_SIZE]);

/* Puts another time into the terms. Fails with TA_NOT_ALLOWED (against a seek), TA_BAD_TIME or
 * TA_OUTSIDE_OVERLAP, changing nothing. */
ta_status ta_match_adjust(ta_match *match, const ta_time_control *time);

TA_END_DECLS
#endif
