#include "server/hall/guesses.h"

#include <arpa/inet.h>
#include <ctype.h>

#include "common/util.h"

static uint64_t mixed(uint64_t hash, int byte)
{
    hash = (hash ^ (uint8_t)byte) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 32;
}

static size_t slot_of(const struct guesses *guesses, const char *name, const char *address)
{
    uint64_t hash = guesses->salt;
    struct in6_addr v6;
    if (inet_pton(AF_INET6, address, &v6) == 1) /* whoever has one address has its whole /64 */
        for (int i = 0; i < 8; i++)
            hash = mixed(hash, v6.s6_addr[i]);
    else
        for (; *address; address++)
            hash = mixed(hash, *address);
    for (; *name; name++)
        hash = mixed(hash, tolower((unsigned char)*name));
    return hash % GUESS_SLOTS;
}

ta_ms guesses_wait_ms(const struct guesses *guesses, const char *name, const char *address, ta_ms now)
{
    ta_ms owed_ms = guesses->all_forgotten_at[slot_of(guesses, name, address)] - now;
    return max_ms(0, owed_ms - (ta_ms)(FREE_GUESSES - 1) * GUESS_FORGOTTEN_MS);
}

void guesses_note_wrong(struct guesses *guesses, const char *name, const char *address, ta_ms now)
{
    ta_ms *at = &guesses->all_forgotten_at[slot_of(guesses, name, address)];
    *at = max_ms(*at, now) + GUESS_FORGOTTEN_MS;
}
