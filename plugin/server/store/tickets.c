/* The secrets of sign-in links and invitations, each kept as its digest. */
#include <string.h>

#include "server/store/members.h"
#include "server/store/personal.h"

/* Of one kind for one account. A further link takes the place of the oldest, but no further mail is sent. */
enum { TICKETS_PER_ACCOUNT = 3 };

static void drop_expired(struct database *database, int64_t unix_s)
{
    EXECUTE(database, "DELETE FROM tickets WHERE expires <= ?1", INTEGER(unix_s));
}

static int64_t count_tickets(struct database *database, uint64_t identity, enum ticket_kind kind)
{
    return database_number(database,
                           QUERY(database, "SELECT count(*) FROM tickets WHERE identity = ?1 AND kind = ?2",
                                 INTEGER(identity), TEXT(ticket_names[kind])));
}

void store_cancel_tickets(struct database *database, uint64_t identity, enum ticket_kind kind)
{
    EXECUTE(database, "DELETE FROM tickets WHERE identity = ?1 AND kind = ?2", INTEGER(identity),
            TEXT(ticket_names[kind]));
}

void store_save_ticket(struct database *database, uint64_t identity, const struct ticket *ticket)
{
    if (identity)
        EXECUTE(
            database,
            "DELETE FROM tickets WHERE rowid IN (SELECT rowid FROM tickets WHERE identity = ?1 AND kind = ?2 "
            "ORDER BY rowid DESC LIMIT -1 OFFSET ?3)",
            INTEGER(identity), TEXT(ticket_names[ticket->kind]), INTEGER(TICKETS_PER_ACCOUNT - 1));
    EXECUTE(database,
            "INSERT INTO tickets (digest, identity, kind, uses, expires) VALUES (?1, ?2, ?3, ?4, ?5)",
            DIGEST(ticket->digest), INTEGER(identity), TEXT(ticket_names[ticket->kind]),
            INTEGER(ticket->uses), INTEGER(ticket->expires_unix_s));
}

bool store_find_ticket(struct database *database, struct credentials *login)
{
    struct ticket *ticket = &login->ticket;
    bool is_found = false;
    sqlite3_stmt *query =
        QUERY(database,
              "SELECT kind, uses, expires, name FROM tickets LEFT JOIN accounts USING (identity) "
              "WHERE digest = ?1 AND expires > ?2",
              DIGEST(ticket->digest), INTEGER(login->unix_s));
    while (database_row(database, query)) {
        for (ticket->kind = 0; ticket->kind < TICKET_KINDS; ticket->kind++)
            if (strcmp(column_text(query, 0), ticket_names[ticket->kind]) == 0)
                break;
        is_found = ticket->kind < TICKET_KINDS;
        ticket->uses = sqlite3_column_int(query, 1);
        ticket->expires_unix_s = sqlite3_column_int64(query, 2);
        COPY_TEXT(login->account.name, column_text(query, 3));
    }
    return is_found &&
           (ticket->kind == TICKET_INVITATION || store_read_account(database, &login->account, NULL));
}

void store_spend_ticket(struct database *database, const struct ticket *ticket)
{
    EXECUTE(database, "UPDATE tickets SET uses = uses - 1 WHERE digest = ?1", DIGEST(ticket->digest));
    EXECUTE(database, "DELETE FROM tickets WHERE digest = ?1 AND uses <= 0", DIGEST(ticket->digest));
}

static void save_ticket(struct database *database, struct job *job)
{
    const struct credentials *login = credentials_of(job);
    uint64_t identity = login->account.identity;
    drop_expired(database, login->unix_s);
    if (identity) /* an earlier link may have gone astray */
        EXECUTE(database, "DELETE FROM tickets WHERE identity = ?1", INTEGER(identity));
    job->succeeded = identity || count_tickets(database, 0, TICKET_INVITATION) < MAX_INVITATIONS;
    if (job->succeeded)
        store_save_ticket(database, identity, &login->ticket);
}

static void cancel_invitations(struct database *database, struct job *job)
{
    (void)job;
    store_cancel_tickets(database, 0, TICKET_INVITATION);
}

/* A family may share an address. */
static void save_reminders(struct database *database, struct job *job)
{
    struct reminder *reminder = reminder_of(job);
    drop_expired(database, reminder->unix_s);
    reminder->count = 0;
    sqlite3_stmt *query = QUERY(database,
                                "SELECT name FROM accounts WHERE realm = " REALM
                                " AND email != '' AND (name = ?1 OR email = ?1) ORDER BY name LIMIT ?2",
                                TEXT(reminder->who), INTEGER(MAX_REMINDED));
    while (database_row(database, query)) {
        struct member *owner = &reminder->owners[reminder->count];
        COPY_TEXT(owner->account.name, column_text(query, 0));
        if (store_read_member(database, owner) &&
            count_tickets(database, owner->account.identity, TICKET_MAILED) < TICKETS_PER_ACCOUNT)
            store_save_ticket(database, owner->account.identity, &reminder->tickets[reminder->count++]);
    }
}

static void find_ticket(struct database *database, struct job *job)
{
    job->succeeded = store_find_ticket(database, credentials_of(job));
}

/* It looks again, since another may have used it while the password was being hashed. */
static void use_ticket(struct database *database, struct job *job)
{
    struct credentials *login = credentials_of(job);
    job->succeeded = store_find_ticket(database, login);
    if (job->succeeded)
        store_set_password(database, login->account.identity, login->hash);
}

const struct job_runner ticket_runners[] = {
    {&job_save_ticket, save_ticket},       {&job_cancel_invitations, cancel_invitations},
    {&job_save_reminders, save_reminders}, {&job_find_ticket, find_ticket},
    {&job_use_ticket, use_ticket},         {0},
};

const struct holding ticket_holdings[] = {
    {"tickets", "SELECT kind, " AS_MOMENT("expires") " AS expires FROM tickets WHERE identity = :identity",
     .erase = "DELETE FROM tickets WHERE identity = :identity", .title = "sign_in_links"},
    {0},
};
