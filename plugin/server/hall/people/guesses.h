/* Wrong passwords for a name from an address, over all its connections. Counting the two together, nobody can
 * lock an account from elsewhere, and one pupil's mistakes do not stop the class. */
#pragma once

#include <tachiai/base.h>

enum {
    FREE_GUESSES = 20,
    GUESS_FORGOTTEN_MS = 15000, /* one after another */
    GUESS_SLOTS = 4096,
};

/* All zeros is empty. It cannot grow: when it is full, the pair that is nearest to being forgotten makes
 * room. So to have twenty guesses forgotten, one would have to make as many for each of the other slots. */
struct guesses {
    uint64_t salt; /* for the owner to draw, before the first is noted */
    struct guesser {
        uint64_t pair; /* a hash of the name and the address */
        ta_ms all_forgotten_at;
    } slots[GUESS_SLOTS];
};

/* Until a password may be tried; 0 if it may now. */
ta_ms guesses_wait_ms(const struct guesses *guesses, const char *name, const char *address, ta_ms now);

/* A guess counts from when it is made, or many connections could all guess at once. Returns the pair, with
 * which one that turns out not to be wrong is taken back. */
uint64_t guesses_note(struct guesses *guesses, const char *name, const char *address, ta_ms now);
void guesses_take_back(struct guesses *guesses, uint64_t pair);
