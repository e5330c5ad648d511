/* The hall's state and its kernel, for its own files. Each folder's header has what it offers the others. */
#pragma once

#include "common/util.h"
#include "server/base/map.h"
#include "server/hall/hall.h"
#include "server/hall/people/guesses.h"
#include "server/hall/policy.h"
#include "server/hall/remote.h"
#include "server/hall/rows.h"

struct open_room {
    struct room room;
    struct hall *hall;
    ta_queue *queue;
    struct timer pass;
    int arrivals;           /* since the last pass */
    ta_terms allowed_terms; /* of the pair that the queue is about to give */
};

enum { KEPT_IDS = 256 }; /* of remote games; an older one is found only by its stored id */

struct hall {
    struct hall_setup setup;
    ta_ms now;
    uint64_t last_session_id, last_stored_entry;
    struct map sessions_by_id, players_by_name, games_by_id;
    struct list players, games, postings;
    struct list in_channels, trailers; /* some of the players */
    int player_count, listed_game_count;
    int private_game_count; /* of the listed ones */
    bool is_stalled, is_closing;
    struct timers timers;
    struct broadcast broadcast;

    struct open_room *rooms[MAX_ROOMS];
    struct sanction *sanctions;
    int room_count, sanction_count;
    const struct command *added_commands;
    size_t added_command_count;
    int64_t last_arrival; /* in any queue */
    int last_challenge_number;
    struct guesses guesses;
    uint64_t site_version;
    struct timer sweep_timer; /* for old chat */
    struct setting_values declared_settings, stored_settings;
    int rated_down_to; /* the weakest class, as the store knows it */
    char own_url[URL_SIZE];
    struct timer scrub_timer; /* see people/personal.c */
    ta_ms scrubs_paid_until;

    struct list wanting_work;        /* games, in the order of their turn with the adviser */
    int thought_count, review_count; /* under way */
    struct timer case_timer;
    bool is_checking_cases, has_new_case;

    struct {
        struct list subscribers[MAX_LOBBY_PAGES]; /* by how many pages they show */
        struct list listeners;                    /* who are connected, and have not subscribed */
        struct list free_players;                 /* who can be challenged */
        struct list fans;                         /* who follow one player's games */
        int subscriber_count;
        struct lobby_rolls *rolls; /* NULL until the first has come */
        uint64_t revision, told_revision;
        int64_t ratings_version, events_version;
        struct best leaders; /* as they were last read */
        ta_ms gathers_until, leaders_until;
        struct timer timer;
    } lobby;
    struct {
        struct list unsaved;        /* players */
        struct list awaited;        /* see lobby/comeback.c */
        struct map awaited_by_name; /* the same */
        struct timer saving_timer, lapse_timer;
    } pursuits;
    struct {
        uint64_t next_game_id;
        struct timer timer;
    } packing;
    struct {
        struct list open;
        struct map by_id;
        uint64_t closed_count;
    } studies;
    struct {
        struct list estimates, orders; /* that wait: jobs for the adviser, and see analysis/orders.c */
        bool is_estimating;
        int evaluating, most_evaluating; /* positions with the engine; the second is 0 without one */
    } analysis;

    struct {
        bool is_in_use; /* there may be correspondence games, challenges or holidays in the store */
        ta_ms clock_lead_ms;
        struct timer timer;
        uint64_t release_count;    /* of games that have ended or gone to sleep */
        uint64_t released_at[256]; /* that count when one last did, by the remainder of its id */
    } slow;

    struct list tourneys;
    struct map tourneys_by_game;
    uint64_t last_tourney_version;
    ta_ms tables_paid_until; /* see tourney/view.c */
    bool runs_tourneys;

    struct room remote_room; /* where remote players are */
    struct map remote_games_by_number;
    uint64_t remote_game_serial, kept_game_count;
    struct kept_game {
        uint64_t live_id, id;
    } kept_games[KEPT_IDS]; /* the latest */
    int remote_player_count;
};

#define LOG_AT(hall, level, ...)                                                                             \
    ((hall)->setup.ports.log ? (hall)->setup.ports.log(level, __VA_ARGS__) : (void)0)
#define LOG(hall, ...) LOG_AT(hall, LEVEL_INFO, __VA_ARGS__)

#define TELL_UPSTREAM(hall, ear, ...)                                                                        \
    ((hall)->setup.upstream ? (hall)->setup.upstream->ear((hall)->setup.upstream->context, __VA_ARGS__)      \
                            : (void)0)

typedef void handler(struct call *call);

/* hall.c */
const char *hall_site_url(const struct hall *hall); /* for links */
uint64_t hall_random(const struct hall *hall);
struct message hall_broadcast(struct hall *hall, const struct message *message); /* good until the next */

/* call.c. Checks and runs a request, for a call that has none yet. */
void call_carry_out(struct call *call, const struct request *request);

/* lookup.c. Names the commands that begin with the word. False, without a refusal, if there are none. */
bool refuse_abbreviation(struct call *call, const char *word);

/* audience.c */
struct watch *audience_join(struct audience *audience, struct player *player);
void audience_leave(struct watch *watch);
void audience_dismiss(struct audience *audience); /* without a word */
void audience_tell(struct hall *hall, const struct audience *audience, const struct message *message);

/* job.c. `resume` runs only if the session is still there. */

void job_submit(struct hall *hall, struct job *job);
void call_defer(struct call *call, struct job *job, void (*resume)(struct call *call, struct job *job));

/* failure.c. The first replaces a job's `follow_up` and `resume`. The others serve a `tell_loss`. */
void job_fail(struct hall *hall, struct job *job);
void job_tell_player(const struct job *job, const struct player *player); /* who may be NULL, or away */
void job_tell_admins(struct hall *hall, const struct job *job);

/* policy.c */
bool policy_permits(const struct hall *hall, const struct question *question, char reason[REASON_SIZE]);
bool refuse_unless_permitted(struct call *call, const struct question *question);
bool policy_pairs(const struct hall *hall, struct proposal *proposal, char reason[REASON_SIZE]);
void policy_hears(const struct hall *hall, const struct happening *happening);
void policy_hears_of_game(const struct game *game, enum happening_kind kind, const struct player *player);
