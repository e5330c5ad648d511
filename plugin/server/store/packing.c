/* A finished game's record is stored as a zlib stream. One that is stored as text is read as it is. */
#include "server/hall/upkeep/packing.h"

#include <stdlib.h>
#include <zlib.h>

#include "server/store/personal.h"

enum {
    GAMES_PER_JOB = 8,
    USUAL_RECORD_BYTES = 32 * 1024,
    MAX_RECORD_BYTES = 64 * 1024 * 1024, /* far beyond what the limits on a game allow */
};

/* An empty one is what a backup has left of a lost record, and must stay recognisable. */
static void pack(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    if (sqlite3_value_type(*arguments) != SQLITE_TEXT || !sqlite3_value_bytes(*arguments)) {
        sqlite3_result_value(context, *arguments);
        return;
    }
    const Bytef *text = sqlite3_value_text(*arguments);
    uLong length = (uLong)sqlite3_value_bytes(*arguments), size = compressBound(length);
    Bytef *packed = allocate(size);
    must(compress(packed, &size, text, length) == Z_OK ? packed : NULL);
    sqlite3_result_blob64(context, packed, size, free);
}

/* A damaged one comes out as it went in, which no reader takes for a record. */
static void unpack(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    int status = sqlite3_value_type(*arguments) == SQLITE_BLOB ? Z_BUF_ERROR : Z_DATA_ERROR;
    for (uLong room = USUAL_RECORD_BYTES; status == Z_BUF_ERROR && room <= MAX_RECORD_BYTES; room *= 2) {
        const Bytef *packed = sqlite3_value_blob(*arguments);
        Bytef *text = must(malloc(room));
        uLong length = room;
        status = uncompress(text, &length, packed, (uLong)sqlite3_value_bytes(*arguments));
        if (status == Z_OK)
            sqlite3_result_text(context, (const char *)text, (int)length, free);
        else
            free(text);
    }
    if (status != Z_OK)
        sqlite3_result_value(context, *arguments);
}

int database_define_packing(sqlite3 *handle)
{
    enum { PURE = SQLITE_UTF8 | SQLITE_DETERMINISTIC };
    return sqlite3_create_function(handle, "pack", 1, PURE, NULL, pack, NULL, NULL)
               ?: sqlite3_create_function(handle, "unpack", 1, PURE, NULL, unpack, NULL, NULL);
}

static void pack_records(struct database *database, struct job *job)
{
    uint64_t id = packing_of(job)->next_game_id;
    for (int i = 0; i < GAMES_PER_JOB && id && !*database->error; i++) {
        database->game_in_hand = id;
        EXECUTE(database, "UPDATE games SET record = pack(record) WHERE id = ?1 AND typeof(record) = 'text'",
                INTEGER(id));
        id = (uint64_t)database_number(
            database, QUERY(database, "SELECT max(id) FROM games WHERE id < ?1", INTEGER(id)));
    }
    EXECUTE(database, "UPDATE unpacked SET next_game = ?1", INTEGER(id));
    if (!*database->error)
        packing_of(job)->next_game_id = id;
}

const struct job_runner packing_runners[] = {{&job_pack_records, pack_records}, {0}};

uint64_t store_next_unpacked_game(struct database *database)
{
    uint64_t id = (uint64_t)database_number(database, QUERY(database, "SELECT max(next_game) FROM unpacked"));
    database_forgive(database);
    return id;
}

const struct holding packing_holdings[] = {{"unpacked"}, {0}};
