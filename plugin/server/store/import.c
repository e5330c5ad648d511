/* Making accounts from a list of members. The table `imported` keeps each row as it was last imported. That
 * finds a member again whatever they have changed since, and tells a change in the spreadsheet from one of
 * their own. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/base/map.h"
#include "server/hall/people/names.h"
#include "server/store/members.h"
#include "server/store/personal.h"
#include "server/store/recognition.h"

struct importer {
    struct database *database;
    struct import *import;
    struct map wanted_names; /* by their keys: those that rows have given, or have been given */
    int raised_count;        /* of ranks */
    int child_count;         /* who are newly marked */
};

static int read_known(struct database *database, struct known_member **known)
{
    enum { NAME, WAS_IMPORTED, LOGIN, BIRTH_YEAR, CLASS, IS_CHILD, OWN, LISTED = OWN + DETAIL_COUNT };
    int count = 0;
    sqlite3_stmt *query =
        QUERY(database, "SELECT name, login IS NOT NULL, login, birth_year, listed.class, listed.is_child, "
                        "own.display_name, own.real_name, own.email, own.club, own.country, "
                        "own.federation_id, listed.display_name, listed.real_name, listed.email, "
                        "listed.club, listed.country, listed.federation_id "
                        "FROM accounts AS own LEFT JOIN imported AS listed USING (identity) "
                        "WHERE realm = " REALM " ORDER BY own.rowid");
    while (database_row(database, query)) {
        struct known_member *member = APPEND(*known, count);
        COPY_TEXT(member->name, column_text(query, NAME));
        member->was_imported = sqlite3_column_int(query, WAS_IMPORTED);
        COPY_TEXT(member->particulars.login, column_text(query, LOGIN));
        member->particulars.birth_year = sqlite3_column_int(query, BIRTH_YEAR);
        member->particulars.class_number = sqlite3_column_int(query, CLASS);
        member->particulars.is_child = sqlite3_column_int(query, IS_CHILD);
        column_details(query, member->was_imported ? LISTED : OWN, &member->particulars.details);
    }
    return count;
}

static void keep_particulars(struct database *database, uint64_t identity,
                             const struct particulars *particulars)
{
    EXECUTE(database,
            "REPLACE INTO imported (identity, login, birth_year, class, is_child, " DETAIL_COLUMNS
            ") VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)",
            INTEGER(identity), TEXT(particulars->login), INTEGER(particulars->birth_year),
            INTEGER(particulars->class_number), INTEGER(particulars->is_child),
            DETAILS(&particulars->details));
}

static int class_for(struct importer *self, const struct import_row *row)
{
    int class_number = class_within(row->particulars.class_number, self->import->weakest_class);
    self->raised_count += class_number != row->particulars.class_number;
    return class_number;
}

static void mark_as_child(struct importer *self, struct account *account)
{
    self->child_count++;
    account->privacy = CHILD_PRIVACY;
}

static void give_ticket(struct importer *self, struct import_row *row)
{
    row->has_ticket = !self->import->is_trial && !self->import->is_bridged;
    if (row->has_ticket)
        store_save_ticket(self->database, row->account.identity, &row->ticket);
}

/* ---- Those who are new ---- */

static bool is_free(struct importer *self, const char *name, uint64_t identity)
{
    return !name_is_reserved(name) && !map_get(&self->wanted_names, name_key(name)) &&
           store_name_is_free(self->database, name, identity);
}

/* AnnaB, AnnaB2, AnnaB3. Without a stem: go1, go2. */
static void make_name(struct importer *self, struct import_row *row)
{
    char *name = row->account.name;
    for (int number = 1; !*self->database->error; number++) {
        char digits[12] = "";
        if (number > 1 || !*row->stem)
            snprintf(digits, sizeof digits, "%d", number);
        copy_text(name, NAME_SIZE - strlen(digits), *row->stem ? row->stem : "go");
        copy_text(name + strlen(name), NAME_SIZE - strlen(name), digits);
        if (is_free(self, name, row->new_identity))
            break;
        map_put(&self->wanted_names, name_key(name), row); /* so that the store is asked only once */
    }
    map_put(&self->wanted_names, name_key(name), row);
}

static void add_member(struct importer *self, struct import_row *row)
{
    const struct particulars *particulars = &row->particulars;
    row->account =
        (struct account){.identity = row->new_identity, .role = ROLE_MEMBER, .toggles = TOGGLES_AT_FIRST};
    COPY_TEXT(row->account.name, particulars->login);
    if (!*particulars->login) {
        make_name(self, row);
    } else if (!store_name_is_free(self->database, particulars->login, row->new_identity)) {
        row->outcome = IMPORT_LEFT_OUT;
        import_remark(self->import, REMARK_LOGIN_TAKEN, row->line, particulars->login);
        return;
    }
    row->account.class_number = class_for(self, row);
    if (particulars->is_child)
        mark_as_child(self, &row->account);
    if (self->import->is_trial)
        return;
    store_create_account(self->database, &row->account, "", self->import->unix_s);
    store_write_details(self->database, row->account.identity, &particulars->details);
    struct particulars listed = *particulars;
    listed.class_number =
        row->account.class_number; /* so that it counts as changed when the ranks are extended */
    keep_particulars(self->database, row->account.identity, &listed);
    give_ticket(self, row);
}

/* ---- Those who are here already ---- */

/* An empty cell changes nothing, and neither does one that is as it was the last time. */
static bool merge_details(struct details *own, struct details *listed, const struct details *row)
{
    bool has_changed = false;
    for (int detail = 0; detail < DETAIL_COUNT; detail++) {
        const char *cell = row->texts[detail];
        if (!*cell || strcmp(cell, listed->texts[detail]) == 0)
            continue;
        has_changed |= strcmp(cell, own->texts[detail]) != 0;
        COPY_TEXT(own->texts[detail], cell);
        COPY_TEXT(listed->texts[detail], cell);
    }
    return has_changed;
}

/* Likewise the rank, until rated games decide it. */
static bool merge_class(struct importer *self, struct import_row *row, struct particulars *listed)
{
    int within = class_within(row->particulars.class_number, self->import->weakest_class);
    if (!within || within == listed->class_number || row->account.rating_points != 0)
        return false;
    bool has_changed = within != row->account.class_number;
    listed->class_number = row->account.class_number = class_for(self, row);
    return has_changed;
}

/* And the mark of a child, which only a moderator takes away. */
static bool merge_child(struct importer *self, struct import_row *row, struct particulars *listed)
{
    bool is_news = row->particulars.is_child && !listed->is_child && !row->account.privacy.is_child;
    listed->is_child |= row->particulars.is_child;
    if (is_news)
        mark_as_child(self, &row->account);
    return is_news;
}

static void update_member(struct importer *self, struct import_row *row, const struct known_member *known)
{
    struct member member = {0};
    COPY_TEXT(member.account.name, known->name);
    store_read_member(self->database, &member);
    row->account = member.account;
    row->outcome = IMPORT_UNCHANGED;
    /* Anybody can register under a member's name, and must not be handed that member's details. */
    if (!known->was_imported && !self->import->is_bridged) {
        import_remark(self->import, REMARK_LEFT_ALONE, row->line, known->name);
        return;
    }
    if (*row->particulars.login && strcasecmp(row->particulars.login, known->name) != 0)
        import_remark(self->import, REMARK_OTHER_NAME, row->line, known->name);
    struct particulars listed = known->particulars;
    bool has_new_class = merge_class(self, row, &listed), has_new_mark = merge_child(self, row, &listed);
    if (merge_details(&member.details, &listed.details, &row->particulars.details) || has_new_class ||
        has_new_mark)
        row->outcome = IMPORT_UPDATED;
    if (self->import->is_trial)
        return;
    if (*row->particulars.login)
        COPY_TEXT(listed.login, row->particulars.login);
    listed.birth_year = row->particulars.birth_year ?: listed.birth_year;
    keep_particulars(self->database, member.account.identity, &listed);
    store_write_details(self->database, member.account.identity, &member.details);
    EXECUTE(self->database, "UPDATE accounts SET class = ?2 WHERE identity = ?1",
            INTEGER(member.account.identity), INTEGER(row->account.class_number));
    store_save_privacy(self->database, &row->account);
    store_read_account(self->database, &row->account, NULL);
    if (!member.has_password)
        give_ticket(self, row);
}

static void run_import(struct database *database, struct job *job)
{
    struct importer self = {database, import_of(job)};
    struct import *import = self.import;
    struct known_member *known = NULL, **matches = allocate((size_t)import->row_count * sizeof(void *));
    int known_count = read_known(database, &known);
    import->remark_count = import->reader_remark_count; /* after a batch that failed */
    recognise(import, known, known_count, matches);
    for (struct import_row *row = import->rows; row < import->rows + import->row_count; row++)
        if (*row->particulars.login)
            map_put(&self.wanted_names, name_key(row->particulars.login), row);
    for (int i = 0; i < import->row_count; i++) {
        if (matches[i])
            update_member(&self, &import->rows[i], matches[i]);
        else if (import->rows[i].outcome == IMPORT_ADDED)
            add_member(&self, &import->rows[i]);
    }
    if (self.raised_count)
        import_remark(import, REMARK_RANKS_RAISED, 0,
                      rank_label_of(import->weakest_class, (struct rank_label){0}).text)
            ->number = self.raised_count;
    if (self.child_count)
        import_remark(import, REMARK_CHILDREN_MARKED, 0, "")->number = self.child_count;
    free(known);
    free(matches);
    map_free(&self.wanted_names);
}

const struct job_runner import_runners[] = {{&job_try_import, run_import}, {&job_import, run_import}, {0}};

const struct holding import_holdings[] = {
    {"imported",
     "SELECT login, " DETAIL_COLUMNS ", nullif(birth_year, 0) AS birth_year, class, is_child FROM imported "
     "WHERE identity = :identity",
     .erase = "DELETE FROM imported WHERE identity = :identity", .title = "as_imported"},
    {0},
};
