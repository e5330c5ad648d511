/* Accounts and tokens. */
#include <string.h>

#include "common/util.h"
#include "server/hall/remote/jobs.h"
#include "server/store/members.h"
#include "server/store/personal.h"

enum { TOKEN_LIFE_S = 30 * 24 * 3600, TOKENS_PER_PLAYER = 20 }; /* a further one replaces the oldest */

bool store_read_account(struct database *database, struct account *account, char *hash)
{
    bool is_found = false;
    char name[NAME_SIZE];
    COPY_TEXT(name, account->name);
    sqlite3_stmt *query =
        QUERY(database,
              "SELECT name, identity, role, class, toggles, wins, losses, password_hash, "
              "display_name, is_applicant FROM accounts WHERE realm = " REALM " AND name = ?1",
              TEXT(name));
    while (database_row(database, query)) {
        is_found = true;
        COPY_TEXT(account->name, column_text(query, 0));
        account->identity = (uint64_t)sqlite3_column_int64(query, 1);
        account->role = ROLE_MEMBER;
        for (enum role role = ROLE_MEMBER; role < ROLE_COUNT; role++)
            if (strcmp(column_text(query, 2), role_names[role]) == 0)
                account->role = role;
        account->class_number = sqlite3_column_int(query, 3);
        account->toggles = (unsigned)sqlite3_column_int(query, 4);
        account->wins = sqlite3_column_int(query, 5);
        account->losses = sqlite3_column_int(query, 6);
        COPY_TEXT(account->display_name, column_text(query, 8));
        account->is_applicant = sqlite3_column_int(query, 9);
        if (account->is_applicant)
            account->role = ROLE_GUEST;
        if (hash)
            copy_text(hash, PASSWORD_HASH_SIZE, column_text(query, 7));
    }
    if (is_found) {
        store_read_rating(database, account);
        store_read_privacy(database, account);
    }
    return is_found;
}

bool store_read_account_of(struct database *database, const struct game_card *card, ta_color color,
                           struct account *account)
{
    *account = (struct account){0};
    COPY_TEXT(account->name, card->sides[color].name);
    if (!store_read_account(database, account, NULL) || account->identity != card->sides[color].identity)
        *account = (struct account){0};
    return *account->name;
}

void store_read_display_names(struct database *database, struct game_card *card)
{
    EACH_COLOR (color) {
        sqlite3_stmt *query = QUERY(database, "SELECT display_name FROM accounts WHERE identity = ?1",
                                    INTEGER(card->sides[color].identity));
        *card->sides[color].display_name = '\0';
        while (database_row(database, query))
            COPY_TEXT(card->sides[color].display_name, column_text(query, 0));
    }
}

static void find_account(struct database *database, struct job *job)
{
    job->succeeded = store_read_account(database, &credentials_of(job)->account, credentials_of(job)->hash);
}

static void find_token(struct database *database, struct job *job)
{
    struct credentials *login = credentials_of(job);
    struct account holder = {.role = ROLE_GUEST, .toggles = TOGGLES_AT_FIRST};
    sqlite3_stmt *query = QUERY(
        database, "SELECT name, identity FROM tokens WHERE digest = ?1 AND created > ?2 AND realm = " REALM,
        DIGEST(login->digest), INTEGER(login->unix_s - TOKEN_LIFE_S));
    while (database_row(database, query)) {
        COPY_TEXT(holder.name, column_text(query, 0));
        holder.identity = (uint64_t)sqlite3_column_int64(query, 1);
    }
    login->account = holder;
    find_account(database, job);
    /* A guest's token does not open an account that someone else has since made of the name. */
    job->succeeded = *holder.name && login->account.identity == holder.identity;
    if (job->succeeded && login->account.role == ROLE_GUEST)
        store_count_results(database, &login->account);
}

/* Nobody of the name ?1 but with another identity than ?2 has that side of an unfinished game. */
#define NO_NAMESAKE_PLAYS(side)                                                                              \
    "NOT EXISTS (SELECT 1 FROM games WHERE realm = " REALM " AND " side                                      \
    " = ?1 AND CASE WHEN " IS_UNFINISHED("games.id") " THEN " side "_identity != ?2 END)"

bool store_create_account(struct database *database, const struct account *account, const char *hash,
                          int64_t unix_s)
{
    bool is_new = EXECUTE(
        database,
        "INSERT OR IGNORE INTO accounts (realm, name, identity, password_hash, role, class, toggles, wins, losses, created, "
        "is_applicant) SELECT " REALM ", ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10 WHERE " NO_NAMESAKE_PLAYS(
            "black") " AND " NO_NAMESAKE_PLAYS("white"),
        TEXT(account->name), INTEGER(account->identity), TEXT(hash),
        TEXT(role_names[account->is_applicant ? ROLE_MEMBER : account->role]), INTEGER(account->class_number),
        INTEGER(account->toggles & TOGGLES_KEPT), INTEGER(account->wins), INTEGER(account->losses),
        INTEGER(unix_s), INTEGER(account->is_applicant));
    if (is_new)
        store_save_privacy(database, account);
    return is_new;
}

static bool is_last_admin(struct database *database, const struct account *account)
{
    return account->role == ROLE_ADMIN &&
           database_number(database, QUERY(database, "SELECT count(*) FROM accounts WHERE realm = " REALM
                                                     " AND role = 'admin'")) == 1;
}

bool store_name_is_free(struct database *database, const char *name, uint64_t identity)
{
    return database_number(database, QUERY(database,
                                           "SELECT NOT EXISTS (SELECT 1 FROM accounts WHERE realm = " REALM
                                           " AND name = ?1 AND identity != ?2) AND " NO_NAMESAKE_PLAYS(
                                               "black") " AND " NO_NAMESAKE_PLAYS("white"),
                                           TEXT(name), INTEGER(identity)));
}

enum obstacle store_obstacle_to(struct database *database, struct person_change *change)
{
    uint64_t identity = change->account.identity;
    if (!store_read_account(database, &change->account, NULL) || change->account.identity != identity)
        return OBSTACLE_NO_ACCOUNT;
    change->game = (uint64_t)database_number(
        database, QUERY(database,
                        "SELECT id FROM games INDEXED BY games_unfinished "
                        "WHERE ended IS NULL AND ?1 IN (black_identity, white_identity) LIMIT 1",
                        INTEGER(identity)));
    if (change->game)
        return OBSTACLE_UNFINISHED_GAME;
    if (person_is_erased(change))
        return change->is_own && is_last_admin(database, &change->account) ? OBSTACLE_LAST_ADMIN
                                                                           : OBSTACLE_NONE;
    return store_name_is_free(database, change->new_name, identity) ? OBSTACLE_NONE : OBSTACLE_NAME_TAKEN;
}

static void keep_account(struct database *database, struct job *job)
{
    struct credentials *login = credentials_of(job);
    const struct account *account = &login->account;
    EXECUTE(
        database,
        "INSERT INTO accounts (realm, name, identity, password_hash, role, class, toggles, wins, losses, created) "
        "VALUES (" REALM ", ?1, ?2, ?3, 'member', ?4, ?5, 0, 0, ?6) ON CONFLICT DO "
        "UPDATE SET name = ?1, password_hash = ?3, class = iif(class = 0, ?4, class)",
        TEXT(account->name), INTEGER(account->identity), TEXT(login->hash), INTEGER(account->class_number),
        INTEGER(account->toggles & TOGGLES_KEPT), INTEGER(login->unix_s));
    find_account(database, job);
}

static void save_token(struct database *database, const struct credentials *login)
{
    EXECUTE(database, "DELETE FROM tokens WHERE created <= ?1", INTEGER(login->unix_s - TOKEN_LIFE_S));
    EXECUTE(
        database,
        "DELETE FROM tokens WHERE rowid IN (SELECT rowid FROM tokens WHERE identity = ?1 ORDER BY rowid DESC LIMIT -1 OFFSET ?2)",
        INTEGER(login->account.identity), INTEGER(TOKENS_PER_PLAYER - 1));
    EXECUTE(database,
            "INSERT INTO tokens (digest, realm, name, identity, created) VALUES (?1, " REALM ", ?2, ?3, ?4)",
            DIGEST(login->digest), TEXT(login->account.name), INTEGER(login->account.identity),
            INTEGER(login->unix_s));
}

static void forget_tokens(struct database *database, uint64_t identity)
{
    EXECUTE(database, "DELETE FROM tokens WHERE identity = ?1", INTEGER(identity));
}

static void run_save_toggles(struct database *database, struct job *job)
{
    const struct account *account = &credentials_of(job)->account;
    EXECUTE(database, "UPDATE accounts SET toggles = ?2 WHERE identity = ?1", INTEGER(account->identity),
            INTEGER(account->toggles & TOGGLES_KEPT));
}

void store_set_password(struct database *database, uint64_t identity, const char *hash)
{
    EXECUTE(database, "UPDATE accounts SET password_hash = ?2 WHERE identity = ?1", INTEGER(identity),
            TEXT(hash));
    EXECUTE(database, "DELETE FROM tickets WHERE identity = ?1", INTEGER(identity));
    forget_tokens(database, identity);
}

static void run_set_password(struct database *database, struct job *job)
{
    store_set_password(database, credentials_of(job)->account.identity, credentials_of(job)->hash);
    job->succeeded = true;
}

static void run_set_class(struct database *database, struct job *job)
{
    struct credentials *login = credentials_of(job);
    const struct account *account = &login->account;
    EXECUTE(database, "UPDATE accounts SET class = ?2 WHERE realm = " REALM " AND name = ?1",
            TEXT(account->name), INTEGER(account->class_number));
    find_account(database, job);
    store_restart_rating(database, account, login->unix_s);
    find_account(database, job);
}

static void run_set_role(struct database *database, struct job *job)
{
    const struct account *account = &credentials_of(job)->account;
    EXECUTE(database, "UPDATE accounts SET role = ?2, is_applicant = 0 WHERE realm = " REALM " AND name = ?1",
            TEXT(account->name), TEXT(role_names[account->role]));
    find_account(database, job);
    if (job->succeeded && account->role > ROLE_MEMBER) /* a moderator may have made it */
        store_cancel_tickets(database, account->identity, TICKET_RESET);
}

static void run_save_token(struct database *database, struct job *job)
{
    save_token(database, credentials_of(job));
}

static void run_forget_tokens(struct database *database, struct job *job)
{
    forget_tokens(database, credentials_of(job)->account.identity);
}

static void run_forget_token(struct database *database, struct job *job)
{
    EXECUTE(database, "DELETE FROM tokens WHERE digest = ?1 AND identity = ?2",
            DIGEST(credentials_of(job)->digest), INTEGER(credentials_of(job)->account.identity));
}

const struct job_runner account_runners[] = {
    {&job_find_account, find_account},
    {&job_find_token, find_token},
    {&job_keep_account, keep_account},
    {&job_save_toggles, run_save_toggles},
    {&job_set_password, run_set_password},
    {&job_set_class, run_set_class},
    {&job_set_role, run_set_role},
    {&job_save_token, run_save_token},
    {&job_forget_tokens, run_forget_tokens},
    {&job_forget_token, run_forget_token},
    {0},
};

/* Hashes and digests are not exported. They tell their owner nothing, and would help a thief. */
const struct holding account_holdings[] = {
    {"tokens", "SELECT " AS_MOMENT("created") " AS at FROM tokens WHERE identity = :identity",
     "UPDATE tokens SET name = :new_name WHERE identity = :identity",
     "DELETE FROM tokens WHERE identity = :identity OR (realm = " REALM " AND name = :name COLLATE NOCASE)",
     "browser_logins"},
    {"accounts",
     "SELECT name, display_name, real_name, email, club, country, federation_id, role, is_applicant, class, wins, "
     "losses, toggles, " AS_MOMENT("created") " AS created FROM accounts WHERE identity = :identity",
     "UPDATE accounts SET name = :new_name WHERE identity = :identity",
     "DELETE FROM accounts WHERE identity = :identity"},
    {"erasures", .erase = "INSERT INTO erasures (at) VALUES (unixepoch())"},
    {0},
};
