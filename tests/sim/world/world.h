/* What the files of the simulation share. */
#pragma once

#include <inttypes.h>

#include "common/util.h"
#include "server/hall/hall.h"
#include "server/store/database.h"
#include "simulation.h"

enum { PEOPLE = 20, GUESTS = 3, PANELLISTS = 3, ROOMS = 3, TOKEN_SIZE = 64 };

struct person;

/* A connection. */
struct line {
    struct session session;
    struct person *person;
    bool is_open, is_cut;
    ta_ms cut_at;
    struct timer timer; /* while it is cut */
    int unanswered;
    uint64_t answer_batch; /* that its last answer waits for */
};

struct person {
    char name[NAME_SIZE];
    bool is_guest, is_panellist;
    char token[TOKEN_SIZE]; /* the last that was shown */
    bool was_expelled;      /* which ends tokens */
    struct line lines[2];   /* one that was cut may linger beside its successor */
    struct line *line;
    ta_ms missed_since; /* the last sign of life, once the hall has been told to doubt it; or TA_NEVER */
    struct timer timer;
};

/* Thinking time, which last ran from `from` until `until`. */
struct meter {
    ta_ms earlier_ms, from, until;
};

/* What is known of a game, apart from the hall and the store. */
struct trail {
    /* witness.c: what players have been shown. */
    bool is_shown, is_shown_over;
    uint64_t *line_hashes; /* by the event's number less one, and 0 for one that nobody saw */
    int event_count;
    uint64_t position_hash; /* after the last of them */
    ta_result result;
    int ratings_told[2];

    /* disk.c */
    int closings;

    /* clocks.c */
    struct books {
        struct person *people[2];
        ta_clock clocks[2];       /* when the meters were at 0 */
        struct meter least, most; /* that the player to move may be charged */
        ta_color mover;           /* or TA_NONE */
        ta_ms hand_ms[2];         /* that holds and buttons may have saved */
        ta_ms owed_grace_ms;
        ta_ms allowance_ms[2], excused_ms[2], came_at[2];
        ta_ms left_at[2]; /* TA_NEVER while present */
    } books;
};

extern struct world {
    uint64_t seed, dice;
    int64_t *figures;
    ta_ms now, calendar_lead_ms; /* the server's clock leaves out the time for which it was down or stalled */
    struct timers timers;
    bool is_winding_up;

    struct hall *hall;
    bool is_dying; /* nothing that the hall does reaches the disk or the network any more */
    struct database database;
    uint64_t awaited_batch, swift_batch, stored_batch;

    struct person people[PEOPLE];
    struct line operator;
    struct room rooms[ROOMS];
    struct trail *trails; /* by the game's id less one */
    int trail_count;
    char shown_event[TOURNEY_NAME_SIZE]; /* the last that anybody had news of, and at which change */
    int shown_change;
} world;

#define CHECK(condition, ...) ((condition) ? (void)0 : give_up(__VA_ARGS__))
#define ANY_OF(...) (const char *[]){__VA_ARGS__}[roll((int)LENGTH(((const char *[]){__VA_ARGS__})))]
#define COUNT(name) (world.figures[FIGURE_##name]++)

/* world.c */
__attribute__((noreturn)) PRINTF_LIKE(1) void give_up(const char *format, ...);
int roll(int count); /* from 0 to `count` - 1 */
bool one_in(int count);
void set_timer(struct timer *timer, ta_ms delay_ms);
struct trail *trail_of(uint64_t game_id);
struct person *person_named(const char *name);
int64_t count_rows(const char *sql); /* of a literal that selects one number */

/* host.c: the process. */
void host_start(void);
void host_stop(void);
void host_crash(void);

/* disk.c: the store's queue. */
void disk_open(void);
void disk_close(void);
void disk_recover(void); /* at each start */
void disk_submit(struct job *job);
bool disk_has_writes_pending(void);
void disk_flush(void); /* once a turn */
void disk_drain(void); /* stores everything at once */
void disk_crash(void);

/* workers.c: the hasher and the adviser. */
void workers_open(void);
void workers_submit(struct job *job);
void workers_forget(void);

/* lines.c: the network. */
void line_open(struct line *line, struct person *person);
void line_close(struct line *line);
void line_cut(struct line *line);
bool line_is_ready(const struct line *line);
void lines_settle(void); /* once a turn */
#define SAY(line, name, ...) line_send(line, &(struct request){command_find(name), {__VA_ARGS__}})
void line_send(struct line *line, const struct request *request);
struct word {
    char text[24];
};
struct word as_word(uint64_t number);
#define WORD(number) (as_word((uint64_t)(number)).text)

/* people.c and playing.c */
void people_open(void);
void person_act(struct person *person);
void person_hears(struct person *person, const struct message *message);
void play_in(struct person *person, const struct game *game);

/* staff.c: the operator, and the configuration. */
extern const struct policy_port staff_policy;
void staff_open(void);
void staff_make_accounts(void);

/* events.c */
void events_direct(void);
bool events_occupy(struct line *line); /* false if the player is free for other things */
uint64_t events_hash(void);
void events_audit_boards(void); /* while the store is idle */
void events_audit_tables(void); /* once all should be over */

/* witness.c: no shown move is lost. */
uint64_t mix(uint64_t hash, int value);
void witness_check_events(void);
void witness_hears(struct person *person, const struct message *message);
void witness_release(void); /* what the store has made safe to send */
void witness_forget(void);  /* what it has not */
void witness_check_record(uint64_t game_id, const char *record);

/* clocks.c: time is conserved. */
void clocks_restore(const struct stored_game *stored);
void clocks_follow(const struct journal_entry *entry);
void clocks_allow_hand(const struct game *game, ta_color who, ta_ms free_ms);

/* audit.c: every game ends with one result, and ratings change once. */
void audit_players(void);
void audit_store(void);
