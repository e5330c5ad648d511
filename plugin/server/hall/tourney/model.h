/* Tournaments in the hall. Users call them events; in the code an event is what happens in a game. */
#pragma once

#include "server/base/map.h"
#include "server/hall/model.h"

enum {
    STAMPED_NAME_SIZE = 129, /* a command's word; see stamp.h */
    MAX_TOURNEYS = 2000,
    MAX_UPLOAD_BYTES = 16 << 20, /* the EGD's list is over 4 MiB */
    MAX_SCORESHEET_BYTES = 256 << 10,
    MAX_PRINT_BYTES = 700 << 10,  /* over the network, where it has to fit a link's output */
    MAX_LOG_FOR_PLAYERS = 200000, /* changes, after which only the director can make more */
};

struct tourney {
    char name[TOURNEY_NAME_SIZE];
    ta_tourney *state;
    uint64_t version; /* grows with every change, and is no other tournament's */
    int log_count;

    /* Of an online one. A restart begins the countdown afresh, so that players have time to come back. */
    enum countdown countdown;
    bool is_being_paired; /* off the loop */
    ta_ms due_at;
    int64_t missed_start_unix_s; /* for want of players; the configuration may go on declaring it */
    ta_ms grace_ends_at;         /* in a league, before which no deadline passes */
    int64_t looked_unix_s;       /* when its agreed times were last looked at */
    struct readiness *readiness; /* by start number, from 0 */
    int readiness_count;
    bool awaits_answer; /* to a protest, before it closes */

    struct hall *hall;
    bool is_damaged;        /* its record could not be read to the end, so it is left alone */
    struct map numbers;     /* by the key of an account's name */
    ta_standing *standings; /* the latest; NULL until they are asked for */
    bool *namesakes;        /* likewise */
    struct timer timer, news_timer;
    struct list in_hall;
};

static inline bool tourney_is_online(const struct tourney *tourney)
{
    return *ta_tourney_plan(tourney->state)->room;
}

static inline ta_ms tourney_left_ms(const struct tourney *tourney, ta_ms now)
{
    return tourney->due_at > now ? tourney->due_at - now : 0;
}

/* The start number of a player of the hall, or 0. `player` may be NULL. */
int tourney_number_of(const struct tourney *tourney, const struct player *player);

/* `reader` may be NULL. */
struct tourney_view tourney_view_of(const struct tourney *tourney, const struct player *reader);

/* Those that are not closed, and then the others; in each part the newest first. Returns how many. */
int hall_list_tourneys(const struct hall *hall, const struct tourney *listed[MAX_LISTED]);

/* In any case. NULL if there is none. */
struct tourney *hall_tourney(const struct hall *hall, const char *name);

/* Applies one stored change. Fails as ta_tourney_replay does, the first time. */
ta_status hall_restore_tourney(struct hall *hall, const char *name, const char *changes);

/* Follows the last of those. */
void hall_index_tourneys(struct hall *hall);

/* Brings a board up to date with its game. At a start too, since a crash can come between the correction of a
 * game and that of its board. */
void hall_report_result(struct hall *hall, uint64_t game_id, const ta_result *result);
bool hall_has_tourney_game(const struct hall *hall, uint64_t game_id);

/* From now on the online ones run. Their games must have been restored. */
void hall_take_up_tourneys(struct hall *hall, ta_ms now);

bool tourney_name_is_valid(const char *name);

/* Makes a tournament unless one has that name. Until an online one has begun, the plan takes the place of
 * its own. */
void hall_declare_tourney(struct hall *hall, const char *name, const ta_plan *plan);

/* The usual plan, with the board and the time of a room. */
ta_plan plan_for_room(const struct room *room);
