/* What players have saved, what admins have imposed, and what policies remember. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/util.h"
#include "server/base/buffer.h"
#include "server/hall/matching/jobs.h"
#include "server/hall/policy.h"
#include "server/store/damage.h"
#include "server/store/personal.h"

static void print_names(struct buffer *text, const struct name_list *list)
{
    for (int i = 0; i < list->count; i++)
        buffer_print(text, "%s\n", list->rows[i].text);
}

/* A profile is four lists of text. Its rooms have a line each: the name, the balance, and the conditions if
 * any. */
static void save_profile(struct database *database, uint64_t identity, const struct profile *profile)
{
    struct buffer lists[4] = {0};
    for (size_t i = 0; i < LENGTH(lists); i++)
        buffer_add(&lists[i], "", 0);
    for (int i = 0; i < profile->habit_count; i++) {
        const struct habit *habit = &profile->habits[i];
        char conditions[TA_CONDITIONS_TEXT_SIZE];
        buffer_print(&lists[0], "%s %d%s%s\n", habit->room, habit->balance, habit->has_conditions ? " " : "",
                     habit->has_conditions ? ta_conditions_format(&habit->conditions, conditions) : "");
    }
    print_names(&lists[1], &profile->blocked);
    print_names(&lists[3], &profile->friends);
    for (int i = 0; i < profile->opponent_count; i++)
        buffer_print(&lists[2], "%08" PRIx32 "\n", profile->opponents[i]);
    EXECUTE(
        database,
        "REPLACE INTO profiles (identity, rooms, blocked, opponents, friends) VALUES (?1, ?2, ?3, ?4, ?5)",
        INTEGER(identity), TEXT(lists[0].bytes), TEXT(lists[1].bytes), TEXT(lists[2].bytes),
        TEXT(lists[3].bytes));
    for (size_t i = 0; i < LENGTH(lists); i++)
        buffer_free(&lists[i]);
    store_save_shuns(database, identity, profile);
}

#define EACH_LINE(text) for (const char *line = (text); strchr(line, '\n'); line = strchr(line, '\n') + 1)

static void copy_word(char *target, size_t size, const char *line)
{
    copy_text(target, size, line);
    target[strcspn(target, " \n")] = '\0';
}

static void read_names(struct name_list *list, const char *text)
{
    EACH_LINE (text)
        copy_word(APPEND(list->rows, list->count)->text, NAME_SIZE, line);
}

void store_read_profile(struct database *database, uint64_t identity, struct profile *profile)
{
    profile_free(profile); /* from a batch that failed */
    sqlite3_stmt *query =
        QUERY(database, "SELECT rooms, blocked, opponents, friends FROM profiles WHERE identity = ?1",
              INTEGER(identity));
    while (database_row(database, query)) {
        EACH_LINE (column_text(query, 0)) {
            struct habit *habit = APPEND(profile->habits, profile->habit_count);
            char *rest;
            copy_word(habit->room, sizeof habit->room, line);
            habit->balance = (int)strtol(line + strlen(habit->room), &rest, 10);
            habit->has_conditions =
                *rest == ' ' && ta_conditions_parse(rest + 1, &habit->conditions) == TA_OK;
        }
        read_names(&profile->blocked, column_text(query, 1));
        read_names(&profile->friends, column_text(query, 3));
        EACH_LINE (column_text(query, 2))
            *APPEND(profile->opponents, profile->opponent_count) = (uint32_t)strtoul(line, NULL, 16);
    }
    store_read_shuns(database, identity, profile);
}

static void run_read_profile(struct database *database, struct job *job)
{
    store_read_profile(database, stored_profile_of(job)->identity, &stored_profile_of(job)->contents);
}

static void run_save_profile(struct database *database, struct job *job)
{
    save_profile(database, stored_profile_of(job)->identity, &stored_profile_of(job)->contents);
}

static void run_save_sanction(struct database *database, struct job *job)
{
    const struct sanction *sanction = sanction_of(job);
    EXECUTE(database, "DELETE FROM sanctions WHERE until BETWEEN 1 AND unixepoch()");
    EXECUTE(
        database,
        "REPLACE INTO sanctions (realm, kind, name, guest_address, until, reason, guests_until) VALUES (" REALM
        ", ?1, ?2, ?3, ?4, ?5, ?6)",
        TEXT(sanction_names[sanction->kind]), TEXT(sanction->name), TEXT(sanction->guest_address),
        INTEGER(sanction->until_unix_s), TEXT(sanction->reason), INTEGER(sanction->guests_until_unix_s));
}

static void run_lift_sanction(struct database *database, struct job *job)
{
    const struct sanction *sanction = sanction_of(job);
    EXECUTE(database, "DELETE FROM sanctions WHERE realm = " REALM " AND kind = ?1 AND name = ?2",
            TEXT(sanction_names[sanction->kind]), TEXT(sanction->name));
}

static void run_save_state(struct database *database, struct job *job)
{
    struct policy_value *value = policy_value_of(job);
    if (value->value)
        EXECUTE(database, "REPLACE INTO policy_state (key, value) VALUES (?1, ?2)", TEXT(value->key),
                TEXT(value->value));
    else
        EXECUTE(database, "DELETE FROM policy_state WHERE key = ?1", TEXT(value->key));
}

const struct job_runner profile_runners[] = {
    {&job_read_profile, run_read_profile},   {&job_save_profile, run_save_profile},
    {&job_save_sanction, run_save_sanction}, {&job_lift_sanction, run_lift_sanction},
    {&job_save_state, run_save_state},       {0},
};

struct sanction_reading {
    void (*reader)(void *context, const struct sanction *sanction);
    void *context;
};

static void read_sanction(void *context, sqlite3_stmt *row)
{
    enum { IS_OF_REALM = 1, KIND, NAME, GUEST_ADDRESS, UNTIL, REASON, GUESTS_UNTIL };
    const struct sanction_reading *reading = context;
    bool is_ban = strcmp(column_text(row, KIND), sanction_names[SANCTION_BAN]) == 0;
    struct sanction sanction = {is_ban ? SANCTION_BAN : SANCTION_MUTE,
                                .until_unix_s = sqlite3_column_int64(row, UNTIL),
                                .guests_until_unix_s = sqlite3_column_int64(row, GUESTS_UNTIL)};
    COPY_TEXT(sanction.name, column_text(row, NAME));
    COPY_TEXT(sanction.guest_address, column_text(row, GUEST_ADDRESS));
    COPY_TEXT(sanction.reason, column_text(row, REASON));
    if (sqlite3_column_int(row, IS_OF_REALM))
        reading->reader(reading->context, &sanction);
}

void store_read_sanctions(struct database *database,
                          void (*reader)(void *context, const struct sanction *sanction), void *context)
{
    scan_table(database,
               &(struct scan){"sanctions",
                              "realm = " REALM ", kind, name, guest_address, until, reason, guests_until",
                              read_sanction, .context = &(struct sanction_reading){reader, context}});
}

struct state_reading {
    void (*reader)(void *context, const char *key, const char *value);
    void *context;
};

static void read_state(void *context, sqlite3_stmt *row)
{
    const struct state_reading *reading = context;
    reading->reader(reading->context, column_text(row, 1), column_text(row, 2));
}

void store_read_policy_state(struct database *database,
                             void (*reader)(void *context, const char *key, const char *value), void *context)
{
    scan_table(database, &(struct scan){"policy_state", "key, value", read_state,
                                        .context = &(struct state_reading){reader, context}});
}

/* In the lists of other people, where a line end follows each name. */
#define REPLACE_IN_LISTS(line)                                                                               \
    "UPDATE profiles SET blocked = replace_word(blocked, :name || char(10), " line "), "                     \
    "friends = replace_word(friends, :name || char(10), " line ") "                                          \
    "WHERE blocked || friends LIKE '%' || :name || '%';"
#define OWN_SANCTIONS " WHERE realm = " REALM " AND name = :name"

const struct holding profile_holdings[] = {
    {"profiles", "SELECT rooms AS conditions, blocked, friends FROM profiles WHERE identity = :identity",
     REPLACE_IN_LISTS(":new_name || char(10)"),
     REPLACE_IN_LISTS("''") "DELETE FROM profiles WHERE identity = :identity"},
    {"sanctions",
     "SELECT kind, " AS_MOMENT(
         "nullif(until, 0)") " AS until, reason, guest_address AS address FROM sanctions" OWN_SANCTIONS,
     "UPDATE OR REPLACE sanctions SET name = :new_name" OWN_SANCTIONS, "DELETE FROM sanctions" OWN_SANCTIONS},
    {"policy_state"}, /* only a policy knows whom its values are about, so it is told of the change */
    {0},
};
