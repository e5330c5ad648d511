/* What is at each address of the web port. */
#include "common/util.h"
#include "server/web/api_answer.h"
#include "server/web/connection.h"

static route_server serve_file;

static void serve_health(struct http_connection *connection, const char *rest)
{
    (void)rest;
    http_answer(connection, monitor_health(&connection->front->monitor));
}

static void serve_metrics(struct http_connection *connection, const char *rest)
{
    (void)rest;
    http_answer(connection, monitor_metrics(&connection->front->monitor, connection->socket));
}

/* The page has a folder of the same name. */
static void serve_under_events(struct http_connection *connection, const char *rest)
{
    struct buffer name = {0};
    buffer_print(&name, "/events/%s", rest);
    if (asset_find(name.bytes))
        serve_file(connection, name.bytes + 1);
    else
        pages_serve(connection, rest);
    buffer_free(&name);
}

/* The first that fits. */
static const struct route {
    const char *pattern; /* a * at its end stands for any rest */
    route_server *serve;
} routes[] = {
    // clang-format off
    {"/", site_serve_page},
    {"/health", serve_health},
    {"/metrics", serve_metrics},
    {"/manifest.webmanifest", site_serve_manifest},
    {"/logo", site_serve_logo},
    {"/embed", site_serve_embed},
    {"/events", pages_serve},
    {"/events/*", serve_under_events},
    {API_ROOT "*", api_serve},
    {"/*", serve_file},
    // clang-format on
};

static struct document *not_found(void)
{
    struct document *document = document_new(STATUS_NOT_FOUND, ".txt");
    buffer_print(&document->body, "There is no such page. The websocket is at /ws, and the rest at:\n");
    for (size_t i = 0; i < LENGTH(routes); i++)
        buffer_print(&document->body, "%s\n", routes[i].pattern);
    return document_seal(document);
}

static void serve_file(struct http_connection *connection, const char *rest)
{
    struct buffer name = {0};
    buffer_print(&name, "/%s", rest);
    const struct asset *asset = asset_find(name.bytes);
    buffer_free(&name);
    if (!asset) {
        http_answer(connection, not_found());
        return;
    }
    struct document *document = document_of_asset(asset);
    document->is_immutable = strncmp(rest, "joined/", strlen("joined/")) == 0; /* see cmake/page.cmake */
    if (strstr(rest, ".html"))
        document_set_policy(document, PAGE_SOURCES, "");
    http_answer(connection, document);
}

void routes_serve(struct http_connection *connection, const char *path)
{
    for (const struct route *route = routes; route < routes + LENGTH(routes); route++) {
        size_t length = strcspn(route->pattern, "*");
        if (strncmp(path, route->pattern, length) == 0 && (route->pattern[length] || !path[length])) {
            route->serve(connection, path + length);
            return;
        }
    }
    http_answer(connection, not_found());
}
