/* What must be typed upstream, and from which seat, for a mirror to show a game of ours. It knows no uplink:
 * it compares the game with what it has had typed so far, and trusts that each line went through. */
#pragma once

#include "server/hall/model.h"

enum { CUE_SIZE = 160 };

struct cue {
    ta_color seat;
    char line[CUE_SIZE]; /* may be empty, to wait for all that the seat is still being told */
};

/* A game as upstream can have it: strictly in turn, and never two passes in a row, which would start its
 * count. */
struct course {
    int handicap;
    double komi;
    ta_point *moves;
    int move_count;
};

struct script {
    char names[2][NAME_SIZE];
    int size;
    bool is_rated;
    struct course wanted, typed;
    struct cue *cues; /* decided, and not yet taken */
    int cue_count, next_cue;

    enum { SCRIPT_OPENING, SCRIPT_FOLLOWING, SCRIPT_COUNTING, SCRIPT_CLOSING, SCRIPT_FINISHED } stage;
    bool has_ended, is_countable, is_abandoned;
    ta_color winner;
    double white_lead, upstream_white_lead; /* the latter is for whoever hears upstream's count to set */
    ta_points dead;                         /* one stone of each string */
    char verdict[64];
};

void script_init(struct script *script, const struct game *game);
void script_free(struct script *script);

/* After any change of the game, and last of all when it is over or adjourned. */
void script_update(struct script *script, const struct game *game);

/* Has the mirror adjourned, however far it has come. */
void script_abandon(struct script *script);

/* NULL if there is nothing to type for now, or ever again. The cue is valid until the next call. */
const struct cue *script_next(struct script *script);
