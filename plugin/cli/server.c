#include "cli/server.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "cli/vitals.h"
#include "server/clerk/clerk.h"
#include "server/control/control.h"
#include "server/hall/upkeep/packing.h"
#include "server/json/write.h"
#include "server/net/link.h"
#include "server/store/slow.h"
#include "server/text/text.h"

static bool is_bridge(const struct server *server)
{
    return *server->config.upstream.host;
}

/* ---- What the hall needs ---- */

static void submit_to_store(struct server *server, struct job *job)
{
    metrics_count_job(&server->metrics, job);
    uint64_t batch = store_submit(&server->store, job);
    if (batch && job_has(job, JOB_WRITES)) /* journal, then tell */
        server->net.awaited_batch = batch;
    if (batch && job_is_swift(job))
        server->net.swift_batch = batch;
}

static void submit(void *context, struct job *job)
{
    struct server *server = context;
    switch (job->kind->place) {
    case AT_STORE:
        submit_to_store(server, job);
        break;
    case AT_HASHER:
        hasher_submit(&server->hasher, job);
        break;
    case AT_ADVISER:
    case AT_CLERK:
        adviser_submit(&server->adviser, job);
        break;
    case AT_ANALYST:
        analyst_submit(&server->analyst, job);
        break;
    case AT_UPSTREAM:
        upstream_submit(&server->upstream, job);
        break;
    case AT_CONFIGURATION:
        reload_submit(server, job);
        break;
    }
}

static void fill_random(void *context, void *bytes, size_t count)
{
    (void)context;
    randombytes_buf(bytes, count);
}

static void digest_token(void *context, const char *token, uint8_t digest[TOKEN_DIGEST_SIZE])
{
    (void)context;
    crypto_generichash(digest, TOKEN_DIGEST_SIZE, (const unsigned char *)token, strlen(token), NULL, 0);
}

static int64_t read_unix_s(void *context)
{
    (void)context;
    return time(NULL);
}

static bool has_mail(void *context)
{
    return outbound_find(&((struct server *)context)->outbound, MAIL_DESTINATION);
}

static bool send_mail(void *context, const struct mail *mail)
{
    return outbound_mail(&((struct server *)context)->outbound, mail);
}

/* Under the keys that the usual chat services read. */
static bool post_text(void *context, const char *webhook, const char *text)
{
    struct buffer body = {0};
    open_object(&body, NULL);
    write_string(&body, "text", text);
    write_string(&body, "content", text);
    close_object(&body);
    return outbound_post(&((struct server *)context)->outbound, webhook, "application/json", &body);
}

/* ---- What comes back ---- */

static void on_hashed(struct hasher *hasher, struct job *job)
{
    struct server *server = CONTAINER_OF(hasher, struct server, hasher);
    hall_job_done(server->hall, job, net_now(&server->net));
}

static void on_thought(struct adviser *adviser, struct job *job)
{
    struct server *server = CONTAINER_OF(adviser, struct server, adviser);
    hall_job_done(server->hall, job, net_now(&server->net));
}

static void on_evaluated(struct analyst *analyst, struct job *job)
{
    struct server *server = CONTAINER_OF(analyst, struct server, analyst);
    hall_job_done(server->hall, job, net_now(&server->net));
}

/* They are not players, so the hall cannot find them. */
static void tell_operators_unsaved(struct server *server, const struct job *job)
{
    LIST_EACH (link, &server->net.links, struct link, in_net)
        if (link->session.is_operator)
            job_tell_unsaved(job, &link->session);
}

static void on_job_done(struct store *store, struct job *job)
{
    struct server *server = CONTAINER_OF(store, struct server, store);
    if (job->has_failed && job_has(job, JOB_CONCERNS_OPERATOR))
        tell_operators_unsaved(server, job);
    hall_job_done(server->hall, job, net_now(&server->net));
}

static void on_stored(struct store *store, uint64_t batch)
{
    net_batch_stored(&CONTAINER_OF(store, struct server, store)->net, batch);
}

/* A move that waits for the disk has not been shown, so it must not cost the opponent time. */
static void on_late(struct store *store, bool is_late)
{
    net_freeze(&CONTAINER_OF(store, struct server, store)->net, is_late);
}

static void on_trouble(struct store *store, bool is_failing)
{
    hall_set_stalled(CONTAINER_OF(store, struct server, store)->hall, is_failing);
}

/* ---- The loop ---- */

static void close_handles(struct server *server)
{
    server->has_stored_all = store_is_idle(&server->store);
    web_close(&server->web);
    tls_close(&server->tls);
    store_stop(&server->store);
    script_host_stop(&server->scripts);
    outbound_close(&server->outbound);
    net_close(&server->net);
    uv_close((uv_handle_t *)&server->turn, NULL);
    uv_close((uv_handle_t *)&server->interrupt, NULL);
    uv_close((uv_handle_t *)&server->terminate, NULL);
    uv_close((uv_handle_t *)&server->hang_up, NULL);
}

static void on_turn(uv_prepare_t *turn)
{
    struct server *server = CONTAINER_OF(turn, struct server, turn);
    if (server->is_stopping && server->store.is_failing)
        net_break_links(&server->net); /* their goodbyes wait for a batch that will not be stored */
    web_serve(&server->web);
    do
        net_serve(&server->net);
    while ((is_bridge(server) && upstream_serve(&server->upstream)) || bots_serve(&server->bots));
    script_host_set_alarm(&server->scripts);
    store_flush(&server->store);
    outbound_serve(&server->outbound);
    metrics_watch_clock(server);
    if (server->is_stopping && list_is_empty(&server->net.links) && !server->hasher.waiting &&
        !server->adviser.waiting && !server->reloader.next && outbound_is_idle(&server->outbound) &&
        (store_is_idle(&server->store) || server->store.is_failing))
        close_handles(server);
    uint64_t gathering_ns = net_gathering_ns(&server->net);
    if (gathering_ns) {
        nanosleep(&(struct timespec){.tv_nsec = (long)gathering_ns}, NULL);
        uv_update_time(&server->loop);
    }
}

static void on_signal(uv_signal_t *signal, int number)
{
    log_info("stopping on signal %d", number);
    server_stop(signal->data);
}

static void on_hang_up(uv_signal_t *signal, int number)
{
    (void)number;
    reload_unasked(signal->data);
}

static void restore_sanction(void *context, const struct sanction *sanction)
{
    hall_restore_sanction(((struct server *)context)->hall, sanction);
}

void server_follow(struct server *server, const struct config *config)
{
    if (!server->has_log_level)
        log_set_level(config->log_level);
    server->store.options = config->storage;
    server->web.monitor.access = config->metrics;
}

/* Where the port is open to all, there is no knowing by which name. */
static void tell_own_url(struct server *server, int port)
{
    const struct listen *listen = &server->config.listen;
    bool is_everywhere = strcmp(listen->address, "0.0.0.0") == 0 || strcmp(listen->address, "::") == 0;
    const char *host = is_everywhere ? "localhost" : listen->address;
    char url[URL_SIZE];
    snprintf(url, sizeof url, strchr(host, ':') ? "%s://[%s]:%d/" : "%s://%s:%d/",
             *listen->tls.certificate ? "https" : "http", host, port);
    hall_set_own_url(server->hall, url);
}

void server_use_analyst(struct server *server, const struct analyst_options *options)
{
    analyst_configure(&server->analyst, options);
    hall_set_analyst(server->hall, options->positions_at_once);
}

static bool fail_to_read(const struct server *server, struct failure *failure)
{
    const struct database *database = &server->store.database;
    return fail(failure, "cannot read the games in %s: %s. %s", server->folder.path, database->error,
                database_advice(database));
}

static void prepare_engines(struct server *server)
{
    bots_init(&server->bots, &server->net, server->folder.path);
    server->analyst = (struct analyst){&server->loop, server->bots.folder, on_evaluated};
    analyst_init(&server->analyst);
    server_use_analyst(server, &server->config.analysis);
    server->bots.analyst = &server->analyst;
}

static void start_handles(struct server *server)
{
    uv_prepare_init(&server->loop, &server->turn);
    uv_prepare_start(&server->turn, on_turn);
    uv_signal_init(&server->loop, &server->interrupt);
    uv_signal_init(&server->loop, &server->terminate);
    uv_signal_init(&server->loop, &server->hang_up);
    server->interrupt.data = server->terminate.data = server->hang_up.data = server;
    uv_signal_start(&server->hang_up, on_hang_up, SIGHUP);
    uv_signal_start(&server->interrupt, on_signal, SIGINT);
    uv_signal_start(&server->terminate, on_signal, SIGTERM);
}

bool server_start(struct server *server, struct failure *failure)
{
    struct database *database = &server->store.database;
    server_follow(server, &server->config);
    if (sodium_init() < 0) {
        config_free(&server->config);
        return fail(failure, "cannot start libsodium");
    }
    if (!store_open(&server->store, &server->folder,
                    is_bridge(server) ? server->config.upstream.name : LOCAL_REALM, failure)) {
        config_free(&server->config);
        return false;
    }
    struct hall_setup setup = {
        .ports =
            {
                .context = server,
                .submit = submit,
                .random = fill_random,
                .digest = digest_token,
                .unix_s = read_unix_s,
                .print = clerk_print,
                .clean_lines = text_clean_lines,
                .log = log_line,
                .has_mail = has_mail,
                .send_mail = send_mail,
                .post_text = post_text,
                .read_vitals = vitals_read,
            },
        .rooms = server->config.rooms,
        .room_count = server->config.room_count,
        .policy = &server->scripts.port,
    };
    /* Where these cannot be read, no new game or move could be stored either. */
    store_read_last_numbers(database, &setup.last_game_id, &setup.last_entry);
    if (*database->error) {
        fail_to_read(server, failure);
        store_close(&server->store);
        config_free(&server->config);
        return false;
    }
    setup.last_line_id = store_last_line_id(database);
    script_host_init(&server->scripts, &setup.ports);
    store_read_policy_state(database, script_host_restore_state, &server->scripts);
    if (is_bridge(server)) {
        upstream_init(&server->upstream, &server->config.upstream);
        setup.upstream = &server->upstream.port;
    }
    server->hall = hall_new(&setup);
    tell_own_url(server, server->config.listen.web_port);
    store_read_sanctions(database, restore_sanction, server);
    store_read_settings(database, server->hall);
    store_read_tourneys(database, server->hall);

    uv_loop_init(&server->loop);
    net_init(&server->net, &server->loop, server->hall, &server->config.limits, is_bridge(server) ? 2 : 1);
    if (is_bridge(server))
        upstream_start(&server->upstream, &server->net);
    prepare_engines(server);
    outbound_start(&server->outbound, &server->net);
    outbound_configure(&server->outbound, &server->config.destinations);
    server->scripts.outbound = &server->outbound;
    script_host_start(&server->scripts, &server->net);
    script_host_install(&server->scripts, server->config.rulebook);
    server->config.rulebook = NULL;
    server->most_connections = server->net.limits.connections;
    list_init(&server->reloader.waiting);
    list_init(&server->reloader.served);
    server->hasher = (struct hasher){.loop = &server->loop, .done = on_hashed};
    server->adviser = (struct adviser){.loop = &server->loop, .done = on_thought};
    server->store.on_stored = on_stored;
    server->store.on_job_done = on_job_done;
    server->store.on_late = on_late;
    server->store.on_trouble = on_trouble;
    store_start(&server->store, &server->loop);
    metrics_start(server);
    hall_declare_settings(server->hall, &server->config.settings);

    start_handles(server);
    return true;
}

static void restore_game(void *context, const struct stored_game *stored)
{
    struct server *server = context;
    ta_status status = hall_restore_game(server->hall, stored, net_now(&server->net));
    if (status != TA_OK) /* losing one game is better than serving none */
        log_error("game %" PRIu64 " is left in the journal as it is: %s", stored->card.id,
                  ta_status_text(status));
}

bool server_open_doors(struct server *server, struct failure *failure)
{
    const struct listen *listen = &server->config.listen;
    struct database *database = &server->store.database;
    struct tls *tls = *listen->tls.certificate ? &server->tls : NULL;
    if (tls && !tls_open(tls, &server->loop, &listen->tls, failure))
        return false;
    if (!igs_open(&server->igs, &server->net, listen->address, server->igs_port, failure) ||
        (listen->igs_tls_port != NO_PORT &&
         !igs_open_tls(&server->igs, tls, listen->address, listen->igs_tls_port, failure)) ||
        !web_open(&server->web, &server->net, listen->address, server->web_port, tls, &listen->proxy,
                  failure) ||
        !control_open(&server->control, &server->net, server->folder.socket_path, failure))
        return false;
    tell_own_url(server, server->web.listener.port);
    store_read_unfinished_games(database, restore_game, server);
    store_read_correspondence(database, server->hall, net_now(&server->net));
    store_read_pursuits(database, server->hall, net_now(&server->net));
    hall_take_up_cases(server->hall);
    events_put_in_force(&server->config.events, server->hall); /* before they run, so that it is no reload */
    hall_take_up_tourneys(server->hall, net_now(&server->net));
    store_read_corrections(database, server->hall);
    hall_pack_records(server->hall, store_next_unpacked_game(database), net_now(&server->net));
    bots_configure(&server->bots, &server->config.bots);
    return !*database->error || fail_to_read(server, failure);
}

void server_stop(struct server *server)
{
    if (server->is_stopping)
        return;
    server->is_stopping = true;
    if (server->control.is_open)
        unlink(server->folder.socket_path);
    listener_close(&server->igs.listener);
    listener_close(&server->igs.tls_listener);
    listener_close(&server->web.listener);
    listener_close(&server->control);
    if (is_bridge(server))
        upstream_close(&server->upstream);
    hall_shut_down(server->hall, net_now(&server->net));
    bots_close(&server->bots);
    analyst_close(&server->analyst);
    outbound_wind_down(&server->outbound);
    net_close_links(&server->net);
}

bool server_run(struct server *server)
{
    uv_run(&server->loop, UV_RUN_DEFAULT);
    web_close(&server->web);
    uv_loop_close(&server->loop);
    hall_free(server->hall);
    script_host_free(&server->scripts);
    store_close(&server->store);
    return server->has_stored_all;
}
