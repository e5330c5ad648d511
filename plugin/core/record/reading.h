/* What the readers of the four formats share. After a failure these calls do nothing, so a reader need only
 * look at `status` where it would otherwise go wrong or waste time. */
#pragma once

#include "core/record/tree_state.h"

enum { USUAL_SIZE = 19 };

struct node_list {
    ta_node *at; /* to be freed */
    int count, capacity;
};

struct reading {
    const char *text;
    ta_span rest; /* from the start of the game; a reader leaves what follows it */
    ta_tree_extent extent;
    ta_tree *tree;
    ta_status status;
    ta_sgf_error *error;
    const char *place; /* in `text`, of what is being read: for errors, and the offsets of values */
};

void ta_read_sgf(struct reading *reading);
void ta_read_gib(struct reading *reading);
void ta_read_ngf(struct reading *reading);
void ta_read_ugf(struct reading *reading);

/* Whether a game of that format begins at the start of `text`, or in NGF, has a move there. */
bool ta_sgf_begins(ta_span text);
bool ta_ngf_has_move_at(ta_span text);
bool ta_ngf_is_header(ta_span text);

/* dialect.c. Puts what any reader made into FF[4]'s forms. */
void ta_reading_settle(struct reading *reading);

#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))

PRINTF_LIKE(2) void ta_reading_refuse(struct reading *reading, const char *format, ...);

/* Says what was assumed. Only the first note of each `format` is kept. */
PRINTF_LIKE(2) void ta_reading_note(struct reading *reading, const char *format, ...);

/* Takes the status of a change to the tree. */
void ta_reading_check(struct reading *reading, ta_status status);

/* The next line of `rest`, which becomes the place. */
ta_span ta_reading_line(struct reading *reading, ta_span *rest);

/* Refuses a size that no board has. */
void ta_reading_size(struct reading *reading, int size);

/* Each appends a value. The first leaves out an empty one. Several values of C or GC become lines. */
void ta_reading_text(struct reading *reading, ta_node node, const char *name, ta_span text);
void ta_reading_value(struct reading *reading, ta_node node, const char *name, ta_span text);
PRINTF_LIKE(4)
void ta_reading_print(struct reading *reading, ta_node node, const char *name, const char *format, ...);

/* Counted from 0 at the top left. Refuses a point off the board, and gives TA_NO_POINT. */
ta_point ta_reading_point(struct reading *reading, int column, int row);

/* Each adds a last child. */
ta_node ta_reading_node(struct reading *reading, ta_node parent);
ta_node ta_reading_move(struct reading *reading, ta_node parent, ta_color who, ta_point point);

/* These go into the root. A date is 20170316, or any three numbers with the year first. */
void ta_reading_player(struct reading *reading, ta_color color, ta_span name, ta_span rank);
void ta_reading_date(struct reading *reading, ta_span text);
void ta_reading_points(struct reading *reading, const char *name, const char *prefix, int hundredths);
void ta_reading_fixed_handicap(struct reading *reading, int stones);

/* Puts a result in words into RE, in place of what is there. Words that say more are kept in GC. */
void ta_reading_result(struct reading *reading, ta_node node, ta_span words);

/* Makes `list->at[index]` exist. New places hold TA_NO_NODE. */
bool ta_reading_reach(struct reading *reading, struct node_list *list, int index);
