/* Accounts, as the policies read them. */
#include "server/hall/policy.h"
#include "server/store/database.h"

static void read_accounts(struct database *database, struct job *job)
{
    struct account_batch *batch = account_batch_of(job);
    for (int i = 0; i < batch->count; i++)
        batch->is_found[i] = store_read_account(database, &batch->rows[i], NULL);
}

static void list_accounts(struct database *database, struct job *job)
{
    struct account_batch *batch = account_batch_of(job);
    sqlite3_stmt *query = QUERY(
        database, "SELECT name FROM accounts WHERE realm = " REALM " AND name > ?1 ORDER BY name LIMIT ?2",
        TEXT(batch->after), INTEGER(ACCOUNTS_A_BATCH));
    for (batch->count = 0; database_row(database, query); batch->count++)
        COPY_TEXT(batch->rows[batch->count].name, column_text(query, 0));
    read_accounts(database, job);
}

const struct job_runner lookup_runners[] = {
    {&job_read_accounts, read_accounts},
    {&job_list_accounts, list_accounts},
    {0},
};
