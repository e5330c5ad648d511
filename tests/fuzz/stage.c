#include "stage.h"

#include <errno.h>
#include <sodium.h>
#include <stdarg.h>
#include <sys/socket.h>
#include <unistd.h>

#include "common/util.h"
#include "core/referee/work.h"
#include "fuzz.h"
#include "server/clerk/clerk.h"
#include "server/hall/analysis/jobs.h"
#include "server/hall/panel/jobs.h"
#include "server/hall/remote/jobs.h"
#include "server/json/wire.h"
#include "server/net/stream.h"
#include "server/store/slow.h"
#include "server/store/store.h"
#include "server/text/text.h"

struct stage stage;

/* ---- What the hall needs ---- */

static bool is_bridge(void)
{
    return stage.upstream.dialect;
}

static void submit(void *context, struct job *job)
{
    (void)context;
    if (job->kind == &job_log_in_upstream)
        upstream_submit(&stage.upstream, job);
    else
        list_append(&stage.jobs, &job->in_queue);
}

static void fill_random(void *context, void *bytes, size_t count)
{
    (void)context;
    for (uint8_t *byte = bytes; count--; byte++)
        *byte = (uint8_t)((stage.seed = stage.seed * 6364136223846793005 + 1442695040888963407) >> 56);
}

static void digest_token(void *context, const char *token, uint8_t digest[TOKEN_DIGEST_SIZE])
{
    (void)context;
    crypto_generichash(digest, TOKEN_DIGEST_SIZE, (const unsigned char *)token, strlen(token), NULL, 0);
}

static int64_t read_unix_s(void *context)
{
    (void)context;
    return 1700000000 + stage.net.now / 1000;
}

static bool has_mail(void *context)
{
    (void)context;
    return stage.has_mail;
}

static bool send_mail(void *context, const struct mail *mail)
{
    (void)context;
    buffer_print(&stage.mail, "%s\n", mail->to);
    for (int i = 0; i < MAX_MAIL_PARAGRAPHS && mail->paragraphs[i]; i++) {
        phrase_say(&stage.mail, mail->paragraphs[i], mail->language);
        buffer_print(&stage.mail, "\n");
    }
    return true;
}

static void run_job(struct job *job)
{
    if (job->kind == &job_hash_password) {
        COPY_TEXT(credentials_of(job)->hash, credentials_of(job)->new_password);
    } else if (job->kind == &job_check_password) {
        job->succeeded = strcmp(credentials_of(job)->hash, credentials_of(job)->password) == 0;
    } else if (job->kind == &job_think) { /* the real count of an open board would take all the time */
        struct work *work = work_inside(&thought_of(job)->work);
        ta_count_plain(&work->question.board, &work->question.marks.dead, work->question.marks.komi,
                       &work->answer.tally.count);
        work->answer.is_given = true;
    } else if (job->kind == &job_estimate) { /* likewise; it stays even */
        job->succeeded = true;
    } else if (job->kind == &job_review) {
        *stored_game_of(job)->review = (ta_review){.fallback = {TA_NONE, TA_BY_RULING}};
        job->succeeded = true;
    } else if (job->kind->place == AT_CLERK) {
        clerk_read(job);
    } else if (job->kind != &job_reload) {
        struct list batch;
        list_init(&batch);
        list_append(&batch, &job->in_queue);
        store_run_jobs(&stage.database, &batch);
        list_remove(&job->in_queue);
        REQUIRE(!*stage.database.error);
    }
    hall_job_done(stage.hall, job, net_now(&stage.net));
}

/* ---- Connections ---- */

struct json_client {
    struct json_link json;
    struct stream stream;
};

static void on_json_bytes(struct stream *stream, const char *bytes, size_t length)
{
    link_receive_lines(stream->link, bytes, length);
}

static void on_json_destroy(struct stream *stream)
{
    free(CONTAINER_OF(stream, struct json_client, stream));
}

static void connect_actor(struct actor *actor)
{
    int ends[2];
    struct peer peer;
    char address[ADDRESS_SIZE];
    snprintf(address, sizeof address, "127.0.0.%d", 1 + (int)(actor - stage.actors));
    REQUIRE(peer_parse(address, &peer) && !net_enter(&stage.net, &peer));
    REQUIRE(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends) == 0);
    actor->descriptor = ends[0];
    if (actor->wire == WIRE_IGS) {
        stage.igs.listener.adopt(&stage.igs.listener, ends[1], &peer);
        return;
    }
    struct json_client *client = NEW(struct json_client);
    client->stream = (struct stream){.receive = on_json_bytes, .destroy = on_json_destroy};
    client->json.link.session.is_operator = actor->wire == WIRE_OPERATOR;
    client->json.link.session.wants_token = actor->wire == WIRE_JSON;
    stream_open(&client->stream, &client->json.link, &stage.net, &json_protocol, ends[1], &peer);
    json_greet(&client->json);
}

struct actor *stage_connect(enum wire wire)
{
    REQUIRE(stage.actor_count < MAX_ACTORS);
    struct actor *actor = &stage.actors[stage.actor_count++];
    *actor = (struct actor){.wire = wire};
    buffer_add(&actor->heard, "", 0);
    connect_actor(actor);
    return actor;
}

void stage_hang_up(struct actor *actor)
{
    if (actor->descriptor >= 0)
        close(actor->descriptor);
    actor->descriptor = -1;
}

void stage_redial(struct actor *actor)
{
    stage_hang_up(actor);
    stage_settle();
    stage_forget();
    connect_actor(actor);
}

static void require_no_escape(const uint8_t *bytes, size_t length)
{
    enum { TELNET_IAC = 255 };
    for (size_t i = 0; i < length; i++)
        if (bytes[i] == TELNET_IAC)
            i += 2; /* an option's number may be anything */
        else
            REQUIRE(bytes[i] >= ' ' || memchr("\r\n\a", bytes[i], sizeof "\r\n\a"));
}

/* Returns whether anything came. */
static bool listen_to(struct actor *actor)
{
    struct buffer *heard = &actor->heard;
    size_t start = heard->length;
    char bytes[16384];
    ssize_t count = -1;
    while (actor->descriptor >= 0 && (count = read(actor->descriptor, bytes, sizeof bytes)) > 0)
        buffer_add(heard, bytes, (size_t)count);
    if (count == 0 || errno != EAGAIN)
        stage_hang_up(actor);
    require_no_escape((const uint8_t *)heard->bytes + start, heard->length - start);
    return heard->length > start;
}

/* ---- Turns of the loop ---- */

void stage_settle(void)
{
    for (bool has_worked = true; has_worked;) {
        uv_run(&stage.loop, UV_RUN_NOWAIT);
        do
            net_serve(&stage.net);
        while ((is_bridge() && upstream_serve(&stage.upstream)) || bots_serve(&stage.bots));
        has_worked = !list_is_empty(&stage.jobs) || net_has_backlog(&stage.net);
        for (int count = list_length(&stage.jobs); count > 0; count--) /* the rest wait for the next turn */
            run_job(CONTAINER_OF(list_pop(&stage.jobs), struct job, in_queue));
        for (int i = 0; i < stage.actor_count; i++)
            has_worked |= listen_to(&stage.actors[i]);
    }
}

void stage_send(struct actor *actor, const char *bytes, size_t length)
{
    if (actor->descriptor >= 0)
        send(actor->descriptor, bytes, length, MSG_NOSIGNAL);
    stage_settle();
}

void stage_type(struct actor *actor, const char *format, ...)
{
    struct buffer line = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(&line, format, arguments);
    va_end(arguments);
    buffer_print(&line, "\n");
    stage_send(actor, line.bytes, line.length);
    buffer_free(&line);
}

void stage_wait(ta_ms duration_ms)
{
    stage.net.now += duration_ms;
    stage_settle();
}

void stage_forget(void)
{
    for (int i = 0; i < stage.actor_count; i++)
        *stage.actors[i].heard.bytes = (char)(stage.actors[i].heard.length = 0);
}

/* ---- Opening and closing ---- */

static struct room open_room(const char *name, int number)
{
    struct room room = room_default(name);
    room.number = number;
    room.terms.rules.undo = room.terms.rules.adjourn = true;
    room.terms.rules.rated = number > 0;
    room.terms.rules.work_ms = DAYS(366); /* or the referee would count by itself */
    return room;
}

static void start_server(const char *dialect)
{
    struct failure failure;
    list_init(&stage.jobs);

    struct room rooms[] = {open_room("club", 0), open_room("rated", 1)};
    struct hall_setup setup = {
        .ports = {.submit = submit,
                  .random = fill_random,
                  .digest = digest_token,
                  .unix_s = read_unix_s,
                  .print = clerk_print,
                  .clean_lines = text_clean_lines,
                  .has_mail = has_mail,
                  .send_mail = send_mail},
        .rooms = rooms,
        .room_count = LENGTH(rooms),
    };
    if (dialect) {
        struct upstream_options options = {.host = "127.0.0.1", .name = "old", .patience_ms = SECONDS(10)};
        COPY_TEXT(options.dialect, dialect);
        upstream_init(&stage.upstream, &options);
        setup.upstream = &stage.upstream.port;
    }
    store_read_last_numbers(&stage.database, &setup.last_game_id, &setup.last_entry);
    setup.last_line_id = store_last_line_id(&stage.database);
    stage.hall = hall_new(&setup);
    struct limits limits = {
        .connections = 100, .per_address = 100, .commands_per_second = 1000000, .login_ms = TA_NEVER};
    uv_loop_init(&stage.loop);
    net_init(&stage.net, &stage.loop, stage.hall, &limits, 1);
    if (dialect)
        upstream_start(&stage.upstream, &stage.net);
    bots_init(&stage.bots, &stage.net, "/nonexistent");
    REQUIRE(igs_open(&stage.igs, &stage.net, "127.0.0.1", 0, &failure));
    listener_close(&stage.igs.listener); /* only its way to adopt a socket is wanted */
}

void stage_open(const char *dialect)
{
    struct failure failure;
    /* The tables are made once, and each run is a transaction that the next rolls back. */
    stage = (struct stage){.database = stage.database};
    if (!stage.database.handle) {
        signal(SIGPIPE, SIG_IGN);
        log_set_level(LEVEL_ERROR);
        REQUIRE(sodium_init() >= 0 && database_open(&stage.database, NULL, "local", &failure));
    }
    sqlite3_exec(stage.database.handle, "ROLLBACK", NULL, NULL, NULL);
    database_begin(&stage.database);
    start_server(dialect);
}

void stage_restart(ta_ms downtime_ms)
{
    ta_ms now = stage.net.now + downtime_ms;
    stage_close();
    stage = (struct stage){.database = stage.database, .seed = stage.seed, .has_mail = stage.has_mail};
    start_server(NULL);
    stage.net.now = now;
    store_read_correspondence(&stage.database, stage.hall, now);
}

void stage_close(void)
{
    if (is_bridge())
        upstream_close(&stage.upstream);
    hall_shut_down(stage.hall, net_now(&stage.net));
    bots_close(&stage.bots);
    net_close_links(&stage.net);
    while (!list_is_empty(&stage.net.links) || !list_is_empty(&stage.jobs))
        stage_settle();
    net_close(&stage.net);
    uv_run(&stage.loop, UV_RUN_DEFAULT);
    REQUIRE(uv_loop_close(&stage.loop) == 0);
    hall_free(stage.hall);
    buffer_free(&stage.mail);
    for (int i = 0; i < stage.actor_count; i++) {
        stage_hang_up(&stage.actors[i]);
        buffer_free(&stage.actors[i].heard);
    }
}

/* ---- Scripts ---- */

bool stage_next_cue(const uint8_t **script, size_t *length, struct cue *cue)
{
    while (*length) {
        const uint8_t *end = memchr(*script + 1, '\n', *length - 1);
        size_t size = end ? (size_t)(end + 1 - *script) : *length;
        *cue = (struct cue){(char)**script, (const char *)*script + 1, size - 1};
        *script += size;
        *length -= size;
        if (cue->length >= 2 && memcmp(cue->text + cue->length - 2, "\\\n", 2) == 0)
            cue->length -= 2;
        if (cue->speaker != '+')
            return true;
        ta_ms seconds = 0;
        for (size_t i = 0; i < cue->length && i < 7 && cue->text[i] >= '0' && cue->text[i] <= '9'; i++)
            seconds = seconds * 10 + cue->text[i] - '0';
        stage_wait(SECONDS(seconds));
    }
    return false;
}

static void log_in(struct actor *actor, const char *name, const char *password)
{
    if (actor->wire == WIRE_IGS)
        stage_type(actor, "%s\n%s", name, password);
    else
        stage_type(actor, "{\"command\":\"login\",\"name\":\"%s\",\"password\":\"%s\"}", name, password);
}

void stage_play(enum wire wire, const uint8_t *script, size_t length)
{
    stage_open(NULL);
    struct actor *actors = stage_connect(wire);
    for (int i = 1; i < 4; i++)
        stage_connect(wire);
    stage_type(stage_connect(WIRE_OPERATOR),
               "{\"command\":\"adduser\",\"name\":\"a\",\"password\":\"secret\",\"role\":\"admin\"}\n"
               "{\"command\":\"adduser\",\"name\":\"b\",\"password\":\"secret\"}");
    log_in(&actors[0], "a", "secret");
    log_in(&actors[1], "b", "secret");
    log_in(&actors[2], "c", "");
    REQUIRE(hall_player_count(stage.hall) == 3);

    for (struct cue cue; stage_next_cue(&script, &length, &cue);) {
        struct actor *actor = &actors[(cue.speaker + 3) & 3];
        if (cue.speaker >= 'A' && cue.speaker <= 'D')
            stage_redial(actor);
        stage_send(actor, cue.text, cue.length);
    }
    stage_close();
}
