/* What the store holds on a person. Each of its files has a row for each of its tables, and from those rows
 * a person is exported, renamed and erased. A test fails while a table has none. */
#pragma once

#include "server/store/database.h"

/* The SQL may be several statements. It knows :identity, :name and :new_name, which for one who is being
 * erased is DELETED_NAME; and the function replace_word(text, old, new), for a name in running text.
 *
 * A table that holds nothing on anybody has only its name. One may have several rows. */
struct holding {
    const char *table;
    const char *export; /* one SELECT, whose rows are listed under `title` by their columns' names */
    const char *rename, *erase;
    const char *title; /* by default the table's name */
    /* For what SQL cannot do. It runs first, when renaming and when erasing. */
    void (*rewrite)(struct database *database, const struct person_change *change);
};

/* Each ends with an empty row. They are done in this order, so those that need the games come before them. */
#define HOLDING_TABLES(X)                                                                                    \
    X(setting)                                                                                               \
    X(chat)                                                                                                  \
    X(privacy)                                                                                               \
    X(report)                                                                                                \
    X(deed)                                                                                                  \
    X(ticket)                                                                                                \
    X(import)                                                                                                \
    X(tourney)                                                                                               \
    X(pursuit)                                                                                               \
    X(packing)                                                                                               \
    X(case) X(rating) X(profile) X(study) X(evaluation) X(slow_game) X(slow_player) X(game) X(account)

#define DECLARE_HOLDINGS(name) extern const struct holding name##_holdings[];
HOLDING_TABLES(DECLARE_HOLDINGS)

/* NULL past the last. */
const struct holding *holding_at(size_t index);

/* For a column of Unix seconds. */
#define AS_MOMENT(column) "strftime('%Y-%m-%dT%H:%M:%SZ', " column ", 'unixepoch')"

/* The ids of the person's games. */
#define OWN_GAMES                                                                                            \
    "(SELECT id FROM games WHERE black_identity = :identity UNION SELECT id FROM games WHERE white_identity = :identity)"
