/* What a player wants of a game, saved once so that nobody haggles. match.h makes terms of two of these. */
#ifndef TACHIAI_CONDITIONS_H
#define TACHIAI_CONDITIONS_H

#include <tachiai/handicap.h>

TA_BEGIN_DECLS

enum {
    TA_MAX_GAP = 500,
    TA_CONDITIONS_TEXT_SIZE = 1024,
    TA_SETTING_TEXT_SIZE = 32,
    TA_REASON_TEXT_SIZE = 256
};

/* The values of the choices, besides ta_board_kind. */
enum { TA_NHK_TIME, TA_MAIN_TIME };
enum { TA_BY_TABLE, TA_ALWAYS_EVEN };
enum { TA_FIXED_STONES, TA_FREE_STONES };
enum { TA_ROOM_RULES, TA_NAMED_RULES }; /* add a ta_rule_set to the second */

typedef struct {
    int value;
    bool is_absolute; /* otherwise it is only preferred */
} ta_choice;

typedef struct {
    int least, greatest;
} ta_range;

typedef struct {
    int least, wish, greatest;
} ta_wish;

typedef struct {
    ta_range classes;                /* the difference, upwards or downwards */
    ta_wish stones;                  /* the most that the table may give; 1 also means none */
    ta_wish move_s, block_s, blocks; /* for TA_NHK_TIME */
    ta_wish main_min, byoyomi_s;     /* for TA_MAIN_TIME */
    TA_RESERVED(2);
} ta_board_conditions;

/* A plain value. */
typedef struct {
    ta_choice board, time, handicap, placement;
    int gap; /* games against others before meeting the same opponent again */
    ta_board_conditions on[TA_BOARD_KINDS];
    ta_choice rules;
    TA_RESERVED(3);
} ta_conditions;

/* Under these, any two players up to 36 classes apart have a game. Start from this. */
ta_conditions ta_conditions_default(void);

/* Fails with TA_BAD_CONDITIONS. Whatever else takes conditions wants ones that pass. */
ta_status ta_conditions_check(const ta_conditions *conditions);

/* One line of text that every later version reads. */
char *ta_conditions_format(const ta_conditions *conditions, char text[TA_CONDITIONS_TEXT_SIZE]);

/* Reads such a line, up to a newline or the end. What it leaves out has its default. Fails with
 * TA_BAD_CONDITIONS. */
ta_status ta_conditions_parse(const char *text, ta_conditions *conditions);

/* ---- One setting at a time, in a player's words ---- */

typedef enum {
    TA_SETTING_BOARD,
    TA_SETTING_TIME,
    TA_SETTING_HANDICAP,
    TA_SETTING_PLACEMENT,
    TA_SETTING_GAP,
    TA_SETTING_CLASSES,
    TA_SETTING_STONES,
    TA_SETTING_MOVE,
    TA_SETTING_BLOCK,
    TA_SETTING_BLOCKS,
    TA_SETTING_MAIN,
    TA_SETTING_BYOYOMI,
    TA_SETTING_RULES,
} ta_setting;

typedef struct {
    const char *name;  /* a stable word, such as "move" */
    const char *usage; /* of its value: "[9x9|13x13|19x19] LEAST WISH GREATEST" */
    const char *help;  /* an English sentence or two */
    bool is_per_board;
    int least, greatest; /* of its numbers, or of a choice's values */
    TA_RESERVED(2);
} ta_setting_info;

/* NULL past the last setting, so count up from 0 to list them all. */
const ta_setting_info *ta_setting_about(ta_setting setting);

/* The setting of that name, in either case, or -1. */
int ta_setting_find(const char *name);

/* Changes one setting. The words of `value` are in either case, and separated by blanks or slashes:
 *
 *   board    9 absolute      a choice; without the second word it is "preferred"
 *   classes  0 12            a range; one number is the greatest, from 0
 *   move     10 30 60        a wish; one number is the wish alone, and stretches the range to reach it
 *   move     9x9 5/10/20     for one board, where otherwise it is for all three
 *
 * Fails with TA_BAD_CONDITIONS, changing nothing, and then `reason` says in English what is expected. */
ta_status ta_conditions_set(ta_conditions *conditions, const char *name, const char *value,
                            char reason[TA_REASON_TEXT_SIZE]);

/* Writes a value as ta_conditions_set reads it: "9 absolute", "10 30 60". `board` matters only to a
 * setting that is per board. */
char *ta_setting_format(const ta_conditions *conditions, ta_setting setting, ta_board_kind board,
                        char text[TA_SETTING_TEXT_SIZE]);

TA_END_DECLS
#endif
