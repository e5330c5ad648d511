#include "server/bot/engine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/util.h"

static bool has_failed(const struct engine *engine)
{
    return engine->state >= ENGINE_DEAD;
}

static void enter(struct engine *engine, enum engine_state state, const char *fault)
{
    if (has_failed(engine) || !engine->on_change)
        return;
    engine->state = state;
    COPY_TEXT(engine->fault, fault);
    engine->on_change(engine->context);
}

/* ---- Listening ---- */

/* An answer starts with "=" or "?", and ends with an empty line. */
static void hear(struct engine *engine, char byte)
{
    bool is_blank = byte == '\n' || byte == ' ' || byte == '\t';
    bool has_begun = engine->state == ENGINE_BUSY && engine->length > 0;
    if (++engine->read_bytes > MAX_ANSWER_BYTES)
        enter(engine, ENGINE_BABBLING, "wrote too much");
    else if (byte == '\r' || (is_blank && !has_begun))
        return;
    else if (engine->state != ENGINE_BUSY)
        enter(engine, ENGINE_BABBLING, "spoke without being asked");
    else if (has_begun || byte == '=' || byte == '?')
        engine->answer[engine->length++] = byte;
    else
        enter(engine, ENGINE_BABBLING, "wrote something that is not GTP");

    if (engine->state == ENGINE_BUSY && byte == '\n' && engine->answer[engine->length - 2] == '\n')
        enter(engine, ENGINE_ANSWERED, "");
}

static void lend_buffer(uv_handle_t *handle, size_t wanted, uv_buf_t *buffer)
{
    static char bytes[MAX_ANSWER_BYTES];
    (void)handle, (void)wanted;
    *buffer = uv_buf_init(bytes, sizeof bytes);
}

/* The end of the stream is left for the exit to explain, or for the asker's patience. */
static void on_read(uv_stream_t *socket, ssize_t length, const uv_buf_t *buffer)
{
    struct engine *engine = socket->data;
    for (ssize_t i = 0; i < length && !has_failed(engine); i++)
        hear(engine, buffer->base[i]);
    if (length < 0 || has_failed(engine))
        uv_read_stop(socket);
}

void engine_ask(struct engine *engine, const char *question)
{
    COPY_TEXT(engine->question, question);
    engine->state = ENGINE_BUSY;
    engine->read_bytes = engine->length = 0;
    if (engine->borrowed) {
        borrowed_ask(engine->borrowed, question);
        return;
    }
    /* The socket has room unless the engine is dead or reads nothing, and either is noticed elsewhere. */
    uv_buf_t line[] = {uv_buf_init(engine->question, (unsigned)strlen(engine->question)),
                       uv_buf_init("\n", 1)};
    uv_try_write((uv_stream_t *)&engine->socket, line, 2);
}

struct answer engine_take_answer(struct engine *engine)
{
    char *text = engine->answer + 1, *end = engine->answer + engine->length;
    for (char *letter = text; letter < end; letter++)
        if (*letter == '\n' || *letter == '\t')
            *letter = ' ';
        else if (*letter < ' ' || *letter > '~')
            *letter = '?';
    while (end > text && end[-1] == ' ')
        end--;
    *end = '\0';
    engine->state = ENGINE_IDLE;
    return (struct answer){*engine->answer == '=', text + strspn(text, " ")};
}

/* ---- Life and death ---- */

static void on_closed(uv_handle_t *handle)
{
    struct engine *engine = handle->data;
    if (--engine->open_handles == 0)
        free(engine);
}

static void on_keeper_exit(uv_process_t *keeper, int64_t status, int signal)
{
    enter(keeper->data, ENGINE_DEAD, keeper_describe_exit(status, signal).text);
    uv_close((uv_handle_t *)keeper, on_closed);
}

struct engine *engine_start(uv_loop_t *loop, const struct bot_options *bot, const char *folder,
                            void (*on_change)(void *context), void *context)
{
    struct engine *engine = NEW(struct engine);
    engine->on_change = on_change;
    engine->context = context;
    engine->open_handles = 2;
    char name[sizeof "bot " + NAME_SIZE];
    snprintf(name, sizeof name, "bot %s", bot->name);
    int error = keeper_spawn(loop, &(struct keeper_charge){&bot->program, name, folder, on_keeper_exit},
                             &engine->keeper, &engine->socket);
    engine->keeper.data = engine->socket.data = engine;
    if (error) {
        engine->state = ENGINE_DEAD;
        snprintf(engine->fault, sizeof engine->fault, "could not be started: %s", uv_strerror(error));
        uv_close((uv_handle_t *)&engine->keeper, on_closed);
    } else {
        uv_read_start((uv_stream_t *)&engine->socket, lend_buffer, on_read);
    }
    return engine;
}

static void hear_borrowed(void *context, const char *answer)
{
    struct engine *engine = context;
    if (!answer) {
        enter(engine, ENGINE_DEAD, "got no answer from the analysis engine");
        return;
    }
    engine->length = (size_t)snprintf(engine->answer, sizeof engine->answer, "%s", answer);
    enter(engine, ENGINE_ANSWERED, "");
}

struct engine *engine_borrow(struct analyst *analyst, int visits, void (*on_change)(void *context),
                             void *context)
{
    struct engine *engine = NEW(struct engine);
    engine->on_change = on_change;
    engine->context = context;
    engine->borrowed = borrowed_new(analyst, visits, hear_borrowed, engine);
    return engine;
}

void engine_stop(struct engine *engine, enum keeper_signal how)
{
    if (!engine)
        return;
    if (engine->borrowed) {
        borrowed_free(engine->borrowed);
        free(engine);
        return;
    }
    engine->on_change = NULL;
    if (!uv_is_closing((uv_handle_t *)&engine->keeper))
        uv_process_kill(&engine->keeper, (int)how);
    uv_close((uv_handle_t *)&engine->socket, on_closed);
}
