/* How often one address may ask the API. All counts begin anew each minute. */
#include <stdlib.h>

#include "common/util.h"
#include "server/web/api_answer.h"
#include "server/web/connection.h"

enum { MAX_ADDRESSES = 50000 }; /* in one minute; further ones wait for the next */

struct request_count {
    int count;
    struct request_count *earlier;
};

void api_forget_counts(struct api *api)
{
    for (struct request_count *count; (count = api->latest_count); free(count))
        api->latest_count = count->earlier;
    map_free(&api->counts);
}

static bool count_in(struct api *api, const struct peer *client, int most)
{
    struct request_count *count = map_get(&api->counts, client->key);
    if (!count && api->counts.count == MAX_ADDRESSES)
        return false;
    if (!count) {
        count = NEW(struct request_count);
        count->earlier = api->latest_count;
        map_put(&api->counts, client->key, api->latest_count = count);
    }
    if (count->count++ == most)
        log_warning(
            "refusing %s the API for the rest of this minute, after %d requests. See api_per_minute of limits",
            client->address, most);
    return count->count <= most;
}

struct document *api_count_request(struct http_connection *connection)
{
    struct api *api = &connection->front->api;
    struct net *net = connection->front->net;
    struct peer client = connection->peer;
    if (connection->proxy && !proxy_find_client(connection->proxy, connection->socket, &client))
        return api_error(STATUS_BAD_REQUEST, "bad_argument", "The proxy's header must end in an IP address.");
    if (net_now(net) >= api->minute_ends_at) {
        api_forget_counts(api);
        api->minute_ends_at = net->now + MINUTES(1);
    }
    if (count_in(api, &client, net->limits.api_per_minute))
        return NULL;
    int wait_s = (int)((api->minute_ends_at - net->now + 999) / 1000);
    struct document *refusal = api_error("429 Too Many Requests", "too_many",
                                         "An address may ask %d times a minute. Try again in %d s.",
                                         net->limits.api_per_minute, wait_s);
    buffer_print(&refusal->headers, "Retry-After: %d\r\n", wait_s);
    return refusal;
}
