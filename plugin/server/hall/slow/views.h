/* What is shown of correspondence games, beyond what any game shows. */
#pragma once

#include "server/hall/play/views.h"

enum {
    MAX_SLOW_GAMES = 100, /* of one player; then challenges are refused */
    HOLIDAY_DAYS = 30,    /* in a calendar year */
    MAX_CONDITIONAL_LINES = 10,
    MAX_CONDITIONAL_MOVES = 20, /* in a line, of both players */
    CONDITIONAL_SIZE = sizeof "pass" * MAX_CONDITIONAL_LINES * MAX_CONDITIONAL_MOVES + 1,
};

/* When a player wants a mail. Each includes the one before. */
enum reminding { REMIND_NEVER, REMIND_OF_TIME, REMIND_OF_MOVES, REMINDING_COUNT };
extern const char *const reminding_names[REMINDING_COUNT];

static inline bool terms_are_slow(const ta_terms *terms)
{
    return terms->time.system == TA_CORRESPONDENCE;
}

struct slow_challenge {
    uint64_t from_identity, to_identity;
    char from[NAME_SIZE], to[NAME_SIZE];
    int number;
    char room[ROOM_NAME_SIZE];
    ta_color color; /* the challenger's, or TA_NONE to draw for it */
    ta_terms terms;
    ta_ms left_ms;
};

struct slow_row {
    struct game_card card;
    ta_color seat;
    int size, move_count;
    bool is_awaited, is_paused;
    ta_ms left_ms; /* of whoever must act */
};

/* All that one player has. */
struct slow_list {
    uint64_t identity;
    ta_ms clock_ms;
    int64_t unix_s;

    struct slow_row rows[MAX_SLOW_GAMES]; /* those that await the player first, and then the most urgent */
    struct slow_challenge challenges[2 * MAX_CHALLENGES];
    int count, challenge_count;
    ta_ms holiday_ms; /* that is left of the present one */
    int holiday_days_left;
    enum reminding reminding;
    bool is_rated;
    ta_rating rating;
};

struct live_row {
    uint64_t game_id;
    const char *opponent;
    bool is_awaited;
};

struct slow_list_view {
    const struct slow_list *list;
    bool can_mail;
    int board_limit;
    const struct live_row *live; /* for text; a program has those boards already */
    int live_count;
};

struct conditional_view {
    uint64_t game_id;
    const char *lines; /* such as "D4,Q16 C3,pass ", each with its blank */
};

// clang-format off
#define SLOW_MESSAGES(X) \
    X(MESSAGE_SLOW_LIST, slow_list, struct slow_list_view) \
    X(MESSAGE_CONDITIONAL, conditional, struct conditional_view)
// clang-format on
