#include "cli/operate.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "cli/server.h"

enum { ANSWER_LIMIT_S = 30, LOCK_TRIES = 100, LOCK_PAUSE_MS = 100 };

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
    json_t *json = json_pack("{ss}", "command", request->command->name);
    for (int i = 0; request->command->parameters[i].name; i++)
        if (request->words[i])
            json_object_set_new(json, request->command->parameters[i].name, json_string(request->words[i]));
    json_dumpfd(json, fileno(line), JSON_COMPACT);
    dprintf(fileno(line), "\n");
    json_decref(json);
}

static bool ask_server(FILE *line, const struct request *request, struct failure *failure)
{
    bool succeeded = fail(failure, "the server that has the data folder did not answer. See its log");
    send_request(line, request);
    json_t *json;
    for (bool is_answered = false; !is_answered && (json = json_loadf(line, JSON_DISABLE_EOF_CHECK, NULL));
         json_decref(json)) {
        const char *type = "", *text = "";
        json_unpack(json, "{ss s?s}", "type", &type, "text", &text);
        succeeded = strcmp(type, "ok") == 0;
        is_answered = succeeded || strcmp(type, "error") == 0;
        if (strcmp(type, "error") == 0)
            fail(failure, "%s", text);
        if (strcmp(type, "notice") == 0)
            puts(text);
    }
    fclose(line);
    return succeeded;
}

/* ---- In a hall of its own ---- */

struct errand {
    struct server *server;
    struct session session;
    struct failure *failure;
    uv_check_t watch;
    bool succeeded;
};

static void on_message(struct session *session, const struct message *message)
{
    struct errand *errand = CONTAINER_OF(session, struct errand, session);
    if (message->kind == MESSAGE_NOTICE)
        puts(message->text);
    if (message->kind == MESSAGE_REFUSAL)
        fail(errand->failure, "%s", message->text);
    if (message->kind == MESSAGE_DONE)
        errand->succeeded = true;
}

static void stop_when_answered(uv_check_t *watch)
{
    struct errand *errand = CONTAINER_OF(watch, struct errand, watch);
    struct server *server = errand->server;
    if (errand->session.is_busy && !server->store.is_failing && !server->is_stopping)
        return;
    hall_disconnect(server->hall, &errand->session, 0, net_now(&server->net));
    uv_close((uv_handle_t *)watch, NULL);
    server_stop(server);
}

static bool run_alone(struct server *server, const char *config_path, const struct request *request,
                      struct failure *failure)
{
    if (!config_load(&server->config, config_path, failure) || !server_start(server, failure))
        return false;
    struct errand errand = {
        .server = server, .session = {.deliver = on_message, .is_operator = true}, .failure = failure};
    fail(failure, "nothing was stored in %s. Check its free space", server->folder.path);
    hall_connect(server->hall, &errand.session);
    hall_execute(server->hall, &errand.session, request, net_now(&server->net));
    uv_check_init(&server->loop, &errand.watch);
    uv_check_start(&errand.watch, stop_when_answered);
    return server_run(server) && errand.succeeded;
}

bool operate(const struct invocation *invocation, const struct request *request, struct failure *failure)
{
    struct server *server = NEW(struct server);
    bool succeeded = false;
    /* In use and without a socket, the folder is with a server that is starting, or with one like us. */
    for (int tries = 0; tries < LOCK_TRIES; tries++) {
        bool is_ours = folder_open(&server->folder, option_data(invocation), failure);
        FILE *line = server->folder.is_in_use ? connect_to(server->folder.socket_path) : NULL;
        if (is_ours)
            succeeded = run_alone(server, invocation->options[OPTION_CONFIG], request, failure);
        else if (line)
            succeeded = ask_server(line, request, failure);
        folder_close(&server->folder);
        if (line || !server->folder.is_in_use)
            break;
        uv_sleep(LOCK_PAUSE_MS);
    }
    free(server);
    return succeeded;
}
