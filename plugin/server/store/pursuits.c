/* What players have under way outside their games. */
#include <string.h>

#include "server/hall/lobby/pursuit.h"
#include "server/store/damage.h"
#include "server/store/personal.h"

#define COLUMNS                                                                                              \
    "realm, name, identity, guest_address, kind, object, game, color, terms, size, stronger, weaker, time, opponent"

static bool is_challenge(const struct pursuit *pursuit)
{
    return pursuit->kind == PURSUIT_POSTING || pursuit->kind == PURSUIT_CHALLENGE;
}

static void save_pursuits(struct database *database, struct job *job)
{
    const struct pursuits *pursuits = pursuits_of(job);
    const struct pursuer *pursuer = &pursuits->pursuer;
    EXECUTE(database, "DELETE FROM pursuits WHERE name = ?1 AND realm = " REALM, TEXT(pursuer->name));
    for (int i = 0; i < pursuits->count; i++) {
        const struct pursuit *row = &pursuits->rows[i];
        char terms[TA_TERMS_TEXT_SIZE], time[TA_TIME_TEXT_SIZE];
        EXECUTE(database,
                "INSERT INTO pursuits (" COLUMNS ") VALUES (" REALM
                ", ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)",
                TEXT(pursuer->name), INTEGER(pursuer->identity), TEXT(pursuer->guest_address),
                TEXT(pursuit_names[row->kind]), TEXT(row->object), INTEGER(row->game_id), INTEGER(row->color),
                TEXT(is_challenge(row) ? ta_terms_format(&row->terms, terms) : ""), INTEGER(row->seek.size),
                INTEGER(row->seek.stronger_stones), INTEGER(row->seek.weaker_stones),
                TEXT(row->seek.size ? ta_time_format(&row->seek.time, time) : ""),
                INTEGER(row->opponent_identity));
    }
}

const struct job_runner pursuit_runners[] = {{&job_save_pursuits, save_pursuits}, {0}};

struct reading {
    const char *realm;
    struct hall *hall;
    ta_ms now;
};

static void read_pursuit(void *context, sqlite3_stmt *row)
{
    enum {
        ITS_REALM = 1,
        NAME,
        IDENTITY,
        ADDRESS,
        KIND,
        OBJECT,
        GAME,
        COLOR,
        TERMS,
        SIZE,
        STRONGER,
        WEAKER,
        TIME,
        OPPONENT
    };
    const struct reading *reading = context;
    struct pursuer pursuer = {.identity = (uint64_t)sqlite3_column_int64(row, IDENTITY)};
    struct pursuit pursuit = {
        .color = (ta_color)sqlite3_column_int(row, COLOR),
        .opponent_identity = (uint64_t)sqlite3_column_int64(row, OPPONENT),
        .game_id = (uint64_t)sqlite3_column_int64(row, GAME),
        .seek = {sqlite3_column_int(row, SIZE), sqlite3_column_int(row, STRONGER),
                 sqlite3_column_int(row, WEAKER)},
    };
    COPY_TEXT(pursuer.name, column_text(row, NAME));
    COPY_TEXT(pursuer.guest_address, column_text(row, ADDRESS));
    COPY_TEXT(pursuit.object, column_text(row, OBJECT));
    while (pursuit.kind < PURSUIT_KINDS && strcmp(pursuit_names[pursuit.kind], column_text(row, KIND)) != 0)
        pursuit.kind++;
    bool is_sound =
        pursuit.kind < PURSUIT_KINDS && pursuit.color <= TA_NONE &&
        (!is_challenge(&pursuit) || ta_terms_parse(column_text(row, TERMS), &pursuit.terms) == TA_OK) &&
        (!pursuit.seek.size || ta_time_parse(column_text(row, TIME), &pursuit.seek.time) == TA_OK);
    if (is_sound && strcmp(column_text(row, ITS_REALM), reading->realm) == 0)
        hall_restore_pursuit(reading->hall, &pursuer, &pursuit, reading->now);
}

void store_read_pursuits(struct database *database, struct hall *hall, ta_ms now)
{
    scan_table(database, &(struct scan){"pursuits", COLUMNS, read_pursuit,
                                        .context = &(struct reading){database->realm, hall, now}});
}

#define FORGET "DELETE FROM pursuits WHERE name = :name OR (kind = 'challenge' AND object = :name)"

const struct holding pursuit_holdings[] = {
    {"pursuits",
     "SELECT kind, object, nullif(game, 0) AS game, terms FROM pursuits WHERE identity = :identity", FORGET,
     FORGET, "under_way"},
    {0},
};
