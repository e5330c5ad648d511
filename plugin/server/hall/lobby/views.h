/* What is shown of the lobby. */
#pragma once

#include "server/hall/matching/views.h"
#include "server/hall/play/views.h"

/* A row that has left one of the lists. */
struct gone_row {
    uint64_t game_id;
    const char *name; /* of a player, or of whoever made an open challenge */
};

struct list_changes {
    const struct gone_row *gone;
    int gone_count;
    int row_count; /* that are new, or have changed */
    int total;     /* of all that the list could show */
};

struct lobby_view {
    bool is_whole; /* so whatever the reader had is void */
    const struct player_view *players;
    const struct game_view *games;
    const struct posting_view *postings;
    struct list_changes of_players, of_games, of_postings;
    int64_t ratings_version, events_version; /* when one differs, that list is worth asking for again */
};

#define LOBBY_MESSAGES(X) X(MESSAGE_LOBBY, lobby, struct lobby_view)
