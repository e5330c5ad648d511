/* Studies: what this folder offers the rest of the hall. A player is in one at a time, and never while
 * playing a game. */
#pragma once

#include "server/hall/inside.h"

struct person_change;

enum { MAX_UNDONE_EDITS = 100 };

/* One step of undo. Putting either list of images takes the study to that side of it. */
struct edit {
    struct images before, after;
    ta_node from, to; /* where it is best seen, on each side */
};

/* One that is in memory: while it has an audience, and for a while after. */
struct study {
    struct study_card card;
    struct study_members members;
    struct nodes nodes;
    struct study_line line; /* to the current node */
    struct audience audience;

    struct edit edits[MAX_UNDONE_EDITS]; /* the latest last */
    int edit_count, done_count;          /* those beyond `done_count` have been undone */

    char *sgf; /* while it is being fetched in pieces */
    uint64_t sgf_version;

    struct hall *hall;
    struct timer timer;
    struct list in_hall;
};

/* The study that the player is in, or NULL. */
static inline struct study *player_study(const struct player *player)
{
    return player && player->attendance ? CONTAINER_OF(player->attendance->audience, struct study, audience)
                                        : NULL;
}

/* registry.c */
struct study *study_find(const struct hall *hall, uint64_t id);
struct study_view study_view_of(const struct study *study, const struct player *reader);
void study_leave(struct player *player, enum study_exit exit); /* who need not be in one */
void study_show_again(const struct player *player);            /* likewise */
void studies_follow_change(struct hall *hall, const struct person_change *change);
void studies_free(struct hall *hall);

/* These refuse, and give NULL or TA_NO_NODE. The first wants one of `powers`, unless that is 0. The second
 * reads the argument "node", which is the current one by default. */
struct study *study_given(struct call *call, unsigned powers);
ta_node study_node_given(struct call *call, const struct study *study);

/* create.c. For a game that is over, before its audience is dismissed. */
void studies_note_ending(const struct game *game);

/* list.c. The public ones that are open, after an IGS client's list of games. */
void studies_show_among_games(struct call *call);
