/* Whether anything grows slow with the number of finished games. Two servers, one with ten times as many as
 * the other, are asked in turn. */
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/util.h"
#include "measure.h"
#include "scenarios.h"
#include "server/base/memory.h"

enum { NAMES = 2000, STARTS = 9, ROUNDS = 300 };

struct asker {
    struct client client;
    enum tiding awaited;
    bool has_heard;
};

struct archive {
    int game_count;
    struct host host;
    struct asker asker;
    struct samples times_ms;
};

static void hear(struct client *client, enum tiding tiding)
{
    struct asker *asker = CONTAINER_OF(client, struct asker, client);
    asker->has_heard |= tiding == asker->awaited;
}

static void await(struct asker *asker, enum tiding tiding)
{
    asker->awaited = tiding;
    for (asker->has_heard = false; !asker->has_heard;)
        clients_serve();
}

static void log_in(struct asker *asker, const char *name, const struct host *host)
{
    *asker = (struct asker){.client = {&igs_dialect, hear}};
    COPY_TEXT(asker->client.name, name);
    client_connect(&asker->client, host);
    await(asker, HEARD_WELCOME);
}

/* The server's own row is the pattern for all others. It is short, or a million would take 17 GB. */
static void play_first_game(struct host *host)
{
    struct asker black, white;
    host_start_tachiai(host);
    log_in(&black, "black", host);
    log_in(&white, "white", host);
    igs_dialect.offer(&black.client, "white", 0);
    await(&black, HEARD_BOARD);
    igs_dialect.play(&black.client, "Q16");
    igs_dialect.resign(&black.client);
    await(&black, HEARD_END);
    host_kill(host);
    client_close(&black.client);
    client_close(&white.client);
}

static void copy_first_game(const struct archive *archive)
{
    char *path = must(sqlite3_mprintf("%s/data/tachiai.db", archive->host.folder));
    char *script = must(sqlite3_mprintf(
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -200000;"
        "WITH RECURSIVE ids (n) AS (VALUES (2) UNION ALL SELECT n + 1 FROM ids WHERE n < %d) "
        "INSERT INTO games (id, realm, room, started, black, black_identity, black_class, black_guest_address,"
        "  white, white_identity, white_class, white_guest_address, ended, result, last_terms, last_event, record) "
        "SELECT n, realm, room, started, 'p' || (n %% %d), 0, 0, '', 'p' || ((n * 7 + 1) %% %d), 0, 0, '',"
        "  ended, result, last_terms, last_event, record FROM (SELECT * FROM games LIMIT 1) CROSS JOIN ids;"
        "PRAGMA synchronous = FULL; PRAGMA journal_mode = WAL",
        archive->game_count, NAMES, NAMES));
    sqlite3 *database;
    if (sqlite3_open(path, &database) != SQLITE_OK ||
        sqlite3_exec(database, script, NULL, NULL, NULL) != SQLITE_OK)
        give_up("cannot fill %s: %s", path, sqlite3_errmsg(database));
    sqlite3_close(database);
    sqlite3_free(script);
    sqlite3_free(path);
}

static void compare(const char *what, struct archive archives[2])
{
    double few_ms = samples_quantile(&archives[0].times_ms, 0.5);
    double many_ms = samples_quantile(&archives[1].times_ms, 0.5);
    char label[64];
    snprintf(label, sizeof label, "%s, %.2f ms against %.2f", what, many_ms, few_ms);
    report_at_most(label, many_ms / few_ms, "x", 2);
    samples_free(&archives[0].times_ms);
    samples_free(&archives[1].times_ms);
}

static void compare_starts(struct archive archives[2])
{
    for (int i = 0; i < 2 * STARTS; i++) {
        struct archive *archive = &archives[i % 2];
        host_kill(&archive->host);
        samples_add(&archive->times_ms, host_start_tachiai(&archive->host));
    }
    compare("start-up", archives);
}

enum subject { OF_NOTHING, OF_PLAYER, OF_RECORD };

static void compare_answers(struct archive archives[2], const char *command, enum subject subject)
{
    unsigned short seed[3] = {7, 8, 9};
    for (int i = 0; i < 2 * ROUNDS; i++) {
        struct archive *archive = &archives[i % 2];
        int64_t asked_ns = now_ns();
        if (subject == OF_PLAYER)
            client_print(&archive->asker.client, "%s p%ld\r\n", command, nrand48(seed) % NAMES);
        else if (subject == OF_RECORD)
            client_print(&archive->asker.client, "%s %ld\r\n", command,
                         1 + nrand48(seed) % archive->game_count);
        else
            client_print(&archive->asker.client, "%s\r\n", command);
        await(&archive->asker, HEARD_PROMPT);
        samples_add(&archive->times_ms, ms_since(asked_ns));
    }
    compare(command, archives);
}

void measure_archive(const struct options *options)
{
    struct archive archives[2] = {{options->stored_games / 10}, {options->stored_games}};
    printf("archive: %d finished games against %d, medians\n", archives[1].game_count,
           archives[0].game_count);
    for (size_t i = 0; i < LENGTH(archives); i++) {
        play_first_game(&archives[i].host);
        copy_first_game(&archives[i]);
    }
    compare_starts(archives);
    for (size_t i = 0; i < LENGTH(archives); i++)
        log_in(&archives[i].asker, "p1", &archives[i].host);
    compare_answers(archives, "results", OF_PLAYER);
    compare_answers(archives, "sgf", OF_RECORD);
    compare_answers(archives, "games", OF_NOTHING);
    compare_answers(archives, "stored", OF_NOTHING);
    compare_answers(archives, "who", OF_NOTHING);
    for (size_t i = 0; i < LENGTH(archives); i++) {
        host_remove(&archives[i].host);
        client_close(&archives[i].asker.client);
    }
}
