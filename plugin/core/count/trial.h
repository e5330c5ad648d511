/* Confirming life and death by Article 7: an exhaustive search inside an enclosure. */
#pragma once

#include "core/count/grid.h"

enum { TRIAL_MAX_PLIES = 96, TRIAL_MAX_MOVES = 80, TRIAL_MEMORY = 1 << 16 };

enum finding {
    UNDECIDED,
    CAPTURABLE,
    UNCAPTURABLE,
    ENDLESS, /* no capture was found, but only because play goes round in circles */
};

struct charge {
    const struct grid *grid; /* its vital strings are the walls, which are taken to be safe */
    const cell_list *area;   /* the only cells played on */
    int stone;
    bool is_resumed; /* the owner begins */
    int64_t max_nodes;
    bool has_ko_threat; /* the owner has one, for a ko that they start */
};

/* Proof numbers, from the side of the player to move: the work left to show a win, and a loss. */
struct numbers {
    uint32_t win, loss;
};

/* Large: allocate it, zeroed. */
struct trial {
    int64_t nodes; /* adds up */

    struct charge charge;
    int64_t last_node;
    uint64_t salt; /* keeps one charge's results from the next's */
    bool has_cycled, has_leaked, has_overflowed;
    uint64_t path[TRIAL_MAX_PLIES];
    struct grid grid;
    uint64_t slot_mask; /* a short trial uses only so much of the memory as stays in the processor's cache */
    struct trial_entry {
        uint64_t key;
        struct numbers numbers;
    } memory[TRIAL_MEMORY];
};

/* Collects all that can be reached from a stone without crossing a safe string, and makes those that are left
 * standing around it vital. Returns how much of the area is empty. */
int ta_trial_enclose(struct grid *grid, int stone, const cell_set *safe_heads, cell_list *area);

/* Whether the string can be taken without enabling its owner to take stones at stake in return (7.1), when
 * a ko may be retaken only after a pass (7.2). */
enum finding ta_trial_run(struct trial *trial, struct charge charge);
