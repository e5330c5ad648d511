/* The details of members, and the list of them. */
#include "server/store/members.h"

#include "server/text/display_name.h"

void column_details(sqlite3_stmt *query, int first_column, struct details *details)
{
    for (int detail = 0; detail < DETAIL_COUNT; detail++)
        COPY_TEXT(details->texts[detail], column_text(query, first_column + detail));
}

bool store_read_member(struct database *database, struct member *member)
{
    if (!store_read_account(database, &member->account, NULL))
        return false;
    sqlite3_stmt *query = QUERY(
        database, "SELECT created, password_hash != '', " DETAIL_COLUMNS " FROM accounts WHERE identity = ?1",
        INTEGER(member->account.identity));
    while (database_row(database, query)) {
        member->created_unix_s = sqlite3_column_int64(query, 0);
        member->has_password = sqlite3_column_int(query, 1);
        column_details(query, 2, &member->details);
    }
    return true;
}

/* A link that went to an address must not outlast it. */
void store_write_details(struct database *database, uint64_t identity, const struct details *details)
{
    if (database_number(database, QUERY(database, "SELECT email != ?2 FROM accounts WHERE identity = ?1",
                                        INTEGER(identity), TEXT(details->texts[DETAIL_EMAIL]))))
        store_cancel_tickets(database, identity, TICKET_MAILED);
    EXECUTE(database,
            "UPDATE accounts SET (" DETAIL_COLUMNS ") = (?2, ?3, ?4, ?5, ?6, ?7) WHERE identity = ?1",
            INTEGER(identity), DETAILS(details));
}

static void find_member(struct database *database, struct job *job)
{
    job->succeeded = store_read_member(database, member_of(job));
}

static void set_detail(struct database *database, struct job *job)
{
    struct credentials *login = credentials_of(job);
    struct member member = {login->account};
    if (!store_read_member(database, &member) || member.account.identity != login->account.identity)
        return;
    COPY_TEXT(member.details.texts[login->detail], login->details.texts[login->detail]);
    store_write_details(database, member.account.identity, &member.details);
    job->succeeded = store_read_account(database, &login->account, NULL);
}

static bool poses_as_another(struct database *database, const struct account *own, const char *display_name)
{
    struct account namesake = {0};
    return display_name_has_brackets(display_name) ||
           (own->role < ROLE_MODERATOR && display_name_claims_office(display_name)) ||
           (display_name_only_word(display_name, namesake.name, sizeof namesake.name) &&
            store_read_account(database, &namesake, NULL) && namesake.identity != own->identity);
}

static void choose_display_name(struct database *database, struct job *job)
{
    const struct credentials *login = credentials_of(job);
    if (!poses_as_another(database, &login->account, login->details.texts[DETAIL_DISPLAY_NAME]))
        set_detail(database, job);
}

/* ?1 is the search, and ?2 to ?4 choose a group. Names are written with and without blanks, as 山田 太郎. */
#define SOUGHT                                                                                               \
    " FROM accounts WHERE realm = " REALM " AND (NOT ?2 OR is_applicant) AND (NOT ?3 OR role != 'member') "  \
    "AND (NOT ?4 OR password_hash = '') AND (?1 = '' OR instr(replace(fold(printf('%s|%s|%s|%s|%s|%s|%s', "  \
    "name, " DETAIL_COLUMNS ")), ' ', ''), replace(fold(?1), ' ', '')))"
#define SEARCH(list)                                                                                         \
    TEXT((list)->search), INTEGER((list)->group == GROUP_APPLICANTS), INTEGER((list)->group == GROUP_STAFF), \
        INTEGER((list)->group == GROUP_NEW)

static int count_applicants(struct database *database)
{
    return (int)database_number(
        database, QUERY(database, "SELECT count(*) FROM accounts WHERE is_applicant AND realm = " REALM));
}

static void list_members(struct database *database, struct job *job)
{
    struct member_list *list = member_list_of(job);
    list->count = 0;
    list->total = (int)database_number(database, QUERY(database, "SELECT count(*)" SOUGHT, SEARCH(list)));
    list->applicant_count = count_applicants(database);
    sqlite3_stmt *query = QUERY(database, "SELECT name" SOUGHT " ORDER BY name LIMIT ?5 OFFSET ?6",
                                SEARCH(list), INTEGER(list->limit), INTEGER(list->from));
    while (database_row(database, query)) {
        struct member *member = APPEND(list->rows, list->count);
        COPY_TEXT(member->account.name, column_text(query, 0));
        store_read_member(database, member);
    }
}

static enum obstacle obstacle_to_registering(struct database *database, const struct credentials *login)
{
    struct credentials invitation = {.ticket = login->ticket, .unix_s = login->unix_s};
    if (login->needs_ticket &&
        !(store_find_ticket(database, &invitation) && invitation.ticket.kind == TICKET_INVITATION))
        return OBSTACLE_BAD_TICKET;
    return login->account.is_applicant && count_applicants(database) >= MAX_APPLICANTS
               ? OBSTACLE_TOO_MANY_APPLICANTS
               : OBSTACLE_NONE;
}

static void create_account(struct database *database, struct job *job)
{
    struct credentials *login = credentials_of(job);
    login->obstacle = obstacle_to_registering(database, login);
    job->succeeded =
        !login->obstacle && store_create_account(database, &login->account, login->hash, login->unix_s);
    if (job->succeeded)
        store_write_details(database, login->account.identity, &login->details);
    if (job->succeeded && login->needs_ticket)
        store_spend_ticket(database, &login->ticket);
}

const struct job_runner member_runners[] = {
    {&job_find_member, find_member},
    {&job_set_detail, set_detail},
    {&job_choose_display_name, choose_display_name},
    {&job_list_members, list_members},
    {&job_create_account, create_account},
    {0},
};
