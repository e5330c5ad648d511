#include "server/web/proxy.h"

#include <libwebsockets.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/base/memory.h"

static bool is_real_ip(const struct proxy *proxy)
{
    return strcasecmp(proxy->header, "X-Real-IP") == 0;
}

/* A browser writes an origin without a path, and without a port that its scheme implies. */
static bool settle_origin(char *origin)
{
    bool is_secure = strncasecmp(origin, "https://", strlen("https://")) == 0;
    if (!is_secure && strncasecmp(origin, "http://", strlen("http://")) != 0)
        return false;
    char *host = strchr(origin, '/') + 2;
    host[strcspn(host, "/")] = '\0';
    char *port = strrchr(host, ':');
    if (port && strcmp(port, is_secure ? ":443" : ":80") == 0)
        *port = '\0';
    return *host && !strpbrk(host, " *,?#@");
}

bool proxy_settle(struct proxy *proxy, struct failure *failure)
{
    struct peer peer;
    if (!peer_parse(proxy->address, &peer))
        return fail(failure, "address of proxy must be the IP address that the proxy connects from, such as "
                             "\"127.0.0.1\"");
    COPY_TEXT(proxy->address, peer.address);
    if (!*proxy->header)
        COPY_TEXT(proxy->header, "X-Forwarded-For");
    if (!is_real_ip(proxy) && strcasecmp(proxy->header, "X-Forwarded-For") != 0)
        return fail(failure, "header of proxy must be \"X-Forwarded-For\" or \"X-Real-IP\"");
    if (*proxy->origin && !settle_origin(proxy->origin))
        return fail(failure, "origin of proxy must be the address that players open, such as "
                             "\"https://go.example.org\"");
    return true;
}

bool proxy_find_client(const struct proxy *proxy, struct lws *socket, struct peer *client)
{
    enum lws_token_indexes header = is_real_ip(proxy) ? WSI_TOKEN_HTTP_X_REAL_IP : WSI_TOKEN_X_FORWARDED_FOR;
    int length = lws_hdr_total_length(socket, header);
    if (length <= 0)
        return peer_parse(proxy->address, client);

    /* The proxy adds its entry last. Those before it are only what the client claimed. */
    char *list = allocate((size_t)length + 1);
    bool is_found = lws_hdr_copy(socket, list, length + 1, header) > 0;
    char *last = list;
    for (char *rest = list, *entry; is_found && (entry = strtok_r(rest, ", \t", &rest));)
        last = entry;
    is_found = is_found && peer_parse(last, client);
    free(list);
    return is_found;
}
