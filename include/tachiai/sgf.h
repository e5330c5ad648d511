/* Writing a game as SGF, and reading the main line of a record. tree.h has whole records. */
#ifndef TACHIAI_SGF_H
#define TACHIAI_SGF_H

#include <tachiai/game.h>

TA_BEGIN_DECLS

/* What the referee does not know. Text is UTF-8, and whatever is NULL is left out. */
typedef struct {
    const char *name[2];
    const char *rank[2];
    const char *date; /* YYYY-MM-DD */
    const char *place;
    TA_RESERVED(8);
} ta_sgf_info;

/* FF[4] has no result for a game that both lose. Its RE is Void, and its GC has this sentence. */
#define TA_SGF_BOTH_LOST "Both players lost."

/* Writes the game so far as FF[4], with the clock after each move and the territory of a counted game.
 * Like snprintf, it fills at most `size` bytes, ends them with a NUL, and returns the whole length. */
size_t ta_sgf_write(const ta_game *game, const ta_sgf_info *info, char *text, size_t size);

enum {
    TA_SGF_MAX_STEPS = 4096,  /* moves and set-up stones in a main line */
    TA_SGF_MAX_DEPTH = 10000, /* variations inside one another; some servers open one for every move */
    TA_SGF_TEXT_SIZE = 128,   /* a longer name or result is cut short */
    TA_SGF_MESSAGE_SIZE = 160,
};

typedef struct {
    ta_point point; /* TA_PASS only in a move */
    uint8_t color;  /* a ta_color; TA_NONE clears the point */
    bool is_move;   /* and not set-up */
    size_t offset;  /* of its value in the text */
} ta_sgf_step;

/* The main line of one game. Texts are empty where the record has none, and are not cleaned. */
typedef struct {
    int width, height;
    double komi;             /* in points; 0 if the record has none */
    bool is_komi_unreadable; /* it has one, but not in whole or half points */
    ta_color to_move;        /* at the end */
    char name[2][TA_SGF_TEXT_SIZE];
    char result[TA_SGF_TEXT_SIZE];
    int move_count, step_count;
    ta_sgf_step steps[TA_SGF_MAX_STEPS];
    int handicap;         /* as HA has it, or 0 */
    ta_rule_set rule_set; /* as RU has it, or Japanese */
    TA_RESERVED(31);
} ta_sgf_record;

typedef struct {
    size_t offset;                     /* in bytes from the start of the text */
    char message[TA_SGF_MESSAGE_SIZE]; /* English, in printable ASCII */
    TA_RESERVED(4);
} ta_sgf_error;

/* Where the first game at or after `offset` begins, or `length` if there is none. What stands between the
 * games of a collection, such as the header of an e-mail, is passed over. */
size_t ta_sgf_find(const char *text, size_t length, size_t offset);

/* Reads the next game of a UTF-8 text in FF[1] to FF[4], GIB, NGF or UGF, and moves `*offset` past it. The
 * main line is the first variation at every fork. Fails with TA_BAD_RECORD or TA_NO_MEMORY and fills `error`;
 * `*offset` is then past the game if only a value was wrong, and `length` if the game has no end.
 *
 * This is ta_tree_read and ta_tree_main_line in one. Call those to learn what was assumed about the file. */
ta_status ta_sgf_read(const char *text, size_t length, size_t *offset, ta_sgf_record *record,
                      ta_sgf_error *error);

/* Makes the position at the end of a record that was read. Fails as ta_rule_set_play does for an illegal
 * move, or with TA_BAD_RECORD for set-up stones without a liberty, and fills `error`. */
ta_status ta_sgf_replay(const ta_sgf_record *record, ta_board *board, ta_sgf_error *error);

TA_END_DECLS
#endif
