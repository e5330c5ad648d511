/* Renaming and erasing a person in the logs of tournaments. An entry is theirs if it names their account, or
 * has the name of one in the same event that does. core/tourney/record.c has the form of the lines. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/base/words.h"
#include "server/store/personal.h"

struct rewriting {
    const struct person_change *change;
    char *event;
    struct alias {
        char recorded[3 * TA_LABEL_SIZE], plain[3 * TA_LABEL_SIZE];
    } * aliases; /* under which they have entered */
    int alias_count;
};

static bool begins_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_entry(const char *line)
{
    return begins_with(line, "enter ") || begins_with(line, "amend ");
}

/* `key` is such as " name=". Empty if the line has none. */
static struct alias detail_of(const char *line, const char *key)
{
    struct alias detail = {0};
    const char *found = strstr(line, key);
    COPY_TEXT(detail.recorded, found ? found + strlen(key) : "");
    detail.recorded[strcspn(detail.recorded, " ")] = '\0';
    char *plain = detail.plain;
    for (const char *next = detail.recorded; *next; next++) {
        *plain++ = (char)(begins_with(next, "%20") ? ' ' : *next);
        next += begins_with(next, "%20") || begins_with(next, "%25") ? 2 : 0;
    }
    return detail;
}

static bool names_account(const struct rewriting *rewriting, const char *line)
{
    return is_entry(line) &&
           strcasecmp(detail_of(line, " account=").plain, rewriting->change->account.name) == 0;
}

static bool has_alias(const struct rewriting *rewriting, const char *line)
{
    for (int i = 0; i < rewriting->alias_count; i++)
        if (strcmp(detail_of(line, " name=").recorded, rewriting->aliases[i].recorded) == 0)
            return true;
    return false;
}

static bool is_own_entry(const struct rewriting *rewriting, const char *line)
{
    return names_account(rewriting, line) ||
           (is_entry(line) && !strstr(line, " account=") && has_alias(rewriting, line));
}

/* The rank and the rating stay, since handicaps and tie-breaks rest on them. */
static void add_entry(const struct person_change *change, char *line, struct buffer *out)
{
    for (const char *word, *blank = ""; (word = strsep(&line, " ")); blank = " ") {
        const char *sign = strchr(word, '=');
        bool is_name = begins_with(word, "name="), is_account = begins_with(word, "account=");
        bool is_erased = person_is_erased(change);
        if (is_erased ? is_name : (is_name || is_account) && strcasecmp(sign + 1, change->account.name) == 0)
            buffer_print(out, "%s%.*s=%s", blank, (int)(sign - word), word, change->new_name);
        else if (!is_erased || !sign || begins_with(word, "rank=") || begins_with(word, "rating="))
            buffer_print(out, "%s%s", blank, word);
    }
}

/* For the caller to free. Whoever is only renamed keeps the real names under which they have entered. */
static char *without_names(const struct rewriting *rewriting, const char *text, const char *stand_in)
{
    struct buffer done = {0};
    for (int i = 0; person_is_erased(rewriting->change) && i <= rewriting->alias_count; i++) {
        struct buffer next = {0};
        add_with_word_replaced(&next, done.bytes ?: text,
                               i < rewriting->alias_count ? rewriting->aliases[i].plain
                                                          : rewriting->change->account.name,
                               stand_in);
        buffer_free(&done);
        done = next;
    }
    if (!done.bytes)
        add_with_word_replaced(&done, text, rewriting->change->account.name, stand_in);
    return done.bytes;
}

/* The last word is somebody's remark, which must not grow. */
static void add_with_remark(const struct rewriting *rewriting, const char *line, struct buffer *out)
{
    const char *blank = strrchr(line, ' ');
    char *remark = without_names(rewriting, detail_of(blank, " ").plain, "-");
    buffer_add(out, line, (size_t)(blank + 1 - line));
    for (const char *next = remark; *next; next++)
        buffer_print(out, strchr(" %", *next) ? "%%%02X" : "%c", *next);
    free(remark);
}

/* Returns whether the change amended their entry, and so has their details in its summary. */
static bool add_changes(const struct rewriting *rewriting, char *changes, struct buffer *out)
{
    bool has_amended = false;
    for (char *line; (line = strsep(&changes, "\n"));) {
        bool has_remark =
            begins_with(line, "protest ") || begins_with(line, "penalty ") || begins_with(line, "settle ");
        if (is_own_entry(rewriting, line)) {
            has_amended |= begins_with(line, "amend ");
            add_entry(rewriting->change, line, out);
        } else if (has_remark && person_is_erased(rewriting->change)) {
            add_with_remark(rewriting, line, out);
        } else {
            buffer_print(out, "%s", line);
        }
        buffer_add(out, "\n", changes != NULL);
    }
    return has_amended;
}

static void find_aliases(struct database *database, struct rewriting *rewriting)
{
    sqlite3_stmt *query =
        QUERY(database, "SELECT changes FROM event_log WHERE event = ?1", TEXT(rewriting->event));
    while (database_row(database, query)) {
        char *changes = must(strdup(column_text(query, 0))), *rest = changes;
        for (const char *line; (line = strsep(&rest, "\n"));)
            if (names_account(rewriting, line) && !has_alias(rewriting, line))
                *APPEND(rewriting->aliases, rewriting->alias_count) = detail_of(line, " name=");
        free(changes);
    }
}

static void rewrite_log(struct database *database, const struct rewriting *rewriting)
{
    const struct person_change *change = rewriting->change;
    sqlite3_stmt *query = QUERY(database, "SELECT rowid, changes, summary FROM event_log WHERE event = ?1",
                                TEXT(rewriting->event));
    while (database_row(database, query)) {
        char *earlier = must(strdup(column_text(query, 1))),
             *summary = without_names(rewriting, column_text(query, 2), change->new_name);
        struct buffer changes = {0};
        bool shows_details = add_changes(rewriting, earlier, &changes) && person_is_erased(change);
        EXECUTE(
            database,
            "UPDATE event_log SET changes = ?2, summary = ?3 WHERE rowid = ?1 AND (changes, summary) != (?2, ?3)",
            INTEGER(sqlite3_column_int64(query, 0)), TEXT(changes.bytes),
            TEXT(shows_details ? "The entry of a deleted player is changed." : summary));
        buffer_free(&changes);
        free(summary);
        free(earlier);
    }
}

/* Only where a player's name stands, since a short one may look like a move. */
static void erase_from_scoresheets(struct database *database, const struct rewriting *rewriting,
                                   const char *name)
{
    EXECUTE(database,
            "UPDATE scoresheets SET text = replace_word(replace_word(replace_word(text, "
            "'PB[' || ?2 || ']', 'PB[' || ?3 || ']'), 'PW[' || ?2 || ']', 'PW[' || ?3 || ']'), "
            "iif(length(?2) > 4, ?2, '\"' || ?2 || '\"'), iif(length(?2) > 4, ?3, '\"' || ?3 || '\"')) "
            "WHERE event = ?1",
            TEXT(rewriting->event), TEXT(name), TEXT(DELETED_NAME));
}

static void rewrite_event(struct database *database, struct rewriting *rewriting)
{
    find_aliases(database, rewriting);
    if (!rewriting->alias_count)
        return;
    rewrite_log(database, rewriting);
    if (!person_is_erased(rewriting->change))
        return;
    for (int i = 0; i < rewriting->alias_count; i++)
        erase_from_scoresheets(database, rewriting, rewriting->aliases[i].plain);
    erase_from_scoresheets(database, rewriting, rewriting->change->account.name);
}

void store_rewrite_entrants(struct database *database, const struct person_change *change)
{
    sqlite3_stmt *query =
        QUERY(database, "SELECT DISTINCT event FROM event_log WHERE changes LIKE '% account=' || ?1 || '%'",
              TEXT(change->account.name));
    while (database_row(database, query)) {
        struct rewriting rewriting = {change, must(strdup(column_text(query, 0)))};
        rewrite_event(database, &rewriting);
        free(rewriting.aliases);
        free(rewriting.event);
    }
}
