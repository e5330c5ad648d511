/* What the files of the simulation share. */
#pragma once

#include <inttypes.h>

#include "common/util.h"
#include "server/hall/hall.h"
#include "server/store/database.h"
#include "simulation.h"

/* The regulars come first: guests, a moderator, members and the panel. Newcomers play no games, so their
 * accounts can come and go. */
enum { REGULARS = 20, NEWCOMERS = 4, PEOPLE = REGULARS + NEWCOMERS, GUESTS = 3, PANELLISTS = 3 };
enum { ROOMS = 3, TOKEN_SIZE = 64, MOST_COMMANDS = 400, WORD_SIZE = 64 };

struct person;

/* A connection. */
struct line {
    struct session session;
    struct person *person;
    bool is_open, is_cut;
    ta_ms cut_at;
    struct timer timer; /* while it is cut */
    int unanswered;
    const struct command *command;         /* the last that was sent, */
    char words[MAX_PARAMETERS][WORD_SIZE]; /* and the start of each of its arguments */
    bool is_done;                          /* it was carried out, and nothing has come of that yet */
    uint64_t answer_batch;                 /* that its last answer waits for */
};

struct person {
    char first_name[NAME_SIZE], name[NAME_SIZE]; /* any later one begins with the first */
    bool is_guest, is_panellist, is_newcomer;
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

    /* host.c */
    bool has_ended_at_start; /* as one by Tromp-Taylor does, if a crash came after its second pass */

    /* disk.c */
    int closings;

    /* secrets.c */
    bool is_private;
    uint64_t identities[2];

    /* slow.c */
    struct slow_books {
        ta_ms move_ms;                 /* that is allowed; 0 in a live game */
        ta_ms turn_began_at, night_ms; /* the second is what nights have cost the mover since */
        ta_ms last_move_at;
    } slow;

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
    struct line operator, secretary; /* both have the operator's rights */
    struct room rooms[ROOMS];
    struct trail *trails; /* by the game's id less one */
    int trail_count;
    char shown_event[TOURNEY_NAME_SIZE]; /* the last that anybody had news of, and at which change */
    int shown_change;
    int done_counts[MOST_COMMANDS]; /* by the index in the table */
    int remark_count;
    char sign_in_code[TOKEN_SIZE], invitation[TOKEN_SIZE],
        link_key[TOKEN_SIZE]; /* the last that were shown */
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

/* workers.c: the hasher, the adviser, the clerk and the engine. */
enum { SLOWEST_WORK_MS = 25000 };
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
const char *line_last_word(const struct line *line, const char *parameter); /* empty if there was none */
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

/* whims.c and words.c: any command of the table, with arguments that may well do. */
void whim_send(struct line *line);
void whim_send_named(struct line *line, const char *name);
bool whim_send_sequel(struct line *line); /* of the last command, if it has one */
void whim_note_done(const struct command *command);
bool command_is_among(const struct command *command, const char *names); /* as in "|say|tell|" */
/* NULL for none. The request has the earlier arguments. It lasts until the next request is made. */
const char *plausible_word(const struct line *line, const struct request *request, int index);

/* slow.c: correspondence games, and their time is conserved. */
bool slow_occupy(struct person *person);                   /* false if there is nothing to do in them */
void slow_follow(const struct journal_entry *entry);       /* as it is submitted */
void slow_check_stored(const struct journal_entry *entry); /* and as it is committed */
void slow_pass_night(ta_ms length_ms);                     /* between a stop and a start */

/* secrets.c: a private game is shown to nobody else. */
void secrets_note_game(const struct journal_entry *terms_line);
void secrets_check(const struct line *line, const struct message *message);

/* receipts.c: no shown line of chat, report or edit of a study is lost. */
void receipts_take(const struct line *line, const struct message *message);
void receipts_void(void);  /* since something has been erased on purpose */
void receipts_close(void); /* as the server dies */
void receipts_check(void);

/* staff.c: the operator, and the configuration. */
extern const struct policy_port staff_policy;
void staff_open(void);
void staff_make_accounts(void);

/* events.c */
void events_direct(void);
bool events_occupy(struct line *line); /* false if the player is free for other things */
bool events_await_nights(void);
const char *events_latest_name(void); /* of the online ones */
uint64_t events_hash(void);
void events_audit_boards(void); /* while the store is idle */
void events_audit_tables(void); /* once all should be over */

/* witness.c: no shown move is lost. */
uint64_t mix(uint64_t hash, int value);
uint64_t mix_text(uint64_t hash, const char *text);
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
