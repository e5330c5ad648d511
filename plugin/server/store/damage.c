#include "server/store/damage.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "common/util.h"

/* The words for each lost row. An index has the rowid, so the table itself is not touched. */
#define NAMES(words, table, index)                                                                           \
    "SELECT DISTINCT " words " FROM " table " INDEXED BY " index " WHERE rowid BETWEEN ?1 AND ?2"

static const struct contents {
    const char *table, *words, *names;
} contents[] = {
    {"accounts", "accounts", NAMES("'the account ' || name", "accounts", "sqlite_autoindex_accounts_2")},
    {"tokens", "browsers' logins"},
    {"tickets", "sign-in links and invitations"},
    {"imported", "rows of imported lists of members"},
    {"settings", "settings that admins have changed"},
    {"games", "games"},
    {"journal", "lines of the journal"},
    {"missed_results", "results that players have yet to be told of"},
    {"profiles", "saved conditions and blocks",
     "SELECT 'the profile of ' || name FROM accounts WHERE identity BETWEEN ?1 AND ?2"},
    {"ratings", "ratings",
     "SELECT DISTINCT 'part of the rating history of ' || name FROM ratings INDEXED BY ratings_by_player "
     "CROSS JOIN accounts USING (identity) WHERE ratings.rowid BETWEEN ?1 AND ?2"},
    {"corrections", "rulings", NAMES("'a ruling on game ' || game", "corrections", "corrections_by_game")},
    {"cases", "cases", NAMES("'the case of game ' || game", "cases", "cases_by_deadline")},
    {"votes", "votes", NAMES("'a vote on game ' || game", "votes", "votes_by_game")},
    {"sanctions", "mutes and bans",
     NAMES("'the ' || kind || ' of ' || name", "sanctions", "sqlite_autoindex_sanctions_1")},
    {"chat", "lines of chat"},
    {"privacy", "choices of who may write",
     "SELECT 'the choice of who may write to ' || name FROM accounts WHERE identity BETWEEN ?1 AND ?2"},
    {"shuns", "addresses of blocked people"},
    {"reports", "reports"},
    {"evidence", "lines of chat in reports"},
    {"deeds", "entries of the moderators' log"},
    {"policy_state", "values that policies have stored",
     NAMES("'the stored value ' || key", "policy_state", "sqlite_autoindex_policy_state_1")},
    {"event_log", "changes to events",
     NAMES("'part of event ' || event", "event_log", "sqlite_autoindex_event_log_1")},
    {"scoresheets", "scoresheets",
     NAMES("printf('the scoresheet of event %s, round %d, board %d', event, round, board)", "scoresheets",
           "sqlite_autoindex_scoresheets_1")},
};

void damage_report(struct database *database, const char *format, ...)
{
    char text[320];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    database->damage_count++;
    if (database->on_damage)
        database->on_damage(text);
    else
        log_error("%s", text);
}

/* False unless it has named them all. */
static bool report_names(struct database *database, const char *names, int64_t first, int64_t last)
{
    bool has_named = false;
    sqlite3_stmt *query = QUERY(database, names, INTEGER(first), INTEGER(last));
    for (; database_row(database, query); has_named = true)
        damage_report(database, "%s cannot be read", column_text(query, 0));
    return !database_forgive(database) && has_named;
}

void damage_report_lost_rows(struct database *database, const char *table, int64_t first, int64_t last)
{
    const struct contents *known = contents;
    while (known < contents + LENGTH(contents) && strcmp(known->table, table) != 0)
        known++;
    if (known == contents + LENGTH(contents))
        damage_report(database, "some rows of the table %s cannot be read", table);
    else if (!known->names || !report_names(database, known->names, first, last))
        damage_report(database, "some %s cannot be read", known->words);
}
