/* What the files of this folder share. */
#pragma once

#include "server/hall/study/jobs.h"
#include "server/hall/study/study.h"

enum { MAX_TYPED_MOVES = 250 }; /* in one command */

/* registry.c */
bool call_may_study(struct call *call);
void study_open(struct call *call, uint64_t id, const char *key);
struct study *study_adopt(struct call *call, struct stored_study *stored); /* takes over its nodes */
void study_enter(struct call *call, struct study *study);
void study_close(struct study *study, enum study_exit exit);
/* Stores the card, with copies of these if they are not NULL. */
void study_store(struct study *study, const struct images *images, const struct study_members *members);
void study_settings_changed(struct study *study);
handler run_study_open, run_study_leave, run_study_show, run_study_moves, run_study_nodes, run_study_who,
    run_study_discard;

/* history.c. Touch a node before changing it, and end with edit_commit or edit_abandon. */
void edit_touch(struct edit *edit, const struct study *study, ta_node node);
ta_node edit_add_node(struct edit *edit, struct study *study, ta_node parent);
void edit_abandon(struct edit *edit, struct study *study);
void edit_commit(struct call *call, struct edit *edit, ta_node current);
void study_step_to(struct call *call, ta_node node);
void history_free(struct study *study);
handler run_study_undo, run_study_redo;

/* steer.c */
struct typed_moves {
    struct line_move at[MAX_TYPED_MOVES];
    int count;
};
/* Reads the argument "moves", and plays them on the line. */
bool call_play_moves(struct call *call, struct study_line *line, struct typed_moves *moves);
handler run_study_go, run_study_back, run_study_next, run_study_look, run_try;

/* edit.c */
handler run_study_play, run_study_stone, run_study_turn, run_study_mark, run_study_comment, run_study_append,
    run_study_promote, run_study_delete;

/* members.c */
void card_set_access(const struct hall *hall, struct study_card *card, enum study_access access);
struct study_member *members_add(struct study_members *members,
                                 const struct account *account); /* NULL if full */
handler run_study_title, run_study_access, run_study_invite, run_study_bar, run_study_control, run_study_seat;

/* talk.c. The first is for comments, labels, titles and files. */
bool call_may_write(struct call *call);
/* The same for a text, which is appended to `passed` as the policies leave it. */
bool call_may_write_text(struct call *call, const char *text, struct buffer *passed);
void study_send_invitation(const struct study *study, const struct player *from, const struct player *to);
handler run_study_say, run_study_chat;

/* create.c */
handler run_study_new, run_teach, run_study_game, run_study_upload, run_study_paste, run_study_import;

/* list.c */
handler run_studies, run_study_list, run_study_sgf;
