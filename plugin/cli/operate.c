#include "cli/operate.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "cli/server.h"
#include "server/json/wire.h"

enum { ANSWER_LIMIT_S = 30, LOCK_TRIES = 100, LOCK_PAUSE_MS = 100 };

enum answer { ANSWER_NONE, ANSWER_DONE, ANSWER_REFUSED };

/* Takes the reference. */
static enum answer pass_on(const struct request_list *list, json_t *message, struct failure *failure)
{
    const char *type = "", *text = "", *code = "";
    json_unpack(message, "{ss s?s s?s}", "type", &type, "text", &text, "code", &code);
    enum answer answer = strcmp(type, "ok") == 0 ? ANSWER_DONE : ANSWER_NONE;
    if (strcmp(type, "error") == 0 || strcmp(code, "not_stored") == 0) {
        fail(failure, "%s", text);
        answer = ANSWER_REFUSED;
    }
    list->hear(list->context, message, failure);
    json_decref(message);
    return answer;
}

/* ---- Through a running server ---- */

static FILE *connect_to(const char *path)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    COPY_TEXT(address.sun_path, path);
    int descriptor = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    setsockopt(descriptor, SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){.tv_sec = ANSWER_LIMIT_S},
               sizeof(struct timeval));
    if (connect(descriptor, (struct sockaddr *)&address, sizeof address) == 0)
        return must(fdopen(descriptor, "r"));
    close(descriptor);
    return NULL;
}

static void send_request(FILE *line, const struct request *request)
{
    struct buffer text = {0};
    open_object(&text, NULL);
    write_string(&text, "command", request->command->name);
    for (int i = 0; request->command->parameters[i].name; i++)
        write_optional_string(&text, request->command->parameters[i].name, request->words[i]);
    close_object(&text);
    dprintf(fileno(line), "%s\n", text.bytes);
    buffer_free(&text);
}

static bool ask_server(FILE *line, const struct request_list *list, struct failure *failure)
{
    enum answer answer = ANSWER_DONE;
    fail(failure, "the server that has the data folder did not answer. See its log");
    for (int i = 0; i < list->count && answer == ANSWER_DONE; i++) {
        send_request(line, &list->requests[i]);
        json_t *json;
        for (answer = ANSWER_NONE; !answer && (json = json_loadf(line, JSON_DISABLE_EOF_CHECK, NULL));)
            answer = pass_on(list, json, failure);
    }
    fclose(line);
    return answer == ANSWER_DONE;
}

/* ---- In a hall of its own ---- */

struct runner {
    struct server *server;
    struct session session;
    const struct request_list *list;
    int begun_count;
    json_t *messages; /* held back until all is stored */
    bool is_refused;
    uv_check_t watch;
};

static void on_message(struct session *session, const struct message *message)
{
    struct runner *runner = CONTAINER_OF(session, struct runner, session);
    struct buffer text = {0};
    open_object(&text, NULL);
    write_message(&text, message);
    close_object(&text);
    json_array_append_new(runner->messages, json_loadb(text.bytes, text.length, 0, NULL));
    runner->is_refused |= message->kind == MESSAGE_REFUSAL;
    buffer_free(&text);
}

static void run_on(uv_check_t *watch)
{
    struct runner *runner = CONTAINER_OF(watch, struct runner, watch);
    struct server *server = runner->server;
    bool can_go_on = !server->store.is_failing && !server->is_stopping;
    while (can_go_on && !runner->session.is_busy && !runner->is_refused &&
           runner->begun_count < runner->list->count)
        hall_execute(server->hall, &runner->session, &runner->list->requests[runner->begun_count++],
                     net_now(&server->net));
    if (can_go_on && runner->session.is_busy)
        return;
    hall_disconnect(server->hall, &runner->session, 0, net_now(&server->net));
    uv_close((uv_handle_t *)watch, NULL);
    server_stop(server);
}

static bool run_alone(struct server *server, const char *config_path, const struct request_list *list,
                      struct failure *failure)
{
    if (!config_load(&server->config, config_path, failure) || !server_start(server, failure))
        return false;
    struct runner runner = {
        server, {.deliver = on_message, .is_operator = true}, list, .messages = json_array()};
    fail(failure, "nothing was stored in %s. Check its free space", server->folder.path);
    hall_connect(server->hall, &runner.session);
    uv_check_init(&server->loop, &runner.watch);
    uv_check_start(&runner.watch, run_on);
    run_on(&runner.watch);
    bool is_stored = server_run(server);
    if (server->store.lost_write_count)
        is_stored =
            fail(failure, "the change could not be stored, because %s is damaged", server->folder.path);
    int done_count = 0;
    for (size_t i = 0; is_stored && i < json_array_size(runner.messages); i++)
        done_count += pass_on(list, json_incref(json_array_get(runner.messages, i)), failure) == ANSWER_DONE;
    json_decref(runner.messages);
    return done_count == list->count;
}

bool operate_all(const struct invocation *invocation, const struct request_list *list,
                 struct failure *failure)
{
    struct server *server = NEW(struct server);
    bool succeeded = false;
    /* In use and without a socket, the folder is with a server that is starting, or with one like us. */
    for (int tries = 0; tries < LOCK_TRIES; tries++) {
        bool is_ours = folder_open(&server->folder, option_data(invocation), failure);
        FILE *line = server->folder.is_in_use ? connect_to(server->folder.socket_path) : NULL;
        if (is_ours)
            succeeded = run_alone(server, invocation->options[OPTION_CONFIG], list, failure);
        else if (line)
            succeeded = ask_server(line, list, failure);
        folder_close(&server->folder);
        if (line || !server->folder.is_in_use)
            break;
        uv_sleep(LOCK_PAUSE_MS);
    }
    free(server);
    return succeeded;
}

static void print_notice(void *context, json_t *message, struct failure *failure)
{
    (void)context, (void)failure;
    const char *type = "", *text = "";
    if (json_unpack(message, "{ss ss}", "type", &type, "text", &text) == 0 && strcmp(type, "notice") == 0)
        puts(text);
}

bool operate(const struct invocation *invocation, const struct request *request, struct failure *failure)
{
    return operate_all(invocation, &(struct request_list){request, 1, print_notice}, failure);
}
