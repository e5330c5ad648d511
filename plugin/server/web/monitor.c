#include "server/web/monitor.h"

#include <libwebsockets.h>
#include <sodium.h>
#include <string.h>
#include <strings.h>

#define BEARER "Bearer "

static bool shows_token(struct lws *socket, const char token[METRICS_TOKEN_SIZE])
{
    char header[sizeof BEARER + METRICS_TOKEN_SIZE] = "";
    return lws_hdr_copy(socket, header, sizeof header, WSI_TOKEN_HTTP_AUTHORIZATION) > 0 &&
           strncasecmp(header, BEARER, strlen(BEARER)) == 0 &&
           sodium_memcmp(header + strlen(BEARER), token, strlen(token) + 1) == 0;
}

struct document *monitor_health(struct monitor *monitor)
{
    const char *trouble = monitor->trouble(monitor);
    return document_of_text(trouble ? STATUS_UNAVAILABLE : STATUS_OK, "%s", trouble ?: "ok");
}

struct document *monitor_metrics(struct monitor *monitor, struct lws *socket)
{
    const struct metrics_access *access = &monitor->access;
    if (!access->is_open && !*access->token)
        return document_of_text(STATUS_NOT_FOUND, "The configuration has no metrics.");
    if (!access->is_open && !shows_token(socket, access->token)) {
        struct document *refusal = document_of_text(
            "401 Unauthorized", "Send the token of the configuration as \"Authorization: " BEARER "TOKEN\".");
        buffer_print(&refusal->headers, "WWW-Authenticate: Bearer\r\n");
        return refusal;
    }
    struct document *document = document_new(STATUS_OK, ".txt");
    monitor->write_metrics(monitor, &document->body);
    return document_seal(document);
}
