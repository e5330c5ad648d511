/* The limits on connections, in all and for each address. */
#include <stdlib.h>

#include "common/util.h"
#include "server/net/net.h"

enum { FETCHES_PER_BROWSER = 6 }; /* connections that one opens to load a page */

struct tally {
    int counts[2]; /* by `is_fetching` */
    ta_ms quiet_until;
};

/* A flood must not fill the log as well. */
static bool is_time_to_log(struct net *net, ta_ms *quiet_until)
{
    if (net_now(net) < *quiet_until)
        return false;
    *quiet_until = net->now + MINUTES(1);
    return true;
}

static const char *count_address_in(struct net *net, const struct peer *peer)
{
    if (peer->is_proxy)
        return NULL;
    struct tally *tally = map_get(&net->tallies, peer->key);
    if (!tally)
        map_put(&net->tallies, peer->key, tally = NEW(struct tally));
    int *count = &tally->counts[peer->is_fetching];
    if (*count < net->limits.per_address * (peer->is_fetching ? FETCHES_PER_BROWSER : 1)) {
        ++*count;
        return NULL;
    }
    if (is_time_to_log(net, &tally->quiet_until))
        log_warning(
            "refusing connections from %s, which has too many: %d. If it is a school or a club, raise "
            "per_address of limits",
            peer->address, *count);
    return "there are too many connections from your address";
}

static void count_address_out(struct net *net, const struct peer *peer)
{
    if (peer->is_proxy)
        return;
    struct tally *tally = map_get(&net->tallies, peer->key);
    if (--tally->counts[peer->is_fetching] == 0 && tally->counts[!peer->is_fetching] == 0) {
        map_remove(&net->tallies, peer->key);
        free(tally);
    }
}

const char *net_enter(struct net *net, const struct peer *peer)
{
    if (net->connection_count >= net->limits.connections) {
        if (is_time_to_log(net, &net->quiet_until))
            log_warning("refusing connections, since the server is full with %d", net->connection_count);
        return "the server is full";
    }
    const char *refusal = count_address_in(net, peer);
    if (!refusal)
        net->connection_count++;
    return refusal;
}

void net_leave(struct net *net, const struct peer *peer)
{
    count_address_out(net, peer);
    if (--net->connection_count == 0)
        map_free(&net->tallies);
}

const char *net_attribute(struct net *net, struct peer *peer, const struct peer *client)
{
    const char *refusal = count_address_in(net, client);
    if (!refusal) {
        count_address_out(net, peer);
        *peer = *client;
    }
    return refusal;
}
