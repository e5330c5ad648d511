/* All that differs from one kind of server to another. report.c reads the lines of every kind alike. */
#pragma once

#include <stdbool.h>

struct dialect {
    const char *name;
    const char *last_greeting; /* ends a login, whatever prompt the account has chosen; or NULL */
    const char *ask_undo;
    bool declines_komi_by_name;
    bool needs_main_time; /* without any, a game is untimed whatever its overtime */
    const char *how_to_unmark;

    /* The rest is for mirrors, which a dialect without a largest board does not get. */
    int largest_board;
    const char *const *harmless_commands; /* those that cannot act on the player's game; NULL ends them */
};

/* NULL if there is none of that name. */
const struct dialect *dialect_find(const char *name);

/* Whether the line starts with the full name of a harmless command. NNGS takes any abbreviation. */
bool dialect_is_harmless(const struct dialect *dialect, const char *line);

/* Whether `handicap` puts the stones where we do. */
bool dialect_knows_star_points(int size);
