/* Studies over telnet: as text for a person, and as a teaching game for a client. */
#pragma once

#include "server/igs/client.h"

static inline struct game_mention study_mention(const struct study_card *card)
{
    return (struct game_mention){FIRST_STUDY_MENTION + card->id, card->width};
}

/* text.c. Each adds lines that are fit for a terminal. */
void draw_study_line(const struct study_line *line, const ta_tree *tree,
                     struct buffer *text); /* no tree, no marks */
void list_marks(const struct study_line *line, const ta_tree *tree, struct buffer *text);
void quote_comment(const ta_tree *tree, ta_node node, struct buffer *text);
void describe_study(const struct study_view *study, struct buffer *text);
void add_foreign_text(const char *foreign, struct buffer *text); /* from a file, so without its controls */

/* teaching.c, for client mode. All but the first two need the board to be open. */
void teaching_open(struct client *client, const struct study_view *study);
void teaching_put_row(struct client *client, const struct study_row *row);
void teaching_show(struct client *client, const struct study_view *study, enum study_showing showing);
void teaching_change(struct client *client, const struct study_change_view *change);
void teaching_close(struct client *client, bool is_asked_for);
/* One kibitz for each line. */
void teaching_say(struct client *client, const char *name, struct rank_label rank, const char *text);
