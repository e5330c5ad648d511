/* The handicap table: the stones and komi that make up for a difference in class. */
#ifndef TACHIAI_HANDICAP_H
#define TACHIAI_HANDICAP_H

#include <tachiai/rank.h>
#include <tachiai/terms.h>

TA_BEGIN_DECLS

/* The boards that the table and a player's conditions cover, as indexes. */
typedef enum { TA_19X19, TA_13X13, TA_9X9, TA_BOARD_KINDS } ta_board_kind;

/* 19, 13 or 9. */
int ta_board_kind_size(ta_board_kind kind);

/* TA_BOARD_KINDS for any other size. */
ta_board_kind ta_board_kind_of(int size);

/* The published values are in brackets. */
typedef struct {
    double worth[TA_MAX_HANDICAP + 1]; /* in points, by stones; [1] is not read [6, -, 18, 30 ... 90, 108] */
    double class_points[TA_BOARD_KINDS]; /* what one class is worth [3, 1, 0.5] */
    double even_komi;                    /* between equal classes [6.5] */
    bool adds_half_point;                /* to a whole komi, so that there is no jigo [no] */
    TA_RESERVED(4);
} ta_handicap_table;

typedef struct {
    int stones; /* 0, or 2 and more */
    double komi;
} ta_handicap;

ta_handicap_table ta_handicap_table_default(void);

/* Fails with TA_BAD_TABLE. The functions below want a table that passes. */
ta_status ta_handicap_table_check(const ta_handicap_table *table);

/* What the weaker player gets, as Black. The difference, in points to the nearest half, pays for as many
 * stones as it can up to `most_stones`, and komi settles the rest. Fails with TA_BAD_CLASS,
 * TA_UNLISTED_SIZE, or TA_BAD_HANDICAP unless `most_stones` is from 0 to 9. */
ta_status ta_handicap_for(const ta_handicap_table *table, int difference, int size, int most_stones,
                          ta_handicap *handicap);

/* The other way: by how many classes any valid terms favour Black. It is 0 for an even game, and may be a
 * fraction or negative. A board that is not in the table counts as the one nearest in area. */
double ta_handicap_classes(const ta_handicap_table *table, const ta_terms *terms);

TA_END_DECLS
#endif
