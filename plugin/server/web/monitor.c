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

const char *monitor_answer(struct monitor *monitor, struct lws *socket, const char *path, struct buffer *page)
{
    const struct metrics_access *access = &monitor->access;
    if (strcmp(path, "/health") == 0) {
        const char *trouble = monitor->trouble(monitor);
        buffer_print(page, "%s\n", trouble ? trouble : "ok");
        return trouble ? "503 Service Unavailable" : "200 OK";
    }
    if (strcmp(path, "/metrics") != 0 || (!access->is_open && !*access->token))
        return NULL;
    if (!access->is_open && !shows_token(socket, access->token)) {
        buffer_print(page, "Send the token of the configuration as \"Authorization: " BEARER "TOKEN\".\n");
        return "401 Unauthorized\r\nWWW-Authenticate: Bearer";
    }
    monitor->write_metrics(monitor, page);
    return "200 OK";
}
