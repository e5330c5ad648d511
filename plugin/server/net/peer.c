#include "server/net/peer.h"

#include <arpa/inet.h>
#include <string.h>

static struct peer peer_v4(uint32_t address)
{
    struct peer peer = {.key = ntohl(address)};
    inet_ntop(AF_INET, &address, peer.address, sizeof peer.address);
    return peer;
}

static struct peer peer_v6(const struct in6_addr *address)
{
    if (IN6_IS_ADDR_V4MAPPED(address))
        return peer_v4(address->s6_addr32[3]);
    struct peer peer = {0};
    inet_ntop(AF_INET6, address, peer.address, sizeof peer.address);
    memcpy(&peer.key, address, sizeof peer.key);
    peer.key = be64toh(peer.key);
    return peer;
}

struct peer peer_at(const struct sockaddr *endpoint)
{
    switch (endpoint->sa_family) {
    case AF_INET:
        return peer_v4(((const struct sockaddr_in *)endpoint)->sin_addr.s_addr);
    case AF_INET6:
        return peer_v6(&((const struct sockaddr_in6 *)endpoint)->sin6_addr);
    default:
        return (struct peer){.address = "local", .key = UINT64_MAX};
    }
}

bool peer_parse(const char *text, struct peer *peer)
{
    struct in_addr v4;
    struct in6_addr v6;
    if (inet_pton(AF_INET, text, &v4) == 1)
        *peer = peer_v4(v4.s_addr);
    else if (inet_pton(AF_INET6, text, &v6) == 1)
        *peer = peer_v6(&v6);
    else
        return false;
    return true;
}
