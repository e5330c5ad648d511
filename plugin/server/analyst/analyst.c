#include "server/analyst/analyst.h"

#include <stdlib.h>

#include "common/util.h"
#include "server/analyst/protocol.h"
#include "server/base/log.h"
#include "server/bot/keeper.h"

enum {
    MAX_LINE_BYTES = 512 << 10, /* a reply that has tried every point takes less than half */
    MAX_UNSENT_BYTES = 4 << 20, /* to an engine that does not read */
    FIRST_REST_MS = 1000,
    MAX_DOUBLINGS = 6,
};

struct analyst_process {
    struct analyst *analyst; /* NULL once it has been given up */
    uv_process_t keeper;
    uv_pipe_t socket;
    int open_handles;
    struct buffer line;
};

/* ---- Failing ---- */

static void on_bad_news(uv_timer_t *timer)
{
    struct analyst *analyst = timer->data;
    for (int count = list_length(&analyst->failed); count > 0 && !list_is_empty(&analyst->failed); count--) {
        struct analyst_query *query =
            CONTAINER_OF(list_pop(&analyst->failed), struct analyst_query, in_analyst);
        query->done(query, false);
    }
}

static void fail_soon(struct analyst *analyst, struct analyst_query *query)
{
    list_remove(&query->in_analyst);
    list_append(&analyst->failed, &query->in_analyst);
    uv_timer_start(&analyst->bad_news, on_bad_news, 0, 0);
}

static void on_closed(uv_handle_t *handle)
{
    struct analyst_process *process = handle->data;
    if (--process->open_handles > 0)
        return;
    buffer_free(&process->line);
    free(process);
}

static void stop(struct analyst *analyst, enum keeper_signal how)
{
    struct analyst_process *process = analyst->process;
    LIST_EACH (query, &analyst->asked, struct analyst_query, in_analyst)
        fail_soon(analyst, query);
    uv_timer_stop(&analyst->patience);
    if (!process)
        return;
    process->analyst = NULL;
    analyst->process = NULL;
    if (!uv_is_closing((uv_handle_t *)&process->keeper))
        uv_process_kill(&process->keeper, (int)how);
    uv_close((uv_handle_t *)&process->socket, on_closed);
}

static void dismiss(struct analyst *analyst, const char *fault)
{
    log_error("analysis: %s %s", analyst->options.program.path, fault);
    stop(analyst, KEEPER_DISMISS);
    analyst->rests_until_ms =
        uv_now(analyst->loop) + (FIRST_REST_MS << min_int(analyst->failures++, MAX_DOUBLINGS));
}

static void on_impatience(uv_timer_t *timer)
{
    if (!list_is_empty(&((struct analyst *)timer->data)->asked))
        dismiss(timer->data, "did not answer in time");
}

static void renew_patience(struct analyst *analyst)
{
    uv_timer_start(&analyst->patience, on_impatience, (uint64_t)analyst->options.patience_ms, 0);
}

/* ---- Listening ---- */

static struct analyst_query *query_named(struct analyst *analyst, uint64_t id)
{
    LIST_EACH (query, &analyst->asked, struct analyst_query, in_analyst)
        if (query->id == id)
            return query;
    return NULL;
}

static void take_reply(struct analyst *analyst, const json_t *reply)
{
    uint64_t id = strtoull(json_string_value(json_object_get(reply, "id")) ?: "", NULL, 10);
    struct analyst_query *query = query_named(analyst, id);
    if (!id || id > analyst->last_id) {
        dismiss(analyst, "wrote something that answers no query");
    } else if (!query || json_object_get(reply, "warning")) {
        return; /* its asker has left, or the evaluation is still to come */
    } else if (json_object_get(reply, "error")) {
        char *error = json_dumps(json_object_get(reply, "error"), JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
        log_error("analysis: the engine refused a position: %.200s", error ?: "");
        free(error);
        fail_soon(analyst, query);
    } else if (!query_read_reply(query, reply)) {
        dismiss(analyst, "gave an evaluation that makes no sense");
    } else {
        analyst->failures = 0;
        renew_patience(analyst);
        list_remove(&query->in_analyst);
        query->done(query, true);
    }
}

static void lend_buffer(uv_handle_t *handle, size_t wanted, uv_buf_t *buffer)
{
    static char bytes[64 << 10];
    (void)handle, (void)wanted;
    *buffer = uv_buf_init(bytes, sizeof bytes);
}

/* The end of the stream is left for the exit to explain, or for the patience. */
static void on_read(uv_stream_t *socket, ssize_t length, const uv_buf_t *buffer)
{
    struct analyst_process *process = socket->data;
    if (length < 0)
        uv_read_stop(socket);
    for (const char *rest = buffer->base; process->analyst && length > 0;) {
        const char *end = memchr(rest, '\n', (size_t)length);
        size_t taken = end ? (size_t)(end + 1 - rest) : (size_t)length;
        buffer_add(&process->line, rest, taken);
        rest += taken;
        length -= (ssize_t)taken;
        if (process->line.length > MAX_LINE_BYTES) {
            dismiss(process->analyst, "wrote too much");
        } else if (end) {
            json_t *reply = json_loadb(process->line.bytes, process->line.length, 0, NULL);
            buffer_free(&process->line);
            take_reply(process->analyst, reply);
            json_decref(reply);
        }
    }
}

static void on_keeper_exit(uv_process_t *keeper, int64_t status, int signal)
{
    struct analyst_process *process = keeper->data;
    uv_close((uv_handle_t *)keeper, on_closed);
    if (process->analyst)
        dismiss(process->analyst, keeper_describe_exit(status, signal).text);
}

/* ---- Asking ---- */

static void start(struct analyst *analyst)
{
    struct analyst_process *process = analyst->process = NEW(struct analyst_process);
    *process = (struct analyst_process){analyst, .open_handles = 2};
    int error = keeper_spawn(
        analyst->loop,
        &(struct keeper_charge){&analyst->options.program, "analysis", analyst->folder, on_keeper_exit},
        &process->keeper, &process->socket);
    process->keeper.data = process->socket.data = process;
    if (error) {
        uv_close((uv_handle_t *)&process->keeper, on_closed);
        dismiss(analyst, "could not be started");
    } else {
        uv_read_start((uv_stream_t *)&process->socket, lend_buffer, on_read);
    }
}

struct sending {
    uv_write_t request;
    struct buffer line;
};

/* A write fails only if the engine has gone, which is noticed elsewhere. */
static void on_sent(uv_write_t *request, int status)
{
    (void)status;
    struct sending *sending = CONTAINER_OF(request, struct sending, request);
    buffer_free(&sending->line);
    free(sending);
}

void analyst_ask(struct analyst *analyst, struct analyst_query *query)
{
    list_init(&query->in_analyst);
    if (!analyst->process && analyst->options.program.word_count &&
        uv_now(analyst->loop) >= analyst->rests_until_ms)
        start(analyst);
    if (analyst->process && analyst->process->socket.write_queue_size > MAX_UNSENT_BYTES)
        dismiss(analyst, "reads no queries");
    if (!analyst->process) {
        fail_soon(analyst, query);
        return;
    }
    if (list_is_empty(&analyst->asked))
        renew_patience(analyst);
    query->id = ++analyst->last_id;
    list_append(&analyst->asked, &query->in_analyst);
    struct sending *sending = NEW(struct sending);
    query_write(query, query->visits ?: analyst->options.visits, &sending->line);
    uv_buf_t line = uv_buf_init(sending->line.bytes, (unsigned)sending->line.length);
    if (uv_write(&sending->request, (uv_stream_t *)&analyst->process->socket, &line, 1, on_sent))
        on_sent(&sending->request, 0);
}

void analyst_forget(struct analyst_query *query)
{
    list_remove(&query->in_analyst);
}

struct job_query {
    struct analyst_query query;
    struct analyst *analyst;
    struct job *job;
};

static void on_job_answered(struct analyst_query *query, bool has_succeeded)
{
    struct job_query asked = *CONTAINER_OF(query, struct job_query, query);
    free(CONTAINER_OF(query, struct job_query, query));
    asked.job->succeeded = has_succeeded;
    asked.analyst->job_done(asked.analyst, asked.job);
}

void analyst_submit(struct analyst *analyst, struct job *job)
{
    struct inquiry *inquiry = inquiry_of(job);
    struct job_query *asked = NEW(struct job_query);
    *asked = (struct job_query){
        {&inquiry->situation, &inquiry->evaluation, .done = on_job_answered}, analyst, job};
    analyst_ask(analyst, &asked->query);
}

/* ---- Life and death ---- */

void analyst_init(struct analyst *analyst)
{
    list_init(&analyst->asked);
    list_init(&analyst->failed);
    uv_timer_init(analyst->loop, &analyst->patience);
    uv_timer_init(analyst->loop, &analyst->bad_news);
    analyst->patience.data = analyst->bad_news.data = analyst;
}

void analyst_configure(struct analyst *analyst, const struct analyst_options *options)
{
    if (uv_is_closing((uv_handle_t *)&analyst->patience)) /* a reload while the server is stopping */
        return;
    if (memcmp(analyst->options.program.words, options->program.words, sizeof options->program.words) != 0)
        stop(analyst, KEEPER_RELEASE);
    analyst->options = *options;
    analyst->rests_until_ms = 0;
}

void analyst_close(struct analyst *analyst)
{
    stop(analyst, KEEPER_RELEASE);
    on_bad_news(&analyst->bad_news);
    uv_close((uv_handle_t *)&analyst->patience, NULL);
    uv_close((uv_handle_t *)&analyst->bad_news, NULL);
}
