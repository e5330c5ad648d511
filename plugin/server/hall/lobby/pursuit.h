/* What a player has under way outside a game. It is stored, so that it comes back after a restart. */
#pragma once

#include "server/hall/job.h"
#include "server/hall/limits.h"

/* In the order in which they are taken up again. */
enum pursuit_kind {
    PURSUIT_ROOM,
    PURSUIT_WATCH,
    PURSUIT_QUEUE,
    PURSUIT_POSTING,
    PURSUIT_CHALLENGE,
    PURSUIT_KINDS
};
extern const char *const pursuit_names[PURSUIT_KINDS];

struct pursuer {
    char name[NAME_SIZE];
    char guest_address[ADDRESS_SIZE]; /* a guest on telnet has no other proof; empty for others */
    uint64_t identity;
};

struct pursuit {
    enum pursuit_kind kind;
    ta_color color;
    char object[ROOM_NAME_SIZE]; /* the room, the key of a link, or the opponent */
    uint64_t game_id;
    uint64_t opponent_identity; /* 0 for a guest on telnet, who gets a new one at each login */
    ta_terms terms;             /* of a challenge */
    ta_seek seek;
};

struct pursuits {
    struct pursuer pursuer;
    struct pursuit *rows;
    int count;
};
JOB_DATA(struct pursuits, pursuits_of)
extern const struct job_kind job_save_pursuits; /* in place of all that the name had */

/* At the start, for each that was stored. */
void hall_restore_pursuit(struct hall *hall, const struct pursuer *pursuer, const struct pursuit *pursuit,
                          ta_ms now);
