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

struct dictation {
    char names[2][NAME_SIZE];
    int size;
    bool is_rated;
    struct course wanted, typed;
    struct cue *cues; /* decided, and not yet taken */
    int cue_count, next_cue;

    enum {
        DICTATION_OPENING,
        DICTATION_FOLLOWING,
        DICTATION_COUNTING,
        DICTATION_CLOSING,
        DICTATION_FINISHED
    } stage;
    bool has_ended, is_countable, is_abandoned;
    ta_color winner;
    double white_lead, upstream_white_lead; /* the latter is for whoever hears upstream's count to set */
    ta_points dead;                         /* one stone of each string */
    char closing_remark[64];
};

void dictation_init(struct dictation *dictation, const struct game *game);
void dictation_free(struct dictation *dictation);

/* After any change of the game, and last of all when it is over or adjourned. */
void dictation_update(struct dictation *dictation, const struct game *game);

/* Has the mirror adjourned, however far it has come. */
void dictation_abandon(struct dictation *dictation);

/* NULL if there is nothing to type for now, or ever again. The cue is valid until the next call. */
const struct cue *dictation_next(struct dictation *dictation);
