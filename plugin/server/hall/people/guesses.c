#include "server/hall/people/guesses.h"

#include <arpa/inet.h>
#include <ctype.h>

#include "common/util.h"

static uint64_t mixed(uint64_t hash, int byte)
{
    hash = (hash ^ (uint8_t)byte) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 32;
}

static uint64_t pair_of(const struct guesses *guesses, const char *name, const char *address)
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
    return hash;
}

/* The pair's own, or else the one that it would take. The search is nothing beside a password's hash. */
static size_t slot_for(const struct guesses *guesses, uint64_t pair)
{
    size_t stalest = 0;
    for (size_t i = 0; i < GUESS_SLOTS; i++) {
        if (guesses->slots[i].pair == pair)
            return i;
        if (guesses->slots[i].all_forgotten_at < guesses->slots[stalest].all_forgotten_at)
            stalest = i;
    }
    return stalest;
}

ta_ms guesses_wait_ms(const struct guesses *guesses, const char *name, const char *address, ta_ms now)
{
    uint64_t pair = pair_of(guesses, name, address);
    const struct guesser *guesser = &guesses->slots[slot_for(guesses, pair)];
    ta_ms owed_ms = guesser->pair == pair ? guesser->all_forgotten_at - now : 0;
    return max_ms(0, owed_ms - (ta_ms)(FREE_GUESSES - 1) * GUESS_FORGOTTEN_MS);
}

uint64_t guesses_note(struct guesses *guesses, const char *name, const char *address, ta_ms now)
{
    uint64_t pair = pair_of(guesses, name, address);
    struct guesser *guesser = &guesses->slots[slot_for(guesses, pair)];
    ta_ms owing_until = guesser->pair == pair ? max_ms(guesser->all_forgotten_at, now) : now;
    *guesser = (struct guesser){pair, owing_until + GUESS_FORGOTTEN_MS};
    return pair;
}

void guesses_take_back(struct guesses *guesses, uint64_t pair)
{
    struct guesser *guesser = &guesses->slots[slot_for(guesses, pair)];
    if (guesser->pair == pair)
        guesser->all_forgotten_at -= GUESS_FORGOTTEN_MS;
}
