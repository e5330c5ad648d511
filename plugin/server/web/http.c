/* Serving the browser client from memory. Each connection gets one answer, because libwebsockets 4.1 spins
 * for ever on some requests that follow another. */
#include <stdio.h>

#include "common/util.h"
#include "server/base/language.h"
#include "server/web/connection.h"
#include "server/web/web.h"

static const char *type_of(const char *name)
{
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},          {".csv", "text/csv; charset=utf-8"},
        {".mo", "application/x-gettext-translation"}, {".svg", "image/svg+xml"},
    };
    for (size_t i = 0; i < LENGTH(types); i++)
        if (strcmp(strrchr(name, '.'), types[i][0]) == 0)
            return types[i][1];
    return "text/plain; charset=utf-8";
}

void http_write_head(struct buffer *answer, const char *status, const char *name, size_t length,
                     const char *headers)
{
    buffer_print(
        answer,
        "HTTP/1.1 %s\r\nContent-Type: %s\r\nContent-Length: %zu\r\nCache-Control: no-cache\r\n"
        "Connection: close\r\nX-Content-Type-Options: nosniff\r\nReferrer-Policy: no-referrer\r\n%s\r\n",
        status, type_of(name), length, headers);
}

/* The module that lang/list.d.ts describes. */
static struct asset list_languages(struct buffer *list)
{
    buffer_print(list, "export const languages = {\n");
    for (const struct language *language = languages; language->code; language++)
        buffer_print(list, "  \"%s\": { name: \"%s\", pluralForm: (n) => %s },\n", language->code,
                     language->name, language->plural_formula);
    buffer_print(list, "};\n");
    return (struct asset){"list.js", list->bytes, list->length};
}

/* One without a name is none. Its bytes may be in `made`. */
static struct asset find_page(const char *path, struct buffer *made)
{
    if (strcmp(path, "/lang/list.js") == 0)
        return list_languages(made);
    char name[128];
    for (const struct language *language = languages; language->code; language++) {
        snprintf(name, sizeof name, "/lang/%s.mo", language->code);
        if (language->catalogue && strcmp(path, name) == 0)
            return (struct asset){"catalogue.mo", language->catalogue, language->catalogue_size};
    }
    snprintf(name, sizeof name, "plugin/client%s", strcmp(path, "/") == 0 ? "/index.html" : path);
    return *(asset_find(name) ?: &(struct asset){0});
}

#define TEXT_PAGE(text)                                                                                      \
    {                                                                                                        \
        "error.txt", text, sizeof(text) - 1                                                                  \
    }

int http_on_request(struct http_connection *connection, const char *path)
{
    static const struct asset not_found = TEXT_PAGE(
        "There is no such page. The game is at /, tournaments are at /events, and the websocket is at /ws.\n");
    static const struct asset not_allowed = TEXT_PAGE("Only GET and HEAD are served.\n");
    bool is_head = lws_hdr_total_length(connection->socket, WSI_TOKEN_HEAD_URI) > 0;
    bool is_read = is_head || lws_hdr_total_length(connection->socket, WSI_TOKEN_GET_URI) > 0;
    struct web_front *front = lws_context_user(lws_get_context(connection->socket));
    if (is_read && pages_take(&front->pages, connection, path, is_head))
        return 0;
    struct buffer made = {0}, report = {0};
    const struct asset found = find_page(path, &made), *page = &found;
    const char *report_status =
        is_read ? monitor_answer(&front->monitor, connection->socket, path, &report) : NULL;
    const struct asset report_page = {"report.txt", report.bytes, report.length};
    const char *status = "200 OK";
    if (report_status) {
        page = &report_page;
        status = report_status;
    } else if (!is_read || !page->name) {
        page = is_read ? &not_found : &not_allowed;
        status = is_read ? "404 Not Found" : "405 Method Not Allowed\r\nAllow: GET, HEAD";
    }

    struct buffer answer = {0};
    http_write_head(&answer, status, page->name, page->length,
                    "Content-Security-Policy: default-src 'self'; " CLOSED_POLICY "\r\n");
    if (!is_head)
        buffer_add(&answer, page->bytes, page->length);
    http_connection_write(connection, answer.bytes, answer.length, LWS_WRITE_HTTP_FINAL);
    buffer_free(&answer);
    buffer_free(&made);
    buffer_free(&report);
    return -1; /* the library sends what it still holds before it closes */
}
