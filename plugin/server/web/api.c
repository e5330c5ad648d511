/* The addresses of the API, and putting a request to the hall. proto/openapi.json describes them. */
#include <fnmatch.h>
#include <stdio.h>

#include "common/util.h"
#include "server/base/words.h"
#include "server/hall/call.h"
#include "server/text/text.h"
#include "server/web/api_answer.h"
#include "server/web/connection.h"
#include "server/web/request.h"

enum { FEED_MS = 1000 };

#define KEY(name) (1U << API_##name)
#define PAGED (KEY(FROM) | KEY(LIMIT))

// clang-format off
/* The first that fits. */
static const struct endpoint {
    const char *pattern; /* its * is the subject */
    const char *command;
    const char *subject_parameter; /* of the command */
    unsigned keys;
    bool is_feed; /* for pages that ask again and again: shared for FEED_MS, and not counted */
} endpoints[] = {
    {"site", "site", .is_feed = true},
    {"live", "live", .keys = PAGED, .is_feed = true},
    {"live/*", "live", "which", .is_feed = true},
    {"challenges/*", "posted", "which"},
    {"games", "results", "name", KEY(PLAYER) | KEY(BEFORE) | KEY(LIMIT)},
    {"games/*.sgf", "sgf", "record"},
    {"games/*", "review", "record"},
    {"players/*", "stats", "name"},
    {"players/*/ratings", "rating", "name"},
    {"ratings", "best", .keys = PAGED},
    {"events", "event list", .keys = PAGED, .is_feed = true},
    {"events/*", "event standings", "event", PAGED | KEY(ROUND)},
    {"events/*/players", "event players", "event", PAGED},
    {"events/*/pairings", "event pairings", "event", PAGED | KEY(ROUND)},
};
// clang-format on

/* ---- Asking the hall ---- */

static void deliver(struct session *session, const struct message *message)
{
    struct web_front *front = CONTAINER_OF(session, struct web_front, api.outsider.session);
    struct api *api = &front->api;
    struct document *answer =
        api_answer(api->inquiry, message, hall_setting(front->net->hall, SETTING_SITE_URL));
    if (answer) {
        document_release(api->answer);
        api->answer = answer;
    }
    if (message->kind == MESSAGE_DONE || message->kind == MESSAGE_REFUSAL) {
        ASSERT(api->answer);
        workshop_finish(&front->workshop, api->answer);
        api->answer = NULL;
    }
}

static void give(struct request *request, const char *parameter, const char *word)
{
    int index = command_parameter_index(request->command, parameter);
    if (index >= 0 && *word)
        request->words[index] = word;
}

static void ask(struct web_front *front, const void *wish)
{
    const struct inquiry *inquiry = front->api.inquiry = wish;
    const struct endpoint *endpoint = inquiry->endpoint;
    struct request request = {command_find(endpoint->command)};
    for (enum api_key key = 0; key < API_KEY_COUNT; key++)
        give(&request, api_key_names[key], inquiry->words[key]);
    if (endpoint->keys & KEY(PLAYER))
        give(&request, endpoint->subject_parameter,
             *inquiry->words[API_PLAYER] ? inquiry->words[API_PLAYER] : "*");
    else if (endpoint->subject_parameter)
        give(&request, endpoint->subject_parameter, inquiry->subject);
    hall_ask(front->net->hall, &front->api.outsider, &request, net_now(front->net));
}

static uint64_t feed_version(struct web_front *front, const void *wish)
{
    (void)wish;
    return site_version(front->net->hall) << 40 | uv_now(front->net->loop) / FEED_MS;
}

void api_open(struct web_front *front)
{
    front->api.outsider.session.deliver = deliver;
    hall_connect_outsider(front->net->hall, &front->api.outsider);
}

void api_close(struct web_front *front)
{
    hall_disconnect_outsider(front->net->hall, &front->api.outsider);
    api_forget_counts(&front->api);
}

/* ---- Reading a request. Each gives what is wrong with it, or NULL ---- */

static bool is_positive(const char *word, int64_t *number)
{
    return read_integer(word, number) && *number > 0;
}

static struct document *no_such_address(void)
{
    struct buffer list = {0};
    for (size_t i = 0; i < LENGTH(endpoints); i++)
        buffer_print(&list, "%s" API_ROOT "%s", i ? ", " : "", endpoints[i].pattern);
    struct document *error =
        api_error(STATUS_NOT_FOUND, "no_address",
                  "There is no such address. " API_ROOT "openapi.json describes them all: %s.", list.bytes);
    buffer_free(&list);
    return error;
}

static struct document *read_path(const char *path, struct inquiry *inquiry)
{
    COPY_TEXT(inquiry->path, path);
    bool is_sound = text_clean(inquiry->path, strlen(inquiry->path)) && strcmp(inquiry->path, path) == 0;
    const struct endpoint *endpoint = endpoints;
    while (endpoint < endpoints + LENGTH(endpoints) && fnmatch(endpoint->pattern, path, FNM_PATHNAME) != 0)
        endpoint++;
    if (!is_sound || endpoint == endpoints + LENGTH(endpoints))
        return no_such_address();
    inquiry->endpoint = endpoint;
    if (!strchr(endpoint->pattern, '*'))
        return NULL;
    size_t length = strlen(path) - (strlen(endpoint->pattern) - 1);
    memcpy(inquiry->subject, path + strcspn(endpoint->pattern, "*"), length);
    if (strcmp(endpoint->subject_parameter, "record") == 0 && !is_positive(inquiry->subject, &(int64_t){0}))
        return api_error(STATUS_NOT_FOUND, "no_game", "A game is named by its id, which is a number.");
    return length ? NULL : no_such_address();
}

static struct document *read_query(struct lws *socket, struct inquiry *inquiry)
{
    inquiry->limit = inquiry->endpoint->keys & KEY(LIMIT) ? USUAL_PAGE_ROWS : 0;
    for (enum api_key key = 0; key < API_KEY_COUNT; key++) {
        char word[ARGUMENT_SIZE];
        int64_t number;
        if (!(inquiry->endpoint->keys & 1U << key) || !request_argument(socket, api_key_names[key], word))
            continue;
        if (key == API_PLAYER) {
            if (!name_is_valid(word))
                return api_error(STATUS_BAD_REQUEST, "bad_argument", "The player must be a login name.");
            COPY_TEXT(inquiry->words[key], word);
            continue;
        }
        if (!is_positive(word, &number))
            return api_error(STATUS_BAD_REQUEST, "bad_argument", "The %s must be a whole number from 1 up.",
                             api_key_names[key]);
        if (key == API_LIMIT)
            number = inquiry->limit = number < MAX_PAGE_ROWS ? (int)number : MAX_PAGE_ROWS;
        snprintf(inquiry->words[key], API_WORD_SIZE, "%jd", (intmax_t)number);
    }
    return NULL;
}

static struct document *preflight(void)
{
    struct document *document = api_document(STATUS_OK, ".txt");
    buffer_print(&document->headers,
                 "Access-Control-Allow-Methods: GET, HEAD\r\nAccess-Control-Allow-Headers: *\r\n"
                 "Access-Control-Max-Age: 86400\r\n");
    return document;
}

void api_serve(struct http_connection *connection, const char *rest)
{
    static const struct maker fresh = {ask, NULL, sizeof(struct inquiry)},
                              feed = {ask, feed_version, sizeof(struct inquiry)};
    struct inquiry inquiry;
    memset(&inquiry, 0, sizeof inquiry);
    struct document *answer = request_method(connection->socket) == METHOD_OPTIONS ? preflight() : NULL;
    if (!answer && strcmp(rest, "openapi.json") == 0) {
        openapi_serve(connection);
        return;
    }
    answer = answer ?: read_path(rest, &inquiry) ?: read_query(connection->socket, &inquiry);
    if (!answer && !inquiry.endpoint->is_feed)
        answer = api_count_request(connection);
    if (answer)
        http_answer(connection, document_seal(answer));
    else
        workshop_order(connection, inquiry.endpoint->is_feed ? &feed : &fresh, &inquiry);
}
