/* A connection to the SQLite file: its format, and statements on it. One thread uses it at a time. */
#pragma once

#include <sqlite3.h>

#include "server/base/log.h"
#include "server/base/map.h"
#include "server/hall/people/jobs.h"
#include "server/hall/play/jobs.h"
#include "server/store/game_set.h"

struct database {
    sqlite3 *handle;
    const char *realm;
    struct map statements; /* by the address of their SQL */
    /* The first error since database_begin. After one, statements do nothing and find nothing. */
    char error[160];
    bool is_error_lasting; /* as damage or a constraint is; a full, failing or locked disk may recover */
    uint64_t game_in_hand; /* which is being read, and so is named after an error */
    /* Whether a commit waits for the disk. Otherwise it survives the death of the process, and a power cut
     * can lose the latest ones but nothing else. The next database_begin follows the wish. */
    bool should_sync, is_syncing;

    int weakest_class;                                   /* to which a rating may fall; 0 for the usual */
    enum { SCRUB_NOTHING, SCRUB_FILE, SCRUB_LOG } scrub; /* what is yet to be rid of an erased person */

    /* Of the journal. */
    int64_t swept_to;
    int lines_to_sweep;
    bool has_given_up_sweeping;

    /* Damaged games that the hall's own jobs have met since the start, and now pass over. The store's reader
     * shares the writer's. */
    struct game_set *passed_over, own_passed_over;

    /* For damage.h. */
    void (*on_damage)(const char *text);
    int damage_count;
    bool takes_disk_errors_for_damage; /* those of reading, such as a bad sector's */
};

#define DATABASE_FILE "tachiai.db"

enum { BUSY_PATIENCE_MS = 250 }; /* for another connection's moment, such as a backup's */

/* Makes the file if need be. One of another program or of a later version is refused untouched. Without a
 * folder, it lives in memory. Close it whether or not this succeeds. */
bool database_open(struct database *database, const char *folder, const char *realm, struct failure *failure);
void database_close(struct database *database);

/* A read-only connection, which neither vets nor migrates. `realm` may be NULL. False with its `error`. Close
 * it in either case.
 */
bool database_open_to_read(struct database *database, const char *path, const char *realm);

/* Only the refusal, for which it writes and locks nothing. A file that cannot be read passes. */
bool database_vet(const char *path, struct failure *failure);

void database_begin(struct database *database);

/* Commits, or after an error rolls back and returns false. */
bool database_end(struct database *database);

/* Sets a lasting error, unless there is an error already. */
void database_give_up(struct database *database, const char *reason);

/* Clears the error if it is lasting, and says whether it did. After damage, a transaction cannot write. */
bool database_forgive(struct database *database);

/* What to do about the error, as a sentence without its full stop. */
const char *database_advice(const struct database *database);

struct value {
    enum { VALUE_END, VALUE_INTEGER, VALUE_REAL, VALUE_TEXT, VALUE_DIGEST } type;
    int64_t integer;
    const void *bytes;
    double real;
};

// clang-format off
#define INTEGER(number) {VALUE_INTEGER, .integer = (int64_t)(number)}
#define REAL(number) {VALUE_REAL, .real = (number)}
#define TEXT(text) {VALUE_TEXT, .bytes = (text)}
#define DIGEST(digest) {VALUE_DIGEST, .bytes = (digest)}
// clang-format on

/* Binds values to ?1, ?2 and so on of a string literal. Read every row with database_row. */
#define QUERY(database, sql, ...)                                                                            \
    database_query(database, sql, (struct value[]){__VA_ARGS__ __VA_OPT__(, ){0}})
sqlite3_stmt *database_query(struct database *database, const char *sql, const struct value *values);
bool database_row(struct database *database, sqlite3_stmt *query);

/* For SQL that is put together, by the format of sqlite3_mprintf. The caller finalizes it. */
sqlite3_stmt *database_prepare(struct database *database, const char *format, ...);

/* Likewise the next of several statements, past which `*sql` moves. NULL after the last. */
sqlite3_stmt *database_prepare_next(struct database *database, const char **sql);

/* For a statement without rows. Returns whether it changed any. */
#define EXECUTE(database, ...) database_finish(database, QUERY(database, __VA_ARGS__))
bool database_finish(struct database *database, sqlite3_stmt *query);

/* The first column of the last row, or 0 if there is none. */
int64_t database_number(struct database *database, sqlite3_stmt *query);

/* Never NULL. */
const char *column_text(sqlite3_stmt *query, int column);

/* The index of its text among `names`, or else 0. */
int column_choice(sqlite3_stmt *query, int column, const char *const *names, int count);

/* Each file lists the kinds of job that it runs, and ends with an empty row. A runner may run again after its
 * batch has failed, so it must not count on the zeros of a new job. */
struct job_runner {
    const struct job_kind *kind;
    void (*run)(struct database *database, struct job *job);
};
extern const struct job_runner lookup_runners[];
extern const struct job_runner game_runners[], account_runners[], rating_runners[], profile_runners[],
    case_runners[], tourney_runners[], study_runners[], evaluation_runners[];

/* accounts.c. The first goes by the account's name, and `hash` may be NULL. The second finds none for a
 * guest. */
bool store_read_account(struct database *database, struct account *account, char *hash);
void store_count_results(struct database *database, struct account *guest);
bool store_read_account_of(struct database *database, const struct game_card *card, ta_color color,
                           struct account *account);
void store_read_display_names(struct database *database, struct game_card *card);
bool store_name_is_free(struct database *database, const char *name, uint64_t identity); /* for that one */
enum obstacle store_obstacle_to(struct database *database, struct person_change *change);

/* See members.h. */
extern const struct job_runner member_runners[], ticket_runners[], import_runners[];

/* settings.c */
extern const struct job_runner setting_runners[];
void store_read_settings(struct database *database, struct hall *hall);

/* pursuits.c */
extern const struct job_runner pursuit_runners[];
void store_read_pursuits(struct database *database, struct hall *hall, ta_ms now);

/* packing.c. Our SQL has pack(text) and unpack(record). */
extern const struct job_runner packing_runners[];
int database_define_packing(sqlite3 *handle);
uint64_t store_next_unpacked_game(struct database *database);

/* personal.c and entrants.c */
extern const struct job_runner personal_runners[];
void store_rewrite_entrants(struct database *database, const struct person_change *change);

/* scrub.c, between transactions. The second is for the start, after a scrub that was cut short. */
void store_scrub(struct database *database);
void store_finish_scrub(struct database *database);

/* functions.c: replace_word(text, old, new), fold(text) and sgf(record, black, white). Gives SQLite's status.
 */
int database_define_text_functions(sqlite3 *handle);

/* games.c. Of the account with that name; 0 if there is none. */
uint64_t store_identity_of(struct database *database, const char *name);

/* ratings.c. `store_rate_game` applies a result, or corrects the one that it applied. */
void store_read_rating(struct database *database, struct account *account);
void store_restart_rating(struct database *database, const struct account *account, int64_t unix_s);
void store_rate_game(struct database *database, struct stored_game *game);

/* chat.c, privacy.c, reports.c and deeds.c. A sweep gives whether it has deleted anything. */
extern const struct job_runner chat_runners[], privacy_runners[], report_runners[], deed_runners[];
uint64_t store_last_line_id(struct database *database);
void store_read_privacy(struct database *database, struct account *account);
void store_save_privacy(struct database *database, const struct account *account);
int64_t store_pack_privacy(struct privacy privacy);
struct privacy store_unpack_privacy(int64_t packed);
void store_read_shuns(struct database *database, uint64_t identity, struct profile *profile);
void store_save_shuns(struct database *database, uint64_t identity, const struct profile *profile);
int store_count_open_reports(struct database *database, const char *barred);
bool store_sweep_reports(struct database *database, int64_t cutoff_unix_s);
void store_save_deed(struct database *database, const struct deed *deed);
bool store_sweep_moderation(struct database *database, int64_t cutoff_unix_s);

/* profiles.c */
void store_read_profile(struct database *database, uint64_t identity, struct profile *profile);
void store_read_sanctions(struct database *database,
                          void (*reader)(void *context, const struct sanction *sanction), void *context);
void store_read_policy_state(struct database *database,
                             void (*reader)(void *context, const char *key, const char *value),
                             void *context);

/* tourneys.c. Gives each event's changes in order, until the reader returns false. One that is lost is given
 * as NULL, and is the event's last. */
typedef bool change_reader(void *context, const char *event, const char *changes);
void store_read_event_logs(struct database *database, change_reader *reader, void *context);

/* The first restores them all, and the second follows it once the hall may write. */
void store_read_tourneys(struct database *database, struct hall *hall);
void store_read_corrections(struct database *database, struct hall *hall);

/* cases.c. Does nothing for a result that is final. */
void store_open_case(struct database *database, const struct stored_game *game);

/* games.c, for finished games; each is false if there is none. A correction takes the card's id, the result,
 * the time, the ruler and the reason from `game`, and adds `line` to the record unless it is NULL. */
bool store_read_finished_game(struct database *database, struct stored_game *game);
bool store_read_ruling(struct database *database, uint64_t id, char ruled_by[RULER_SIZE],
                       char reason[REASON_GIVEN_SIZE]);
bool store_read_outcome(struct database *database, uint64_t id, struct outcome *outcome);
bool store_correct_result(struct database *database, struct stored_game *game, const char *line,
                          bool may_be_rated);

bool record_can_be_replayed(const char *record);

/* games.c. `stored->record` is valid during the call. Damaged games are reported, and left out. */
typedef void stored_game_reader(void *context, const struct stored_game *stored);
void store_read_unfinished_games(struct database *database, stored_game_reader *reader, void *context);
void store_read_finished_games(struct database *database, stored_game_reader *reader, void *context);
void store_read_last_numbers(struct database *database, uint64_t *last_game_id, uint64_t *last_entry);

/* Whose accounts these are: "local", or the name of a server upstream. Other realms' rows lie unseen. */
#define REALM "realm()"

/* For a table with a column `game`. The join reads only the games of the rows that pass, and notes each as
 * the one in hand. */
#define JOIN_GAME " CROSS JOIN games ON id = take_in_hand(game)"
#define NOT_PASSED_OVER "NOT is_passed_over(game)"

/* Whether a game is unfinished, from an index. The row of a finished one, which may be damaged, is not read.
 */
#define IS_UNFINISHED(game_id)                                                                               \
    "EXISTS (SELECT 1 FROM games AS live INDEXED BY games_unfinished WHERE live.id = " game_id               \
    " AND live.ended IS NULL)"
